"""The list of games."""

from game.core.options import as_json
from game.core.spec import GameSpec
from game.hearts.spec import SPEC as HEARTS
from game.hula.spec import SPEC as HULA
from game.text.errors import UserError

GAMES = {spec.name: spec for spec in (HEARTS, HULA)}


def spec_of(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        raise UserError("record.unknown_game", name=as_json(name), known=", ".join(GAMES))
    return GAMES[name]
