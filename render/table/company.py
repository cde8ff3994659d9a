"""The table's hooks for other people. A room overrides them."""

from __future__ import annotations

from render.table.tools import Tool
from render.ui.canvas import UiCanvas


class Company:
    """This one is for playing alone."""

    @property
    def has_parted(self) -> bool:
        """The player no longer has the seat, so no round follows."""
        return False

    def tool(self) -> Tool | None:
        return None

    def prompt(self) -> str | None:
        """In place of the game's own."""
        return None

    def readiness(self) -> str:
        """For a window with no seat, which goes on when the people do: how many of them are ready."""
        return ""

    def update(self) -> bool:
        """Whether or not a sheet covers the table."""
        return False

    def draw(self, canvas: UiCanvas) -> None:
        """Above the hand."""
