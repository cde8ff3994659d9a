"""What a long history and a long game cost: python -m benchmarks.history [--games N]"""

from __future__ import annotations

import argparse
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random
from statistics import median

from game.bots.playout import at_random, in_every_seat, play_game
from game.core.match import Match
from game.core.seats import Seating
from game.records.record import MOST_ROUNDS, RecordWriter
from game.registry import GAMES
from game.storage.entry import entry_of
from game.storage.history import file_name
from game.storage.index import INDEX_NAME, Row, rewrite_index
from game.storage.replay import examine
from game.storage.statistics import summarise
from game.storage.store import Store

DISTINCT_GAMES = 20  # of each kind; the history repeats them under new ids


def play(match: Match, seed: int) -> Iterator[Match]:
    return play_game(match, seed, in_every_seat(at_random, Random(seed)))


def fill_history(folder: Path, games: int) -> None:
    (folder / "history").mkdir()
    played = []
    for seed in range(DISTINCT_GAMES):
        for spec in GAMES.values():
            *_, match = play(Match(spec, spec.options()), seed)
            played.append((match, entry_of(match, "", time.time()), RecordWriter()))
    rows = []
    for number in range(games):
        match, entry, writer = played[number % len(played)]
        ended = entry.ended - timedelta(hours=number)
        match = match.with_info(id=f"{number}", key=f"{number}", ended=ended.isoformat())
        path = folder / "history" / file_name(match)
        path.write_bytes(writer.write(match))
        stamp = path.stat().st_size, path.stat().st_mtime_ns
        rows.append(Row(stamp, replace(entry, file=path.name, id=f"{number}", key=f"{number}", ended=ended)))
    rewrite_index(folder / INDEX_NAME, rows)


def show(what: str, seconds: float) -> None:
    print(f"{what:<52}{seconds * 1000:12,.2f} ms")


@contextmanager
def timed(what: str) -> Iterator[None]:
    start = time.thread_time()
    yield
    show(what, time.thread_time() - start)


def measure_history(folder: Path, games: int) -> None:
    fill_history(folder, games)
    with timed(f"Store() and the purse, with {games:,} games"):
        store = Store(folder)
        store.purse()
    with timed("history, first time"):
        assert len(store.history()) == games
    with timed("statistics of one game"):
        summarise(store, "hearts")
    store.close()
    shutil.rmtree((folder / INDEX_NAME).parent)
    store = Store(folder)
    with timed("history with the index lost, until it answers"):
        store.history()
    store.close()
    sample, start = sorted((folder / "history").iterdir())[:: max(games // 99, 1)], time.thread_time()
    for path in sample:
        examine(path)
    show("  then each game, in the background", (time.thread_time() - start) / len(sample))


def measure_long_game(folder: Path) -> None:
    spec = GAMES["hula"]
    store = Store(folder)
    late_moves = []
    for match in play(
        store.new_game(spec, spec.options.read({"rounds": MOST_ROUNDS}), Seating.alone(["easy"] * 3), 1), 1
    ):
        if len(match.rounds) >= MOST_ROUNDS - 2 and not match.over:
            late_moves.append(match)
    calls, writes = [], []
    for match in late_moves:
        start, wall = time.thread_time(), time.perf_counter()
        store.save_game(match)
        calls.append(time.thread_time() - start)
        store.wait_written()
        writes.append(time.perf_counter() - wall)
    store.close()
    show(f"save_game late in {MOST_ROUNDS:,} rounds, median", median(calls))
    show("  until it is on the disk, median (wall)", median(writes))
    store = Store(folder)
    with timed("  resuming it: until the progress bar can be shown"):
        loading = store.loading("hula")
    with timed("  a step of that bar"):
        loading.advance()
    with timed("  the rest"):
        assert store.saved_game("hula")
    store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    arguments = parser.parse_args()
    print("CPU time of the calling thread, unless marked (wall)")
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        measure_history(Path(first), arguments.games)
        measure_long_game(Path(second))


if __name__ == "__main__":
    main()
