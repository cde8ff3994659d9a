"""The menu, and the sheets that open from it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from game.records.files import replay_file
from game.registry import GAMES, rule_sets_of
from render.scenes.welcome import offer_lessons
from tools.driver import WindowDriver


def menus(driver: WindowDriver) -> Iterator[str]:
    offer_lessons(driver.ui, driver.app.store, driver.app.router)
    yield "first-start"
    driver.press("esc")
    yield "menu"
    for game in GAMES:
        driver.click(f"play:{game}")
        yield f"new-{game}"
        for seat in (2, 3, 3):
            driver.click(f"opponent:{seat}")
        yield f"new-{game}-mixed"
        driver.click("options")
        for group in rule_sets_of(game).groups:
            driver.click(f"group:{group}")
            yield f"options-{game}-{group}"
        driver.press("esc")
        driver.click(f"daily:{game}")
        yield f"daily-{game}"
        driver.press("esc")
        driver.app.store.note_daily(game, driver.app.store.today(), 4, 9)
        driver.click(f"daily:{game}")
        yield f"daily-result-{game}"
        driver.press("esc")
    driver.click("history")
    yield "history-empty"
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
