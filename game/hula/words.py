"""Hula's money, moves and rooms, put into words."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from game.coach.reasons import row
from game.core.cards import Hand
from game.hula.melds import cards_of
from game.hula.money import short_money
from game.hula.moves import Attach, Discard, LayMeld, Move, Thank
from game.hula.payments import Settlement, base_of
from game.hula.rules import Room
from game.text.language import Catalogue, Phrase

# Those that a player is offered
STAKES = tuple(lead * 10**power for power in range(4, 10) for lead in (1, 2, 5))
ROUNDS = (1, 3, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000)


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


def move_phrase(move: Move) -> Phrase:
    verb, cards = Phrase(f"hula.button.{str(move).split()[0]}"), move_cards(move)
    return Phrase("hula.move", {"verb": verb, "cards": row(cards)}) if cards else verb


def how_it_was_won(words: Catalogue, room: Room, end: Settlement) -> str:
    how = end.ending.name.lower() if end.stopper in (None, end.winner) else "beating_stop"
    return words(f"hula.won_by.{how}", high=room.high)


def describe(words: Catalogue, room: Room) -> str:
    stake = words("hula.tag.stake", stake=money(words, room.stake))
    size = words("hula.tag.size", players=room.players, rounds=room.rounds)
    return f"{_tags(words, room, stake)} · {_listed([size])}"


@lru_cache(maxsize=2)
def sign_lines(words: Catalogue, room: Room) -> tuple[str, str]:
    """The room's rules, and what each place pays."""
    if room.payout == "score":
        return _tags(words, room), words("hula.tag.per_point", stake=money(words, room.stake))
    bases = {place: money(words, base_of(room, place, 0)) for place in range(2, room.players + 1)}
    if len(bases) == 1:
        return _tags(words, room), words("hula.tag.loser_pays", base=bases[2])
    return _tags(words, room), _listed(f"{words(f'place.{place}')} {base}" for place, base in bases.items())


def room_sign(words: Catalogue, room: Room) -> str:
    return " · ".join(sign_lines(words, room))


def _listed(parts: Iterable[str]) -> str:
    return " · ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)


def _tags(words: Catalogue, room: Room, *pay: str) -> str:
    kinds = {"hula_only": room.hula_only, "battle": room.anyone_may_thank, "jokers": room.jokers}
    parts = [words(f"hula.tag.{kind}") for kind, is_on in kinds.items() if is_on] or [
        words("hula.room.classic")
    ]
    parts += [words(f"hula.payout.{room.payout}"), *pay]
    parts += [words("hula.tag.no_wrap")] * (not room.wrap)
    parts += [words("hula.tag.no_meld")] * (room.no_meld != Room.no_meld and not room.hula_only)
    return _listed([*parts, *_home_rules(words, room)])


def _home_rules(words: Catalogue, room: Room) -> list[str]:
    """Those that make a difference in this room."""
    in_force = {
        "upcard": room.upcard,
        "thank_seven": room.thank_seven,
        "stop_at": room.stop_at and not room.hula_only,
        "high": room.high != Room.high and not room.hula_only,
        "joker_value": room.joker_value != Room.joker_value and room.jokers,
    }
    return [
        words(f"hula.rule_tag.{name}", value=getattr(room, name)) for name, is_on in in_force.items() if is_on
    ]
