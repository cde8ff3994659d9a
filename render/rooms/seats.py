"""A room's seats as this window shows them: who is in each, and what the maker may do about it."""

from __future__ import annotations

from functools import partial
from math import inf
from typing import NamedTuple, get_args

from game.net import protocol as wire
from game.net.session import Session
from game.storage.tickets import NO_SEAT
from render.table.roster import Roster
from render.ui.context import Context
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.sheet import Offer

_LEVELS: tuple[wire.Level, ...] = get_args(wire.Level)


def viewer_of(session: Session) -> int:
    """The seat of whoever looks at this window, or `NO_SEAT` if everybody does."""
    return session.seat if session.is_seated else NO_SEAT


class ShownSeat(NamedTuple):
    news: wire.SeatNews
    character: str
    name: str
    status: str
    is_viewers: bool
    offers: tuple[Offer, ...]
    since: float  # when somebody came or went, if that is to be shown moving


class RoomSeats:
    def __init__(self, ui: Context, session: Session) -> None:
        self._ui, self._session = ui, session
        self._shown: tuple[object, tuple[ShownSeat, ...]] = (None, ())

    @property
    def viewer(self) -> int:
        return viewer_of(self._session)

    @property
    def all(self) -> tuple[ShownSeat, ...]:
        """Worked out again only when the room or the settings have changed."""
        ui, room = self._ui, self._session.room
        basis = (room, self.viewer, ui.settings)
        if room is not None and basis != self._shown[0]:
            roster = Roster(ui, self._session.seating, self.viewer, is_playing=True)
            self._shown = basis, tuple(self._seat(room, roster, seat) for seat in range(len(room.seats)))
        return self._shown[1]

    @property
    def own(self) -> ShownSeat | None:
        return next((seat for seat in self.all if seat.is_viewers), None)

    def _seat(self, room: wire.RoomNews, roster: Roster, seat: int) -> ShownSeat:
        news = room.seats[seat]
        name = self._ui.words("friends.free") if news.status == "free" else roster.names[seat]
        offers = self._offers(room, seat, name) if self._session.is_maker else []
        status, since = self._status(room, seat), -inf
        if seat < len(before := self._shown[1]) and self._ui.animated:
            since = before[seat].since if before[seat].news.status == news.status else self._ui.now
        return ShownSeat(
            news, roster.characters[seat], name, status, seat == self.viewer, tuple(offers), since
        )

    def _status(self, room: wire.RoomNews, seat: int) -> str:
        words, news = self._ui.words, room.seats[seat]
        status = words(f"friends.status.{news.status}", level=words(f"level.{news.level or 'normal'}"))
        if news.status == "here" and news.leaving:
            status = words("friends.leaving")
        elif news.status == "here" and news.ready:
            status = words("friends.wants_rematch" if room.phase == "over" else "friends.ready")
        elif news.status == "here" and seat == self.viewer:
            status = words("friends.your_seat")
        is_maker = seat == room.maker and news.status != "free"
        return " · ".join([words("friends.maker")] * is_maker + [status])

    def _offers(self, room: wire.RoomNews, seat: int, name: str) -> list[Offer]:
        words, send, news = self._ui.words, self._session.send, room.seats[seat]
        if news.status == "free":
            level = news.level or "normal"
            step = wire.SetLevel(seat, _LEVELS[(_LEVELS.index(level) + 1) % len(_LEVELS)])
            return [Offer(f"level:{seat}", words(f"level.{level}"), partial(send, step), icon="chart")]
        offers = []
        if room.phase == "lobby":
            swap = wire.Swap((seat, (seat + 1) % len(room.seats)))
            offers.append(
                Offer(f"move:{seat}", words("friends.move"), partial(send, swap), icon="arrow_right")
            )
        if seat != self.viewer and news.status in ("here", "away", "replaced"):
            confirm = partial(self._confirm_removal, seat, name)
            offers.append(Offer(f"remove:{seat}", words("friends.remove"), confirm, icon="close"))
        return offers

    def _confirm_removal(self, seat: int, name: str) -> None:
        ui, words = self._ui, self._ui.words
        offers = [
            Offer("stay", words("friends.cancel"), nothing),
            Offer(
                "remove", words("friends.remove"), partial(self._session.send, wire.Remove(seat)), Tone.DANGER
            ),
        ]
        ui.stack.push(Question(ui, words("friends.remove"), words("friends.remove_text", name=name), offers))
