"""A run of the arena, from its arguments to its report."""

from __future__ import annotations

import json
import signal
import sys
from argparse import Namespace
from contextlib import closing
from dataclasses import asdict

from game.arena.checkpoint import Checkpoint
from game.arena.plan import read_plan
from game.arena.progress import ProgressBar
from game.arena.report import write_table
from game.arena.standings import Ledger
from game.arena.workers import MOST_JOBS_A_CORE, cores, play_trials
from game.bots.signals import FROM_THE_TERMINAL, Stopped, catching, interruptible, uninterrupted
from game.text.errors import UserError
from game.text.language import Catalogue, catalogue

FINISHED, FAILED = 0, 1


def hold_contest(arguments: Namespace) -> int:
    """Raises `UserError` for a wrong argument."""
    plan = read_plan(arguments)
    words = catalogue(getattr(arguments, "lang", None) or "en")
    ledger = Ledger(plan)
    checkpoint = Checkpoint(arguments.checkpoint, plan) if arguments.checkpoint else None
    # Under nohup, or in the background, a signal that was set aside stays so.
    stoppers = (*FROM_THE_TERMINAL, signal.SIGTERM)
    with catching(each for each in stoppers if signal.getsignal(each) != signal.SIG_IGN):
        try:
            with interruptible():
                if checkpoint:
                    _resume(ledger, checkpoint)
                failure = _play_the_rest(ledger, checkpoint, _jobs(arguments.jobs, ledger, words), words)
            status = FAILED if failure else FINISHED
        except Stopped as stop:
            status, failure = stop.status, None
        if failure:
            print(failure, file=sys.stderr)
        if arguments.json:
            print(json.dumps({**asdict(ledger.standings()), "failure": failure}, indent=1), flush=True)
        elif len(ledger) or not failure:
            print(write_table(ledger.standings(), words), flush=True)
    return status


def _resume(ledger: Ledger, checkpoint: Checkpoint) -> None:
    for trial in checkpoint.resume():
        if 0 <= trial.number < ledger.plan.trials and trial.number not in ledger.numbers:
            with uninterrupted():
                ledger.add(trial)


def _jobs(asked: int | None, ledger: Ledger, words: Catalogue) -> int:
    jobs, most = min(asked or cores(), ledger.plan.trials - len(ledger)), MOST_JOBS_A_CORE * cores()
    if jobs > most:
        print(words("arena.fewer_jobs", most=most), file=sys.stderr)
    return min(jobs, most)


def _play_the_rest(ledger: Ledger, checkpoint: Checkpoint | None, jobs: int, words: Catalogue) -> str | None:
    """Gives what went wrong, if the run could not be finished."""
    plan = ledger.plan
    try:
        with (
            closing(ProgressBar(plan.trials, len(ledger), sys.stderr, words)) as bar,
            closing(play_trials(plan, ledger.numbers.missing_below(plan.trials), jobs)) as trials,
        ):
            for trial in trials:
                with uninterrupted():
                    if checkpoint:
                        checkpoint.keep(trial)
                    ledger.add(trial)
                bar.advance(len(ledger))
    except UserError as error:
        return error.say(words)
    return None
