"""One game in a room, as a `Link`: a window's client reaches it just as it does a host in its own process."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.core.match import Match
from game.net import protocol as wire
from game.table import messages as table


class RemoteTable:
    def __init__(self, welcome: table.Welcome, record: Match, send: Callable[[wire.InRoom], None]) -> None:
        self._send = send
        self._arrived: list[table.ToClient] = [welcome, table.Record(record)]
        self._unanswered: wire.MoveText | wire.Ready | wire.TakeBack | None = None
        self._ask: int | None = None  # in the last state
        self._owes_help = False  # a hint was taken, and no state has shown that the host knows

    def send(self, message: table.ToHost) -> None:
        match message:
            case table.MakeMove(ask, move, continues):
                self._unanswered = wire.MoveText(ask, str(move), continues)
                self._send(self._unanswered)
            case table.Ready():
                self._unanswered = wire.Ready()
                self._send(self._unanswered)
            case table.TakeBack():
                if self._ask is not None:  # the client has given that ask up, and would wait for ever
                    self._unanswered = wire.TakeBack()
                self._send(wire.TakeBack())
            case table.UseHelp():
                self._owes_help = True
                self._send(wire.UseHelp())

    def receive(self) -> Sequence[table.ToClient]:
        arrived, self._arrived = self._arrived, []
        return arrived

    def deliver(self, message: table.ToClient) -> None:
        if isinstance(message, table.Error) or (
            isinstance(message, table.State) and self._is_answered_by(message)
        ):
            self._unanswered = None
        if isinstance(message, table.State):
            self._ask, self._owes_help = message.ask, self._owes_help and not message.is_assisted
        self._arrived.append(message)

    def repeat(self) -> None:
        """After a drop, and the first state since: sends again what the host may never have had."""
        if self._owes_help:
            self._send(wire.UseHelp())
        if self._unanswered:
            self._send(self._unanswered)

    def _is_answered_by(self, state: table.State) -> bool:
        if isinstance(self._unanswered, wire.MoveText):
            return state.ask != self._unanswered.ask
        if isinstance(self._unanswered, wire.TakeBack):
            return state.ask != self._ask
        return not state.round_over or table.Dealt() in state.events
