"""The one way to run a worker process: for Master and the coach, the arena, and reading the history."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Generic, TypeVar

from game.bots.signals import FROM_THE_TERMINAL, Stopped, catching, interruptible

Job = TypeVar("Job")
Result = TypeVar("Result")
# Opened once in the worker, to give the function that does each job. It is closed however the worker ends.
Service = Callable[[], AbstractContextManager[Callable[[Job], Result]]]


class WorkerLost(Exception):
    """The process could not start, or has been killed."""


class WorkerProcess(Generic[Job, Result]):
    """Does one job at a time. It leaves the terminal's signals to its parent, and never outlives it."""

    def __init__(self, service: Service[Job, Result], niceness: int = 0) -> None:
        context = multiprocessing.get_context("spawn")
        self._is_busy = False
        try:
            self.pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(service, theirs, niceness), daemon=True)
            with theirs, _ignoring_ctrl_c():
                self._process.start()
        except OSError as error:
            raise WorkerLost from error

    def send(self, job: Job) -> None:
        self._is_busy = True
        with suppress(OSError):  # `receive` reports a worker that has gone
            self.pipe.send(job)

    def receive(self) -> Result:
        """Waits for the job. Raises what the job raised."""
        try:
            outcome: Result | Exception = self.pipe.recv()
        except (EOFError, OSError):
            raise WorkerLost from None
        self._is_busy = False
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def interrupt(self) -> None:
        """Ends the process without waiting. Any thread may call this."""
        self._process.terminate()

    def dismiss(self) -> None:
        """Tells the process to end, and does not wait for it."""
        if self._is_busy:
            self.interrupt()
        self.pipe.close()

    def close(self) -> None:
        self.dismiss()
        self._process.join()


def share_out(
    service: Service[Job, Result], jobs: Iterable[Job], count: int
) -> Generator[Result, None, None]:
    """Results in the order in which that many processes finish them. Closing the generator ends them all."""
    waiting = iter(jobs)

    def give_job(worker: WorkerProcess[Job, Result]) -> bool:
        for job in waiting:
            worker.send(job)
            return True
        return False

    with ExitStack() as stack:
        workers = [stack.enter_context(closing(WorkerProcess(service))) for _ in range(count)]
        for worker in workers:  # all before any is waited for, so that they end side by side
            stack.callback(worker.dismiss)
        busy = list(filter(give_job, workers))
        while busy:
            ready = wait([worker.pipe for worker in busy])
            for worker in [each for each in busy if each.pipe in ready]:
                yield worker.receive()
                if not give_job(worker):
                    busy.remove(worker)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """A child inherits this, and so is deaf to Ctrl-C while it loads. Only the main thread may set it."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN))
        yield


def _serve(service: Service[Job, Result], pipe: Connection, niceness: int) -> None:
    for number in FROM_THE_TERMINAL:
        signal.signal(number, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # SIGTERM unwinds the stack, so that the service is closed.
    with (
        suppress(EOFError, ConnectionError, Stopped),
        catching([signal.SIGTERM]),
        ExitStack() as stack,
        interruptible(),
    ):
        do_job: Callable[[Job], Result] | None = None
        while True:
            job = pipe.recv()
            outcome: Result | Exception
            try:
                do_job = do_job or stack.enter_context(service())
                outcome = do_job(job)
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback is lost on the way to the parent
                outcome = error
            pipe.send(outcome)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
