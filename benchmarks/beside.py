"""Measures of `benchmarks.window`, for this checkout and for an earlier commit, taken in turns in one run.

python -m benchmarks.beside COMMIT [start] [frames] [idle] ... [--turns N]
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.window import MEASURES, ROOT

_FIGURE = re.compile(r"(\d+(?:\.\d+)?(?= ?(?:ms|%|MB|frames)))")


def _measured(checkout: Path, measure: str) -> str:
    """By the checkout's own benchmark, which knows how to drive that version."""
    command = [sys.executable, "-m", "benchmarks.window", measure]
    return subprocess.check_output(command, cwd=checkout, text=True)


def _summary(reports: Sequence[str]) -> str:
    """The first report, with each figure replaced by its median and range over all of them."""
    parts = _FIGURE.split(reports[0])
    columns = zip(*(map(float, _FIGURE.findall(report)) for report in reports), strict=True)
    parts[1::2] = [f"{median(each):g} [{min(each):g} to {max(each):g}]" for each in columns]
    return "".join(parts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("measures", nargs="+", choices=list(MEASURES))
    parser.add_argument("--turns", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as earlier:
        files = subprocess.check_output(["git", "archive", arguments.commit], cwd=ROOT)
        subprocess.run(["tar", "--extract", "--directory", earlier], input=files, check=True)
        checkouts = {arguments.commit: Path(earlier), "this checkout": ROOT}
        for measure in arguments.measures:
            turns = [
                [_measured(each, measure) for each in checkouts.values()] for _ in range(arguments.turns)
            ]
            for name, reports in zip(checkouts, zip(*turns, strict=True), strict=True):
                print(f"{name} {_summary(reports)}", flush=True)


if __name__ == "__main__":
    main()
