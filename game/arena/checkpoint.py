"""A file of finished trials: a first line that says which run it is, then one JSON line a trial."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.arena.plan import Plan
from game.arena.timing import bin_of
from game.arena.trial import Showing, Trial
from game.text.errors import UserError

FORMAT = 1
LONGEST_LINE = 2**22  # bytes; a trial takes a few thousand
LARGEST_FIGURE = 1e60  # beyond any sum of money, and its square is still a float


class Checkpoint:
    def __init__(self, path: Path, plan: Plan) -> None:
        self._path, self._plan = path, plan
        self._heading = {"arena": FORMAT, **plan.identity()}

    def resume(self) -> Iterator[Trial]:
        """The trials on file. Starts the file if there is none."""
        with self._naming_the_file(), self._path.open("a+b") as file:
            file.seek(0)
            if first := file.readline(LONGEST_LINE):
                self._check_heading(first)
            else:
                file.write(_line(self._heading))
                return
            for line_number, line in enumerate(iter(partial(file.readline, LONGEST_LINE), b""), 2):
                if line.endswith(b"\n"):
                    yield self._read_trial(line, line_number)
                elif len(line) == LONGEST_LINE:
                    raise self._damaged(line_number)
                else:  # the run was ended as it wrote this
                    file.truncate(file.tell() - len(line))

    def keep(self, trial: Trial) -> None:
        showings = {name: vars(showing) for name, showing in trial.showings.items()}
        with self._naming_the_file(), self._path.open("ab") as file:
            file.write(_line({"number": trial.number, "showings": showings}))

    def _check_heading(self, line: bytes) -> None:
        try:
            heading = json.loads(line)
            differences = [key for key, value in self._heading.items() if heading[key] != value]
        except (ValueError, LookupError, TypeError, RecursionError):
            raise UserError("arena.not_a_checkpoint", path=str(self._path)) from None
        if differences:
            raise UserError("arena.other_run", path=str(self._path), keys=", ".join(differences))

    def _read_trial(self, line: bytes, line_number: int) -> Trial:
        try:
            raw = json.loads(line)
            names = [entrant.name for entrant in self._plan.entrants]
            return Trial(int(raw["number"]), {name: _read_showing(**raw["showings"][name]) for name in names})
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
            raise self._damaged(line_number) from None

    def _damaged(self, line_number: int) -> UserError:
        return UserError("arena.damaged_checkpoint", path=str(self._path), line=line_number)

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise UserError("arena.checkpoint_failed", path=str(self._path), cause=error.strerror) from error


def _read_showing(counts: dict[str, int], times: dict[str, int], **sums: float) -> Showing:
    if sums["turnouts"] < 1 or sums["rounds"] < 1:
        raise ValueError("an entrant that never sat down")
    if not all(
        abs(figure) <= LARGEST_FIGURE for figure in (*sums.values(), *counts.values(), *times.values())
    ):
        raise ValueError("a figure that no run gives")
    if any(int(number) > bin_of(LARGEST_FIGURE) for number in times):
        raise ValueError("a time that no move takes")
    return Showing(
        turnouts=int(sums["turnouts"]),
        rounds=int(sums["rounds"]),
        result=float(sums["result"]),
        wins=float(sums["wins"]),
        counts=Counter({key: int(count) for key, count in counts.items()}),
        seconds=float(sums["seconds"]),
        times=Counter({int(number): int(count) for number, count in times.items()}),
    )


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"
