"""The ready-made rooms."""

from game.hula.rules import Room

ROOMS = {
    "classic": Room(),
    "battle": Room(battle=True),
    "jokers": Room(jokers=True),
    "two_player": Room(players=2, hula_only=True),
}
