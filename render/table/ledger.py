"""The small parts of a page of scores."""

from __future__ import annotations

from pygame import FRect

from render.base import theme
from render.ui.canvas import UiCanvas


def figure_with_caption(canvas: UiCanvas, area: FRect, figure: str, caption: str, ink: theme.Colour) -> None:
    """A large figure, and beneath it what it is."""
    styles = (theme.BANNER, theme.GAME_NAME, theme.TITLE, theme.HEADING)
    fitting = (
        each for each in styles if each.size * (0.62 * len(figure)) <= area.w and each.size + 24 <= area.h
    )
    style = next(fitting, theme.HEADING)
    canvas.label(figure, area.move(0, -10), style, ink)
    canvas.label(caption, area.move(0, style.size / 2 + 3), theme.NOTE, theme.QUIET)


def rule(canvas: UiCanvas, left: float, right: float, y: float) -> None:
    canvas.box(FRect(left, y, right - left, 1), theme.INLAY_EDGE, 1)
