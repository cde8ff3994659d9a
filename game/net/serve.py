"""The `serve` command: hosts rooms until it is told to stop."""

from __future__ import annotations

import asyncio
import logging
import signal
import sys

from game.net.links import with_port
from game.net.server import serving
from game.server_settings import ServerSettings


def serve(settings: ServerSettings) -> int:
    """Raises `UserError`."""
    logging.basicConfig(stream=sys.stderr, level=logging.INFO, format="%(asctime)s %(message)s")
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # it logs a traceback for any malformed request
    asyncio.run(_until_stopped(settings))
    return 0


async def _until_stopped(settings: ServerSettings) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with serving(settings) as port:
        print(f"http://{with_port(settings.host, port)}", flush=True)
        await stop.wait()
