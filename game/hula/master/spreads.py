"""The ways to lay a hand down, on a table reduced to the cards that it takes next.

This is many times quicker than `layouts`. Every way is legal, and every hand that can be left is reached.
"""

from typing import NamedTuple

from game.hula.master.bits import (
    JOKERS,
    NATURALS,
    ONE_SUIT,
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
    lone: int  # the 7s that lie alone


def openings(spread: Spread) -> int:
    return spread.up | spread.down | spread.sets


def holding(spread: Spread, hand: int) -> Spread:
    return Spread(hand, spread.up, spread.down, spread.sets, spread.melded, spread.lone)


def _note(found: list[Spread], new: Spread, weighing: bool) -> None:
    for index in range(len(found)):
        old = found[index]
        if old.left == new.left and old.melded == new.melded:
            if (openings(old) ^ openings(new)) & (new.left if weighing else NATURALS):
                continue
            if weighing:
                up, down, sets = old.up | new.up, old.down | new.down, old.sets | new.sets
                found[index] = Spread(old.left, up, down, sets, old.melded, old.lone)
            return
    found.append(new)


def _with_three(spread: Spread, used: int, meant: int, wrap: int) -> Spread:
    left, up, down, sets, _, lone = spread
    if same_rank(lowest(meant)) & meant == meant:
        return Spread(left & ~used, up, down, sets | same_rank(meant), 1, lone)
    top, bottom = above(meant, wrap) & ~meant, below(meant, wrap) & ~meant
    return Spread(left & ~used, up | top, down | bottom, sets, 1, lone)


def _with_lone(spread: Spread, seven: int, wrap: int) -> Spread:
    left, up, down, sets, _, lone = spread
    return Spread(left & ~seven, up | above(seven, wrap), down | below(seven, wrap), sets, 1, lone | seven)


def _with_pair(spread: Spread, used: int, seven: int, wrap: int) -> Spread:
    """A lone 7 becomes a set, and so takes its 6 and its 8 no more."""
    left, up, down, sets, melded, lone = spread
    up, down = up & ~above(seven, wrap), down & ~below(seven, wrap)
    return Spread(left & ~used, up, down, sets | SEVENS, melded, lone ^ seven)


def _on_set(spread: Spread, used: int, meant: int) -> Spread:
    left, up, down, sets, melded, lone = spread
    return Spread(left & ~used, up, down, sets & ~same_rank(meant), melded, lone)


def _on_run(spread: Spread, used: int, meant: int, wrap: int) -> Spread:
    """A card that two ends take closes both, for they may be the ends of one run of twelve."""
    left, up, down, sets, melded, lone = spread
    top, bottom = meant & up & ~down, meant & down & ~up
    lone &= ~(below(meant, wrap) | above(meant, wrap))
    up, down = up & ~meant | above(top, wrap), down & ~meant | below(bottom, wrap)
    return Spread(left & ~used, up, down, sets, melded, lone)


def _note_threes(found: list[Spread], spread: Spread, thanked: int, wrap: int, weighing: bool) -> None:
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
                        _note(found, _with_three(spread, pair | used, pair | third, wrap), weighing)


def _in_threes(cards: int, wrap: int) -> int:
    """Something of every meld of three among these cards."""
    twice_over = cards & (cards << 13 | cards << 26) & (cards >> 13 | cards >> 26)
    return twice_over | above(cards, wrap) & below(cards, wrap)


def _note_attaches(
    found: list[Spread], spread: Spread, used: int, meant: int, wrap: int, weighing: bool
) -> None:
    if meant & spread.sets:
        _note(found, _on_set(spread, used, meant), weighing)
    if meant & (spread.up | spread.down):
        _note(found, _on_run(spread, used, meant, wrap), weighing)
    rest = 0 if weighing or not meant & SEVENS else spread.lone
    while rest:
        _note(found, _with_pair(spread, used, lowest(rest), wrap), weighing)
        rest &= rest - 1


def _grow(found: list[Spread], wrap: int, weighing: bool) -> list[Spread]:
    done = 0
    while done < len(found):
        spread = found[done]
        done += 1
        left, up, down, sets, _, lone = spread
        _note_threes(found, spread, 0, wrap, weighing)
        rest = left & (SEVENS | openings(spread))
        while rest:
            held = lowest(rest)
            rest ^= held
            if held & SEVENS:
                _note(found, _with_lone(spread, held, wrap), weighing)
            _note_attaches(found, spread, held, held, wrap, weighing)
        joker = lowest(left & JOKERS)
        if joker:
            bridges = up & below(left, wrap) | down & above(left, wrap)
            rest = bridges if weighing else up | down | sets & ONE_SUIT | lowest(lone)
            while rest:
                _note_attaches(found, spread, joker, lowest(rest), wrap, weighing)
                rest &= rest - 1
    return found


def spreads(start: Spread, wrap: int, weighing: bool) -> list[Spread]:
    """`start` comes first. Attaches are listed even where `melded` stays 0, for a meld may yet be drawn.

    When the hand is only being weighed, tables are not told apart, and a joker keeps every meaning.
    """
    return _grow([start], wrap, weighing)


def thanked_spreads(start: Spread, discard: int, wrap: int, thank_seven: int) -> list[Spread]:
    found = [start][:0]
    _note_threes(found, holding(start, start.left | discard), discard, wrap, False)
    if thank_seven and discard & SEVENS:
        _note(found, _with_lone(start, discard, wrap), False)
    return _grow(found, wrap, False)
