"""Hula, as the shared scenes see it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.hula.rules import Room
from game.hula.spec import SPEC
from game.hula.words import ROUNDS, STAKES, describe, money
from game.text.language import Catalogue
from render.hula.board import HulaBoard
from render.hula.chapters import chapters
from render.hula.pages import PAGES
from render.hula.payout import Payout
from render.hula.scene import HulaScene
from render.hula.words import move_cards, move_target, move_text
from render.table.game_ui import GameUIOf
from render.ui.widgets.forms import Choice, Row, Stepper, Switch

T = TypeVar("T")


def option_rows(words: Catalogue, room: Room, choose: Callable[[Room], None]) -> list[Row]:
    def change(name: str, value: object) -> None:
        # The Hula room seats two, so each of these options gives way to the other.
        follows = {"players": 2} if name == "hula_only" and value else {}
        follows |= {"hula_only": False} if name == "players" and value != 2 else {}
        choose(room.changed(**{name: value, **follows}))

    def head(name: str, value: T) -> tuple[str, str, T, Callable[[T], None]]:
        return name, words(f"hula.option.{name}"), value, partial(change, name)

    def switch(name: str) -> Switch:
        return Switch(*head(name, getattr(room, name)), words(f"hula.option.{name}_note"))

    payouts = [(rule, words(f"hula.payout.{rule}")) for rule in ("rank", "score")]
    return [
        Choice(*head("players", room.players), [(count, str(count)) for count in (2, 3, 4)]),
        Choice(*head("payout", room.payout), payouts),
        Stepper(*head("stake", room.stake), STAKES, money(words, room.stake)),
        Stepper(*head("rounds", room.rounds), ROUNDS, str(room.rounds)),
        Choice(*head("no_meld", room.no_meld), [(times, f"× {times}") for times in (2, 4)]),
        *map(switch, ("jokers", "battle", "hula_only", "wrap")),
    ]


UI = GameUIOf(
    spec=SPEC,
    board=HulaBoard,
    table_scene=HulaScene,
    results_scene=Payout,
    option_rows=option_rows,
    describe=describe,
    amount=money,
    move_text=move_text,
    move_cards=move_cards,
    move_target=move_target,
    chapters=chapters,
    pages=PAGES,
    tallies=("rounds_won", "hulas", "thanks", "stops_won", "stops_lost"),
).shared()
