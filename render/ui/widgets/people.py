"""A character from the chest up, behind a rail, and the plate with its name."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial

from pygame import FRect, Surface

from render.art.portraits import DIAMETER, LEVEL_RAIL, Edge, Gaze, Layer, Mood, arms_layer, figure_layers
from render.art.seat_trim import SCROLL_ASPECT, draw_lamplight, draw_scroll
from render.base import theme
from render.base.geometry import Point
from render.base.rail import Rail
from render.graphics.image_cache import ImageCache
from render.ui.canvas import UiCanvas

_SCROLL = 32
_OVERLAP = 0.5  # points that lie on the rail, so that no wall shows between

_Picture = tuple[Hashable, Point, float, Callable[[int], Surface], float]  # as `Canvas.picture` takes them


def bust(
    canvas: UiCanvas,
    character: str,
    centre: Point,
    diameter: float,
    rail: Rail | None = None,
    mood: Mood = Mood.CALM,
    gaze: Gaze = Gaze.AHEAD,
    holding: bool = False,
) -> None:
    """`centre` is between the eyes, 0.8 diameters above the rail; with no rail it is cut off level there.

    The hands rest, unless it is `holding`: then draw the cards next, and `holding_hands` over them.
    """
    for picture in _figure(character, centre, diameter, rail, mood, gaze):
        canvas.picture(*picture)
    if not holding:
        canvas.picture(*_arms(character, centre, diameter, rail, False))


def holding_hands(
    canvas: UiCanvas, character: str, centre: Point, diameter: float, rail: Rail | None = None
) -> None:
    canvas.picture(*_arms(character, centre, diameter, rail, True))


def lamplight(canvas: UiCanvas, centre: Point, diameter: float) -> None:
    """Behind a bust that is to stand out."""
    canvas.picture("lamplight", (centre[0], centre[1] + diameter * 0.12), diameter * 1.24, draw_lamplight)


def name_plate(canvas: UiCanvas, rect: FRect, fill: theme.Colour = theme.PANEL) -> None:
    """Enamel in a metal edge, standing out from the rail."""
    canvas.shadow(rect.inflate(-4, -4), theme.RADIUS, 5)
    canvas.raised_box(rect, fill, theme.RADIUS, theme.METAL, lip=2)


def name_in_scrolls(canvas: UiCanvas, name: str, area: FRect, style: theme.Type = theme.STRONG) -> None:
    """A name that leaves no room for the ornaments goes without."""
    reach = canvas.label(name, area, style) / 2 + 5 + _SCROLL
    if reach <= area.w / 2:
        red, green, blue = canvas.paint_of(theme.METAL)[:3]
        for side in (-1, 1):
            draw = partial(draw_scroll, side, (red, green, blue))
            at = (area.centerx + side * (reach - _SCROLL / 2), area.centery + 1)
            canvas.picture(("scroll", *draw.args), at, _SCROLL, draw, SCROLL_ASPECT)


def bust_ahead(
    images: ImageCache,
    unit: float,
    character: str,
    centre: Point,
    diameter: float,
    rail: Rail | None,
    mood: Mood,
    gaze: Gaze,
) -> Iterator[Surface]:
    """Draws, one at each step, the pictures that `bust` and `holding_hands` will ask for and do not have."""
    arms = (_arms(character, centre, diameter, rail, holding) for holding in (False, True))
    for name, _, width, draw, aspect in (*_figure(character, centre, diameter, rail, mood, gaze), *arms):
        across = round(width * unit)
        size = (across, round(across * aspect))
        if (name, size) not in images:
            yield images.sized(name, size, partial(draw, across))


@lru_cache(maxsize=64)
def _figure(
    character: str, centre: Point, diameter: float, rail: Rail | None, mood: Mood, gaze: Gaze
) -> tuple[_Picture, ...]:
    layers = figure_layers(character, mood, gaze, _edge(centre, diameter, rail))
    return tuple(_placed(layer, centre, diameter) for layer in layers)


@lru_cache(maxsize=16)
def _arms(character: str, centre: Point, diameter: float, rail: Rail | None, holding: bool) -> _Picture:
    return _placed(arms_layer(character, holding, _edge(centre, diameter, rail)), centre, diameter)


def _placed(layer: Layer, centre: Point, diameter: float) -> _Picture:
    (left, top, width, height), scale = layer.box, diameter / DIAMETER
    middle = (centre[0] + (left + width / 2) * scale, centre[1] + (top + height / 2) * scale)
    return layer.name, middle, width * scale, layer.draw, height / width


def _edge(centre: Point, diameter: float, rail: Rail | None) -> Edge:
    """In the drawing's units, rounded so that a small move needs no new picture."""
    if rail is None:
        return LEVEL_RAIL
    scale = diameter / DIAMETER
    left, level, right = (
        (rail.far_edge(centre[0] + step * scale) + _OVERLAP - centre[1]) / scale for step in (-1, 0, 1)
    )
    return Edge(round(level, 1), round((right - left) / 2, 3), round((right + left) / 2 - level, 5))
