"""The floor for a host: it passes messages of the asked sizes to a table, with no game and no disk."""

from __future__ import annotations

import asyncio
from collections import defaultdict

from aiohttp import web

_FILLING = "x" * 2**20
_tables: defaultdict[str, dict[str, web.WebSocketResponse]] = defaultdict(dict)


async def _relay(request: web.Request) -> web.StreamResponse:
    """A message is a list of `seat:size`."""
    socket = web.WebSocketResponse(compress=False)
    table = _tables[request.match_info["table"]]
    table[request.match_info["seat"]] = socket
    await socket.prepare(request)
    async for frame in socket:
        for order in frame.data.split():
            seat, size = order.split(":")
            await table[seat].send_str(_FILLING[: int(size)])
    return socket


async def _serve() -> None:
    app = web.Application()
    app.add_routes([web.get("/{table}/{seat}", _relay)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve())
