"""One room: who comes and goes, and what they may ask. It knows nothing of sockets, threads or real time."""

from __future__ import annotations

import logging
from math import inf

from game.core.match import Match
from game.net import protocol as wire
from game.net.journal import Journal
from game.net.mail import Mail, Peer, refusal
from game.net.maker import Maker
from game.net.notices import Notices, phase_of
from game.net.roll import Member, Roll
from game.net.sitting import Sitting, Surroundings, new_match
from game.text.errors import UserError

log = logging.getLogger("rooms")
SECONDS_BETWEEN_SAYINGS = 1.5


class Room:
    """After any call, and when `due` comes or the computer or the disk has finished, call `update`."""

    def __init__(self, roll: Roll, match: Match | None, journal: Journal, around: Surroundings) -> None:
        self.roll, self._journal, self._around = roll, journal, around
        self._mail = Mail()
        self._notices = Notices(roll, journal, self._mail)
        self._maker = Maker(roll, self._mail, around)
        self._rematch: set[Member] = set()
        self._said_at: dict[Member, float] = {}
        self._opened: dict[Member, int] = {}
        self._seen_off: dict[Member, Peer] = {}
        self.used_at = around.clock()  # when someone was last heard from
        self.due = inf
        self._sitting = None if match is None else Sitting(roll, match, journal, self._mail, around)
        journal.save_roll(roll)

    @property
    def phase(self) -> wire.Phase:
        return phase_of(self._sitting)

    @property
    def is_settled(self) -> bool:
        """Nothing is on its way to the disk, and nobody who has gone may still come for a record."""
        return self._journal.is_written and not any(each.last_record for each in self.roll.departed)

    @property
    def _maker_seat(self) -> int:
        return self.roll.maker_seat if self._sitting else self._maker.lobby_seat()

    def set_up_screen(self, name: str, language: str) -> Member:
        """For a maker who takes no seat, and then enters by token."""
        screen = self.roll.set_up_screen(name, language)
        self._journal.save_roll(self.roll)
        return screen

    def enter(
        self, peer: Peer, name: str, language: str, token: str | None, opened: int = 0, page: bool = False
    ) -> Member:
        """`opened` is higher for a connection that was opened later. Raises `UserError`."""
        member = self._seat_newcomer(name, language) if token is None else self.roll.holder_of(token)
        if member is None:
            raise UserError("room.unknown_token")
        if member in self._mail.peers and opened < self._opened[member]:
            self._mail.turn_away(peer, language, "room.elsewhere")  # a hello that was held up on its way
            return member
        self._mail.hang_up(member, "room.elsewhere")
        member.language, member.wants_page, self.used_at = language, page, self._around.clock()
        if member.farewell:
            self._mail.peers[member] = peer
            self._see_off(member)
            return member
        seat = self.roll.seat_of(member)
        if self._sitting and seat is not None:
            self._sitting.arrive(seat)  # while it has no connection, so that the welcome comes first
        self._mail.peers[member], self._opened[member] = peer, opened
        self._welcome(member)
        self._announce()
        if self._sitting:
            self._sitting.connect(seat)
        return member

    def drop(self, member: Member, peer: Peer, was_clean: bool = False) -> None:
        """Someone who has gone and then closes the connection properly has had their last record."""
        if self._seen_off.get(member) is peer:
            del self._seen_off[member]
            if was_clean:
                member.last_record = ""
                self._journal.save_roll(self.roll)
        if self._mail.peers.get(member) is peer:
            del self._mail.peers[member]
            self._maker.note_drop(member)
            if self._sitting and (seat := self.roll.seat_of(member)) is not None:
                self._sitting.attendance.drop(seat)

    def receive(self, member: Member, peer: Peer, message: wire.InRoom) -> bool:
        """Whether it is an answer that was waited for. One from a replaced connection does nothing."""
        if self._mail.peers.get(member) is not peer:
            return False
        seat, sitting, self.used_at = self.roll.seat_of(member), self._sitting, self._around.clock()
        was_awaited = False
        if sitting and seat is not None:
            was_awaited = isinstance(message, wire.MoveText | wire.Ready) and sitting.note_answer(seat)
            sitting.hear_from(seat)
        try:
            if seat is None:
                self._handle_screen(member, message)
            else:
                self._handle(seat, member, message)
        except UserError as error:
            self._mail.post(member, refusal(error.phrase, member.language))
        return was_awaited

    def update(self) -> None:
        self._deliver()
        self.due = self._sitting.update() if self._sitting else self._maker.due
        if self._journal.is_written:
            self._see_off_leavers()
            self._begin_rematch()
            self._announce()
            self._deliver()

    def close(self, key: str) -> None:
        """Everyone is given their record, and is told why."""
        for seat in self.roll.people:
            self._unseat(seat, key)
        self._dismiss_screen(key)

    def _handle(self, seat: int, member: Member, message: wire.InRoom) -> None:
        match message:
            case wire.MoveText() | wire.Ready() | wire.TakeBack() | wire.UseHelp() | wire.Select():
                if self._sitting is None:
                    raise UserError("room.not_begun")
                self._sitting.receive(seat, message)
            case wire.Back():
                pass
            case wire.Rename(name):
                if self._sitting:
                    raise UserError("room.begun")
                member.name = name
                self._journal.save_roll(self.roll)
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
            case _ if seat != self._maker_seat or (isinstance(message, wire.Close) and self.roll.screen):
                raise UserError("room.maker_only")
            case wire.Start() | wire.SetLevel() | wire.Swap():
                self._arrange(message)
            case wire.Remove(other):
                self._remove(other, member)
            case wire.Close():
                self._walk_out(seat)
                self.close("room.closed")

    def _handle_screen(self, screen: Member, message: wire.InRoom) -> None:
        match message:
            case wire.Start() | wire.SetLevel() | wire.Swap():
                self._arrange(message)
            case wire.Remove(other):
                self._remove(other, screen)
            case wire.Close():
                self.close("room.closed")
            case wire.Leave("now"):
                self._dismiss_screen("room.you_left")
            case _:
                raise UserError("room.no_seat")

    def _say(self, seat: int, member: Member, phrase: str) -> None:
        now = self._around.clock()
        if now < self._said_at.get(member, -inf) + SECONDS_BETWEEN_SAYINGS:
            raise UserError("room.say_less")
        self._said_at[member] = now
        self._mail.post_to_all(wire.Said(seat, phrase))

    # Beginning

    def _seat_newcomer(self, name: str, language: str) -> Member:
        if self._sitting:
            raise UserError("room.begun")
        member = self.roll.seat(name, language)
        self._journal.save_roll(self.roll)
        return member

    def _arrange(self, message: wire.Start | wire.SetLevel | wire.Swap) -> None:
        roll = self.roll
        if self._sitting:
            raise UserError("room.begun")
        match message:
            case wire.Start() if not roll.people:
                raise UserError("room.nobody_seated")
            case wire.Start(level):
                roll.levels = [each or level for each in roll.levels]
                self._begin_game()
            case wire.SetLevel(seat, level):
                roll.set_level(seat, level)
            case wire.Swap((one, other)):
                roll.swap(one, other)
                for seat in {one, other} & roll.people.keys():
                    self._welcome(roll.people[seat])
        self._journal.save_roll(roll)

    def _begin_game(self) -> None:
        roll = self.roll
        roll.away, roll.fined, roll.absent, self._rematch = {}, {}, [], set()
        self._sitting = Sitting(roll, new_match(roll), self._journal, self._mail, self._around)
        self._announce()
        for seat in roll.people:
            self._sitting.connect(seat)
        if roll.screen:
            self._sitting.connect(None)
        log.info("room %s: a game of %s began, seats with people: %d", roll.code, roll.game, len(roll.people))

    def _begin_rematch(self) -> None:
        """Once all have asked for it. The computer takes the seat of anyone who has stayed away."""
        if not (self._rematch and self._sitting):
            return
        people, present = self.roll.people, self._mail.peers.keys() - {self.roll.screen}
        gone = [seat for seat, each in people.items() if each not in present]
        if present and self._rematch >= present and self._sitting.attendance.replaced.issuperset(gone):
            for seat in gone:
                self._unseat(seat, "room.missed_rematch")
            self._begin_game()

    # Leaving

    def _remove(self, seat: int, by: Member) -> None:
        if self.roll.people.get(seat) in (None, by):
            raise UserError("room.nobody_there", seat=seat)
        self._unseat(seat, "room.removed")

    def _dismiss_screen(self, key: str) -> None:
        if screen := self.roll.screen:
            self.roll.strike_off(screen, key, "")
            self._journal.save_roll(self.roll)
            self._see_off(screen)

    def _walk_out(self, seat: int) -> None:
        if self._sitting:
            self._sitting.walk_out(seat)

    def _see_off_leavers(self) -> None:
        if not (self._sitting and self._sitting.is_in_a_round):
            for seat, member in self.roll.people.items():
                if member.leaving:
                    self._unseat(seat, "room.you_left")
        if self._sitting and self.roll.screen and not self.roll.people:
            self._dismiss_screen("room.all_left")

    def _unseat(self, seat: int, key: str) -> None:
        member = self.roll.people[seat]
        self.roll.strike_off(member, key, self._sitting.last_record(seat) if self._sitting else "")
        self._journal.save_roll(self.roll)
        self._rematch.discard(member)
        self._said_at.pop(member, None)
        self._opened.pop(member, None)
        self._see_off(member)
        if self._sitting:
            self._sitting.attendance.depart(seat)

    def _see_off(self, member: Member) -> None:
        if member.last_record and member in self._mail.peers:
            self._seen_off[member] = self._mail.peers[member]
            self._mail.post(member, member.last_record)
        self._mail.hang_up(member, member.farewell)

    # Telling

    def _welcome(self, member: Member) -> None:
        self._mail.post(member, wire.Welcome(self.roll.code, self.roll.seat_of(member), member.token))

    def _announce(self) -> None:
        self._notices.announce(self._sitting, self._rematch, self._maker_seat)

    def _deliver(self) -> None:
        if self._journal.is_written:
            self._mail.deliver()
