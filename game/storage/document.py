"""A small JSON file with a format number: the settings, the purse, the coach's figures."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from functools import partial
from typing import Any

from game.records.loading import Loading, Steps, at_once
from game.records.record import FORMAT, check_format
from game.records.strict_json import json_bytes
from game.storage.folder import Folder
from game.storage.stored_file import STAND_IN, StoredFile
from game.storage.writer import Step
from game.text.errors import UserError

Content = dict[str, Any]
Merge = Callable[[Content, Content], Content]  # the file's and a stand-in's, to the keys that change


class Document:
    """Keys that this version does not know are written back as they were read. Stand-ins are merged in."""

    def __init__(
        self,
        folder: Folder,
        name: str,
        merge: Merge,
        is_sound: Callable[[Content], bool] = bool,
        lane: str = "",
    ) -> None:
        def read(raw: object) -> Steps[Content]:
            if not isinstance(raw, dict):
                raise UserError("record.must_be_object", key=name)
            check_format(raw)
            if not is_sound(raw):
                raise UserError("storage.unsound")
            return at_once(raw)

        self._folder, self._lane, self._shares_lane = folder, lane or name, bool(lane)
        (self._file, content), *stand_ins = Loading(folder.load(name, read)).finish()
        self.content: Content = content or {"format": FORMAT}
        self._changed = {"format"}
        for file, beside in stand_ins:
            self._take_in(file, beside or {}, merge)

    @property
    def is_stand_in(self) -> bool:
        return STAND_IN in self._file.path.name

    def change(self, **changes: object) -> None:
        self._folder.later(self._lane, self.changing(**changes), replaceable=not self._shares_lane)

    def changing(self, **changes: object) -> Step:
        """Changes the content now, and gives the step that writes it, for the caller to put in the lane."""
        self.content, self._changed = {**self.content, **changes}, self._changed | changes.keys()
        return partial(self._write, self.content, self._changed)

    def _take_in(self, file: StoredFile, beside: Content, merge: Merge) -> None:
        """The file notes the stand-in's checksum, so a crash before its removal cannot count it twice."""
        checksum, merged = zlib.crc32(json_bytes(beside)), self.content.get("merged")
        merged = merged if isinstance(merged, list) else []
        if checksum not in merged:
            write = self.changing(
                **{**beside, **self.content, **merge(self.content, beside), "merged": [*merged, checksum]}
            )
            self._folder.later(self._lane, write)
            self._folder.tell("merged", name=self._file.path.name, beside=file.path.name)
        self._folder.later(self._lane, file.remove)

    def _write(self, content: Content, changed: set[str]) -> None:
        self._file.step_aside_if_foreign()
        if self._file.has_stepped_aside:  # so that merging it undoes nothing in the other file
            content = {key: value for key, value in content.items() if key in changed}
        self._file.write(json_bytes(content, indent=1) + b"\n")
