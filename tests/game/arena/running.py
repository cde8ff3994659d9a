"""The arena, run as its command is."""

import json
import shlex
import sys
from argparse import ArgumentParser
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from game.arena.arguments import add_arguments
from game.arena.contest import hold_contest

ROOT = Path(__file__).parents[3]
ONE_AGAINST_THREE = ("normal", "easy", "easy", "easy")


def parse(*words):
    parser = ArgumentParser()
    add_arguments(parser)
    return parser.parse_args(map(str, words))


def arena(*words):
    """The exit status, and what was printed. One job, unless the words say otherwise."""
    with redirect_stdout(StringIO()) as printed:
        status = hold_contest(parse("--jobs", 1, *words))
    return status, printed.getvalue()


def figures(*words, status=0):
    exited, printed = arena("--json", *words)
    assert exited == status
    return json.loads(printed)


def untimed(report):
    entrants = [
        {key: value for key, value in each.items() if "seconds" not in key} for each in report["entrants"]
    ]
    return {**report, "entrants": entrants}


def program(folder, source, name="bot"):
    path = folder / f"{name} program.py"
    path.write_text(source, encoding="utf-8")
    return f"{name}={shlex.join([Path(sys.executable).as_posix(), path.as_posix()])}"


OTHERS = ("easy", "easy", "easy")
EAVESDROPPER = """
import json, sys
with open(__file__ + ".heard", "w") as heard:
    for line in sys.stdin:
        heard.write(line)
        print(json.dumps(json.loads(line)["legal"][-1]), flush=True)
"""


def requests(folder, *words):
    figures(program(folder, EAVESDROPPER), *OTHERS, *words)
    return [json.loads(line) for line in (folder / "bot program.py.heard").read_text().splitlines()]
