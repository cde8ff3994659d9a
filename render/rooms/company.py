"""What a room adds to a table: who is away, the clock, the thank gauge, and what people say."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from audio.cues import Cue
from game.net import protocol as wire
from game.net.session import Session
from render.base import theme
from render.base.geometry import centred, clamp
from render.rooms.clock import HURRY_FROM, draw_dial
from render.rooms.sayings import SayingsScene, mood_of
from render.table.company import Company
from render.table.results import ResultsScene
from render.table.seats import Seat
from render.table.table import Table
from render.table.tools import Tool
from render.ui.canvas import UiCanvas
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone, button
from render.ui.widgets.sheet import progress_bar

_GONE_AFTER = 15.0  # seconds with no connection
_GAUGE_WIDTH, _GAUGE_STEPS = 260, 120
_TAB = 18  # low enough to pass beneath a held fan
_ABSENT = ("away", "replaced", "left")


class RoomCompany(Company):
    def __init__(self, table: Table, session: Session) -> None:
        self._table, self._session, self._ui = table, session, table.ui
        self._round = table.client.state.view.round_index
        self._heard_at = table.ui.now  # when the connection was last up
        self._ticked: int | None = None
        self._shown: object = None
        table.board.people.mark_face = self._mark_face

    @property
    def has_parted(self) -> bool:
        return self._session.ended is not None

    def tool(self) -> Tool | None:
        return Tool("say", "smile", "y", lambda: self._ui.stack.push(SayingsScene(self._ui, self._session)))

    def prompt(self) -> str | None:
        words, session, table = self._ui.words, self._session, self._table
        if not (session.is_connected or session.ended):
            return words("friends.gone" if self._is_host_gone else "friends.lost")
        if self._is_replaced:
            return ""  # a button stands there
        if table.client.is_ready:
            return self.waiting_for(self.unready)
        return words("friends.anyone_may_thank") if session.claims and table.client.ask is None else None

    @property
    def people(self) -> dict[int, wire.SeatNews]:
        """Those for whom the next round waits, by seat."""
        seats = self._session.room.seats if self._session.room else ()
        return {seat: news for seat, news in enumerate(seats) if news.status in ("here", "away")}

    @property
    def unready(self) -> list[int]:
        return [seat for seat, news in self.people.items() if not news.ready]

    def waiting_for(self, seats: Sequence[int]) -> str | None:
        board = self._table.board
        names = ", ".join(board.roster.names[seat] for seat in seats if seat != board.me)
        return self._ui.words("friends.waiting_for", names=names) if names else None

    def is_timed(self, seat: int) -> bool:
        board = self._table.board
        return seat == (board.me if self._table.can_move else board.to_move)

    def update(self) -> bool:
        session = self._session
        if session.is_connected:
            self._heard_at = self._ui.now
        self._hear_sayings()
        self._tick()
        self._follow_round()
        seats = session.room.seats if session.room else ()
        self._table.board.people.absent = [seat for seat, news in enumerate(seats) if news.status in _ABSENT]
        before = self._shown
        self._shown = (
            session.room,
            session.is_connected,
            self._is_host_gone,
            self._seconds_left,
            self._claim_share,
        )
        self._table.board.people.marks_state = (session.room, self._seconds_left, self._table.can_move)
        return before != self._shown

    def draw(self, canvas: UiCanvas) -> None:
        prompt = self._table.board.layout.prompt
        if (share := self._claim_share) is not None:
            gauge = FRect(prompt.centerx - _GAUGE_WIDTH / 2, prompt.bottom + 1, _GAUGE_WIDTH, 5)
            progress_bar(canvas, gauge, share, theme.TEXT)
        if self._is_replaced and self._table.board.has_prompt:
            back = partial(self._session.send, wire.Back())
            control = Control(
                "back", self._ui.words("friends.back"), centred(prompt.center, 340, theme.TOUCH), back, ("b",)
            )
            button(canvas, control, "undo", Tone.NEXT)

    @property
    def _is_host_gone(self) -> bool:
        return self._ui.now > self._heard_at + _GONE_AFTER

    @property
    def _is_replaced(self) -> bool:
        session = self._session
        own = session.room.seats[session.seat] if session.room and session.is_seated else None
        return session.is_connected and own is not None and own.status == "replaced"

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

    def _hear_sayings(self) -> None:
        ui, session, board = self._ui, self._session, self._table.board
        while session.sayings:
            said = session.sayings.pop(0)
            if said.seat == board.me or not ui.settings.mute_sayings:
                board.people.say(said.seat, ui.words(f"saying.{said.phrase}"))
                board.people.react(said.seat, mood_of(said.phrase))
                board.sound(Cue.TAP, said.seat)

    def _tick(self) -> None:
        before, self._ticked = self._ticked, self._seconds_left
        if self._ticked and self._ticked != before and self._ticked <= HURRY_FROM and self._table.can_move:
            self._ui.speaker.play(Cue.TAP)

    def _mark_face(self, canvas: UiCanvas, number: int, seat: Seat) -> None:
        """Above the plate: why the seat is empty, and the seconds that it has left."""
        board, room, words = self._table.board, self._session.room, self._ui.words
        assert room is not None
        left = self._seconds_left if self.is_timed(number) and not board.is_dealing else None
        if left is not None and room.clock:
            draw_dial(canvas, seat, left, room.clock, words("friends.seconds", seconds=left))
        news = room.seats[number]
        mark = news.status if news.status in _ABSENT else "leaving" * news.leaving
        if mark and not seat.is_inline:
            text = words(f"friends.mark.{mark}")
            tab = FRect(
                seat.plate.x + 2, seat.plate.y + 1 - _TAB, canvas.width_of(text, theme.CAPTION) + 12, _TAB
            )
            with canvas.ground(paper=True):
                canvas.box(tab, theme.PANEL, 5, theme.PANEL_EDGE)
                canvas.text(text, tab.center, theme.CAPTION)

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
