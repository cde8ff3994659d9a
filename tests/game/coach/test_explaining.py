from itertools import islice
from random import Random

import numpy as np
import pytest

from game.bots.appraisal import Trace
from game.coach.differences import per_cent
from game.coach.hints import hint, holdings
from game.coach.reasons import kind_of
from game.core.cards import card
from game.hearts.moves import read_move
from game.hearts.rules import QUEEN_OF_SPADES
from game.registry import GAMES, coach_of
from game.text.language import LANGUAGES, catalogue
from tests.game.coach.positions import FOUR_CLUBS, decisions, in_english, judged_by, kinds_in_catalogue
from tests.game.hearts.positions import to_pass, to_play

HEARTS = GAMES["hearts"]
DEALS = np.arange(200)


def taking(queen, hearts=0.0):
    """The Q♠ on that share of the deals, and so many hearts on each."""
    taken, counts = queen * len(DEALS) > DEALS, np.full(len(DEALS), hearts)
    return {"queen": Trace(taken, 13.0 * taken), "hearts": Trace(counts, counts)}


def said(view, figures, traces=()):
    return [in_english(each) for each in hint(judged_by(HEARTS, figures, traces), view).sentences]


def test_a_hint_gives_the_costliest_difference_from_the_next_best_move_and_not_from_the_worst():
    traces = [taking(0.12, 2), taking(0.31, 2.5), taking(0.12, 9), taking(1, 9)]
    first, *_ = said(FOUR_CLUBS, [(0, 0), (3, 0.3), (7, 0.3), (18, 1)], traces)
    assert first == "You take the Q♠ 12% of the time, but 31% if you play the 5♣."


def test_a_difference_that_favours_the_other_move_or_is_within_the_noise_is_not_the_reason():
    for queen in (0.05, 0.13):
        first, *_ = said(
            FOUR_CLUBS,
            [(0, 0), *[(1, 0.1)] * 3],
            [taking(0.12, 2), *[taking(queen, 2.1 if queen > 0.1 else 4)] * 3],
        )
        assert "Q♠" not in first


def test_a_close_second_is_called_close_before_a_worse_move_is_explained():
    traces = [taking(0.1), taking(0.1), taking(0.5), taking(1)]
    close, difference, *_ = said(FOUR_CLUBS, [(0, 0), (0.2, 0.3), (5, 0.3), (12, 1)], traces)
    assert close == "It is about as good to play the 5♣."
    assert difference.endswith("50% if you play the 9♣.")


def test_where_every_trick_will_be_won_the_hint_says_that_all_are_equal():
    gone = "2C 3C 4C 5C / 2D 3D 4D 5D / 6D 7D 8D 9D / 2S 3S 4S 5S / 6S 7S 8S 9S / 6C 7C 8C 9C / 2H 3H 4H 5H"
    view = to_play("AC AD AS AH", "", f"{gone} / 6H 7H 8H 9H / TS JS QS KS")
    assert hint(coach_of("hearts"), view).reason.key == "reason.all_close"


def test_the_jack_is_explained_by_its_ten_points_and_not_by_its_risk():
    view = to_play("JD KD AD 2S 3S 4S 2H 3H 4H 5H 6C 7C", "3D 6D 7D", "2C AC 3C 4C", jack_diamonds=True)
    found = hint(coach_of("hearts"), view)
    assert str(found.best) == "play JD"
    assert "−10 points" in in_english(found.sentences[0])
    assert "overtake" not in in_english(found.reason)


