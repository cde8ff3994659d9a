"""JSON from outside, as bytes: any usual encoding is read, and anything unreasonable is refused by name."""

from __future__ import annotations

import io
import json
import math
import os
import stat
from collections import Counter
from pathlib import Path
from typing import Any, NoReturn

from game.text.errors import UserError

MOST_MEGABYTES = 8
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
DEEPEST = 64
MOST_DIGITS = 100


def file_bytes(path: Path) -> bytes:
    """Just enough of a plain file for `read_json` to judge its size. Raises `OSError` too."""
    mode = os.stat(path).st_mode
    if stat.S_ISDIR(mode):
        raise UserError("record.is_folder")
    if not stat.S_ISREG(mode):  # opening a pipe would wait for ever
        raise UserError("record.not_a_file")
    with open(path, "rb") as file:
        return file.read(MOST_BYTES + 1)


def read_json(data: bytes) -> object:
    if len(data) > MOST_BYTES:
        raise UserError("record.too_large", most=MOST_MEGABYTES)
    text = _decode(data)
    if not text.strip():
        raise UserError("record.empty")
    try:
        value = json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_whole_number,
            parse_float=_fraction,
            parse_constant=_refuse_number,
        )
    except RecursionError:
        raise UserError("record.too_deep", most=DEEPEST) from None
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    _check_depth(value)
    return value


def json_bytes(value: object, indent: int | None = None) -> bytes:
    # Half of a surrogate pair has no UTF-8 form. The backslash form that it gets is JSON's own.
    return json.dumps(value, ensure_ascii=False, indent=indent).encode("utf-8", "backslashreplace")


def _decode(data: bytes) -> str:
    """With every line end as \\n, by which JSON counts lines, so an error names the line an editor shows."""
    encoding = json.detect_encoding(data)
    try:
        return io.TextIOWrapper(io.BytesIO(data), encoding).read()
    except UnicodeDecodeError as error:
        byte = len(data) - len(error.object) + error.start + 1
        raise UserError("record.bad_encoding", encoding=encoding[:6].upper().rstrip("-"), byte=byte) from None


def _not_json(error: json.JSONDecodeError) -> UserError:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not rest.strip() or error.msg.startswith("Unterminated string"):
        return UserError("record.cut_short")
    if rest[0] == "," or (before.endswith(",") and rest[0] in "}]"):
        line = error.lineno if rest[0] == "," else before.count("\n") + 1
        return UserError("record.stray_comma", line=line)
    if error.msg.startswith("Expecting ','") and rest[0] == '"' and before != error.doc[: error.pos]:
        return UserError("record.missing_comma", line=before.count("\n") + 1)
    return UserError("record.not_json", line=error.lineno, column=error.colno, near=repr(rest[:12]))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    table = dict(pairs)
    if len(table) < len(pairs):
        raise UserError("record.key_twice", key=Counter(key for key, _ in pairs).most_common(1)[0][0])
    return table


def _whole_number(text: str) -> int:
    if len(text.lstrip("-")) > MOST_DIGITS:
        raise UserError("record.number_too_long", most=MOST_DIGITS)
    return int(text)


def _fraction(text: str) -> float:
    number = float(text)
    return number if math.isfinite(number) else _refuse_number(text)


def _refuse_number(text: str) -> NoReturn:
    raise UserError("record.not_finite", text=text)


def _check_depth(value: object) -> None:
    layer: list[Any] = [value]
    for _ in range(DEEPEST + 1):
        nests = [
            each.values() if type(each) is dict else each for each in layer if type(each) in (dict, list)
        ]
        if not nests:
            return
        layer = [inner for nest in nests for inner in nest]
    raise UserError("record.too_deep", most=DEEPEST)
