"""The Hula table."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from game.core.cards import Card
from game.hula import plans
from game.hula.moves import Plan, Stop
from game.hula.payments import Penalty
from game.hula.rules import SEVEN, Ending, Room
from render.hula.groups import groups_in
from tools.driver import WindowDriver, played
from tools.tours.staging import show_results, turn_in

_JOKER_BATTLE = Room(jokers=True, battle=True)
_LONGEST_SIGN = Room(jokers=True, battle=True, wrap=False, no_meld=4, stake=500_000_000)


def _questions(driver: WindowDriver) -> Iterator[str]:
    def sevens_in_hand(view: Any) -> list[Card]:
        return [card for card in view.hand if card.rank == SEVEN]

    def has_three(view: Any) -> bool:
        return view.begun and len(sevens_in_hand(view)) == 3 and not plans.way_out(view)

    sevens = sevens_in_hand(driver.sit(turn_in("hula", has_three)).board.view)
    driver.scene.act("meld", sevens)
    yield "hula-sevens"
    driver.press("esc")
    driver.scene.act("discard", sevens[:1])
    yield "hula-discard-warning"
    driver.sit(turn_in("hula", lambda view: Stop() in view.legal and len(view.legal) == 2, _LONGEST_SIGN))
    yield "hula-stop"
    driver.sit(turn_in("hula", lambda view: len(_jokers_ways(view)) > 4, _JOKER_BATTLE, "easy"))
    driver.scene.act("attach", [card for card in driver.scene.board.hand if card.is_joker])
    yield "hula-which-card"


def _jokers_ways(view: Any) -> tuple[Plan, ...]:
    return plans.ways_to_attach(view, [card for card in view.hand if card.is_joker])


def _with_panels(driver: WindowDriver, name: str) -> Iterator[str]:
    """The table as it is, with the counter, and with a note as well."""
    yield name
    driver.press("c")
    yield f"{name}-counter"
    driver.press("h")
    yield f"{name}-note"
    driver.press("esc")
    driver.press("c")


def _hard_cases(driver: WindowDriver) -> Iterator[str]:
    def owns_most(view: Any) -> bool:
        return view.begun and any(sum(meld.owner == seat for meld in view.melds) >= 3 for seat in (1, 2, 3))

    def has_groups(view: Any) -> bool:
        groups = groups_in(view)
        return view.begun and len(groups) > 1 and len(groups[0].cards) > 2 and not plans.way_out(view)

    two_seats = Room(players=2, hula_only=True)
    for name, match in (
        ("hula-35-discards", turn_in("hula", lambda view: len(view.discards) >= 35, two_seats, "easy")),
        ("hula-most-melds", turn_in("hula", owns_most, _JOKER_BATTLE, "easy")),
        ("hula-three-seats", turn_in("hula", lambda view: len(view.discards) > 20, Room(players=3), "easy")),
        ("hula-groups", turn_in("hula", has_groups, level="easy")),
    ):
        driver.sit(match)
        yield from _with_panels(driver, name)

    # The table is held at a round's end, as it is for a moment before the results open.
    ended = played("hula", lambda match: match.turn is None and len(match.position.melds) > 4, level="easy")
    board = driver.sit(turn_in("hula", lambda view: view.begun)).board
    board.show(ended.position.view(0))
    yield "hula-open-hands"
    driver.press("c")
    yield "hula-open-hands-counter"
    driver.ui.notices.show(driver.ui.words("help.text"))
    yield "hula-open-hands-note"
    driver.drag(board.layout.note.center, board.layout.note.center)
    driver.press("c")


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
    driver.sit(turn_in("hula", lambda view: view.begun and len(view.melds) > 2, me=2))
    yield "hula-seat-2"

    yield from _hard_cases(driver)
    yield from _questions(driver)

    def ends(wanted: Callable[[Any], bool]) -> Callable[[Any], bool]:
        return lambda match: match.turn is None and wanted(match.position.settlement)

    thanked_out = played(
        "hula", ends(lambda end: end.ending is Ending.HULA and end.penalty), Room(jokers=True, payout="score")
    )
    show_results(driver, thanked_out)
    yield "hula-results"
    show_results(driver, thanked_out.with_info(id="helped", assisted_from=0))
    yield "hula-assisted-results"
    show_results(driver, played("hula", ends(lambda end: end.penalty is Penalty.STOP)))
    yield "hula-stop-penalty"
    show_results(
        driver, played("hula", lambda match: match.over, Room(rounds=5, payout="score", jokers=True))
    )
    driver.press("enter")
    yield "hula-standings"
