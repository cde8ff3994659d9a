"""Hearts, as the shared scenes see it."""

from __future__ import annotations

from game.hearts.spec import SPEC
from game.hearts.words import describe, points
from render.hearts.board import HeartsBoard
from render.hearts.chapters import chapters
from render.hearts.in_play import page_changes
from render.hearts.pages import PAGES
from render.hearts.scenes import scene_for
from render.hearts.tally import Tally
from render.hearts.words import move_cards, move_text
from render.table.game_ui import GameUIOf

UI = GameUIOf(
    spec=SPEC,
    board=HeartsBoard,
    table_scene=scene_for,
    results_scene=Tally,
    describe=describe,
    amount=points,
    move_text=move_text,
    move_cards=move_cards,
    chapters=chapters,
    pages=PAGES,
    page_changes=page_changes,
    tallies=("moons", "moons_conceded", "queens", "clean_rounds"),
).shared()
