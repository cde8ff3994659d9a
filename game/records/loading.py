"""Reading that may take too long for one frame, done a slice at a time."""

from __future__ import annotations

from collections.abc import Generator
from typing import Generic, TypeVar

from game.text.errors import UserError

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields the share done after each round replayed, and returns what it read

_FIRST_SLICE, _SLICE = 25, 4  # rounds; any game of the usual length is read whole at once


class Loading(Generic[T]):
    """Whatever the steps raise is raised by the call that comes to it."""

    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps
        self._result: tuple[T] | None = None
        self.progress = 0.0
        self.failure: UserError | None = None
        self.advance(_FIRST_SLICE)

    @property
    def is_done(self) -> bool:
        return self._result is not None

    def advance(self, rounds: int = _SLICE) -> None:
        try:
            for _ in range(0 if self.is_done else rounds):
                self.progress = next(self._steps)
        except StopIteration as end:
            self._result, self.progress = (end.value,), 1.0
        except UserError as error:
            self.failure = error
            raise

    def finish(self) -> T:
        while self._result is None:
            self.advance()
        return self._result[0]


def at_once(value: T) -> Steps[T]:
    yield from ()
    return value
