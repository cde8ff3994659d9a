"""The parts of reading a deal or a move that are the same in every game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from game.core.cards import Hand, as_hand, cards, write_cards
from game.text.errors import UserError
from game.text.language import Phrase


def read_hands(raw: object, seats: int, size: int) -> tuple[Hand, ...]:
    if not isinstance(raw, list) or len(raw) != seats or not all(isinstance(hand, str) for hand in raw):
        raise UserError("record.bad_hands", seats=seats)
    hands = tuple(as_hand(cards(text)) for text in raw)
    for seat, hand in enumerate(hands):
        if len(hand) != size:
            raise UserError("record.hand_size", seat=seat, count=len(hand), size=size)
    return hands


def check_whole_deck(piles: Sequence[Hand], deck: Hand) -> None:
    dealt = Counter(each for pile in piles for each in pile)
    faults = {
        "record.card_twice": [each for each, count in dealt.items() if count > 1],
        "record.card_foreign": [each for each in dealt if each not in deck],
        "record.card_missing": [each for each in deck if each not in dealt],
    }
    for key, culprits in faults.items():
        if culprits:
            raise UserError(key, cards=write_cards(culprits))


def unreadable_move(text: str, game: str) -> UserError:
    return UserError("record.not_a_move", text=text, forms=Phrase(f"{game}.move_forms"))
