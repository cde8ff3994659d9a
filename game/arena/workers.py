"""Shares the trials among processes. A trial depends only on its number, so any process may play it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

from game.arena.plan import Plan
from game.arena.trial import Trial, open_table
from game.text.errors import UserError

BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
Pipe = Any  # the class differs between Windows and the rest


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_trials(plan: Plan, numbers: Sequence[int], jobs: int) -> Generator[Trial, None, None]:
    """In the order in which they finish. Closing the generator ends every process that it started."""
    os.environ.update(dict.fromkeys(BLAS_THREADS, "1"))
    jobs = min(jobs, len(numbers))
    if jobs == 1:
        with open_table(plan) as referee:
            yield from map(referee.play, numbers)
        return
    waiting = iter(numbers)
    with _workers(plan, jobs) as pipes:
        busy = [pipe for pipe in pipes if _hand_over(pipe, next(waiting))]
        while busy:
            for pipe in wait(busy):
                yield _receive(pipe)
                if not _hand_over(pipe, next(waiting, None)):
                    busy.remove(pipe)


def _hand_over(pipe: Pipe, number: int | None) -> bool:
    if number is not None:
        with suppress(OSError):  # a worker that has gone is found out when it is next heard from
            pipe.send(number)
    return number is not None


def _receive(pipe: Pipe) -> Trial:
    try:
        outcome: Trial | UserError = pipe.recv()
    except (EOFError, OSError):
        raise UserError("arena.worker_lost") from None
    if isinstance(outcome, UserError):
        raise outcome
    return outcome


@contextmanager
def _workers(plan: Plan, jobs: int) -> Iterator[list[Pipe]]:
    context = multiprocessing.get_context("spawn")
    pipes: list[Pipe] = []
    processes: list[BaseProcess] = []
    try:
        for _ in range(jobs):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(plan, theirs))
            # Ctrl-C reaches the workers too, and one that is still starting must already ignore it.
            before = signal.signal(signal.SIGINT, signal.SIG_IGN)
            try:
                process.start()
                pipes.append(ours)
                processes.append(process)
            finally:
                signal.signal(signal.SIGINT, before)
            theirs.close()
        yield pipes
    except BaseException:
        for started in processes:
            started.terminate()
        raise
    finally:
        for pipe in pipes:
            pipe.close()
        for started in processes:
            started.join()


def _work(plan: Plan, pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # unwinding ends the outside programs
    with suppress(EOFError, ConnectionError):
        try:
            with open_table(plan) as referee:
                while True:
                    pipe.send(referee.play(pipe.recv()))
        except UserError as error:
            pipe.send(error)
            while True:  # hanging up with a number unread would lose the message
                pipe.recv()
        finally:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
