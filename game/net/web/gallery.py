"""The page's pictures. A process of their own draws them once, and then ends."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import partial

from game.bots.process import Service, WorkerProcess
from game.server_settings import Drawn

log = logging.getLogger("rooms")
_NICENESS = 5  # it gives way to the tables, but someone is waiting for it too


class Gallery:
    def __init__(self, draw: Callable[[], Iterator[Drawn]]) -> None:
        self._draw = draw
        self._loop = asyncio.get_running_loop()
        self._files: dict[str, bytes] = {}
        self._changed = asyncio.Event()
        self._is_drawing = self._is_whole = self._is_closed = False

    def begin(self) -> None:
        if not (self._is_whole or self._is_drawing or self._is_closed):
            self._is_drawing = True
            threading.Thread(target=self._collect, name="gallery", daemon=True).start()

    async def fetch(self, name: str) -> bytes | None:
        """None if there is no such file. Raises `OSError` if drawing failed; the next call tries again."""
        self.begin()
        while name not in self._files and self._is_drawing:
            await self._changed.wait()
        if name not in self._files and not self._is_whole:
            raise OSError("the pictures could not be drawn")
        return self._files.get(name)

    def close(self) -> None:
        self._is_closed = True

    def _collect(self) -> None:
        """On a thread, since starting a process and waiting for it both block."""
        is_whole = False
        service: Service[None, Drawn | None] = partial(_drawing, self._draw)
        try:
            with closing(WorkerProcess(service, _NICENESS)) as process:
                while not (is_whole or self._is_closed):
                    process.send(None)
                    if drawn := process.receive():
                        self._on_loop(partial(self._keep, *drawn))
                    is_whole = drawn is None
        except Exception as error:  # whatever it was, the rooms play on
            log.error("the page's pictures could not be drawn: %r", error)
        self._on_loop(partial(self._finish, is_whole))

    def _on_loop(self, step: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(step)

    def _keep(self, name: str, content: bytes) -> None:
        self._files[name] = content
        self._wake()

    def _finish(self, is_whole: bool) -> None:
        self._is_drawing, self._is_whole = False, is_whole
        self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed.clear()


def _drawing(draw: Callable[[], Iterator[Drawn]]) -> AbstractContextManager[Callable[[None], Drawn | None]]:
    """Each job gives the next file."""
    return nullcontext(partial(next, draw()))
