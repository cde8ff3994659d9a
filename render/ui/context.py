"""What every scene is given: words, settings, the stack, sound and pictures. Never a game or the store."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from audio.speaker import Speaker
from game.storage.settings import Settings, system_language
from game.text.language import Catalogue, catalogue
from render.base import theme
from render.graphics.deck import Deck
from render.graphics.image_cache import ImageCache
from render.platform.window import Window
from render.ui.stack import Stack
from render.ui.widgets.notices import Notices

SaveSettings = Callable[[Mapping[str, object]], Settings]  # takes changes, and gives the settings in force


def words_for(settings: Settings) -> Catalogue:
    return catalogue(settings.language or system_language())


class Context:
    def __init__(self, window: Window, settings: Settings, save_settings: SaveSettings) -> None:
        self.window, self._save_settings = window, save_settings
        self.speaker = Speaker()
        self.images = ImageCache()
        self.stack = Stack()
        self.notices = Notices()
        self.chores: Iterator[object] = iter(())  # drawing ahead of need, a piece in each idle frame
        self.urgent_chores: Iterator[object] = iter(())  # before those, and several in a frame
        self.now = 0.0  # game time, in fixed steps
        self.by_keyboard = True
        self._apply(settings)

    @property
    def pace(self) -> float:
        return theme.PACE[self.settings.speed]

    @property
    def animated(self) -> bool:
        return self.pace > 0 and not self.settings.reduced_motion

    def change_settings(self, **changes: object) -> None:
        self._apply(self._save_settings(changes))

    def resize(self, size: tuple[int, int]) -> None:
        self.window.resize(size)
        self.change_settings(window_size=size, maximised=False, fullscreen=False)

    def toggle_sound(self) -> None:
        self.change_settings(muted=not self.settings.muted)
        self.notices.show(self.words("sound.off" if self.settings.muted else "sound.on"), brief=True)

    def _apply(self, settings: Settings) -> None:
        self.settings, self.words = settings, words_for(settings)
        self.deck = Deck(self.images, settings)
        self.speaker.volume, self.speaker.muted = settings.volume / 100, settings.muted
        self.window.native.title = self.words("title")
        self.window.set_fullscreen(settings.fullscreen)
