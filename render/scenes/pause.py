"""The pause."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from render.base import theme
from render.base.geometry import columns, cut_top, rows
from render.scenes.routes import Routes
from render.table.roster import Roster
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.cards import portrait
from render.ui.widgets.sheet import Offer, button_row, inner_width, sheet

_WIDTH, _FACE, _COMPANY = 360, 60, 104


class PauseScene(Scene):
    is_overlay = True
    first_focus = "resume"

    def __init__(self, table: Table, routes: Routes, is_free_to_leave: bool) -> None:
        super().__init__(table.ui)
        self.table, self._routes = table, routes
        self._is_free_to_leave = is_free_to_leave
        self._seating = table.client.welcome.seating
        self._roster = Roster(table.ui, self._seating, self._seating.me)

    def draw(self, canvas: UiCanvas) -> None:
        words, (resume, *others) = self.words, self._offers()
        lines = [[resume], *(others[start : start + 2] for start in range(0, len(others), 2))]
        rules = self.table.game.describe(words, self.table.client.welcome.options)
        note_height = canvas.height_of(rules, theme.SMALL, inner_width(canvas, _WIDTH))
        height = _COMPANY + note_height + theme.PAD + len(lines) * (theme.BUTTON + theme.GAP)
        body = sheet(canvas, words("pause.title"), _WIDTH, height, self.closing)
        company, body = cut_top(body, _COMPANY, theme.GAP)
        note, body = cut_top(body, note_height, theme.PAD)
        self._draw_opponents(canvas, company)
        canvas.paragraph(rules, note, theme.SMALL, theme.QUIET, "centre")
        for offers, row in zip(lines, rows(body, len(lines), theme.GAP), strict=True):
            button_row(canvas, row, offers)

    def _draw_opponents(self, canvas: UiCanvas, area: FRect) -> None:
        me, levels = self._seating.me, self._seating.opponents
        for step, cell in enumerate(columns(area, len(levels), 0)):
            seat = (me + 1 + step) % len(self._seating.seats)
            face, text = cut_top(cell, _FACE, 4)
            name, level = rows(text, 2, 0)
            portrait(canvas, self._roster.characters[seat], face.center, _FACE)
            canvas.label(self._roster.names[seat], name, theme.SMALL_STRONG)
            canvas.label(self.words(f"level.{levels[step]}"), level, theme.NOTE, theme.QUIET)

    def _offers(self) -> list[Offer]:
        words, table, routes = self.words, self.table, self._routes
        game, state = table.game.name, table.client.state
        rules = partial(routes.rules, game, table.client.welcome.options)
        offers = [
            Offer("resume", words("pause.resume"), self.back, Tone.NEXT, "play"),
            Offer("rules", words("menu.rules"), rules, icon="book"),
            Offer("settings", words("menu.settings"), routes.settings, icon="settings"),
        ]
        if not table.mode.is_kept:
            return [*offers, Offer("leave", words("pause.leave"), table.leave, icon="exit")]
        if not state.over:
            give_up = partial(routes.confirm_leaving, game, self.ui.stack.unwind)
            offers += [
                Offer("new", words("menu.new_game"), partial(routes.new_game, game), icon="plus"),
                Offer(
                    "give_up",
                    words("leave.do" if self._is_free_to_leave else "give_up.do"),
                    give_up,
                    icon="flag",
                ),
            ]
        return [*offers, Offer("menu", words("pause.menu"), table.leave, icon="menu")]
