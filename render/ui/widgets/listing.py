"""A list of a game's rules, kept within the room that there is for it."""

from __future__ import annotations

from collections.abc import Sequence

from render.base import theme
from render.ui.canvas import UiCanvas

_BETWEEN = " · "


def shortened(
    canvas: UiCanvas, listing: str, style: theme.Type, width: float, lines: int, after: Sequence[str] = ()
) -> str:
    """As many of its parts as fit that many lines, a count of the others, and then all of `after`."""
    parts, text = listing.split(_BETWEEN), _BETWEEN.join([listing, *after])
    for kept in range(len(parts) - 1, 0, -1):
        if len(canvas.lines_of(text, style, width)) <= lines:
            break
        text = _BETWEEN.join([*parts[:kept], f"+{len(parts) - kept}", *after])
    return text
