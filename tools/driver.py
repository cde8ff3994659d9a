"""The real loop, stepped by the caller: for tests, screenshots and benchmarks."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

import pygame
from pygame.event import Event, post

from game.bots.playout import in_every_seat, play_game
from game.cli.launch import Launch
from game.core.cards import Card
from game.core.match import Match
from game.core.options import Options
from game.registry import GAMES
from game.storage.store import Store
from game.text.errors import UserError
from render.app.app import App
from render.app.launch import follow_flags
from render.app.rooms import open_line
from render.art.cards import ASPECT
from render.base.geometry import Point
from render.platform.loop import STEP, Loop
from render.table.table import Table

if TYPE_CHECKING:
    from game.net.links import RoomLink
    from game.net.protocol import Create, Join
    from game.net.session import Connection

_LOOPBACK = "127.0.0.1"
_KEY_CODES = {"enter": "return", "esc": "escape", "pageup": "page up", "pagedown": "page down"}
_PATIENCE = 120  # seconds by the wall clock


class WindowDriver:
    """Its rooms listen on loopback. Whatever link it is given, it connects only to those and to `ports`."""

    def __init__(
        self, folder: Path, size: tuple[int, int] = (1280, 800), ports: Iterable[int] = (), **flags: Any
    ) -> None:
        """`ports` are those of the hosts that the caller has started on loopback."""
        launch = Launch(folder, size=size, host=_LOOPBACK, port=0, **{"lang": "en", "seed": 1, **flags})
        self.app = App(launch, Store(folder))
        self.ui = self.app.ui
        self.loop = Loop(self.app)
        self.ports = set(ports)
        self.stand_in: Callable[[], Connection] | None = None  # for every connection, and then no host starts
        self.app.router.rooms.dial = self._dial
        pygame.event.clear()
        if launch.game or launch.review or launch.replaying or launch.join:
            follow_flags(self.app)
        self.step()

    @property
    def scene(self) -> Any:
        return self.ui.stack.top

    def close(self) -> None:
        self.app.close()

    def _dial(self, find_host: Callable[[], RoomLink], hello: Create | Join) -> Connection:
        own_host = self.app.router.rooms.own_host

        def find_known_host() -> RoomLink:
            link = find_host()
            ports = [own_host.port] if own_host else self.ports
            if link.address not in (f"{_LOOPBACK}:{port}" for port in ports):
                raise UserError("room.unreachable")
            return link

        return self.stand_in() if self.stand_in else open_line(find_known_host, hello)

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

    def sit(self, match: Match) -> Table:
        self.ui.stack.unwind()
        table = self.app.router.sit_for_keeps(self.app.router.solo.play(match))
        # In battle Hula a seat is asked only once the last discard is settled.
        self.until(lambda: match.turn != table.client.seat or table.client.ask is not None)
        self.step()
        return table

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.loop.stale = True
        self.step()

    def save_picture(self, path: Path) -> None:
        pygame.image.save(self.app.window.surface, path)

    def where(self, thing: str | Card) -> Point:
        """The middle of a control, by name or label, or the part of a card in hand that is in view."""
        if isinstance(thing, Card):
            pose = self.scene.board.sprites[thing].pose
            corner = pygame.Vector2(-pose.width * 0.38, -pose.width * ASPECT * 0.3).rotate(pose.angle)
            return pose.x + corner.x, pose.y + corner.y
        control = self.scene.controls.named(thing) or self.scene.controls.labelled(thing)
        if control is None:
            raise LookupError(f"{type(self.scene).__name__} has no {thing!r}")
        return control.rect.centerx, control.rect.centery

    def mouse(self, kind: int, at: Point, **more: Any) -> None:
        post(Event(kind, {"pos": self.app.window.from_points(at), "button": 1, "touch": False, **more}))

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

    def type(self, text: str, composing: bool = False) -> None:
        post(Event(pygame.TEXTEDITING if composing else pygame.TEXTINPUT, text=text))
        self.step()

    def press(self, *names: str, held: int = 0) -> None:
        """`held` is a mask of modifiers, such as `pygame.KMOD_CTRL`."""
        for name in names:
            key = pygame.key.key_code(_KEY_CODES.get(name, name))
            post(Event(pygame.KEYDOWN, key=key, mod=held, scancode=0))
            post(Event(pygame.KEYUP, key=key, mod=held, scancode=0))
            self.step()


def match_at(table: Any) -> Match:
    """The whole game, from inside the table's host. The window itself cannot see this."""
    match: Match = table.client._link._host.match
    return match


def played(
    game: str,
    until: Callable[[Any], object],
    options: Options | None = None,
    level: str = "normal",
    seed: int = 1,
    me: int = 0,
) -> Match:
    """A game played by one level in every seat, up to the first position that `until` accepts.

    Where a game ends without one, the next seed is tried.
    """
    spec = GAMES[game]
    while True:
        name = f"staged-{Random(seed).random():.8f}".replace(".", "")
        start = Match(spec, options or spec.options()).with_info(id=name, level=level, seed=seed, me=me)
        for match in play_game(start, seed, in_every_seat(spec.level(level), seed)):
            if until(match):
                return match
        seed += 1


def players_turn(match: Match) -> bool:
    return match.turn == match.seating.me
