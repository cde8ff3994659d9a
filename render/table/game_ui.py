"""All that the shared scenes need to know of one game. `render/registry.py` lists one for each."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import cast

from game.coach.analyst import Analysis
from game.core.options import Options
from game.core.protocols import Move, View
from game.core.spec import MoveT, OptionsT
from game.text.language import Catalogue
from render.table.board import Board
from render.table.chapters import Chapters
from render.table.pages import Page
from render.table.roster import Roster
from render.table.table import Table
from render.table.wording import WordingOf
from render.ui.context import Context
from render.ui.scene import Scene


@dataclass(frozen=True)
class GameUIOf(WordingOf[OptionsT, MoveT]):
    board: Callable[[Context, View, Roster], Board]
    table_scene: Callable[[Table], Scene]
    results_scene: Callable[[Table, Analysis | None], Scene]
    chapters: Chapters  # the tricks or turns that a review lists
    pages: Mapping[str, Sequence[Page]]  # by book, such as "rules" and "advice"
    # By "page.part", the words that a game's options replace. A page's "note" says how they change its rule.
    page_changes: Callable[[Catalogue, OptionsT], Mapping[str, str]]
    tallies: Sequence[str]  # the counts that the statistics show

    def shared(self) -> GameUI:
        """Without its own types, as `GameSpec.shared`."""
        return cast("GameUI", self)


GameUI = GameUIOf[Options, Move]
