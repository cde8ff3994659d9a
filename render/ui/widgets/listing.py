"""A list of a game's rules, kept within the room that there is for it."""

from __future__ import annotations

from render.base import theme
from render.ui.canvas import UiCanvas

_BETWEEN = " · "


def shortened(canvas: UiCanvas, listing: str, style: theme.Type, width: float, lines: int) -> str:
    """As many of its parts as fit that many lines, and a count of the others."""
    parts, text = listing.split(_BETWEEN), listing
    for kept in range(len(parts) - 1, 0, -1):
        if len(canvas.lines_of(text, style, width)) <= lines:
            break
        text = _BETWEEN.join([*parts[:kept], f"+{len(parts) - kept}"])
    return text
