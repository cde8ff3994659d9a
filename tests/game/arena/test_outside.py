import json
import os
import re
import sys

import pytest

from game.registry import GAMES
from tests.game.arena.running import OTHERS, ROOT, arena, figures, program, requests, untimed

MANUAL = (ROOT / "docs" / "arena.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("game", GAMES)
def test_the_manuals_ten_line_example_plays(tmp_path, game):
    assert len(EXAMPLE.splitlines()) == 10
    report = figures(
        "--game", game, program(tmp_path, EXAMPLE), "bot", "easy", "easy", "--deals=2", "--jobs=2"
    )
    assert (report["failure"], report["entrants"][0]["name"], report["entrants"][0]["rounds"]) == (
        None,
        "bot",
        24,
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_names_every_field_of_a_request(tmp_path, game):
    sent = keys_in(requests(tmp_path, "--game", game, "--deals", 3)) - vars(GAMES[game].options()).keys()
    assert {"view", "hand", "legal"} <= sent
    assert {key for key in sent if f"`{key}`" not in MANUAL} == set()


def test_each_deal_is_met_from_every_seat_and_the_passes_take_turns_from_a_score_of_zero(tmp_path):
    views = [request["view"] for request in requests(tmp_path, "--deals", 4)]
    assert {tuple(view["totals"]) for view in views} == {(0, 0, 0, 0)}
    for index in range(4):
        first = {view["seat"]: view for view in reversed(views) if view["round_index"] == index}
        assert len({held for view in first.values() for held in view["hand"]}) == 52
        assert {view["passing"] for view in first.values()} == {index != 3}


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("raise SystemExit(3)", "exited with status 3"),
        ("input(); print('play 2C', flush=True); input()", "answered “play 2C”, which is not a legal move"),
        ("input(); print('hello', flush=True)", "answered “hello”"),
        ("input(); print('\"hello', flush=True)", 'answered “"hello”'),
        ("import os; input(); os.write(1, bytes([255]) * 200000)", "not a legal move"),
    ],
)
def test_a_program_that_fails_is_reported_by_name(tmp_path, capsys, source, named, jobs):
    report = figures(program(tmp_path, source, "rogue"), *OTHERS, "--games", 2, "--jobs", jobs, status=1)
    assert re.match(f"Game [12]: “rogue” .*{named}", report["failure"])
    assert report["failure"] in capsys.readouterr().err


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_that_cannot_start_is_reported_by_name(tmp_path, jobs):
    report = figures(f"ghost={(tmp_path / 'missing').as_posix()}", *OTHERS, "--jobs", jobs, status=1)
    assert "“ghost” could not be started" in report["failure"]


@pytest.mark.skipif(sys.platform == "win32", reason="asks POSIX whether a process is alive")
@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_that_hangs_is_reported_by_name_and_ended(tmp_path, jobs):
    source = "import os, time; open(f'{__file__}.{os.getpid()}', 'w'); time.sleep(120)"
    report = figures(program(tmp_path, source, "sloth"), *OTHERS, "--timeout", 1, "--jobs", jobs, status=1)
    assert "“sloth” gave no move within 1 s" in report["failure"]
    started = [int(path.suffix[1:]) for path in tmp_path.glob("*.py.*")]
    assert started
    for process in started:
        with pytest.raises(ProcessLookupError):
            os.kill(process, 0)


def test_the_deals_before_a_failure_are_still_reported(tmp_path):
    source = EXAMPLE.replace("    legal =", "    if request['view']['round_index'] == 2: break\n    legal =")
    report = figures(program(tmp_path, source), *OTHERS, status=1)
    assert (report["played"], report["failure"][:7]) == (2, "Deal 3:")


REPLIER = """
import json, sys
for line in sys.stdin:
    move = json.loads(line)["legal"][0]
    signed = move.translate(str.maketrans("CDHS", "\\u2663\\u2666\\u2665\\u2660"))
    sys.stdout.buffer.write(({reply}).encode() + b"\\r\\n")
    sys.stdout.flush()
"""


@pytest.mark.parametrize("reply", ["json.dumps(signed)", "json.dumps(signed, ensure_ascii=False)", "signed"])
def test_a_reply_means_the_same_bare_or_as_a_json_string_with_escapes(tmp_path, reply):
    plain, spelled = (
        untimed(figures(program(tmp_path, REPLIER.format(reply=each)), *OTHERS, "--deals", 1))
        for each in ("move", reply)
    )
    assert spelled == plain


def test_the_json_report_is_ascii_whatever_the_names(tmp_path):
    _, printed = arena("--json", program(tmp_path, "raise SystemExit(3)", "민준♠"), *OTHERS)
    assert printed.isascii()
    assert "“민준♠”" in json.loads(printed)["failure"]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("flag", ["--deals", "--games"])
def test_a_run_of_a_billion_begins_at_once(tmp_path, flag, jobs):
    report = figures(program(tmp_path, "input()"), *OTHERS, flag, 10**9, "--jobs", jobs, status=1)
    assert (report["planned"], "exited with status 0" in report["failure"]) == (10**9, True)
