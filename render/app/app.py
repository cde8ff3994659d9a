"""What every scene can reach: settings, words, storage, sound, and the stack itself."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from audio.speaker import Speaker
from game.bots.workers import WorkerPool
from game.cli.command_line import Launch
from game.core.info import PLAYER
from game.storage.settings import system_language
from game.storage.store import Store
from game.text.language import catalogue
from render.art.portraits import CHARACTERS
from render.base import theme
from render.base.gestures import FileDropped, Gesture, Key, Press
from render.graphics.deck import Deck
from render.graphics.image_cache import ImageCache
from render.platform.window import Window, desktop_size
from render.ui.scene import Stack
from render.ui.widgets.notices import Notices

if TYPE_CHECKING:
    from game.coach.analyst import Analyst


class App:
    def __init__(self, launch: Launch, store: Store, open_file: Callable[[App, Path], None]) -> None:
        self.launch, self.store, self._open_file = launch, store, open_file
        flags = {"language": launch.lang, "speed": launch.speed, "level": launch.level}
        flags_given = {**flags, "fullscreen": launch.fullscreen}.items()
        # Flags hold for this run, and are never written to the settings.
        self._flags: dict[str, Any] = {name: value for name, value in flags_given if value}
        self.settings = replace(store.settings, **self._flags)
        self.words = catalogue(self.settings.language or system_language())
        size = launch.size or (self.settings.window_size if all(self.settings.window_size) else None)
        self.window = Window(self.words("title"), size, self.settings.fullscreen, exact=bool(launch.size))
        self._opening_size = self.window.native.size
        self.speaker = Speaker()
        self.workers = WorkerPool()
        self._analyst: Analyst | None = None
        self._has_chores = True
        self.images = ImageCache()
        self.deck = Deck(self.images, self.settings)
        self.stack = Stack()
        self.notices = Notices(self)
        # Work done ahead of need, a piece in each idle frame: loading code, then drawing for the next table.
        self.first_chores: Iterator[object] = iter(())
        self.chores: Iterator[object] = iter(())
        self.now = 0.0  # game time, in fixed steps
        self.running = True
        self.by_keyboard = True
        self._apply_settings()

    @property
    def analyst(self) -> Analyst:
        from game.coach.analyst import Analyst

        self._analyst = self._analyst or Analyst(self.workers)
        return self._analyst

    @property
    def pace(self) -> float:
        return theme.PACE[self.settings.speed]

    @property
    def animated(self) -> bool:
        return self.pace > 0 and not self.settings.reduced_motion

    def name_of(self, seat: int) -> str:
        return (seat == PLAYER and self.settings.name.strip()) or self.words(f"seat.{CHARACTERS[seat]}")

    def change_settings(self, **changes: Any) -> None:
        self._flags = {name: value for name, value in self._flags.items() if name not in changes}
        self.store.change_settings(**changes)
        self.settings = replace(self.store.settings, **self._flags)
        self._apply_settings()

    def resize(self, size: tuple[int, int]) -> None:
        self.change_settings(window_size=size, fullscreen=False)
        desktop = desktop_size()
        self.window.native.size = (min(size[0], desktop[0]), min(size[1], desktop[1]))

    def toggle_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        self.notices.show(self.words("sound.off" if self.settings.muted else "sound.on"), brief=True)

    def handle(self, gesture: Gesture) -> None:
        match gesture:
            case FileDropped(path):
                self._open_file(self, path)
            case Key("m") if not self.stack.top.takes_text:
                self.toggle_sound()
            case Key("f11"):
                self.change_settings(fullscreen=not self.settings.fullscreen)
            case Press(at) if self.notices.dismiss_at(at):
                self.by_keyboard = False
            case _:
                self.stack.top.handle(gesture)
                if isinstance(gesture, Key | Press):
                    self.by_keyboard = isinstance(gesture, Key) and not gesture.name.startswith("wheel")

    def update(self, step: float) -> bool:
        self.now += step
        self.speaker.update()
        analysed = self._analyst is not None and self._analyst.update()
        return self.stack.update(step, self.animated) | self.notices.update() | analysed

    def use_spare_time(self) -> None:
        self.images.tidy()
        self._has_chores = any(True for _ in chain(self.first_chores, self.chores))

    @property
    def awaits_player(self) -> bool:
        """Nothing much will happen until there is input."""
        is_analysing = self._analyst is not None and self._analyst.current is not None
        return self.stack.top.awaits_player and not (self._has_chores or is_analysing)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        size = self.window.native.size
        if size != self._opening_size and not self.window.fullscreen:
            self.store.change_settings(window_size=size)
        self.store.close()
        self.workers.close()
        self.speaker.close()
        self.window.native.destroy()

    def _apply_settings(self) -> None:
        settings = self.settings
        self.words = catalogue(settings.language or system_language())
        self.deck = Deck(self.images, settings)
        self.speaker.volume, self.speaker.muted = settings.volume / 100, settings.muted
        self.window.native.title = self.words("title")
        self.window.set_fullscreen(settings.fullscreen)
