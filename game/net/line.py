"""A client's WebSocket, on a thread of its own. It connects again by itself once it has a token."""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto
from queue import Empty, Queue
from typing import TYPE_CHECKING

from game.net import protocol as wire
from game.net.links import RoomLink
from game.records.strict_json import MOST_BYTES
from game.text.errors import UserError

if TYPE_CHECKING:
    from aiohttp import ClientSession, ClientWebSocketResponse

CONNECT_SECONDS = 6.0
HEARTBEAT_SECONDS = 4.0
RETRY_SECONDS = (0.2, 0.5, 1.0, 2.0)
_MOST_UNREAD = 500  # beyond this the host has to wait, so it cannot fill our memory
_FINAL = ("room.no_such_room", "room.unknown_token", "room.update_host", "room.update_client")


class Signal(Enum):
    DROPPED = auto()


News = wire.FromHost | Signal | UserError  # an error is the last


class Line:
    def __init__(self, find_host: Callable[[], RoomLink], hello: wire.Create | wire.Join) -> None:
        """`find_host` runs on the thread, and may wait for a host to start."""
        self._find_host, self._hello = find_host, hello
        self._news: Queue[News] = Queue()
        self._outgoing: asyncio.Queue[str] | None = None  # while the host has welcomed this connection
        self._task: asyncio.Task[None] | None = None
        self._is_closed = self._was_seated = False
        self.link: RoomLink | None = None
        threading.Thread(target=self._run, name="line", daemon=True).start()

    def send(self, message: wire.InRoom) -> None:
        """Lost if the line is down."""
        if outgoing := self._outgoing:
            self._call(outgoing.put_nowait, wire.write(message))

    def receive(self) -> Sequence[News]:
        news = []
        with suppress(Empty):
            for _ in range(self._news.qsize()):
                news.append(self._news.get_nowait())
        return news

    def close(self) -> None:
        self._is_closed = True
        if self._task:
            self._call(self._task.cancel, None)

    def _call(self, function: Callable[..., object], argument: object) -> None:
        with suppress(RuntimeError):  # the loop has ended
            if self._task:
                self._task.get_loop().call_soon_threadsafe(function, argument)

    def _run(self) -> None:
        try:
            self.link = self._find_host()
            asyncio.run(self._stay_connected())
        except UserError as error:
            self._news.put(error)
        except asyncio.CancelledError:
            pass
        except Exception as error:  # the window must hear that the line has ended, whatever ended it
            self._news.put(UserError("room.line_failed", cause=repr(error)))

    async def _stay_connected(self) -> None:
        import aiohttp  # slow to import, so not on the window's thread

        self._task = asyncio.current_task()
        failures = 0
        async with aiohttp.ClientSession() as session:
            while not self._is_closed:
                try:
                    if await self._converse(session):
                        return
                    fault = UserError("room.not_a_host")
                except aiohttp.ClientSSLError:
                    fault = UserError("room.bad_certificate")
                except aiohttp.WSServerHandshakeError as error:
                    fault = UserError("room.unreachable" if error.status >= 500 else "room.not_a_host")
                except (aiohttp.ClientError, OSError, ValueError):
                    fault = UserError("room.unreachable")
                if not self._was_seated:
                    raise fault
                if self._outgoing:
                    self._outgoing, failures = None, 0
                    self._news.put(Signal.DROPPED)
                await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])
                failures += 1

    async def _converse(self, session: ClientSession) -> bool:
        """Whether the host has said its last word."""
        assert self.link is not None
        async with asyncio.timeout(CONNECT_SECONDS) as patience:
            url = self.link.socket_url
            async with session.ws_connect(
                url, heartbeat=HEARTBEAT_SECONDS, max_msg_size=MOST_BYTES
            ) as socket:
                await socket.send_str(wire.write(self._hello))
                outgoing: asyncio.Queue[str] = asyncio.Queue()
                writer = asyncio.create_task(_write(socket, outgoing))
                try:
                    async for frame in socket:
                        if not isinstance(frame.data, str) or (message := _read(frame.data)) is None:
                            continue
                        if isinstance(message, wire.Welcome):
                            patience.reschedule(None)
                            self._take_seat(message, outgoing)
                        elif isinstance(message, wire.Refused) and self._outgoing is None:
                            if self._was_seated and message.code not in _FINAL:
                                return False  # such as a limit, which may pass
                            message = wire.Closed(message.reason, message.code)
                        while self._news.qsize() > _MOST_UNREAD:
                            await asyncio.sleep(0.05)
                        self._news.put(message)
                        if isinstance(message, wire.Closed):
                            return True
                finally:
                    writer.cancel()
        return False

    def _take_seat(self, welcome: wire.Welcome, outgoing: asyncio.Queue[str]) -> None:
        assert self.link is not None
        self.link = self.link._replace(code=welcome.room)
        self._hello = wire.Join(wire.PROTOCOL, self._hello.name, welcome.token, self._hello.lang)
        self._outgoing, self._was_seated = outgoing, True


def _read(text: str) -> wire.FromHost | None:
    try:
        return wire.read_from_host(text)
    except UserError as cause:
        raise (cause if cause.phrase.key in _FINAL else UserError("room.bad_host", cause=cause)) from None


async def _write(socket: ClientWebSocketResponse, outgoing: asyncio.Queue[str]) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.send_str(await outgoing.get())
