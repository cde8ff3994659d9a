"""Master as an earlier commit had it, as an outside program: `python -m benchmarks.peers.released COMMIT`."""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

MODULES = {"hearts": ("rules", "view"), "hula": ("rules", "melds", "events", "view")}
OPTIONS = ("house", "room")


class Earlier:
    """One game of the commit. Its code is imported by name, since this checkout's has the same names."""

    def __init__(self, game: str) -> None:
        modules = [vars(import_module(f"game.{game}.{each}")) for each in MODULES[game]]
        self.kinds = {name: kind for module in modules for name, kind in module.items()}
        self.card = import_module(self.kinds["Card"].__module__).card
        self.laid = import_module("game.hula.moves").read_laid
        self.choose = import_module(f"game.{game}.levels.master").choose

    def rebuilt(self, raw: Any, key: str = "", kind: str = "") -> Any:
        """A part of a view, as that commit's own classes. Fields that they lack are left out."""
        match raw:
            case {"type": name}:
                known = [each.name for each in fields(self.kinds[name]) if each.name in raw]
                parts = {
                    each: raw[each] if key in OPTIONS else self.rebuilt(raw[each], each, name)
                    for each in known
                }
                return self.kinds[name](**parts)
            case list():
                return tuple(self.rebuilt(each, key, kind) for each in raw)
            case str():
                return self.laid(raw) if kind in ("Meld", "Attached") else self.card(raw)
        return raw


def main(commit: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = subprocess.check_output(["git", "archive", commit, "game"], cwd=Path(__file__).parents[2])
        subprocess.run(["tar", "--extract", "--directory", folder], input=files, check=True)
        sys.path.insert(0, folder)
        games = {name: Earlier(name) for name in MODULES}
        for request in map(json.loads, sys.stdin):
            earlier = games[request["game"]]
            print(earlier.choose(earlier.rebuilt(request["view"]), Random(request["seed"])), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
