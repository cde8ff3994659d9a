"""Every scene as a PNG: `python -m tools.screens FOLDER [--size WxH] [--lang en] [NAME ...]`."""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from game.games import GAMES
from game.hearts.rules import HouseRules
from game.hula import plans
from game.hula.payments import Penalty
from game.hula.rules import Ending, Room
from game.language import LANGUAGES
from game.match import Match
from render import routes
from render.coach.review import ReviewScene
from render.games import front_of
from render.scenes.menu import offer_lessons
from render.scenes.pages import PagesScene
from render.scenes.results import ResultsScene
from tools.stage import Stage, played, players_turn

SIZES = ((1280, 800), (1920, 1080), (800, 1280), (480, 800))
Tour = Callable[[Stage], Iterator[str]]  # sets each scene up, and yields its name
_JOKER_BATTLE = Room(jokers=True, battle=True)


def _turn(game: str, wanted: Callable[[Any], object], options: Any = None, level: str = "normal") -> Match:
    return played(game, lambda match: players_turn(match) and wanted(match.position.view(0)), options, level)


def _results(stage: Stage, match: Match) -> None:
    stage.sit(match)
    stage.until(lambda: isinstance(stage.scene, ResultsScene))


def menus(stage: Stage) -> Iterator[str]:
    offer_lessons(stage.app)
    yield "first-start"
    stage.press("esc")
    yield "menu"
    for game in GAMES:
        stage.click(f"play:{game}")
        yield f"new-{game}"
        if front_of(game).rules.rooms:
            stage.click("options")
            yield f"options-{game}"
        stage.press("esc")
        stage.click(f"daily:{game}")
        yield f"daily-{game}"
        stage.press("esc")
        stage.app.store.note_daily(game, stage.app.store.today(), 4, 9)
        stage.click(f"daily:{game}")
        yield f"daily-result-{game}"
        stage.press("esc")
    stage.click("settings")
    for tab in ("look", "play", "general"):
        stage.click(f"tab:{tab}")
        yield f"settings-{tab}"
    stage.click("name")
    yield "name"
    stage.app.stack.unwind()
    routes.review(stage.app, stage.app.store.folder / "no such game.json")
    yield "refused-file"


def records(stage: Stage) -> Iterator[str]:
    for seed in range(1, 8):
        for game, options in (("hearts", HouseRules(target=30)), ("hula", Room(rounds=2))):
            match = played(game, lambda match: match.over, options, "easy", seed)
            stage.app.store.save_game(match.noting(id=f"{game}-{seed}"))
            stage.app.store.note_loss(match.noting(id=f"{game}-{seed}"), 0, abs(match.scores[1]) / 9)
    stage.app.store.wait_written()
    stage.step()
    stage.click("history")
    yield "history"
    stage.press("esc")
    stage.click("statistics")
    for game in GAMES:
        stage.click(f"game:{game}")
        yield f"statistics-{game}"


def pages(stage: Stage) -> Iterator[str]:
    for game, front in zip(GAMES, map(front_of, GAMES), strict=True):
        scene = PagesScene(stage.app, front)
        stage.app.stack.push(scene)
        for scene.book, book in front.pages.items():
            for scene.page in range(len(book)):
                yield f"pages-{game}-{scene.book}-{scene.page + 1:02}"
        stage.app.stack.pop()


def hearts(stage: Stage) -> Iterator[str]:
    stage.sit(_turn("hearts", lambda view: True))
    for card in stage.scene.board.hand[-6::2]:
        stage.click(card)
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

    stage.sit(_turn("hearts", mid_round))
    yield "hearts-play"
    stage.press("c")
    stage.click(next(card for card in stage.scene.board.hand if card in stage.scene.handling.dimmed))
    yield "hearts-counter"
    stage.press("c", "l")
    yield "hearts-look-back"
    stage.press("esc", "esc")
    yield "pause"
    stage.sit(_turn("hearts", lambda view: view.is_settled))
    yield "hearts-settled"
    _results(stage, played("hearts", lambda match: len(match.finished_rounds) == 4))
    yield "hearts-results"
    _results(
        stage, played("hearts", lambda match: match.over and match.places[0] == 1, HouseRules(target=150))
    )
    yield "hearts-won"


