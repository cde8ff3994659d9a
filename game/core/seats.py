"""Who sits where: people and the computer's levels, with their names and faces."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.text.errors import UserError
from game.text.language import Catalogue
from game.text.names import clean_name

LEVELS = ("easy", "normal", "hard", "master")
USUAL_LEVEL, MIXED, FRIENDS = "normal", "mixed", "friends"
OPPONENTS = ("mio", "leo", "noa")  # the characters at a table of four, from the player's left
CAST = (*OPPONENTS, "kai")  # every face that is the computer's; the last takes a fifth seat
FACES = ("panama", "hanbok", "captain", "beret", "headwrap", "moustache", "headphones", "pearls")  # people's
MOST_SEATS = 1 + len(CAST)
_NO_NAME = "Player"  # how a record names a person who gave no name


class Seat(NamedTuple):
    name: str
    level: str | None = None  # None for a person


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    me: int = 0  # the seat of whoever keeps the record

    @classmethod
    def alone(cls, levels: Sequence[str], name: str = "", me: int = 0) -> Seating:
        """One person, with these opponents from the left."""
        around = [Seat(name or _NO_NAME), *map(Seat, map(str.title, CAST), levels)]
        return cls(tuple(around[(seat - me) % len(around)] for seat in range(len(around))), me)

    @classmethod
    def read(cls, raw: Mapping[str, object], count: int) -> Seating:
        """From a record's optional keys, for that many seats."""
        me, seats = raw.get("me"), raw.get("seats")
        me = me if type(me) is int and 0 <= me < count else 0
        if isinstance(seats, list) and len(seats) == count and all(isinstance(each, dict) for each in seats):
            return cls(tuple(Seat(clean_name(s.get("name")), _level(s.get("level"))) for s in seats), me)
        noted = raw.get("level")
        named = noted.split(",") if isinstance(noted, str) else noted if isinstance(noted, list) else []
        levels = [_level(each) or USUAL_LEVEL for each in named] or [USUAL_LEVEL]
        return cls.alone(levels if len(levels) == count - 1 else levels[:1] * (count - 1), me=me)

    def write(self) -> dict[str, object]:
        """With `level` too where one fits, since that is all that format 1's first release reads."""
        seats = [{"name": name, "level": level} if level else {"name": name} for name, level in self.seats]
        return {**({} if self.level == MIXED else {"level": self.level}), "seats": seats, "me": self.me}

    @property
    def opponents(self) -> tuple[str, ...]:
        """Their levels, from the left of `me`."""
        count = len(self.seats)
        return tuple(self.level_of((self.me + step) % count) for step in range(1, count))

    @property
    def level(self) -> str:
        """The opponents' one level, or "mixed"."""
        return self.opponents[0] if len(set(self.opponents)) == 1 else MIXED

    def level_of(self, seat: int) -> str:
        """How the computer plays the seat, if it has to."""
        return self.seats[seat].level or USUAL_LEVEL

    def with_level(self, seat: int, level: str) -> Seating:
        return self._with(seat, self.seats[seat]._replace(level=level))

    def unnamed(self, seat: int) -> Seating:
        return self._with(seat, Seat(_NO_NAME))

    def character(self, seat: int, own_face: str = "") -> str:
        """Whose face the seat wears. `own_face` is for `me`; whoever else had it gets the one it replaces."""
        people = [n for n, each in enumerate(self.seats) if not each.level] or [self.me]
        faces = dict(zip(people, FACES, strict=False)) | self._cast(people)
        if own_face and (replaced := faces[self.me]) in FACES:
            return {replaced: own_face, own_face: replaced}.get(faces[seat], faces[seat])
        return faces[seat]

    def _cast(self, people: Sequence[int]) -> dict[int, str]:
        """The computer's seats. Those with no character's name get the ones that a room will give them."""
        count, first = len(self.seats), people[0] if len(people) == 1 else 0
        named = {
            n: name.lower() for n, (name, level) in enumerate(self.seats) if level and name.lower() in CAST
        }
        around = ((first + step) % count for step in range(count))
        unnamed = (n for n in around if n not in people and n not in named)
        in_turn = CAST[len(people) - 1 :] + CAST[: len(people) - 1]
        spare = (each for each in in_turn if each not in named.values())
        return named | dict(zip(unnamed, spare, strict=False))

    def names(self, words: Catalogue, viewer: int, own_name: str = "") -> tuple[str, ...]:
        """As the viewer reads them. `own_name` is for `me`, where the record gives that seat none."""

        def name_of(seat: int) -> str:
            name, level = self.seats[seat]
            if level and name.lower() in ("", *CAST) and self.character(seat) in CAST:
                return words(f"seat.{self.character(seat)}")
            if name.strip() not in ("", _NO_NAME):
                return name
            if seat == self.me and own_name:
                return own_name
            return words("seat.you") if seat == viewer else words("seat.player", number=seat + 1)

        return tuple(map(name_of, range(len(self.seats))))

    def _with(self, number: int, seat: Seat) -> Seating:
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))


def check_seat(seat: int, count: int) -> None:
    if not 0 <= seat < count:
        raise UserError("record.no_such_seat", seat=seat, last=count - 1)


def _level(raw: object) -> str | None:
    level = raw.strip().lower() if isinstance(raw, str) else None
    return level if level in LEVELS else None
