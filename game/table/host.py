"""The referee of a running game. It checks a move, saves it, and only then tells each seat."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Collection
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Protocol

from game.bots.computer import Computer
from game.core.match import Match
from game.core.protocols import Claims, Event, Move
from game.table.messages import Dealt, MakeMove, Pause, Ready, TakeBack, TakenBack, ToHost, UseHelp, Welcome
from game.table.outbox import Outbox, Send, can_take_back
from game.text.errors import UserError


class MatchStore(Protocol):
    def save_game(self, match: Match) -> None: ...
    @property
    def is_written(self) -> bool: ...


class Unsaved:
    """The store of a game that is not kept."""

    is_written = True

    def save_game(self, match: Match) -> None:
        pass


@dataclass(frozen=True)
class Pace:
    """In seconds. Neither depends on the cards, so no wait gives one away."""

    think: float = 0.0  # before each of the computer's moves, forced or not
    claims: float = 2.0  # for which a card is open to claims, at a table of two or more people


class Host:
    """It has no thread: its owner calls `update` often. The computer plays every seat not in `people`."""

    def __init__(
        self,
        match: Match,
        people: Collection[int],
        store: MatchStore,
        computer: Computer,
        clock: Callable[[], float],
        *,
        pace: Pace = Pace(),
        allows_help: bool = False,
        just_dealt: bool = False,
    ) -> None:
        self._store, self._computer, self._clock, self._pace = store, computer, clock, pace
        self._allows_help, self._is_shared = allows_help, len(people) > 1
        self._outboxes = {
            seat: Outbox(
                Welcome(seat, match.spec.name, match.options, match.seating, allows_help, not self._is_shared)
            )
            for seat in people
        }
        self._inbox: deque[tuple[int, ToHost]] = deque()
        self._untold: tuple[Event, ...] | None = None  # the events of a change that is on its way to the disk
        self._asks: dict[int, int] = {}  # those that are open, by seat
        self._ask_counts: Counter[int] = Counter()
        self._thinking: dict[int, Future[Move]] = {}
        self._claims: Claims | None = None  # while a card is open to them
        self._answers: dict[int, Move] = {}  # people's claims and declines, held until they are settled
        self._ready: set[int] = set()
        self._continued: set[int] = set()  # this round's moves that followed from an earlier press, by index
        self._due = 0.0
        self._paused_at: float | None = None
        self.match = match if match.rounds else match.deal(match.info.seed)
        self._start_from(self.match, (Dealt(),) if just_dealt or not match.rounds else ())
        self._tell()  # no move has been made, so there is nothing to lose yet

    def connect(self, seat: int, send: Send) -> None:
        """Takes the place of any earlier connection to that seat."""
        self._outboxes[seat].connect(send)

    def receive(self, seat: int, message: ToHost) -> None:
        self._inbox.append((seat, message))
        self._catch_up()

    def update(self) -> None:
        """Makes one change at most, and none in the call that tells of the last."""
        was_busy = self._untold is not None or bool(self._inbox)
        self._catch_up()
        if was_busy or self._paused_at is not None or self._clock() < self._due:
            return
        if self._claims:
            self._settle(self._claims)
        else:
            self._play_computer()
        self._catch_up()

    def _catch_up(self) -> None:
        """Nothing is told or changed while a save is on its way, so a crash can cost one move at most."""
        while self._untold is not None or self._inbox:
            if self._untold is None:
                seat, message = self._inbox.popleft()
                try:
                    self._handle(seat, message)
                except UserError as error:
                    self._outboxes[seat].refuse(error)
            elif self._store.is_written:
                self._tell()
            else:
                return

    def _handle(self, seat: int, message: ToHost) -> None:
        match message:
            case MakeMove():
                self._take_move(seat, message)
            case Ready():
                self._take_ready(seat)
            case Pause(is_paused):
                self._pause(is_paused)
            case TakeBack() | UseHelp() if not self._allows_help:
                raise UserError("table.no_help")
            case TakeBack():
                self._take_back(seat)
            case UseHelp() if self.match.info.assisted_from is None:
                self._save(_assisted(self.match), ())

    # People

    def _take_move(self, seat: int, message: MakeMove) -> None:
        if message.ask != self._asks.get(seat):
            raise UserError("table.not_asked")
        self.match.position.check(seat, message.move)
        del self._asks[seat]
        if self._claims:
            self._answers[seat] = message.move
            self._outboxes[seat].tell(self.match, (), None)
            if not self._is_shared:
                self._settle(self._claims)
            return
        if message.continues:
            self._continued.add(len(self.match.rounds[-1].moves))
        self._play(seat, message.move)

    def _take_ready(self, seat: int) -> None:
        if self.match.over or self.match.turn is not None:
            raise UserError("table.game_over" if self.match.over else "table.round_not_over")
        self._ready.add(seat)
        if self._ready == self._outboxes.keys():
            self._ready, self._continued = set(), set()
            self._start_from(self.match.deal(self.match.info.seed), (Dealt(),))

    def _pause(self, is_paused: bool) -> None:
        if self._is_shared:
            raise UserError("table.no_pause")
        now = self._clock()
        if self._paused_at is not None:
            self._due += now - self._paused_at
        self._paused_at = now if is_paused else None

    def _take_back(self, seat: int) -> None:
        if not can_take_back(self.match, seat):
            raise UserError("table.nothing_to_take_back")
        log = self.match.rounds[-1]
        presses = [
            (index, len(position.view(seat).legal) > 1)
            for index, ((mover, _), position) in enumerate(zip(log.moves, log.positions(), strict=False))
            if mover == seat and index not in self._continued
        ]
        index = max((index for index, had_choice in presses if had_choice), default=presses[0][0])
        self._continued = {each for each in self._continued if each < index}
        marked = _assisted(self.match).with_info(took_back=True)
        self._start_from(marked.rewound(len(marked.rounds) - 1, index), (TakenBack(),))

    # The computer, and claims

    def _play_computer(self) -> None:
        """After the people who are waited for with it, so that the record's order is repeatable."""
        seat = self.match.turn
        if seat is not None and not self._asks and self._thinking[seat].done():
            self._play(seat, self._thinking.pop(seat).result())

    def _settle(self, claims: Claims) -> None:
        """In order of priority, so the quicker answer gains nothing. The first claim ends it."""
        match = self.match
        events: tuple[Event, ...] = ()
        for seat in claims.seats:
            if (move := self._answer_of(seat, claims)) is None:
                return
            match, events = match.play(seat, move)
            if move != claims.decline:
                break
        self._forget_questions()
        self._claims = None
        self._save(match, events)  # even with no move to save, so that this takes as long

    def _answer_of(self, seat: int, claims: Claims) -> Move | None:
        """Among people, silence declines. A person alone is asked only now, and has all the time needed."""
        if seat not in self._outboxes:
            return self._thinking[seat].result() if self._thinking[seat].done() else None
        if seat in self._answers or self._is_shared:
            return self._answers.get(seat, claims.decline)
        if seat not in self._asks:
            self._ask(seat)
            self._outboxes[seat].tell(self.match, (), self._asks[seat])
        return None

    # Changes

    def _play(self, seat: int, move: Move) -> None:
        match, events = self.match.play(seat, move)
        self._claims = match.position.claims
        self._save(match, events)

    def _start_from(self, match: Match, events: tuple[Event, ...]) -> None:
        self._forget_questions()
        self._claims = match.position.claims if match.turn is not None else None
        self._save(match, events)

    def _forget_questions(self) -> None:
        for answer in self._thinking.values():
            answer.cancel()
        self._asks, self._thinking, self._answers = {}, {}, {}

    def _save(self, match: Match, events: tuple[Event, ...]) -> None:
        """The computer starts to think at once, while the disk writes."""
        self.match, self._untold = match, events
        self._store.save_game(match)
        waiting = self._claims.seats if self._claims else () if match.over else match.position.waiting
        for seat in waiting:
            if seat not in self._outboxes:
                self._thinking[seat] = self._thinking.get(seat) or self._computer(match, seat)
            elif seat not in (*self._asks, *self._answers) and (self._is_shared or not self._claims):
                self._ask(seat)

    def _ask(self, seat: int) -> None:
        self._ask_counts[seat] += 1
        self._asks[seat] = self._ask_counts[seat]

    def _tell(self) -> None:
        events, self._untold = self._untold or (), None
        now = self._clock() if self._paused_at is None else self._paused_at
        self._due = now + (self._pace.claims if self._claims and self._is_shared else self._pace.think)
        for seat, outbox in self._outboxes.items():
            outbox.tell(self.match, events, self._asks.get(seat))


def _assisted(match: Match) -> Match:
    if match.info.assisted_from is not None:
        return match
    return match.with_info(assisted_from=len(match.rounds) - 1, assisted_loss_paid=True)
