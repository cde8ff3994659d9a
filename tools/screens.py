"""Every scene as a PNG: `python -m tools.screens FOLDER [--size WxH] [--lang en] [NAME ...]`."""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from game.core.match import Match
from game.hearts.rules import HouseRules
from game.hula import plans
from game.hula.payments import Penalty
from game.hula.rules import Ending, Room
from game.registry import GAMES
from game.text.language import LANGUAGES
from render.app import routes
from render.coach.review import ReviewScene
from render.registry import ui_of
from render.scenes.menu import offer_lessons
from render.scenes.pages import PagesScene
from render.table.results import ResultsScene
from tools.driver import WindowDriver, played, players_turn

SIZES = ((1280, 800), (1920, 1080), (800, 1280), (480, 800))
Tour = Callable[[WindowDriver], Iterator[str]]  # sets each scene up, and yields its name
_JOKER_BATTLE = Room(jokers=True, battle=True)


def _turn(game: str, wanted: Callable[[Any], object], options: Any = None, level: str = "normal") -> Match:
    return played(game, lambda match: players_turn(match) and wanted(match.position.view(0)), options, level)


def _results(driver: WindowDriver, match: Match) -> None:
    driver.sit(match)
    driver.until(lambda: isinstance(driver.scene, ResultsScene))


def menus(driver: WindowDriver) -> Iterator[str]:
    offer_lessons(driver.app)
    yield "first-start"
    driver.press("esc")
    yield "menu"
    for game in GAMES:
        driver.click(f"play:{game}")
        yield f"new-{game}"
        if ui_of(game).spec.rooms:
            driver.click("options")
            yield f"options-{game}"
        driver.press("esc")
        driver.click(f"daily:{game}")
        yield f"daily-{game}"
        driver.press("esc")
        driver.app.store.note_daily(game, driver.app.store.today(), 4, 9)
        driver.click(f"daily:{game}")
        yield f"daily-result-{game}"
        driver.press("esc")
    driver.click("settings")
    for tab in ("look", "play", "general"):
        driver.click(f"tab:{tab}")
        yield f"settings-{tab}"
    driver.click("name")
    yield "name"
    driver.app.stack.unwind()
    routes.review(driver.app, driver.app.store.folder / "no such game.json")
    yield "refused-file"


def records(driver: WindowDriver) -> Iterator[str]:
    for seed in range(1, 8):
        for game, options in (("hearts", HouseRules(target=30)), ("hula", Room(rounds=2))):
            match = played(game, lambda match: match.over, options, "easy", seed)
            driver.app.store.save_game(match.noting(id=f"{game}-{seed}"))
            driver.app.store.note_loss(match.noting(id=f"{game}-{seed}"), 0, abs(match.scores[1]) / 9)
    driver.app.store.wait_written()
    driver.step()
    driver.click("history")
    yield "history"
    driver.press("esc")
    driver.click("statistics")
    for game in GAMES:
        driver.click(f"game:{game}")
        yield f"statistics-{game}"


def pages(driver: WindowDriver) -> Iterator[str]:
    for game, front in zip(GAMES, map(ui_of, GAMES), strict=True):
        scene = PagesScene(driver.app, front)
        driver.app.stack.push(scene)
        for scene.book, book in front.pages.items():
            for scene.page in range(len(book)):
                yield f"pages-{game}-{scene.book}-{scene.page + 1:02}"
        driver.app.stack.pop()


def hearts(driver: WindowDriver) -> Iterator[str]:
    driver.sit(_turn("hearts", lambda view: True))
    for card in driver.scene.board.hand[-6::2]:
        driver.click(card)
    yield "hearts-pass"

    def mid_round(view: Any) -> bool:
        return (
            view.round_index > 1
            and view.passed
            and len(view.tricks) > 3
            and len(view.trick.cards) == 3
            and len(view.playable) > 1
            and max(view.points) > 13
        )

    driver.sit(_turn("hearts", mid_round))
    yield "hearts-play"
    driver.press("c")
    driver.click(next(card for card in driver.scene.board.hand if card in driver.scene.handling.dimmed))
    yield "hearts-counter"
    driver.press("c", "l")
    yield "hearts-look-back"
    driver.press("esc", "esc")
    yield "pause"
    driver.sit(_turn("hearts", lambda view: view.is_settled))
    yield "hearts-settled"
    _results(driver, played("hearts", lambda match: len(match.finished_rounds) == 4))
    yield "hearts-results"
    _results(
        driver, played("hearts", lambda match: match.over and match.places[0] == 1, HouseRules(target=150))
    )
    yield "hearts-won"


