from dataclasses import asdict
from random import Random

import pytest

from game.core.cards import DECK, Suit, cards
from game.core.match import Match, RoundLog
from game.hearts.moves import CardPlayed, HeartsBroken, MoonShot, TrickTaken, read_move
from game.hearts.position import shuffle
from game.hearts.rules import NO_SCORES, HouseRules, Trick, round_scores
from game.hearts.spec import SPEC
from game.text.errors import UserError
from tests.game.hearts.positions import (
    ONE_SUIT_EACH,
    deal_with,
    midgame,
    opening,
    play,
    playable,
    played_out,
)

ALL_HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
NO_CLUBS = "2D 3D 4D 5D 6D 7D 8D 9D TD JD 2H QS KS"


def won_by(seat, played):
    """As many tricks as it takes to give that seat those cards."""
    return [Trick(seat, (each,)) for each in cards(played)]


def scores_of(tricks, house):
    return round_scores(tricks, house, NO_SCORES)


def finished(totals, **house):
    """Seat 0 has shot the moon."""
    return played_out(opening(ONE_SUIT_EACH, totals=totals, **house))[0]


def test_the_deal_is_52_cards_and_13_each():
    deal = shuffle(HouseRules(), Random(1), None)
    assert [len(hand) for hand in deal.hands] == [13] * 4
    assert sorted(each for hand in deal.hands for each in hand) == list(DECK)


def test_whoever_holds_the_two_of_clubs_leads_it():
    position = opening(deal_with("", "", "2C AC 5D"))
    assert (position.turn, playable(position)) == (2, "2C")


def test_play_goes_to_the_left():
    position, turns = opening(deal_with("", "", "2C")), []
    for _ in range(4):
        turns.append(position.turn)
        position = play(position, playable(position).split()[0])
    assert turns == [2, 3, 0, 1]


def test_a_seat_follows_suit_if_it_can():
    assert playable(play(midgame("5D", "2D AD 3C 4H QS", "", ""), "5D")) == "2D AD"


def test_a_void_seat_may_play_anything():
    assert playable(play(midgame("5D", "3C 4H QS", "", ""), "5D")) == "3C 4H QS"


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    position = play(midgame("5D 2C", "KD 3C", "AD 4C", "2D 5C"), "5D KD AD 2D")
    assert position.tricks[0].winner == position.turn == 2


@pytest.mark.parametrize("thrown", ["AC", "AH", "AS"])
def test_there_are_no_trumps(thrown):
    assert Trick(1, cards(f"3D {thrown} 2D KH")).winner == 1


def test_no_heart_and_no_queen_on_the_first_trick():
    position = play(opening(deal_with("2C", NO_CLUBS)), "2C")
    assert playable(position) == "2D 3D 4D 5D 6D 7D 8D 9D TD JD KS"


@pytest.mark.parametrize("hand", [ALL_HEARTS, ALL_HEARTS.removeprefix("2H ") + " QS"])
def test_a_hand_of_nothing_but_points_may_play_any_on_the_first_trick(hand):
    assert playable(play(opening(deal_with("2C", hand)), "2C")) == hand


def test_first_trick_points_lets_them_be_thrown():
    assert playable(play(opening(deal_with("2C", NO_CLUBS), first_trick_points=True), "2C")) == NO_CLUBS


def test_a_heart_thrown_on_the_first_trick_breaks_hearts():
    assert play(opening(deal_with("2C", NO_CLUBS), first_trick_points=True), "2C 2H").hearts_broken


def test_no_heart_is_led_until_one_has_been_played():
    position = midgame("AD 3C 4H", "2H 5H 6H", "2D 7H 8H", "3D 9H TH")
    assert playable(position) == "3C AD"
    assert playable(play(position, "AD 2H 2D 3D")) == "3C 4H"


def test_a_hand_of_only_hearts_may_lead_one_and_so_breaks_them():
    position = midgame("4H 9H", "", "", "")
    assert playable(position) == "4H 9H"
    assert play(position, "4H").hearts_broken


@pytest.mark.parametrize(("queen_breaks", "leads"), [(False, "3C"), (True, "3C 4H")])
def test_the_queen_breaks_hearts_only_under_its_house_rule(queen_breaks, leads):
    position = midgame("AS 3C 4H", "QS", "2S", "3S", queen_breaks=queen_breaks)
    assert playable(play(position, "AS QS 2S 3S")) == leads


def test_the_queen_may_be_led_while_hearts_are_unbroken():
    assert playable(midgame("3C 4H QS", "", "", "")) == "3C QS"


@pytest.mark.parametrize("queen_breaks", [False, True])
def test_a_leader_with_only_hearts_and_the_queen_must_lead_the_queen(queen_breaks):
    assert playable(midgame("4H 9H QS", "", "", "", queen_breaks=queen_breaks)) == "QS"


def test_each_heart_is_1_and_the_queen_13():
    tricks = won_by(0, "2H AH KS") + won_by(1, "QS") + won_by(2, "JD QC") + won_by(3, "5H")
    assert scores_of(tricks, HouseRules()) == (2, 13, 0, 1)