def hula(stage: Stage) -> Iterator[str]:
    stage.sit(
        _turn(
            "hula",
            lambda view: view.begun and view.double_stage and len(view.melds) == 2 and plans.meldable(view),
        )
    )
    yield "hula-play"
    stage.press("esc")
    stage.click("give_up")
    yield "give-up"

    def crowded(view: Any) -> bool:
        laid = [laid.card for meld in view.melds for laid in meld.cards]
        return (
            view.begun
            and len(laid) >= 22
            and any(card.is_joker for card in laid)
            and bool(plans.attachable(view))
        )

    stage.sit(_turn("hula", crowded, _JOKER_BATTLE, "easy"))
    stage.click(min(plans.attachable(stage.scene.board.view)))
    yield "hula-crowded"
    stage.sit(
        _turn(
            "hula",
            lambda view: view.asked and len(plans.ways_to_thank(view)) > 1 and len(view.discards) > 6,
            _JOKER_BATTLE,
        )
    )
    yield "hula-thank"
    stage.press("t")
    yield "hula-which-way"
    stage.sit(_turn("hula", lambda view: view.stock_size < 12, Room(players=2, hula_only=True), "easy"))
    yield "hula-two-player"
    stage.sit(_turn("hula", lambda view: view.begun and len(view.melds) > 2, Room(players=3)))
    stage.press("c")
    yield "hula-counter"
    stage.press("c")

    def ends(wanted: Callable[[Any], bool]) -> Callable[[Any], bool]:
        return lambda match: match.turn is None and wanted(match.position.settlement)

    _results(
        stage,
        played(
            "hula",
            ends(lambda end: end.ending is Ending.HULA and end.penalty),
            Room(jokers=True, payout="score"),
        ),
    )
    yield "hula-results"
    _results(stage, played("hula", ends(lambda end: end.penalty is Penalty.STOP)))
    yield "hula-stop-penalty"
    _results(stage, played("hula", lambda match: match.over, Room(rounds=5, payout="score", jokers=True)))
    stage.press("enter")
    yield "hula-standings"


def coach(stage: Stage) -> Iterator[str]:
    for game, front in zip(GAMES, map(front_of, GAMES), strict=True):
        stage.app.stack.unwind()
        routes.lesson(stage.app, game)
        stage.until(lambda: stage.scene.sitting.can_move)
        yield f"lesson-{game}"
        for name, least, most in (("many", 8, 999), ("few", 4, 7)):
            stage.sit(_turn(game, lambda view: least <= len(view.legal) <= most))  # noqa: B023
            stage.press("h")
            stage.until(lambda: stage.scene.adviser.hint)
            yield f"hint-{game}-{name}"
        stage.app.stack.unwind()
        match = played(game, lambda match: match.turn is None, level="easy")
        stage.app.stack.push(ReviewScene(stage.app, front, match, 0))
        stage.until(lambda: stage.scene.analysis.is_done)
        stage.press("n")
        yield f"review-{game}"
        stage.press("l", "n")
        yield f"review-{game}-open"
        stage.press("t")
        yield f"retry-{game}"


TOURS: dict[str, Tour] = {tour.__name__: tour for tour in (menus, records, pages, hearts, hula, coach)}


def walk(stage: Stage, tour: Tour, sizes: Sequence[tuple[int, int]] = SIZES) -> Iterator[str]:
    """Yields as each scene comes to rest at each size."""
    for name in tour(stage):
        for width, height in sizes:
            stage.resize((width, height))
            stage.settle()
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
            stage = Stage(Path(data), lang=language, speed="instant")
            for name in walk(stage, TOURS[tour], arguments.size or SIZES):
                stage.save_picture(arguments.folder / f"{name}-{language}.png")
            stage.close()


if __name__ == "__main__":
    main()
