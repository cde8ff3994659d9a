"""Referee and advise over JSON lines. Nothing is kept between requests."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import BinaryIO, TextIO

from game.core.options import as_json
from game.core.seats import LEVELS
from game.records.record import read_record
from game.records.strict_json import MOST_BYTES, read_json
from game.text.errors import UserError


def serve(requests: BinaryIO, replies: TextIO) -> None:
    for line in _lines(requests):
        replies.write(json.dumps(reply_to(line)) + "\n")
        replies.flush()


def reply_to(line: bytes) -> dict[str, object]:
    try:
        return answer(read_json(line))
    except UserError as error:
        return {"error": str(error)}
    except Exception as error:  # a fault of ours must not end the caller's whole run
        return {"error": str(UserError("record.engine_fault", error=repr(error)))}


def answer(request: object) -> dict[str, object]:
    if not isinstance(request, dict):
        raise UserError("record.must_be_object", key="request")
    if "record" not in request:
        raise UserError("record.missing_key", key="record")
    level, seed = request.get("advise"), request.get("seed")
    if level is not None and level not in LEVELS:
        raise UserError("record.unknown_level", name=as_json(level), known=", ".join(LEVELS))
    if seed is not None and type(seed) is not int:
        raise UserError("record.bad_seed", value=as_json(seed))
    match = read_record(request["record"])
    view = None if match.turn is None else match.position.view(match.turn)
    reply: dict[str, object] = {
        "turn": match.turn,
        "legal": [] if view is None else [str(move) for move in view.legal],
        "scores": list(match.scores),
        "over": match.over,
    }
    if level is not None:
        choose = match.spec.level(level)
        reply["advice"] = None if view is None else str(choose(view, match.rng(seed or 0, view.seat)))
    return reply


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an oversized line, only enough to refuse it is held in memory."""
    while line := stream.readline(MOST_BYTES + 1):
        rest = line
        while len(rest) > MOST_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MOST_BYTES + 1)
        yield line.removesuffix(b"\n")
