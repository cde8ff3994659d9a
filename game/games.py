"""The list of games."""

from game import hearts, hula
from game.options import as_json
from game.problem import Problem
from game.rules import Rules

GAMES = {rules.name: rules for rules in (hearts.RULES, hula.RULES)}


def rules_of(name: object) -> Rules:
    if not isinstance(name, str) or name not in GAMES:
        raise Problem("record.unknown_game", name=as_json(name), known=", ".join(GAMES))
    return GAMES[name]
