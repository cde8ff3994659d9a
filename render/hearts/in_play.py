"""How a game's house rules change what the pages of Hearts say."""

from __future__ import annotations

from game.hearts.rules import HouseRules
from game.text.language import Catalogue
from render.table.pages import notes_on

# The options that change each page's rule
_BEARING = {
    "goal": ("jack_diamonds", "clean_bonus"),
    "pass": ("passing",),
    "opening": ("first_trick_points",),
    "breaking": ("must_break", "queen_breaks", "spare_queen"),
    "queen": ("must_break", "queen_breaks", "spare_queen"),
    "moon": ("moon", "sun"),
    "end": ("target", "exact_reset"),
}


def page_changes(words: Catalogue, house: HouseRules) -> dict[str, str]:
    def said(*parts: str | bool) -> str:
        return " ".join(words(f"in_play.hearts.brief.{part}", target=house.target) for part in parts if part)

    if not house.must_break:  # then the finer points of breaking do not arise
        house = house.changed(queen_breaks=False, spare_queen=False)
    lead = "queen_breaks" if house.queen_breaks else "must_break" if house.must_break else "any_lead"
    summary = {
        "points": said("points", house.jack_diamonds and "jack", house.clean_bonus and "clean"),
        "pass": said(f"pass_{house.passing}"),
        "breaking": said("first_points" if house.first_trick_points else "first_safe", lead),
        "moon": said(f"moon_{house.moon}", house.sun and "sun"),
        "end": said("end_exact" if house.exact_reset else "end"),
    }
    return {f"summary.{part}": text for part, text in summary.items()} | notes_on(
        words, "hearts", house, _BEARING
    )
