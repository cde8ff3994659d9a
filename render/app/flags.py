"""Flags that stand in for settings. They hold for this run, and are never saved."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from game.cli.launch import Launch
from game.core.seats import CAST
from game.registry import GAMES
from game.storage.settings import Settings
from game.storage.store import Store


class FlaggedSettings:
    """A flag gives way once the player changes that setting."""

    def __init__(self, launch: Launch, store: Store) -> None:
        self._launch, self._store = launch, store
        self._changed: set[str] = set()
        self._games_with_flag = set(GAMES) if launch.level else set()

    def in_force(self) -> Settings:
        settings, launch = self._store.settings, self._launch
        if launch.lang and "language" not in self._changed:
            settings = replace(settings, language=launch.lang)
        if launch.speed and "speed" not in self._changed:
            settings = replace(settings, speed=launch.speed)
        if launch.fullscreen and "fullscreen" not in self._changed:
            settings = replace(settings, fullscreen=True)
        given = launch.level or ()
        given *= len(CAST) if len(given) == 1 else 1
        flagged = {game: given + settings.opponents(game)[len(given) :] for game in self._games_with_flag}
        return replace(settings, levels={**settings.levels, **flagged})

    def change(self, changes: Mapping[str, object]) -> Settings:
        self._changed |= changes.keys()
        if isinstance(levels := changes.get("levels"), dict):
            self._games_with_flag -= levels.keys()
        self._store.change_settings(**changes)
        return self.in_force()
