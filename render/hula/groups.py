"""The cards in the hand that go down together, and the tabs that stand behind them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.cards import Card, Hand
from game.hula import plans
from game.hula.layouts import Layout, layouts
from game.hula.melds import cards_of
from game.hula.rules import Room, total_of
from game.hula.view import View
from render.art.cards import ASPECT
from render.base import theme
from render.hula.layout import TAB_HEIGHT
from render.table.places import Place

_SEAM = 3


class Group(NamedTuple):
    action: str  # "meld" or "attach"
    cards: Hand


class Tab(NamedTuple):
    name: str
    group: Group
    cards: Hand  # those in front of it: the player's own order may part a group, and each part has a tab
    rect: FRect


@lru_cache(maxsize=4)
def melds_in_hand(hand: Hand, room: Room) -> tuple[Hand, ...]:
    """The melds that shed the most, each in its own order. A joker is used only where it is needed."""

    def cost(layout: Layout) -> tuple[int, int, int]:
        plain = tuple(card for card in layout.left if not card.is_joker)
        return total_of(plain, room), len(plain) - len(layout.left), len(layout.melds)

    return tuple(cards_of(meld.cards) for meld in min(layouts(0, hand, (), False, room.wrap), key=cost).melds)


def groups_in(view: View) -> tuple[Group, ...]:
    """Its melds, and then each other card that can be attached as the table stands."""
    melds = melds_in_hand(view.hand, view.room)
    loose = sorted(plans.attachable(view).difference(*melds))
    return (*(Group("meld", cards) for cards in melds), *(Group("attach", (card,)) for card in loose))


def tabs_for(groups: Sequence[Group], hand: Mapping[Card, Place]) -> Iterator[Tab]:
    """Each is as wide as the strips of its cards that the fan leaves in view."""
    owners = {card: index for index, group in enumerate(groups) for card in group.cards}
    lefts = [_top_left(place) for place in hand.values()]
    edges = [*lefts, *(left + place.width for left, place in zip(lefts[-1:], hand.values(), strict=False))]
    first = 0
    for index, part in groupby(hand, owners.get):
        cards = tuple(part)
        left, right, first = edges[first], edges[first + len(cards)], first + len(cards)
        if index is not None:
            top = min(hand[card].y - hand[card].width * ASPECT / 2 for card in cards) - TAB_HEIGHT
            rect = FRect(left, top, max(theme.LEAST_TOUCH, right - left - _SEAM), TAB_HEIGHT - 4)
            yield Tab(f"group:{cards[0]}", groups[index], cards, rect)


def _top_left(place: Place) -> float:
    return place.x + Vector2(-place.width / 2, -place.width * ASPECT / 2).rotate(place.angle).x
