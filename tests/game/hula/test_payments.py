from math import prod
from random import Random

import pytest

from game.core.match import Match
from game.hula.payments import Penalty, Reason
from game.hula.position import shuffle, start
from game.hula.rules import Room
from game.hula.spec import SPEC
from tests.game.hula.positions import JUNK, after, dealt, midway

HULA_HAND = "AH 2H 3H 4H 5H 6H 7H"
HULA_MOVES = ["draw", "meld AH 2H 3H", *(f"attach {rank}H 0" for rank in "45678")]


def going_out_against(*losers, **options):
    return after(midway("7H", *losers, stock="KH", **options), "draw", "meld 7H", "discard KH")


def named(payment):
    return {multiplier.reason: multiplier.times for multiplier in payment.multipliers}


def test_the_rank_rule_charges_one_two_and_two_and_a_half_stakes():
    end = going_out_against("9C", "2C", "5C", stake=20_000_000)
    assert end.scores == (110_000_000, -50_000_000, -20_000_000, -40_000_000)
    assert [(payment.seat, payment.place) for payment in end.settlement.payments] == [(2, 2), (3, 3), (1, 4)]


def test_the_score_rule_charges_the_stake_times_the_total():
    assert going_out_against("9C AC", "KC", payout="score").scores == (2300, -1000, -1300)


@pytest.mark.parametrize(
    ("hand", "options", "multipliers"),
    [
        ("2C", {}, {}),
        (JUNK[0], {}, {Reason.NO_MELD: 2}),
        (JUNK[0], {"no_meld": 4}, {Reason.NO_MELD: 4}),
        ("7C 7D", {}, {Reason.SEVEN_HELD: 4}),
        ("7C X1 X2", {"jokers": True}, {Reason.SEVEN_HELD: 2, Reason.JOKER_HELD: 4}),
    ],
)
def test_a_losers_own_multipliers(hand, options, multipliers):
    (payment,) = going_out_against(hand, **options).settlement.payments
    assert named(payment) == multipliers
    assert payment.paid == payment.owed == 100 * prod(multipliers.values())


@pytest.mark.parametrize(
    ("hand", "reason", "times"),
    [
        ("AC AH AS 2H 2S 3H 5H", Reason.LOW, 8),
        ("KH KS KD QH QS QC TH", Reason.HIGH, 8),
        ("7C 7D 7H 7S 4H 6H 9H", Reason.SEVENS, 10),
    ],
)
def test_a_special_hand_multiplies_the_win_and_a_double_stage_doubles_it(hand, reason, times):
    (payment,) = dealt(hand, JUNK[0], double_stage=True).settlement.payments
    assert named(payment) == {reason: times, Reason.DOUBLE_STAGE: 2, Reason.NO_MELD: 2}
    assert payment.paid == 100 * times * 4


def test_three_losers_with_no_meld_and_a_seven_pay_a_hula_16_times_each_and_48_in_all():
    losers = ("7C 2C 4D 6S 8C TS QC", "7D 2D 4S 6C 8S TC QD", "7S 2S 4C 6D 8D TD QS")
    end = after(dealt(HULA_HAND, *losers, stock="8H", payout="score"), *HULA_MOVES)
    base = 100 * 56
    for payment in end.settlement.payments:
        assert named(payment) == {Reason.HULA: 4, Reason.NO_MELD: 2, Reason.SEVEN_HELD: 2}
        assert (payment.base, payment.paid) == (base, 16 * base)
    assert end.settlement.winnings == 48 * base


def test_the_discarder_pays_for_all_when_a_thank_leads_to_an_empty_hand():
    end = after(midway("KH KS 2H", "3C", "9C", discards="KD"), "thank KH KS KD", "discard 2H")
    settlement = end.settlement
    assert (settlement.penalty, settlement.penalised, end.scores) == (Penalty.THANK, 2, (300, 0, -300))
    assert [(payment.owed, payment.paid) for payment in settlement.payments] == [(100, 0), (200, 300)]


def test_a_thank_in_an_earlier_turn_brings_no_penalty():
    position = midway("KH KS 2H 5D", "3C", discards="KD", stock="QD KC")
    end = after(
        position, "thank KH KS KD", "discard 2H", "draw", "discard QD", "draw", "attach KC 0", "discard 5D"
    )
    assert (end.settlement.winner, end.settlement.penalty) == (0, None)


def test_a_stop_that_loses_pays_twice_what_all_the_losers_owe():
    end = after(midway("5H", "2C", "7C", JUNK[1]), "stop")
    owed = 100 + 200 * 2 + 250 * 2
    assert (end.settlement.penalty, end.settlement.penalised) == (Penalty.STOP, 0)
    assert end.scores == (-2 * owed, 2 * owed, 0, 0)


def test_a_stop_that_wins_has_no_penalty():
    end = after(midway("2H", "5C", "6C"), "stop")
    assert (end.settlement.penalty, end.scores) == (None, (300, -100, -200))


def test_after_a_hula_the_two_player_room_counts_the_whole_hand_and_no_no_meld():
    position = dealt(
        HULA_HAND, "7C X1 KC KD KS 2C 3D", stock="8H", hula_only=True, jokers=True, payout="score"
    )
    (payment,) = after(position, "draw", "hula").settlement.payments
    assert payment.base == 100 * 72
    assert named(payment) == {Reason.HULA: 4, Reason.HULA_ROOM: 2, Reason.SEVEN_HELD: 2, Reason.JOKER_HELD: 2}


def test_a_seven_that_is_laid_out_at_the_empty_stock_still_doubles_the_loss():
    position = midway("7C KC QD 9S 5D 3C 2S", HULA_HAND, stock="JD", last_cards=True, hula_only=True)
    (payment,) = after(position, "draw", "discard JD").settlement.payments
    assert named(payment) == {Reason.HULA_ROOM: 2, Reason.SEVEN_HELD: 2}


def next_round(previous):
    return start(previous.room, shuffle(previous.room, Random(1), previous), previous)


def test_only_a_hula_makes_the_next_round_a_double_stage():
    assert next_round(after(dealt(HULA_HAND, JUNK[0], stock="8H"), *HULA_MOVES)).double_stage
    assert not next_round(going_out_against("2C")).double_stage
    assert not next_round(dealt("AC AH AS 2H 2S 3H 5H", JUNK[0], double_stage=True)).double_stage


def test_the_winner_goes_first_and_the_money_carries_over():
    following = next_round(after(midway("5H", "6C", "2C"), "stop"))
    assert (following.turn, following.totals) == (2, (-600, 0, 600))


def test_the_game_ends_after_its_rounds_and_the_most_money_wins():
    match, rng = Match(SPEC, Room(rounds=3)), Random(1)
    while not match.over:
        if match.turn is None:
            match = match.deal(seed=1)
        else:
            match, _ = match.play(match.turn, rng.choice(match.position.view(match.turn).legal))
    assert len(match.rounds) == 3
    assert match.places[match.scores.index(max(match.scores))] == 1
