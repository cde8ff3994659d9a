"""The flags and commands, and how each ends: a status and at most one line, never a traceback."""

from __future__ import annotations

import argparse
import errno
import io
import os
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NoReturn

from game import VERSION
from game.arena import arguments as arena
from game.cli import serving as net
from game.cli.engine import serve
from game.cli.launch import Launch
from game.core.match import Match
from game.core.seats import CAST, LEVELS
from game.records.files import replay_file
from game.records.loading import Loading
from game.records.strict_json import MOST_DIGITS
from game.registry import GAMES, coach_of
from game.server_settings import PORT, Artwork
from game.storage.folder import default_folder
from game.storage.settings import LARGEST_WINDOW, SPEEDS
from game.text.errors import UserError
from game.text.language import LANGUAGES, catalogue

PROGRAM = "hearts-hula"
FAILED, WRONG_ARGUMENT = 1, 2
PIPE_CLOSED = 141  # as a shell reports SIGPIPE
_COMMANDS = {
    "engine": "referee and advise: one JSON request a line in, one reply a line out",
    "arena": "play levels and outside programs against each other",
    "serve": "host rooms for people, with no window",
    "review": "open a record in the review screen; FILE alone does the same",
}


def run_command_line(
    argv: Sequence[str] | None, open_window: Callable[[Launch], int], artwork: Artwork | None = None
) -> int:
    _speak_utf8()
    try:
        status = _run(sys.argv[1:] if argv is None else argv, open_window, artwork)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more on its way out, and would report the same fault again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            return PIPE_CLOSED
        _complain(str(error))
        return FAILED
    return status


def _run(argv: Sequence[str], open_window: Callable[[Launch], int], artwork: Artwork | None) -> int:
    is_dropped = bool(argv) and _names_a_file(argv[0])
    try:
        arguments = _parse(["review", *argv] if is_dropped else argv)
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        match arguments.command:
            case "engine":
                serve(sys.stdin.buffer, sys.stdout)
                return 0
            case "arena":
                from game.arena.contest import hold_contest

                return hold_contest(arguments)
            case "serve":
                from game.net import serve as rooms

                folder = getattr(arguments, "data_dir", None) or default_folder()
                return rooms.serve(net.read_settings(arguments, folder)._replace(artwork=artwork))
            case "review":
                return _review(arguments, open_window, is_dropped)
            case _:
                return open_window(_launch(arguments))
    except UserError as error:
        _complain(error.say(catalogue(getattr(arguments, "lang", "en"))))
        return WRONG_ARGUMENT


def _names_a_file(word: str) -> bool:
    """As the first argument does when a file is dropped on the program. A mistyped command does not."""
    is_path = os.path.exists(word) or word.lower().endswith(".json")
    return is_path and word not in _COMMANDS and not word.startswith("-")


def _review(arguments: argparse.Namespace, open_window: Callable[[Launch], int], is_dropped: bool) -> int:
    try:
        loading = Loading(replay_file(arguments.file))
        match = loading.finish() if loading.is_done or arguments.json else None
    except UserError:
        if is_dropped and not arguments.json and os.path.exists(arguments.file):
            return open_window(replace(_launch(arguments), refused=arguments.file))  # there is no console
        raise
    if match is None:
        status = open_window(replace(_launch(arguments), replaying=loading))
        if loading.failure:
            raise loading.failure
        if loading.is_done:
            _reviewed_seat(arguments, loading.finish())
        return status
    seat = _reviewed_seat(arguments, match)
    if not arguments.json:
        return open_window(_launch(arguments, match))
    from game.coach.review import review_json  # the window starts without the coach

    print(review_json(coach_of(match.spec.name), match, seat, getattr(arguments, "lang", "en")))
    return 0


def _reviewed_seat(arguments: argparse.Namespace, match: Match) -> int:
    seat: int = getattr(arguments, "seat", match.seating.me)
    try:
        match.check_seat(seat)
    except UserError as cause:
        raise UserError("record.in_file", name="--seat", cause=cause) from cause
    return seat


