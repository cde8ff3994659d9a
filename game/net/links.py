"""Room codes, and the links that carry them."""

from __future__ import annotations

import re
import secrets
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from game.text.errors import UserError

LETTERS = "ABCDFGHJKMNPRSTWXYZ"  # none looks like a digit or another, and few words can be spelled
CODE_LENGTH = 6


def new_code(first_letters: str = LETTERS) -> str:
    return secrets.choice(first_letters) + "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH - 1))


class RoomLink(NamedTuple):
    is_secure: bool
    address: str  # a host's name or number, with its port if it has one
    code: str = ""  # none for a room that is yet to be made

    @classmethod
    def read(cls, text: str) -> RoomLink:
        """As people type or paste it: in any case or width, within a message, and with or without http://."""
        found = re.search(
            r"(?:(https?)://)?([a-z0-9._-]+(?::\d{1,5})?|\[[0-9a-f:]+\](?::\d{1,5})?)/r/([a-z]{6})(?![a-z0-9])",
            unicodedata.normalize("NFKC", text).lower(),
        )
        try:
            if found and urlsplit(f"//{found[2]}").port != 0:
                return cls(found[1] == "https", found[2], found[3].upper())
        except ValueError:  # a port or an IPv6 address that cannot be one
            pass
        raise UserError("room.bad_link", text=text.strip())

    def __str__(self) -> str:
        return f"{'https' if self.is_secure else 'http'}://{self.address}/r/{self.code}"

    @property
    def port(self) -> int:
        return urlsplit(f"//{self.address}").port or (443 if self.is_secure else 80)

    @property
    def socket_url(self) -> str:
        return f"{'wss' if self.is_secure else 'ws'}://{self.address}/play/{self.code}".rstrip("/")


def with_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
