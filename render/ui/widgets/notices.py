"""Sentences that appear at the top of any scene, and the sign that nothing is being saved."""

from __future__ import annotations

from collections import deque

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, centred
from render.ui.canvas import UiCanvas

_WIDEST = 620
_TOP = 68
_SIGN_HEIGHT = 17


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[tuple[str, bool]] = deque()  # the first is on the screen
        self._until: float | None = None
        self._rect: FRect | None = None
        self._sign = ""

    def show(self, text: str, brief: bool = False) -> None:
        if self.waiting and self.waiting[0][1]:
            self._next()  # a brief one gives way
        if (text, brief) not in self.waiting:
            self.waiting.append((text, brief))

    def dismiss_at(self, point: Point) -> bool:
        if not (self.waiting and self._rect and self._rect.collidepoint(point)):
            return False
        self._next()
        return True

    def update(self, now: float, sign: str) -> bool:
        """The sign stays for as long as it is given."""
        changed, self._sign = sign != self._sign, sign
        if self.waiting and self._until is None:
            self._until = now + (theme.BRIEF_NOTICE if self.waiting[0][1] else theme.NOTICE)
        elif self._until is not None and now >= self._until:
            self._next()
        else:
            return changed
        return True

    def draw(self, canvas: UiCanvas) -> None:
        middle = canvas.rect.centerx
        if text := self._sign:
            sign = centred(
                (middle, _SIGN_HEIGHT / 2), canvas.width_of(text, theme.CAPTION) + 16, _SIGN_HEIGHT
            )
            canvas.box(sign, theme.DANGER, 6)
            canvas.label(text, sign, theme.CAPTION)
        if not self.waiting:
            return
        text = self.waiting[0][0]
        width = min(canvas.width_of(text, theme.BODY) + 2, _WIDEST, canvas.size[0] - 3 * theme.MARGIN)
        inner = FRect(middle - width / 2, _TOP + 12, width, canvas.height_of(text, theme.BODY, width))
        self._rect = inner.inflate(2 * theme.PAD, 24)
        canvas.shadow(self._rect, theme.RADIUS, 12)
        canvas.box(self._rect, theme.TEXT)
        canvas.paragraph(text, inner, theme.BODY, theme.ON_LIGHT, "centre")

    def _next(self) -> None:
        self.waiting.popleft()
        self._until = self._rect = None
