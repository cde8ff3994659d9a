"""The canvas that scenes draw on."""

from __future__ import annotations

from pygame import FRect

from render.graphics.canvas import Canvas
from render.ui.controls import Controls


class UiCanvas(Canvas):
    controls: Controls  # of the scene being drawn: a widget declares itself there as it draws
    note_place: FRect | None = None  # the room that a table has made for a question or a notice
