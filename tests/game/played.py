"""Seeded games of random legal moves, for any test that needs one."""

from functools import cache
from random import Random

from game.bots.playout import at_random, in_every_seat, play_game
from game.core.match import Match
from game.registry import GAMES, rule_sets_of


def steps(match, seed=1):
    """The game after each deal and each move, to its end."""
    return play_game(match, seed, in_every_seat(at_random, Random(seed)))


@cache
def course(game, seed=1, **options):
    spec = GAMES[game]
    return tuple(steps(Match(spec, spec.options(**options)), seed))


def short_course(game, seed=1):
    """Three rounds, or about that."""
    return course(game, seed, **{"hearts": {"target": 30}, "hula": {"rounds": 3}}[game])


def finished(game, seed=1, /, **info):
    return short_course(game, seed)[-1].with_info(**info)


def between_rounds(game, seed=1, /, **info):
    """Just after the first round."""
    return next(match for match in short_course(game, seed) if match.turn is None).with_info(**info)


def mid_round(game, seed=1, /, **info):
    """Five moves into the second round."""
    second = (match for match in short_course(game, seed) if len(match.rounds) == 2)
    return next(match for match in second if len(match.rounds[1].moves) == 5).with_info(**info)


def random_options(game, seed, **fixed):
    """Each option has any value that a player is offered."""
    rng, options = Random(f"options {seed}"), GAMES[game].options()
    offered = rule_sets_of(game).offered
    for option in rng.sample(offered, len(offered)):
        options = options.changed(**option.changes(rng.choice(option.values or (False, True))))
    return options.changed(**fixed)
