"""The referee of a running game. It checks a move, saves it, and only then tells each seat."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from typing import Protocol

from game.bots.computer import Computer
from game.core.match import Match
from game.core.protocols import Claims, Event, Move
from game.table.messages import Dealt, MakeMove, Pause, Ready, TakeBack, TakenBack, ToHost, UseHelp, Welcome
from game.table.outbox import Outbox, Send
from game.table.policy import Policy
from game.table.take_back import assisted, can_take_back, taken_back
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


class Host:
    """It has no thread: its owner calls `update`. The computer plays every seat not in `people`."""

    def __init__(
        self,
        match: Match,
        people: Collection[int],
        store: MatchStore,
        computer: Computer,
        clock: Callable[[], float],
        policy: Policy,
        *,
        just_dealt: bool = False,
        asks_before: int = 0,
        has_screen: bool = False,
    ) -> None:
        """`asks_before` is above any ask that an earlier host of these seats may have made.

        A screen is a client without a seat, which is told only what is public.
        """
        self._store, self._computer, self._clock, self._policy = store, computer, clock, policy
        self._is_shared = len(people) > 1
        about = (match.spec.name, match.options, match.seating, policy.allows_help, policy.may_pause)
        self._outboxes = {seat: Outbox(Welcome(seat, *about)) for seat in people}
        on_screen = Welcome(0, match.spec.name, match.options, match.seating, False, False, is_seated=False)
        self._screen = Outbox(on_screen) if has_screen else None
        self._people = set(people)  # without those for whom the computer stands in
        self._inbox: deque[tuple[int, ToHost]] = deque()
        self._untold: tuple[Event, ...] | None = None  # the events of a change that is on its way to the disk
        self._asks: dict[int, int] = {}  # those that are open, by seat
        self._ask_counts = dict.fromkeys(people, asks_before)
        self._thinking: dict[int, Future[Move]] = {}
        self._claims: Claims | None = None  # while a card is open to them
        self._answers: dict[int, Move] = {}  # people's claims and declines, held until they are settled
        self._continued: set[int] = set()  # this round's moves that followed from an earlier press, by index
        self._paused_at: float | None = None
        self.ready: set[int] = set()  # for the next round
        self.due = 0.0  # when the present pause, or the time for claims, is over
        self.match = match if match.rounds else policy.deal(match)
        self._start_from(self.match, (Dealt(),) if just_dealt or not match.rounds else ())
        self._tell()  # at once, so that a table can be shown; no move is taken until it is on the disk
        self._is_start_written = False

    @property
    def is_saving(self) -> bool:
        return self._untold is not None

    @property
    def acts_when_due(self) -> bool:
        """Otherwise only a person can make the next change."""
        return bool(self._claims or self._thinking)

    @property
    def awaited(self) -> Mapping[int, int]:
        """The people who hold the table up, with their asks. Timed claims hold nobody up."""
        return {} if self._claims and self._is_shared else self._asks

    def connect(self, seat: int | None, send: Send) -> None:
        """Takes the place of any earlier connection to that seat. None is the screen."""
        outbox = self._screen if seat is None else self._outboxes[seat]
        assert outbox is not None
        outbox.connect(send)

    def receive(self, seat: int, message: ToHost) -> None:
        self._inbox.append((seat, message))
        self._catch_up()

    def stand_in(self, seat: int, by_computer: bool) -> None:
        """Has the computer play a person's seat, or hands it back. The seat is told all the same."""
        if by_computer == (seat not in self._people):
            return
        self._people ^= {seat}
        self._asks.pop(seat, None)
        if answer := self._thinking.pop(seat, None):
            answer.cancel()
        self._put_questions()
        if self._untold is None:
            self._tell_seat(seat, ())

    def update(self) -> bool:
        """Makes one change at most, and none in the call that tells of the last. Whether to call again."""
        if not self._has_started():
            return False
        if self._untold is not None or self._inbox:
            self._catch_up()
            return self._untold is None
        if self._paused_at is not None:
            return False
        before, is_due = (self.match, self._claims), self._clock() >= self.due
        if self._claims:
            self._settle(self._claims, is_due)
        elif self.match.turn is None:
            self._deal_if_ready()
        elif is_due:
            self._play_computer()
        self._catch_up()
        return before[0] is not self.match or before[1] is not self._claims

    def _has_started(self) -> bool:
        self._is_start_written = self._is_start_written or self._store.is_written
        return self._is_start_written

    def _catch_up(self) -> None:
        """Nothing is told or changed while a save is on its way, so a crash can cost one move at most."""
        while self._has_started() and (self._untold is not None or self._inbox):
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
            case TakeBack() | UseHelp() if not self._policy.allows_help:
                raise UserError("table.no_help")
            case TakeBack():
                self._take_back(seat)
            case UseHelp() if self.match.info.assisted_from is None:
                self._save(assisted(self.match), ())

    # People

    def _take_move(self, seat: int, message: MakeMove) -> None:
        if message.ask != self._asks.get(seat):
            raise UserError("table.not_asked")
        if self._claims:
            self._take_answer(seat, message.move, self._claims)
            return
        match, events = self.match.play(seat, message.move)
        del self._asks[seat]
        if message.continues:
            self._continued.add(len(self.match.rounds[-1].moves))
        self._move_on(match, events)

    def _take_answer(self, seat: int, move: Move, claims: Claims) -> None:
        """It is only checked for now, since an earlier seat may still claim the card."""
        self.match.position.check(seat, move)
        del self._asks[seat]
        self._answers[seat] = move
        self._tell_seat(seat, ())
        if not self._is_shared:
            self._settle(claims, is_due=True)

    def _take_ready(self, seat: int) -> None:
        if self.match.over or self.match.turn is not None:
            raise UserError("table.game_over" if self.match.over else "table.round_not_over")
        self.ready.add(seat)
        self._deal_if_ready()

    def _deal_if_ready(self) -> None:
        if self._people and self.ready >= self._people and not self.match.over:
            self.ready, self._continued = set(), set()
            self._start_from(self._policy.deal(self.match), (Dealt(),))

    def _pause(self, is_paused: bool) -> None:
        if not self._policy.may_pause:
            raise UserError("table.no_pause")
        now = self._clock()
        if self._paused_at is not None:
            self.due += now - self._paused_at
        self._paused_at = now if is_paused else None

    def _take_back(self, seat: int) -> None:
        if not can_take_back(self.match, seat):
            raise UserError("table.nothing_to_take_back")
        earlier = taken_back(self.match, seat, self._continued)
        self._continued = {index for index in self._continued if index < len(earlier.rounds[-1].moves)}
        self._start_from(earlier, (TakenBack(),))

    # The computer, and claims

    def _play_computer(self) -> None:
        """After the people who are waited for with it, so that the record's order is repeatable."""
        seat = self.match.turn
        if seat is not None and not self._asks and self._thinking[seat].done():
            self._move_on(*self.match.play(seat, self._thinking.pop(seat).result()))

    def _settle(self, claims: Claims, is_due: bool) -> None:
        """In order of priority, so the quicker answer gains nothing. The first claim ends it."""
        if not (is_due or (self._policy.is_hasty and not self._asks)):
            return
        match = self.match
        events: tuple[Event, ...] = ()
        for seat in claims.seats:
            # Among people the time is fixed, and silence declines.
            move = self._answer_of(seat) or (claims.decline if self._is_shared and is_due else None)
            if move is None:
                self._ask_alone(seat)
                return
            match, events = match.play(seat, move)
            if move != claims.decline:
                break
        self._forget_questions()
        self._claims = None
        self._save(match, events)  # even with no move to save, so that this takes as long

    def _answer_of(self, seat: int) -> Move | None:
        thought = self._thinking.get(seat)
        return self._answers.get(seat) or (thought.result() if thought and thought.done() else None)

    def _ask_alone(self, seat: int) -> None:
        """A person alone is asked only once the earlier seats have declined, and has no time limit."""
        if seat in self._people and seat not in self._asks:
            self._ask(seat)
            self._tell_seat(seat, ())

    # Changes

    def _move_on(self, match: Match, events: tuple[Event, ...]) -> None:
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
        self.match, self._untold = match, events
        self._store.save_game(match)
        self._put_questions()  # so the computer thinks while the disk writes

    def _put_questions(self) -> None:
        match = self.match
        waiting = self._claims.seats if self._claims else () if match.over else match.position.waiting
        for seat in waiting:
            if seat not in self._people:
                self._thinking[seat] = self._thinking.get(seat) or self._computer(match, seat)
            elif seat not in (*self._asks, *self._answers) and (self._is_shared or not self._claims):
                self._ask(seat)

    def _ask(self, seat: int) -> None:
        self._ask_counts[seat] += 1
        self._asks[seat] = self._ask_counts[seat]

    def _tell(self) -> None:
        events, self._untold, policy = self._untold or (), None, self._policy
        now = self._clock() if self._paused_at is None else self._paused_at
        pause = policy.think and policy.think + sum(event.seconds for event in events)
        self.due = now + (policy.claims if self._claims and self._is_shared else pause)
        for seat in self._outboxes:
            self._tell_seat(seat, events)
        if self._screen:
            self._screen.tell(self.match, events, None, self._are_claims_open)

    def _tell_seat(self, seat: int, events: tuple[Event, ...]) -> None:
        self._outboxes[seat].tell(self.match, events, self._asks.get(seat), self._are_claims_open)

    @property
    def _are_claims_open(self) -> bool:
        return self._claims is not None and self._is_shared
