"""What a host tells each seat. Every secret is filtered here, and nowhere else."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.core.match import Match
from game.core.protocols import Event
from game.table.messages import Error, Record, State, ToClient, Welcome
from game.table.take_back import can_take_back
from game.text.errors import UserError

Send = Callable[[ToClient], None]


class Outbox:
    """Of one seat, or of a screen. It keeps the latest messages, for a client that arrives or returns."""

    def __init__(self, welcome: Welcome) -> None:
        self._welcome = welcome
        self._send: Send | None = None
        self._record: Record | None = None
        self._state: State | None = None
        self._was_delivered = False

    def connect(self, send: Send) -> None:
        self._send = send
        if self._state and self._was_delivered:
            self._state = replace(self._state, events=())  # a client that returns does not see them again
        self._was_delivered = True
        for message in (self._welcome, self._record, self._state):
            assert message is not None, "the host tells the opening state first"
            self._deliver(message)

    def refuse(self, error: UserError) -> None:
        self._deliver(Error(error.phrase))

    def tell(self, match: Match, events: tuple[Event, ...], ask: int | None, claims_open: bool) -> None:
        """Says nothing if the seat can see no change, since a message would show that there was one."""
        seat, round_over = self._welcome.seat, match.turn is None
        view = match.position.view(seat)
        if not self._welcome.is_seated:
            view = match.spec.messages().public(view)
        state = State(
            view=view,
            events=events,
            ask=ask,
            legal=() if ask is None else tuple(view.legal),
            scores=match.scores,
            round_over=round_over,
            over=match.over,
            can_take_back=self._welcome.allows_help and can_take_back(match, seat),
            claims_open=claims_open,
            is_assisted=match.info.assisted_from is not None,
        )
        if not events and self._state is not None and state == replace(self._state, events=()):
            return
        if self._record is None or round_over:
            self._record = Record(finished_part(match))
            self._deliver(self._record)
        self._state, self._was_delivered = state, self._send is not None
        self._deliver(state)

    def _deliver(self, message: ToClient) -> None:
        if self._send is not None:
            self._send(message)


def finished_part(match: Match) -> Match:
    """All of a record that any seat may have."""
    return replace(match, rounds=match.finished_rounds).without_info("seed")
