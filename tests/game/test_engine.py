import io
import json

import pytest

from game.cli.engine import serve
from game.core.seats import LEVELS
from game.records.record import write_record
from game.records.strict_json import MOST_BYTES
from game.registry import GAMES
from tests.game.played import between_rounds, finished, mid_round, short_course

each_game = pytest.mark.parametrize("game", GAMES)


def replies(data):
    output = io.StringIO()
    serve(io.BytesIO(data), output)
    return [json.loads(line) for line in output.getvalue().splitlines()]


def ask(record, **more):
    [reply] = replies(json.dumps({"record": record, **more}).encode())
    return reply


def test_during_the_pass_the_turn_is_the_lowest_seat_yet_to_pass():
    record = write_record(short_course("hearts")[4])
    del record["rounds"][0]["moves"][1:3]
    reply = ask(record)
    assert (reply["turn"], len(set(reply["legal"])), reply["scores"], reply["over"]) == (
        1,
        286,
        [0] * 4,
        False,
    )
    assert "advice" not in reply


@each_game
def test_every_legal_move_is_accepted_back(game):
    record = write_record(mid_round(game))
    reply, moves = ask(record), record["rounds"][-1]["moves"]
    assert reply["legal"]
    for move in reply["legal"]:
        record["rounds"][-1]["moves"] = [*moves, f"{reply['turn']} {move}"]
        assert "error" not in ask(record)


@each_game
def test_nobody_is_to_move_after_a_round_a_game_or_a_resignation(game):
    for match, over in [
        (between_rounds(game), False),
        (finished(game), True),
        (mid_round(game).resign(1), True),
    ]:
        expected = {"turn": None, "legal": [], "scores": list(match.scores), "over": over, "advice": None}
        assert ask(write_record(match), advise="easy") == expected


@each_game
@pytest.mark.parametrize("level", LEVELS)
def test_advice_is_legal_and_repeats_with_its_seed(game, level):
    reply = ask(write_record(mid_round(game)), advise=level, seed=3)
    assert reply["advice"] in reply["legal"]
    assert reply == ask(write_record(mid_round(game)), advise=level, seed=3)


def test_advice_follows_the_seed_and_not_the_hidden_cards():
    record = write_record(short_course("hearts")[0])
    advice = [ask(record, advise="easy", seed=seed)["advice"] for seed in range(8)]
    hands = record["rounds"][0]["hands"]
    hands[1:] = hands[:0:-1]
    assert [ask(record, advise="easy", seed=seed)["advice"] for seed in range(8)] == advice
    assert len(set(advice)) > 1


def test_a_bad_move_is_named_with_its_round_its_number_and_its_rule():
    record = write_record(mid_round("hearts"))
    record["rounds"][1]["moves"][0] = "0 play 2C"
    error = ask(record)["error"]
    assert error.startswith('Round 2, move 1 ("0 play 2C"): ')
    assert "pass" in error.lower()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"", "empty"),
        (b"hello", "not valid JSON"),
        (b'{"record": "\xff\xfe"}', "not UTF-8"),
        (b"\x00\x01\x02", "not"),
        (b"[" * 1_000_000, "nested too deeply"),
        (b"x" * MOST_BYTES, "not valid JSON"),
        (b"x" * (MOST_BYTES + 1), "too large"),
        (b"x" * (2 * MOST_BYTES + 1), "too large"),
        (b'{"seed": ' + b"9" * 100_000 + b"}", "number is too long"),
        (b'{"seed": NaN}', "NaN"),
        (b"[1]", "“request” must be a JSON object"),
        (b"{}", "“record” is missing"),
        (b'{"record": {}, "seed": 1.5}', "“seed” must be a whole number, not 1.5"),
        (b'{"record": {}, "advise": ["hard"]}', 'Unknown level ["hard"]'),
        (b'{"record": {"format": 1, "game": "\\ud800", "rounds": []}}', r'Unknown game "\ud800"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_bad_line_gets_one_named_error_and_the_engine_reads_on(line, cause):
    good = (
        b'\xef\xbb\xbf{"record": {"format": 1, "game": "hula", "options": {"players": 2}, "rounds": []}}\r\n'
    )
    refusal, reply = replies(line + b"\n" + good)
    assert list(refusal) == ["error"]
    assert cause in refusal["error"]
    assert reply == {"turn": None, "legal": [], "scores": [0, 0], "over": False}
