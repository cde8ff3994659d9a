"""Hula's money, moves and rooms, put into words."""

from __future__ import annotations

from functools import lru_cache

from game.core import protocols
from game.core.cards import Hand, rank_label
from game.hula.melds import cards_of
from game.hula.money import short_money
from game.hula.moves import Attach, Discard, LayMeld, Move, Thank
from game.hula.payments import base_of
from game.hula.rules import Room
from game.hula.view import View
from game.text.language import Catalogue


def money(words: Catalogue, amount: float, signed: bool = False) -> str:
    """A float is an estimate, and is given to three figures."""
    return short_money(
        amount if isinstance(amount, int) else round(float(f"{amount:.3g}")), words.language, signed=signed
    )


def move_cards(move: Move) -> Hand:
    match move:
        case Thank(laid) | LayMeld(laid):
            return cards_of(laid)
        case Attach(laid):
            return (laid.card,)
        case Discard(card):
            return (card,)
    return ()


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


def describe(words: Catalogue, room: Room) -> str:
    stake = words("hula.tag.stake", stake=money(words, room.stake))
    return _tags(words, room, stake, words("hula.tag.size", players=room.players, rounds=room.rounds))


@lru_cache(maxsize=2)
def room_sign(words: Catalogue, room: Room) -> str:
    """The room's rules, and what each place pays."""
    if room.payout == "score":
        return _tags(words, room, words("hula.tag.per_point", stake=money(words, room.stake)))
    bases = [money(words, base_of(room, place, 0)) for place in range(2, room.players + 1)]
    return _tags(words, room, " – ".join(bases) if bases[1:] else words("hula.tag.loser_pays", base=bases[0]))


def _tags(words: Catalogue, room: Room, pay: str, *more: str) -> str:
    kinds = {"hula_only": room.hula_only, "battle": room.anyone_may_thank, "jokers": room.jokers}
    parts = [words(f"hula.tag.{kind}") for kind, is_on in kinds.items() if is_on] or [
        words("hula.room.classic")
    ]
    parts += [words(f"hula.payout.{room.payout}"), pay]
    parts += [words("hula.tag.no_wrap")] * (not room.wrap)
    parts += [words("hula.tag.no_meld")] * (room.no_meld != Room.no_meld and not room.hula_only)
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in (*parts, *more))
