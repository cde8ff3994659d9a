"""Whole rounds in the simulator, turned into positions with the results to learn for them."""

from typing import NamedTuple

import numpy as np

from game.hula.master.bits import SEVENS, count, total
from game.hula.master.features import low_or_high_draws, reach_of, sevens_draw, shortest_rival
from game.hula.master.network import GOING_OUT, STOP, VALUE
from game.hula.master.spreads import Spread, spreads, thanked_spreads
from game.hula.payments import ENDING_MULTIPLIERS
from game.hula.rules import STOP_LIMITS, Ending
from training.hula.compiled import compiled
from training.hula.players import (
    Habits,
    Mind,
    any_habits,
    daring,
    learners_turn,
    look,
    plain_turn,
    value_of_stopping,
    weigh,
)
from training.hula.table import (
    HAND,
    MELDED,
    NOBODY,
    STOCK,
    Floats,
    Ints,
    Table,
    deal,
    draw,
    empty_arrays,
    end_turn,
    is_low_or_high,
    let_pass,
    payments,
    sight_of,
    spread_of,
    take,
)

LOOKAHEAD = 0.5  # the λ of TD(λ)
SPICE, SPICY_SHARE = 0.15, 0.15  # how wild an exploring choice is, in units, and how often one is made
RELEASED_SHARE, PLAIN_SHARE = 0.25, 0.2  # of tables; at the rest every seat learns
MOST_STEPS = 256  # of one round
SEAT, CHOSEN, BEST, LUCK, STOPPED = range(5)  # columns of `Lessons.steps`
FOR_HULA, FOR_HIGH, FOR_SEVENS = (
    ENDING_MULTIPLIERS[each] for each in (Ending.HULA, Ending.HIGH, Ending.SEVENS)
)
USUAL_STOPS = tuple(STOP_LIMITS.values())
UNKNOWN = 1e6  # a target that this position does not teach


class Lessons(NamedTuple):
    rows: Floats
    targets: Floats
    steps: Floats
    filled: Ints  # one number: the rows so far
    latest: Ints  # each seat's newest row in this round


class Company(NamedTuple):
    mind: Mind
    older: Mind  # the released Master's
    learners: int  # a bit for each seat
    elders: int  # the seats that `older` plays; the rest are plain players
    habits: tuple[Habits, Habits, Habits, Habits, Habits]
    explores: bool


@compiled
def _keep(lessons: Lessons, table: Table, mind: Mind, seat: int, chosen: float, best: float) -> int:
    at: int = lessons.filled[0]
    lessons.filled[0] += 1
    lessons.latest[seat] = at
    for index in range(len(mind.row)):
        lessons.rows[at, index] = mind.row[index]
    step, target = lessons.steps[at], lessons.targets[at]
    step[SEAT], step[CHOSEN], step[BEST], step[LUCK], step[STOPPED] = seat, chosen, best, 0, 0
    target[VALUE], target[STOP] = UNKNOWN, UNKNOWN
    target[GOING_OUT] = payments(table, seat, 1, NOBODY, NOBODY)[seat]
    return at


@compiled
def _going_out(table: Table, seat: int, thanked: int) -> Floats:
    return payments(table, seat, 1 if table.seats[seat, MELDED] else FOR_HULA, NOBODY, thanked)


@compiled
def _draw_noting_luck(lessons: Lessons, table: Table, seat: int, is_learner: int) -> None:
    """Whether a draw ends the round is much of the noise in a result, and its odds are known: take it out."""
    stock, start = table.middle[STOCK], spread_of(table, seat)
    sevens = 0 if table.hula_only else sevens_draw(start.left)
    going_out = reach_of(spreads(start, table.wrap, True), table.wrap)[0].one & ~sevens
    special = (
        low_or_high_draws(start.left, table.high) & ~(sevens | going_out)
        if is_learner and not table.hula_only
        else 0
    )
    drawn = draw(table, seat)
    for outs, times in (
        (sevens, FOR_SEVENS),
        (going_out, 1 if start.melded else FOR_HULA),
        (special, FOR_HIGH),
    ):
        if outs & stock:
            luck = count(drawn & outs) - count(outs & stock) / count(stock)
            result = payments(table, seat, times, NOBODY, NOBODY)
            for other in range(table.players):
                at = lessons.latest[other]
                if at != NOBODY:
                    lessons.steps[at, LUCK] += luck * (result[other] - lessons.steps[at, CHOSEN])


