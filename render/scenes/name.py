"""Typing the player's name."""

from __future__ import annotations

from render.ui.context import Context
from render.ui.text_prompt import TextPrompt

LONGEST = 12


class NameScene(TextPrompt):
    def __init__(self, ui: Context) -> None:
        def keep(name: str) -> None:
            ui.change_settings(name=name)

        super().__init__(
            ui, ui.words("settings.name"), ui.settings.name, LONGEST, keep, ui.words.language == "ko"
        )
