"""Hula's money, moves and rooms, put into words."""

from __future__ import annotations

from game.core.cards import Hand
from game.hula.melds import cards_of
from game.hula.money import short_money
from game.hula.moves import Attach, Discard, LayMeld, Move, Thank
from game.hula.rules import Room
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
    cards = " ".join(each.label for each in laid or move_cards(move))
    return words("hula.move", verb=words(f"hula.button.{verb}"), cards=cards).strip()


def describe(words: Catalogue, room: Room, with_rounds: bool = True) -> str:
    kinds = {"hula_only": room.hula_only, "battle": room.anyone_may_thank, "jokers": room.jokers}
    parts = [words(f"hula.tag.{kind}") for kind, is_on in kinds.items() if is_on] or [
        words("hula.room.classic")
    ]
    parts += [words(f"hula.payout.{room.payout}"), words("hula.tag.stake", stake=money(words, room.stake))]
    parts += [words("hula.tag.no_wrap")] * (not room.wrap)
    parts += [words("hula.tag.no_meld")] * (room.no_meld != Room.no_meld and not room.hula_only)
    parts += [words("hula.tag.size", players=room.players, rounds=room.rounds)] * with_rounds
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
