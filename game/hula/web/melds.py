"""A meld, as the page draws it and reads it out."""

from __future__ import annotations

from game.hula.melds import Meld
from game.hula.view import View
from game.web.parts import Group, Shown
from game.web.spec import Sight, listed


def group_of(sight: Sight[View], meld: Meld) -> Group:
    cards = [
        Shown(str(laid.card), laid.label, note=laid.stands_for if laid.card.is_joker else "")
        for laid in meld.cards
    ]
    text = listed(each.label for each in cards)
    return Group(meld.owner, sight.words("web.says", name=sight.names[meld.owner], text=text), cards)
