"""Every way to lay exactly some cards in one press, and which of them are worth asking about."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.core.cards import DECK, Card, Hand
from game.hula.layouts import Growth, bits_of, extensions, new_melds
from game.hula.melds import Meld, rank_above
from game.hula.moves import Plan
from game.hula.rules import SEVEN

_Step = tuple[int | None, Growth]  # with the index of the meld that grows, or None for a new one


@dataclass(frozen=True)
class Way:
    plan: Plan
    melds: tuple[Meld, ...]  # the whole table afterwards
    added: tuple[int, ...]  # how many cards each meld that was already there takes

    @property
    def attached(self) -> int:
        return sum(self.added)


def every_way(seat: int, chosen: Hand, table: tuple[Meld, ...], melded: bool, wrap: bool) -> list[Way]:
    """One for each table that can result, whichever joker is which. The fewest new melds come first."""
    found: dict[object, tuple[_Step, ...]] = {}
    for cover in _allowed_covers(chosen, _steps(seat, chosen, table, wrap), melded):
        found.setdefault(frozenset((index, growth.meld.shape) for index, growth in cover), cover)
    return sorted((_way(table, cover) for cover in found.values()), key=lambda way: len(way.melds))


@lru_cache(maxsize=2)
def places(
    seat: int, chosen: Hand, table: tuple[Meld, ...], melded: bool, wrap: bool
) -> frozenset[int | None]:
    """The melds that grow in some way, with None for a new one. Quick enough for each change of selection."""
    steps = {(index, growth.used): (index, growth) for index, growth in _steps(seat, chosen, table, wrap)}
    return frozenset(
        index for cover in _allowed_covers(chosen, list(steps.values()), melded) for index, _ in cover
    )


def _steps(seat: int, chosen: Hand, table: tuple[Meld, ...], wrap: bool) -> list[_Step]:
    steps: list[_Step] = [(None, growth) for growth in new_melds(seat, chosen, wrap)]
    return steps + [(n, growth) for n, meld in enumerate(table) for growth in extensions(meld, chosen, wrap)]


def _allowed_covers(chosen: Hand, steps: Sequence[_Step], melded: bool) -> Iterator[tuple[_Step, ...]]:
    covers = _covers(bits_of(chosen), steps)
    return (cover for cover in covers if cover and (melded or any(index is None for index, _ in cover)))


def _covers(left: int, steps: Sequence[_Step]) -> Iterator[tuple[_Step, ...]]:
    """Each choice of steps that uses these cards once each, and grows no meld twice."""
    if not left:
        yield ()
        return
    lowest = left & -left
    for index, growth in steps:
        if growth.used & lowest:
            apart = [s for s in steps if not s[1].used & growth.used and (index is None or s[0] != index)]
            yield from (((index, growth), *rest) for rest in _covers(left & ~growth.used, apart))


def _way(table: tuple[Meld, ...], cover: tuple[_Step, ...]) -> Way:
    melds, added = list(table), [0] * len(table)
    melding: Plan = ()
    attaching: Plan = ()
    for index, growth in cover:
        if index is None:
            melding += growth.plan(len(melds))
            melds.append(growth.meld)
        else:
            attaching += growth.plan(index)
            melds[index], added[index] = growth.meld, len(growth.attached)
    return Way(melding + attaching, tuple(melds), tuple(added))  # a seat's first meld must come first


def with_most(ways: Sequence[Way], count: Callable[[Way], int]) -> list[Way]:
    most = max(map(count, ways), default=0)
    return [way for way in ways if count(way) == most]


def really_different(ways: Iterable[Way], wrap: bool) -> list[Way]:
    """One way for each set of openings that the table is left with.

    A 7 can always be melded alone, so an opening for one is no reason to cut a meld in two.
    """
    fewest_melds: dict[object, int] = {}
    kept: dict[object, Way] = {}
    for way in sorted(ways, key=lambda way: len(way.melds)):
        laid = {each.card for meld in way.melds for each in meld.cards}
        openings = frozenset(
            each for meld in way.melds for each in _openings(meld, wrap) if each[0] not in laid
        )
        without_sevens = frozenset(each for each in openings if each[0].rank != SEVEN)
        if len(way.melds) == fewest_melds.setdefault(without_sevens, len(way.melds)):
            kept.setdefault(openings, way)
    return list(kept.values())


@lru_cache(maxsize=256)
def _openings(meld: Meld, wrap: bool) -> tuple[tuple[Card, int], ...]:
    """Each card that the meld takes, with the rank that it would lie beside: that decides what can follow."""
    low, high = meld.cards[0].rank, meld.cards[-1].rank
    above = rank_above(high, wrap)
    return tuple((laid.card, high if laid.rank == above else low) for laid in meld.takes(DECK, wrap))
