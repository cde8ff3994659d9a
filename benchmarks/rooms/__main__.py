"""One `serve` on one core under tables of four scripted people, and then a bare relay of equal messages.

python -m benchmarks.rooms [hearts] [hula] [--tables 500] [--seconds 20] [--computers 20]    (Linux, 2 cores)
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import os
import resource
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from statistics import quantiles

from aiohttp import ClientSession, TCPConnector

from benchmarks.rooms.hosts import ROOT, Host, pinned
from benchmarks.rooms.tables import RelayedTable, Table, Traffic
from game.core.seats import LEVELS
from game.registry import GAMES

MOVE_SECONDS = 2
_AT_ONCE = 20  # tables that are being set up
_NO_LIMITS = [f"--max-{name}=1000000" for name in ("rooms", "rooms-per-address", "connections-per-address")]


@dataclass(frozen=True)
class Figures:
    delays: list[float]
    traffic: list[list[Traffic]]  # by table and move
    seconds: float
    processor: float  # the host's seconds
    own_processor: float
    megabytes: float

    @property
    def cost(self) -> float:
        return self.processor / len(self.delays)

    def __str__(self) -> str:
        cuts, moves = quantiles(self.delays, n=100, method="inclusive"), len(self.delays)
        size = sum(size for table in self.traffic for move in table for _, size in move) / moves
        return (
            f"{moves / self.seconds:.0f} moves/s of {size / 1e3:.1f} KB;"
            f" seen by all in {cuts[49] * 1e3:.1f} ms (median), {cuts[98] * 1e3:.1f} ms (99%),"
            f" {max(self.delays) * 1e3:.0f} ms (most); {self.cost * 1e3:.2f} ms of processor a move,"
            f" {self.processor / self.seconds:.0%} of the core; {self.megabytes:.0f} MB;"
            f" the scripts took {self.own_processor / self.seconds:.0%} of theirs"
        )


class _Finished(Exception):
    pass


@asynccontextmanager
async def _clients() -> AsyncIterator[tuple[ClientSession, asyncio.TaskGroup]]:
    """The tasks are cancelled at the end."""
    session = ClientSession(connector=TCPConnector(limit=0))
    try:
        async with session, asyncio.TaskGroup() as tasks:
            yield session, tasks
            raise _Finished
    except* _Finished:
        pass


async def _measure(host: Host, tables: Sequence[Table | RelayedTable], seconds: int) -> Figures:
    """Each table keeps a beat of its own. A move that is held up by the last one counts that wait too."""
    delays: list[float] = []

    async def play(table: Table | RelayedTable, due: float) -> list[Traffic]:
        moves = []
        for beat in range(seconds // MOVE_SECONDS):
            wait = due + beat * MOVE_SECONDS - time.perf_counter()
            await asyncio.sleep(wait)
            table.traffic = []
            delays.append(await table.move() + max(0, -wait))
            moves.append([*table.traffic])
        return moves

    gc.collect()
    gc.disable()  # a pause of the scripts' would be counted against the host
    rng, began = Random(1), time.perf_counter() + 0.1
    used, own = host.processor_seconds(), time.process_time()
    traffic = await asyncio.gather(*(play(each, began + rng.uniform(0, MOVE_SECONDS)) for each in tables))
    gc.enable()
    used, own = host.processor_seconds() - used, time.process_time() - own
    return Figures(delays, traffic, time.perf_counter() - began, used, own, host.peak_megabytes())


async def _at_serve(host: Host, game: str, arguments: argparse.Namespace) -> Figures:
    async def set_up(table: Table, rng: Random) -> None:
        async with turns:
            await table.open(game, rng)
            for _ in range(rng.randint(0, arguments.head_start)):
                await table.move()

    async def keep_playing(table: Table) -> None:
        while True:
            await table.move()

    turns = asyncio.Semaphore(_AT_ONCE)
    async with _clients() as (session, tasks):
        tables = [Table(session, host.url, tasks) for _ in range(arguments.tables)]
        await asyncio.gather(*(set_up(table, Random(seed)) for seed, table in enumerate(tables)))
        beside = [Table(session, host.url, tasks) for _ in range(arguments.computers)]
        for seed, table in enumerate(beside):
            await table.open(game, Random(seed), people=1, level=arguments.level)
            tasks.create_task(keep_playing(table))
        before = sum(table.changes for table in beside)
        figures = await _measure(host, tables, arguments.seconds)
        print(f"  serve: {figures}", flush=True)
        if beside:
            pace = figures.seconds * len(beside) / (sum(table.changes for table in beside) - before)
            print(f"  {len(beside)} tables with three of {arguments.level}: each moved every {pace:.1f} s")
    return figures


async def _at_relay(host: Host, real: Figures, seconds: int) -> None:
    async with _clients() as (session, tasks):
        tables = [RelayedTable(session, host.url, tasks) for _ in real.traffic]
        for number, table in enumerate(tables):
            await table.open(number, real.traffic[number])
        bare = await _measure(host, tables, seconds)
        print(f"  relay: {bare}\n  serve takes {real.cost / bare.cost:.1f} times the relay's processor time")


def _parsed() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("games", nargs="*", default=list(GAMES), metavar="GAME")
    add("--tables", type=int, default=500)
    add("--seconds", type=int, default=20)
    add("--head-start", type=int, default=60, help="each table first makes up to this many moves, unmeasured")
    add("--computers", type=int, default=0, help="more tables, of one person and the computer; then no relay")
    add("--level", choices=LEVELS, default="master", help="of the computer at those")
    arguments = parser.parse_args()
    if unknown := set(arguments.games) - GAMES.keys():
        parser.error(f"there is no game {unknown.pop()}")
    if arguments.tables < 20 or arguments.seconds < 2 * MOVE_SECONDS or arguments.head_start < 0:
        parser.error(
            "too little to measure: give at least 20 tables and 4 seconds, and no negative head start"
        )
    if len(os.sched_getaffinity(0)) < 2:
        parser.error("the host and the scripts need a core each")
    return arguments


def main() -> None:
    arguments = _parsed()
    core, *others = sorted(os.sched_getaffinity(0), reverse=True)
    os.sched_setaffinity(0, others)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for game in arguments.games:
        print(f"{game}, {arguments.tables} tables", flush=True)
        # In the checkout, since the temporary folder may be in memory, where saving costs nothing.
        with (
            tempfile.TemporaryDirectory(prefix=".rooms-", dir=ROOT) as folder,
            pinned(core, "main.py", "serve", "--port=0", f"--data-dir={folder}", *_NO_LIMITS) as host,
        ):
            figures = asyncio.run(_at_serve(host, game, arguments))
        if not arguments.computers:
            with pinned(core, "-m", "benchmarks.rooms.relay") as host:
                asyncio.run(_at_relay(host, figures, arguments.seconds))


if __name__ == "__main__":
    main()
