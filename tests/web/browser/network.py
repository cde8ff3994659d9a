"""A network between a phone and its host that can lose its connections, with or without a word."""

import asyncio
from contextlib import suppress


class Network:
    def __init__(self, friends, host_port):
        self._friends, self._host_port = friends, host_port
        self._carried, self._is_down, self._is_silent = [], False, False
        self._server = friends.do(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def cut(self, is_silent):
        """Silently, as in a pocket: what is sent is lost, and neither end is told."""

        async def cut():
            self._is_down, self._is_silent = True, is_silent
            lost, self._carried = self._carried, []
            for writer in () if is_silent else lost:
                writer.transport.abort()

        self._friends.do(cut())

    def mend(self):
        """For new connections only, as after a change of Wi-Fi."""
        self._is_down = False

    def close(self):
        self._server.get_loop().call_soon_threadsafe(self._server.close)

    async def _carry(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            if not self._is_down:
                from_host, to_host = await asyncio.open_connection("127.0.0.1", self._host_port)
                self._carried += [writer, to_host]
                await asyncio.gather(self._pour(reader, to_host), self._pour(from_host, writer))
                to_host.close()
            elif self._is_silent:
                await reader.read()
        writer.close()

    async def _pour(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(2**16):
                if writer in self._carried:
                    writer.write(data)
        if writer in self._carried:
            writer.close()
