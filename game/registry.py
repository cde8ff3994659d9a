"""The only place that lists the games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.options import as_json
from game.core.spec import Game
from game.hearts.spec import SPEC as HEARTS
from game.hula.spec import SPEC as HULA
from game.text.errors import UserError

if TYPE_CHECKING:
    from game.coach.spec import Coach
    from game.core.rule_sets import RuleSets
    from game.web.spec import WebSpec

GAMES = {spec.name: spec for spec in (HEARTS, HULA)}


def spec_of(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise UserError("record.unknown_game", name=as_json(name), known=", ".join(GAMES))
    return GAMES[name]


def coach_of(name: str) -> Coach:
    """Imported when first asked for, to keep start-up short."""
    match name:
        case "hearts":
            from game.hearts.coach import COACH
        case "hula":
            from game.hula.coach import COACH
        case _:
            raise LookupError(name)
    return COACH


def rule_sets_of(name: str) -> RuleSets:
    """Imported only once a game is being set up."""
    match name:
        case "hearts":
            from game.hearts.rule_sets import RULE_SETS
        case "hula":
            from game.hula.rule_sets import RULE_SETS
        case _:
            raise LookupError(name)
    return RULE_SETS


def web_of(name: str) -> WebSpec:
    """Imported only once a page has come."""
    match name:
        case "hearts":
            from game.hearts.web import WEB
        case "hula":
            from game.hula.web.spec import WEB
        case _:
            raise LookupError(name)
    return WEB
