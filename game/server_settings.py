"""How a host of rooms is set up. It stands outside `net/` so that parsing flags imports none of that."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

PORT = 7707
THINK_SECONDS = {"slow": 1.1, "normal": 0.7, "fast": 0.4, "instant": 0.0}
CLOCKS = (None, 15, 30, 60)  # the seconds a move that a room's maker is offered

Drawn = tuple[str, bytes]  # a file's name and content


class Artwork(NamedTuple):
    """The web page's pictures and colours. The window's code makes them; a host may not import pygame."""

    draw: Callable[[], Iterator[Drawn]]  # a module's own function, since another process calls it
    sources: Path  # the folder of that code; when it changes, browsers fetch the files anew
    colours: Callable[[], str]  # a style sheet, apart from `draw` since a page shows nothing without it


class Limits(NamedTuple):
    rooms: int = 2000
    rooms_per_address: int = 100
    connections_per_address: int = 400
    wrong_codes: int = 100
    messages_per_second: int = 20
    burst: int = 300
    name_length: int = 40
    idle_minutes: int = 1440
    away_seconds: int = 30


class ServerSettings(NamedTuple):
    folder: Path
    host: str = "127.0.0.1"
    port: int = PORT
    speed: str = "normal"
    claim_seconds: float = 2.0
    first_letters: str = ""  # of the codes that it gives out; any, if empty
    trusts_proxy: bool = False
    limits: Limits = Limits()
    master_niceness: int = 5  # how far its process gives way to the tables
    artwork: Artwork | None = None
    expects_phones: bool = False  # then the page is made ready before the first one comes