@compiled
def _spice(company: Company, seat: int) -> float:
    return (
        SPICE
        if company.explores and company.learners >> seat & 1 and np.random.random() < SPICY_SHARE
        else 0.0
    )


@compiled
def _can_go_out(ways: list[Spread]) -> bool:
    for way in ways:  # noqa: SIM110 (numba has no `any` over a generator)
        if way.melded and count(way.left) <= 1:
            return True
    return False


@compiled
def _open_turn(
    lessons: Lessons, table: Table, company: Company, seat: int, thanks: list[Spread], wait: int
) -> tuple[Spread, int, bool]:
    """Thank (a discard comes back), stop, or neither: a decline where `wait` says so, else a draw."""
    learns, start, sight = company.learners >> seat & 1, spread_of(table, seat), sight_of(table, seat)
    mind = company.mind if learns else company.older
    may_stop = wait == 0 and not table.hula_only and total(start.left) <= table.stop_limit
    if not (company.learners | company.elders) >> seat & 1:
        habits = company.habits[seat]
        if may_stop and total(start.left) <= habits.boldness * shortest_rival(sight):
            return start, 0, True
        kept, thrown = plain_turn(habits, sight, start, thanks, False) if thanks else (start, 0)
        return kept, thrown, False
    look(mind, sight)
    spice = 3 * _spice(company, seat)
    kept, thrown, thanking, best = start, 0, -1e9, -1e9
    if thanks:
        kept, thrown, thanking, best = learners_turn(mind, sight, thanks, spice)
    waiting = weigh(mind, sight, start, 0, wait)
    stopping = value_of_stopping(mind) if may_stop else -1e9
    best = max(best, waiting, stopping)
    daring_wait, daring_stop = waiting + daring(spice), stopping + daring(spice)
    if thanking > max(daring_wait, daring_stop):
        if learns:
            _keep(lessons, table, mind, seat, weigh(mind, sight, kept, thrown, table.players), best)
        return kept, thrown, False
    if learns:
        at = _keep(lessons, table, mind, seat, waiting, best)
        lessons.steps[at, STOPPED] = daring_stop > daring_wait
        if may_stop:
            lessons.targets[at, STOP] = payments(table, NOBODY, 1, seat, NOBODY)[seat]
    return start, 0, daring_stop > daring_wait


@compiled
def _close_turn(
    lessons: Lessons, table: Table, company: Company, seat: int, ways: list[Spread]
) -> tuple[Spread, int]:
    start, sight = ways[0], sight_of(table, seat)
    allowed = [way for way in ways if way.melded or way.left == start.left]
    if not (company.learners | company.elders) >> seat & 1:
        return plain_turn(company.habits[seat], sight, start, allowed, not start.melded)
    learns = company.learners >> seat & 1
    mind = company.mind if learns else company.older
    look(mind, sight)
    choices = allowed[:1] if table.hula_only else allowed
    kept, thrown, _, best = learners_turn(mind, sight, choices, _spice(company, seat))
    if learns and best < UNKNOWN:
        _keep(lessons, table, mind, seat, weigh(mind, sight, kept, thrown, table.players), best)
    return kept, thrown


@compiled
def play_on(lessons: Lessons, table: Table, company: Company, seat: int, thrown: int) -> Floats:
    """To the end of the round, from a seat's discard. Seat `NOBODY` throws the upcard, or nothing."""
    seats, players = table.seats, table.players
    while True:
        discarder, offer, thrown = seat, thrown, 0
        battle = table.battle if discarder != NOBODY else 0
        askable = players - 1 if battle else 1
        kept, stops = spread_of(table, 0), False
        for step in range(1, askable + 1):
            seat = (discarder + step) % players
            own = spread_of(table, seat)
            thanks = thanked_spreads(own, offer, table.wrap, table.thank_seven) if offer else [kept][:0]
            if _can_go_out(thanks):
                return _going_out(table, seat, discarder)
            if thanks or not battle:
                choices = thanks[:0] if table.hula_only else thanks
                kept, thrown, stops = _open_turn(lessons, table, company, seat, choices, step * battle)
                if thrown:
                    take(table, seat, offer)
                    break
        if not thrown:
            seat = (discarder + 1) % players
            if battle:
                kept, thrown, stops = _open_turn(lessons, table, company, seat, [kept][:0], 0)
            if stops:
                return payments(table, NOBODY, 1, seat, NOBODY)
            let_pass(table, seat, offer if discarder != NOBODY else 0)
            _draw_noting_luck(lessons, table, seat, company.learners >> seat & 1)
            if not table.hula_only and seats[seat, HAND] & SEVENS == SEVENS:
                return payments(table, seat, FOR_SEVENS, NOBODY, NOBODY)
            ways = spreads(spread_of(table, seat), table.wrap, False)
            if _can_go_out(ways):
                return _going_out(table, seat, NOBODY)
            kept, thrown = _close_turn(lessons, table, company, seat, ways)
        end_turn(table, seat, kept, thrown)
        if not table.hula_only and is_low_or_high(kept.left, table.high):
            return payments(table, seat, FOR_HIGH, NOBODY, NOBODY)
        if not table.middle[STOCK]:
            return payments(table, NOBODY, 1, NOBODY, NOBODY)


