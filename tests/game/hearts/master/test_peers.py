import json
from random import Random

import pytest

from benchmarks.peers import xinxin
from benchmarks.peers.stand_in import read_view
from game.core.cards import write_cards
from game.core.plain import json_text
from tests.game.hearts.master.positions import views
from tests.game.hearts.positions import to_play

VIEW = to_play("3S KS 4D 6D 8D TD 3H 5H 7H 9H 6C 8C", "5S QS 7S", "2C AC 3C 4C")


def test_a_peer_reads_back_the_view_that_the_arena_sent():
    for view in views(range(8), every=9):
        assert read_view(json.loads(json_text(view))) == view


def test_open_spiel_is_put_in_the_seats_position_and_moves_legally():
    ismcts = pytest.importorskip("benchmarks.peers.ismcts", exc_type=ImportError)
    for view in [*views(range(0, 64, 5), every=13), *list(views([0]))[:4]]:
        state = ismcts.state_of(view, 0)
        assert state.current_player() == view.seat
        assert state.legal_actions() == sorted(map(ismcts.action_of, view.playable or view.hand))
        assert ismcts.choose(20, view, Random(0).getrandbits(31)) in view.legal


def test_xinxin_is_asked_with_the_settings_the_deal_and_the_moves():
    words = xinxin.question(VIEW, 7, 2000, 50).split()
    assert words[:7] == ["7", "2000", "50", "0", "0", "0", "0"]
    assert set(write_cards(VIEW.hand).split()) < set(words[7:20])
    assert len(set(words[7:59])) == 52
    assert " ".join(words[59:]) == "2C AC 3C 4C 5S QS 7S"


def test_xinxins_answer_is_read():
    assert str(xinxin.read_answer(VIEW, "0 | 3S | KS 3S\n")) == "play 3S"


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ("0 | 3S | 3S", "other rules"),
        ("1 | 3S | 3S KS", "other rules"),
        ("", "is not"),
        ("0 | 1X | 3S KS", "is not"),
    ],
)
def test_a_xinxin_that_disagrees_or_babbles_is_stopped(answer, complaint):
    with pytest.raises(SystemExit, match=complaint):
        xinxin.read_answer(VIEW, answer)
