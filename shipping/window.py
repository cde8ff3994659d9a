"""A whole round in a real window, by keys. The save file says what to press next. Linux only."""

from __future__ import annotations

import subprocess
import time
from contextlib import suppress
from pathlib import Path

from game.core.match import Match
from shipping.program import PATIENCE, CheckFailed, Program, comes_true, expect
from shipping.screen import Screen, virtual_screen

# By the kind of move on offer. A key that comes too early does nothing, and a repeated one does no harm.
_KEYS = {
    "pass": ("space", "Right", "p"),
    "play": ("space",),
    "decline": ("n",),
    "draw": ("d",),
    "discard": ("x",),
}
_NEXT_ROUND = ("Return",)
_PRESS_AGAIN_AFTER = 1.0  # seconds
_FEWEST_MOVES = 2  # of the player's: one whole turn of Hula


def plays_a_round(program: Program, game: str, level: str, language: str) -> None:
    sound = program.home / "sound.raw"
    flags = ("--game", game, "--level", level, "--lang", language, "--speed", "instant", "--seed", "1")
    with virtual_screen() as screen:
        variables = {"DISPLAY": screen.display, "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}
        with program.running(*flags, variables=variables) as process:
            _play_until_next_deal(program, process, screen, game)
            # The game thinks for itself if its worker will not start, which would hide that fault.
            expect(comes_true(lambda: workers_of(process.pid)), "no worker process is thinking")
            expect(comes_true(lambda: sound.exists() and any(sound.read_bytes())), "nothing was heard")
            close(process)
    program.expect_no_error_log()
    left = [path.name for path in program.temporary.iterdir()]
    expect(not left, f"left in the temporary folder: {left}")
    _check_record(program.saved(game), level)


def keys_for(match: Match) -> tuple[str, ...]:
    if match.turn is None:
        return _NEXT_ROUND
    if match.turn != match.seating.me:
        return ()
    kinds = {str(move).split()[0] for move in match.position.view(match.seating.me).legal}
    return next(keys for kind, keys in _KEYS.items() if kind in kinds)


def _play_until_next_deal(
    program: Program, process: subprocess.Popen[bytes], screen: Screen, game: str
) -> None:
    def saved() -> Match | None:
        expect_running(program, process)
        return program.saved(game)

    expect(comes_true(lambda: saved() and screen.is_lit()), "no table appeared")
    moved_at = time.monotonic()
    while (match := saved()) and len(match.rounds) == 1:
        if keys := keys_for(match):
            screen.press(*keys)
        if comes_true(lambda: saved() != match, _PRESS_AGAIN_AFTER):
            moved_at = time.monotonic()
        expect(time.monotonic() - moved_at < PATIENCE, f"stuck after {len(match.rounds[0].moves)} moves")


def expect_running(program: Program, process: subprocess.Popen[bytes]) -> None:
    expect(process.poll() is None, f"the game ended by itself, with status {process.returncode}")
    program.expect_no_error_log()


def close(process: subprocess.Popen[bytes]) -> None:
    process.terminate()  # SDL turns this into the same event as the window's close button
    expect(comes_true(lambda: process.poll() is not None), "the game would not close")
    expect(process.returncode == 0, f"the game closed with status {process.returncode}")
    expect(comes_true(lambda: not _commands(process.pid)), f"still running: {_commands(process.pid)}")


def _check_record(match: Match | None, level: str) -> None:
    """Reading the record has replayed it, so its moves are legal."""
    if match is None or not match.finished_rounds:
        raise CheckFailed("the save holds no finished round")
    played = match.finished_rounds[0]
    own_moves = sum(seat == match.seating.me for seat, _ in played.moves)
    expect(match.seating.level == level, f"the opponents were {match.seating.level}")
    expect(own_moves >= _FEWEST_MOVES, f"the player made only {own_moves} moves")
    expect(any(played.position.scores), "the round scored nothing")
    print(f"  {len(played.moves)} moves, {own_moves} by keys; scores {played.position.scores}")


def workers_of(group: int) -> int:
    return sum("--multiprocessing-fork" in command for command in _commands(group))


def _commands(group: int) -> list[str]:
    """Of the living processes in that group."""
    commands = []
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # it has just ended
            state, _, its_group = (folder / "stat").read_bytes().rpartition(b")")[2].split()[:3]
            if int(its_group) == group and state != b"Z":
                commands.append((folder / "cmdline").read_text(errors="replace").replace("\0", " "))
    return commands
