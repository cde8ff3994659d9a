import json
from random import Random

import pytest

from game.records.record import NewerFormat, RecordWriter, read_record, record_text, write_record
from game.registry import GAMES
from game.text.errors import UserError
from game.text.language import catalogue
from tests.game.played import course, finished, mid_round, short_course

each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_a_game_reads_back_as_it_was_written(game):
    for match in (*short_course(game)[::23], finished(game, note="한글 \ud800"), mid_round(game).resign(2)):
        assert read_record(json.loads(record_text(match))) == match


@each_game
def test_a_writer_that_remembers_rounds_follows_moves_take_backs_and_resigning(game):
    writer, match = RecordWriter(), mid_round(game)
    for each in (*short_course(game), match, match.resign(0), match, match.rewound(0, 3)):
        assert json.loads(writer.write(each)) == write_record(each)


@each_game
def test_unknown_keys_survive_in_the_record_and_in_its_rounds(game):
    raw = write_record(mid_round(game)) | {"table": {"felt": "red"}}
    raw["rounds"][1]["comment"] = "close"
    match = read_record(raw)
    written = write_record(match.play(match.turn, match.position.view(match.turn).legal[0])[0].rewound(1, 5))
    assert written == raw


def test_the_four_passes_may_come_in_any_order():
    raw = write_record(mid_round("hearts"))
    raw["rounds"][0]["moves"][:4] = raw["rounds"][0]["moves"][3::-1]
    assert read_record(raw).position == mid_round("hearts").position


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "1"}, '“format” must be a whole number from 1, not "1"'),
        ({"game": "spades"}, 'Unknown game "spades"'),
        ({"options": {"trumps": True}}, "Unknown option “trumps”"),
        ({"rounds": {}}, "“rounds” must be a list"),
        ({"rounds": [None] * 1001}, "1,001 rounds. The limit is 1,000"),
        ({"rounds": [{"hands": ["2C"] * 4}]}, "Round 1: Seat 0's hand has 1 card, not 13"),
    ],
)
def test_a_malformed_record_is_refused_by_name(change, cause):
    with pytest.raises(UserError) as refusal:
        read_record(write_record(mid_round("hearts")) | change)
    assert cause in str(refusal.value)


def test_a_newer_format_is_told_apart_from_damage_whatever_else_it_holds():
    with pytest.raises(NewerFormat, match="format 2"):
        read_record({"format": 2})


@pytest.mark.parametrize(
    "options", [("hearts", {"target": 1}), ("hula", {"rounds": 2, "jokers": True, "battle": True})]
)
def test_any_tampering_is_read_or_refused_in_both_languages(options):
    text, rng = record_text(course(options[0], **options[1])[-1]), Random(1)
    oddities = [
        None,
        True,
        -1,
        10**50,
        0.5,
        "",
        "0",
        "0 ",
        "٣ draw",
        "0 attach 2C ²",
        "0 meld X1=",
        [],
        [[]],
        {},
    ]
    refused = 0
    for _ in range(600):
        raw = json.loads(text)
        log = rng.choice(raw["rounds"])
        holder = rng.choice([raw, raw["options"], log, log["hands"], log["moves"], log["moves"]])
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        holder[key] = rng.choice([*oddities, *rng.sample(log["moves"], 5)])
        try:
            read_record(raw)
        except UserError as error:
            refused += bool(error.say(catalogue("ko")) and str(error))
    assert refused > 500
