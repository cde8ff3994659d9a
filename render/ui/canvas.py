"""The canvas that scenes draw on."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import FRect

from render.graphics.canvas import Canvas
from render.graphics.painter import DrawItem
from render.ui.controls import Control, Controls


class UiCanvas(Canvas):
    controls: Controls  # of the scene being drawn: a widget declares itself there as it draws
    note_place: FRect | None = None  # the room that a table has made for a question or a notice


class StillPart:
    """A part of a scene that is drawn anew only when what it shows has changed."""

    def __init__(self) -> None:
        self._shows: object = None
        self._items: Sequence[DrawItem] = ()
        self._controls: Sequence[Control] = ()

    def draw(self, canvas: UiCanvas, shows: object, draw: Callable[[UiCanvas], object]) -> None:
        """`shows` must differ whenever the picture would, but for the window, the theme and the pointer."""
        controls = canvas.controls
        pointed = (controls.hovered, controls.pressed, controls.shows_focus and controls.focus)
        shows = (shows, canvas.look, canvas.opacity, canvas.drop, controls, pointed)
        if canvas.reuses and shows == self._shows:
            canvas.items += self._items
            controls.all += self._controls
            return
        items, count, was_restless = len(canvas.items), len(controls.all), canvas.restless
        canvas.restless, stand_ins = False, canvas.images.stand_ins
        draw(canvas)
        is_final = not canvas.restless and canvas.images.stand_ins == stand_ins
        canvas.restless |= was_restless
        self._shows = shows if is_final else None
        self._items, self._controls = canvas.items[items:], controls.all[count:]
