"""Past games."""

from __future__ import annotations

from functools import partial
from math import ceil

from pygame import FRect

from game.storage.entry import Entry
from game.storage.store import Store
from render.base import theme
from render.base.geometry import centred, cut_bottom, cut_left, cut_right
from render.registry import EMBLEMS, ui_of
from render.scenes.routes import Routes
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.scene import Scene
from render.ui.widgets.cards import card_fan
from render.ui.widgets.mat import felt_mat
from render.ui.widgets.printed import list_line, rule
from render.ui.widgets.sheet import pager, sheet

_ROW, _PITCH, _CARD, _WAY_IN = 56, 62, 32, 46
_KEEPSAKES = [card for emblem in EMBLEMS.values() for card in emblem[-2:]]


class HistoryScene(Scene):
    is_overlay = True
    first_focus = "entry:0"

    def __init__(self, ui: Context, store: Store, routes: Routes) -> None:
        super().__init__(ui)
        self._store, self._routes = store, routes
        self._first = 0
        self._revision = store.history_revision

    def update(self) -> bool:
        before, self._revision = self._revision, self._store.history_revision
        return before != self._revision

    def draw(self, canvas: UiCanvas) -> None:
        words, entries = self.words, self._store.history()
        body = sheet(canvas, words("menu.history"), 640, 560 if canvas.wide else 760, self.closing)
        foot, body = cut_bottom(body, theme.TOUCH, theme.GAP)
        per_page = int((body.h + _PITCH - _ROW) // _PITCH)
        count = max(1, ceil(len(entries) / per_page))
        page = min(self._first // per_page, count - 1)
        for index, entry in enumerate(entries[page * per_page : (page + 1) * per_page]):
            self._draw_entry(canvas, FRect(body.x, body.y + index * _PITCH, body.w, _ROW), index, entry)
        if entries:
            turning, foot = cut_right(foot, 200, theme.PAD)
            pager(canvas, words, turning, page, count, partial(self._turn, per_page), arrows=True)
        else:
            felt_mat(canvas, body)
            card_fan(canvas, self.ui.deck, _KEEPSAKES, (body.centerx, body.centery - 40), 110)
            canvas.label(words("history.empty"), body.move(0, 90), theme.BODY, theme.ON_DARK)
        height = canvas.height_of(words("history.drop"), theme.NOTE, foot.w)
        canvas.paragraph(words("history.drop"), centred(foot.center, foot.w, height), theme.NOTE, theme.QUIET)

    def _turn(self, per_page: int, page: int) -> None:
        self._first = page * per_page

    def _draw_entry(self, canvas: UiCanvas, rect: FRect, index: int, entry: Entry) -> None:
        words = self.words
        opener = partial(self._routes.open_record, partial(self._store.replay_entry, entry))
        picture, about = cut_left(rect.inflate(-theme.GAP, 0), _CARD * 1.5, theme.GAP)
        way_in, about = cut_right(about, _WAY_IN, theme.PAD)
        result, about = cut_right(about, 92, 4)
        name = f"{words(f'{entry.game}.name')} · {words(f'level.{entry.level}')}"
        list_line(canvas, Control(f"entry:{index}", name, rect, opener, role=Role.ITEM))
        rule(canvas, rect.x, rect.right, rect.bottom + (_PITCH - _ROW) / 2)
        canvas.icon("magnifier", (way_in.centerx, way_in.centery - 9), 20, theme.QUIET)
        canvas.label(words("results.review"), way_in.move(0, 12), theme.CAPTION, theme.QUIET)
        card_fan(canvas, self.ui.deck, EMBLEMS[entry.game][2:4], picture.center, _CARD)
        details = [f"{entry.ended:%Y-%m-%d %H:%M}", words("history.rounds", count=entry.rounds)]
        details += [words("assisted")] * entry.assisted
        canvas.label(name, about.move(0, -11), theme.STRONG, align="left")
        canvas.label(" · ".join(details), about.move(0, 12), theme.NOTE, theme.QUIET, "left")
        key = (
            "history.resigned" if entry.resigned else "history.left" if entry.left else f"place.{entry.place}"
        )
        ink = theme.GAIN if entry.won else theme.TEXT
        taken = canvas.label(words(key), result.move(0, -11), theme.STRONG, ink, "right")
        if entry.won:
            canvas.icon("crown", (result.right - taken - 14, result.centery - 12), 20, theme.GAIN)
        game = ui_of(entry.game)
        amount = game.amount(words, entry.score)
        score = amount if game.spec.purse else words("history.score", score=amount)
        canvas.label(score, result.move(0, 12), theme.NOTE, theme.QUIET, "right")
