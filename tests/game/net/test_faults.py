"""A real host is killed, or its connections are broken, while people play on it."""

import asyncio
from collections import Counter
from contextlib import ExitStack, suppress
from random import Random

import aiohttp
import pytest

from tests.game.net.clients import serving
from tests.game.net.scripted import TABLES, Weather, checked, seated

# The computer never stands in, so each move of a person's seat must be that person's.
FLAGS = (
    "--speed",
    "instant",
    "--claim-seconds",
    1,
    "--away-seconds",
    3600,
    "--max-connections-per-address",
    9999,
)


def play_through(storm, url, tables, **habits):
    """Gives the games that the tables played while `storm` ran, and then finished."""

    async def run():
        weather = Weather(url, **habits)
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            rooms = await seated(session, url, weather, tables)
            async with asyncio.timeout(1500), asyncio.TaskGroup() as group:
                await storm(weather, [group.create_task(each.play()) for room in rooms for each in room])
        return rooms

    return checked(asyncio.run(run()))


def report(games, folder, faults):
    moves = sum(len(log.moves) for game in games for log in game.rounds)
    print(f"{faults}: {len(games)} games and {moves} moves")
    assert all(
        " opened" in line or " began" in line for line in (folder / "serve.log").read_text().splitlines()
    )


@pytest.mark.parametrize(
    ("kills", "tables"),
    [(2, TABLES[3:4]), pytest.param(200, TABLES, marks=pytest.mark.soak)],
    ids=["2", "200"],
)
def test_a_killed_host_loses_no_move_that_it_told_and_makes_none_twice(tmp_path, kills, tables):
    rng = Random(kills)

    async def storm(weather, people):
        nonlocal host
        for number in range(1, kills + 1):
            await asyncio.sleep(rng.uniform(0, 0.3))
            weather.is_up.clear()
            host.kill()
            running.close()
            host = running.enter_context(serving(tmp_path, *FLAGS))
            weather.url, weather.is_stormy = host.url, number < kills
            weather.is_up.set()

    with ExitStack() as running:
        host = running.enter_context(serving(tmp_path, *FLAGS))
        games = play_through(storm, host.url, tables)
    report(games, tmp_path, f"{kills} kills")
    assert len(games) >= len(tables)


class Proxy:
    """Each connection meets its fate after a random number of bytes, so often in the middle of a frame."""

    def __init__(self, port, weather):
        self.port, self.weather, self.rng, self.faults, self.writers = port, weather, Random(1), Counter(), []

    async def carry(self, from_client, to_client):
        from_host, to_host = await asyncio.open_connection("127.0.0.1", self.port)
        self.writers += [to_client, to_host]
        fate = self.rng.choice(["dropped", "dropped unnoticed by the host", "stalled"])
        up, down = self.rng.choice([(self.rng.randrange(700), None), (None, self.rng.randrange(30_000))])
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.gather(
                self._pipe(from_client, to_host, up, fate, to_client, to_host),
                self._pipe(from_host, to_client, down, fate, to_client, to_host),
            )

    async def _pipe(self, reader, writer, left, fate, to_client, to_host):
        while (data := await reader.read(65536)) and not writer.is_closing():
            if left is not None and (left := left - len(data)) < 0 and self.weather.is_stormy:
                writer.write(data[:left])
                data, left = data[left:], None
                self.faults[fate] += 1
                if fate != "stalled":
                    to_client.close()
                    break
                await asyncio.sleep(self.rng.uniform(0, 0.8))
            if not writer.is_closing():
                writer.write(data)
        if fate != "dropped unnoticed by the host":
            to_host.close()
        to_client.close()


@pytest.mark.parametrize(
    ("count", "tables"),
    [(20, TABLES[1:5:3]), pytest.param(1000, TABLES, marks=pytest.mark.soak)],
    ids=["20", "1000"],
)
def test_dropped_stalled_and_doubled_connections_lose_no_move_and_make_none_twice(tmp_path, count, tables):
    faults = Counter()

    async def storm(weather, people):
        proxy = Proxy(int(host.url.rpartition(":")[2]), weather)
        server = await asyncio.start_server(proxy.carry, "127.0.0.1", 0)
        weather.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        while faults.total() < count or len(+faults) < 4:
            await asyncio.sleep(0.01)
            dict.update(faults, proxy.faults, doubled=weather.doubled)
        weather.is_stormy = False
        await asyncio.wait(people)
        for each in (server, *proxy.writers):
            each.close()

    with serving(tmp_path, *FLAGS) as host:
        games = play_through(storm, host.url, tables, doubling=0.03, patience=0.4)
    report(games, tmp_path, dict(faults))
    assert len(games) >= len(tables)
