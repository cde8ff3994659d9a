"""One client's WebSocket, as the server writes to it."""

from __future__ import annotations

import asyncio
from collections import deque
from contextlib import suppress

from aiohttp import web

MOST_WAITING_BYTES = 512 * 1024  # behind the message that is going out
CLOSING_SECONDS = 5.0


class Connection:
    """A `Peer`. A client that stops reading is dropped, and delays nobody."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport | None) -> None:
        self._socket, self._transport = socket, transport
        self._waiting: deque[str | None] = deque()  # None closes it
        self._bytes = 0
        self._has_news = asyncio.Event()
        self._writer = asyncio.create_task(self._write())
        self.is_closing = False

    def send(self, text: str) -> None:
        if self.is_closing:
            return
        if self._bytes > MOST_WAITING_BYTES and len(self._waiting) > 8:  # one record alone may be larger
            self.abort()
            return
        self._waiting.append(text)
        self._bytes += len(text)
        self._has_news.set()

    def close(self) -> None:
        if not self.is_closing:
            self.is_closing = True
            self._waiting.append(None)
            self._has_news.set()
            asyncio.get_running_loop().call_later(CLOSING_SECONDS, self.abort)

    def abort(self) -> None:
        self.is_closing = True
        self._waiting.clear()
        self._writer.cancel()
        if self._transport:
            self._transport.abort()

    async def finish(self) -> None:
        """Until what was sent has gone out, and the socket is closed."""
        self.close()
        await asyncio.wait([self._writer])

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while await self._has_news.wait():
                self._has_news.clear()
                while self._waiting:
                    if (text := self._waiting.popleft()) is None:
                        await self._socket.close()
                        return
                    self._bytes -= len(text)
                    await self._socket.send_str(text)
