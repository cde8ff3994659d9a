"""The results of a round, the end of a game, and the deal of the day's result."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from game.hearts.rules import HouseRules, moon_shooter
from game.hula.payments import Penalty
from game.hula.rules import Ending, Room
from tools.driver import WindowDriver, played
from tools.tours.staging import show_results


def _round_ends(wanted: Callable[[Any], object]) -> Callable[[Any], object]:
    return lambda match: match.turn is None and wanted(match.position)


def _hearts(driver: WindowDriver) -> Iterator[str]:
    moon = _round_ends(lambda end: moon_shooter(end.tricks) is not None)
    show_results(driver, played("hearts", moon, HouseRules(jack_diamonds=True), "easy"))
    yield "results-moon"
    show_results(driver, played("hearts", _round_ends(lambda end: end.index and end.scores.count(0) == 2)))
    yield "results-tie"
    for name, place in (("won", 1), ("lost", 3)):
        show_results(driver, played("hearts", lambda match: match.over and match.places[0] == place))  # noqa: B023
        driver.click("next")
        yield f"finale-hearts-{name}"


def _hula(driver: WindowDriver) -> Iterator[str]:
    def has_many_stamps(end: Any) -> bool:
        return end.double_stage and sum(len(each.multipliers) for each in end.settlement.payments) > 9

    show_results(driver, played("hula", _round_ends(has_many_stamps), Room(jokers=True)))
    yield "results-stamps"
    stop = _round_ends(lambda end: end.settlement.penalty is Penalty.STOP)
    show_results(driver, played("hula", stop, Room(payout="score")))
    yield "results-stop"
    run_out = _round_ends(lambda end: end.settlement.ending is Ending.STOCK_EMPTY)
    show_results(driver, played("hula", run_out, Room(players=2, hula_only=True), "easy"))
    yield "results-two-player"
    show_results(driver, played("hula", lambda match: match.over and match.places[0] == 1, Room(players=3)))
    driver.click("next")
    yield "finale-hula-won"
    shared = Room(rounds=2, players=2)
    show_results(driver, played("hula", lambda match: match.over and match.places == (1, 1), shared))
    driver.click("next")
    yield "finale-shared"


def results(driver: WindowDriver) -> Iterator[str]:
    yield from _hearts(driver)
    yield from _hula(driver)
