"""What the menu says of each game, worked out only when it may have changed."""

from __future__ import annotations

from functools import cached_property

from game.registry import GAMES
from game.storage.statistics import summarise
from game.storage.store import Store
from render.registry import ui_of
from render.ui.context import Context


class Figures:
    """Of one game whose save has been read. Each is worked out when it is first shown."""

    def __init__(self, ui: Context, store: Store, game: str) -> None:
        self._ui, self._store, self._game = ui, store, game
        self._saved = store.save_summary(game)
        self._basis = self._present_basis()
        self.can_continue = bool(self._saved or store.other_save(game))

    @property
    def is_stale(self) -> bool:
        return self._basis != self._present_basis()

    def _present_basis(self) -> object:
        store = self._store
        return store.saved_game(self._game), store.history_revision, store.today(), self._ui.settings

    @cached_property
    def has_played_today(self) -> bool:
        return self._store.daily_result(self._game, self._store.today()) is not None

    @cached_property
    def record(self) -> str:
        store, game, words, settings = self._store, self._game, self._ui.words, self._ui.settings
        spec = GAMES[game]
        level = (self._saved or settings.seating(game, settings.last_options(spec))).level
        summary = summarise(store, game, level)
        parts = [words(f"level.{level}"), words("menu.record", wins=summary.wins, losses=summary.losses)]
        if spec.purse:
            parts.append(words("menu.purse", amount=ui_of(game).amount(words, store.purse())))
        return " · ".join(parts)
