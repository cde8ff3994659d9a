import pickle
from random import Random

import pytest

from game.coach.puzzles import find_puzzle
from game.registry import GAMES, coach_of

THEMES = [(game, theme) for game in GAMES for theme in coach_of(game).themes.may_arise]


@pytest.mark.soak
@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_a_puzzle_of_each_theme_is_found_and_its_one_answer_holds_on_fresh_deals(game, theme):
    coach = coach_of(game)
    puzzle = next(filter(None, (find_puzzle(GAMES[game], coach, theme, seed) for seed in range(300))))
    match, answer = pickle.loads(pickle.dumps(puzzle)).match, puzzle.answer
    assert match.turn == match.seating.me
    view, moves = match.position.view(match.turn), [each.move for each in answer.appraisals]
    assert set(moves) == {move for move in view.legal if set(puzzle.given) <= set(getattr(move, "cards", ()))}
    assert answer.alternatives and not any(map(answer.is_near_best, answer.alternatives))
    assert theme in {each.theme for each in answer.comparisons.values()}
    assert coach.judge(view, Random(1), among=moves, effort=3)[0].move not in answer.alternatives
