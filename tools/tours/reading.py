"""The sheets that are only read: the history, the statistics, and the rules and advice."""

from __future__ import annotations

from collections.abc import Iterator

from game.coach.rating import Marks
from game.coach.report import Report
from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.registry import GAMES
from render.registry import ui_of
from render.scenes.pages import PagesScene
from tools.driver import WindowDriver, played


def records(driver: WindowDriver) -> Iterator[str]:
    for seed in range(1, 8):
        for game, options in (("hearts", HouseRules(target=30)), ("hula", Room(rounds=2))):
            match = played(game, lambda match: match.over, options, "easy", seed)
            driver.app.store.save_game(match.with_info(id=f"{game}-{seed}"))
            driver.app.store.note_report(
                match.with_info(id=f"{game}-{seed}"), 0, Report(abs(match.scores[1]) / 9, Marks(1, 4), {}, {})
            )
    driver.app.store.wait_written()
    for game in GAMES:
        driver.app.store.save_game(played(game, lambda match: match.turn == 0))
    driver.step()
    yield "menu-continue"
    driver.click("history")
    yield "history"
    driver.press("esc")
    driver.click("statistics")
    for game in GAMES:
        driver.click(f"game:{game}")
        yield f"statistics-{game}"
    driver.click("level:master")
    yield "statistics-empty"


def pages(driver: WindowDriver) -> Iterator[str]:
    for game, game_ui in zip(GAMES, map(ui_of, GAMES), strict=True):
        scene = PagesScene(driver.ui, game_ui)
        driver.ui.stack.push(scene)
        for scene.book, book in game_ui.pages.items():
            for scene.page in range(len(book)):
                yield f"pages-{game}-{scene.book}-{scene.page + 1:02}"
        scene.book, scene.page, scene.shows_index = "rules", 2, True
        yield f"pages-{game}-index"
        driver.ui.stack.pop()
