"""The pause."""

from __future__ import annotations

from game.core.info import level_of
from render.base import theme
from render.base.geometry import cut_top, rows
from render.graphics.canvas import Canvas
from render.scenes.new_game import NewGameScene, confirm_leaving
from render.scenes.pages import PagesScene
from render.scenes.settings import SettingsScene
from render.table.sitting import Sitting
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer, inner_width, offer_button, sheet

_WIDTH = 340


class PauseScene(Scene):
    is_overlay = True
    first_focus = "resume"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting

    def draw(self, canvas: Canvas) -> None:
        words, match, offers = self.words, self.sitting.match, self._offers()
        rules = f"{words(f'level.{level_of(match)}')} · {self.sitting.front.describe(words, match.options)}"
        note_height = canvas.height_of(rules, theme.SMALL, inner_width(canvas, _WIDTH))
        height = note_height + theme.PAD + len(offers) * (theme.BUTTON + theme.GAP) - theme.GAP
        note, body = cut_top(
            sheet(canvas, words("pause.title"), _WIDTH, height, self.back), note_height, theme.PAD
        )
        canvas.paragraph(rules, note, theme.SMALL, theme.QUIET)
        for offer, cell in zip(offers, rows(body, len(offers), theme.GAP), strict=True):
            offer_button(canvas, cell, offer)

    def _offers(self) -> list[Offer]:
        app, words, sitting, push = self.app, self.words, self.sitting, self.app.stack.push
        front = sitting.front
        offers = [
            Offer("resume", words("pause.resume"), self.back, Tone.NEXT, "play"),
            Offer("rules", words("menu.rules"), lambda: push(PagesScene(app, front)), icon="book"),
            Offer("settings", words("menu.settings"), lambda: push(SettingsScene(app)), icon="settings"),
        ]
        if not sitting.is_kept:
            return [*offers, Offer("leave", words("pause.leave"), sitting.leave, icon="exit")]
        if not sitting.match.over:
            offers.append(
                Offer("new", words("menu.new_game"), lambda: push(NewGameScene(app, front)), icon="plus")
            )
            label = words("leave.do" if sitting.match.turn is None else "give_up.do")
            offers.append(Offer("give_up", label, self._give_up, icon="flag"))
        return [*offers, Offer("menu", words("pause.menu"), sitting.leave, icon="menu")]

    def _give_up(self) -> None:
        confirm_leaving(self.app, self.sitting.front, self.sitting.match, self.app.stack.unwind)
