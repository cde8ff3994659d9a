"""Easy: a random legal card, but a point card when it cannot follow suit."""

from random import Random

from game.hearts.moves import Move, Play
from game.hearts.rules import points_of
from game.hearts.view import View


def choose(view: View, rng: Random) -> Move:
    if view.trick.cards:
        thrown = [held for held in view.playable if held.suit is not view.trick.suit and points_of(held)]
        if thrown:
            return Play(rng.choice(thrown))
    return rng.choice(view.legal)
