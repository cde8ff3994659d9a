import sys

import pytest

from game.core.match import Match
from game.registry import GAMES
from shipping import check
from shipping.window import keys_for


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize("body", ["exit 1", "echo '{}'"])
def test_a_program_that_is_not_the_game_fails_every_check(tmp_path, capsys, body):
    program = tmp_path / "hearts-hula"
    program.write_text(f"#!/bin/sh\n{body}\n")
    program.chmod(0o755)
    assert check.main([str(program)]) == 1
    assert capsys.readouterr().out.splitlines()[-1].startswith("0 passed")


def test_the_save_says_which_keys_come_next():
    spec = GAMES["hearts"]
    match = Match(spec, spec.options.read({})).deal(1)
    assert "p" in keys_for(match)
    match, _ = match.play(0, match.position.view(0).legal[0])
    assert keys_for(match) == ()
    assert keys_for(match.resign(0)) == ("Return",)
