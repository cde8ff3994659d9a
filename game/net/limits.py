"""What one connection, one address and a whole server may use."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.server_settings import Limits
from game.text.errors import UserError

WRONG_CODE_SECONDS = 600.0  # in which an address may give its limit of wrong codes
_MOST_ADDRESSES = 50_000


class Allowance:
    """Holds `size`, and fills again at `rate` a second."""

    def __init__(self, size: float, rate: float, clock: Callable[[], float]) -> None:
        self._size, self._rate, self._clock = size, rate, clock
        self._left, self._at = size, clock()

    @property
    def is_spent(self) -> bool:
        now = self._clock()
        self._left, self._at = min(self._size, self._left + (now - self._at) * self._rate), now
        return self._left < 1

    def spend(self) -> None:
        self._left -= 1


class Addresses:
    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._limits, self._clock = limits, clock
        self._connections: Counter[str] = Counter()
        self._guesses: dict[str, Allowance] = {}

    @contextmanager
    def connected(self, address: str) -> Iterator[None]:
        if self._connections[address] >= self._limits.connections_per_address:
            raise UserError("room.too_many_connections", most=self._limits.connections_per_address)
        self._connections[address] += 1
        try:
            yield
        finally:
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    def check_guess(self, address: str) -> None:
        if address in self._guesses and self._guesses[address].is_spent:
            raise UserError("room.too_many_wrong_codes")

    def note_wrong_code(self, address: str) -> None:
        most = self._limits.wrong_codes
        guesses = self._guesses.pop(address, None) or Allowance(most, most / WRONG_CODE_SECONDS, self._clock)
        guesses.spend()
        self._guesses[address] = guesses
        if len(self._guesses) > _MOST_ADDRESSES:
            del self._guesses[next(iter(self._guesses))]
