"""Tries a built program: `python -m shipping.check dist/hearts-hula [--window]`."""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from aiohttp import ClientError

from shipping import headless, rooms
from shipping.program import CheckFailed, Program, expect
from shipping.window import plays_a_round

MOST_BYTES = 36_000_000
_AWKWARD_NAME = "카드 놀이 "
_HEADLESS = (
    headless.knows_its_version,
    headless.every_level_advises,
    headless.the_coach_reviews_in_korean,
    headless.takes_a_file_for_a_record_to_review,
    headless.the_arena_starts_its_workers,
    headless.master_answers_at_an_unseen_table,
    rooms.serves_a_round_against_master,
    rooms.serves_the_page_and_its_pictures,
)
_IN_A_WINDOW = (rooms.the_window_joins_over_tls, rooms.the_window_hosts)
_ROUNDS = (("hearts", "master", "ko"), ("hula", "master", "en"))

Check = Callable[[Program], None]


def is_small_enough(program: Program) -> None:
    size = program.path.stat().st_size
    print(f"  {size / 1e6:.1f} MB")
    expect(size <= MOST_BYTES, f"the limit is {MOST_BYTES / 1e6:.0f} MB")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Try a built executable, or an installed hearts-hula.")
    parser.add_argument("program", type=Path)
    parser.add_argument("--single-file", action="store_true", help="check its size, and run a copy of it")
    parser.add_argument(
        "--window", action="store_true", help="also play in a window; needs Xvfb, xdotool, openssl"
    )
    arguments = parser.parse_args(argv)
    if not arguments.program.is_file():
        parser.error(f"there is no file {arguments.program}")

    named: tuple[Check, ...] = (is_small_enough, *_HEADLESS) if arguments.single_file else _HEADLESS
    named += _IN_A_WINDOW if arguments.window else ()
    checks: dict[str, Check] = {check.__name__.replace("_", " "): check for check in named}
    for game, level, language in _ROUNDS if arguments.window else ():
        checks[f"plays a round of {game} against {level}"] = partial(
            plays_a_round, game=game, level=level, language=language
        )
    failed = sum(
        not _passes(name, check, arguments.program, arguments.single_file) for name, check in checks.items()
    )
    print(f"{len(checks) - failed} passed, {failed} failed")
    return int(failed > 0)


def _passes(name: str, check: Check, path: Path, is_copied: bool) -> bool:
    print(name, flush=True)
    with tempfile.TemporaryDirectory(prefix=_AWKWARD_NAME, ignore_cleanup_errors=True) as home:
        try:
            check(Program(Path(shutil.copy(path, home)) if is_copied else path.absolute(), Path(home)))
        except (CheckFailed, subprocess.SubprocessError, TimeoutError, ClientError) as failure:
            print(f"  FAILED: {str(failure) or 'it took too long'}", flush=True)
            return False
    return True


if __name__ == "__main__":
    sys.exit(main())
