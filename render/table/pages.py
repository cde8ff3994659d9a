"""A page of a game's rules or advice, as data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from game.core.options import Options
from game.text.language import Catalogue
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


def notes_on(
    words: Catalogue, game: str, options: Options, bearing: Mapping[str, Sequence[str]]
) -> dict[str, str]:
    """For each page, a sentence on each option that bears on it and is not at its default."""
    usual = type(options)()

    def sentence(name: str) -> str:
        value, key = getattr(options, name), f"in_play.{game}.{name}"
        return words(f"{key}_{value}") if isinstance(value, str) else words(key, value=value)

    changed = {
        page: [name for name in names if getattr(options, name) != getattr(usual, name)]
        for page, names in bearing.items()
    }
    return {f"{page}.note": " ".join(map(sentence, names)) for page, names in changed.items() if names}