@compiled
def _look_back(lessons: Lessons, first: int, result: Floats) -> None:
    """TD(λ) targets. An exploring choice costs the positions before it nothing."""
    ahead = result.copy()
    for at in range(lessons.filled[0] - 1, first - 1, -1):
        step = lessons.steps[at]
        seat = int(step[SEAT])
        if step[STOPPED]:
            ahead[seat] = step[BEST]
        else:
            lessons.targets[at, VALUE] = ahead[seat] - step[LUCK]
            ahead[seat] = step[BEST] + LOOKAHEAD * (lessons.targets[at, VALUE] - step[CHOSEN])


@compiled
def _now_and_then(share: float) -> int:
    return int(np.random.random() < share)


@compiled
def _any_table(hula_only: int) -> Table:
    """Every combination of options comes up, and the ready-made rooms most often."""
    odd = 0.3 * _now_and_then(0.45)
    players = 2 if hula_only else (2, 3, 5, 5)[np.random.randint(4)] if _now_and_then(2.3 * odd) else 4
    jokers, battle = _now_and_then(0.35 + odd / 2), 0 if hula_only else _now_and_then(0.35)
    free_jokers = jokers * _now_and_then(odd)
    deck = 1 << np.arange(54 if jokers else 52)
    deck[52:] <<= 2 * free_jokers
    np.random.shuffle(deck)
    stop_limit = np.random.randint(1, 31) if _now_and_then(odd) else USUAL_STOPS[players - 2]
    seats, middle = empty_arrays()
    return Table(
        players=players,
        jokers=jokers,
        battle=battle,
        hula_only=hula_only,
        score_rule=_now_and_then(odd),
        wrap=1 - _now_and_then(odd),
        no_meld=2 + 2 * _now_and_then(odd),
        stop_limit=0 if hula_only else stop_limit,
        high=85 - 2 * _now_and_then(odd),
        upcard=_now_and_then(odd),
        thank_seven=_now_and_then(odd),
        free_jokers=free_jokers,
        deck=deck,
        seats=seats,
        middle=middle,
    )


@compiled
def is_won_at_the_deal(table: Table) -> bool:
    won = False
    for hand in table.seats[: table.players, HAND]:
        won |= hand & SEVENS == SEVENS or is_low_or_high(hand, table.high)
    return won and not table.hula_only


@compiled
def play(lessons: Lessons, mind: Mind, older: Mind, hula_only: int, seed: int) -> None:
    """Fills `lessons`."""
    np.random.seed(seed)
    lessons.filled[0] = 0
    while lessons.filled[0] + MOST_STEPS <= len(lessons.rows):
        table = _any_table(hula_only)
        upcard, kind = deal(table), np.random.random()
        if is_won_at_the_deal(table):
            continue
        few = 1 << np.random.randint(table.players) | np.random.randint(32) & np.random.randint(32)
        learners = few if kind < RELEASED_SHARE + PLAIN_SHARE else 31
        habits = (any_habits(), any_habits(), any_habits(), any_habits(), any_habits())
        company = Company(mind, older, learners, ~learners if kind < RELEASED_SHARE else 0, habits, True)
        first = lessons.filled[0]
        lessons.latest[:] = NOBODY
        _look_back(lessons, first, play_on(lessons, table, company, NOBODY, upcard))
