"""A room on a clock of the test's own. As on a server, it runs only when something wakes it."""

import json
from concurrent.futures import Future
from heapq import heappop, heappush
from itertools import count
from math import inf
from pathlib import Path
from random import Random

from game.bots.playout import in_every_seat
from game.net import protocol as wire
from game.net.journal import Journal, read_journal
from game.net.roll import Member, Roll
from game.net.room import Room
from game.net.sitting import Surroundings
from game.registry import GAMES
from game.table.policy import Policy
from tests.game.hula.positions import eager

THINK, DISK, THOUGHT = 0.5, 1 / 128, 1 / 64  # seconds that add up exactly


class Guest:
    """One connection, with all that it is sent and when."""

    def __init__(self, stage):
        self.stage, self.heard, self.is_closed, self.on_state = stage, [], False, None

    def send(self, text):
        self.heard.append((self.stage.now, message := json.loads(text)))
        if message["type"] == "state" and self.on_state:
            self.on_state(message)

    def close(self):
        self.is_closed = True

    def all(self, kind):
        return [message for _, message in self.heard if message["type"] == kind]

    def last(self, kind):
        return self.all(kind)[-1]

    @property
    def state(self):
        return self.last("state")

    def seats(self, key="status"):
        return [seat[key] for seat in self.last("room")["seats"]]

    def post(self, kind, **keys):
        message = wire.read_from_client(json.dumps({"type": kind, **keys}))
        was_awaited = self.stage.room.receive(self.member, self, message)
        self.stage.room.update()
        return was_awaited

    def say(self, kind, **keys):
        """Waits for the disk. Gives the code of the refusal, if there is one."""
        before = len(self.all("error"))
        self.post(kind, **keys)
        self.stage.flush()
        return self.last("error")["code"] if self.all("error")[before:] else None

    def move(self, text=None):
        return self.say("move", ask=self.state["ask"], move=text or self.state["legal"][0])

    def plays(self, goes_on=False):
        """From now on it answers each ask after a second, and with `goes_on` each round's end too."""

        def answer():
            if self.state["ask"]:
                self.post("move", ask=self.state["ask"], move=self.state["legal"][-1])
            elif goes_on and self.state["round_over"] and not self.state["over"]:
                self.post("ready")

        self.on_state = lambda _: self.stage.later(1, answer)
        self.on_state(None)

    def drop(self, was_clean=False):
        self.on_state = None
        self.stage.room.drop(self.member, self, was_clean)
        self.stage.room.update()
        self.stage.flush()

    def back(self, **more):
        return self.stage.join(token=self.member.token, **more)


class Watched(Journal):
    def save_game(self, match):
        self.match = match
        super().save_game(match)


class Stage:
    """With a `match`, its people are seated already and all are away. With no `path`, nothing is stored."""

    def __init__(
        self,
        game="hearts",
        match=None,
        path=None,
        choose=None,
        clock=None,
        practice=False,
        away=30,
        screen=False,
        **rules,
    ):
        options = match.options if match else GAMES[game].options(**rules)
        seats = [None] * options.seats
        if match:
            people = enumerate(match.seating.seats)
            seats = [None if level else Member(f"token {n}", name, "en") for n, (name, level) in people]
        name = match.spec.name if match else game
        roll = Roll("KTBMRA", name, vars(options), clock, practice, seats, [None] * len(seats), "", "")
        roll.screen = Member("token None", "", "en") if screen else None
        self.now, self.path, self._away, self._order = 0.0, path, away, count()
        self.choose = choose or in_every_seat(eager, Random(0))
        self._open(roll, match)

    def _open(self, roll, match):
        self._events, self.journal = [], Watched(self.path or Path(), self._write)
        self.room = Room(
            roll, match, self.journal, Surroundings(self._think, self.clock, Policy(THINK), self._away)
        )
        self.journal.on_written = self.room.update
        self.flush()

    def restart(self):
        """As after a kill: what had not reached the disk is gone."""
        self._open(*read_journal(self.path))

    def clock(self):
        return self.now

    @property
    def match(self):
        return self.journal.match

    @property
    def moves(self):
        return [f"{seat} {move}" for seat, move in self.match.rounds[-1].moves]

    def _write(self, step, done):
        self.later(DISK, lambda: (self.path and step(), done()))

    def _think(self, match, seat):
        """Where `choose` gives None, it thinks for ever."""
        answer = Future()

        def finish():
            if not answer.cancelled() and (move := self.choose(match, seat)) is not None:
                answer.set_result(move)
                self.room.update()

        self.later(THOUGHT, finish)
        return answer

    def later(self, seconds, event):
        heappush(self._events, (self.now + seconds, next(self._order), event))

    def wait(self, seconds=3600, until=None):
        end = self.now + seconds
        while not (until and until()):
            soonest = self._events[0][0] if self._events else inf
            if min(soonest, self.room.due) > end:
                assert until is None, "it never came about"
                self.now = end
                return
            self.now = max(self.now, min(soonest, self.room.due))
            heappop(self._events)[2]() if soonest <= self.room.due else self.room.update()

    def flush(self):
        self.wait(until=lambda: self.journal.is_written)

    def join(self, name="", token=None, language="en", **more):
        guest = Guest(self)
        guest.member = self.room.enter(guest, name, language, token, **more)
        self.room.update()
        self.flush()
        return guest

    def screen(self):
        return self.join(token=self.room.set_up_screen("", "en").token)

    def lobby(self, people):
        return [self.join(name) for name in "ABCDE"[:people]]

    def begun(self, people):
        guests = self.lobby(people)
        assert guests[0].say("start", level="easy") is None
        return guests

    def returned(self):
        return [self.join(token=member.token) for member in self.room.roll.people.values()]
