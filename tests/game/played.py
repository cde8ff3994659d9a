"""Seeded games of random legal moves, for any test that needs one."""

from functools import cache
from random import Random

from game.core.match import Match
from game.registry import GAMES


def steps(match, seed=1):
    """The game after each deal and each move, to its end."""
    rng = Random(seed)
    while not match.over:
        if match.turn is None:
            match = match.deal(seed)
        else:
            match, _ = match.play(match.turn, rng.choice(match.position.view(match.turn).legal))
        yield match


@cache
def course(game, seed=1, **options):
    spec = GAMES[game]
    return tuple(steps(Match(spec, spec.options(**options)), seed))


def short_course(game, seed=1):
    """Three rounds, or about that."""
    return course(game, seed, **{"hearts": {"target": 30}, "hula": {"rounds": 3}}[game])


def finished(game, seed=1, /, **notes):
    return short_course(game, seed)[-1].noting(**notes)


def between_rounds(game, seed=1, /, **notes):
    """Just after the first round."""
    return next(match for match in short_course(game, seed) if match.turn is None).noting(**notes)


def mid_round(game, seed=1, /, **notes):
    """Five moves into the second round."""
    second = (match for match in short_course(game, seed) if len(match.rounds) == 2)
    return next(match for match in second if len(match.rounds[1].moves) == 5).noting(**notes)
