"""The small parts of a page of scores."""

from __future__ import annotations

from pygame import FRect

from render.art.portraits import Mood
from render.base import theme
from render.table.seats import ABOVE_EYES, BELOW_EYES, TO_ELBOW
from render.ui.canvas import UiCanvas
from render.ui.widgets.people import bust


def figure_with_caption(
    canvas: UiCanvas,
    area: FRect,
    figure: str,
    caption: str,
    ink: theme.Colour,
    most: theme.Type = theme.BANNER,
) -> None:
    """A figure as large as fits, and beneath it what it is."""
    size = min(most.size, area.h - theme.MARGIN)
    styles = (theme.BANNER, theme.GAME_NAME, theme.TITLE)
    fitting = (each for each in styles if each.size <= size and canvas.width_of(figure, each) <= area.w)
    style = next(fitting, theme.HEADING)
    canvas.label(figure, area.move(0, -10), style, ink)
    canvas.label(caption, area.move(0, style.size / 2 + 3), theme.NOTE, theme.QUIET)


def rule(canvas: UiCanvas, left: float, right: float, y: float) -> None:
    canvas.box(FRect(left, y, right - left, 1), theme.INLAY_EDGE, 1)


def leaning(canvas: UiCanvas, character: str, area: FRect, mood: Mood) -> None:
    """A seat's character, as large as fits, with its arms on a ledge at the area's foot."""
    face = min(area.w / (2 * TO_ELBOW), (area.h - 6) / (ABOVE_EYES + BELOW_EYES))
    bust(canvas, character, (area.centerx, area.bottom - 3 - face * BELOW_EYES), face, mood=mood)
    canvas.box(FRect(area.x, area.bottom - 4, area.w, 4), theme.METAL, 2)
