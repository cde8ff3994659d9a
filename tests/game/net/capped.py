"""A real `serve` under a cap on memory, with a room of bystanders who must be able to play on."""

import asyncio
import re
import sys
from contextlib import contextmanager, suppress
from itertools import filterfalse

import aiohttp

from tests.game.net.clients import Person, serving

MOST_MEMORY = 512 * 2**20  # half of it is the stacks of the threads that write to the disk
USUAL_LINE = re.compile(r"\S+ \S+ room [A-Z]{6}( opened, for \w+| ended|: a game of \w+ began, .*)")


@contextmanager
def capped(folder, *flags):
    """Afterwards it must stop cleanly, with nothing in its log but rooms' beginnings and ends."""
    with serving(folder, "--speed", "instant", *flags) as host:
        if sys.platform == "linux":
            import resource

            resource.prlimit(host.pid, resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        yield host
        assert host.poll() is None
    assert host.returncode == 0
    faults = list(filterfalse(USUAL_LINE.fullmatch, (folder / "serve.log").read_text().splitlines()))
    assert not faults, faults


def session_from(address, **headers):
    """The address is only a header: every connection is made on loopback."""
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(headers={"X-Forwarded-For": address, **headers}, connector=connector)


async def stand_by(url, has_begun, is_over):
    """Two people are in the middle of a game throughout, and finish it at full speed afterwards."""

    class Slow(Person):
        async def send(self, kind, **keys):
            if kind == "move":
                has_begun.set()
                with suppress(TimeoutError):
                    await asyncio.wait_for(is_over.wait(), 3)  # often enough to answer the heartbeat
            await super().send(kind, **keys)

    async with session_from("bystanders") as session:
        while not is_over.is_set():
            maker, guest = Slow(session, url), Person(session, url)
            await guest.hello((await maker.hello(game="hearts", options={"target": 1}))["room"])
            await maker.send("start", level="easy")
            first, second = await asyncio.gather(maker.play(), guest.play())
            assert first["rounds"] == second["rounds"]
            await leave(maker)
            await leave(guest)


async def leave(person):
    await person.send("leave")
    await person.next("closed")
    await person.socket.receive()


def beside_bystanders(host, test, address="tester"):
    async def run():
        has_begun, is_over = asyncio.Event(), asyncio.Event()
        async with asyncio.timeout(900), asyncio.TaskGroup() as group, session_from(address) as session:
            group.create_task(stand_by(host.url, has_begun, is_over))
            await has_begun.wait()
            result = await test(session)
            is_over.set()
        return result

    return asyncio.run(run())
