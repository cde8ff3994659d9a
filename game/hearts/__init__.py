"""Hearts."""

from importlib import import_module

from game.hearts.moves import read_move
from game.hearts.round import read_deal, shuffle, start, start_at
from game.hearts.rules import HouseRules
from game.hearts.tally import tally
from game.rules import Player, Rules


def level(name: str) -> Player:
    player: Player = import_module(f"game.hearts.levels.{name}").choose
    return player


RULES = Rules(
    name="hearts",
    options=HouseRules,
    lowest_wins=True,
    shuffle=shuffle,
    read_deal=read_deal,
    start=start,
    read_move=read_move,
    level=level,
    tally=tally,
    start_at=start_at,
)
