"""Who is in a room and how it is set up: all that it keeps on disk beside its game."""

from __future__ import annotations

import secrets

from msgspec import Struct

from game.core.seats import CAST, USUAL_LEVEL, Seat, Seating, check_seat
from game.net.protocol import Json, Level
from game.records.record import FORMAT
from game.text.errors import UserError

MOST_DEPARTED = 12


class Member(Struct, eq=False):
    token: str
    name: str
    language: str
    leaving: bool = False  # after this round
    farewell: str = ""  # the key of the sentence that says why this person is no longer seated
    last_record: str = ""  # their last record message, in case they never had it
    wants_page: bool = False  # their latest connection asked for it


class Roll(Struct):
    code: str
    game: str
    options: Json
    clock: int | None
    practice: bool
    seats: list[Member | None]
    levels: list[Level | None]  # for the seats that are free at the start
    maker: str  # a token
    address: str  # from which it was made
    departed: list[Member] = []  # their tokens still fetch what they are owed
    hosts: int = 0  # how many it has had: one for each game, and one for each restart
    away: dict[int, list[int]] = {}  # by seat: rounds of this game, from 0, at whose end the computer held it
    fined: dict[int, list[int]] = {}  # those of them that it walked out of
    absent: list[int] = []  # seats that have been fined for an absence, and have not come back since
    format: int = FORMAT
    screen: Member | None = None  # a maker who took no seat

    @property
    def people(self) -> dict[int, Member]:
        return {seat: member for seat, member in enumerate(self.seats) if member}

    @property
    def maker_seat(self) -> int:
        """The first person has that part once the maker has gone, and shares it with a screen."""
        people = self.people
        return next(
            (seat for seat, each in people.items() if each.token == self.maker), min(people, default=0)
        )

    @property
    def is_deserted(self) -> bool:
        """Someone has been in it, and all have gone."""
        return bool(self.maker) and not (self.people or self.screen)

    def seat_of(self, member: Member) -> int | None:
        return None if member is self.screen else self.seats.index(member)

    def holder_of(self, token: str) -> Member | None:
        everyone = filter(None, (*self.seats, self.screen, *self.departed))
        given = token.encode(errors="replace")
        return next((each for each in everyone if secrets.compare_digest(each.token.encode(), given)), None)

    def seat(self, name: str, language: str) -> Member:
        """A newcomer, in the first free seat. Raises `UserError`."""
        if None not in self.seats:
            raise UserError("room.full")
        member = self.seats[self.seats.index(None)] = Member(secrets.token_hex(16), name, language)
        self.maker = self.maker or member.token
        return member

    def set_up_screen(self, name: str, language: str) -> Member:
        self.screen = Member(secrets.token_hex(16), name, language)
        self.maker = self.screen.token
        return self.screen

    def set_level(self, seat: int, level: Level) -> None:
        check_seat(seat, len(self.seats))
        self.levels[seat] = level

    def swap(self, one: int, other: int) -> None:
        check_seat(max(one, other), len(self.seats))
        self.seats[one], self.seats[other] = self.seats[other], self.seats[one]
        self.levels[one], self.levels[other] = self.levels[other], self.levels[one]

    def strike_off(self, member: Member, farewell: str, last_record: str) -> None:
        member.farewell, member.last_record = farewell, last_record
        if (seat := self.seat_of(member)) is None:
            self.screen = None
        else:
            self.seats[seat] = None
        # Those who are owed no record are forgotten first.
        departed = sorted([*self.departed, member], key=lambda each: bool(each.last_record))
        self.departed = departed[-MOST_DEPARTED:]

    def mark_away(self, seat: int, round_index: int, on_purpose: bool) -> None:
        """One absence is fined once, however many rounds it lasts."""
        rounds = self.away.setdefault(seat, [])
        if round_index not in rounds:
            if on_purpose or seat not in self.absent:
                self.fined.setdefault(seat, []).append(round_index)
                self.absent.append(seat)
            rounds.append(round_index)

    def seating(self) -> Seating:
        characters = map(str.title, CAST[len(self.people) - 1 :])  # people keep the lobby's faces
        return Seating(
            tuple(
                Seat(member.name) if member else Seat(next(characters), level or USUAL_LEVEL)
                for member, level in zip(self.seats, self.levels, strict=True)
            )
        )
