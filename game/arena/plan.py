"""What is to be played, and by whom: the arena's arguments, checked."""

from __future__ import annotations

import json
import os
import shlex
from argparse import Namespace
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations

from game.arena.arguments import DEALS
from game.core.options import Options
from game.core.seats import LEVELS
from game.core.spec import Game
from game.registry import GAMES, rule_sets_of, spec_of
from game.text.errors import UserError

LONGEST_TIMEOUT = 86_400
MOST_TRIALS = 10**12


@dataclass(frozen=True)
class Entrant:
    name: str
    command: tuple[str, ...] = ()  # empty for a level


@dataclass(frozen=True)
class Plan:
    """A trial is one deal, or one game's deals, played in every seating."""

    spec: Game
    options: Options
    table: tuple[Entrant, ...]  # one for each seat
    seed: int
    trials: int
    whole_games: bool
    timeout: float

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return tuple(dict.fromkeys(self.table))

    @property
    def seatings(self) -> tuple[tuple[str, ...], ...]:
        return tuple(dict.fromkeys(permutations(entrant.name for entrant in self.table)))

    @property
    def unit(self) -> str:
        return "games" if self.whole_games else "deals"

    def identity(self) -> dict[str, object]:
        """All that a trial's result depends on."""
        return {
            "game": self.spec.name,
            "options": self.options.write(),
            "table": sorted([entrant.name, *entrant.command] for entrant in self.table),
            "seed": self.seed,
            "unit": self.unit,
        }


def read_plan(arguments: Namespace) -> Plan:
    spec = spec_of(getattr(arguments, "game", next(iter(GAMES))))
    options = _read_options(spec, arguments.rules, arguments.option)
    table = _read_table(arguments.entrants)
    seats = options.seats
    if len(table) != seats:
        raise UserError("arena.wrong_count", seats=seats, count=len(table))
    for flag in ("deals", "games", "jobs"):
        if (value := getattr(arguments, flag)) is not None and value < 1:
            raise UserError("arena.at_least_one", flag=flag, value=value)
    trials = arguments.games or arguments.deals or DEALS
    if trials > MOST_TRIALS:
        raise UserError("arena.too_many", flag="games" if arguments.games else "deals", most=MOST_TRIALS)
    if not 0 < arguments.timeout <= LONGEST_TIMEOUT:
        raise UserError("arena.bad_timeout", value=arguments.timeout, most=LONGEST_TIMEOUT)
    seed = getattr(arguments, "seed", 0)
    return Plan(spec, options, table, seed, trials, bool(arguments.games), arguments.timeout)


def _read_options(spec: Game, rules: str | None, settings: Sequence[str]) -> Options:
    named = rule_sets_of(spec.name).named
    if rules is not None and rules not in named:
        raise UserError("arena.unknown_rules", name=rules, game=spec.name, known=", ".join(named))
    chosen = {} if rules is None else named[rules].write()
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise UserError("arena.bad_setting", text=setting)
        chosen[name] = text
        with suppress(ValueError, RecursionError):  # a bare word is a text
            chosen[name] = json.loads(text)
    return spec.options.read(chosen)


def _read_table(words: Sequence[str]) -> tuple[Entrant, ...]:
    known = {level: Entrant(level) for level in LEVELS}
    for program in (_read_program(word) for word in words if "=" in word):
        if known.setdefault(program.name, program) != program:
            raise UserError("arena.name_taken", name=program.name)
    names = [word.partition("=")[0] for word in words]
    for name in names:
        if name not in known:
            raise UserError("arena.unknown_entrant", name=name, known=", ".join(LEVELS))
    return tuple(known[name] for name in names)


def _read_program(word: str) -> Entrant:
    name, _, line = word.partition("=")
    try:
        # On Windows a backslash belongs to a path.
        command = shlex.split(line.replace("\\", "\\\\") if os.name == "nt" else line)
    except ValueError:
        command = []
    if not name or not command:
        raise UserError("arena.bad_program", text=word)
    return Entrant(name, tuple(command))
