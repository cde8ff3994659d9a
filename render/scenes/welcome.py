"""The first start: the menu's room, with a lesson in each game in place of its buttons."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.storage.store import Store
from render.base import theme
from render.base.geometry import centred, cut_right, cut_top
from render.scenes.menu import MenuScene
from render.scenes.routes import Routes
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.widgets.buttons import Tone, button
from render.ui.widgets.sheet import Offer

_SKIP_WIDTH, _WIDEST_FOOT = 130, 560


class WelcomeScene(MenuScene):
    first_focus = "skip"
    greeting = "lesson.offer"

    def back(self) -> None:
        self.ui.stack.pop()

    def draw_game(self, canvas: UiCanvas, game: str, column: FRect) -> None:
        rest = self.draw_name(canvas, game, column.move(0, theme.PAD))
        label = self.words("welcome.learn", game=self.words(f"{game}.name"))
        learn = Offer(game, label, partial(self._learn, game))
        row = cut_top(rest.move(0, theme.PAD), theme.BUTTON)[0]
        button(canvas, learn.control(row), "cap", Tone.NEXT, theme.HEADING)

    def draw_foot(self, canvas: UiCanvas, foot: FRect) -> None:
        row = centred(foot.center, min(foot.w - theme.PAD, _WIDEST_FOOT), foot.h)
        key, about = cut_right(row, _SKIP_WIDTH, theme.PAD)
        text = self.words("lesson.offer_text")
        style = theme.NOTE_TEXT if canvas.wide else theme.NOTE
        height = canvas.height_of(text, style, about.w)
        canvas.paragraph(text, centred(about.center, about.w, height), style)
        button(canvas, Offer("skip", self.words("lesson.skip"), self.back).control(key), tone=Tone.CHOSEN)

    def _learn(self, game: str) -> None:
        self.back()
        self.routes.lesson(game)


def offer_lessons(ui: Context, store: Store, routes: Routes) -> None:
    """Once, at the first start."""
    ui.change_settings(lessons_offered=True)
    ui.stack.push(WelcomeScene(ui, store, routes))
