"""One trial: the same deal, or the same game's deals, played in every seating."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from random import Random

from game.arena.outside import OutsideProgram
from game.arena.plan import Plan
from game.arena.timing import bin_of
from game.bots.playout import finish_round
from game.bots.signals import uninterrupted
from game.core.match import Match
from game.core.protocols import Move, Player, View
from game.text.errors import UserError


@dataclass
class Showing:
    """One entrant's sums over every seat that it held."""

    turnouts: int = 0  # seats held, once for each seating
    rounds: int = 0
    result: float = 0.0  # for each turnout, its mean result a round
    wins: float = 0.0  # games won; a shared win is split
    counts: Counter[str] = field(default_factory=Counter)
    seconds: float = 0.0
    times: Counter[int] = field(default_factory=Counter)


@dataclass(frozen=True)
class Trial:
    number: int
    showings: dict[str, Showing]


@dataclass(frozen=True)
class Referee:
    plan: Plan
    players: dict[str, Player]

    def play(self, number: int) -> Trial:
        showings = {name: Showing() for name in self.players}
        try:
            for seating in self.plan.seatings:
                self._play_seating(number, seating, [showings[name] for name in seating])
        except UserError as cause:
            raise UserError(f"arena.during_{self.plan.unit}", number=number + 1, cause=cause) from cause
        return Trial(number, showings)

    def _play_seating(self, number: int, seating: Sequence[str], showings: Sequence[Showing]) -> None:
        plan = self.plan
        seed = Random(f"arena {plan.seed} {number}").getrandbits(64)
        rngs = [Random(f"dice {seed} {seat}") for seat in range(len(seating))]

        def choose(match: Match, seat: int) -> Move:
            return _timed(self.players[seating[seat]], match.position.view(seat), rngs[seat], showings[seat])

        match = Match(plan.spec, plan.options).deal(seed)
        if not plan.whole_games:
            match = match.with_lone_round(match.rounds[0].deal, number)
        match = finish_round(match, choose)
        while plan.whole_games and not match.over:
            match = finish_round(match.deal(seed), choose)
        places = match.places
        for seat, showing in enumerate(showings):
            showing.turnouts += 1
            showing.rounds += len(match.rounds)
            showing.result += match.scored_by(seat) / len(match.rounds)
            showing.wins += (places[seat] == 1) / places.count(1)
            for log in match.rounds:
                showing.counts.update(plan.spec.tally(log.position, seat))


def _timed(player: Player, view: View, rng: Random, showing: Showing) -> Move:
    if len(view.legal) == 1:
        return player(view, rng)
    clock = time.perf_counter if isinstance(player, OutsideProgram) else time.process_time
    began = clock()
    move = player(view, rng)
    seconds = clock() - began
    showing.seconds += seconds
    showing.times[bin_of(seconds)] += 1
    return move


@contextmanager
def open_table(plan: Plan) -> Iterator[Callable[[int], Trial]]:
    """Gives the function that plays a trial by its number. Outside programs run for as long."""
    with ExitStack() as programs:
        players: dict[str, Player] = {}
        for entrant in plan.entrants:
            if entrant.command:
                with uninterrupted():  # or a program could be started and never closed
                    program = OutsideProgram(entrant, plan.spec, plan.timeout)
                    players[entrant.name] = programs.enter_context(closing(program))
            else:
                players[entrant.name] = plan.spec.level(entrant.name)
        yield Referee(plan, players).play
