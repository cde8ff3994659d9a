"""A server's rooms: making, finding, waking and expiring them, on the event loop."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from math import inf
from pathlib import Path

from game.bots.computer import in_workers
from game.bots.workers import WorkerPool
from game.core.match import Match
from game.core.protocols import Move
from game.net.disk_threads import DiskThreads
from game.net.journal import Journal, read_journal
from game.net.links import LETTERS, new_code
from game.net.protocol import CLOCK_SECONDS, Create
from game.net.roll import Roll
from game.net.room import Room
from game.net.sitting import Surroundings
from game.registry import spec_of
from game.server_settings import THINK_SECONDS, ServerSettings
from game.storage import disk
from game.table.policy import Policy
from game.text.errors import UserError

log = logging.getLogger("rooms")
LOBBY_MINUTES = 60  # at most, for a room in which no game was begun
SWEEP_SECONDS = 30.0


class Directory:
    def __init__(self, settings: ServerSettings) -> None:
        self._settings, self._loop = settings, asyncio.get_running_loop()
        self._folder = settings.folder / "rooms"
        self._workers = WorkerPool(settings.master_niceness)
        self._think = in_workers(self._workers)
        self._journals: dict[Room, Journal] = {}
        self._timers: dict[Room, asyncio.TimerHandle] = {}
        self.disk = DiskThreads(self._loop)
        self.rooms: dict[str, Room] = {}
        self._stored: dict[str, float] = {}  # rooms that are only on the disk, with when each last changed
        self._sweeper = self._loop.call_later(SWEEP_SECONDS, self._sweep)

    def list_stored(self) -> None:
        """Each is opened when someone first comes back, so a restart is quick however many there are."""
        self._stored = {path.stem: path.stat().st_mtime for path in self._folder.glob("*.room")}
        self._expire_stored()

    def __len__(self) -> int:
        return len(self.rooms) + len(self._stored)

    def find(self, code: str) -> Room | None:
        """Raises `UserError` if its file cannot be read just now, so that the client tries again."""
        if (changed := self._stored.pop(code, None)) is not None:
            try:
                self._open(*read_journal(self._path(code)))
            except FileNotFoundError:
                log.error("room %s has lost its file", code)
            except OSError as error:
                self._stored[code] = changed
                log.error("room %s could not be read: %s", code, error)
                raise UserError("room.host_fault") from None
            except Exception as error:  # whatever is wrong with one file, the other rooms play on
                log.error("room %s could not be opened, and its file is left as it is: %s", code, error)
        return self.rooms.get(code)

    def create(self, request: Create, address: str) -> Room:
        """Raises `UserError`."""
        limits, spec = self._settings.limits, spec_of(request.game)
        options = spec.options.read(request.options)
        if request.clock is not None and request.clock not in CLOCK_SECONDS:
            raise UserError("room.bad_clock", low=CLOCK_SECONDS[0], high=CLOCK_SECONDS[-1])
        if len(self) >= limits.rooms:
            raise UserError("room.too_many_rooms", most=limits.rooms)
        if (
            sum(each.roll.address == address and each.phase != "over" for each in self.rooms.values())
            >= limits.rooms_per_address
        ):
            raise UserError("room.too_many_own_rooms", most=limits.rooms_per_address)
        codes = iter(partial(new_code, self._settings.first_letters or LETTERS), None)
        code = next(each for each in codes if each not in self.rooms and not self._path(each).exists())
        free = [None] * options.seats
        log.info("room %s opened, for %s", code, spec.name)
        return self._open(
            Roll(
                code,
                spec.name,
                options.write(),
                request.clock,
                request.practice,
                [*free],
                [*free],
                "",
                address,
            ),
            None,
        )

    def run(self, room: Room | None) -> None:
        """Lets a room do what is due, and wakes it for the next thing."""
        if room is None or room not in self._journals:
            return
        try:
            room.update()
        except Exception as error:  # a fault of ours in one room must not stop the others
            log.error("room %s failed: %r", room.roll.code, error)
            room.due = self._loop.time() + SWEEP_SECONDS
        timer = self._timers.get(room)
        if room.roll.is_deserted and room.is_settled:
            self._end(room)
        elif room.due < (timer.when() if timer else inf):
            if timer:
                timer.cancel()
            self._timers[room] = self._loop.call_at(room.due, self._wake, room)

    async def close(self) -> None:
        """Waits a moment for the disk. The rooms stay in the folder."""
        self._sweeper.cancel()
        self._journals = {}
        self._workers.close()
        for _ in range(300):
            if not self.disk.pending:
                break
            await asyncio.sleep(0.01)
        self.disk.close()

    def _path(self, code: str) -> Path:
        return self._folder / f"{code}.room"

    def _open(self, roll: Roll, match: Match | None) -> Room:
        settings = self._settings
        journal = Journal(self._path(roll.code), self.disk)
        think = THINK_SECONDS[settings.speed]
        policy = Policy(think, settings.claim_seconds, is_hasty=not think)
        computer = partial(self._ask_computer, lambda: self.run(self.rooms.get(roll.code)))
        room = Room(
            roll,
            match,
            journal,
            Surroundings(computer, self._loop.time, policy, settings.limits.away_seconds),
        )
        self.rooms[roll.code], self._journals[room] = room, journal
        journal.on_written = partial(self.run, room)
        return room

    def _ask_computer(self, wake: Callable[[], None], match: Match, seat: int) -> Future[Move]:
        def when_done(_: object) -> None:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(wake)

        answer = self._think(match, seat)
        answer.add_done_callback(when_done)
        return answer

    def _wake(self, room: Room) -> None:
        del self._timers[room]
        self.run(room)

    def _sweep(self) -> None:
        self._sweeper = self._loop.call_later(SWEEP_SECONDS, self._sweep)
        self._expire_stored()
        for room in tuple(self.rooms.values()):
            minutes = self._settings.limits.idle_minutes
            minutes = min(minutes, LOBBY_MINUTES) if room.phase == "lobby" else minutes
            if self._loop.time() - room.used_at > 60 * minutes:
                room.close("room.expired")
                room.roll.departed.clear()
                self.run(room)

    def _expire_stored(self) -> None:
        for code, changed in tuple(self._stored.items()):
            if time.time() - changed > 60 * self._settings.limits.idle_minutes:
                log.info("room %s ended", code)
                del self._stored[code]
                self.disk(partial(disk.remove, self._path(code)), lambda: None)

    def _end(self, room: Room) -> None:
        log.info("room %s ended", room.roll.code)
        del self.rooms[room.roll.code]
        self._journals.pop(room).remove()
        if timer := self._timers.pop(room, None):
            timer.cancel()
