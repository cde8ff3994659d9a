import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.coach.review import choices, judge, review_json
from game.hearts.moves import read_move
from game.records.record import record_text
from game.registry import GAMES, coach_of
from game.text.language import Phrase, catalogue
from game.text.names import SeatName
from tests.game.coach.positions import FOUR_CLUBS, finished_round, hula_game, judged_by
from tests.game.hearts.positions import to_play

HEARTS = GAMES["hearts"]


@pytest.mark.parametrize("game", GAMES)
def test_only_the_players_moves_that_had_a_choice_are_reviewed(game):
    log = finished_round(GAMES[game], seed=2).rounds[0]
    views = [position.view(0) for position in log.positions()]
    own = [index for index, (seat, _) in enumerate(log.moves) if seat == 0]
    expected = [(index, views[index]) for index in own if len(views[index].legal) > 1]
    assert choices(log, 0) == expected
    assert 0 < len(expected) < len(own)


def test_taking_the_queen_when_a_safe_duck_was_in_hand_is_found():
    view = to_play("6C 7C 8C 2D 3D 4D 5D 2H 3H 4H 4S AS", "9S QS 2S", "2C 3C 4C 5C")
    verdict = judge(coach_of("hearts"), view, read_move("play AS"))
    assert verdict.is_mistake and verdict.hint.is_costly(verdict.move)
    assert str(verdict.best) == "play 4S"
    assert 13 / 2 < verdict.loss < 16  # not just 13: the rest of the round goes differently too
    difference, tactic = map(catalogue("en").say, verdict.sentences)
    assert difference.startswith("You take the Q♠ 0% of the time, but ") and difference.endswith(
        "if you play the A♠."
    )
    assert tactic.startswith("The 4♠ stays under the Q♠")
    assert verdict.theme == "queen"


def test_throwing_away_a_hula_is_found():
    match = hula_game(("9C 9D 9H 3S 4S 5S KD", "2C 5C JC 3D 8D QH KS"), "6S", "0 draw, 0 discard 9C")
    [entry] = json.loads(review_json(coach_of("hula"), match, 0))["decisions"]
    assert entry["best"].startswith("meld") and "a Hula" in entry["reason"]
    assert entry["loss"] > match.options.stake


def test_a_difference_within_the_noise_is_no_mistake_and_costs_nothing():
    coach = judged_by(HEARTS, [(0, 0), (1.5, 1.0), (1.5, 0.1), (9, 1)])
    noisy, clear = (judge(coach, FOUR_CLUBS, move) for move in FOUR_CLUBS.legal[1:3])
    assert (noisy.is_mistake, noisy.loss, noisy.expected) == (False, 0, 5)
    assert (clear.is_mistake, clear.loss, clear.expected) == (True, 1.5, 5)


def test_the_loss_is_given_with_its_unit_where_no_difference_is_clear():
    verdict = judge(judged_by(HEARTS, [(0, 0), *[(2.5, 0)] * 3]), FOUR_CLUBS, FOUR_CLUBS.legal[2])
    assert [catalogue(language).say(verdict.reason) for language in ("en", "ko")] == [
        "It costs 2.5 points on average to play the 9♣, though no one cause stands out.",
        "두드러진 원인은 없지만, 9♣를 내면 평균 2.5점 손해입니다.",
    ]


def test_a_review_is_the_same_whether_or_not_an_opponent_declined_a_thank():
    def reviewed(leos_cards, decline):
        hands = "9C 2D 5D 8H JH 3S KS", "2C 5C JC 3D 8D QH QS", f"{leos_cards} 4C TC KD 2H 5S"
        turns = (
            f"0 draw, 0 discard 9C,{decline} 1 draw, 1 discard QS, 2 draw, 2 discard KD, 0 draw, 0 discard KS"
        )
        match = hula_game(hands, "4H 6H TS AD", turns, battle=True)
        entries = json.loads(review_json(coach_of("hula"), match, 0))["decisions"]
        return [view for _, view in choices(match.rounds[0], 0)], [
            {**entry, "index": None} for entry in entries
        ]

    assert reviewed("9D 9H", " 2 decline,") == reviewed("6D AH", "")


@pytest.mark.parametrize("game", GAMES)
def test_the_command_prints_the_same_analysis_on_every_run_without_pygame(game, tmp_path):
    match = finished_round(GAMES[game], seed=2).rewound(0, 12)
    (tmp_path / "game.json").write_text(record_text(match), encoding="utf-8")
    (tmp_path / "pygame.py").write_text("raise SystemExit('pygame was imported')")
    command = [sys.executable, "main.py", "review", str(tmp_path / "game.json"), "--json", "--lang", "ko"]
    first, second = (
        subprocess.check_output(
            command, env={**os.environ, "PYTHONHASHSEED": seed, "PYTHONPATH": str(tmp_path)}
        )
        for seed in "12"
    )
    assert first == second
    entries = json.loads(first)["decisions"]
    assert [entry["index"] for entry in entries] == [index for index, _ in choices(match.rounds[0], 0)]
    for entry in entries:
        assert list(entry) == ["round", "index", "move", "best", "loss", "reason", "other", "differences"]
        assert entry["move"] == str(match.rounds[entry["round"]].moves[entry["index"]][1])
        assert entry["loss"] >= 0
    listed = [each for entry in entries for each in entry["differences"]]
    assert {tuple(each) for each in listed} == {("outcome", "best", "other", "error", "cost")}
    assert any(entry["reason"].endswith(("다.", "요.")) for entry in entries)


def test_any_seat_can_be_reviewed_and_a_reason_calls_the_others_by_their_names():
    match = hula_game(
        ("2C 5C JC 3D 8D QH KS", "9C 9D 3S 4S 5S 6S KD"), "9H 2H", "0 draw, 0 discard 9H, 1 draw"
    )
    coach, named = coach_of("hula"), Phrase("results.wins", {"name": SeatName(0)})
    coach = replace(coach, reasons=replace(coach.reasons, plan=lambda *asked: named))
    for seats, name in (([], "Player 1"), ([{"name": "민준"}, {"name": "Leo", "level": "easy"}], "민준")):
        [entry] = json.loads(review_json(coach, match.with_info(seats=seats), 1))["decisions"]
        assert (entry["index"], entry["best"]) == (2, "thank 9C 9D 9H")
        assert entry["reason"].endswith(f"{name} wins")
