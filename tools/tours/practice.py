"""The coach's sheet, puzzles, the calendar, and asking Master why."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import timedelta
from random import Random

from game.coach.rating import Marks
from game.coach.report import Habit, Report
from game.coach.review import choices
from game.core.match import Match
from game.registry import GAMES, coach_of
from render.coach.hub import TABS
from render.table.scene import TableScene
from render.ui.question import Question
from tools.driver import WindowDriver, played
from tools.tours.staging import HOME, turn_in

_ROUNDS, _DAYS = 14, 40


def note_progress(driver: WindowDriver, game: str) -> None:
    """Of a player who improves, with one mistake that is due."""
    store, rng, themes = driver.app.store, Random(1), list(coach_of(game).themes.may_arise)
    match = played(game, lambda match: match.turn is None, level="easy")
    index, _ = choices(match.rounds[0], 0)[1]
    for number in range(_ROUNDS):
        marks, habits = (
            Marks(rng.uniform(1.6, 2.4) - number / 10, 1.4),
            {rng.choice(themes[1:]): Habit(2, rng.uniform(2, 20))},
        )
        report = Report(3, marks, habits, {} if number else {index: themes[-1]})
        store.note_report(match.with_info(id=f"staged-{number:02}"), 0, report)
    store.practice.note_lesson(game, "basics")
    store.practice.note_puzzle(game, themes[0])
    for day in range(1, _DAYS):
        if day % 6:
            store.note_daily(game, store.today() - timedelta(day), rng.randrange(9), rng.randrange(6))


def _hub(driver: WindowDriver, game: str) -> Iterator[str]:
    driver.click(f"coach:{game}")
    driver.click("tab:rating")
    yield f"coach-{game}-unrated"
    driver.press("esc")
    note_progress(driver, game)
    driver.click(f"daily:{game}")
    yield f"daily-{game}-streak"
    driver.click("calendar")
    yield f"calendar-{game}"
    driver.press("esc")
    driver.click(f"coach:{game}")
    for tab in TABS:
        driver.click(f"tab:{tab}")
        yield f"coach-{game}-{tab}"
    driver.click("tab:puzzles")
    driver.click("own")
    driver.until(lambda: driver.scene.table.can_move)
    yield f"puzzle-{game}-own"
    driver.click("give_up")
    driver.until(lambda: driver.scene.adviser.hint)
    yield f"puzzle-{game}-shown"
    driver.click("done")
    driver.click(f"theme:{next(iter(coach_of(game).themes.may_arise))}")
    driver.until(lambda: isinstance(driver.scene, TableScene) and driver.scene.table.can_move)
    yield f"puzzle-{game}"
    driver.click("give_up")
    yield f"puzzle-{game}-answer"


def _why(driver: WindowDriver, name: str, match: Match) -> Iterator[str]:
    driver.sit(match)
    driver.press("h")
    if isinstance(driver.scene, Question):  # what help costs the purse
        driver.click("help")
    driver.until(lambda: driver.scene.adviser.hint)
    driver.step()
    driver.click("why")
    driver.until(lambda: driver.scene.is_ready)
    driver.step()
    driver.click("other:2")
    yield f"why-{name}"
    driver.click("tab:holdings")
    yield f"holdings-{name}"


def practice(driver: WindowDriver) -> Iterator[str]:
    for game in GAMES:
        driver.ui.stack.unwind()
        driver.step()
        yield from _hub(driver, game)
    yield from _why(driver, "pass", turn_in("hearts", lambda view: view.passing))
    yield from _why(
        driver, "lead", turn_in("hearts", lambda view: len(view.hand) < 10 and len(view.legal) > 7)
    )
    yield from _why(
        driver, "hula", turn_in("hula", lambda view: len(view.legal) > 10 and len(view.discards) > 6, HOME)
    )
