"""Past games, and records that are dropped on the window."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from game.core.info import PLAYER
from game.core.match import Match
from game.records.files import read_record_file
from game.storage.entry import Entry
from game.text.errors import UserError
from render.app.app import App
from render.base import theme
from render.base.geometry import centred, cut_bottom, cut_right
from render.coach.review import ReviewScene
from render.graphics.canvas import Canvas
from render.registry import ui_of
from render.ui.controls import Control
from render.ui.question import Question
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.sheet import pager, sheet

_ROW, _PITCH = 56, 62


class HistoryScene(Scene):
    is_overlay = True
    first_focus = "entry:0"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._first = 0
        self._unread = app.store.history_unread

    def update(self, step: float) -> bool:
        before, self._unread = self._unread, self.app.store.history_unread
        return ceil(before / 100) != ceil(self._unread / 100)

    def draw(self, canvas: Canvas) -> None:
        words, entries = self.words, self.app.store.history()
        body = sheet(canvas, words("menu.history"), 640, 560 if canvas.wide else 760, self.back)
        foot, body = cut_bottom(body, theme.TOUCH, theme.GAP)
        per_page = int((body.h + _PITCH - _ROW) // _PITCH)
        count = max(1, ceil(len(entries) / per_page))
        page = min(self._first // per_page, count - 1)
        for index, entry in enumerate(entries[page * per_page : (page + 1) * per_page]):
            self._draw_entry(canvas, FRect(body.x, body.y + index * _PITCH, body.w, _ROW), index, entry)
        if not entries:
            canvas.label(words("history.empty"), body, theme.BODY, theme.QUIET)
        turning, note = cut_right(foot, 200, theme.PAD)
        pager(canvas, turning, page, count, lambda to: setattr(self, "_first", to * per_page), arrows=True)
        height = canvas.height_of(words("history.drop"), theme.NOTE, note.w)
        canvas.paragraph(words("history.drop"), centred(note.center, note.w, height), theme.NOTE, theme.QUIET)

    def _draw_entry(self, canvas: Canvas, rect: FRect, index: int, entry: Entry) -> None:
        words, app = self.words, self.app
        opener = partial(_review, app, partial(app.store.open_entry, entry))
        pressable(canvas, Control(f"entry:{index}", rect, opener), Tone.ROW)
        result, about = cut_right(rect.inflate(-2 * theme.PAD, 0), 132, theme.GAP)
        name = f"{words(f'{entry.game}.name')} · {words(f'level.{entry.level}')}"
        details = [f"{entry.ended:%Y-%m-%d %H:%M}", words("history.rounds", count=entry.rounds)]
        details += [words("assisted")] * entry.assisted
        canvas.label(name, about.move(0, -11), theme.STRONG, align="left")
        canvas.label(" · ".join(details), about.move(0, 12), theme.NOTE, theme.QUIET, "left")
        key = (
            "history.resigned" if entry.resigned else "history.left" if entry.left else f"place.{entry.place}"
        )
        canvas.label(
            words(key), result.move(0, -11), theme.STRONG, theme.GAIN if entry.won else theme.TEXT, "right"
        )
        score = ui_of(entry.game).amount(words, entry.scores[PLAYER])
        canvas.label(score, result.move(0, 12), theme.NOTE, theme.QUIET, "right")


def open_review(app: App, record: Match | Path) -> None:
    _review(app, lambda: read_record_file(record) if isinstance(record, Path) else record)


def _review(app: App, read: Callable[[], Match]) -> None:
    try:
        match = read()
        if not match.rounds:
            raise UserError("history.no_rounds")
    except UserError as error:
        app.stack.push(Question(app, app.words("history.cannot_open"), error.say(app.words)))
    else:
        app.stack.push(ReviewScene(app, ui_of(match.spec.name), match, 0))
