"""The `serve` command: hosts rooms until it is told to stop."""

from __future__ import annotations

import asyncio
import gc
import logging
import signal
import sys
from contextlib import suppress

from game.net.links import with_port
from game.net.server import serving
from game.server_settings import ServerSettings

# A full collection stops every table, for longer the more there are, so it is made rare.
_COLLECTIONS = (2000, 5, 200)
_MOST_FILES_ON_MACOS = 10_240
_MASTER_NICENESS = 19  # on a core that it shares with the tables, it gets only the time that they leave


def serve(settings: ServerSettings) -> int:
    """Raises `UserError`."""
    logging.basicConfig(stream=sys.stderr, level=logging.INFO, format="%(asctime)s %(message)s")
    logging.getLogger("aiohttp").setLevel(logging.CRITICAL)  # it logs a traceback for any malformed request
    _allow_many_sockets()
    asyncio.run(_until_stopped(settings._replace(master_niceness=_MASTER_NICENESS)))
    return 0


async def _until_stopped(settings: ServerSettings) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with serving(settings) as port:
        gc.freeze()
        gc.set_threshold(*_COLLECTIONS)
        print(f"http://{with_port(settings.host, port)}", flush=True)
        await stop.wait()


def _allow_many_sockets() -> None:
    """A process often starts with a limit of 1,024 open files, which is 250 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (hard, _MOST_FILES_ON_MACOS):  # which refuses its own hard limit
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                return