def test_no_tactic_is_cited_that_argues_still_more_for_a_worse_card():
    view = to_play("4D 6D KC 2S 3S 4S 5S 6S 7S 8S 9S TS", "", "2C 3C 4C AC")
    coach, (four, six, king) = coach_of("hearts"), map(read_move, ("play 4D", "play 6D", "play KC"))
    assert "likely_loser" in map(kind_of, coach.reasons.tactics(view, six, king))

    def cited(loss_of_the_four):
        losses = {six: 0, king: 1, four: loss_of_the_four}
        moves = sorted(losses, key=losses.get)
        rigged = judged_by(
            HEARTS, [(losses[each], 0) for each in moves], [taking(0, losses[each]) for each in moves], moves
        )
        return [kind_of(each) for each in hint(rigged, view).comparisons[king].sentences]

    assert "likely_loser" in cited(0.1)
    assert "likely_loser" not in cited(1.7)


@pytest.mark.parametrize(
    ("hand", "passed", "chances", "kind"),
    [
        ("2C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S QS", "KC 9D QS", {}, "give_queen"),
        ("2C 5C 9C KC 3D 4D 9D 2H 5H 6H 3S 4S QS", "KC 9D QS", {}, "hunt_queen"),
        ("2C 5C 9C 3D 4D 9D 2H 5H 2S 3S 4S 9S QS", "3D 4D 9D", {}, "queen_on_a_void"),
        ("2C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S 5S", "3D 4D 9D", {}, "pass_void"),
        ("2C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S AS", "KC 9D AS", {}, "pass_high_spades"),
        ("2C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S 5S", "KC 9D 8H", {}, "pass_high"),
        ("2C 3C AC KC 3D KD AD QH KH AH JH KS AS", "2C 3C 3D", {"moon": 0.6}, "pass_for_moon"),
    ],
)
def test_a_pass_has_a_plan(hand, passed, chances, kind):
    assert (
        kind_of(coach_of("hearts").reasons.plan(to_pass(hand), read_move(f"pass {passed}"), chances)) == kind
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_outcome_has_its_words_and_every_tactic_its_outcome(game):
    coach, view = coach_of(game), next(decisions(GAMES[game], {}, seed=3)).view(0)
    outcomes = set(coach.judge(view, Random(0), effort=0.05)[0].traces)
    assert outcomes == set(coach.reasons.causes) - {"game"}
    for words in map(catalogue, LANGUAGES):
        assert all(
            f"{part}.{game}.{each}" in words.texts for part in ("difference", "outcome") for each in outcomes
        )
    plans = {"settled", "equals", "hula", "out", "out_by_thank", "low", "high"}
    assert set().union(*coach.reasons.causes.values()) == kinds_in_catalogue(game) - plans


def test_in_hearts_the_differences_account_for_the_whole_loss():
    house = {"jack_diamonds": True, "sun": True}
    for position in islice(decisions(HEARTS, house, seed=4), 0, None, 3):
        best, *rest = coach_of("hearts").judge(position.view(0), Random(0), effort=0.2)
        for other in rest:
            parts = sum(
                other.traces[name].costs.mean() - own.costs.mean() for name, own in best.traces.items()
            )
            assert parts == pytest.approx(other.loss, abs=1e-6)


@pytest.mark.parametrize(("game", "options"), [("hearts", {}), ("hula", {"jokers": True})])
def test_the_chances_of_who_holds_what_add_up_to_each_hand(game, options):
    for position in islice(decisions(GAMES[game], options, seed=5), 0, None, 3):
        view = position.view(0)
        for seat, chances in holdings(coach_of(game), view).items():
            assert set(chances) == set(view.unseen)
            assert sum(chances.values()) == pytest.approx(len(position.hands[seat]))


def test_a_seat_that_has_shown_a_void_holds_none_of_that_suit():
    view = to_play("6C 7C 8C 2D 3D 4D 5D 2H 3H 4H 4S 5S", "", "2C KD 3C AC")
    [void] = [seat for seat in range(4) if view.voids[seat]]
    found = holdings(coach_of("hearts"), view)
    assert found[void][card("KC")] == 0 < found[void][QUEEN_OF_SPADES]


def test_only_a_certainty_is_written_as_one():
    assert list(map(per_cent, (0, 0.001, 0.314, 0.999, 1))) == ["0", "1", "31", "99", "100"]
