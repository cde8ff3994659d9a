"""Room codes, and the links that carry them."""

from __future__ import annotations

import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from game.server_settings import PORT
from game.text.errors import UserError

LETTERS = "ABCDFGHJKMNPRSTWXYZ"  # none looks like a digit or another, and few words can be spelled
CODE_LENGTH = 6
_SERVER = r"(?:(https?)://)?([a-z0-9._-]+(?::\d{1,5})?|\[[0-9a-f:]+\](?::\d{1,5})?)"


def new_code(first_letters: str = LETTERS) -> str:
    return secrets.choice(first_letters) + "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH - 1))


class RoomLink(NamedTuple):
    is_secure: bool
    address: str  # a host's name or number, with its port if it has one
    code: str = ""  # none for a room that is yet to be made

    @classmethod
    def read(cls, text: str) -> RoomLink:
        """As people type or paste it: in any case or width, within a message, and with or without http://."""
        found = re.search(rf"{_SERVER}/r/([a-z]{{6}})(?![a-z0-9])", _folded(text))
        if found and (server := cls._at(found[1], found[2])):
            return server._replace(code=found[3].upper())
        raise UserError("room.bad_link", text=text.strip())

    @classmethod
    def of_server(cls, text: str) -> RoomLink:
        """From its address, or the link of any of its rooms. It has no code."""
        found = re.fullmatch(rf"{_SERVER}(?:/r/[a-z]{{6}})?/?", _folded(text))
        if found and (server := cls._at(found[1], found[2])):
            return server
        raise UserError("room.bad_server", text=text.strip())

    @classmethod
    def _at(cls, scheme: str | None, address: str) -> RoomLink | None:
        """With neither scheme nor port, a domain is taken to have TLS, and a number to be a plain host."""
        try:
            port = urlsplit(f"//{address}").port
        except ValueError:  # a port or an IPv6 address that cannot be one
            return None
        if scheme or port is not None:
            return None if port == 0 else cls(scheme == "https", address)
        is_domain = re.search(r"\.(?!local$)[a-z][a-z0-9-]*$", address)
        return cls(True, address) if is_domain else cls(False, f"{address}:{PORT}")

    @property
    def server(self) -> str:
        return f"{'https' if self.is_secure else 'http'}://{self.address}"

    def __str__(self) -> str:
        return f"{self.server}/r/{self.code}"

    @property
    def port(self) -> int:
        return urlsplit(f"//{self.address}").port or (443 if self.is_secure else 80)

    @property
    def socket_url(self) -> str:
        return f"{'wss' if self.is_secure else 'ws'}://{self.address}/play/{self.code}".rstrip("/")


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower().strip()


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
