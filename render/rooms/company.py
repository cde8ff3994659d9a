"""What a room adds to a table: who is away, the clock, the thank gauge, and what people say."""

from __future__ import annotations

from functools import partial
from math import ceil

from pygame import FRect

from audio.cues import Cue
from game.net import protocol as wire
from game.net.session import Session
from render.base import theme
from render.base.geometry import centred, clamp
from render.rooms.sayings import SayingsScene
from render.table.company import Company
from render.table.results import ResultsScene
from render.table.seats import Seat
from render.table.table import Table
from render.table.tools import Tool
from render.ui.canvas import UiCanvas
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone, button, chip
from render.ui.widgets.sheet import progress_bar

_SAYING_SECONDS = 3.5
_HURRY_FROM = 5  # seconds left on the clock
_GAUGE_WIDTH, _GAUGE_STEPS = 260, 40


class RoomCompany(Company):
    def __init__(self, table: Table, session: Session) -> None:
        self._table, self._session, self._ui = table, session, table.ui
        self._said: dict[int, tuple[str, float]] = {}  # by seat: a phrase, and until when it shows
        self._round = table.client.state.view.round_index
        self._shown: object = None

    @property
    def has_parted(self) -> bool:
        return self._session.ended is not None

    def tool(self) -> Tool:
        return Tool("speech", "y", lambda: self._ui.stack.push(SayingsScene(self._ui, self._session)))

    def prompt(self) -> str:
        words, session, table = self._ui.words, self._session, self._table
        if not (session.is_connected or session.ended):
            return words("friends.lost")
        if table.client.is_ready and session.room:
            slow = [
                seat
                for seat, each in enumerate(session.room.seats)
                if each.status in ("here", "away") and not each.ready
            ]
            names = ", ".join(table.board.roster.names[seat] for seat in slow if seat != session.seat)
            return words("friends.waiting_for", names=names) if names else ""
        return words("friends.anyone_may_thank") if session.claims and table.client.ask is None else ""

    def update(self) -> bool:
        ui, session = self._ui, self._session
        while session.sayings:
            said = session.sayings.pop(0)
            if said.seat == session.seat or not ui.settings.mute_sayings:
                self._said[said.seat] = (said.phrase, ui.now + _SAYING_SECONDS)
                self._table.board.sound(Cue.TAP, said.seat)
        self._said = {seat: said for seat, said in self._said.items() if said[1] > ui.now}
        self._follow_round()
        before = self._shown
        self._shown = (
            session.room,
            session.is_connected,
            dict(self._said),
            self._seconds_left,
            self._claim_share,
        )
        return before != self._shown

    def draw(self, canvas: UiCanvas) -> None:
        board, room, words = self._table.board, self._session.room, self._ui.words
        assert room is not None
        for number, seat in board.seats():
            news = room.seats[number]
            mark = news.status if news.status in ("away", "replaced", "left") else "leaving" * news.leaving
            if mark and number != board.me:
                at = (seat.centre[0], seat.centre[1] - seat.diameter * 0.34)
                chip(canvas, words(f"friends.mark.{mark}"), at, theme.DANGER, style=theme.CAPTION)
        self._draw_clock(canvas)
        prompt = board.layout.prompt
        if (share := self._claim_share) is not None:
            progress_bar(
                canvas, centred((prompt.centerx, prompt.bottom + 10), _GAUGE_WIDTH, 6), share, theme.GOLD
            )
        if room.seats[board.me].status == "replaced" and self._session.is_connected:
            control = Control(
                "back",
                centred(prompt.center, 340, theme.TOUCH),
                partial(self._session.send, wire.Back()),
                ("b",),
            )
            button(canvas, control, words("friends.back"), "undo", Tone.NEXT, cap=True)
        for number, seat in board.seats():
            if number in self._said:
                _draw_bubble(canvas, seat, words(f"saying.{self._said[number][0]}"))

    @property
    def _seconds_left(self) -> int | None:
        session = self._session
        if session.clock_ends is None or session.room is None or not session.is_connected:
            return None
        return int(clamp(ceil(session.clock_ends - self._ui.now), 0, session.room.clock or 0))

    @property
    def _claim_share(self) -> float | None:
        if self._session.claims is None:
            return None
        began, ends = self._session.claims
        return (
            round(clamp((ends - self._ui.now) / max(ends - began, theme.FRAME), 0, 1) * _GAUGE_STEPS)
            / _GAUGE_STEPS
        )

    def _draw_clock(self, canvas: UiCanvas) -> None:
        board, left = self._table.board, self._seconds_left
        mover = board.me if self._table.can_move else board.to_move
        if left is not None and mover is not None and not board.is_dealing:
            seat = board.layout.seats[board.side_of(mover)]
            at = (seat.centre[0] + seat.diameter * 0.44, seat.centre[1] - seat.diameter * 0.4)
            fill, ink = (theme.DANGER, theme.TEXT) if left <= _HURRY_FROM else (theme.TEXT, theme.ON_LIGHT)
            chip(canvas, str(left), at, fill, ink, "history")

    def _follow_round(self) -> None:
        """The others have gone on to the next round, and the player is still at the results or a review."""
        stack, client = self._ui.stack, self._table.client
        is_new, self._round = client.state.view.round_index != self._round, client.state.view.round_index
        top = stack.top
        if (
            isinstance(top, ResultsScene)
            and top.table is self._table
            and len(top.match.rounds) <= self._round
        ):
            stack.pop()
        elif is_new and any(isinstance(scene, ResultsScene) for scene in stack.scenes):
            self._ui.notices.show(self._ui.words("friends.next_began"))


def _draw_bubble(canvas: UiCanvas, seat: Seat, text: str) -> None:
    """Under the seat, or over it at the foot of the window."""
    is_low = seat.centre[1] > canvas.size[1] * 0.75
    y = seat.centre[1] - seat.diameter / 2 - 24 if is_low else seat.plate.bottom + 24
    rect = centred((seat.centre[0], y), canvas.width_of(text, theme.STRONG) + 2 * theme.PAD, 36)
    rect.clamp_ip(canvas.rect.inflate(-theme.GAP, 0))
    tail = FRect(seat.centre[0] - 5, rect.bottom - 3 if is_low else rect.top - 7, 10, 10)
    canvas.box(tail, theme.TEXT, 5)
    canvas.box(rect, theme.TEXT, rect.h)
    canvas.label(text, rect, theme.STRONG, theme.ON_LIGHT)
