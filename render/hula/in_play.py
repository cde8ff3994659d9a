"""How a room's options change what the pages of Hula say."""

from __future__ import annotations

from game.hula.rules import Room
from game.text.language import Catalogue
from render.table.pages import notes_on

# The options that change each page's rule
_BEARING = {
    "goal": ("upcard",),
    "ace": ("wrap",),
    "attach": ("hula_only",),
    "thank": ("battle", "thank_seven"),
    "total": ("joker_value",),
    "stop": ("stop_at", "hula_only"),
    "special": ("high", "hula_only"),
    "base": ("payout",),
    "example": ("no_meld",),
    "purse": ("rounds",),
    "sevens": ("joker_value",),
    "extremes": ("high", "hula_only"),
}


def page_changes(words: Catalogue, room: Room) -> dict[str, str]:
    def said(*parts: str | bool) -> str:
        figures = {"players": room.players, "limit": room.stop_limit, "high": room.high}
        return " ".join(words(f"in_play.hula.brief.{part}", **figures) for part in parts if part)

    changes = {
        "summary.text": said("players"),
        "summary.thank": said(
            "thank_any" if room.anyone_may_thank else "thank", room.thank_seven and "thank_seven"
        ),
        "summary.stop": said("no_stop" if room.hula_only else "stop"),
        "multipliers.high_when": said("high"),
    }
    if room.hula_only:  # then these options make no difference
        room = room.changed(battle=False, stop_at=0, high=Room.high, no_meld=Room.no_meld)
        changes |= {"summary.turn": said("whole_turn"), "summary.attach": said("whole_hand")}
    return changes | notes_on(words, "hula", room, _BEARING)
