"""Scripted people. They read only a few keys of each message, so that they keep up with the host."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable
from random import Random

import msgspec
from aiohttp import ClientSession, ClientWebSocketResponse

SEATS = 4
Traffic = list[tuple[int, int]]  # the seat and the size of each message


class News(msgspec.Struct):
    type: str
    room: str = ""
    reason: str = ""
    ask: int | None = None
    legal: msgspec.Raw = msgspec.Raw()
    round_over: bool = False
    over: bool = False


_NEWS, _MOVES = msgspec.json.Decoder(News), msgspec.json.Decoder(list[str])


class Sockets:
    """One table's connections. A refusal or a lost connection ends the benchmark."""

    def __init__(self, session: ClientSession, url: str, tasks: asyncio.TaskGroup) -> None:
        self._session, self._url, self._tasks = session, url, tasks
        self._sockets: list[ClientWebSocketResponse] = []
        self._goal: tuple[Callable[[], object], asyncio.Future[float]] | None = None

    async def _connect(self, path: str) -> None:
        self._sockets.append(await self._session.ws_connect(self._url + path, max_msg_size=0))
        self._tasks.create_task(self._listen(len(self._sockets) - 1))

    async def _listen(self, seat: int) -> None:
        async for frame in self._sockets[seat]:
            self._hear(seat, frame.data)
            if self._goal and self._goal[0]():
                self._goal[1].set_result(time.perf_counter())
                self._goal = None
        raise ConnectionError("the host hung up")

    def _hear(self, seat: int, text: str) -> None:
        raise NotImplementedError

    async def _until(self, holds: Callable[[], object]) -> float:
        """Gives the moment."""
        if holds():
            return time.perf_counter()
        self._goal = (holds, asyncio.get_running_loop().create_future())
        return await self._goal[1]


class Table(Sockets):
    """Its people choose at random among their legal moves, and play game after game."""

    async def open(self, game: str, rng: Random, people: int = SEATS, level: str = "normal") -> None:
        self._rng, self._code, self._people = rng, "", people
        self._states: dict[int, News] = {}  # since the last move
        self._welcomed = 0
        self.traffic: Traffic = []
        self.changes = 0  # that the first seat has seen
        for seat in range(people):
            await self._connect(f"/play/{self._code}".rstrip("/"))
            await self._send(seat, type="join" if seat else "create", protocol=1, name=str(seat), game=game)
            await self._until(lambda: self._welcomed == len(self._sockets))
        await self._send(0, type="start", level=level)
        await self._until(self._all_have_seen)

    async def move(self) -> float:
        """Seconds from sending it until every person has seen it. Then it deals again, if that is due."""
        await self._until(lambda: any(each.ask or each.round_over for each in self._states.values()))
        await self._deal_if_due()
        await self._until(lambda: any(each.ask for each in self._states.values()))
        seat, state = next((seat, each) for seat, each in self._states.items() if each.ask)
        move = self._rng.choice(_MOVES.decode(state.legal))
        self._states, began = {}, time.perf_counter()
        await self._send(seat, type="move", ask=state.ask, move=move)
        seconds = await self._until(self._all_have_seen) - began
        await self._deal_if_due()
        return seconds

    async def _deal_if_due(self) -> None:
        if (state := self._states[0]).round_over:
            self._states = {}
            for seat in range(self._people):
                await self._send(seat, type="rematch" if state.over else "ready")
            await self._until(self._all_have_seen)

    def _all_have_seen(self) -> bool:
        return len(self._states) == self._people

    async def _send(self, seat: int, **message: object) -> None:
        await self._sockets[seat].send_str(msgspec.json.encode(message).decode())

    def _hear(self, seat: int, text: str) -> None:
        news = _NEWS.decode(text)
        self.traffic.append((seat, len(text)))
        if news.type == "state":
            self._states[seat] = news
            self.changes += seat == 0
        elif news.type == "welcome":
            self._code, self._welcomed = news.room, self._welcomed + 1
        elif news.type in ("error", "closed"):
            raise ConnectionError(news.reason)


class RelayedTable(Sockets):
    """Has the relay send what a real table was sent, move by move."""

    async def open(self, number: int, moves: list[Traffic]) -> None:
        self._moves, self._unheard = deque(moves), 0
        self.traffic: Traffic = []
        for seat in range(SEATS):
            await self._connect(f"/{number}/{seat}")

    async def move(self) -> float:
        orders = self._moves[0]
        self._moves.rotate(-1)
        self._unheard, began = len(orders), time.perf_counter()
        sender = self._sockets[orders[0][0]]
        await sender.send_str(" ".join(f"{seat}:{size}" for seat, size in orders))
        return await self._until(lambda: not self._unheard) - began

    def _hear(self, seat: int, text: str) -> None:
        self.traffic.append((seat, len(text)))
        self._unheard -= 1
