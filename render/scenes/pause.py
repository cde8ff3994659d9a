"""The pause."""

from __future__ import annotations

from functools import partial

from game.core.seats import MIXED
from render.base import theme
from render.base.geometry import cut_top, rows
from render.scenes.routes import Routes
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer, inner_width, offer_button, sheet

_WIDTH = 340


class PauseScene(Scene):
    is_overlay = True
    first_focus = "resume"

    def __init__(self, table: Table, routes: Routes, is_free_to_leave: bool) -> None:
        super().__init__(table.ui)
        self.table, self._routes = table, routes
        self._is_free_to_leave = is_free_to_leave

    def draw(self, canvas: UiCanvas) -> None:
        words, welcome, offers = self.words, self.table.client.welcome, self._offers()
        seating = welcome.seating
        levels = seating.opponents if seating.level == MIXED else [seating.level]
        opponents = ", ".join(words(f"level.{level}") for level in levels)
        rules = f"{opponents} · {self.table.game.describe(words, welcome.options)}"
        note_height = canvas.height_of(rules, theme.SMALL, inner_width(canvas, _WIDTH))
        height = note_height + theme.PAD + len(offers) * (theme.BUTTON + theme.GAP) - theme.GAP
        note, body = cut_top(
            sheet(canvas, words("pause.title"), _WIDTH, height, self.closing), note_height, theme.PAD
        )
        canvas.paragraph(rules, note, theme.SMALL, theme.QUIET)
        for offer, cell in zip(offers, rows(body, len(offers), theme.GAP), strict=True):
            offer_button(canvas, cell, offer)

    def _offers(self) -> list[Offer]:
        words, table, routes = self.words, self.table, self._routes
        game, state = table.game.name, table.client.state
        offers = [
            Offer("resume", words("pause.resume"), self.back, Tone.NEXT, "play"),
            Offer("rules", words("menu.rules"), partial(routes.rules, game), icon="book"),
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
