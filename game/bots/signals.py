"""Turns a signal into an exception, raised only where the work can be unwound."""

from __future__ import annotations

import signal
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass

# What a terminal sends to all of its processes at once: Ctrl-C, and its closing. Windows has no SIGHUP.
FROM_THE_TERMINAL = tuple(each for each in signal.Signals if each.name in ("SIGINT", "SIGHUP"))


class Stopped(BaseException):
    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.status = 128 + number  # as a shell reports it


@dataclass
class _State:
    caught: int | None = None
    may_raise: bool = False


_state = _State()


@contextmanager
def catching(signals: Iterable[int]) -> Iterator[None]:
    """Inside, those signals do nothing but end an `interruptible` block. For the main thread only."""
    with ExitStack() as stack:
        stack.callback(setattr, _state, "caught", None)
        for number in signals:
            stack.callback(signal.signal, number, signal.signal(number, _catch))
        yield


def interruptible() -> AbstractContextManager[None]:
    """Raises `Stopped` for the first signal. Later ones are ignored, so that the cleaning up can finish."""
    return _raising(True)


def uninterrupted() -> AbstractContextManager[None]:
    """Makes a signal wait for the end of a step that must not be left half done."""
    return _raising(False)


@contextmanager
def _raising(may_raise: bool) -> Iterator[None]:
    before, _state.may_raise = _state.may_raise, may_raise
    try:
        _stop_if_due()
        yield
    finally:
        _state.may_raise = before
    _stop_if_due()


def _catch(number: int, frame: object) -> None:
    if _state.caught is None:
        _state.caught = number
        _stop_if_due()


def _stop_if_due() -> None:
    if _state.may_raise and _state.caught is not None:
        raise Stopped(_state.caught)
