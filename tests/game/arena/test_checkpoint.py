import tracemalloc

import pytest

from game.arena.checkpoint import LONGEST_LINE
from game.text.errors import UserError
from tests.game.arena.running import ONE_AGAINST_THREE, figures, untimed


@pytest.fixture
def kept(tmp_path):
    path = tmp_path / "run.jsonl"
    resume(path, 3)
    return path


def resume(path, deals, *words):
    return figures(*ONE_AGAINST_THREE, "--deals", deals, "--checkpoint", path, *words)


def in_one_go(deals):
    return untimed(figures(*ONE_AGAINST_THREE, "--deals", deals))


def test_a_resumed_run_plays_only_the_rest_and_gives_the_same_figures(kept):
    assert untimed(resume(kept, 5)) == in_one_go(5)
    assert len(kept.read_text().splitlines()) == 1 + 5


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_shorter_run_is_read_from_the_file_and_loses_nothing(kept, jobs):
    before = kept.read_bytes()
    assert untimed(resume(kept, 2, "--jobs", jobs)) == in_one_go(2)
    assert kept.read_bytes() == before


def test_a_line_that_was_cut_short_is_played_again(kept):
    kept.write_bytes(kept.read_bytes()[:-20])
    assert untimed(resume(kept, 4)) == untimed(resume(kept, 4)) == in_one_go(4)


@pytest.mark.parametrize(
    ("words", "named"), [(("--seed", 5), "seed"), (("--option", "target=50"), "options")]
)
def test_the_checkpoint_of_another_run_is_refused(kept, words, named):
    with pytest.raises(UserError, match=f"another run.*{named}"):
        resume(kept, 3, *words)


@pytest.mark.parametrize("content", [b"my notes", b"[]\n", b'{"format": 1}\nrest', b"\xff\xfe\x00"])
def test_another_kind_of_file_is_refused_and_left_alone(kept, content):
    kept.write_bytes(content)
    with pytest.raises(UserError, match="not a checkpoint"):
        resume(kept, 3)
    assert kept.read_bytes() == content


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("{", "?"),
        ("easy", "hard"),
        ('"turnouts":4', '"turnouts":0'),
        (',"counts"', ',"result":NaN,"counts"'),
        (',"counts"', ',"result":1e308,"counts"'),
        ('"times":{', '"times":{"999999":999999,'),
    ],
)
def test_a_damaged_line_is_named(kept, good, bad):
    lines = kept.read_text().splitlines(keepends=True)
    kept.write_text("".join([*lines[:2], lines[2].replace(good, bad), *lines[3:]]))
    with pytest.raises(UserError, match="Line 3"):
        resume(kept, 3)


def test_a_file_that_cannot_be_written_is_named_before_any_play(tmp_path):
    with pytest.raises(UserError, match="cannot be used"):
        resume(tmp_path / "no folder" / "run.jsonl", 100_000)


def test_a_line_that_was_deleted_is_played_again(kept):
    heading, first, _, third = kept.read_text().splitlines(keepends=True)
    kept.write_text(heading + third + first + third)
    assert untimed(resume(kept, 4)) == in_one_go(4)


@pytest.mark.parametrize(("lines", "named"), [(0, "not a checkpoint"), (2, "Line 3")])
def test_an_endless_line_is_refused_without_being_read_or_cut_off(kept, lines, named):
    kept.write_bytes(b"".join(kept.read_bytes().splitlines(keepends=True)[:lines]))
    with kept.open("ab") as file:
        file.truncate(10 * LONGEST_LINE)
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match=named):
            resume(kept, 3)
        assert tracemalloc.get_traced_memory()[1] < 5 * LONGEST_LINE
    finally:
        tracemalloc.stop()
    assert kept.stat().st_size == 10 * LONGEST_LINE
