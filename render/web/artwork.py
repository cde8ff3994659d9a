"""What a host is handed. Importing this loads no pygame: only the process that draws does."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from game.server_settings import Artwork, Drawn


def draw() -> Iterator[Drawn]:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from render.web.pictures import pictures

    yield from pictures()


def colours() -> str:
    from render.web.colours import style_sheet

    return style_sheet()


ARTWORK = Artwork(draw, Path(__file__).parents[1], colours)
