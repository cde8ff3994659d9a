"""The simulator's table: a round of Hula in a few arrays, and what each ending pays."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.hula.master.bits import JOKERS, SEVENS, count, total
from game.hula.master.features import Rival, Sight, stakes_in_a_unit
from game.hula.master.spreads import Spread, openings, spreads
from game.hula.rules import HAND_SIZE, LOW_TOTAL
from training.hula.compiled import compiled

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

HAND, MELDED, THROWN, PASSED, LAST, BEFORE_LAST, IDLE, STALE, THANKS = range(9)  # columns of `Table.seats`
UP, DOWN, SETS, LONE, STOCK, DRAWN = range(6)  # places in `Table.middle`
NOBODY = -1
MOST_SEATS = 5


class Table(NamedTuple):
    """Seat 0 goes first."""

    players: int
    jokers: int
    battle: int
    hula_only: int
    score_rule: int
    wrap: int
    no_meld: int
    stop_limit: int  # 0 in the two-player Hula room
    high: int
    upcard: int
    thank_seven: int
    free_jokers: int
    deck: Ints
    seats: Ints
    middle: Ints


@compiled
def empty_arrays() -> tuple[Ints, Ints]:
    """`Table.seats` and `Table.middle`."""
    return np.zeros((MOST_SEATS, THANKS + 1), np.int64), np.zeros(DRAWN + 1, np.int64)


@compiled
def deal(table: Table) -> int:
    """Gives the upcard, if there is one."""
    middle, dealt = table.middle, table.players * HAND_SIZE
    for place in range(dealt):
        table.seats[place // HAND_SIZE, HAND] |= table.deck[place]
    for place in range(dealt + table.upcard, len(table.deck)):
        middle[STOCK] |= table.deck[place]
    middle[DRAWN] = dealt + table.upcard
    return int(table.deck[dealt]) * table.upcard


@compiled
def draw(table: Table, seat: int) -> int:
    drawn: int = table.deck[table.middle[DRAWN]]
    table.middle[DRAWN] += 1
    table.middle[STOCK] ^= drawn
    table.seats[seat, HAND] |= drawn
    return drawn


@compiled
def let_pass(table: Table, seat: int, offer: int) -> None:
    """`seat` is about to draw, so nobody who was free to thank the discard did."""
    for step in range(table.players - 1 if table.battle else 1):
        table.seats[(seat + step) % table.players, PASSED] |= offer


@compiled
def spread_of(table: Table, seat: int) -> Spread:
    own, middle = table.seats[seat], table.middle
    return Spread(own[HAND], middle[UP], middle[DOWN], middle[SETS], own[MELDED], middle[LONE])


@compiled
def end_turn(table: Table, seat: int, kept: Spread, thrown: int) -> None:
    own, middle = table.seats[seat], table.middle
    own[IDLE] = own[IDLE] + 1 if kept.left | thrown == own[HAND] else 0
    own[HAND], own[MELDED], own[STALE] = kept.left, kept.melded, openings(kept)
    own[THROWN] |= thrown
    own[BEFORE_LAST], own[LAST] = own[LAST], total(thrown)
    middle[UP], middle[DOWN], middle[SETS], middle[LONE] = kept.up, kept.down, kept.sets, kept.lone


@compiled
def take(table: Table, seat: int, offer: int) -> None:
    table.seats[seat, HAND] |= offer
    table.seats[seat, THANKS] += 1


@compiled
def _rival(table: Table, seat: int, step: int) -> Rival:
    if step >= table.players:
        return Rival(0, 0, 0, 0, 0, 0, 0, 0, 0)
    own = table.seats[(seat + step) % table.players]
    return Rival(
        count(own[HAND]),
        own[MELDED],
        own[THROWN],
        own[PASSED],
        own[LAST],
        own[BEFORE_LAST],
        own[IDLE],
        own[STALE],
        own[THANKS],
    )


@compiled
def sight_of(table: Table, seat: int) -> Sight:
    unseen = table.middle[STOCK]
    for other in range(table.players):
        if other != seat:
            unseen |= table.seats[other, HAND]
    return Sight(
        table.players,
        table.jokers,
        table.battle,
        table.score_rule,
        table.wrap,
        table.no_meld,
        table.stop_limit,
        table.high,
        table.thank_seven,
        table.free_jokers,
        count(table.middle[STOCK]),
        unseen,
        (_rival(table, seat, 1), _rival(table, seat, 2), _rival(table, seat, 3), _rival(table, seat, 4)),
    )


@compiled
def is_low_or_high(hand: int, high: int) -> bool:
    return count(hand) == HAND_SIZE and not LOW_TOTAL < total(hand) < high


@compiled
def _counted(table: Table, seat: int, laid_out: bool) -> int:
    least = total(table.seats[seat, HAND])
    if laid_out:
        for way in spreads(spread_of(table, seat), table.wrap, False):
            least = min(least, total(way.left))
    return least


@compiled
def payments(table: Table, winner: int, times: int, stopper: int, thanked: int) -> Floats:
    """Each seat's result, in the network's units. With no `winner` the lowest total wins."""
    players, seats = table.players, table.seats
    totals, standing = np.zeros(players, np.int64), np.zeros(players, np.int64)
    for seat in range(players):
        totals[seat] = _counted(table, seat, table.hula_only != 0 and winner == NOBODY)
        order = ((totals[seat] * 2 + (seat == stopper)) * 16 + count(seats[seat, HAND])) * MOST_SEATS + seat
        standing[seat] = -1 if seat == winner else order
    owed = np.zeros(players, np.float32)
    debt = 0.0
    for seat in range(players):
        place = 0
        for other in range(players):
            place += standing[other] < standing[seat]
        if place == 0:
            winner = seat
            continue
        base = totals[seat] if table.score_rule else (1.0, 2.0, 2.5, 3.0)[place - 1]
        own = 1 if seats[seat, MELDED] or table.hula_only else table.no_meld
        own <<= count(seats[seat, HAND] & (SEVENS | JOKERS)) + table.hula_only
        owed[seat] = -base * own * times / stakes_in_a_unit(table.score_rule, table.hula_only)
        debt -= owed[seat]
    penalised = stopper if stopper != winner and stopper != NOBODY else thanked
    if penalised != NOBODY:
        debt *= 2 if penalised == stopper else 1
        for seat in range(players):
            owed[seat] = -debt if seat == penalised else 0.0
    owed[winner] = debt
    return owed
