"""The ways to lay a hand down, on a table reduced to the cards that it takes next.

This is many times quicker than `layouts`, and misses only rare uses of a joker or of a 7.
"""

from typing import NamedTuple

from game.hula.master.bits import (
    JOKERS,
    NATURALS,
    SEVENS,
    above,
    below,
    completing,
    lowest,
    near,
    same_rank,
)


class Spread(NamedTuple):
    left: int  # in hand
    up: int  # the cards that a run takes at its top
    down: int
    sets: int  # every card of a rank whose set has room
    melded: int


def openings(spread: Spread) -> int:
    return spread.up | spread.down | spread.sets


def holding(spread: Spread, hand: int) -> Spread:
    return Spread(hand, spread.up, spread.down, spread.sets, spread.melded)


def _note(found: list[Spread], new: Spread, loose_jokers: bool) -> None:
    for index in range(len(found)):
        old = found[index]
        if old.left == new.left and old.melded == new.melded:
            if (openings(old) ^ openings(new)) & new.left:
                continue
            if loose_jokers:
                found[index] = Spread(
                    old.left, old.up | new.up, old.down | new.down, old.sets | new.sets, old.melded
                )
            return
    found.append(new)


def _with_three(spread: Spread, used: int, meant: int, wrap: int) -> Spread:
    left = spread.left & ~used
    if same_rank(lowest(meant)) & meant == meant:
        return Spread(left, spread.up, spread.down, spread.sets | same_rank(meant), 1)
    up, down = above(meant, wrap) & ~meant, below(meant, wrap) & ~meant
    return Spread(left, spread.up | up, spread.down | down, spread.sets, 1)


def _with_attach(spread: Spread, used: int, meant: int, wrap: int) -> Spread:
    left, up, down, sets, melded = spread
    if meant & sets:
        return Spread(left & ~used, up, down, sets & ~same_rank(meant), melded)
    if meant & up:
        return Spread(left & ~used, up & ~meant | above(meant, wrap), down, sets, melded)
    return Spread(left & ~used, up, down & ~meant | below(meant, wrap), sets, melded)


def _note_threes(found: list[Spread], spread: Spread, thanked: int, wrap: int, loose_jokers: bool) -> None:
    joker = thanked & JOKERS or lowest(spread.left & JOKERS)
    if not joker and not spread.left & _in_threes(spread.left, wrap):
        return
    rest = spread.left & near(spread.left & NATURALS, wrap)
    while rest:
        one = lowest(rest)
        rest ^= one
        partners = rest & near(one, wrap)
        while partners:
            pair = one | lowest(partners)
            partners &= partners - 1
            thirds = completing(pair, wrap) & (NATURALS if joker else partners)
            while thirds:
                third = lowest(thirds)
                thirds ^= third
                for used in (third & partners, joker):
                    if used and (pair | used) & thanked == thanked:
                        _note(found, _with_three(spread, pair | used, pair | third, wrap), loose_jokers)


def _in_threes(cards: int, wrap: int) -> int:
    """Something of every meld of three among these cards."""
    twice_over = cards & (cards << 13 | cards << 26) & (cards >> 13 | cards >> 26)
    return twice_over | above(cards, wrap) & below(cards, wrap)


def _grow(found: list[Spread], wrap: int, loose_jokers: bool) -> list[Spread]:
    done = 0
    while done < len(found):
        spread = found[done]
        done += 1
        left, up, down, sets, melded = spread
        rest = left & SEVENS
        while rest:
            seven = lowest(rest)
            rest ^= seven
            lone = Spread(left ^ seven, up | above(seven, wrap), down | below(seven, wrap), sets, 1)
            _note(found, lone, loose_jokers)
        _note_threes(found, spread, 0, wrap, loose_jokers)
        rest = left & openings(spread)
        while rest:
            held = lowest(rest)
            rest ^= held
            _note(found, _with_attach(spread, held, held, wrap), loose_jokers)
            if held & sets and held & (up | down):
                on_run = _with_attach(Spread(left, up, down, 0, melded), held, held, wrap)
                _note(found, Spread(on_run.left, on_run.up, on_run.down, sets, melded), loose_jokers)
        joker = lowest(left & JOKERS)
        if joker:
            rest = up & below(left, wrap) | down & above(left, wrap)
            if not loose_jokers:
                rest |= lowest(sets or up | down)
            while rest:
                meant = lowest(rest)
                rest ^= meant
                _note(found, _with_attach(spread, joker, meant, wrap), loose_jokers)
    return found


def spreads(start: Spread, wrap: int, loose_jokers: bool) -> list[Spread]:
    """`start` comes first. Attaches are listed even where `melded` stays 0, for a meld may yet be drawn.

    With `loose_jokers` the hand is only being weighed, so a joker keeps every meaning that it could take.
    """
    return _grow([start], wrap, loose_jokers)


def thanked_spreads(start: Spread, discard: int, wrap: int) -> list[Spread]:
    found = [start][:0]
    _note_threes(found, holding(start, start.left | discard), discard, wrap, False)
    return _grow(found, wrap, False)
