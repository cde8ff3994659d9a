from dataclasses import replace
from itertools import permutations

import pytest

from game.core.cards import cards
from game.hearts.moves import CardsExchanged, Pass, PassChosen
from game.hearts.spec import SPEC
from tests.game.hearts.positions import ONE_SUIT_EACH, deal_with, opening, playable, played_out

LOWEST = [Pass(hand[:3]) for hand in ONE_SUIT_EACH.hands]


def after_passes(position, seats=range(4)):
    for seat in seats:
        position, _ = position.apply(seat, LOWEST[seat])
    return position


def test_the_pass_goes_left_right_across_not_at_all_and_then_again():
    position, receivers = opening(ONE_SUIT_EACH, index=0, target=1000), []
    for _ in range(8):
        exchanged = after_passes(position) if position.passing else position
        receivers.append(next(seat for seat in range(4) if {*cards("2C 3C 4C")} <= {*exchanged.hands[seat]}))
        position = SPEC.start(position.house, ONE_SUIT_EACH, played_out(exchanged)[0])
    assert receivers == [1, 3, 2, 0] * 2


def test_any_three_cards_may_be_passed():
    assert len(set(opening(ONE_SUIT_EACH, index=0).view(2).legal)) == 286


def test_a_seat_sees_what_it_gets_only_after_all_four_have_chosen():
    waiting = after_passes(opening(ONE_SUIT_EACH, index=0), (0, 1, 2))
    assert (waiting.view(1).received, waiting.view(1).legal) == ((), ())
    assert waiting.view(1).hand == ONE_SUIT_EACH.hands[1][3:]
    view = after_passes(waiting, (3,)).view(1)
    assert (view.received, view.passed) == (cards("2C 3C 4C"), cards("2D 3D 4D"))
    assert view.hand == cards("2C 3C 4C") + ONE_SUIT_EACH.hands[1][3:]


def test_the_two_of_clubs_is_led_by_whoever_holds_it_after_the_pass():
    position = after_passes(opening(ONE_SUIT_EACH, index=1))
    assert (position.turn, playable(position)) == (3, "2C")


def test_the_passes_may_come_in_any_order():
    assert (
        len({after_passes(opening(ONE_SUIT_EACH, index=0), order) for order in permutations(range(4))}) == 1
    )


def test_the_turn_is_the_lowest_seat_yet_to_pass():
    assert after_passes(opening(ONE_SUIT_EACH, index=0), (0, 2)).turn == 1


@pytest.mark.parametrize("holder", [1, 2, 3])
def test_before_the_exchange_a_view_does_not_show_who_holds_the_two_of_clubs(holder):
    view = opening(deal_with(*[""] * holder, "2C"), index=0).view(0)
    assert replace(view, hand=()) == replace(opening(ONE_SUIT_EACH, index=0).view(0), hand=())


def test_the_last_pass_exchanges_the_cards():
    position = opening(ONE_SUIT_EACH, index=0)
    assert position.apply(0, LOWEST[0])[1] == (PassChosen(0),)
    assert after_passes(position, (0, 1, 2)).apply(3, LOWEST[3])[1] == (PassChosen(3), CardsExchanged())
