"""The list of games that have a screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.cards import cards

if TYPE_CHECKING:
    from render.front import Front

EMBLEMS = {"hearts": cards("TH JH KH AH QS"), "hula": cards("5D 6D 7D 7C X1")}  # on the menu's tiles


def front_of(game: str) -> Front:
    """Loaded when first wanted, so that the menu opens without either table."""
    match game:
        case "hearts":
            from render.hearts.front import FRONT
        case "hula":
            from render.hula.front import FRONT
        case _:
            raise LookupError(game)
    return FRONT
