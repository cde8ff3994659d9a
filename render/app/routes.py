"""The ways from the menu to every other scene. Each loads its code when taken, to keep start-up short."""

from __future__ import annotations

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

from game.core.match import Match
from game.registry import GAMES
from render.app.app import App
from render.registry import ui_of

# From the leaves up, so that each is a small step.
_LATER_MODULES = (
    "game.coach.hints",
    "game.coach.analyst",
    "render.table.board",
    "render.table.sitting",
    "render.scenes.pause",
    "render.table.results",
    "render.scenes.statistics",
    "render.scenes.history",
    "render.coach.lesson",
    "render.coach.daily",
)


def load_ahead() -> Iterator[object]:
    """A chore for idle frames, so that no scene has to wait for its code."""
    yield from map(import_module, _LATER_MODULES)
    yield from map(ui_of, GAMES)


def new_game(app: App, game: str) -> None:
    from render.scenes.new_game import NewGameScene

    app.stack.push(NewGameScene(app, ui_of(game)))


def table(app: App, game: str) -> None:
    from render.table.sitting import resume_or_start

    resume_or_start(app, ui_of(game))


def rules(app: App, game: str) -> None:
    from render.scenes.pages import PagesScene

    app.stack.push(PagesScene(app, ui_of(game)))


def lesson(app: App, game: str) -> None:
    from render.coach.lesson import LessonSitting

    LessonSitting(app, ui_of(game)).open()


def daily(app: App, game: str) -> None:
    from render.coach.daily import DailyScene

    app.stack.push(DailyScene(app, ui_of(game), app.store.today()))


def statistics(app: App) -> None:
    from render.scenes.statistics import StatisticsScene

    app.stack.push(StatisticsScene(app))


def history(app: App) -> None:
    from render.scenes.history import HistoryScene

    app.stack.push(HistoryScene(app))


def settings(app: App) -> None:
    from render.scenes.settings import SettingsScene

    app.stack.push(SettingsScene(app))


def review(app: App, record: Match | Path) -> None:
    from render.scenes.history import open_review

    open_review(app, record)
