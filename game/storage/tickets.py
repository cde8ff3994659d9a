"""The rooms in which the player still has a seat, or may be owed a result."""

from __future__ import annotations

from typing import NamedTuple

from game.registry import GAMES
from game.storage.document import Content, Document
from game.storage.folder import Folder

MOST_TICKETS = 20
NO_SEAT = -1  # of a window that only shows the table


class Ticket(NamedTuple):
    link: str
    token: str
    is_hosted_here: bool
    game: str
    options: dict[str, object]  # as shown on arrival: the host cannot change them later
    seat: int
    game_id: str | None = None  # of the game that the player agreed to
    may_begin: bool = True  # the player has agreed to one that has yet to begin


class Tickets:
    def __init__(self, folder: Folder, lane: str) -> None:
        """In the purse's lane, so that a ticket goes only after its money has come."""
        self._file = Document(folder, "rooms", _merged, _is_sound, lane)

    def latest(self) -> Ticket | None:
        return next(reversed(self._all()), None)

    def of_link(self, link: str) -> Ticket | None:
        return next((each for each in reversed(self._all()) if each.link == link), None)

    def keep(self, ticket: Ticket) -> None:
        self._store([*(each for each in self._all() if each.token != ticket.token), ticket])

    def drop(self, token: str) -> None:
        self._store([each for each in self._all() if each.token != token])

    def _all(self) -> list[Ticket]:
        return [Ticket(*map(each.get, Ticket._fields)) for each in self._file.content.get("tickets", [])]

    def _store(self, tickets: list[Ticket]) -> None:
        if tickets != self._all():
            self._file.change(tickets=[each._asdict() for each in tickets[-MOST_TICKETS:]])


def _merged(content: Content, beside: Content) -> Content:
    return {
        "tickets": list(
            {each["token"]: each for each in (*content.get("tickets", []), *beside["tickets"])}.values()
        )
    }


def _is_sound(content: Content) -> bool:
    kinds = {"link": str, "token": str, "game": str, "options": dict, "seat": int}
    tickets = content.get("tickets")
    return isinstance(tickets, list) and all(
        isinstance(each, dict)
        and each.get("game") in [*GAMES]
        and all(type(each.get(key)) is kind for key, kind in kinds.items())
        for each in tickets
    )
