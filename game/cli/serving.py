"""The `serve` command's arguments."""

from __future__ import annotations

import re
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from game.server_settings import PORT, THINK_SECONDS, Limits, ServerSettings
from game.text.names import LONGEST_NAME

_MEANINGS = {
    "rooms": "rooms in all",
    "rooms_per_address": "open rooms made from one address",
    "connections_per_address": "open connections from one address",
    "wrong_codes": "wrong codes or tokens from one address in ten minutes",
    "messages_per_second": (
        "messages a second from one connection, beyond one each time that it is waited for"
    ),
    "burst": "such messages at once",
    "name_length": f"letters in a name, at most {LONGEST_NAME}",
    "idle_minutes": "minutes after which a room that nobody uses is closed",
    "away_seconds": "seconds away after which the computer plays a seat",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--host", default=SUPPRESS, metavar="ADDRESS", help="to listen on (default 127.0.0.1)")
    add("--port", default=SUPPRESS, type=port, metavar="N", help=f"default {PORT}; 0 picks a free one")
    add("--speed", default=SUPPRESS, choices=list(THINK_SECONDS), help="instant drops all pauses")
    add(
        "--claim-seconds",
        type=_whole(1, 60),
        default=2,
        metavar="N",
        help="time to thank in battle Hula (default 2)",
    )
    add(
        "--first-letters",
        type=_letters,
        default="",
        metavar="ABC",
        help="begin every room's code with one of these",
    )
    add("--trust-proxy", action="store_true", help="take a client's address from X-Forwarded-For")
    for name, usual in Limits._field_defaults.items():
        most = LONGEST_NAME if name == "name_length" else 10**9
        flag = f"--{'' if name in ('idle_minutes', 'away_seconds') else 'max-'}{name.replace('_', '-')}"
        add(
            flag,
            dest=name,
            type=_whole(1, most),
            default=usual,
            metavar="N",
            help=f"{_MEANINGS[name]} (default {usual})",
        )


def read_settings(arguments: Namespace, folder: Path) -> ServerSettings:
    given = {name: value for name, value in vars(arguments).items() if name in ServerSettings._fields}
    limits = Limits(*(getattr(arguments, name) for name in Limits._fields))
    return ServerSettings(folder, trusts_proxy=arguments.trust_proxy, limits=limits, **given)


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,10}", text.strip()) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most:,}")
        return int(text)

    return read


port = _whole(0, 65535)


def _letters(text: str) -> str:
    if not re.fullmatch("[A-Za-z]*", text):
        raise ArgumentTypeError(f"{text!r} is not a run of letters from A to Z")
    return text.upper()
