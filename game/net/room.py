"""One room: a lobby, and then a host for each game. It knows nothing of sockets, threads or real time."""

from __future__ import annotations

import logging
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
from game.net.mail import Mail, Peer, refusal
from game.net.roll import Member, Roll, new_member
from game.net.states import write_state
from game.records.record import RecordWriter
from game.registry import GAMES
from game.table import messages as table
from game.table.host import Host
from game.table.outbox import finished_part
from game.table.policy import Policy, deal_securely
from game.text.errors import UserError

log = logging.getLogger("rooms")
ASKS_A_HOST = 100_000  # more than the longest game asks of one seat
SECONDS_BETWEEN_SAYINGS = 1.5


@dataclass(frozen=True)
class Surroundings:
    computer: Computer
    clock: Callable[[], float]
    policy: Policy  # its times
    away_seconds: float


class Room:
    """After any call, and when `due` comes or the computer or the disk has finished, call `update`."""

    def __init__(self, roll: Roll, match: Match | None, journal: Journal, around: Surroundings) -> None:
        self.roll, self._journal, self._around = roll, journal, around
        self._spec = GAMES[roll.game]
        self._options = self._spec.options.read(roll.options)
        self._mail = Mail()
        self._records = RecordWriter()
        self._host: Host | None = None
        self._attendance: Attendance | None = None
        self._rematch: set[Member] = set()
        self._said_at: dict[Member, float] = {}
        self._seen_off: dict[Member, Peer] = {}
        self._awaited: set[Member] = set()  # those who have sent nothing since they were last waited for
        self._rounds_marked = 0
        self._announced: object = None
        self.used_at = around.clock()  # when someone was last heard from
        self.due = inf
        if match is not None:
            self._open_table(match)
        journal.save_roll(roll)

    @property
    def phase(self) -> wire.Phase:
        return "lobby" if self._host is None else "over" if self._host.match.over else "playing"

    @property
    def is_settled(self) -> bool:
        """Nothing is on its way to the disk, and nobody who has gone may still come for a record."""
        return self._journal.is_written and not any(each.last_record for each in self.roll.departed)

    def enter(self, peer: Peer, name: str, language: str, token: str | None) -> Member:
        """Raises `UserError`."""
        member = self._seat_newcomer(name, language) if token is None else self.roll.holder_of(token)
        if member is None:
            raise UserError("room.unknown_token")
        self._mail.hang_up(member, "room.elsewhere")
        self._mail.peers[member], member.language, self.used_at = peer, language, self._around.clock()
        if member.farewell:
            self._see_off(member)
            return member
        seat = self.roll.seats.index(member)
        self._mail.post(member, wire.Welcome(self.roll.code, seat, member.token))
        if self._host and self._attendance:
            del self._mail.peers[member]  # so that the room and one whole state come first
            self._attendance.arrive(seat)
            self._mail.peers[member] = peer
            self._announce()
            self._host.connect(seat, partial(self._relay, seat))
        self._announce()
        return member

    def drop(self, member: Member, peer: Peer, was_clean: bool = False) -> None:
        """Someone who has gone and then closes the connection properly has had their last record."""
        if was_clean and member.last_record and self._seen_off.pop(member, None) is peer:
            member.last_record = ""
            self._journal.save_roll(self.roll)
        if self._mail.peers.get(member) is peer:
            del self._mail.peers[member]
            self._rematch.discard(member)
            if self._attendance:
                self._attendance.drop(self.roll.seats.index(member))

    def receive(self, member: Member, peer: Peer, message: wire.InRoom) -> bool:
        """Whether the seat was waited for. One from a connection that has been replaced does nothing."""
        if self._mail.peers.get(member) is not peer:
            return False
        seat, self.used_at = self.roll.seats.index(member), self._around.clock()
        was_awaited = member in self._awaited
        self._awaited.discard(member)
        try:
            self._handle(seat, member, message)
        except UserError as error:
            self._mail.post(member, refusal(error.phrase, member.language))
        return was_awaited

    def update(self) -> None:
        host, attendance = self._host, self._attendance
        self._deliver()
        while host and attendance and self._mail.peers:
            attendance.update()
            if not host.update():
                break
            self._deliver()
        if self._journal.is_written:
            self._see_off_leavers()
            self._begin_rematch()
            self._announce()
            self._deliver()
        self.due = inf
        if self._host and self._attendance and self._mail.peers:
            self.due = min(
                self._attendance.due, self._host.due if self._host.due > self._around.clock() else inf
            )

    def close(self, key: str) -> None:
        """Everyone is given their record, and is told why."""
        for seat in self.roll.people:
            self._unseat(seat, key)

    def _handle(self, seat: int, member: Member, message: wire.InRoom) -> None:
        if self._attendance:
            self._attendance.hear_from(seat)
        match message:
            case wire.MoveText(ask, text, continues):
                self._at_table().receive(seat, table.MakeMove(ask, self._spec.read_move(text), continues))
            case wire.Ready():
                self._at_table().receive(seat, table.Ready())
            case wire.TakeBack():
                self._at_table().receive(seat, table.TakeBack())
            case wire.UseHelp():
                self._at_table().receive(seat, table.UseHelp())
            case wire.Back():
                pass
            case wire.Say(phrase):
                self._say(seat, member, phrase)
            case wire.Leave("now"):
                self._walk_out(seat)
                self._unseat(seat, "room.you_left")
            case wire.Leave(when):
                member.leaving = when == "after_round"
                self._journal.save_roll(self.roll)
            case wire.Rematch():
                if self.phase != "over":
                    raise UserError("room.not_over")
                self._rematch.add(member)
            case _ if seat != self.roll.maker_seat:
                raise UserError("room.maker_only")
            case wire.Start() | wire.SetLevel() | wire.Swap():
                self._arrange(message)
            case wire.Remove(other):
                if other == seat or other not in self.roll.people:
                    raise UserError("room.nobody_there", seat=other)
                self._unseat(other, "room.removed")
            case wire.Close():
                self._walk_out(seat)
                self.close("room.closed")

    # The lobby

    def _seat_newcomer(self, name: str, language: str) -> Member:
        roll = self.roll
        if self.phase == "playing":
            raise UserError("room.begun")
        if self.phase == "over" or None not in roll.seats:
            raise UserError("room.full")
        member = roll.seats[roll.seats.index(None)] = new_member(name, language)
        roll.maker = roll.maker or member.token
        self._journal.save_roll(roll)
        return member

    def _arrange(self, message: wire.Start | wire.SetLevel | wire.Swap) -> None:
        roll = self.roll
        if self._host:
            raise UserError("room.begun")
        named = message.seats if isinstance(message, wire.Swap) else (getattr(message, "seat", 0),)
        for seat in named:
            if seat >= len(roll.seats):
                raise UserError("record.no_such_seat", seat=seat, last=len(roll.seats) - 1)
        match message:
            case wire.Start(level):
                roll.levels = [each or level for each in roll.levels]
                self._begin_game()
            case wire.SetLevel(seat, level):
                roll.levels[seat] = level
            case wire.Swap((one, other)):
                roll.seats[one], roll.seats[other] = roll.seats[other], roll.seats[one]
                roll.levels[one], roll.levels[other] = roll.levels[other], roll.levels[one]
                for seat in {one, other} & roll.people.keys():
                    self._mail.post(roll.seats[seat], wire.Welcome(roll.code, seat, roll.people[seat].token))
        self._journal.save_roll(roll)

    def _say(self, seat: int, member: Member, phrase: str) -> None:
        now = self._around.clock()
        if now < self._said_at.get(member, -inf) + SECONDS_BETWEEN_SAYINGS:
            raise UserError("room.say_less")
        self._said_at[member] = now
        self._mail.post_to_all(wire.Said(seat, phrase))

    # The game

    def _at_table(self) -> Host:
        if self._host is None:
            raise UserError("room.not_begun")
        return self._host

    def _begin_game(self) -> None:
        roll, now = self.roll, datetime.now().astimezone()
        roll.away, roll.fined = {}, {}
        match = Match(self._spec, self._options).with_seating(roll.seating())
        name, started = f"{now:%Y%m%d-%H%M%S}-{secrets.token_hex(4)}", now.isoformat(timespec="seconds")
        match = match.with_info(id=name, started=started, room=roll.code, seed=secrets.randbits(128))
        self._open_table(match.with_info(assisted_from=0) if roll.practice else match)
        self._announce()
        for seat in roll.people:
            self._at_table().connect(seat, partial(self._relay, seat))
        log.info("room %s: a game of %s began, with %d people", roll.code, roll.game, len(roll.people))

    def _open_table(self, match: Match) -> None:
        roll, around = self.roll, self._around
        people = [seat for seat, each in enumerate(match.seating.seats) if each.level is None]
        policy = replace(around.policy, allows_help=self._allows_help(match), deal=deal_securely)
        asks_before, roll.hosts = roll.hosts * ASKS_A_HOST, roll.hosts + 1
        self._journal.hold_roll(roll)
        self._host = Host(
            match, people, self._journal, around.computer, around.clock, policy, asks_before=asks_before
        )
        self._rounds_marked = len(self._host.match.finished_rounds)
        self._attendance = Attendance(self._host, people, around.clock, roll.clock, around.away_seconds)
        for seat in people:
            if (member := roll.seats[seat]) is None:
                self._attendance.depart(seat)
            elif member in self._mail.peers:
                self._attendance.arrive(seat)

    def _allows_help(self, match: Match) -> bool:
        return self.roll.practice or sum(seat.level is None for seat in match.seating.seats) == 1

    def _begin_rematch(self) -> None:
        """Once all who are present have asked for it. The computer takes the seat of anyone who is not."""
        if self._rematch and self._rematch >= self._mail.peers.keys():
            for seat, member in self.roll.people.items():
                if member not in self._rematch:
                    self._unseat(seat, "room.missed_rematch")
            self._rematch = set()
            self._begin_game()

    def _relay(self, seat: int, message: table.ToClient) -> None:
        """From the host to a seat's connection."""
        member, host = self.roll.seats[seat], self._at_table()
        match message:
            case table.Record(record) if record.rounds:
                self._mark_absent(len(record.rounds))
                self._mail.post(member, self._record_for(seat, record))
            case table.State() if member in self._mail.peers and self._attendance:
                if member and (message.ask or message.round_over):
                    self._awaited.add(member)
                left = round(max(0.0, host.due - self._around.clock()), 1) if message.claims_open else None
                self._mail.post(member, write_state(message, left, self._attendance.clock_left()))
            case table.Error(reason) if member:
                self._mail.post(member, refusal(reason, member.language))

    def _record_for(self, seat: int, finished: Match) -> str:
        roll = self.roll
        record = finished.with_info(me=seat, away=roll.away.get(seat, []), fined=roll.fined.get(seat, []))
        return f'{{"type":"record","record":{self._records.write(record).decode()}}}'

    # Leaving

    def _mark_absent(self, finished: int) -> None:
        """Once, as each round ends: those who stayed away until then."""
        if finished > self._rounds_marked and self._attendance:
            self._rounds_marked = finished
            for seat in self._attendance.replaced & self.roll.people.keys():
                self.roll.mark_away(seat, finished - 1, on_purpose=False)
            self._journal.save_roll(self.roll)

    def _walk_out(self, seat: int) -> None:
        if self._host and self._host.match.turn is not None:
            self.roll.mark_away(seat, len(self._host.match.rounds) - 1, on_purpose=True)

    def _see_off_leavers(self) -> None:
        if self._host is None or self._host.match.turn is None:
            for seat, member in self.roll.people.items():
                if member.leaving:
                    self._unseat(seat, "room.you_left")

    def _unseat(self, seat: int, key: str) -> None:
        member, record = self.roll.people[seat], ""
        if self._host and self._attendance:
            record = self._record_for(seat, finished_part(self._host.match))
        self.roll.unseat(seat, key, record)
        self._journal.save_roll(self.roll)
        self._rematch.discard(member)
        self._said_at.pop(member, None)
        self._see_off(member)
        if self._attendance:
            self._attendance.depart(seat)

    def _see_off(self, member: Member) -> None:
        if member.last_record and member in self._mail.peers:
            self._seen_off[member] = self._mail.peers[member]
            self._mail.post(member, member.last_record)
        self._mail.hang_up(member, member.farewell)

    # Telling

    def _deliver(self) -> None:
        if self._journal.is_written:
            self._mail.deliver()

    def _announce(self) -> None:
        """Tells everyone how the room stands, if that has changed. This runs after every move."""
        roll, host, attendance = self.roll, self._host, self._attendance
        at_table = host and attendance and (host, set(host.ready), set(attendance.replaced))
        state = (
            self.phase,
            at_table,
            self._journal.roll_text,
            tuple(self._mail.peers.values()),
            set(self._rematch),
        )
        if state == self._announced:
            return
        self._announced, match = state, host and host.match
        seats = tuple(map(self._seat_news, range(len(roll.seats))))
        self._mail.post_to_all(
            wire.RoomNews(
                self.phase,
                roll.game,
                vars(self._options),
                seats,
                roll.maker_seat,
                roll.clock,
                roll.practice,
                help=self._allows_help(match) if match else roll.practice,
                id=match.id if match else None,
            )
        )

    def _seat_news(self, seat: int) -> wire.SeatNews:
        member, host, attendance = self.roll.seats[seat], self._host, self._attendance
        if member is None and host is None:
            return wire.SeatNews("free", level=self.roll.levels[seat])
        if member is None:
            name, level = self._at_table().match.seating.seats[seat]
            return wire.SeatNews(
                "computer" if level else "left", name, self.roll.levels[seat] if level else None
            )
        is_replaced = attendance is not None and seat in attendance.replaced
        status: wire.Status = "replaced" if is_replaced else "here" if member in self._mail.peers else "away"
        is_ready = member in self._rematch or (host is not None and seat in host.ready)
        return wire.SeatNews(status, member.name, None, is_ready, member.leaving)