def hula(driver: WindowDriver) -> Iterator[str]:
    driver.sit(
        _turn(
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

    driver.sit(_turn("hula", crowded, _JOKER_BATTLE, "easy"))
    driver.click(min(plans.attachable(driver.scene.board.view)))
    yield "hula-crowded"
    driver.sit(
        _turn(
            "hula",
            lambda view: view.asked and len(plans.ways_to_thank(view)) > 1 and len(view.discards) > 6,
            _JOKER_BATTLE,
        )
    )
    yield "hula-thank"
    driver.press("t")
    yield "hula-which-way"
    driver.sit(_turn("hula", lambda view: view.stock_size < 12, Room(players=2, hula_only=True), "easy"))
    yield "hula-two-player"
    driver.sit(_turn("hula", lambda view: view.begun and len(view.melds) > 2, Room(players=3)))
    driver.press("c")
    yield "hula-counter"
    driver.press("c")

    def ends(wanted: Callable[[Any], bool]) -> Callable[[Any], bool]:
        return lambda match: match.turn is None and wanted(match.position.settlement)

    _results(
        driver,
        played(
            "hula",
            ends(lambda end: end.ending is Ending.HULA and end.penalty),
            Room(jokers=True, payout="score"),
        ),
    )
    yield "hula-results"
    _results(driver, played("hula", ends(lambda end: end.penalty is Penalty.STOP)))
    yield "hula-stop-penalty"
    _results(driver, played("hula", lambda match: match.over, Room(rounds=5, payout="score", jokers=True)))
    driver.press("enter")
    yield "hula-standings"


def coach(driver: WindowDriver) -> Iterator[str]:
    for game, front in zip(GAMES, map(ui_of, GAMES), strict=True):
        driver.app.stack.unwind()
        routes.lesson(driver.app, game)
        driver.until(lambda: driver.scene.sitting.can_move)
        yield f"lesson-{game}"
        for name, least, most in (("many", 8, 999), ("few", 4, 7)):
            driver.sit(_turn(game, lambda view: least <= len(view.legal) <= most))  # noqa: B023
            driver.press("h")
            driver.until(lambda: driver.scene.adviser.hint)
            yield f"hint-{game}-{name}"
        driver.app.stack.unwind()
        match = played(game, lambda match: match.turn is None, level="easy")
        driver.app.stack.push(ReviewScene(driver.app, front, match, 0))
        driver.until(lambda: driver.scene.analysis.is_done)
        driver.press("n")
        yield f"review-{game}"
        driver.press("l", "n")
        yield f"review-{game}-open"
        driver.press("t")
        yield f"retry-{game}"


TOURS: dict[str, Tour] = {tour.__name__: tour for tour in (menus, records, pages, hearts, hula, coach)}


def walk(driver: WindowDriver, tour: Tour, sizes: Sequence[tuple[int, int]] = SIZES) -> Iterator[str]:
    """Yields as each scene comes to rest at each size."""
    for name in tour(driver):
        for width, height in sizes:
            driver.resize((width, height))
            driver.settle()
            yield f"{name}-{width}x{height}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", metavar="NAME", help=f"any of: {', '.join(TOURS)}")
    parser.add_argument("--size", action="append", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--lang", action="append", choices=LANGUAGES)
    arguments = parser.parse_intermixed_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for tour, language in product(arguments.tours or TOURS, arguments.lang or LANGUAGES):
        with tempfile.TemporaryDirectory() as data:
            driver = WindowDriver(Path(data), lang=language, speed="instant")
            for name in walk(driver, TOURS[tour], arguments.size or SIZES):
                driver.save_picture(arguments.folder / f"{name}-{language}.png")
            driver.close()


if __name__ == "__main__":
    main()
