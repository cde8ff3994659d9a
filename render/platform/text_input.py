"""The system's part in typing: its input method and its clipboard."""

from __future__ import annotations

import pygame
from pygame import FRect

from render.platform.window import Window


class TextInput:
    def __init__(self, window: Window) -> None:
        self._window = window
        self.composing = self._ended = ""
        pygame.key.start_text_input()

    def close(self) -> None:
        pygame.key.stop_text_input()

    def show_candidates_by(self, rect: FRect) -> None:
        place = self._window.from_points
        pygame.key.set_text_input_rect((place(rect.topleft), place(rect.size)))

    def note_composition(self, text: str) -> None:
        self.composing = text
        if text:
            self._ended = ""

    def end_composition(self) -> None:
        """Makes the input method forget what it is composing. SDL 2 has no plainer call for it."""
        if self.composing:
            self.composing, self._ended = "", self.composing
            pygame.key.stop_text_input()
            pygame.key.start_text_input()

    def accepts(self, committed: str) -> bool:
        """Some input methods answer `end_composition` by committing the text after all."""
        ended, self.composing, self._ended = self._ended, "", ""
        return committed != ended

    @staticmethod
    def clipboard() -> str:
        try:
            return pygame.scrap.get_text()
        except (pygame.error, UnicodeDecodeError):  # another program holds it, or it is not text
            return ""
