"""A person's stay in a room. It checks all that the host sends, and keeps their money and their games."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Protocol

from game.core.match import Match
from game.core.options import Options
from game.core.seats import Seating
from game.net import protocol as wire
from game.net.line import News, Signal
from game.net.links import RoomLink
from game.net.remote_table import RemoteTable
from game.net.seating import seating_of
from game.net.states import read_state, require
from game.records.record import read_later_rounds
from game.registry import spec_of
from game.storage.store import Store
from game.storage.tickets import NO_SEAT, Ticket
from game.table import messages as table
from game.table.client import TableClient
from game.text.errors import UserError
from game.text.language import Phrase

_KEPT_KEYS = ("started", "assisted_from", "assisted_loss_paid", "took_back", "away", "fined", "seats")
# Reasons for a closed connection after which the token gives no seat.
_FOR_GOOD = tuple(
    f"room.{name}"
    for name in (
        "you_left",
        "removed",
        "closed",
        "expired",
        "all_left",
        "missed_rematch",
        "no_such_room",
        "unknown_token",
    )
)


class Connection(Protocol):
    """A `Line`, or a stand-in for one."""

    @property
    def link(self) -> RoomLink | None: ...
    def send(self, message: wire.InRoom) -> None: ...
    def receive(self) -> Sequence[News]: ...
    def close(self) -> None: ...


class Session:
    def __init__(
        self,
        line: Connection,
        store: Store,
        clock: Callable[[], float],
        is_hosted_here: bool,
        ticket: Ticket | None = None,
    ) -> None:
        """With a ticket, it returns to that seat."""
        self._line, self._store, self._clock, self._ticket = line, store, clock, ticket
        self._welcome: wire.Welcome | None = None
        self._remote: RemoteTable | None = None
        self.record: Match | None = None  # the finished rounds
        self._is_returning = False
        self.is_hosted_here = is_hosted_here
        self.is_connected = False
        self.room: wire.RoomNews | None = None
        self.client: TableClient | None = None  # a new one for each game
        self.ended: Phrase | None = None  # why, once the stay is over
        self.has_left = False  # it ended by the player's own wish
        self.remarks: list[Phrase] = []  # the host's refusals outside a game, until someone takes them
        self.sayings: list[wire.Said] = []
        self.claims: tuple[float, float] | None = None  # when the time for claims began, and when it ends
        self.clock_ends: float | None = None

    @property
    def seat(self) -> int:
        """Without a seat, the one from which the table is seen."""
        return (self._welcome.seat or 0) if self._welcome else 0

    @property
    def is_seated(self) -> bool:
        """If not, this is the room's screen, and its games touch neither the purse nor the history."""
        if self._ticket:
            return self._ticket.seat != NO_SEAT
        return self._welcome is None or self._welcome.seat is not None

    @property
    def link(self) -> RoomLink | None:
        return self._line.link

    @cached_property
    def options(self) -> Options:
        """As shown on arrival. They never change."""
        assert self._ticket is not None
        return spec_of(self._ticket.game).options.read(self._ticket.options)

    @property
    def is_maker(self) -> bool:
        return self.room is not None and (self.room.maker == self.seat or not self.is_seated)

    @property
    def seating(self) -> Seating:
        return seating_of(self.room, self.seat)

    def send(self, message: wire.InRoom) -> None:
        if isinstance(message, wire.Rematch) and self._ticket:
            self._keep(self._ticket._replace(may_begin=True))
        self._line.send(message)

    def poll(self) -> bool:
        """Whether anything came."""
        news = () if self.ended else self._line.receive()
        for each in news:
            try:
                self._take(each)
            except UserError as cause:
                self._end(Phrase("room.bad_host", {"cause": cause.phrase}))
            if self.ended:
                break
        return bool(news)

    def close(self) -> None:
        """Hangs up without leaving: the seat is kept, and its ticket offered again."""
        self._line.close()

    def _take(self, news: News) -> None:
        match news:
            case Signal.DROPPED:
                self.is_connected = False
            case UserError():
                self._end(news.phrase)
            case wire.Welcome():
                require(self.client is None or (news.seat or 0) == self.seat, "seat")
                require(self._ticket is None or self.is_seated == (news.seat is not None), "seat")
                self._welcome, self._is_returning, self.is_connected = news, True, True
            case wire.RoomNews():
                self._take_room(news)
            case wire.RecordNews(raw):
                self._take_record(raw)
            case wire.StateNews():
                self._take_state(news)
            case wire.Said(seat, phrase) if (
                self.room and seat < len(self.room.seats) and phrase in wire.SAYINGS
            ):
                self.sayings = [*self.sayings[-8:], news]
            case wire.Refused(reason) if self._remote and self.room and self.room.phase == "playing":
                self._remote.deliver(table.Error(_hosts_words(reason)))
            case wire.Refused(reason):
                self.remarks = [*self.remarks[-2:], _hosts_words(reason)]
            case wire.Closed(reason, code):
                self._take_farewell(reason, code)

    def _take_room(self, room: wire.RoomNews) -> None:
        """The rules are those shown on arrival, and a game counts only if the player agreed to it."""
        spec, welcome, ticket = spec_of(room.game), self._welcome, self._ticket
        options = spec.options.read(room.options)
        require(len(room.seats) == options.seats > max(self.seat, room.maker), "seats")
        require(
            (room.phase == "lobby") == (room.id is None) and not (self.client and room.id is None), "phase"
        )
        if welcome is None:
            raise UserError("room.bad_value", key="type")
        seat = NO_SEAT if welcome.seat is None else welcome.seat
        if ticket is None:
            ticket = Ticket("", welcome.token, self.is_hosted_here, spec.name, options.write(), seat)
        require((ticket.game, spec.options.read(ticket.options)) == (spec.name, options), "options")
        if room.id not in (None, ticket.game_id):
            require(ticket.may_begin or not self.is_seated, "id")
            ticket, self._remote, self.record = ticket._replace(game_id=room.id, may_begin=False), None, None
        self.room = room
        self._keep(ticket._replace(link=str(self.link), seat=seat))

    def _take_record(self, raw: wire.Json) -> None:
        ticket = self._ticket
        if ticket is None:
            raise UserError("room.bad_value", key="record")
        if ticket.may_begin and self.room is None and isinstance(name := raw.get("id"), str):
            ticket = self._ticket = ticket._replace(
                game_id=name, may_begin=False
            )  # it began and ended while away
        record = read_later_rounds(raw, self.record)
        require((record.spec.name, record.options) == (ticket.game, self.options), "options")
        require(record.info.id is not None and record.id == ticket.game_id, "id")
        require(record.rounds == record.finished_rounds and record.resigned is None, "rounds")
        kept = {key: record.info.raw[key] for key in _KEPT_KEYS if key in record.info.raw}
        code = self.link.code if self.link else ""
        record = record.without_info(*record.info.raw).with_info(
            **kept, id=record.id, room=code, me=max(ticket.seat, 0)
        )
        self.record = record
        if self.is_seated:
            self._store.settle_room_game(record)
        if record.over:
            self._keep(ticket)
        if self._remote:
            self._remote.deliver(table.Record(record))

    def _take_state(self, news: wire.StateNews) -> None:
        room, record = self.room, self.record
        if room is None or room.id is None:
            raise UserError("room.bad_value", key="type")
        spec = spec_of(room.game)
        state = read_state(news, spec, self.options, self.seat if self.is_seated else None)
        finished = len(record.rounds) if record else 0
        require(finished == state.view.round_index + state.round_over, "round_over")
        require(state.over == bool(record and record.over), "over")
        now = self._clock()
        self.clock_ends = None if news.clock is None else now + news.clock
        is_same_card = self.claims is not None and not state.events
        self.claims = (
            None if news.claims is None else self.claims if is_same_card else (now, now + news.claims)
        )
        if self._remote is None:
            welcome = table.Welcome(
                self.seat,
                spec.name,
                self.options,
                self.seating,
                room.help and self.is_seated,
                False,
                self.is_seated,
            )
            empty = Match(spec, self.options).with_seating(self.seating).with_info(id=room.id, room=True)
            self._remote = RemoteTable(welcome, record or empty, self._line.send)
            self._remote.deliver(state)
            self.client = TableClient(self._remote)
        else:
            self._remote.deliver(state)
            if self._is_returning:
                self._remote.repeat()
        self._is_returning = False

    def _take_farewell(self, reason: str, code: str) -> None:
        if code in _FOR_GOOD and self._ticket:
            if self.record and self.is_seated:
                self._store.settle_room_game(self.record, has_left=True)
            self._store.tickets.drop(self._ticket.token)
        self.has_left = code == "room.you_left" or (code == "room.closed" and self.is_maker)
        self._end(_hosts_words(reason))

    def _keep(self, ticket: Ticket) -> None:
        """A ticket is stored only while there is something to go back for."""
        self._ticket = ticket
        if self.record and self.record.over and not ticket.may_begin:
            self._store.tickets.drop(ticket.token)
        else:
            self._store.tickets.keep(ticket)

    def _end(self, reason: Phrase) -> None:
        self.ended, self.is_connected = reason, False
        self._line.close()


def _hosts_words(reason: str) -> Phrase:
    return UserError("room.host_says" if reason.strip() else "room.no_reason", text=reason).phrase
