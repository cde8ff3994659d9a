"""What Normal and Hard do about the sun, the clean bonus and an exact total."""

from dataclasses import replace

import pytest

from tests.game.hearts.positions import chosen, to_play, with_lone_taker

ALL_POINTS = "2C 3C 4C 5C / 2S QS AS 3S / 2H 3H 4H 5H / 6H 7H 8H 9H / TH JH QH KH / 6C 7C AH 8C"
ONE_HEART_LEFT = "2C 3C 4C 5C / 2S QS AS 3S / 2H 3H 4H 5H / 6H 7H 8H 9H / TH JH QH KH / 6C 7C 9C 8C"
NO_POINTS = "2C 3C 4C 5C / 6C 7C 8C 9C / 2S 3S 4S 5S / 6S 7S 8S 9S / TC JC QC KC / 3D 4D 5D 6D"
both = pytest.mark.parametrize("level", ["normal", "hard"])


@both
def test_after_a_moon_it_leads_its_winners_for_the_sun(level):
    view = with_lone_taker(to_play("9C KC 2D 5D AD 4S 9S", "", ALL_POINTS, sun=True), 0)
    assert chosen(level, view) == "AD"


@both
@pytest.mark.parametrize(("table", "played"), [("9D", "AD"), ("AC", "2D")])
def test_it_takes_a_trick_to_stop_a_sun_or_keeps_the_cards_that_could(level, table, played):
    view = to_play("2D 5D 6D AD 4S 9S KS", table, ALL_POINTS, sun=True, clean_bonus=True)
    assert chosen(level, with_lone_taker(view, 3)) == played


@both
@pytest.mark.parametrize(("clean_bonus", "played"), [(False, "AD"), (True, "2D")])
def test_a_low_hand_ducks_a_free_trick_to_stay_clean(level, clean_bonus, played):
    view = to_play("2D AD 2H 3H 4H 5H 6H", "7D 8D 9D", NO_POINTS, clean_bonus=clean_bonus)
    assert chosen(level, with_lone_taker(view, 1)) == played


def test_hard_spends_a_high_card_when_a_clean_sheet_is_out_of_reach():
    view = to_play("2D AD JH QH KH AH 2H", "7D 8D 9D", NO_POINTS, clean_bonus=True)
    assert chosen("hard", with_lone_taker(view, 1)) == "AD"


@pytest.mark.parametrize(("short_by", "played"), [(1, "AD"), (2, "2D")])
def test_hard_takes_the_last_point_if_that_lands_on_the_target(short_by, played):
    view = to_play("2D AD TC JC 4S 5S 6S", "7D AH 9D", ONE_HEART_LEFT, exact_reset=True)
    view = replace(view, totals=(100 - short_by - view.points[0], 0, 0, 0))
    assert chosen("hard", view) == played
