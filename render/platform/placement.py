"""How the player has left the window: maximised or not, and its size when it is not."""

from __future__ import annotations

from math import inf

from render.base.geometry import Size

_SETTLING = 0.5  # seconds; the maximised size can arrive before the word that the window is maximised


class Placement:
    def __init__(self, size: Size, maximised: bool) -> None:
        self.size, self.maximised = size, maximised
        self._opening = self._settings()
        self._settled_size, self._resized_at = size, -inf

    def resized(self, size: Size, now: float) -> None:
        if self.maximised:
            return
        if now - self._resized_at > _SETTLING:
            self._settled_size = self.size
        self.size, self._resized_at = size, now

    def set_maximised(self, maximised: bool, now: float) -> None:
        if maximised and now - self._resized_at <= _SETTLING:
            self.size = self._settled_size
        self.maximised = maximised

    def changes(self) -> dict[str, object]:
        """The settings to save: only those that the player changed, so that `--size` is not kept."""
        return {name: value for name, value in self._settings().items() if value != self._opening[name]}

    def _settings(self) -> dict[str, object]:
        return {"window_size": self.size, "maximised": self.maximised}
