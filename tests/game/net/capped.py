"""A real `serve` under a cap on memory, with a room of bystanders who must be able to play on."""

import asyncio
import re
import sys
from contextlib import asynccontextmanager, contextmanager

import aiohttp

from tests.game.net.clients import Person, serving

MOST_MEMORY = 300 * 2**20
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
    assert [
        line for line in (folder / "serve.log").read_text().splitlines() if not USUAL_LINE.fullmatch(line)
    ] == []


def session_from(address, **headers):
    """The address is only a header: every connection is made on loopback."""
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(headers={"X-Forwarded-For": address, **headers}, connector=connector)


@asynccontextmanager
async def bystanders(url):
    """They are in the middle of a game throughout, and finish it afterwards."""
    async with session_from("bystanders") as session:
        people = [Person(session, url), Person(session, url)]
        code = (await people[0].hello(game="hearts", options={"target": 1}))["room"]
        await people[1].hello(code)
        await people[0].send("start", level="easy")
        playing = asyncio.gather(*(person.play() for person in people))
        is_over, send = asyncio.Event(), people[0].send

        async def send_slowly(kind, **keys):
            await asyncio.wait([waiting], timeout=5)  # often enough to answer the heartbeat
            await send(kind, **keys)

        waiting, people[0].send = asyncio.create_task(is_over.wait()), send_slowly
        try:
            yield
        finally:
            is_over.set()
            first, second = await playing
        assert first["rounds"] == second["rounds"]
        for person in people:
            await leave(person)


async def leave(person):
    await person.send("leave")
    await person.next("closed")
    await person.socket.receive()


def beside_bystanders(host, test, address="tester"):
    async def run():
        async with asyncio.timeout(600), bystanders(host.url), session_from(address) as session:
            return await test(session)

    return asyncio.run(run())
