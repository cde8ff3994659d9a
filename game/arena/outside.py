"""An outside program in a seat: a JSON line goes out, and a move comes back."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from queue import Empty, SimpleQueue
from random import Random
from threading import Thread
from typing import IO, cast

from game.arena.plan import Entrant
from game.cards import Card
from game.problem import Problem
from game.rules import Move, Rules, View

LONGEST_REPLY = 65_536
SECONDS_TO_EXIT = 1.0


def as_plain_data(value: object) -> object:
    """A view, or any part of one, in the types that JSON has."""
    match value:
        case Card():
            return str(value)
        case Enum():
            return value.name.lower()
        case tuple() if hasattr(value, "_fields"):  # a named tuple is a value with a text form, like a card
            return str(value)
        case tuple():
            return [as_plain_data(each) for each in value]
    if is_dataclass(value):
        parts = {spec.name: as_plain_data(getattr(value, spec.name)) for spec in fields(value)}
        return {"type": type(value).__name__, **parts}
    return value


class OutsideProgram:
    """A `Player`. Raises `Problem`, with the program's name, when it fails."""

    def __init__(self, entrant: Entrant, rules: Rules, timeout: float) -> None:
        self._name, self._rules, self._timeout = entrant.name, rules, timeout
        try:
            self._process = subprocess.Popen(
                entrant.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_users_environment(),
                start_new_session=True,  # so that a wrapper script's children can be ended with it
            )
        except OSError as error:
            raise Problem(
                "arena.cannot_start", name=self._name, command=entrant.command[0], cause=error.strerror
            ) from error
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._converse, daemon=True).start()

    def __call__(self, view: View, chance: Random) -> Move:
        request = {
            "game": self._rules.name,
            "view": as_plain_data(view),
            "legal": [str(move) for move in view.legal],
            "seed": chance.getrandbits(31),
        }
        self._requests.put(json.dumps(request).encode() + b"\n")
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            raise Problem("arena.hung", name=self._name, seconds=self._timeout) from None
        if not reply:
            raise self._obituary()
        text = reply.decode("utf-8-sig", "replace").strip()
        with suppress(Problem):
            if (move := self._rules.read_move(text.strip('"'))) in view.legal:
                return move
        raise Problem("arena.illegal", name=self._name, text=text, legal=", ".join(map(str, view.legal)))

    def close(self) -> None:
        """End its input, give it a moment to exit, and then end it."""
        self._requests.put(b"")
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(SECONDS_TO_EXIT)
        finally:
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()

    def _converse(self) -> None:
        """Writing can block as well as reading, so both happen off the thread that keeps the time."""
        ear, mouth = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        with suppress(OSError), mouth:
            with ear:
                while request := self._requests.get():
                    ear.write(request)
                    ear.flush()
                    self._replies.put(mouth.readline(LONGEST_REPLY))
            mouth.read(LONGEST_REPLY)  # its last words must not meet a closed pipe
        self._replies.put(b"")

    def _obituary(self) -> Problem:
        try:
            return Problem("arena.died", name=self._name, status=self._process.wait(SECONDS_TO_EXIT))
        except subprocess.TimeoutExpired:
            return Problem("arena.fell_silent", name=self._name)


def _users_environment() -> dict[str, str]:
    """The single-file executable points the loader at its own libraries, which no other program wants."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    return environment
