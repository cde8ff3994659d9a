"""One client's WebSocket, as the server writes to it."""

from __future__ import annotations

import asyncio
import struct

from aiohttp import web

MOST_WAITING_BYTES = 512 * 1024
CLOSING_SECONDS = 5.0
_MOST_BEHIND = 8  # messages that may wait whatever their size, since one record alone may be larger
_WHOLE_TEXT = 0x81


class Connection:
    """A `Peer`. A client that stops reading is dropped, and delays nobody."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport | None) -> None:
        self._socket, self._transport = socket, transport
        self._behind = 0  # messages sent since too much began to wait
        self._closer: asyncio.Task[None] | None = None
        self.is_closing = False

    def send(self, text: str) -> None:
        """Straight to the transport: `send_str` has to be awaited, which would wake a task for each seat."""
        transport = self._transport
        if self.is_closing or self._socket.closed or transport is None or transport.is_closing():
            return
        self._behind = self._behind + 1 if transport.get_write_buffer_size() > MOST_WAITING_BYTES else 0
        if self._behind > _MOST_BEHIND:
            self.abort()
        else:
            transport.write(text_frame(text))

    def close(self) -> None:
        self.is_closing = True
        self._closer = self._closer or asyncio.create_task(self._close())

    def abort(self) -> None:
        self.is_closing = True
        if self._transport:
            self._transport.abort()

    async def finish(self) -> None:
        """Until what was sent has gone out, and the socket is closed."""
        self.close()
        assert self._closer is not None
        await asyncio.wait([self._closer])

    async def _close(self) -> None:
        asyncio.get_running_loop().call_later(CLOSING_SECONDS, self.abort)
        await self._socket.close()


def text_frame(text: str) -> bytes:
    """As a server sends it, with no mask (RFC 6455, 5.2)."""
    data = text.encode()
    if len(data) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, len(data)) + data
    if len(data) < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, len(data)) + data
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, len(data)) + data
