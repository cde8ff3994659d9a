"""Sets, runs and lone 7s: what makes one, and what it takes next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from game.core.cards import ACE, FULL_DECK, KING, RANK_LETTERS, Card, Hand, Suit, card_of, rank_label
from game.hula.rules import SEVEN, Refusal, Room

MELD_SIZE = 3
LARGEST_SET, LONGEST_RUN = 4, 13


class Laid(NamedTuple):
    """A card and what it stands for. A joker in a set has no suit, and an unnamed one has rank 0."""

    card: Card
    rank: int
    suit: Suit | None

    def __str__(self) -> str:
        if not (self.card.is_joker and self.rank):
            return str(self.card)
        named = RANK_LETTERS[self.rank - 2] if self.suit is None else card_of(self.rank, self.suit)
        return f"{self.card}={named}"

    @property
    def stands_for(self) -> str:
        """As a player writes it: 10♥, or 10 for a joker in a set."""
        return rank_label(self.rank) + ("" if self.suit is None else self.suit.symbol)

    @property
    def label(self) -> str:
        return f"★({self.stands_for})" if self.card.is_joker and self.rank else self.card.label


_AS_ITSELF = tuple(Laid(each, each.rank, None if each.is_joker else each.suit) for each in FULL_DECK)


def as_itself(held: Card) -> Laid:
    return _AS_ITSELF[held]


def in_card_order(laid: Iterable[Laid]) -> tuple[Laid, ...]:
    return tuple(sorted(laid, key=lambda each: each.card))


def cards_of(laid: Iterable[Laid]) -> Hand:
    return tuple(each.card for each in laid)


def rank_above(rank: int, wrap: bool) -> int | None:
    if rank == KING and not wrap:
        return None
    return 2 if rank == ACE else rank + 1


def rank_below(rank: int, wrap: bool) -> int | None:
    if rank == ACE and not wrap:
        return None
    return ACE if rank == 2 else rank - 1


@dataclass(frozen=True)
class Meld:
    owner: int
    cards: tuple[Laid, ...]  # as shown: a run from its low end, a set by suit with jokers last

    @property
    def is_set(self) -> bool:
        return len(self.cards) > 1 and self.cards[0].rank == self.cards[1].rank

    @property
    def is_run(self) -> bool:
        return len(self.cards) > 1 and not self.is_set

    @property
    def is_full(self) -> bool:
        return len(self.cards) == (LARGEST_SET if self.is_set else LONGEST_RUN)

    @property
    def shape(self) -> tuple[tuple[int, Suit | None, bool], ...]:
        """The same for melds that differ only in which joker is which."""
        return tuple((each.rank, each.suit, each.card.is_joker) for each in self.cards)

    def takes(self, hand: Iterable[Card], wrap: bool) -> list[Laid]:
        """Each way in which one of these cards can be attached."""
        if self.is_full:
            return []
        low, high = self.cards[0], self.cards[-1]
        set_rank = None if self.is_run else low.rank
        below, above = rank_below(low.rank, wrap), rank_above(high.rank, wrap)
        ends = [] if self.is_set else [end for end in dict.fromkeys((below, above)) if end]
        ways = []
        for held in hand:
            if held.is_joker:
                ways += [Laid(held, end, low.suit) for end in ends]
                if set_rank:
                    ways.append(Laid(held, set_rank, None))
            elif held.rank == set_rank or (held.suit is low.suit and held.rank in ends):
                ways.append(as_itself(held))
        return ways

    def taking(self, laid: Laid) -> Meld:
        """This meld with a card that it `takes`."""
        if laid.rank == self.cards[0].rank:
            return Meld(self.owner, in_card_order((*self.cards, laid)))
        at_top = laid.rank == rank_above(self.cards[-1].rank, wrap=True)
        return Meld(self.owner, (*self.cards, laid) if at_top else (laid, *self.cards))


def _is_set(laid: tuple[Laid, ...]) -> bool:
    return all(each.rank == laid[0].rank and each.card.is_joker == (each.suit is None) for each in laid)


def _as_run(laid: tuple[Laid, ...], wrap: bool) -> tuple[Laid, ...] | None:
    if any(each.suit is not laid[0].suit for each in laid):
        return None
    by_rank = {each.rank: each for each in laid}
    for middle in laid:
        below, above = rank_below(middle.rank, wrap), rank_above(middle.rank, wrap)
        if below in by_rank and above in by_rank:
            return by_rank[below], middle, by_rank[above]
    return None


def new_meld(owner: int, laid: tuple[Laid, ...]) -> Meld:
    """The meld made by cards that `why_not_meld` accepts."""
    return Meld(owner, _as_run(laid, wrap=True) or in_card_order(laid))


def why_not_meld(laid: tuple[Laid, ...], wrap: bool) -> Refusal | None:
    jokers = [each for each in laid if each.card.is_joker]
    if len(laid) == 1 and jokers:
        return Refusal.JOKER_ALONE
    if len(laid) == 1 and laid[0].rank == SEVEN:
        return None
    if not len(laid) == len(set(cards_of(laid))) == MELD_SIZE:
        return Refusal.MELD_SIZE
    if len(jokers) > 1:
        return Refusal.ONE_JOKER
    if jokers and not jokers[0].rank:
        return Refusal.JOKER_UNNAMED
    if _is_set(laid) or _as_run(laid, wrap):
        return None
    return Refusal.ACE_IS_LOW if _as_run(laid, wrap=True) else Refusal.NOT_A_MELD


def why_not_attach(laid: Laid, meld: Meld, wrap: bool) -> Refusal | None:
    if meld.is_full:
        return Refusal.MELD_FULL
    if not laid.rank:
        return Refusal.JOKER_UNNAMED
    if laid in meld.takes((laid.card,), wrap):
        return None
    return Refusal.ACE_IS_LOW if laid in meld.takes((laid.card,), wrap=True) else Refusal.DOES_NOT_FIT


def thirds(one: Card, other: Card, wrap: bool) -> tuple[tuple[int, Suit | None], ...]:
    """The rank and suit of each card that makes a meld with these two; any suit will do for a set."""
    if one.rank == other.rank:
        return ((one.rank, None),)
    if one.suit is not other.suit:
        return ()
    for low, high in ((one.rank, other.rank), (other.rank, one.rank)):
        between = rank_above(low, wrap)
        if between == high:
            return tuple((end, one.suit) for end in (rank_below(low, wrap), rank_above(high, wrap)) if end)
        if between and rank_above(between, wrap) == high:
            return ((between, one.suit),)
    return ()


def threes_in(hand: Iterable[Card], wrap: bool) -> Iterator[tuple[Laid, ...]]:
    """Every set and run of three, once, with each card that a joker could stand for."""
    ordered = sorted(hand)
    for one, other in combinations([held for held in ordered if not held.is_joker], 2):
        for rank, suit in thirds(one, other, wrap):
            for third in ordered:
                if third.is_joker:
                    yield as_itself(one), as_itself(other), Laid(third, rank, suit)
                elif third > other and third.rank == rank and suit in (None, third.suit):
                    yield as_itself(one), as_itself(other), as_itself(third)


def melds_in(hand: Hand, wrap: bool) -> list[tuple[Laid, ...]]:
    return [*threes_in(hand, wrap), *((as_itself(held),) for held in hand if held.rank == SEVEN)]


def thanks_in(hand: Hand, discard: Card, wrap: bool) -> list[tuple[Laid, ...]]:
    return [three for three in threes_in((*hand, discard), wrap) if discard in cards_of(three)]


def thanks_allowed(hand: Hand, discard: Card, room: Room) -> list[tuple[Laid, ...]]:
    """The sets and runs, and then a lone 7 if the room allows one."""
    alone = [(as_itself(discard),)] if room.thank_seven and discard.rank == SEVEN else []
    return thanks_in(hand, discard, room.wrap) + alone
