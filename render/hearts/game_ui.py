"""Hearts, as the shared scenes see it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.hearts.rules import HouseRules
from game.hearts.spec import SPEC
from game.hearts.words import TARGETS, describe, points
from game.text.language import Catalogue
from render.hearts.board import HeartsBoard
from render.hearts.chapters import chapters
from render.hearts.pages import PAGES
from render.hearts.scenes import scene_for
from render.hearts.tally import Tally
from render.hearts.words import move_cards, move_text
from render.table.game_ui import GameUIOf
from render.ui.widgets.forms import Choice, Row, Switch


def option_rows(words: Catalogue, house: HouseRules, choose: Callable[[HouseRules], None]) -> list[Row]:
    def switch(name: str, off: object = False, on: object = True) -> Switch:
        def change(is_on: bool) -> None:
            choose(house.changed(**{name: on if is_on else off}))

        label = f"hearts.option.{name}"
        return Switch(name, words(label), getattr(house, name) == on, change, words(f"{label}_note"))

    targets = [(target, str(target)) for target in TARGETS]
    return [
        Choice(
            "target",
            words("hearts.option.target"),
            house.target,
            lambda to: choose(replace(house, target=to)),
            targets,
        ),
        switch("queen_breaks"),
        switch("first_trick_points"),
        switch("jack_diamonds"),
        switch("moon", "add", "subtract"),
    ]


UI = GameUIOf(
    spec=SPEC,
    board=HeartsBoard,
    table_scene=scene_for,
    results_scene=Tally,
    option_rows=option_rows,
    describe=describe,
    amount=points,
    move_text=move_text,
    move_cards=move_cards,
    chapters=chapters,
    pages=PAGES,
    tallies=("moons", "moons_conceded", "queens", "clean_rounds"),
).shared()
