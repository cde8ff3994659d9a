"""Positions and scenes that several tours need."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from game.core.match import Match
from render.table.results import ResultsScene
from tools.driver import WindowDriver, played, players_turn


def turn_in(
    game: str, wanted: Callable[[Any], object], options: Any = None, level: str = "normal", me: int = 0
) -> Match:
    return played(
        game, lambda match: players_turn(match) and wanted(match.position.view(me)), options, level, me=me
    )


def show_results(driver: WindowDriver, match: Match) -> None:
    driver.sit(match)
    driver.until(lambda: isinstance(driver.scene, ResultsScene))
