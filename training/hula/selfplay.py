"""Whole rounds in the simulator, turned into positions with the results to learn for them."""

from typing import NamedTuple

import numpy as np

from game.hula.master.bits import SEVENS, count, total
from game.hula.master.features import Sight, low_or_high_draws, reach_of, sevens_draw
from game.hula.master.network import GOING_OUT, STOP, VALUE
from game.hula.master.spreads import Spread, spreads, thanked_spreads
from game.hula.payments import ENDING_MULTIPLIERS
from game.hula.rules import Ending
from training.hula.compiled import compiled
from training.hula.players import (
    Habits,
    Mind,
    any_habits,
    daring,
    learners_turn,
    look,
    plain_turn,
    shortest_rival,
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
    end_turn,
    is_low_or_high,
    let_pass,
    payments,
    sight_of,
    spread_of,
    stop_limit,
)

LOOKAHEAD = 0.5  # the λ of TD(λ)
SPICE, SPICY_SHARE = 0.15, 0.15  # how wild an exploring choice is, in units, and how often one is made
ALL_LEARNERS_SHARE = 0.35
MOST_STEPS = 256  # of one round
SEAT, CHOSEN, BEST, LUCK, STOPPED = range(5)  # columns of `Lessons.steps`
FOR_HULA, FOR_HIGH, FOR_SEVENS = (
    ENDING_MULTIPLIERS[each] for each in (Ending.HULA, Ending.HIGH, Ending.SEVENS)
)
UNKNOWN = 1e6  # a target that this position does not teach


class Lessons(NamedTuple):
    rows: Floats
    targets: Floats
    steps: Floats
    filled: Ints  # one number: the rows so far
    latest: Ints  # each seat's newest row in this round


class Company(NamedTuple):
    mind: Mind
    learners: int  # a bit for each seat
    habits: tuple[Habits, Habits, Habits, Habits]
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
        low_or_high_draws(start.left) & ~(sevens | going_out) if is_learner and not table.hula_only else 0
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
def _spice(company: Company) -> float:
    return SPICE if company.explores and np.random.random() < SPICY_SHARE else 0.0


@compiled
def _can_go_out(ways: list[Spread]) -> bool:
    for way in ways:  # noqa: SIM110 (numba has no `any` over a generator)
        if way.melded and count(way.left) <= 1:
            return True
    return False


@compiled
def _chosen_end(
    lessons: Lessons,
    table: Table,
    mind: Mind,
    seat: int,
    sight: Sight,
    kept: Spread,
    thrown: int,
    best: float,
) -> None:
    if best < UNKNOWN:
        _keep(lessons, table, mind, seat, weigh(mind, sight, kept, thrown, table.players), best)


@compiled
def _open_turn(
    lessons: Lessons, table: Table, company: Company, seat: int, thanks: list[Spread], wait: int
) -> tuple[Spread, int, bool]:
    """Thank (a discard comes back), stop, or neither: a decline where `wait` says so, else a draw."""
    mind, start, sight = company.mind, spread_of(table, seat), sight_of(table, seat)
    may_stop = wait == 0 and total(start.left) <= stop_limit(table)
    if not company.learners >> seat & 1:
        habits = company.habits[seat]
        if may_stop and total(start.left) <= habits.boldness * shortest_rival(sight):
            return start, 0, True
        kept, thrown = plain_turn(habits, sight, start, thanks, False) if thanks else (start, 0)
        return kept, thrown, False
    look(mind, sight)
    spice = 3 * _spice(company)
    kept, thrown, thanking, best = start, 0, -1e9, -1e9
    if thanks:
        kept, thrown, thanking, best = learners_turn(mind, sight, thanks, spice)
    waiting = weigh(mind, sight, start, 0, wait)
    stopping = value_of_stopping(mind) if may_stop else -1e9
    best = max(best, waiting, stopping)
    daring_wait, daring_stop = waiting + daring(spice), stopping + daring(spice)
    if thanking > max(daring_wait, daring_stop):
        _chosen_end(lessons, table, mind, seat, sight, kept, thrown, best)
        return kept, thrown, False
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
    if not company.learners >> seat & 1:
        return plain_turn(company.habits[seat], sight, start, allowed, not start.melded)
    look(company.mind, sight)
    choices = allowed[:1] if table.hula_only else allowed
    kept, thrown, _, best = learners_turn(company.mind, sight, choices, _spice(company))
    _chosen_end(lessons, table, company.mind, seat, sight, kept, thrown, best)
    return kept, thrown


