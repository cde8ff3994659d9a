"""The window's palettes as CSS custom properties."""

from __future__ import annotations

from collections.abc import Mapping

from render.art import inks
from render.base import theme
from render.base.palette import TRIMS, Ink, Paint, Palette, on_felt, on_paper

FELT = "forest"
# The backdrop for each shape of screen, in points: its width, and the wall and the felt that it has.
ROOMS = {"tall": (480, 260, 960), "wide": (1280, 260, 860)}
_ON_PAPER = (
    ".sheet, .prompt[data-mine] p, .plate[data-speaks], .played .caption, "
    ".actions .key:not(.quiet, [aria-disabled=true])"
)
_ON_FELT = ":root, .banner"


def style_sheet() -> str:
    fixed = {
        "felt": TRIMS[FELT].felt,
        "gold": theme.GOLD,
        "gold_bright": theme.GOLD_BRIGHT,
        "gold_pressed": theme.GOLD_PRESSED,
        "gold_wash": theme.GOLD_WASH,
        "on_light": theme.ON_LIGHT,
        "on_dark": theme.ON_DARK,
        "danger": theme.DANGER,
        "coach_ring": theme.COACH_RING,
        "card_paper": inks.PAPER,
        "card_edge": inks.PAPER_EDGE,
    }
    walls = "".join(f"--wall-{name}:{wall / width};" for name, (width, wall, _) in ROOMS.items())
    felt, paper = on_felt(FELT), on_paper(FELT)
    return (
        f":root{{{walls}{_properties(fixed)}}}\n"
        f"{_ON_FELT}{{{_ground(felt, felt[Ink.LOSS])}}}\n"
        f"{_ON_PAPER}{{{_ground(paper, inks.SUIT_RED)}}}\n"
    )


def _ground(palette: Palette, red_suit: Paint) -> str:
    return _properties({"red_suit": red_suit, **{ink.name: paint for ink, paint in palette.items()}})


def _properties(paints: Mapping[str, Paint]) -> str:
    return "".join(
        f"--{name.lower().replace('_', '-')}:#{bytes(paint).hex()};" for name, paint in paints.items()
    )
