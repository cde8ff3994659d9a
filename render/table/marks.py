"""Marks for the cards in the player's hand. They sit beside a card, and never on a face."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.core.cards import Card
from render.art.cards import ASPECT
from render.base import theme
from render.base.geometry import Point
from render.table.places import Place
from render.table.sprites import Sprites
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import chip

_INSET, _CLEAR = 20, theme.MARK / 2 + 4


class Mark(NamedTuple):
    text: str = ""
    icon: str = ""
    fill: theme.Colour = theme.PANEL
    ink: theme.Colour = theme.TEXT


BEST = Mark("", "bulb", theme.COACH, theme.INVERSE)


def mark_point(pose: Place, neighbours: Sequence[Place]) -> Point:
    """Over the strip of the card that a fan leaves in view, or beneath it if another row stands behind."""
    side = 1 if pose.in_front else -1
    reach = Vector2(_INSET - pose.width / 2, side * (pose.width * ASPECT / 2 + _CLEAR)).rotate(pose.angle)
    # The card before it may stand further out, and reaches across this strip.
    further = max(
        (side * (each.y - pose.y) for each in neighbours if each.in_front == pose.in_front), default=0
    )
    return pose.x + reach.x, pose.y + reach.y + side * max(0, further)


def draw_marks(
    canvas: UiCanvas, sprites: Sprites, hand: Sequence[Card], marks: Mapping[Card, Mark], cursor: Card | None
) -> None:
    """The keyboard's cursor is a pointer at the card, or a ring round the mark that it already has."""
    for index, card in enumerate(hand):
        if card not in marks and card != cursor:
            continue
        pose = sprites[card].pose
        before = [sprites[each].pose for each in hand[:index]]
        at = mark_point(pose, [each for each in before if 0 < pose.x - each.x < pose.width - 4])
        mark = marks.get(card) or Mark("", "up" if pose.in_front else "down", theme.ON_DARK, theme.ON_LIGHT)
        rect = chip(canvas, mark.text, at, mark.fill, mark.ink, mark.icon, theme.CAPTION)
        if card == cursor and card in marks:
            canvas.ring(rect.inflate(6, 6), theme.ON_DARK, rect.h)
