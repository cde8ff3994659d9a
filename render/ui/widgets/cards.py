"""Cards and faces that stand still, for sheets and pages."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect, Surface

from game.core.cards import Card
from render.art.portraits import Mood, draw_portrait
from render.base import theme
from render.base.geometry import Point
from render.base.palette import Paint
from render.graphics.deck import Deck, Print
from render.graphics.image_cache import ImageCache
from render.ui.canvas import UiCanvas

COMPACT_BELOW = 64  # points: narrower cards get the face with the big index
LIFT, SINK = 0.12, 0.26  # of a card's width


def still_card(
    canvas: UiCanvas,
    deck: Deck,
    card: Card | None,
    centre: Point,
    width: float,
    angle: float = 0,
    ring: Paint | None = None,
) -> None:
    face = Print(card, canvas.px(width), width < COMPACT_BELOW, ring)
    canvas.place(deck.still(face, angle), centre)


def card_row(
    canvas: UiCanvas,
    deck: Deck,
    cards: Sequence[Card | None],
    rect: FRect,
    width: float,
    *,
    spread: float = 0.62,
    anchor: float = 0.5,
    marked: Collection[Card] = (),
    sunk: Collection[Card] = (),
) -> list[Point]:
    """Overlapping as far as it must to fit. Gives each card's centre."""
    gaps = max(1, len(cards) - 1)
    step = min(width * spread, (rect.w - width) / gaps)
    left = rect.x + (rect.w - width - step * (len(cards) - 1)) * anchor + width / 2
    centres = [(left + index * step, rect.centery) for index in range(len(cards))]
    for card, (x, y) in zip(cards, centres, strict=True):
        ring = theme.COACH_RING if card in marked else None
        drop = -LIFT if ring else SINK if card in sunk else 0
        still_card(canvas, deck, card, (x, y + drop * width), width, 0, ring)
    return centres


def card_fan(canvas: UiCanvas, deck: Deck, cards: Sequence[Card | None], centre: Point, width: float) -> None:
    for index, card in enumerate(cards):
        place = index - (len(cards) - 1) / 2
        at = (centre[0] + place * 0.36 * width, centre[1] + place**2 * 0.035 * width)
        still_card(canvas, deck, card, at, width, place * 11)


def portrait(
    canvas: UiCanvas, character: str, centre: Point, diameter: float, mood: Mood = Mood.CALM
) -> None:
    canvas.picture(("portrait", character, mood), centre, diameter, partial(draw_portrait, character, mood))


def portrait_ahead(images: ImageCache, character: str, pixels: int, mood: Mood) -> Surface:
    """Draws what `portrait` will ask for."""
    key = (("portrait", character, mood), (pixels, pixels))
    return images.get(key, partial(draw_portrait, character, mood, pixels))
