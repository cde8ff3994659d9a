"""Lets numba call the game's own feature code, so that training and play cannot drift apart."""

from collections.abc import Callable
from inspect import isfunction
from typing import Any, TypeVar

import numba
from numba.extending import intrinsic, overload, register_jitable

from game.hula.master import bits, features, spreads

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F) -> F:
    fast: F = numba.njit(fastmath=True, error_model="numpy")(function)
    return fast


def _popcount(typing_context: Any, cards: Any) -> Any:
    return numba.int64(numba.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


_POPCOUNT = intrinsic(_popcount)
overload(bits.count, strict=False)(lambda cards: lambda cards: _POPCOUNT(cards))

for module in (bits, spreads, features):
    for function in vars(module).values():
        if isfunction(function) and function.__module__ == module.__name__ and function is not bits.count:
            register_jitable(error_model="numpy")(function)
