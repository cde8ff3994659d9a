"""Keeps a game from hanging on one person: absence, the move clock, and the wait between rounds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from math import inf

from game.table.host import Host
from game.table.messages import Ready

READY_SECONDS = 60.0  # from when the first person is ready
PATIENCE_SECONDS = 300.0  # for a move, in a room with no clock
TIMEOUTS_TO_REPLACE = 2  # in a row; after one, the computer plays that turn alone


class Attendance:
    def __init__(
        self,
        host: Host,
        people: Collection[int],
        clock: Callable[[], float],
        move_seconds: int | None,
        away_seconds: float,
    ) -> None:
        """Everyone begins as away, until `arrive`."""
        self._host, self._clock = host, clock
        self._move_seconds, self._away_seconds = move_seconds, away_seconds
        self._away_since = dict.fromkeys(people, clock())
        self._present: set[int] = set()
        self._deadlines: dict[int, tuple[int, float]] = {}  # by seat: an ask, and when its time is up
        self._timeouts: Counter[int] = Counter()
        self._for_a_turn: dict[int, int] = {}  # seats played for one turn, with their moves before it
        self._ready_by: float | None = None
        self.replaced: set[int] = set()  # until they are back
        self.due = inf  # when `update` next has something to do, if nothing else happens

    def arrive(self, seat: int) -> None:
        if not self._present:  # the game has stood still, as after a restart, so the others' time starts now
            self._away_since = dict.fromkeys(self._away_since, self._clock())
            self._deadlines = {}
        self._present.add(seat)
        self._away_since.pop(seat, None)
        self.hear_from(seat)

    def drop(self, seat: int) -> None:
        self._present.discard(seat)
        self._away_since[seat] = self._clock()

    def depart(self, seat: int) -> None:
        self._present.discard(seat)
        self._away_since.pop(seat, None)
        self._replace(seat)

    def hear_from(self, seat: int) -> None:
        """The person is at the table, and gets the seat back."""
        self._timeouts.pop(seat, None)
        self._for_a_turn.pop(seat, None)
        self.replaced.discard(seat)
        self._host.stand_in(seat, False)

    def clock_left(self) -> float | None:
        """For the person who has least of it."""
        if self._move_seconds is None:
            return None
        self._note_asks()
        ends = [end for _, end in self._deadlines.values()]
        return round(max(0.0, min(ends) - self._clock()), 1) if ends else None

    def update(self) -> None:
        """With nobody present, the game waits."""
        self.due = inf
        if not self._present or self._host.is_saving:
            return
        for seat, since in self._away_since.items():
            if seat not in self.replaced and self._has_come(since + self._away_seconds):
                self._replace(seat)
        self._end_turns_played()
        self._note_asks()
        for seat, (_, end) in tuple(self._deadlines.items()):
            if self._has_come(end):
                self._time_out(seat)
        self._hurry_next_round()

    def _has_come(self, moment: float) -> bool:
        if moment > self._clock():
            self.due = min(self.due, moment)
            return False
        return True

    def _note_asks(self) -> None:
        """With no move clock, a seat is hurried only while someone else is there to be kept waiting."""
        known = self._deadlines
        # The clock starts once the last move has been shown.
        end = max(self._clock(), self._host.due) + (self._move_seconds or PATIENCE_SECONDS)
        self._deadlines = {
            seat: known[seat] if seat in known and known[seat][0] == ask else (ask, end)
            for seat, ask in self._host.awaited.items()
            if self._move_seconds or self._present - {seat}
        }

    def _time_out(self, seat: int) -> None:
        self._timeouts[seat] += 1
        if self._timeouts[seat] >= TIMEOUTS_TO_REPLACE:
            self._replace(seat)
        else:
            self._for_a_turn[seat] = self._host.match.rounds[-1].moves_by(seat)
            self._host.stand_in(seat, True)

    def _end_turns_played(self) -> None:
        match = self._host.match
        for seat, before in tuple(self._for_a_turn.items()):
            has_moved = match.rounds[-1].moves_by(seat) != before
            if match.turn is None or (
                has_moved and (match.position.claims or seat not in match.position.waiting)
            ):
                del self._for_a_turn[seat]
                self._host.stand_in(seat, False)

    def _replace(self, seat: int) -> None:
        self._for_a_turn.pop(seat, None)
        self.replaced.add(seat)
        self._host.stand_in(seat, True)

    def _hurry_next_round(self) -> None:
        host = self._host
        if not host.ready:
            self._ready_by = None
        elif self._ready_by is None:
            self._ready_by = self._clock() + READY_SECONDS
        if self._ready_by is not None and self._has_come(self._ready_by):
            self._ready_by = None
            for seat in {*self._present, *self._away_since} - host.ready - self.replaced:
                host.receive(seat, Ready())
