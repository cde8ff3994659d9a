"""A screen of our own under Xvfb, with a keyboard."""

from __future__ import annotations

import mmap
import os
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from shipping.program import PATIENCE, expect

WIDTH, HEIGHT = 1440, 900
_PIXEL = 4  # bytes


@dataclass(frozen=True)
class Screen:
    display: str
    _dump: mmap.mmap  # Xvfb draws straight into this file, in xwd's format, which ends with the pixels

    def is_lit(self) -> bool:
        """Whether the middle of the screen is anything but the black of no window, or of an empty one."""
        middle = len(self._dump) - _PIXEL * (WIDTH * HEIGHT // 2 + WIDTH // 2)
        return any(struct.unpack_from("3B", self._dump, middle))

    def press(self, *keys: str) -> None:
        """With no window manager, keys go to the window under the pointer."""
        subprocess.run(
            ["xdotool", "mousemove", str(WIDTH // 2), str(HEIGHT // 4), "key", *keys],
            env={**os.environ, "DISPLAY": self.display},
            check=True,
            timeout=PATIENCE,
        )


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        size = f"{WIDTH}x{HEIGHT}x24"
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-br", "-nocursor", "-noreset"]
        with subprocess.Popen(
            [*command, "-nolisten", "tcp", "-fbdir", folder],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as server:
            try:
                number = server.stdout.readline().decode().strip() if server.stdout else ""
                expect(number, "Xvfb did not start")
                with (
                    Path(folder, "Xvfb_screen0").open("rb") as file,
                    mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as dump,
                ):
                    yield Screen(f":{number}", dump)
            finally:
                server.terminate()
