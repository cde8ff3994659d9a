"""Many tables at once, as a dataclass whose arrays all have the table for their last axis."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any, Self, TypeVar

import numpy as np
from numpy.typing import NDArray


class Batch:
    def select(self, rows: NDArray[Any]) -> Self:
        """A copy of these tables; a row may be named more than once."""
        return self._with_arrays(lambda name: vars(self)[name].take(rows, axis=-1))

    def _with_arrays(self, made: Callable[[str], NDArray[Any]]) -> Self:
        twin = copy(self)
        vars(twin).update(
            {name: made(name) for name, each in vars(self).items() if isinstance(each, np.ndarray)}
        )
        return twin


BatchT = TypeVar("BatchT", bound=Batch)


def joined(parts: Sequence[BatchT]) -> BatchT:
    return parts[0]._with_arrays(lambda name: np.concatenate([vars(each)[name] for each in parts], -1))
