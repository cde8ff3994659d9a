"""The Hearts table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from game.hearts.ending import can_play_out
from game.hearts.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, HouseRules, taker_of
from render.table.results import ResultsScene
from tools.driver import WindowDriver, played
from tools.tours.staging import show_results, turn_in


def took_queen_and_jack(view: Any) -> bool:
    return {taker_of(card, view.tricks) for card in (QUEEN_OF_SPADES, JACK_OF_DIAMONDS)} == {view.seat}


def hearts(driver: WindowDriver) -> Iterator[str]:
    driver.sit(turn_in("hearts", lambda view: True))
    for card in driver.scene.board.hand[-6::2]:
        driver.click(card)
    yield "hearts-pass"
    driver.sit(turn_in("hearts", lambda view: True, me=3))
    yield "hearts-pass-last"

    def mid_round(view: Any) -> bool:
        return (
            view.round_index > 1
            and view.passed
            and len(view.tricks) > 3
            and len(view.trick.cards) == 3
            and len(view.playable) > 1
            and max(view.points) > 13
        )

    driver.sit(turn_in("hearts", mid_round))
    yield "hearts-play"
    driver.press("c")
    driver.click(next(card for card in driver.scene.board.hand if card in driver.scene.handling.sunk))
    yield "hearts-counter"
    driver.press("c", "l")
    yield "hearts-look-back"
    driver.press("esc", "s")
    yield "hearts-scores-so-far"
    driver.press("esc", "esc")
    yield "pause"
    driver.sit(turn_in("hearts", mid_round, me=2))
    yield "hearts-seat-2"
    driver.sit(turn_in("hearts", lambda view: view.is_settled))
    yield "hearts-settled"
    driver.sit(
        turn_in("hearts", lambda view: can_play_out(view) and not view.is_settled and len(view.hand) > 3)
    )
    yield "hearts-sure-ending"
    driver.sit(turn_in("hearts", took_queen_and_jack, HouseRules(jack_diamonds=True)))
    yield "hearts-trophies"
    driver.sit(turn_in("hearts", lambda view: view.round_index == 20, HouseRules(target=1000)))
    driver.press("s")
    yield "hearts-long-scores"
    driver.ui.stack.unwind()
    single = played("hearts", lambda match: match.turn is None)
    driver.app.router.practise(single, 0)
    driver.until(lambda: isinstance(driver.scene, ResultsScene))
    yield "hearts-single-round"
    show_results(driver, played("hearts", lambda match: len(match.finished_rounds) == 4))
    yield "hearts-results"
    show_results(
        driver, played("hearts", lambda match: match.over and match.places[0] == 1, HouseRules(target=150))
    )
    yield "hearts-last-round"
    driver.click("next")
    yield "hearts-won"
