"""Master's time for a move, by the clock and through the engine: `python -m benchmarks.moves`."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean

from game.bots.playout import play_round
from game.core.match import Match
from game.records.record import write_record
from game.registry import GAMES

MOVES = 400


def requests(game: str) -> list[str]:
    """For every seat's choices in first rounds of Hard's play."""
    found: list[str] = []
    while len(found) < MOVES:
        dealt = Match(GAMES[game], GAMES[game].options()).with_info(level="hard").deal(len(found))
        for match in (dealt, *play_round(dealt)):
            if match.turn is not None and len(match.position.view(match.turn).legal) > 1:
                found.append(json.dumps({"record": write_record(match), "advise": "master"}))
    return found


def main() -> None:
    command = [sys.executable, str(Path(__file__).parents[1] / "main.py"), "engine"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as engine:
        assert engine.stdout is not None
        for game in GAMES:
            seconds = []
            for request in requests(game):
                began = time.perf_counter()
                print(request, file=engine.stdin, flush=True)
                assert json.loads(engine.stdout.readline())["advice"]
                seconds.append(time.perf_counter() - began)
            first, rest = seconds[0], sorted(seconds[1:])
            slow = rest[len(rest) * 99 // 100]
            print(
                f"{game}: first {first:.2f} s; {len(rest)} more, mean {fmean(rest):.3f} s, 99% {slow:.3f} s"
            )


if __name__ == "__main__":
    main()
