import json
import os

import pytest

from game.records.files import read_record_bytes, read_record_file
from game.records.record import record_text, write_record
from game.records.strict_json import MOST_BYTES
from game.registry import GAMES
from game.text.errors import UserError
from tests.game.played import mid_round


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_any_encoding_and_line_end_is_read(encoding, mark, line_end):
    match = mid_round("hula", player="민준")
    assert read_record_bytes((mark + record_text(match).replace("\n", line_end)).encode(encoding)) == match


@pytest.mark.parametrize("game", GAMES)
def test_cards_and_moves_are_read_as_people_write_them(game):
    def respelled(text):
        words = [word.translate(str.maketrans("CDHS", "♣♦♥♠")).replace("T", "10") for word in text.split()]
        return " \u00a0".join(["", *words, ""]).swapcase()

    raw = write_record(mid_round(game)) | {"game": f" {game.title()} "}
    for log in raw["rounds"]:
        log.update({key: list(map(respelled, log[key])) for key in ("hands", "moves")})
    assert read_record_bytes(json.dumps(raw, ensure_ascii=False).encode()) == mid_round(game)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \r\n", "empty"),
        (b" " * (MOST_BYTES + 1), "too large. The limit is 8 MB"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[" * 65 + b"]" * 65, "nested too deeply"),
        (b'{"format": 1, "ga', "breaks off"),
        (b'{\r"format": 1,\r}', "line 2 has a comma too many"),
        (b'{\r\n"a": [1,\r\n,2]}', "line 3 has a comma too many"),
        (b'{\n"a": 1\n"b": 2}', "a comma is missing on line 2"),
        (b'{\r"format": 1,\r?}', "line 3, column 1"),
        ('\ufeff{"name": "'.encode() + "민".encode("cp949"), "not UTF-8 text (byte 14)"),
        ('{"name": "민준"}'.encode("cp949"), "not UTF-8 text (byte 11)"),
        (b'{"game": "hula", "game": "hearts"}', "“game” is given twice"),
        (b"9" * 5000, "number is too long"),
        (b"1e999", "1e999 is not a finite number"),
        (b"[]", "“record” must be a JSON object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, data, cause):
    (tmp_path / "한 판.json").write_bytes(data)
    with pytest.raises(UserError, match=r"^한 판\.json: ") as refusal:
        read_record_file(tmp_path / "한 판.json")
    assert cause in str(refusal.value)


def test_a_folder_and_a_missing_file_are_refused(tmp_path):
    with pytest.raises(UserError, match="folder"):
        read_record_file(tmp_path)
    with pytest.raises(UserError, match="no such file"):
        read_record_file(tmp_path / "gone.json")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes in the file system")
def test_a_pipe_is_refused_without_waiting_for_it(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UserError, match="pipe or a device"):
        read_record_file(tmp_path / "pipe")
