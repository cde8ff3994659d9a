"""The menu, and the sheets that open from it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.records.files import replay_file
from game.registry import GAMES
from render.registry import ui_of
from render.scenes.menu import offer_lessons
from render.scenes.pages import PagesScene
from tools.driver import WindowDriver, played


def menus(driver: WindowDriver) -> Iterator[str]:
    offer_lessons(driver.ui, driver.app.router)
    yield "first-start"
    driver.press("esc")
    yield "menu"
    for game in GAMES:
        driver.click(f"play:{game}")
        yield f"new-{game}"
        for seat in (2, 3, 3):
            driver.click(f"opponent:{seat}")
        yield f"new-{game}-mixed"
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
    for tab in ("look", "play", "face", "general"):
        driver.click(f"tab:{tab}")
        yield f"settings-{tab}"
    driver.click("name")
    yield "name"
    for key in ("hangul", *"ㅁㅣㄴㅈㅜㄴ", "shift"):
        driver.tap(f"key:{key}")
    yield "name-hangul"
    driver.tap("key:signs")
    driver.type("金😀")
    yield "name-cannot-draw"
    driver.tap("key:shift")
    driver.type("가나다라마바사아자차카타")
    yield "name-too-long"
    driver.ui.stack.unwind()
    driver.app.router.open_record(partial(replay_file, driver.app.store.folder / "no such game.json"))
    yield "refused-file"


def records(driver: WindowDriver) -> Iterator[str]:
    for seed in range(1, 8):
        for game, options in (("hearts", HouseRules(target=30)), ("hula", Room(rounds=2))):
            match = played(game, lambda match: match.over, options, "easy", seed)
            driver.app.store.save_game(match.with_info(id=f"{game}-{seed}"))
            driver.app.store.note_loss(match.with_info(id=f"{game}-{seed}"), 0, abs(match.scores[1]) / 9)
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
    for game, game_ui in zip(GAMES, map(ui_of, GAMES), strict=True):
        scene = PagesScene(driver.ui, game_ui)
        driver.ui.stack.push(scene)
        for scene.book, book in game_ui.pages.items():
            for scene.page in range(len(book)):
                yield f"pages-{game}-{scene.book}-{scene.page + 1:02}"
        driver.ui.stack.pop()