def _launch(arguments: argparse.Namespace, review: Match | None = None) -> Launch:
    flags = {name: value for name, value in vars(arguments).items() if name in Launch.__annotations__}
    return Launch(flags.pop("data_dir", None) or default_folder(), review=review, **flags)


class _OneLineParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(message)
        raise SystemExit(WRONG_ARGUMENT)


def _parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if arguments.command == "arena" and (start := argv.index("arena")):
        # Read again as the arena's own, or its defaults would silently replace an earlier --game or --seed.
        return parser.parse_args([*argv[start:], *argv[:start]])
    return arguments


def _parser() -> argparse.ArgumentParser:
    parser = _OneLineParser(
        prog=PROGRAM,
        description="Hearts and Korean Hula at one card table. With no arguments, the menu opens.",
        allow_abbrev=False,
    )
    _add_window_flags(parser)
    _add_common_flags(parser)
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {VERSION}")
    commands = parser.add_subparsers(dest="command", title="commands")

    def command(name: str) -> argparse.ArgumentParser:
        own = commands.add_parser(name, help=_COMMANDS[name], description=_COMMANDS[name], allow_abbrev=False)
        _add_common_flags(own)
        return own

    command("engine")
    arena.add_arguments(command("arena"))
    net.add_arguments(command("serve"))
    review = command("review")
    review.add_argument("file", type=_path, metavar="FILE", help="a saved or shared game")
    review.add_argument("--json", action="store_true", help="print the analysis instead")
    review.add_argument(
        "--seat", type=int, default=argparse.SUPPRESS, metavar="N", help="default: the record's own seat"
    )
    _add_window_flags(review)
    return parser


def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    # With no defaults, a flag means the same before a command as after it.
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    add("--game", choices=list(GAMES), help="skip the menu: resume that game's save, or start a new one")
    add(
        "--level",
        type=_levels,
        metavar="LEVEL[,LEVEL...]",
        help=f"the opponents of a new game, all alike or one each from your left: {', '.join(LEVELS)}",
    )
    add("--seed", type=_seed, metavar="N", help="make a new game's deals and opponents repeatable")
    add("--speed", choices=SPEEDS, help="the pace of play; instant has no animation and no pauses")
    add("--size", type=_size, metavar="WxH", help="the window's size, as in 1280x800")
    add("--join", type=_link, metavar="URL", help="open the window at a room, by its link")
    add("--host", metavar="ADDRESS", help="where a room made in the window listens (default: every address)")
    add("--port", type=net.port, metavar="N", help=f"and its port (default {PORT}); 0 picks a free one")
    add("--fullscreen", action="store_true", help="fill the screen")


def _add_common_flags(parser: argparse.ArgumentParser) -> None:
    add = partial(parser.add_argument, default=argparse.SUPPRESS)
    add("--lang", choices=LANGUAGES, help="default: the saved choice, else the system's language")
    add("--data-dir", type=_path, metavar="DIR", help="default: the system's per-user data folder")


def _levels(text: str) -> tuple[str, ...]:
    levels = tuple(word.strip().lower() for word in text.split(","))
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(f"{level!r} is not a level; choose from {', '.join(LEVELS)}")
    if len(levels) > len(CAST):
        raise argparse.ArgumentTypeError(f"{len(levels)} levels, for at most {len(CAST)} opponents")
    return levels


def _link(text: str) -> str:
    from game.net.links import RoomLink

    try:
        return str(RoomLink.read(text))
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _seed(text: str) -> int:
    if not re.fullmatch(rf"[-+]?\d{{1,{MOST_DIGITS}}}", text.strip()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of up to {MOST_DIGITS} digits")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not sides or not all(1 <= int(side) <= LARGEST_WINDOW for side in sides.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x800, with sides from 1 to {LARGEST_WINDOW}"
        )
    return int(sides[1]), int(sides[2])


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))  # no shell does it for --data-dir=~/cards


def _complain(message: str) -> None:
    print(f"{PROGRAM}: {' '.join(message.splitlines())}", file=sys.stderr)


def _speak_utf8() -> None:
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:  # started with no console, or with that stream closed
            setattr(sys, name, Path(os.devnull).open(mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
