"""The one loop that plays a round out, for the arena, the coach, the tools and the tests."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from random import Random

from game.core.match import Match
from game.core.protocols import Move, Player, View

Chooser = Callable[[Match, int], Move]  # the move of that seat; it shows a player the seat's view alone


def as_seated(match: Match, seat: int) -> Move:
    """The move of the level that the record seats there, with the record's seed."""
    player = match.spec.level(match.seating.level_of(seat))
    return player(match.position.view(seat), match.rng(match.info.seed, seat))


def in_every_seat(player: Player, seed: int | Random) -> Chooser:
    """With a number, each move gets the generator that it would get at a table. Else all share one."""

    def choose(match: Match, seat: int) -> Move:
        return player(match.position.view(seat), seed if isinstance(seed, Random) else match.rng(seed, seat))

    return choose


def at_random(view: View, rng: Random) -> Move:
    return rng.choice(view.legal)


def play_round(match: Match, choose: Chooser = as_seated) -> Iterator[Match]:
    """The game after each move, until the round in progress is finished."""
    while (seat := match.turn) is not None:
        match, _ = match.play(seat, choose(match, seat))
        yield match


def finish_round(match: Match, choose: Chooser = as_seated) -> Match:
    *_, last = match, *play_round(match, choose)
    return last


def play_game(match: Match, seed: int, choose: Chooser = as_seated) -> Iterator[Match]:
    """The game after each deal and each move, to its end."""
    while not match.over:
        if match.turn is None:
            match = match.deal(seed)
            yield match
        for match in play_round(match, choose):  # noqa: B020 (the next round follows from the last of these)
            yield match
