"""A small JSON file with a format number: the settings, the purse, the coach's figures."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from game.records.record import FORMAT, check_format
from game.records.strict_json import json_bytes
from game.storage import disk
from game.storage.folder import Folder
from game.storage.writer import Step
from game.text.errors import UserError

Content = dict[str, Any]


class Document:
    """Keys that this version does not know are written back as they were read."""

    def __init__(self, folder: Folder, name: str, is_sound: Callable[[Content], bool] = bool) -> None:
        def read(raw: object) -> Content:
            if not isinstance(raw, dict):
                raise UserError("record.must_be_object", key=name)
            check_format(raw)
            if not is_sound(raw):
                raise UserError("storage.unsound")
            return raw

        self._folder = folder
        content, self._path = folder.load(name, read)
        self.content: Content = content or {"format": FORMAT}

    def change(self, **changes: object) -> None:
        self._folder.later(self._path.name, self.changing(**changes), replaceable=True)

    def changing(self, **changes: object) -> Step:
        """Changes the content now, and gives the step that writes it, for a lane of the caller's choice."""
        self.content = {**self.content, **changes}
        return partial(self._write, self.content)

    def _write(self, content: Content) -> None:
        disk.write(self._path, json_bytes(content, indent=1) + b"\n")
