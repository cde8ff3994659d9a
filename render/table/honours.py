"""Winners in their glory, and the ribbon that names them."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Surface

from render.art.honours import (
    RIBBON_DROP,
    RIBBON_TAIL,
    draw_full_moon,
    draw_full_sun,
    draw_glory,
    draw_ribbon,
)
from render.base import theme
from render.base.geometry import Point
from render.base.palette import TRIMS
from render.graphics.image_cache import ImageCache
from render.ui.canvas import UiCanvas

_HEADLINES = (theme.BANNER, theme.GAME_NAME, theme.TITLE, theme.HEADING)
_TALLEST_TYPE = 0.56  # of the ribbon's height
_SHOULDERS = 1.05  # diameters between winners who stand together


def glory(canvas: UiCanvas, centre: Point, diameter: float, sky: str = "") -> None:
    if sky:
        canvas.picture(("full", sky), centre, diameter, draw_full_sun if sky == "sun" else draw_full_moon)
    else:
        canvas.picture(
            ("glory", canvas.felt), centre, diameter, partial(draw_glory, TRIMS[canvas.felt].metal)
        )


def glory_ahead(images: ImageCache, felt: str, pixels: int) -> Surface:
    """Draws what `glory` will ask for."""
    return images.sized(("glory", felt), (pixels, pixels), partial(draw_glory, TRIMS[felt].metal, pixels))


def side_by_side(count: int, middle: float, width: float, most: float) -> tuple[Sequence[float], float]:
    """Where that many winners stand within a width, and the size of their faces."""
    face = min(most, width / (count * _SHOULDERS + 0.25))
    return [middle + (index - (count - 1) / 2) * face * _SHOULDERS for index in range(count)], face


def ribbon(canvas: UiCanvas, rect: FRect, headline: str) -> None:
    """In the largest type that fits on one line, or else on two. Its tails hang a little below `rect`."""
    height = rect.h * (1 + RIBBON_DROP)
    aspect = round(height / rect.w, 3)
    centre = (rect.centerx, rect.y + height / 2)
    canvas.picture(("ribbon", aspect), centre, rect.w, partial(draw_ribbon, aspect), aspect)
    room = rect.w - 2 * rect.h * RIBBON_TAIL - theme.PAD
    for style in _HEADLINES:
        if style.size <= rect.h * _TALLEST_TYPE and canvas.width_of(headline, style) <= room:
            canvas.text(headline, rect.center, style, theme.ON_DARK)
            return
    first, *rest = canvas.lines_of(headline, theme.STRONG, room)
    lines = [first, " ".join(rest)] if rest else [first]
    for index, text in enumerate(lines):
        y = rect.centery + (index - (len(lines) - 1) / 2) * (theme.STRONG.size + 2)
        canvas.text(text, (rect.centerx, y), theme.STRONG, theme.ON_DARK, width=room)
