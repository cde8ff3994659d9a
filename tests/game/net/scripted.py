"""A person who knows only the public protocol, returns after any fault, and keeps all that it was told."""

import asyncio
import json
from collections import defaultdict
from contextlib import suppress
from random import Random

import aiohttp

from game.core.plain import json_text
from game.records.record import read_record
from tests.game.net.clients import Person

TABLES = [
    ("hearts", {"target": 30}, 4),
    ("hearts", {"target": 30}, 2),
    ("hula", {"rounds": 2}, 2),
    ("hula", {"rounds": 2, "battle": True}, 4),
    ("hula", {"rounds": 2, "battle": True, "jokers": True, "players": 3}, 2),
    ("hula", {"rounds": 2, "players": 2, "hula_only": True}, 1),
]


class Weather:
    """What the people of one test share: where the host is, and whether the faults go on."""

    def __init__(self, url, doubling=0.0, patience=None):
        self.url, self.doubling, self.patience = url, doubling, patience
        self.is_up, self.is_stormy, self.doubled = asyncio.Event(), True, 0
        self.rematches = {}  # by game: whether it is followed by another
        self.is_up.set()


class Stayer:
    def __init__(self, session, weather, welcome, seed):
        self.session, self.weather, self.welcome, self.rng = session, weather, welcome, Random(seed)
        self.game, self.answers, self.last_move, self.socket = None, {}, None, None
        self.views, self.chosen, self.records = defaultdict(list), defaultdict(set), {}
        self.refusals = set()

    async def play(self):
        """Until a game ends after the faults have."""
        patience = self.weather.patience
        while True:
            await self.weather.is_up.wait()
            try:
                if await self._visit(patience):
                    return
                patience = self.weather.patience
            except TimeoutError:
                patience *= 1.5  # so that a slow machine gets through in the end
            except (aiohttp.ClientError, OSError):
                await asyncio.sleep(0.01)

    async def _visit(self, patience):
        """The earlier connection is left open until this one has a seat, and gets the last move too."""
        earlier = self.socket
        async with asyncio.timeout(patience):
            url = f"{self.weather.url}/play/{self.welcome['room']}"
            self.socket = await self.session.ws_connect(url, max_msg_size=0)
        await self.socket.send_json({"type": "join", "protocol": 1, "token": self.welcome["token"]})
        for socket in (earlier, self.socket) if self.last_move and earlier else ():
            with suppress(aiohttp.ClientError, OSError):
                await socket.send_json(self.last_move)
        while (frame := await self.socket.receive(patience)).type is aiohttp.WSMsgType.TEXT:
            match json.loads(frame.data):
                case {"type": "welcome"} as welcome:
                    assert welcome == self.welcome
                case {"type": "room", "id": game}:
                    self.game = game
                case {"type": "record", "record": record}:
                    self.records[record["id"]] = record
                case {"type": "error" | "closed", "code": code}:
                    self.refusals.add(code)
                case {"type": "state"} as state:
                    if not await self._answer(state):
                        return True
                    if self.weather.is_stormy and self.rng.random() < self.weather.doubling:
                        self.weather.doubled += 1
                        break
        return False

    async def _answer(self, state):
        """Whether there is more to play."""
        self.views[self.game].append(state["view"])
        if state["over"]:
            if not self.weather.rematches.setdefault(self.game, self.weather.is_stormy):
                return False
            await self.socket.send_json({"type": "rematch"})
        elif state["round_over"]:
            await self.socket.send_json({"type": "ready"})
        elif ask := state["ask"]:
            if ask not in self.answers:
                self.answers[ask] = self.rng.choice(state["legal"])
                self.chosen[self.game].add((moment_of(state["view"]), self.answers[ask]))
            self.last_move = {"type": "move", "ask": ask, "move": self.answers[ask]}
            await self.socket.send_json(self.last_move)
        return True

    def check(self, game):
        """Gives the game. All that the seat saw is in it, in order, and each move is where it was meant."""
        match, seat = read_record(self.records[game]), self.welcome["seat"]
        assert match.over
        history = []
        for log in match.rounds:
            views = [json.loads(json_text(position.view(seat))) for position in log.positions()]
            history += views
            for (mover, move), view in zip(log.moves, views, strict=False):
                is_own = mover == seat and str(move) != "decline"  # silence declines too
                assert not is_own or (moment_of(view), str(move)) in self.chosen[game], "a move went astray"
        at = 0
        for view in self.views[game]:
            assert view in history[at:], "a move that had been told was lost"
            at = history.index(view, at)
        return match


def moment_of(view):
    """It tells apart any two times at which a seat is asked in one game."""
    return view["round_index"], tuple(view["hand"]), len(view.get("history", ()))


async def seated(session, url, weather, tables):
    """The people of each table, with its game begun."""
    rooms = []
    for number, (game, options, count) in enumerate(tables):
        maker, *guests = people = [Person(session, url) for _ in range(count)]
        code = (await maker.hello(game=game, options=options))["room"]
        for guest in guests:
            await guest.hello(code)
        await maker.send("start", level="easy")
        await maker.next("state")
        for person in people:
            await person.socket.close()
        rooms.append([Stayer(session, weather, p.welcome, f"{number} {p.welcome['seat']}") for p in people])
    return rooms


def checked(rooms):
    """Every game that was begun. Each has ended, with the same record for all."""
    games = []
    for people in rooms:
        for game in {each for person in people for each in person.views}:
            first, *others = (person.check(game) for person in people)
            assert all(each.rounds == first.rounds for each in others)
            games.append(first)
        for person in people:  # what a message sent twice or late is told
            assert person.refusals <= {
                "table.not_asked",
                "table.round_not_over",
                "table.game_over",
                "room.not_over",
            }
    return games
