"""A network between phones and host that can lose one room's connections, with or without a word."""

import asyncio
import re
from contextlib import suppress


class Network:
    def __init__(self, friends, host_port):
        self._friends, self._host_port = friends, host_port
        self._carried, self._down = {}, {}
        self._server = friends.do(asyncio.start_server(self._carry, "127.0.0.1", 0))
        self.port = self._server.sockets[0].getsockname()[1]

    def cut(self, code, is_silent):
        """Silently, as in a pocket: what is sent is lost, and neither end is told."""

        async def cut():
            self._down[code] = is_silent
            for line in self._carried.pop(code, []):
                line["is_lost"] = True
                for writer in () if is_silent else line["ends"]:
                    writer.transport.abort()

        self._friends.do(cut())

    def mend(self, code):
        """For new connections only, as after a change of Wi-Fi."""
        del self._down[code]

    def close(self):
        self._server.get_loop().call_soon_threadsafe(self._server.close)

    async def _carry(self, reader, writer):
        with suppress(OSError, asyncio.CancelledError):
            opening = await reader.read(2**16)
            code = (found := re.match(rb"GET /play/(\w+)", opening)) and found[1].decode()
            if code in self._down:
                if self._down[code]:
                    await reader.read()
            else:
                from_host, to_host = await asyncio.open_connection("127.0.0.1", self._host_port)
                line = {"is_lost": False, "ends": (writer, to_host)}
                self._carried.setdefault(code, []).append(line)
                to_host.write(opening)
                await asyncio.gather(self._pour(reader, to_host, line), self._pour(from_host, writer, line))
                to_host.close()
        writer.close()

    async def _pour(self, reader, writer, line):
        with suppress(OSError):
            while data := await reader.read(2**16):
                if not line["is_lost"]:
                    writer.write(data)
        if not line["is_lost"]:
            writer.close()
