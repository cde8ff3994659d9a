"""The `arena` command's arguments. Cheap to import: the arena itself loads only when it runs."""

from __future__ import annotations

from argparse import SUPPRESS, ArgumentParser
from pathlib import Path

DEALS = 1000


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "entrants",
        nargs="+",
        metavar="ENTRANT",
        help="one for each seat: a level, NAME=COMMAND for an outside program, or its NAME again",
    )
    # With no default here, --game and --seed mean the same before the command as after it.
    add("--game", default=SUPPRESS, help="hearts (the default) or hula")
    add("--rules", "--room", metavar="NAME", help="start from a named set of rules")
    add("--option", action="append", default=[], metavar="NAME=VALUE", help="set an option; may be repeated")
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--deals", type=int, metavar="N", help=f"play N single rounds (default {DEALS})")
    length.add_argument("--games", type=int, metavar="N", help="play N whole games instead")
    add(
        "--seed", type=int, default=SUPPRESS, metavar="N", help="seeds the deals and the entrants (default 0)"
    )
    add("--jobs", type=int, metavar="N", help="worker processes (default: one for each core)")
    add(
        "--timeout",
        type=float,
        default=10.0,
        metavar="SECONDS",
        help="the longest that an outside program may take over a move (default 10)",
    )
    add("--checkpoint", type=Path, metavar="FILE", help="keep results in FILE, and resume from it")
    add("--json", action="store_true", help="print JSON in place of the table")
