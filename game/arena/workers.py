"""Shares the trials among processes. A trial depends only on its number, so any process may play it."""

from __future__ import annotations

import os
from collections.abc import Generator, Iterable
from functools import partial

from game.arena.plan import Plan
from game.arena.trial import Trial, open_table
from game.bots.process import WorkerLost, share_out
from game.text.errors import UserError

BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
MOST_JOBS_A_CORE = 4  # more would only fill the memory


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_trials(plan: Plan, numbers: Iterable[int], jobs: int) -> Generator[Trial, None, None]:
    """In the order in which they finish. Closing the generator ends every process that it started."""
    os.environ.update(dict.fromkeys(BLAS_THREADS, "1"))
    if jobs == 1:
        with open_table(plan) as play_trial:
            yield from map(play_trial, numbers)
        return
    try:
        yield from share_out(partial(open_table, plan), numbers, jobs)
    except WorkerLost:
        raise UserError("arena.worker_lost") from None
