import subprocess
import sys
import tracemalloc
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from game.core.cards import DECK, as_hand, cards, write_cards
from game.hearts.levels import master
from game.hearts.master import verdict
from game.hearts.master.policy import WEIGHTS_FILE
from game.hearts.moves import read_move
from tests.game.hearts.master.positions import positions, views
from tests.game.hearts.positions import to_pass, to_play

QUEEN_ON_THE_TABLE = to_play("3S KS 4D 6D 8D TD 3H 5H 7H 9H 6C 8C", "5S QS 7S", "2C AC 3C 4C")


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(verdict, "WORK_TO_SIFT", 500)
    monkeypatch.setattr(verdict, "WORK_TO_DECIDE", 500)


def chosen(view):
    return str(master.choose(view, Random(0)))


@pytest.mark.usefixtures("little_work")
@pytest.mark.soak
def test_master_moves_legally_under_every_house_rule_and_score():
    for number, view in enumerate(views(range(64), every=40)):
        scored = replace(view, totals=(number % 100, 60, 99, -20))
        assert master.choose(scored, Random(0)) in view.legal


def test_the_same_view_and_seed_give_the_same_move_and_figures():
    for view in views([1], every=30):
        assert chosen(view) == chosen(view)
        assert master.appraise(view, Random(1), effort=0.1) == master.appraise(view, Random(1), effort=0.1)


@pytest.mark.usefixtures("little_work")
def test_swapping_hidden_cards_never_changes_the_move():
    for position in list(positions(2))[::7]:
        seat = position.turn
        hands, one, other = list(position.hands), (seat + 1) % 4, (seat + 3) % 4
        some = min(len(hands[one]), len(hands[other]))
        hands[one], hands[other] = (
            as_hand(hands[other][:some] + hands[one][some:]),
            as_hand(hands[one][:some] + hands[other][some:]),
        )
        assert chosen(replace(position, hands=tuple(hands)).view(seat)) == chosen(position.view(seat))


def test_there_is_no_search_among_cards_that_do_the_same(monkeypatch):
    monkeypatch.delattr(verdict, "played_out")
    assert chosen(to_play("7S 8S 9S 4D 6D 8D TD 3H 5H 7H 9H 6C", "5S", "2C 3C 4C AC")) == "play 7S"


def test_master_ducks_the_queen():
    assert chosen(QUEEN_ON_THE_TABLE) == "play 3S"


def test_master_passes_a_bare_queen_and_ace():
    assert {"QS", "AS"} <= set(chosen(to_pass("QS AS 2C 4C 6C 8C 3D 5D 7D 9D 2H 4H 6H")).split())


def test_master_takes_the_jack_only_where_it_scores():
    position = ("3D AD 2S 3S 4S 2H 3H 4H 5H 6H 5C 6C", "5D JD 7H", "2C AC 3C 4C")
    assert chosen(to_play(*position, jack_diamonds=True)) == "play AD"


@pytest.mark.parametrize("moon", ["add", "subtract"])
def test_master_takes_the_queen_to_shoot_the_moon(moon):
    hand = "AS JS AH KH QH JH TH 9H 8H AD KD KC"
    view = to_play(hand, "KS QS 7S", "2C AC 3C 4C", moon=moon)
    assert chosen(view) == "play AS"


def test_master_takes_hearts_to_stop_a_moon():
    # Seat 1 has taken every trick, and its last card is a club that nobody can follow.
    thrown = iter(cards("2H 3H 5H 6H 7H 8H 9H AH 4D 5D 6D 7D 8D 9D TD JD QD") + DECK[-13:])
    tricks = [write_cards((club, *islice(thrown, 3))) for club in cards("3C 4C 5C 6C 7C 8C 9C TC JC QC")]
    assert chosen(to_play("4H KH", "QH JH TH", " / ".join(["2C AC 2D 3D", *tricks]))) == "play KH"


def test_master_keeps_the_queen_from_a_seat_that_would_end_a_game_it_is_losing():
    # Seat 1 takes this trick whatever Master throws, and the Q♠ is safe behind five spades.
    view = to_play("QS 2S 3S 4S 5S 6S 2H 3H 4H 9H 2D 3D", "KC 6C 7C", "2C AC 3C 4C")
    assert chosen(replace(view, totals=(40, 90, 70, 75))) == "play QS"
    assert chosen(replace(view, totals=(62, 90, 45, 75))) != "play QS"


def test_an_appraisal_lists_every_legal_card_best_first():
    for view in views(range(4), every=11):
        if not view.passing:
            found = master.appraise(view, Random(0), effort=0.05)
            assert sorted(str(each.move) for each in found) == sorted(map(str, view.legal))
            assert [each.loss for each in found] == sorted(each.loss for each in found)
            assert (found[0].loss, found[0].error) == (0, 0)


def test_taking_the_queen_with_a_duck_in_hand_is_a_clear_loss():
    duck, blunder = master.appraise(QUEEN_ON_THE_TABLE, Random(0), effort=0.3)
    assert str(blunder.move) == "play KS"
    assert blunder.loss > 8 + 3 * blunder.error
    assert blunder.expected >= 13 > duck.expected


def test_a_pass_is_appraised_among_the_best_five_and_those_asked_for():
    silly = read_move("pass 2S 3S 2H")
    view = to_pass("2S 3S KS AS 2H QH AH 9C KC 4D 8D JD AD")
    found = master.appraise(view, Random(0), also=[silly, silly], effort=0.5)
    moves = [each.move for each in found]
    assert len(set(moves)) == len(moves) > 5
    assert set(moves) <= set(view.legal)
    assert found[moves.index(silly)].loss > 0


def test_a_seat_with_no_move_has_nothing_to_appraise():
    position = next(positions(3))
    assert master.appraise(position.view((position.turn + 1) % 4), Random(0)) == ()


@pytest.mark.parametrize("seed", [0, 3])
def test_thinking_needs_under_25_megabytes(seed):
    view = next(each for each in views([seed]) if len(each.legal) > 8)
    tracemalloc.start()
    master.appraise(view, Random(0))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 25_000_000


def test_the_weights_are_small():
    assert WEIGHTS_FILE.stat().st_size <= 3_000_000


def test_numpy_is_not_loaded_until_master_has_to_think():
    script = "import sys, game.hearts.levels.master; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=WEIGHTS_FILE.parents[3]).returncode == 0
