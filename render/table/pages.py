"""A page of a game's rules or advice, as data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from render.ui.widgets.figures import Figure

TABLE_KEYS = (("H", "hint"), ("U", "take_back"), ("C", "counter"), ("M", "sound"), ("Esc", "pause"))
Factors = Mapping[str, Mapping[str, tuple[int, ...]]]  # by heading, then by name: what it may multiply by


@dataclass(frozen=True)
class Page:
    """Its words are under `pages.<game>.<name>` in the catalogues. It has one kind of picture."""

    name: str
    figures: tuple[Figure, ...] = ()
    points: tuple[Figure, ...] = ()  # of a summary: a few small cards beside each sentence
    keys: tuple[tuple[str, str], ...] = ()  # a key, and its word in `pages.key`
    factors: Factors = field(default_factory=dict)


def page(name: str, *figures: Figure) -> Page:
    return Page(name, figures)
