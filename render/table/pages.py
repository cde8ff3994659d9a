"""A page of a game's rules or advice, as data."""

from __future__ import annotations

from dataclasses import dataclass

from render.ui.widgets.figures import Figure

TABLE_KEYS = (("H", "hint"), ("U", "take_back"), ("C", "counter"), ("M", "sound"), ("Esc", "pause"))


@dataclass(frozen=True)
class Page:
    """Its `title`, `text` and captions are under `pages.<game>.<name>` in the catalogues."""

    name: str
    figures: tuple[Figure, ...] = ()
    keys: tuple[tuple[str, str], ...] = ()  # in place of figures: a key, and its word in `pages.key`


def page(name: str, *figures: Figure) -> Page:
    return Page(name, figures)
