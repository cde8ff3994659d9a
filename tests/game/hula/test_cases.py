"""Worked examples: a record, and what the engine should say of it."""

import json
from pathlib import Path

import pytest

from game.hula.moves import read_move
from game.records.record import read_record, write_record

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_example_gives_its_result(case):
    match, expected = read_record(case["record"]), case["expect"]
    legal = () if match.turn is None else match.position.view(match.turn).legal
    assert match.turn == expected["turn"]
    assert sorted(map(str, legal)) == sorted(str(read_move(text)) for text in expected["legal"])
    assert list(match.scores) == expected["scores"]
    assert match.over == expected["over"]
    assert read_record(write_record(match)) == match
