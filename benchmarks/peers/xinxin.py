"""Seats a build of xinxin: `python -m benchmarks.peers.xinxin BINARY`. See docs/master-hearts.md."""

from __future__ import annotations

import subprocess
import sys
from argparse import ArgumentParser
from typing import IO, cast

from benchmarks.peers.stand_in import serve, stand_in
from game.core.cards import as_hand, cards, write_cards
from game.hearts.moves import Move, Pass, Play
from game.hearts.view import View
from game.text.errors import UserError


def question(view: View, seed: int, runs: int, worlds: int) -> str:
    house, deal = view.house, stand_in(view, seed)
    spec = (house.queen_breaks, house.first_trick_points, house.jack_diamonds)
    numbers = (seed, runs, worlds, *map(int, spec), view.pass_offset)
    return " ".join([*map(str, numbers), *map(write_cards, (*deal.hands, deal.moves))])


def read_answer(view: View, line: str) -> Move:
    """Stops the program unless xinxin agrees on whose turn it is and what is legal."""
    try:
        seat, chosen, legal = map(str.strip, line.split("|"))
        agreed = (int(seat), as_hand(cards(legal))) == (
            view.seat,
            view.hand if view.passing else view.playable,
        )
        move = Pass(cards(chosen)) if view.passing else Play(*cards(chosen))
    except (ValueError, TypeError, UserError):
        sys.exit(f"xinxin's answer is not 'seat | chosen | legal': {line!r}")
    if not agreed:
        sys.exit(f"xinxin is playing by other rules: it answered {line!r} to {view}")
    return move


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--runs", type=int, default=2000, help="UCT runs in each world")
    parser.add_argument("--worlds", type=int, default=50)
    arguments = parser.parse_args()
    try:
        process = subprocess.Popen(
            [arguments.binary], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
    except OSError as error:
        sys.exit(f"Cannot start {arguments.binary}: {error.strerror}")

    def ask(view: View, seed: int) -> Move:
        print(question(view, seed, arguments.runs, arguments.worlds), file=process.stdin, flush=True)
        return read_answer(view, cast(IO[str], process.stdout).readline())

    with process:
        serve(ask)


if __name__ == "__main__":
    main()
