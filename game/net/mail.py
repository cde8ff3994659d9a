"""A room's connections, and the messages that wait for its file to be written."""

from __future__ import annotations

from typing import Protocol

from game.net.protocol import Closed, Message, Refused, write
from game.net.roll import Member
from game.text.language import Phrase, catalogue


class Peer(Protocol):
    """One connection. Neither call waits."""

    def send(self, text: str) -> None: ...
    def close(self) -> None:
        """Once all that was sent has gone out."""


def refusal(reason: Phrase, language: str) -> Refused:
    return Refused(catalogue(language).say(reason), reason.key)


class Mail:
    def __init__(self) -> None:
        self.peers: dict[Member, Peer] = {}
        self._held: list[tuple[Peer, str | None]] = []  # None closes the connection

    def post(self, member: Member | None, message: Message | str) -> None:
        """To someone who is away, it is lost."""
        if member and (peer := self.peers.get(member)):
            self._held.append((peer, message if isinstance(message, str) else write(message)))

    def post_to_all(self, message: Message) -> None:
        text = write(message)
        self._held += [(peer, text) for peer in self.peers.values()]

    def hang_up(self, member: Member, key: str) -> None:
        if peer := self.peers.pop(member, None):
            self.turn_away(peer, member.language, key)

    def turn_away(self, peer: Peer, language: str, key: str) -> None:
        self._held += [(peer, write(Closed(catalogue(language)(key), key))), (peer, None)]

    def deliver(self) -> None:
        held, self._held = self._held, []
        for peer, text in held:
            if text is None:
                peer.close()
            else:
                peer.send(text)
