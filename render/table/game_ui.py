"""All that the shared scenes need to know of one game. `render/games.py` lists one for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.core.cards import Hand
from game.core.spec import GameSpec
from game.text.language import Catalogue

if TYPE_CHECKING:
    from render.app.app import App
    from render.scenes.pages import Page
    from render.table.board import Board
    from render.table.scene import TableScene
    from render.table.sitting import Sitting
    from render.ui.scene import Scene
    from render.ui.widgets.forms import Row


@dataclass(frozen=True)
class GameUI:
    spec: GameSpec
    board: Callable[[App, Any], Board]  # from a position
    table_scene: Callable[[Any], type[TableScene]]  # the scene that a position needs
    results_scene: Callable[[Sitting], Scene]
    option_rows: Callable[[Catalogue, Any, Callable[[Any], None]], Sequence[Row]]  # options, and their setter
    describe: Callable[[Catalogue, Any], str]  # the options in a line
    amount: Callable[[Catalogue, float], str]  # points or money, with no plus sign
    move_text: Callable[[Catalogue, Any], str]
    move_cards: Callable[[Any], Hand]
    pages: Mapping[str, Sequence[Page]]  # "rules" and "advice"
    tallies: Sequence[str]  # the counts that the statistics show

    @property
    def name(self) -> str:
        return self.spec.name

    def signed(self, words: Catalogue, amount: float) -> str:
        return ("+" if amount > 0 else "") + self.amount(words, amount)