@compiled
def play_round(lessons: Lessons, table: Table, company: Company) -> Floats:
    """A hand that wins at the deal teaches nothing, so it is played on like any other."""
    seats, players = table.seats, table.players
    seat, thrown = players - 1, 0
    while True:
        discarder, offer, thrown = seat, thrown, 0
        askable = players - 1 if table.battle else 1
        kept, stops = spread_of(table, seat), False
        for step in range(1, askable + 1):
            seat = (discarder + step) % players
            thanks = thanked_spreads(spread_of(table, seat), offer, table.wrap) if offer else [kept][:0]
            if _can_go_out(thanks):
                return _going_out(table, seat, discarder)
            if thanks or not table.battle:
                choices = thanks[:0] if table.hula_only else thanks
                kept, thrown, stops = _open_turn(lessons, table, company, seat, choices, step * table.battle)
                if thrown:
                    seats[seat, HAND] |= offer
                    break
        if not thrown:
            seat = (discarder + 1) % players
            if table.battle:
                kept, thrown, stops = _open_turn(lessons, table, company, seat, [kept][:0], 0)
            if stops:
                return payments(table, NOBODY, 1, seat, NOBODY)
            let_pass(table, seat, offer)
            _draw_noting_luck(lessons, table, seat, company.learners >> seat & 1)
            if not table.hula_only and seats[seat, HAND] & SEVENS == SEVENS:
                return payments(table, seat, FOR_SEVENS, NOBODY, NOBODY)
            ways = spreads(spread_of(table, seat), table.wrap, False)
            if _can_go_out(ways):
                return _going_out(table, seat, NOBODY)
            kept, thrown = _close_turn(lessons, table, company, seat, ways)
        end_turn(table, seat, kept, thrown)
        if not table.hula_only and is_low_or_high(kept.left):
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
def _any_table(hula_only: int, usual: bool) -> Table:
    """Every combination of options comes up, and the ready-made rooms most often."""
    odd = 0.0 if usual else 0.15
    players = 2 if hula_only else 4 - _now_and_then(2 * odd) * np.random.randint(1, 3)
    jokers, battle = _now_and_then(0.35), 0 if hula_only else _now_and_then(0.35)
    deck = 1 << np.arange(54 if jokers else 52)
    np.random.shuffle(deck)
    options = (_now_and_then(odd), 1 - _now_and_then(odd), 2 + 2 * _now_and_then(odd))
    table = Table(
        players, jokers, battle, hula_only, *options, deck, np.zeros((4, 8), np.int64), np.zeros(5, np.int64)
    )
    deal(table)
    return table


@compiled
def play(lessons: Lessons, mind: Mind, hula_only: int, seed: int, rounds: int, trial: bool) -> float:
    """Fill `lessons`, or in a `trial` seat one learner with plain players; gives that seat's mean result."""
    lessons.filled[0] = 0
    won = 0.0
    for number in range(rounds):
        np.random.seed(seed + number)
        table = _any_table(hula_only, trial)
        own = np.random.randint(table.players)
        others = 15 if _now_and_then(ALL_LEARNERS_SHARE) else np.random.randint(16) & np.random.randint(16)
        habits = (any_habits(), any_habits(), any_habits(), any_habits())
        company = Company(mind, 1 << own | (0 if trial else others), habits, not trial)
        if trial:
            lessons.filled[0] = 0
        first = lessons.filled[0]
        if first + MOST_STEPS > len(lessons.rows):
            break
        lessons.latest[:] = NOBODY
        result = play_round(lessons, table, company)
        _look_back(lessons, first, result)
        won += result[own]
        for at in range(first, lessons.filled[0]):
            won -= lessons.steps[at, LUCK] * (lessons.steps[at, SEAT] == own)
    return won / rounds
