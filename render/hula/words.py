"""Hula's moves, put into words."""

from __future__ import annotations

from game.core import protocols
from game.core.cards import rank_label
from game.hula.moves import Attach, LayMeld, Move, Thank
from game.hula.view import View
from game.hula.words import move_cards
from game.text.language import Catalogue


def move_text(words: Catalogue, move: Move) -> str:
    verb = str(move).split()[0]
    laid = (
        move.cards if isinstance(move, Thank | LayMeld) else (move.laid,) if isinstance(move, Attach) else ()
    )
    cards = " ".join(map(words.name_of, laid or move_cards(move)))
    return words("hula.move", verb=words(f"hula.button.{verb}"), cards=cards).strip()


def move_target(view: protocols.View, move: Move) -> str:
    """The meld that an attach goes to, where the same card could go to another."""
    assert isinstance(view, View)
    if not isinstance(move, Attach):
        return ""
    if sum(isinstance(other, Attach) and other.laid == move.laid for other in view.legal) < 2:
        return ""
    meld = view.melds[move.meld]
    ends = dict.fromkeys(laid.stands_for for laid in (meld.cards[0], meld.cards[-1]))
    return " ".join([rank_label(meld.cards[0].rank)] * len(meld.cards)) if meld.is_set else "–".join(ends)
