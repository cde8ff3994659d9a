"""The HTTP and WebSocket side of a host of rooms."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from math import inf
from urllib.parse import urlsplit

from aiohttp import WSCloseCode, web

from game import VERSION
from game.net import protocol as wire
from game.net.connection import Connection
from game.net.directory import Directory
from game.net.limits import Addresses
from game.net.visit import Visit
from game.net.web.site import Site
from game.server_settings import ServerSettings
from game.storage.folder import Taken, take_lock
from game.text.errors import UserError
from game.text.language import catalogue

HEARTBEAT_SECONDS = 10.0
_MOST_READ = 8 * wire.MOST_FRAME_BYTES  # up to this, a frame that is too large is refused in words


@asynccontextmanager
async def serving(settings: ServerSettings) -> AsyncIterator[int]:
    """Gives the port, once it is listening. Raises `UserError`."""
    async with AsyncExitStack() as stack:
        try:
            (settings.folder / "rooms").mkdir(
                0o700, parents=True, exist_ok=True
            )  # for tokens and hidden cards
            stack.callback(take_lock(settings.folder / "rooms").release)
            directory = Directory(settings)
            stack.push_async_callback(directory.close)
            directory.list_stored()
        except Taken:
            raise UserError("room.folder_taken", folder=str(settings.folder)) from None
        except OSError as error:
            raise UserError(
                "room.bad_folder", folder=str(settings.folder), cause=str(error.strerror)
            ) from None
        server = Server(settings, directory)
        # Unless told otherwise, aiohttp rounds heartbeats to whole seconds, and hundreds then go at once.
        runner = web.AppRunner(server.app, access_log=None, shutdown_timeout=1, timeout_ceil_threshold=inf)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        try:
            await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
        except (OSError, UnicodeError) as error:
            raise UserError(
                "room.cannot_listen", host=settings.host, port=settings.port, cause=str(error)
            ) from None
        yield runner.addresses[0][1]


class Server:
    def __init__(self, settings: ServerSettings, directory: Directory) -> None:
        self._settings, self._directory = settings, directory
        self._addresses = Addresses(settings.limits, asyncio.get_running_loop().time)
        self._connections: set[Connection] = set()
        self.app, site = web.Application(), Site(settings)
        self.app.add_routes(
            [
                web.get("/health", self._health),
                web.get("/play", self._play),
                web.get("/play/{code}", self._play),
                *site.routes,
            ]
        )
        self.app.on_shutdown.extend([self._hang_up, site.close])

    async def _health(self, request: web.Request) -> web.Response:
        is_ok, rooms = not self._directory.disk.is_failing, len(self._directory)
        figures = {"ok": is_ok, "version": VERSION, "protocol": wire.PROTOCOL, "rooms": rooms}
        return web.json_response(
            {**figures, "connections": len(self._connections)}, status=200 if is_ok else 503
        )

    async def _hang_up(self, app: web.Application) -> None:
        closing = [asyncio.create_task(each.finish()) for each in self._connections]
        if closing:
            await asyncio.wait(closing, timeout=1)
        for connection in tuple(self._connections):
            connection.abort()

    async def _play(self, request: web.Request) -> web.StreamResponse:
        if not _is_own_origin(request):
            return web.Response(status=403, text=catalogue("en")("room.other_origin"))
        socket = web.WebSocketResponse(
            timeout=2, heartbeat=HEARTBEAT_SECONDS, max_msg_size=_MOST_READ, compress=False
        )
        await socket.prepare(request)
        connection = Connection(socket, request.transport)
        code = request.match_info.get("code")
        visit = Visit(
            self._settings, self._directory, self._addresses, connection, self._address_of(request), code
        )
        self._connections.add(connection)
        try:
            await visit.converse(socket)
        finally:
            await connection.finish()
            self._connections.discard(connection)
            visit.end(was_clean=socket.close_code == WSCloseCode.OK)
        return socket

    def _address_of(self, request: web.Request) -> str:
        """Of a proxy's header only the last entry is believed: the client may have written the others."""
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ())).rpartition(",")[2].strip()
        forwarded = forwarded.encode(errors="replace").decode()  # it is saved with a room
        return (self._settings.trusts_proxy and forwarded[:64]) or request.remote or ""


def _is_own_origin(request: web.Request) -> bool:
    """A program sends no origin. A page does, and must have come from this host."""
    origin = request.headers.get("Origin")
    with suppress(ValueError):
        return origin is None or urlsplit(origin).netloc.lower() == request.host.lower()
    return False
