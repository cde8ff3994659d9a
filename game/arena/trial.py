"""One trial: the same deal, or the same game's deals, played in every seating."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field, replace
from random import Random

from game.arena.outside import OutsideProgram
from game.arena.plan import Plan
from game.arena.timing import bin_of
from game.core.match import Match, RoundLog
from game.core.spec import Player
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
        rng = [Random(f"dice {seed} {seat}") for seat in range(len(seating))]
        match = Match(plan.spec, plan.options)
        while not match.rounds or (plan.whole_games and not match.over):
            match = match.deal(seed)
            log = match.rounds[-1]
            if not plan.whole_games and plan.spec.start_at:
                opening = plan.spec.start_at(plan.options, log.deal, number)
                log = RoundLog(log.deal, opening, (), opening)
            match = replace(match, rounds=(*match.rounds[:-1], self._play_out(log, seating, rng, showings)))
        scores, places = match.scores, match.places
        for seat, showing in enumerate(showings):
            showing.turnouts += 1
            showing.rounds += len(match.rounds)
            showing.result += scores[seat] / len(match.rounds)
            showing.wins += (places[seat] == 1) / places.count(1)
            for log in match.rounds:
                showing.counts.update(plan.spec.tally(log, seat))

    def _play_out(
        self, log: RoundLog, seating: Sequence[str], rng: Sequence[Random], showings: Sequence[Showing]
    ) -> RoundLog:
        position, moves = log.opening, []
        while (seat := position.turn) is not None:
            player, view = self.players[seating[seat]], position.view(seat)
            has_choice = len(view.legal) > 1
            clock = time.perf_counter if isinstance(player, OutsideProgram) else time.process_time
            began = clock()
            move = player(view, rng[seat])
            if has_choice:
                seconds = clock() - began
                showings[seat].seconds += seconds
                showings[seat].times[bin_of(seconds)] += 1
            position, _ = position.apply(seat, move)
            moves.append((seat, move))
        return RoundLog(log.deal, log.opening, tuple(moves), position)


@contextmanager
def open_table(plan: Plan) -> Iterator[Referee]:
    """Starts the outside programs, and ends them afterwards."""
    with ExitStack() as programs:
        players: dict[str, Player] = {}
        for entrant in plan.entrants:
            if entrant.command:
                program = OutsideProgram(entrant, plan.spec, plan.timeout)
                players[entrant.name] = programs.enter_context(closing(program))
            else:
                players[entrant.name] = plan.spec.level(entrant.name)
        yield Referee(plan, players)
