"""The checks that need no screen, and so run on every system."""

from __future__ import annotations

import json
from itertools import chain
from random import Random

from game import VERSION
from game.bots.playout import in_every_seat, play_round
from game.core.match import Match
from game.core.seats import LEVELS
from game.core.spec import Game
from game.records.record import record_text, write_record
from game.registry import GAMES
from shipping.program import Program, comes_true, expect

_SEED = 1
_REVIEWED_MOVES = 16


def knows_its_version(program: Program) -> None:
    said = program.answer("--version")
    expect(said.split() == ["hearts-hula", VERSION], f"--version said {said!r}")


def every_level_advises(program: Program) -> None:
    matches = [_at_a_choice(spec) for spec in GAMES.values()]
    matches.append(_at_a_choice(GAMES["hula"], players=2, hula_only=True))  # it has weights of its own
    asked = [(match, level) for match in matches for level in LEVELS]
    requests = [json.dumps({"record": write_record(match), "advise": level}) for match, level in asked]
    *replies, refusal = program.answer("engine", given="\n".join([*requests, "{}\n"])).splitlines()
    expect(len(replies) == len(asked), f"{len(asked)} requests got {len(replies)} replies")
    for (match, level), line in zip(asked, replies, strict=True):
        reply, legal = json.loads(line), [str(move) for move in match.position.view(match.seating.me).legal]
        expect(
            reply.get("legal") == legal and reply.get("advice") in legal,
            f"{level} in {match.spec.name} answered {line[:300]}",
        )
    expect("record" in json.loads(refusal).get("error", ""), f"an empty request got {refusal}")


def the_coach_reviews_in_korean(program: Program) -> None:
    for name, spec in GAMES.items():
        record = program.home / f"{name} 기록.json"
        record.write_text(record_text(_at_a_choice(spec, _REVIEWED_MOVES)), "utf-8")
        printed = program.answer("review", record.name, "--json", "--lang", "ko")
        expect(printed.isascii(), f"the review of {name} would not survive a cp949 pipe")
        letters = json.dumps(json.loads(printed), ensure_ascii=False)
        expect(any("가" <= letter <= "힣" for letter in letters), f"the review of {name} is {letters[:300]}")


def takes_a_file_for_a_record_to_review(program: Program) -> None:
    record = program.home / "받은 기록.json"
    record.write_text(record_text(_at_a_choice(GAMES["hearts"], _REVIEWED_MOVES)), "utf-8")
    printed = program.answer(str(record), "--json")
    expect(json.loads(printed).get("decisions"), f"a record as the first argument gave {printed[:300]}")


def the_arena_starts_its_workers(program: Program) -> None:
    table = program.answer("arena", "--deals", "8", "--jobs", "2", "hard", "easy", "easy", "easy")
    expect("hard" in table.lower(), f"the arena printed {table!r}")


def master_answers_at_an_unseen_table(program: Program) -> None:
    """SDL's dummy screen draws all that a real one does."""
    match = _at_a_choice(GAMES["hearts"]).with_info(level="master")
    match, _ = match.play(match.seating.me, match.position.view(match.seating.me).legal[0])
    program.data.mkdir()
    (program.data / "hearts.json").write_text(record_text(match), "utf-8")

    def is_answered() -> bool:
        expect(process.poll() is None, f"the game ended by itself, with status {process.returncode}")
        program.expect_no_error_log()
        saved = program.saved("hearts")
        return saved is not None and saved.turn == match.seating.me

    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with program.running("--game", "hearts", "--speed", "instant", variables=unseen) as process:
        expect(comes_true(is_answered), "Master never moved")


def _at_a_choice(spec: Game, moves: int = 0, **options: object) -> Match:
    """The first position, after at least that many moves, in which the player has several to choose from."""
    dealt = Match(spec, spec.options.read(options)).deal(_SEED)
    return next(
        match
        for match in chain([dealt], play_round(dealt, in_every_seat(spec.level("easy"), Random(_SEED))))
        if match.turn == 0 and len(match.position.view(0).legal) > 2 and len(match.rounds[0].moves) >= moves
    )
