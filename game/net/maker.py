"""Which seat may run the room. In the lobby, a maker who stays away lends that part to another."""

from __future__ import annotations

from math import inf

from game.net.mail import Mail
from game.net.roll import Member, Roll
from game.net.sitting import Surroundings


class Maker:
    def __init__(self, roll: Roll, mail: Mail, around: Surroundings) -> None:
        self._roll, self._mail, self._around = roll, mail, around
        self._opened_at = around.clock()  # after a restart, everyone has been away since then
        self._dropped_at: dict[Member, float] = {}

    def note_drop(self, member: Member) -> None:
        seated = self._roll.people.values()
        self._dropped_at = {each: at for each, at in self._dropped_at.items() if each in seated}
        self._dropped_at[member] = self._around.clock()

    def lobby_seat(self) -> int:
        own = self._roll.maker_seat
        if self._around.clock() < self._lent_at():
            return own
        return next((seat for seat, each in self._roll.people.items() if each in self._mail.peers), own)

    @property
    def due(self) -> float:
        """When `lobby_seat` next changes, if nothing else happens."""
        moment = self._lent_at()
        return moment if moment > self._around.clock() else inf

    def _lent_at(self) -> float:
        maker = self._roll.seats[self._roll.maker_seat]
        if maker is None or maker in self._mail.peers:
            return inf
        return self._dropped_at.get(maker, self._opened_at) + self._around.away_seconds
