"""Sentences that appear over any scene, and the sign that nothing is being saved."""

from __future__ import annotations

from collections import deque

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, centred
from render.ui.canvas import UiCanvas
from render.ui.widgets.note import Note, draw_note, note_height

_WIDEST = 620
_TOP = 68
_SIGN_HEIGHT = 17


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque()  # the first is on the screen
        self._until: float | None = None
        self._rect: FRect | None = None
        self.sign = ""
        self._is_held = False

    @property
    def note(self) -> Note | None:
        return Note(self.waiting[0][0], ink=theme.METAL) if self.waiting and not self._is_held else None

    def show(self, text: str, brief: bool = False) -> None:
        if self.waiting and self.waiting[0][1]:
            self._next()  # a brief one gives way
        if (text, brief) not in self.waiting:
            self.waiting.append((text, brief))

    def clear(self) -> None:
        while self.waiting:
            self._next()

    def dismiss_at(self, point: Point) -> bool:
        if not (self.waiting and self._rect and self._rect.collidepoint(point)):
            return False
        self._next()
        return True

    def update(self, now: float, sign: str, is_held: bool) -> bool:
        """The sign stays for as long as it is given. A notice is held while a question has its place."""
        changed, self.sign = sign != self.sign, sign
        self._is_held = is_held
        if is_held:
            self._until = self._rect = None
            return changed
        if self.waiting and self._until is None:
            self._until = now + (theme.BRIEF_NOTICE if self.waiting[0][1] else theme.NOTICE)
        elif self._until is not None and now >= self._until:
            self._next()
        else:
            return changed
        return True

    def draw(self, canvas: UiCanvas, at_table: bool) -> None:
        """A table shows the sign itself, and has a place for notes."""
        middle = canvas.rect.centerx
        if (text := self.sign) and not at_table:
            sign = centred(
                (middle, _SIGN_HEIGHT / 2), canvas.width_of(text, theme.CAPTION) + 16, _SIGN_HEIGHT
            )
            canvas.box(sign, theme.DANGER, 6)
            canvas.label(text, sign, theme.CAPTION, theme.ON_DARK)
        if note := self.note:
            width = min(canvas.width_of(note.text, theme.BODY) + 32, _WIDEST, canvas.size[0] - 2 * theme.PAD)
            height = note_height(canvas, note, width, canvas.size[1])
            self._rect = canvas.note_place or FRect(middle - width / 2, _TOP, width, height)
            draw_note(canvas, self._rect, note)

    def _next(self) -> None:
        self.waiting.popleft()
        self._until = self._rect = None
