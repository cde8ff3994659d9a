"""The only place in `render` that lists the games."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.core.cards import cards

if TYPE_CHECKING:
    from render.table.game_ui import GameUI

EMBLEMS = {"hearts": cards("TH JH KH AH QS"), "hula": cards("5D 6D 7D 7C X1")}  # fanned on the menu
ROOM_EMBLEMS = {
    "standard": cards("KH AH QS"),
    "quick": cards("3H 4H 5H"),
    "omnibus": cards("QS AH JD"),
    "cutthroat": cards("2C QS AS"),
    "comeback": cards("QH KH AH"),
    "classic": cards("5D 6D 7D"),
    "battle": cards("8S 8H 8C"),
    "jokers": cards("9H X2 X1"),
    "two_player": cards("QH KS"),
    "home": cards("KC QD 7H"),
}


def ui_of(game: str) -> GameUI:
    """Loaded when first wanted, so that the menu opens without either table."""
    match game:
        case "hearts":
            from render.hearts.game_ui import UI
        case "hula":
            from render.hula.game_ui import UI
        case _:
            raise LookupError(game)
    return UI
