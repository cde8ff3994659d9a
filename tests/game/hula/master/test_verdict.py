from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.coach.hints import hint
from game.hula.levels import master
from game.hula.master.search import Outcomes
from game.hula.master.stakes import beyond_the_money, chance_of_winning
from game.hula.master.turns import OUT
from game.hula.master.verdict import look_ahead
from game.hula.master.worth import opinion
from game.hula.moves import Attach, Decline, LayMeld, Thank
from game.hula.plans import way_out
from game.registry import coach_of
from tests.game.hula.master.positions import positions
from tests.game.hula.positions import (
    JUNK,
    acting,
    after,
    dealt,
    midway,
    with_hidden_cards_swapped,
)


def appraised(position, effort=1.0):
    return {str(each.move): each for each in master.appraise(acting(position), Random(0), effort=effort)}


def move_of(position):
    return str(master.choose(acting(position), Random(0)))


def test_every_legal_move_is_appraised_best_first():
    for position in positions()[::25]:
        view = acting(position)
        best, *_ = appraisals = master.appraise(view, Random(0), effort=0.02)
        assert sorted(str(each.move) for each in appraisals) == sorted(map(str, view.legal))
        assert (best.loss, best.error) == (0, 0)
        losses = sorted(best.expected - each.expected for each in appraisals)
        assert [each.loss for each in appraisals] == pytest.approx(losses)


def test_hidden_cards_change_no_appraisal_and_no_move():
    for position in positions()[::70]:
        swapped = with_hidden_cards_swapped(position, position.turn, Random(1))
        assert appraised(swapped, 0.02) == appraised(position, 0.02)
        assert move_of(swapped) == move_of(position)


def test_a_turn_keeps_the_worth_that_the_network_gave_its_first_move():
    followed = 0
    for position in positions():
        view = acting(position)
        if not any(isinstance(move, Thank | LayMeld | Attach) for move in view.legal) or way_out(view):
            continue
        found = opinion(view, 250)
        best, worth = next(iter(found.worth.items()))
        move = next(move for move in view.legal if best in found.leads_to[move])
        if isinstance(move, LayMeld | Attach):
            assert max(opinion(acting(after(position, move)), 250).worth.values()) == pytest.approx(worth)
            followed += 1
    assert followed > 50


def test_the_error_comes_from_the_play_outs_and_shrinks_with_more_of_them():
    position = after(dealt(*JUNK, stock="KH"), "draw")
    few, many = (
        np.mean([each.error for each in appraised(position, effort).values()]) for effort in (0.1, 1.6)
    )
    assert few > 2 * many > 0


def test_a_choice_that_ends_the_round_is_paid_by_the_rules():
    position = after(midway("9H 9S 2C", "2D", "KD", discards="9D", table=["3H 4H 5H"]), "thank 9D 9H 9S")
    played = look_ahead(acting(position), [OUT], 50, Random(0))
    assert (played.stakes[0] == -played.stakes[2]).all()  # the seat that threw the 9 pays for both
    assert (played.stakes[0] == (1 + 2) * 4).all()  # second and third place, for a Hula
    assert not played.stakes[1].any()


def test_a_discard_that_is_declined_goes_on_to_the_later_seats_alone():
    position = dealt("KH 2H 4H 6H 8H TH QH", "KS KD 2S 5S 9C JD 3D", JUNK[1], stock="AH", battle=True)
    view = acting(after(position, "draw", "discard KH"))
    assert view.asked
    assert look_ahead(view, [Decline()], 50, Random(0)).stakes.sum(axis=0) == pytest.approx(0)


def in_the_last_round(position, *totals):
    return replace(position, index=position.room.rounds - 1, totals=totals)


def test_in_the_last_round_master_holds_back_when_only_a_hula_would_win_the_game():
    position = after(
        midway("2H 3H 4H 5H 7S 7C KC", "2C 4D 9D", "AD 5S 9H", table=["TS JS QS"], stock="QD 6C 3D"), "draw"
    )
    assert move_of(in_the_last_round(position, 300, -100, -200)).startswith("meld")
    assert move_of(in_the_last_round(position, -600, 600, 0)).startswith("discard")
    found = hint(coach_of("hula"), acting(in_the_last_round(position, -600, 600, 0)))
    assert str(found.best).startswith("meld") and found.reason.key == "reason.for_the_standings"


def test_a_hula_is_worth_the_double_stage_that_its_winner_starts_unless_the_game_is_over():
    view = acting(dealt(*JUNK))
    found = Outcomes(
        np.zeros((3, 3, 1)), np.array([[0], [0], [1]]), np.array([[True], [False], [True]]), None
    )
    hula, plain, anothers = beyond_the_money(view, found)[:, 0]
    assert hula == 2 * plain > 0 > anothers
    assert not beyond_the_money(acting(dealt(*JUNK, rounds=1)), found).any()


def test_a_lead_is_safer_with_fewer_rounds_and_no_double_stage_to_come():
    def chance(rounds, is_doubled):
        return chance_of_winning(np.array([10.0, 0, -10]), rounds, np.array(is_doubled))

    assert 1 == chance(0, True) > chance(1, False) > chance(2, False) > chance(1, True) > 1 / 3


def test_moves_that_only_reorder_the_turn_show_no_loss():
    position = after(midway("QH 8H 7C KS AD", "2C 4D", "3S 5C", table=["9H TH JH"], stock="2S"), "draw")
    appraisals = appraised(position)
    assert [appraisals[move].loss for move in ("attach QH 0", "attach 8H 0", "meld 7C")] == [0, 0, 0]


def test_throwing_a_hula_away_is_a_large_loss():
    appraisals = appraised(after(dealt("2H 3H 4H 5H KH KS KD", *JUNK, stock="9C"), "draw"))
    assert appraisals["meld 2H 3H 4H"].loss == 0
    assert appraisals["discard KH"].loss > 3 * appraisals["discard KH"].error > 0
    assert appraisals["discard KH"].loss > 20 * 100


def test_master_takes_high_over_a_hula():
    assert move_of(after(dealt("KH KS KD QH QS QC 2H", JUNK[0], stock="KC"), "draw")).startswith("discard")


def test_master_holds_back_a_hand_that_is_one_card_from_a_hula():
    position = after(dealt("2H 3H 4H TH JH QH 9C", *JUNK, stock="KS"), "draw")
    assert move_of(position) in ("discard 9C", "discard KS")


def test_master_lays_down_its_sevens_when_the_others_are_about_to_win():
    position = after(
        midway("7H 7S 2H 9C JD KS 4C", "2C", "AD", "3S 5C", table=["TH JH QH"], stock="QC"), "draw"
    )
    assert move_of(position).startswith("meld 7")


def test_master_stops_when_it_must_win_and_not_when_it_would_lose():
    assert move_of(midway("AH", "2C 4D 6S", "2D 3S 5C", "AD 3C", table=["9C 9D 9H 9S"])) == "stop"
    assert move_of(midway("KH 2H", "2C", "2D", "AD", discards="4C 3S 5D")) == "draw"


def test_figures_are_money_and_a_double_stage_doubles_them():
    position = dealt(*JUNK)
    plain = appraised(position)["draw"].expected
    assert plain != 0
    assert appraised(replace(position, double_stage=True))["draw"].expected == pytest.approx(2 * plain)
    assert appraised(dealt(*JUNK, stake=1000))["draw"].expected == pytest.approx(10 * plain)


def test_a_seat_with_nothing_to_do_has_nothing_appraised():
    assert master.appraise(dealt(*JUNK).view(1), Random(0)) == ()
