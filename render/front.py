"""All that the shared scenes need to know of one game. `render/games.py` lists one for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.cards import Hand
from game.language import Catalogue
from game.rules import Rules

if TYPE_CHECKING:
    from render.app import App
    from render.scene import Scene
    from render.scenes.pages import Page
    from render.table.board import Board
    from render.table.scene import TableScene
    from render.table.sitting import Sitting
    from render.widgets.forms import Row


@dataclass(frozen=True)
class Front:
    rules: Rules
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
        return self.rules.name

    def signed(self, words: Catalogue, amount: float) -> str:
        return ("+" if amount > 0 else "") + self.amount(words, amount)
