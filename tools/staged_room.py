"""A stand-in for a window's connection to a room. It opens no socket, and says only what it is told to."""

from __future__ import annotations

import json
from collections.abc import Sequence

from msgspec.structs import replace

from game.core.match import Match
from game.core.options import Options
from game.core.seats import Seat, Seating
from game.net import protocol as wire
from game.net.line import News
from game.net.links import RoomLink
from game.net.states import write_state
from game.records.record import record_text
from game.table.messages import State
from game.table.outbox import finished_part
from game.text.errors import UserError

LINK = RoomLink(False, "192.168.0.5:7707", "KTBMRA")  # only ever shown


class StagedRoom:
    link = LINK
    room: wire.RoomNews

    def __init__(self, *news: News) -> None:
        self._news = list(news)
        self._seat: int | None = 0
        self.heard: list[wire.InRoom] = []

    def send(self, message: wire.InRoom) -> None:
        self.heard.append(message)

    def receive(self) -> Sequence[News]:
        news, self._news = self._news, []
        return news

    def close(self) -> None:
        pass

    def tell(self, *news: News) -> None:
        self._news += news

    def admit(self, seat: int | None, game: str, options: Options, seats: Sequence[wire.SeatNews]) -> None:
        """To the lobby. With no seat, as the room's screen."""
        self._seat, self.room = seat, wire.RoomNews("lobby", game, vars(options), tuple(seats), 0)
        self.tell(wire.Welcome(LINK.code, seat, "token"), self.room)

    def change(self, **changes: object) -> None:
        self.room = replace(self.room, **changes)
        self.tell(self.room)

    def change_seat(self, seat: int, **changes: object) -> None:
        seats = list(self.room.seats)
        seats[seat] = replace(seats[seat], **changes)
        self.change(seats=tuple(seats))

    def show(self, match: Match, claims: float | None = None, clock: float | None = None) -> None:
        """The game as it stands, with the computer in any free seat."""
        seats = tuple(
            wire.SeatNews("computer", level="normal") if each.status == "free" else each
            for each in self.room.seats
        )
        self.change(phase="over" if match.over else "playing", id=match.id, seats=seats)
        seat = self._seat or 0
        match = match.with_seating(Seating(tuple(Seat(each.name, each.level) for each in seats), seat))
        if match.finished_rounds:
            self.tell(wire.RecordNews(json.loads(record_text(finished_part(match)))))
        view = match.position.view(seat)
        view, legal = (match.spec.messages().public(view), ()) if self._seat is None else (view, view.legal)
        ask = 1 + sum(len(each.moves) for each in match.rounds) if legal else None
        flags = (match.turn is None, match.over, self.room.help, claims is not None, False)
        state = State(view, (), ask, tuple(legal), match.scores, *flags)
        self.tell(*filter(None, [wire.read_from_host(write_state(state, claims, clock))]))


def no_answer() -> StagedRoom:
    return StagedRoom(UserError("room.unreachable"))
