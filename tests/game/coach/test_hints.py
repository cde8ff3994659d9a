import pickle
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from game.coach.hints import hint
from game.core.cards import as_hand
from game.core.match import Match
from game.hearts.moves import read_move
from game.registry import GAMES, coach_of
from game.text.language import Phrase, catalogue
from tests.game.coach.positions import FOUR_CLUBS, decisions, in_english, judged_by
from tests.game.hearts.positions import NO_PASS, deal_with, opening, play, to_pass

HEARTS, HULA = GAMES["hearts"], GAMES["hula"]
HAND = "2C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S QS"


def with_hidden_cards_shuffled(position, rng):
    hidden = [each for hand in position.hands[1:] for each in hand] + list(getattr(position, "stock", ()))
    rng.shuffle(hidden)
    hands = (position.hands[0], *(as_hand(hidden.pop() for _ in hand) for hand in position.hands[1:]))
    return replace(position, hands=hands, **({"stock": tuple(hidden)} if hidden else {}))


@pytest.mark.parametrize(("game", "options"), [("hearts", {}), ("hula", {}), ("hula", {"battle": True})])
def test_swapping_cards_that_the_player_cannot_see_changes_no_hint(game, options):
    spec, rng = GAMES[game], Random(1)
    positions = list(decisions(spec, options, seed=3))[::2]
    assert positions
    for position in positions:
        swapped = with_hidden_cards_shuffled(position, rng)
        assert swapped.hands != position.hands
        assert hint(coach_of(game), swapped.view(0)) == hint(coach_of(game), position.view(0))


def test_a_pass_shows_the_best_five_and_the_one_asked_about():
    view, poor = to_pass(HAND), read_move("pass 2C 2H 4S")
    assert len(hint(coach_of("hearts"), view).appraisals) == 5
    found = hint(coach_of("hearts"), view, [poor])
    assert [each.move for each in found.appraisals][5:] == [poor]
    assert found.is_costly(poor)


def test_a_move_that_was_not_appraised_is_named():
    with pytest.raises(LookupError, match="pass 2C 2H 4S"):
        hint(coach_of("hearts"), to_pass(HAND)).loss_of(read_move("pass 2C 2H 4S"))


@pytest.mark.parametrize(
    ("loss", "error", "is_near_best", "is_costly"),
    [
        (0.2, 0.0, True, False),
        (1.0, 0.1, False, False),
        (3.0, 2.0, True, False),
        (3.0, 1.2, False, False),
        (3.0, 0.5, False, True),
    ],
)
def test_a_loss_counts_only_when_it_is_beyond_the_noise_and_not_a_trifle(
    loss, error, is_near_best, is_costly
):
    found, move = hint(judged_by(HEARTS, [(0, 0), *[(loss, error)] * 3]), FOUR_CLUBS), FOUR_CLUBS.legal[1]
    assert (found.loss_of(move), found.is_near_best(move), found.is_costly(move)) == (
        loss,
        is_near_best,
        is_costly,
    )
    assert found.is_near_best(found.best) and not found.is_costly(found.best)


def test_what_is_a_trifle_in_hula_follows_the_stake_and_the_payout_rule():
    def trifle(**options):
        view = Match(HULA, HULA.options(**options)).deal(1).position.view(0)
        return coach_of(HULA.name).scale(view).trifle

    assert trifle(stake=2000) == pytest.approx(1000 * trifle(stake=2))
    assert trifle(payout="score") > 5 * trifle()


def test_a_move_that_master_makes_to_win_the_game_is_named_and_is_no_mistake():
    move, word = FOUR_CLUBS.legal[3], Phrase("reason.for_the_game")
    coach = judged_by(HEARTS, [(0, 0), *[(5, 0)] * 3], for_the_game=lambda view, rng: (move, word))
    found = hint(coach, FOUR_CLUBS)
    assert (found.best, found.reason) == (FOUR_CLUBS.legal[0], word)
    assert found.is_near_best(move) and not found.is_costly(move)
    assert found.is_costly(FOUR_CLUBS.legal[2])


def test_a_hint_says_so_when_dropping_the_queen_would_lose_the_game():
    hands = "3C 4C 5C 6C 2H 3H 4H 5H 6H 7H 3S 4S QS", "AC 2D 3D", "2C 7C 4D AD", "8C 5D"
    position = opening(deal_with(*hands), NO_PASS, totals=(40, 20, 87, 60))
    view = play(position, "2C 8C 3C AC 2D AD 5D").view(0)
    found = hint(coach_of("hearts"), view)
    word, tactic = found.sentences
    assert (str(found.best), word.key) == ("play QS", "reason.for_the_game")
    assert found.for_the_game.card.label in catalogue("en").say(word)
    assert in_english(tactic).startswith("The Q♠ could take Leo to 100")


def test_of_moves_that_are_alike_for_the_round_the_hint_is_the_one_that_master_makes_for_the_game():
    move = FOUR_CLUBS.legal[1]
    coach = judged_by(HEARTS, [(0, 0), (0.25, 0), (5, 0), (6, 0)], for_the_game=lambda *asked: (move, None))
    found = hint(coach, FOUR_CLUBS)
    assert (found.best, found.for_the_game) == (move, None)
    assert [each.loss for each in found.appraisals] == [0, 0, 4.75, 5.75]


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_travels_between_processes(game):
    found = hint(coach_of(game), next(decisions(GAMES[game], {}, seed=3)).view(0))
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_coach_loads_neither_numpy_nor_pygame_until_it_thinks():
    program = """
import sys
from game.coach import analyst, daily, hints, lessons, puzzles, report, review
from game.registry import GAMES, coach_of
for game in GAMES:
    [lesson() for lesson in coach_of(game).lessons.values()]
print({"numpy", "pygame"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
