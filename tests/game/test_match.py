import pickle

import pytest

from game.core.match import Match
from game.registry import GAMES
from game.text.errors import UserError
from tests.game.played import between_rounds, finished, mid_round, short_course

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_a_deal_depends_only_on_the_seed_and_the_round(game):
    new = Match(GAMES[game], GAMES[game].options())
    assert new.deal(7) == new.deal(7) != new.deal(8)
    assert between_rounds(game, 1).deal(7).position.hands != new.deal(7).position.hands


@each_game
def test_scores_are_the_sum_of_the_finished_rounds(game):
    for match in (mid_round(game), finished(game)):
        by_round = [log.position.scores for log in match.finished_rounds]
        assert match.scores == tuple(map(sum, zip(*by_round, strict=True)))


@each_game
def test_rewinding_gives_the_game_as_it_stood(game):
    for earlier in short_course(game)[::17]:
        assert finished(game).rewound(len(earlier.rounds) - 1, len(earlier.rounds[-1].moves)) == earlier


@each_game
def test_resigning_voids_the_round_ends_the_game_and_comes_last(game):
    leader = mid_round(game).places.index(1)
    match = mid_round(game).resign(leader)
    assert (match.over, match.turn, match.places[leader]) == (True, None, 4)
    assert match.scores == between_rounds(game).scores


def test_the_lowest_total_wins_hearts_and_tied_seats_share_a_place():
    assert (finished("hearts").scores, finished("hearts").places) == ((12, 5, 23, 38), (2, 1, 3, 4))
    assert between_rounds("hearts", 3).places == (2, 2, 2, 1)


def test_the_most_money_wins_hula():
    match = finished("hula")
    assert match.scores[match.places.index(1)] == max(match.scores)


@each_game
def test_nothing_happens_out_of_its_time(game):
    for attempt, cause in [
        (lambda: mid_round(game).deal(1), "unfinished"),
        (lambda: finished(game).deal(1), "already over"),
        (lambda: between_rounds(game).resign(0), "already finished"),
        (lambda: mid_round(game).resign(4), "no seat 4"),
    ]:
        with pytest.raises(UserError, match=cause):
            attempt()


@each_game
def test_a_game_can_be_sent_to_another_process(game):
    assert pickle.loads(pickle.dumps(mid_round(game))) == mid_round(game)
