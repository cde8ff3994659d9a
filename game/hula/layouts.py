"""Every way to lay cards down in one turn, worked out exactly."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from game.core.cards import Card, Hand
from game.hula.melds import Laid, Meld, cards_of, melds_in, new_meld, thanks_allowed
from game.hula.moves import Attach, LayMeld, Plan, Thank
from game.hula.rules import Room, total_of, without


class Growth(NamedTuple):
    """A meld as it stands after some cards of a hand have gone into it."""

    meld: Meld
    used: int  # one bit for each of those cards
    opening: tuple[Laid, ...]  # the three cards or the 7 that began it; none for a meld on the table
    attached: tuple[Laid, ...]

    def plan(self, index: int) -> Plan:
        attaches = tuple(Attach(laid, index) for laid in self.attached)
        return (LayMeld(self.opening), *attaches) if self.opening else attaches


@dataclass(frozen=True)
class Layout:
    plan: Plan  # a thank, melds and attaches, without the discard
    left: Hand
    melds: tuple[Meld, ...]  # the whole table afterwards


def bits_of(held: Iterable[Card]) -> int:
    return sum(1 << each for each in held)


def _grown(seeds: list[Growth], hand: Hand, wrap: bool) -> list[Growth]:
    found = list(seeds)
    seen = {(seed.used, seed.meld.shape) for seed in seeds}
    for growth in found:  # the list grows as it is walked
        for laid in growth.meld.takes([held for held in hand if not growth.used >> held & 1], wrap):
            used = growth.used | 1 << laid.card
            longer = Growth(growth.meld.taking(laid), used, growth.opening, (*growth.attached, laid))
            if (key := (used, longer.meld.shape)) not in seen:
                seen.add(key)
                found.append(longer)
    return found


def new_melds(seat: int, hand: Hand, wrap: bool) -> list[Growth]:
    """Every meld of any length that this hand can make by itself."""
    seeds = [Growth(new_meld(seat, laid), bits_of(cards_of(laid)), laid, ()) for laid in melds_in(hand, wrap)]
    return _grown(seeds, hand, wrap)


def extensions(meld: Meld, hand: Hand, wrap: bool) -> list[Growth]:
    """Every way to attach one or more cards of this hand to a meld."""
    if not meld.takes(hand, wrap):
        return []
    return _grown([Growth(meld, 0, (), ())], hand, wrap)[1:]


def _one_for_each_choice_of_cards(growths: list[Growth]) -> list[Growth]:
    return list({growth.used: growth for growth in reversed(growths)}.values())


def layouts(seat: int, hand: Hand, table: tuple[Meld, ...], melded: bool, wrap: bool) -> list[Layout]:
    """One layout for each choice of cards that can be laid down, starting with the choice of none."""
    ways: dict[int, tuple[tuple[int, Growth], ...]] = {0: ()}
    for growth in _one_for_each_choice_of_cards(new_melds(seat, hand, wrap)):
        for used, steps in list(ways.items()):
            both = used | growth.used
            if not used & growth.used and (both not in ways or len(steps) + 1 < len(ways[both])):
                ways[both] = (*steps, (len(table) + len(steps), growth))
    if melded or len(ways) > 1:
        for index, meld in enumerate(table):
            before = [(used, steps) for used, steps in ways.items() if used or melded]
            for growth in _one_for_each_choice_of_cards(extensions(meld, hand, wrap)):
                for used, steps in before:
                    if not used & growth.used:
                        ways.setdefault(used | growth.used, (*steps, (index, growth)))
    return [_layout(hand, table, used, steps) for used, steps in ways.items()]


def _layout(hand: Hand, table: tuple[Meld, ...], used: int, steps: tuple[tuple[int, Growth], ...]) -> Layout:
    melds = list(table)
    plan: Plan = ()
    for index, growth in steps:
        melds[index : index + 1] = [growth.meld]
        plan += growth.plan(index)
    return Layout(plan, tuple(held for held in hand if not used >> held & 1), tuple(melds))


def thanked_layouts(
    seat: int, hand: Hand, discard: Card, table: tuple[Meld, ...], room: Room
) -> Iterator[Layout]:
    """The layouts of a turn that begins by thanking this discard."""
    for laid in thanks_allowed(hand, discard, room):
        rest = without(hand, cards_of(laid))
        for layout in layouts(seat, rest, (*table, new_meld(seat, laid)), True, room.wrap):
            yield Layout((Thank(laid), *layout.plan), layout.left, layout.melds)


def going_out(choices: Iterable[Layout]) -> Layout | None:
    """The shortest layout that leaves nothing but a card to discard, if that."""
    out = [layout for layout in choices if len(layout.left) <= 1]
    return min(out, key=lambda layout: (len(layout.left), len(layout.plan)), default=None)


def least_layout(seat: int, hand: Hand, room: Room) -> Layout:
    """A hand laid out by itself to leave the lowest total, as the two-player room counts it."""
    return min(layouts(seat, hand, (), False, room.wrap), key=lambda layout: total_of(layout.left, room))
