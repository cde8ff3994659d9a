"""The host that a window runs, in a process of its own so that dragging the window stops nobody's game."""

from __future__ import annotations

import ipaddress
import logging
import multiprocessing
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from game.bots.process import WorkerLost, WorkerProcess
from game.server_settings import ServerSettings
from game.text.errors import UserError


class OwnHost:
    """It ends with the window, even if that is killed."""

    def __init__(self) -> None:
        self._process: WorkerProcess[ServerSettings, int] | None = None
        self._is_closed = False
        self.port = 0

    def start(self, settings: ServerSettings) -> int:
        """Waits until it listens, and gives the port: the one asked for, or else a free one."""
        try:
            self._process = WorkerProcess(_hosting)
            if self._is_closed:
                self.close()
            self._process.send(settings._replace(expects_phones=True))
            self.port = self._process.receive()
        except WorkerLost:
            raise UserError("room.host_failed") from None
        return self.port

    def close(self) -> None:
        self._is_closed = True
        if self._process:
            self._process.interrupt()


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home network first. No packet is sent."""
    import ifaddr

    found = [
        ipaddress.ip_address(ip.ip)
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return sorted(
        dict.fromkeys(usable), key=lambda each: (not each.startswith("192.168."), not each.startswith("10."))
    )


@contextmanager
def _hosting() -> Iterator[Callable[[ServerSettings], int]]:
    import asyncio

    from game.net.server import serving

    multiprocessing.current_process().daemon = False  # or it could not start Master's process
    logging.disable()
    port: Future[int] = Future()
    stop: Future[None] = Future()
    threads: list[threading.Thread] = []

    async def run(settings: ServerSettings) -> None:
        try:
            async with serving(settings) as found:
                port.set_result(found)
                await asyncio.wrap_future(stop)
        except UserError as error:
            if error.phrase.key == "room.cannot_listen" and settings.port:
                await run(settings._replace(port=0))
            else:
                port.set_exception(error)
        except Exception as error:
            if not port.done():
                port.set_exception(error)

    def start(settings: ServerSettings) -> int:
        threads.append(threading.Thread(target=asyncio.run, args=(run(settings),), name="host"))
        threads[0].start()
        return port.result()

    try:
        yield start
    finally:
        stop.set_result(None)
        for thread in threads:
            thread.join()
