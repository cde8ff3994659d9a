"""The Hula table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from game.hula import plans
from game.hula.payments import Penalty
from game.hula.rules import Ending, Room
from tools.driver import WindowDriver, played
from tools.tours.staging import show_results, turn_in

_JOKER_BATTLE = Room(jokers=True, battle=True)


def hula(driver: WindowDriver) -> Iterator[str]:
    driver.sit(
        turn_in(
            "hula",
            lambda view: view.begun and view.double_stage and len(view.melds) == 2 and plans.meldable(view),
        )
    )
    yield "hula-play"
    driver.press("esc")
    driver.click("give_up")
    yield "give-up"

    def crowded(view: Any) -> bool:
        laid = [laid.card for meld in view.melds for laid in meld.cards]
        return (
            view.begun
            and len(laid) >= 22
            and any(card.is_joker for card in laid)
            and bool(plans.attachable(view))
        )

    driver.sit(turn_in("hula", crowded, _JOKER_BATTLE, "easy"))
    driver.click(min(plans.attachable(driver.scene.board.view)))
    yield "hula-crowded"
    driver.sit(
        turn_in(
            "hula",
            lambda view: view.asked and len(plans.ways_to_thank(view)) > 1 and len(view.discards) > 6,
            _JOKER_BATTLE,
        )
    )
    yield "hula-thank"
    driver.press("t")
    yield "hula-which-way"
    driver.sit(turn_in("hula", lambda view: view.stock_size < 12, Room(players=2, hula_only=True), "easy"))
    yield "hula-two-player"
    driver.sit(turn_in("hula", lambda view: view.begun and len(view.melds) > 2, Room(players=3)))
    driver.press("c")
    yield "hula-counter"
    driver.press("c")
    driver.sit(turn_in("hula", lambda view: view.begun and len(view.melds) > 2, me=2))
    yield "hula-seat-2"

    def ends(wanted: Callable[[Any], bool]) -> Callable[[Any], bool]:
        return lambda match: match.turn is None and wanted(match.position.settlement)

    show_results(
        driver,
        played(
            "hula",
            ends(lambda end: end.ending is Ending.HULA and end.penalty),
            Room(jokers=True, payout="score"),
        ),
    )
    yield "hula-results"
    show_results(driver, played("hula", ends(lambda end: end.penalty is Penalty.STOP)))
    yield "hula-stop-penalty"
    show_results(
        driver, played("hula", lambda match: match.over, Room(rounds=5, payout="score", jokers=True))
    )
    driver.press("enter")
    yield "hula-standings"
