"""The real loop with a hand on its clock: for tests, screenshots and benchmarks."""

from __future__ import annotations

import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

import pygame
from pygame.event import Event, post

from game.cli.command_line import Launch
from game.core.cards import Card
from game.core.info import PLAYER
from game.core.match import Match
from game.core.options import Options
from game.storage.store import Store
from render.app.launch import follow_flags, open_app
from render.art.cards import ASPECT
from render.base.geometry import Point
from render.platform.loop import STEP, Loop
from render.registry import ui_of
from render.table.sitting import Sitting

_KEY_CODES = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}
_PATIENCE = 120  # seconds by the wall clock


class WindowDriver:
    def __init__(self, folder: Path, size: tuple[int, int] = (1280, 800), **flags: Any) -> None:
        launch = Launch(folder, size=size, **{"lang": "en", "seed": 1, **flags})
        self.app = open_app(launch, Store(folder))
        self.loop = Loop(self.app)
        pygame.event.clear()
        if launch.game or launch.review:
            follow_flags(self.app)
        self.step()

    @property
    def scene(self) -> Any:
        return self.app.stack.top

    def close(self) -> None:
        self.app.close()

    def step(self, frames: int = 1) -> None:
        for _ in range(frames):
            self.loop.frame(STEP)

    def until(self, condition: Callable[[], object], stride: int = 1) -> None:
        """With a stride, each frame takes that many steps."""
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"stuck in {type(self.scene).__name__}")
            self.app.store.wait_written()
            time.sleep(0.001)  # lets the opponents think
            self.loop.frame(STEP * stride)

    def settle(self) -> None:
        """Until nothing moves and every picture is final."""
        self.step(2)
        self.until(lambda: not self.loop.stale and self.scene.presence == 1, stride=4)

    def sit(self, match: Match) -> Sitting:
        self.app.stack.unwind()
        sitting = Sitting(self.app, ui_of(match.spec.name), match)
        sitting.open()
        self.step()
        return sitting

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.loop.stale = True
        self.step()

    def save_picture(self, path: Path) -> None:
        pygame.image.save(self.app.window.surface, path)

    def where(self, thing: str | Card) -> Point:
        """The middle of a named target, or the part of a card in hand that a fan leaves in view."""
        if isinstance(thing, Card):
            pose = self.scene.board.sprites[thing].pose
            corner = pygame.Vector2(-pose.width * 0.38, -pose.width * ASPECT * 0.3).rotate(pose.angle)
            return pose.x + corner.x, pose.y + corner.y
        target = self.scene.controls.named(thing)
        if target is None:
            raise LookupError(f"{type(self.scene).__name__} has no {thing!r}")
        return target.rect.centerx, target.rect.centery

    def mouse(self, kind: int, at: Point, **more: Any) -> None:
        scale = self.app.window.unit / self.app.window.density
        post(
            Event(
                kind,
                {"pos": (round(at[0] * scale), round(at[1] * scale)), "button": 1, "touch": False, **more},
            )
        )

    def finger(self, kind: int, at: Point, finger_id: int = 1) -> None:
        width, height = self.app.window.points
        post(Event(kind, touch_id=1, finger_id=finger_id, x=at[0] / width, y=at[1] / height))

    def click(self, thing: str | Card) -> None:
        self.drag(self.where(thing), self.where(thing))

    def tap(self, thing: str | Card) -> None:
        self.drag(self.where(thing), self.where(thing), touch=True)

    def drag(self, start: Point, end: Point, touch: bool = False) -> None:
        self.send_drag(start, end, touch)
        self.step()

    def send_drag(self, start: Point, end: Point, touch: bool) -> None:
        send: Callable[[int, Point], None] = self.finger if touch else self.mouse
        kinds = (
            (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
            if touch
            else (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)
        )
        for kind, at in zip(kinds, (start, end, end), strict=True):
            send(kind, at)

    def press(self, *names: str) -> None:
        for name in names:
            key = pygame.key.key_code(_KEY_CODES.get(name, name))
            post(Event(pygame.KEYDOWN, key=key, mod=0, scancode=0))
            post(Event(pygame.KEYUP, key=key, mod=0, scancode=0))
            self.step()


def played(
    game: str,
    until: Callable[[Any], object],
    options: Options | None = None,
    level: str = "normal",
    seed: int = 1,
) -> Match:
    """A game played by one level in every seat, up to the first position that `until` accepts.

    Where a game ends without one, the next seed is tried.
    """
    spec = ui_of(game).spec
    while True:
        match = Match(spec, options or spec.options()).noting(
            id=f"staged-{Random(seed).random():.8f}".replace(".", ""), level=level, seed=seed
        )
        while not match.over:
            seat = match.turn
            if seat is None:
                match = match.deal(seed)
            else:
                match, _ = match.play(
                    seat, spec.level(level)(match.position.view(seat), match.rng(seed, seat))
                )
            if until(match):
                return match
        seed += 1


def players_turn(match: Match) -> bool:
    return match.turn == PLAYER
