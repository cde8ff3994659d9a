"""The record: the one JSON form of a game. Reading one checks it by replaying it."""

from __future__ import annotations

from dataclasses import replace

from game.core.info import MatchInfo
from game.core.match import Match, RoundLog
from game.core.options import as_json
from game.records.loading import Loading, Steps
from game.records.strict_json import json_bytes
from game.registry import spec_of
from game.text.errors import UserError

FORMAT = 1
MOST_ROUNDS = 1000
_OWN_KEYS = ("format", "game", "options", "rounds")


class NewerFormat(UserError):
    """Written by a later release: not damaged, and not ours to touch."""


def read_record(raw: object) -> Match:
    """Raises `UserError`, which names the cause."""
    return Loading(replay_record(raw)).finish()


def read_later_rounds(raw: object, known: Match | None) -> Match:
    """As `read_record`, for a game whose first rounds are known already. Those are not read again."""
    return Loading(replay_record(raw, known.rounds if known else ())).finish()


def replay_record(raw: object, known: tuple[RoundLog, ...] = ()) -> Steps[Match]:
    if not isinstance(raw, dict):
        raise UserError("record.must_be_object", key="record")
    check_format(raw)
    for key in ("game", "rounds"):
        if key not in raw:
            raise UserError("record.missing_key", key=key)
    name, rounds = raw["game"], raw["rounds"]
    spec = spec_of(name.strip().lower() if isinstance(name, str) else name)
    if not isinstance(rounds, list):
        raise UserError("record.must_be_list", key="rounds")
    if len(rounds) > MOST_ROUNDS:
        raise UserError("record.too_many_rounds", count=len(rounds), most=MOST_ROUNDS)
    info = MatchInfo({key: value for key, value in raw.items() if key not in _OWN_KEYS})
    match = Match(spec, spec.options.read(raw.get("options", {})), info=info)
    logs, match = list(known), replace(match, rounds=known)
    for number, raw_round in enumerate(rounds[len(known) :], len(known) + 1):
        # With only the round before it, or each move would copy the list of all the rounds.
        match = _replay_round(replace(match, rounds=match.rounds[-1:]), number, raw_round)
        logs.append(match.rounds[-1])
        yield number / len(rounds)
    return replace(match, rounds=tuple(logs))


def write_record(match: Match) -> dict[str, object]:
    return {**_head(match), "rounds": [_write_round(log, _resigned_in(match, log)) for log in match.rounds]}


def write_lone_round(match: Match, round_index: int) -> dict[str, object]:
    """One round with its number, and nothing of the game around it."""
    written = _write_round(match.rounds[round_index], None)
    return {"options": match.options.write(), "round": round_index, "rounds": [written]}


def read_lone_round(raw: dict[str, object]) -> Match:
    number, rounds = raw.get("round"), raw.get("rounds")
    if type(number) is not int or not 0 <= number < MOST_ROUNDS or not isinstance(rounds, list) or not rounds:
        raise UserError("storage.unsound")
    return _replay_round(read_record({**raw, "rounds": []}), number + 1, rounds[0], is_lone=True)


def record_text(match: Match) -> str:
    return RecordWriter().write(match).decode()


class RecordWriter:
    """A record as a file holds it, one round a line. Rounds written before cost no time."""

    def __init__(self) -> None:
        self._lines: dict[tuple[int, int | None], tuple[RoundLog, bytes]] = {}

    def write(self, match: Match) -> bytes:
        known, self._lines, lines = self._lines, {}, []
        for log in match.rounds:
            resigned = _resigned_in(match, log)
            key = id(log), resigned  # the log is kept beside its line, so its id cannot be reused
            self._lines[key] = known.get(key) or (log, json_bytes(_write_round(log, resigned)))
            lines.append(b"\n  " + self._lines[key][1])
        head = b"".join(
            b" %b: %b,\n" % (json_bytes(key), json_bytes(each)) for key, each in _head(match).items()
        )
        return b'{\n%b "rounds": [%b\n ]\n}\n' % (head, b",".join(lines))


def _head(match: Match) -> dict[str, object]:
    info = {key: value for key, value in match.info.raw.items() if key not in _OWN_KEYS}
    return {"format": FORMAT, "game": match.spec.name, "options": match.options.write(), **info}


def _resigned_in(match: Match, log: RoundLog) -> int | None:
    return match.resigned if log is match.rounds[-1] else None


def _write_round(log: RoundLog, resigned: int | None) -> dict[str, object]:
    moves = [f"{seat} {move}" for seat, move in log.moves]
    if resigned is not None:
        moves.append(f"{resigned} resign")
    return {**log.deal.write(), **log.extras, "moves": moves}


def check_format(raw: dict[str, object]) -> None:
    if "format" not in raw:
        raise UserError("record.missing_key", key="format")
    version = raw["format"]
    if type(version) is not int or version < 1:
        raise UserError("record.bad_format", value=as_json(version))
    if version > FORMAT:
        raise NewerFormat("record.newer_format", value=version, known=FORMAT)


def _replay_round(match: Match, number: int, raw: object, is_lone: bool = False) -> Match:
    try:
        if not isinstance(raw, dict):
            raise UserError("record.must_be_object", key="round")
        moves = raw.get("moves", [])
        if not isinstance(moves, list):
            raise UserError("record.must_be_list", key="moves")
        deal = match.spec.read_deal(match.options, raw)
        match = match.with_lone_round(deal, number - 1) if is_lone else match.with_deal(deal)
    except UserError as cause:
        raise UserError("record.in_round", round=number, cause=cause) from cause
    match = _with_extras(match, raw)
    for index, text in enumerate(moves, 1):
        try:
            match = _replay_move(match, text)
        except UserError as cause:
            raise UserError(
                "record.in_move", round=number, move=index, text=as_json(text), cause=cause
            ) from cause
    return match


def _with_extras(match: Match, raw: dict[str, object]) -> Match:
    log = match.rounds[-1]
    extras = {key: raw[key] for key in sorted(raw.keys() - log.deal.write().keys() - {"moves"})}
    return replace(match, rounds=(*match.rounds[:-1], replace(log, extras=extras))) if extras else match


def _replay_move(match: Match, text: object) -> Match:
    words = text.split(maxsplit=1) if isinstance(text, str) else []
    if len(words) != 2 or not words[0].isdecimal() or len(words[0]) > 3:
        raise UserError("record.move_needs_seat")
    seat, move = int(words[0]), words[1].strip()
    if move.lower() == "resign":
        return match.resign(seat)
    return match.play(seat, match.spec.read_move(move))[0]
