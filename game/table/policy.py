"""What differs from one kind of table to another."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from random import SystemRandom

from game.core.match import Match


def deal_by_seed(match: Match) -> Match:
    return match.deal(match.info.seed)


def deal_securely(match: Match) -> Match:
    """From the system's random source, so that no client can work the cards out."""
    return match.deal_from(SystemRandom())


@dataclass(frozen=True)
class Policy:
    """Times are in seconds. None depends on a hidden card, so no wait gives one away."""

    think: float = 0.0  # before each of the computer's moves, forced or not
    claims: float = 2.0  # for which a card is open to claims, at a table of two or more people
    is_hasty: bool = False  # claims are settled once all have answered, which shows by its timing
    allows_help: bool = False
    may_pause: bool = False
    deal: Callable[[Match], Match] = deal_by_seed
