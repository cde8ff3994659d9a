"""One seat's end of a table. It holds what the host has told that seat, and nothing else."""

from __future__ import annotations

from collections.abc import Sequence

from game.core.match import Match
from game.core.protocols import Move
from game.table.link import Link
from game.table.messages import (
    Dealt,
    Error,
    MakeMove,
    Pause,
    Ready,
    Record,
    State,
    TakeBack,
    UseHelp,
    Welcome,
)


class TableClient:
    welcome: Welcome
    state: State
    record: Match  # the finished rounds

    def __init__(self, link: Link) -> None:
        """The host's welcome, record and first state must have arrived."""
        self._link = link
        self._answered: int | None = None
        self._is_paused = False
        self.is_ready = False  # for the next round
        self.poll()

    @property
    def seat(self) -> int:
        return self.welcome.seat

    @property
    def is_seated(self) -> bool:
        """If not, `seat` is only where the table is seen from: the view has no hand, and no ask comes."""
        return self.welcome.is_seated

    @property
    def ask(self) -> int | None:
        """The one that is open, if this seat has yet to answer it."""
        return None if self.state.ask == self._answered else self.state.ask

    def poll(self) -> Sequence[State | Error]:
        """The states and errors since the last call, in order."""
        news: list[State | Error] = []
        for message in self._link.receive():
            match message:
                case Welcome():
                    self.welcome = message
                case Record(match):
                    self.record = match
                case State():
                    self.state, self.is_ready = (
                        message,
                        self.is_ready and message.round_over and Dealt() not in message.events,
                    )
                    news.append(message)
                case Error():
                    self._answered = None
                    news.append(message)
        return news

    def move(self, move: Move, continues: bool = False) -> None:
        assert self.ask is not None, "the seat is not waited for"
        self._answered = self.ask
        self._link.send(MakeMove(self._answered, move, continues))

    def ready(self) -> None:
        self.is_ready = True
        if self.is_seated:
            self._link.send(Ready())

    def pause(self, is_paused: bool) -> None:
        """Does nothing at a table that others share."""
        if self.welcome.may_pause and is_paused != self._is_paused:
            self._is_paused = is_paused
            self._link.send(Pause(is_paused))

    def take_back(self) -> None:
        self._answered = self.state.ask
        self._link.send(TakeBack())

    def use_help(self) -> None:
        self._link.send(UseHelp())
