import time
from datetime import date

import pytest

from game.bots.playout import finish_round
from game.bots.workers import WorkerPool
from game.coach import analyst
from game.coach.analyst import Analyst
from game.coach.daily import daily_match, masters_result
from game.registry import GAMES, coach_of


@pytest.fixture
def workers(monkeypatch):
    monkeypatch.setattr(WorkerPool, "deep", WorkerPool.quick)
    workers = WorkerPool()
    yield workers
    workers.close()


def played_as(level, game):
    match = daily_match(GAMES[game], date(2026, 1, 1))
    return finish_round(match.with_seating(match.seating.with_level(0, level)))


def finish(coach, analysis):
    shares = [analysis.progress]
    while not analysis.is_done:
        time.sleep(0.001)
        coach.update()
        shares.append(analysis.progress)
    return shares


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.soak
def test_masters_result_is_what_a_player_who_plays_as_master_does_would_get(workers, game):
    coach = Analyst(workers)
    analysis = coach.of(coach_of(game), played_as("easy", game), 0, 0)
    shares = finish(coach, analysis)
    assert analysis.masters_score == played_as("master", game).scores[0]
    assert analysis.masters_score == masters_result(GAMES[game], date(2026, 1, 1))
    assert analysis.verdicts.keys() == analysis.choices.keys()
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, pytest.approx(1))


def test_a_fault_in_a_job_is_raised_once_and_not_in_every_frame(workers, monkeypatch):
    monkeypatch.setattr(analyst, "judge", lambda *arguments: 1 / 0)
    coach = Analyst(workers)
    with pytest.raises(ZeroDivisionError):
        finish(coach, coach.of(coach_of("hula"), played_as("easy", "hula"), 0, 0))
    assert not coach.update()
