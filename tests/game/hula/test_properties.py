"""Random play under every combination of the online options, and a sample with the home rules."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.core.cards import SUITS
from game.core.protocols import IllegalMove
from game.hula.melds import Laid, as_itself, cards_of
from game.hula.moves import Attach, Decline, Discard, Draw, Hula, LayMeld, Stop, Thank, read_move
from game.hula.rules import Refusal
from tests.game.hula.positions import EVERY_ROOM, acting, after, played_out, with_hidden_cards_swapped
from tests.game.played import random_options

MOST_MOVES = 54 * 6
HOME_ROOMS = [random_options("hula", seed) for seed in range(32)]


def name_of(room):
    return "-".join(str(value) for value in vars(room).values())


@pytest.fixture(scope="module", params=EVERY_ROOM + HOME_ROOMS, ids=name_of)
def rounds(request):
    return [list(played_out(request.param, f"{request.param} {seed}")) for seed in range(3)]


def test_no_card_is_lost_or_doubled_and_the_round_ends_with_payments_that_sum_to_zero(rounds):
    for positions in rounds:
        for position in positions:
            piles = (
                *position.hands,
                position.stock,
                position.discards,
                *(cards_of(m.cards) for m in position.melds),
            )
            assert sorted(each for pile in piles for each in pile) == list(position.room.deck)
        end = positions[-1]
        assert len(positions) < MOST_MOVES
        assert sum(end.scores) == 0
        assert end.scores[end.settlement.winner] == max(end.scores)


def meanings(held):
    if not held.is_joker:
        return [as_itself(held)]
    return [Laid(held, rank, suit) for rank in range(2, 15) for suit in (*SUITS, None)]


def conceivable_moves(view):
    """Worked out with no help from the rules: all that could be tried with the cards within reach."""
    reach = (*view.hand, *view.discards[-1:], view.unseen[0])
    naturals = [as_itself(each) for each in reach if not each.is_joker]
    jokers = [laid for each in reach if each.is_joker for laid in meanings(each)]
    groups = [*combinations(naturals, 3), *((each,) for each in naturals + jokers)]
    groups += [
        (*pair, joker)
        for pair in combinations(naturals, 2)
        for joker in jokers
        if joker.suit in (None, pair[0].suit)
    ]
    return {
        *(Draw(), Stop(), Decline(), Hula()),
        *map(Discard, reach),
        *map(LayMeld if view.begun else Thank, groups),
        *(Attach(laid, index) for laid in naturals + jokers for index in range(len(view.melds) + 1)),
    }


def test_each_move_offered_is_accepted_and_any_other_is_refused_by_name(rounds):
    for position in rounds[0][:-1][::4]:
        view = acting(position)
        offered = set(view.legal)
        assert len(offered) == len(view.legal) > 0
        for move in offered:
            assert read_move(str(move)) == move
            assert position.apply(view.seat, move)[0] != position
            with pytest.raises(IllegalMove):
                position.apply((view.seat + 1) % position.room.players, move)
        assert all(isinstance(view.why_not(move), Refusal) for move in conceivable_moves(view) - offered)


def test_a_view_does_not_depend_on_the_hidden_cards(rounds):
    rng = Random(1)
    for position in rounds[1][:-1][::3]:
        for seat in range(position.room.players):
            swapped = with_hidden_cards_swapped(position, seat, rng)
            if seat != position.current.seat and position.current.drawn:
                swapped = replace(
                    swapped, current=replace(position.current, drawn=swapped.hands[position.turn][0])
                )
            assert swapped.view(seat) == position.view(seat)


def test_being_asked_shows_only_to_the_seat_that_is_asked(rounds):
    for position in (each for positions in rounds for each in positions if each.to_ask):
        for seat in range(position.room.players):
            only_this_seat = replace(position, to_ask=(seat,) * (seat in position.to_ask))
            assert only_this_seat.view(seat) == position.view(seat)


def test_a_view_knows_whether_going_out_would_be_a_hula(rounds):
    for position in (each for positions in rounds for each in positions[:-1]):
        assert position.view(position.current.seat).may_go_hula == position.current.fresh


def hands_within_reach(position):
    found, seen = [position], set()
    for each in found:
        for move in () if each.turn is None else acting(each).legal:
            if isinstance(move, LayMeld | Attach):
                further = after(each, move)
                if (key := frozenset(further.melds)) not in seen:
                    seen.add(key)
                    found.append(further)
    return {each.hands[position.turn] for each in found}


def test_the_layouts_are_exactly_what_single_moves_can_reach(rounds):
    for position in rounds[2][:-1]:
        view = acting(position)
        if view.may_lay and sum(held.is_joker for held in view.hand) < 2:
            assert {layout.left for layout in view.layouts} == hands_within_reach(position)
        for layout in () if position.room.hula_only else view.layouts:
            end = after(position, *layout.plan)
            assert (end.hands[view.seat], end.melds) == (layout.left, layout.melds)