@pytest.mark.parametrize(("moon", "scores"), [("add", (26, 0, 26, 26)), ("subtract", (0, -26, 0, 0))])
def test_the_moon_is_added_to_the_others_or_taken_from_the_shooter(moon, scores):
    assert scores_of(won_by(1, f"{ALL_HEARTS} QS") + won_by(2, "AC"), HouseRules(moon=moon)) == scores


@pytest.mark.parametrize("moon", ["add", "subtract"])
def test_a_moon_needs_all_26_points(moon):
    house = HouseRules(moon=moon)
    assert scores_of(won_by(1, f"{ALL_HEARTS[3:]} QS") + won_by(2, "2H"), house) == (0, 25, 1, 0)
    assert scores_of(won_by(1, ALL_HEARTS) + won_by(2, "QS"), house) == (0, 13, 13, 0)


def test_the_jack_of_diamonds_scores_minus_10_for_its_taker():
    assert scores_of(won_by(0, "JD 2H") + won_by(1, "QS"), HouseRules(jack_diamonds=True)) == (
        -9,
        13,
        0,
        0,
    )


@pytest.mark.parametrize(
    ("moon", "taker", "scores"),
    [
        ("add", 1, (26, -10, 26, 26)),
        ("add", 2, (26, 0, 16, 26)),
        ("subtract", 1, (0, -36, 0, 0)),
        ("subtract", 2, (0, -26, -10, 0)),
    ],
)
def test_the_jack_is_not_needed_for_the_moon_and_counts_on_top(moon, taker, scores):
    tricks = won_by(1, f"{ALL_HEARTS} QS") + won_by(taker, "JD")
    assert scores_of(tricks, HouseRules(jack_diamonds=True, moon=moon)) == scores


def test_a_round_scores_nothing_until_it_is_finished():
    position = play(opening(ONE_SUIT_EACH, totals=(0, 99, 0, 0)), "2C 2D 2H 2S")
    assert (position.view(0).points, position.scores, position.ends_game) == ((1, 0, 0, 0), (0,) * 4, False)


@pytest.mark.parametrize(
    ("target", "total", "ends"),
    [(100, 73, False), (100, 74, True), (100, 90, True), (50, 24, True), (150, 99, False)],
)
def test_the_game_ends_when_a_total_reaches_the_target(target, total, ends):
    assert finished((0, total, 0, 0), target=target).ends_game is ends


@pytest.mark.parametrize(
    ("totals", "places"), [((40, 80, 10, 20), (2, 4, 1, 3)), ((36, 80, 10, 20), (1, 4, 1, 3))]
)
def test_the_lowest_total_wins_and_a_tie_shares_the_win(totals, places):
    end = finished(totals)
    match = Match(SPEC, end.house, (RoundLog(ONE_SUIT_EACH, end, (), end),))
    assert match.over
    assert match.places == places


def test_the_next_round_starts_from_the_totals():
    end = finished((1, 2, 3, 4))
    assert SPEC.start(end.house, ONE_SUIT_EACH, end).totals == (1, 28, 29, 30)


def test_the_house_rules_have_their_defaults():
    assert asdict(HouseRules()) == {
        "target": 100,
        "queen_breaks": False,
        "first_trick_points": False,
        "jack_diamonds": False,
        "moon": "add",
        "passing": "cycle",
        "must_break": True,
        "spare_queen": False,
        "sun": False,
        "clean_bonus": False,
        "exact_reset": False,
    }


def test_the_target_is_1_to_1000():
    assert [HouseRules(target=target).target for target in (1, 1000)] == [1, 1000]


@pytest.mark.parametrize(
    ("name", "value"),
    [("target", 0), ("target", 1001), ("target", True), ("moon", "new"), ("queen_breaks", 1)],
)
def test_a_house_rule_with_a_wrong_value_is_refused_by_name(name, value):
    with pytest.raises(UserError, match=name):
        HouseRules.read({name: value})


def test_a_play_tells_what_happened():
    position = play(midgame("5D", "KD", "2D", "4H"), "5D KD 2D")
    _, events = position.apply(3, read_move("play 4H"))
    assert events == (
        CardPlayed(3, *cards("4H")),
        HeartsBroken(3),
        TrickTaken(Trick(0, cards("5D KD 2D 4H"))),
    )


def test_hearts_are_broken_once_and_a_moon_is_announced_once():
    _, events = played_out(opening(ONE_SUIT_EACH))
    assert [e for e in events if isinstance(e, HeartsBroken | MoonShot)] == [HeartsBroken(2), MoonShot(0)]


def test_a_view_shows_who_has_failed_to_follow():
    view = play(midgame("5D", "KC", "2D", "4H"), "5D KC 2D 4H").view(0)
    assert view.voids == (set(), {Suit.DIAMONDS}, set(), {Suit.DIAMONDS})
