"""Melds and loose cards, as the page draws them and reads them out."""

from __future__ import annotations

from collections.abc import Iterable

from game.core.cards import Card
from game.hula.melds import Meld
from game.hula.view import View
from game.web.parts import Group, Shown
from game.web.spec import Sight, listed


def in_rank_order(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda each: (each.is_joker, each.rank % 14, each))  # the ace is low


def group_of(sight: Sight[View], meld: Meld) -> Group:
    cards = [
        Shown(str(laid.card), laid.label, note=laid.stands_for if laid.card.is_joker else "")
        for laid in meld.cards
    ]
    text = listed(each.label for each in cards)
    return Group(meld.owner, sight.words("web.says", name=sight.names[meld.owner], text=text), cards)
