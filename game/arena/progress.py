"""The progress bar. A terminal has it redrawn in place; a log gets a line now and then."""

from __future__ import annotations

import os
import time
from pathlib import Path
from typing import TextIO

from game.text.language import Catalogue

WIDTH = 30
SECONDS_BETWEEN_DRAWINGS = 0.1
SECONDS_BETWEEN_LINES = 15.0


class ProgressBar:
    def __init__(self, total: int, done: int, stream: TextIO, words: Catalogue) -> None:
        self._total, self._done_before, self._stream, self._words = total, done, stream, words
        self._in_place = stream.isatty()
        self._began = self._drawn = time.monotonic()
        if self._in_place:
            self._draw(done)

    def advance(self, done: int) -> None:
        pause = SECONDS_BETWEEN_DRAWINGS if self._in_place else SECONDS_BETWEEN_LINES
        if done == self._total or time.monotonic() - self._drawn >= pause:
            self._draw(done)

    def close(self) -> None:
        if self._in_place:
            self._write("\n")

    def _draw(self, done: int) -> None:
        self._drawn = time.monotonic()
        line = f"[{'#' * (WIDTH * done // self._total):-<{WIDTH}}] {done:,}/{self._total:,}"
        if self._done_before < done < self._total:
            left = (self._drawn - self._began) * (self._total - done) / (done - self._done_before)
            minutes, seconds = divmod(round(left), 60)
            line += "  " + self._words(
                "arena.time_left", time=f"{minutes // 60:,}:{minutes % 60:02}:{seconds:02}"
            )
        self._write(f"\r{line:<{WIDTH + 40}}" if self._in_place else f"{line}\n")

    def _write(self, text: str) -> None:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError:  # the terminal has closed, and the report may still have somewhere to go
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
