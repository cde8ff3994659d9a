"""One game in a room: its host, who is at it, and what each seat's connection is sent."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from math import inf

from game.bots.computer import Computer
from game.core.match import Match
from game.net import protocol as wire
from game.net.attendance import Attendance
from game.net.journal import Journal
from game.net.mail import Mail, refusal
from game.net.roll import Member, Roll
from game.net.states import write_state
from game.net.web.table import choices_of, sight_of, table_of
from game.records.record import RecordWriter
from game.registry import GAMES
from game.table import messages as table
from game.table.host import Host
from game.table.outbox import finished_part
from game.table.policy import Policy, deal_securely
from game.text.errors import UserError
from game.web.parts import Table

ASKS_A_HOST = 100_000  # more than the longest game asks of one seat


@dataclass(frozen=True)
class Surroundings:
    computer: Computer
    clock: Callable[[], float]
    policy: Policy  # its times
    away_seconds: float


def new_match(roll: Roll) -> Match:
    """Not yet dealt. Its seed is for the computer's choices alone."""
    spec, now = GAMES[roll.game], datetime.now().astimezone()
    match = Match(spec, spec.options.read(roll.options)).with_seating(roll.seating())
    name, started = f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}", now.isoformat(timespec="seconds")
    match = match.with_info(id=name, started=started, room=roll.code, seed=secrets.randbits(128))
    return match.with_info(assisted_from=0) if roll.practice else match


class Sitting:
    def __init__(self, roll: Roll, match: Match, journal: Journal, mail: Mail, around: Surroundings) -> None:
        self._roll, self._journal, self._mail, self._clock = roll, journal, mail, around.clock
        self._records = RecordWriter()
        self._awaited: set[int] = set()  # seats that have not answered since they were last waited for
        self._on_pages: dict[int, table.State] = {}  # by seat: the last state that its page was sent
        people = [seat for seat, each in enumerate(match.seating.seats) if each.level is None]
        self.allows_help = roll.practice or len(people) == 1
        policy = replace(around.policy, allows_help=self.allows_help, deal=deal_securely)
        asks_before, roll.hosts = roll.hosts * ASKS_A_HOST, roll.hosts + 1
        journal.hold_roll(roll)
        self.host = Host(
            match,
            people,
            journal,
            around.computer,
            around.clock,
            policy,
            asks_before=asks_before,
            has_screen=roll.screen is not None,
        )
        self._rounds_marked = len(self.host.match.finished_rounds)
        self.attendance = Attendance(self.host, people, around.clock, roll.clock, around.away_seconds)
        for seat in people:
            if (member := roll.seats[seat]) is None:
                self.attendance.depart(seat)
            elif member in mail.peers:
                self.attendance.arrive(seat)

    @property
    def is_in_a_round(self) -> bool:
        return self.host.match.turn is not None

    def arrive(self, seat: int) -> None:
        self.attendance.arrive(seat)
        self.hear_from(seat)

    def hear_from(self, seat: int) -> None:
        self.attendance.hear_from(seat)
        if seat in self._roll.absent:
            self._roll.absent.remove(seat)
            self._journal.save_roll(self._roll)

    def connect(self, seat: int | None) -> None:
        """Sends the seat, or with None the screen, its record and one whole state, and every later one."""
        self.host.connect(seat, partial(self._relay, seat))

    def receive(self, seat: int, message: wire.AtTable) -> None:
        """Raises `UserError`."""
        match message:
            case wire.MoveText(ask, text, continues):
                self.host.receive(seat, table.MakeMove(ask, self.host.match.spec.read_move(text), continues))
            case wire.Ready():
                self.host.receive(seat, table.Ready())
            case wire.TakeBack():
                self.host.receive(seat, table.TakeBack())
            case wire.UseHelp():
                self.host.receive(seat, table.UseHelp())
            case wire.Select(ask, cards):
                self._offer_choices(seat, ask, cards)

    def note_answer(self, seat: int) -> bool:
        """Whether it is the seat's first since it was last waited for."""
        was_awaited = seat in self._awaited
        self._awaited.discard(seat)
        return was_awaited

    def update(self) -> float:
        """Plays on as far as it can. Gives the time at which it next can, if nothing else happens."""
        while self._mail.peers.keys() - {self._roll.screen}:
            self.attendance.update()
            now = self._clock()  # before the host reads it, or a pause that ends in between wakes nobody
            if not self.host.update():
                is_pausing = self.host.acts_when_due and self.host.due > now
                return min(self.attendance.due, self.host.due if is_pausing else inf)
            if self._journal.is_written:
                self._mail.deliver()
        return inf

    def walk_out(self, seat: int) -> None:
        if self.is_in_a_round:
            self._roll.mark_away(seat, len(self.host.match.rounds) - 1, on_purpose=True)

    def last_record(self, seat: int) -> str:
        return self._record_for(seat, finished_part(self.host.match))

    def _relay(self, seat: int | None, message: table.ToClient) -> None:
        """From the host to a seat's connection."""
        member = self._roll.screen if seat is None else self._roll.seats[seat]
        match message:
            case table.Record(record) if record.rounds:
                self._mark_absent(len(record.rounds))
                self._mail.post(member, self._record_for(seat, record))
            case table.State() if member and member in self._mail.peers:
                if seat is not None and (message.ask or message.round_over):
                    self._awaited.add(seat)
                left = round(max(0.0, self.host.due - self._clock()), 1) if message.claims_open else None
                page = self._page(member, message) if member.wants_page and seat is not None else None
                self._mail.post(member, write_state(message, left, self.attendance.clock_left(), page))
            case table.Error(reason) if member:
                self._mail.post(member, refusal(reason, member.language))

    def _page(self, member: Member, state: table.State) -> Table:
        match = self.host.match
        self._on_pages[state.view.seat] = state
        return table_of(match.spec, sight_of(state, match.seating, member.language))

    def _offer_choices(self, seat: int, ask: int, cards: list[str]) -> None:
        """One that comes too late gets no answer, as a newer state is on its way."""
        member, match = self._roll.people[seat], self.host.match
        if not member.wants_page:
            raise UserError("room.page_only")
        if (state := self._on_pages.get(seat)) and state.ask == ask:
            choices = choices_of(match.spec, sight_of(state, match.seating, member.language), cards)
            self._mail.post(member, wire.ChoicesNews(ask, cards, choices))

    def _record_for(self, seat: int | None, record: Match) -> str:
        roll = self._roll
        if seat is not None:
            record = record.with_info(me=seat, away=roll.away.get(seat, []), fined=roll.fined.get(seat, []))
        return f'{{"type":"record","record":{self._records.write(record).decode()}}}'

    def _mark_absent(self, finished: int) -> None:
        """Once, as each round ends: those who stayed away until then."""
        if finished > self._rounds_marked:
            self._rounds_marked = finished
            for seat in self.attendance.replaced & self._roll.people.keys():
                self._roll.mark_away(seat, finished - 1, on_purpose=False)
            self._journal.save_roll(self._roll)
