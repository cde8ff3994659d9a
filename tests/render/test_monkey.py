"""A seeded monkey at the real loop: nothing may raise, and there is always a way on."""

import os
import time
from importlib import import_module
from random import Random

import pygame
import pytest
from pygame.event import Event, post

from game.records.record import record_text
from game.registry import GAMES, coach_of
from render.platform.loop import STEP
from render.scenes.menu import MenuScene
from render.table.results import ResultsScene
from render.table.scene import TableScene
from tests.render.players import wait_for_player
from tests.render.scheduler import FakeScheduler
from tools.driver import match_at, played
from tools.staged_room import no_answer

RUNS, EVENTS = 10, 10_000
KEYS = [
    *"dtsraxgnopfhuclm12",
    *["left", "right", "return", "space"] * 5,
    "up",
    "down",
    "tab",
    "escape",
    "backspace",
    "home",
]
SIZES = [(400, 400), (480, 800), (640, 480), (500, 501), (900, 420), (410, 1000), (1000, 660)]
FOCUS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWLEAVE,
]


@pytest.fixture
def hasty_master(monkeypatch):
    """The monkey is after the screens: Master does its least work."""
    for game, spec in GAMES.items():
        master = import_module(f"game.{game}.levels.master")
        monkeypatch.setattr(master, "choose", spec.level("normal"))
        coach = coach_of(game)
        monkeypatch.setitem(vars(coach), "judge", _hasty(coach.judge))


def _hasty(judge):
    return lambda view, rng, effort=1, **moves: judge(view, rng, effort=0.02, **moves)


class Monkey:
    def __init__(self, driver, seed, files):
        self.driver, self.rng, self.files = driver, Random(seed), files
        self.sent = 0

    def somewhere(self):
        """Mostly on something that answers, or the monkey would seldom get far."""
        scene, rng, (width, height) = self.driver.scene, self.rng, self.driver.app.window.points
        roll = rng.random()
        targets = [control for control in scene.controls.all if control.name != "quit"]
        if roll < 0.5 and isinstance(scene, TableScene) and scene.board.hand:
            card = rng.choice(list(scene.choosable()) or scene.board.hand)
            if card in scene.board.sprites:
                return self.driver.where(card)
        if isinstance(scene, TableScene) and roll < 0.8:
            targets = [control for control in targets if control.rect.top > 20] or targets
        if roll < 0.85 and targets:
            return rng.choice(targets).rect.center
        return rng.uniform(-20, width + 20), rng.uniform(-20, height + 20)

    def act(self):
        driver, rng = self.driver, self.rng
        roll = rng.random()
        self.sent += 1
        if roll < 0.5:
            start = self.somewhere()
            end = start if rng.random() < 0.75 else self.somewhere()
            driver.send_drag(start, end, touch=rng.random() < 0.5)
        elif roll < 0.88:
            post(Event(pygame.KEYDOWN, key=pygame.key.key_code(rng.choice(KEYS)), mod=0, scancode=0))
        elif roll < 0.91:
            driver.mouse(
                rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP]),
                self.somewhere(),
                button=rng.randint(1, 3),
            )
        elif roll < 0.95:
            driver.finger(
                rng.choice([pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP]),
                self.somewhere(),
                rng.randint(1, 3),
            )
        elif roll < 0.97:
            post(
                Event(
                    rng.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]),
                    text=rng.choice(["민", "{0}", "\0", "😀", "♠", "\u200b", ""]),
                )
            )
        elif roll < 0.98:
            post(Event(pygame.MOUSEWHEEL, y=rng.choice([-1, 1])))
        elif roll < 0.997:
            post(Event(rng.choice(FOCUS)))
            post(Event(pygame.WINDOWRESTORED)) if rng.random() < 0.9 else None
        elif roll < 0.9993:
            driver.app.window.native.size = rng.choice(SIZES)
        else:
            post(Event(pygame.DROPFILE, file=str(rng.choice(self.files))))


def assert_a_way_on(driver, game):
    """Esc always leads out, the menu leads to the table, and the table comes round to the player."""
    post(Event(pygame.WINDOWRESTORED))
    driver.step()
    for _ in range(200):
        if isinstance(driver.scene, MenuScene):
            break
        leave = next((name for name in ("menu", "leave") if driver.scene.controls.named(name)), None)
        driver.scene.set_off(driver.scene.controls.named(leave)) if leave else driver.press("esc")
        driver.step()
    assert isinstance(driver.scene, MenuScene)
    for name in (f"play:{game}", "start"):
        if control := driver.scene.controls.named(name):
            driver.scene.set_off(control)
            driver.step(2)
    wait_for_player(driver)
    assert isinstance(driver.scene, ResultsScene) or driver.scene.table.legal


@pytest.fixture
def let_loose(open_window, hasty_master, tmp_path):
    """Runs a monkey on an empty data folder. Gives, frame by frame, the scene and whether the game moved."""

    def run(seed, events):
        game = list(GAMES)[seed % len(GAMES)]
        files = [tmp_path / "shared.json", tmp_path / "missing.json", tmp_path]
        files[0].write_text(record_text(played(game, lambda match: len(match.rounds) == 2, seed=seed)))
        with pytest.MonkeyPatch.context() as patch:
            FakeScheduler(patch, seed)
            speed = "fast" if seed % 5 == 4 else "instant"
            driver = open_window((480, 800), coach=True, fresh=True, game=game, seed=seed, speed=speed)
            driver.ui.resize = lambda size: None  # a huge window would only make the monkey slow
            driver.stand_in = no_answer  # a real host would not keep to the seed
            return list(frames_of(Monkey(driver, seed, files), game, events))

    return run


def frames_of(monkey, game, events):
    driver, last = monkey.driver, None
    while monkey.sent < events:
        for _ in range(monkey.rng.randint(1, 3)):
            monkey.act()
        driver.app.running = True
        driver.loop.frame(STEP * monkey.rng.randint(0, 6))
        match = match_at(driver.scene.table) if hasattr(driver.scene, "table") else last
        yield type(driver.scene), match is not last
        last = match
        if monkey.rng.random() < 1 / 150:
            driver.app.running = True
            assert_a_way_on(driver, game)


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(RUNS))
def test_random_input_raises_nothing_and_meets_no_dead_end(let_loose, seed):
    assert sum(moved for _, moved in let_loose(seed, EVENTS)) > 100, "the monkey hardly played"


@pytest.mark.soak
def test_a_seed_gives_the_same_run_on_a_slow_disk(let_loose, monkeypatch):
    first = let_loose(4, 400)
    monkeypatch.setattr(os, "fsync", lambda descriptor: time.sleep(0.03))
    assert let_loose(4, 400) == first
    assert sum(moved for _, moved in first) > 10
