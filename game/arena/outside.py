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
from game.bots.signals import uninterrupted
from game.core.cards import Card
from game.core.protocols import Move, View
from game.core.spec import Game
from game.text.errors import UserError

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
        parts = {each.name: as_plain_data(getattr(value, each.name)) for each in fields(value)}
        return {"type": type(value).__name__, **parts}
    return value


class OutsideProgram:
    """A `Player`. Raises `UserError`, with the program's name, when it fails."""

    def __init__(self, entrant: Entrant, spec: Game, timeout: float) -> None:
        self._name, self._spec, self._timeout = entrant.name, spec, timeout
        try:
            self._process = subprocess.Popen(
                entrant.command,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=_users_environment(),
                start_new_session=True,  # so that a wrapper script's children can be ended with it
            )
        except OSError as error:
            raise UserError(
                "arena.cannot_start", name=self._name, command=entrant.command[0], cause=error.strerror
            ) from error
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._converse, daemon=True).start()

    def __call__(self, view: View, rng: Random) -> Move:
        request = {
            "game": self._spec.name,
            "view": as_plain_data(view),
            "legal": [str(move) for move in view.legal],
            "seed": rng.getrandbits(31),
        }
        self._requests.put(json.dumps(request).encode() + b"\n")
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            raise UserError("arena.hung", name=self._name, seconds=self._timeout) from None
        if not reply:
            raise self._exit_error()
        text = reply.decode("utf-8-sig", "replace").strip()
        with suppress(UserError, json.JSONDecodeError):
            move = self._spec.read_move(json.loads(text) if text.startswith('"') else text)
            if move in view.legal:
                return move
        raise UserError("arena.illegal", name=self._name, text=text, legal=", ".join(map(str, view.legal)))

    def close(self) -> None:
        """End its input, give it a moment to exit, and then end it."""
        with uninterrupted():
            self._requests.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(SECONDS_TO_EXIT)
            if sys.platform != "win32":
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()

    def _converse(self) -> None:
        """Writing can block as well as reading, so both happen off the thread that keeps the time."""
        stdin, stdout = cast(IO[bytes], self._process.stdin), cast(IO[bytes], self._process.stdout)
        with suppress(OSError), stdout:
            with stdin:
                while request := self._requests.get():
                    stdin.write(request)
                    stdin.flush()
                    self._replies.put(stdout.readline(LONGEST_REPLY))
            stdout.read(LONGEST_REPLY)  # so that output written as it exits meets no closed pipe
        self._replies.put(b"")

    def _exit_error(self) -> UserError:
        try:
            return UserError("arena.died", name=self._name, status=self._process.wait(SECONDS_TO_EXIT))
        except subprocess.TimeoutExpired:
            return UserError("arena.fell_silent", name=self._name)


def _users_environment() -> dict[str, str]:
    """The single-file executable points the loader at its own libraries, which no other program wants."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    return environment
