"""How a client reaches its host."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from game.table.host import Host
from game.table.messages import ToClient, ToHost


class Link(Protocol):
    def send(self, message: ToHost) -> None: ...
    def receive(self) -> Sequence[ToClient]:
        """What has arrived since the last call. It never waits."""


class LocalLink:
    """To a host in this process, which runs whenever a client looks for messages."""

    def __init__(self, host: Host, seat: int) -> None:
        self._host, self._seat = host, seat
        self._arrived: list[ToClient] = []
        host.connect(seat, self._arrived.append)

    def send(self, message: ToHost) -> None:
        self._host.receive(self._seat, message)

    def receive(self) -> Sequence[ToClient]:
        if not self._arrived:
            self._host.update()
        arrived = tuple(self._arrived)
        self._arrived.clear()
        return arrived
