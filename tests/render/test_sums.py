"""Each row of Hula's results is true arithmetic, read as a player reads it."""

import re
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from game.bots.playout import at_random, finish_round, in_every_seat
from game.core.match import Match
from game.hula.payments import Penalty
from game.hula.rules import Ending
from game.hula.spec import SPEC
from game.hula.sums import STAMPED, sum_of
from game.text.language import LANGUAGES, catalogue

UNITS = {"": 1, "K": 10**3, "M": 10**6, "B": 10**9, "T": 10**12, "만": 10**4, "억": 10**8, "조": 10**12}
AMOUNT = re.compile(r"([\d,.]+)([KMBT만억조]?)")
ROOMS = [
    room.changed(payout=payout, players=players, stake=stake)
    for room, (payout, stake) in product(SPEC.rooms.values(), (("rank", 20_000_000), ("score", 1_234_566)))
    for players in ((2,) if room.hula_only else (2, 3, 4))
]


def amount_in(text):
    return sum(Fraction(digits.replace(",", "")) * UNITS[unit] for digits, unit in AMOUNT.findall(text))


def worked_out(figures):
    """As at school: brackets first, then times, then plus and minus."""
    addends = []
    for figure in figures:
        if figure == ")":
            addends = [sum(addends)]
        elif figure.startswith("×"):
            addends[-1] *= amount_in(figure)
        elif figure != "(":
            addends.append(amount_in(figure) * (-1 if figure.startswith("−") else 1))
    return sum(addends)


def last_positions(room, rounds):
    rng = Random(repr(room))
    match = Match(SPEC, room.changed(rounds=rounds))
    for _ in range(rounds):
        player = rng.choice([at_random, SPEC.level("easy"), SPEC.level("normal")])
        match = finish_round(match.deal_from(rng), in_every_seat(player, rng))
        yield match.position


@pytest.mark.parametrize("rounds", [2, pytest.param(40, marks=pytest.mark.soak)])
def test_every_sum_is_true_and_ends_in_what_the_seat_really_pays(rounds):
    seen = set()
    for room in ROOMS:
        for position in last_positions(room, rounds):
            end = position.settlement
            seen |= {end.ending, end.penalty}
            for payment, language in product(end.payments, LANGUAGES):
                terms = sum_of(catalogue(language), room, end, payment, "ABCD")
                *figures, paid = (term.figure for term in terms)
                assert paid.startswith("= ") and not any("=" in figure for figure in figures)
                assert "(" not in figures[1:] and ("(" in figures) == (")" in figures)
                assert worked_out(figures) == amount_in(paid) == -position.scores[payment.seat], terms
                assert sum(term.kind in STAMPED for term in terms) == len(payment.multipliers) + bool(
                    end.penalty
                )
    assert {None, Ending.OUT, Ending.STOP, Penalty.THANK} <= seen
    assert rounds == 2 or {Ending.HULA, Ending.STOCK_EMPTY, Penalty.STOP} <= seen
