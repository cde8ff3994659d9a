"""Hula, as the shared scenes see it."""

from __future__ import annotations

from game.hula.spec import SPEC
from game.hula.words import describe, money, move_cards
from render.hula.board import HulaBoard
from render.hula.chapters import chapters
from render.hula.in_play import page_changes
from render.hula.pages import PAGES
from render.hula.payout import Payout
from render.hula.scene import HulaScene
from render.hula.words import move_target, move_text
from render.table.game_ui import GameUIOf

UI = GameUIOf(
    spec=SPEC,
    board=HulaBoard,
    table_scene=HulaScene,
    results_scene=Payout,
    describe=describe,
    amount=money,
    move_text=move_text,
    move_cards=move_cards,
    move_target=move_target,
    chapters=chapters,
    pages=PAGES,
    page_changes=page_changes,
    tallies=("rounds_won", "hulas", "thanks", "stops_won", "stops_lost"),
).shared()
