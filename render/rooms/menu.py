"""The menu at a room's table. The game goes on beneath it."""

from __future__ import annotations

from functools import partial

from game.net import protocol as wire
from game.net.session import Session
from render.base import theme
from render.base.geometry import cut_top
from render.rooms.routes import RoomRoutes
from render.rooms.sayings import mute_switch
from render.rooms.seat_list import PITCH, draw_seat_list
from render.rooms.seats import RoomSeats
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.forms import Switch
from render.ui.widgets.sheet import Offer, button_row, sheet

_WIDTH, _NOTE = 480, 28


class RoomMenu(Scene):
    is_overlay = True
    first_focus = "resume"

    def __init__(self, table: Table, session: Session, routes: RoomRoutes) -> None:
        super().__init__(table.ui)
        self._table, self._session, self._routes = table, session, routes
        self._seats = RoomSeats(table.ui, session)
        self._shown: object = None

    def update(self) -> bool:
        if self._session.ended:
            self._table.leave()
        before, self._shown = self._shown, (self._session.room, self._table.can_move)
        return before != self._shown

    def draw(self, canvas: UiCanvas) -> None:
        words, routes, room = self.words, self._routes, self._session.room
        assert room is not None
        seats, step = len(room.seats) * PITCH, theme.BUTTON + theme.GAP
        switch = self._switch()
        height = _NOTE + seats + theme.GAP + (2 + bool(switch)) * step - theme.GAP
        note, body = cut_top(sheet(canvas, words("friends.menu"), _WIDTH, height, self.closing), _NOTE)
        key, ink = (
            ("friends.your_turn", theme.LOSS) if self._table.can_move else ("friends.goes_on", theme.QUIET)
        )
        canvas.label(words(key), note.move(0, -6), theme.SMALL_STRONG, ink, "left")
        area, body = cut_top(body, seats, theme.GAP)
        draw_seat_list(canvas, area, self._seats.all)
        if switch:
            row, body = cut_top(body, theme.BUTTON, theme.GAP)
            switch.draw(canvas, row)
        upper, lower = cut_top(body, theme.BUTTON, theme.GAP)
        read = partial(routes.rules, room.game, self._session.options)
        rules = Offer("rules", words("menu.rules"), read, icon="book")
        button_row(
            canvas,
            upper,
            [rules, Offer("settings", words("menu.settings"), routes.settings, icon="settings")],
        )
        leave = Offer("leave", words("friends.leave_now"), routes.confirm_leaving, icon="exit")
        button_row(
            canvas, lower, [leave, Offer("resume", words("pause.resume"), self.back, Tone.NEXT, "play")]
        )

    def _switch(self) -> Switch | None:
        """A window without a seat has no sheet of phrases to hold theirs. The host's own has to stay."""
        words, own = self.words, self._seats.own
        if own is None:
            return mute_switch(self.ui)
        if self._session.is_hosted_here:
            return None
        label, about = words("friends.leave_after"), words("friends.leave_after_note")
        return Switch("leave_after", label, own.news.leaving, self._book, about)

    def _book(self, is_leaving: bool) -> None:
        self._session.send(wire.Leave("after_round" if is_leaving else "never"))
