"""Hearts & Hula: arguments in, a window or a headless command out."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.cli.launch import Launch

INTERRUPTED = 130  # as a shell reports Ctrl-C


def main(argv: Sequence[str] | None = None) -> int:
    # Master's matrices are small: more threads would only take the cores from the window.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()

    try:
        gc.disable()  # loading makes many objects, and frees none
        from game.cli.command_line import run_command_line
        from render.web.artwork import ARTWORK

        gc.enable()
        return run_command_line(argv, _open_window, ARTWORK)
    except KeyboardInterrupt:
        return INTERRUPTED


def _open_window(launch: Launch) -> int:
    gc.disable()  # while loading; `run` turns it on again
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from render.app.launch import run

    return run(launch)


if __name__ == "__main__":
    sys.exit(main())
