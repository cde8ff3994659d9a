"""Tells everyone in a room how it stands: its rules, and who is in each seat."""

from __future__ import annotations

from collections.abc import Set

from msgspec.structs import asdict

from game.net import protocol as wire
from game.net.journal import Journal
from game.net.mail import Mail
from game.net.roll import Member, Roll
from game.net.sitting import Sitting
from game.net.web.company import company_of


def phase_of(sitting: Sitting | None) -> wire.Phase:
    return "lobby" if sitting is None else "over" if sitting.host.match.over else "playing"


class Notices:
    def __init__(self, roll: Roll, journal: Journal, mail: Mail) -> None:
        self._roll, self._journal, self._mail = roll, journal, mail
        self._announced: object = None

    def announce(self, sitting: Sitting | None, rematch: Set[Member], maker: int) -> None:
        """Only if something has changed. This runs after every move, so finding that out must be cheap."""
        roll, phase = self._roll, phase_of(sitting)
        at_table = sitting and (sitting, set(sitting.host.ready), set(sitting.attendance.replaced))
        state = (
            phase,
            at_table,
            self._journal.roll_text,
            tuple(self._mail.peers.values()),
            set(rematch),
            maker,
        )
        if state == self._announced:
            return
        self._announced = state
        self._post(
            wire.RoomNews(
                phase,
                roll.game,
                roll.options,
                tuple(self._seat_news(seat, sitting, rematch) for seat in range(len(roll.seats))),
                maker,
                roll.clock,
                roll.practice,
                help=sitting.allows_help if sitting else roll.practice,
                id=sitting.host.match.id if sitting else None,
                screen=roll.screen in self._mail.peers,
            )
        )

    def _post(self, news: wire.RoomNews) -> None:
        plain = wire.write(news)
        for member in self._mail.peers:
            if member.wants_page:
                page = company_of(news, self._roll.seat_of(member) or 0, member.language)
                self._mail.post(member, wire.RoomPage(**asdict(news), page=page))
            else:
                self._mail.post(member, plain)

    def _seat_news(self, seat: int, sitting: Sitting | None, rematch: Set[Member]) -> wire.SeatNews:
        member = self._roll.seats[seat]
        if member is None:
            if sitting is None:
                return wire.SeatNews("free", level=self._roll.levels[seat])
            name, level = sitting.host.match.seating.seats[seat]
            if level is None:
                return wire.SeatNews("left", name)
            return wire.SeatNews("computer", name, self._roll.levels[seat])
        is_replaced = sitting is not None and seat in sitting.attendance.replaced
        status: wire.Status = "replaced" if is_replaced else "here" if member in self._mail.peers else "away"
        is_ready = member in rematch or (sitting is not None and seat in sitting.host.ready)
        return wire.SeatNews(status, member.name, None, is_ready, member.leaving)
