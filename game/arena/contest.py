"""A run of the arena, from its arguments to its report."""

from __future__ import annotations

import json
import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import asdict

from game.arena.checkpoint import Checkpoint
from game.arena.plan import read_plan
from game.arena.progress import ProgressBar
from game.arena.report import write_table
from game.arena.standings import Ledger
from game.arena.workers import cores, play_trials
from game.text.errors import UserError
from game.text.language import Catalogue, catalogue

FINISHED, FAILED, INTERRUPTED = 0, 1, 130


def hold_contest(arguments: Namespace) -> int:
    """Raises `UserError` for a wrong argument."""
    plan = read_plan(arguments)
    words = catalogue(getattr(arguments, "lang", None) or "en")
    ledger = Ledger(plan)
    checkpoint = Checkpoint(arguments.checkpoint, plan) if arguments.checkpoint else None
    for trial in checkpoint.resume() if checkpoint else ():
        if 0 <= trial.number < plan.trials and trial.number not in ledger:
            ledger.add(trial)
    status, failure = FINISHED, None
    try:
        _play_the_rest(ledger, checkpoint, arguments.jobs or cores(), words)
    except KeyboardInterrupt:
        status = INTERRUPTED
    except UserError as error:
        status, failure = FAILED, error.say(words)
        print(failure, file=sys.stderr)
    if arguments.json:
        print(json.dumps({**asdict(ledger.standings()), "failure": failure}, indent=1))
    elif len(ledger) or not failure:
        print(write_table(ledger.standings(), words))
    return status


def _play_the_rest(ledger: Ledger, checkpoint: Checkpoint | None, jobs: int, words: Catalogue) -> None:
    plan = ledger.plan
    numbers = [number for number in range(plan.trials) if number not in ledger]
    with (
        closing(ProgressBar(plan.trials, len(ledger), sys.stderr, words)) as bar,
        closing(play_trials(plan, numbers, jobs)) as trials,
    ):
        for trial in trials:
            if checkpoint:
                checkpoint.keep(trial)
            ledger.add(trial)
            bar.advance(len(ledger))
