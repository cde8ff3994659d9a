from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from pygame import FRect

from game.bots.playout import in_every_seat, play_game
from game.core.cards import card, cards
from game.core.match import Match
from game.hula.events import Discarded
from game.hula.melds import Meld, as_itself
from game.hula.rules import Room
from game.hula.spec import SPEC
from render.hula.layout import layout_for
from render.hula.melds import STEP, slots_in, spot_in
from render.hula.spread import spread_of
from render.table.frame import Space
from tests.game.hula.matches import hula

WINDOWS = [(1280, 800), (1000, 660), (600, 960), (480, 800), (480, 780)]
READABLE = 24  # points across a card


def plain(window, players):
    return layout_for(Space(window, window), players)


def spaces(window):
    whole = Space(window, window)
    yield from (whole, whole._replace(counter=True), whole._replace(open_hands=True))
    yield whole._replace(counter=True, note=plain(window, 4).tallest_note)
    size = (window[0] - 330, window[1]) if whole.wide else (window[0], window[1] - 230)
    yield Space(window, size, watching=True, open_hands=True, counter=True)


def views_of_a_round(players, seed, jokers=True):
    start = Match(SPEC, Room(players=players, jokers=jokers, rounds=1))
    matches = play_game(start, seed, in_every_seat(SPEC.level("easy"), seed))
    return [match.position.view(0) for match in matches if match.rounds]


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("window", WINDOWS)
def test_every_part_has_room_of_its_own_at_two_to_five_seats(window, players):
    for space in spaces(window):
        layout = layout_for(space, players)
        assert len(layout.seats) == len(layout.melds) == len(layout.discards) == players
        parts = [
            *(seat.plate for seat in layout.seats),
            *layout.melds,
            *layout.discards,
            *layout.open_hands * space.open_hands,
            *filter(None, [layout.actions, space.counter and layout.counter, space.note and layout.note]),
            *(layout.stock, layout.pile, layout.total, layout.heading),
            layout.hand.clip(FRect((0, 0), space.size)),
        ]
        assert all(part.h > 30 and FRect((0, 0), space.size).contains(part) for part in parts), space
        assert not [pair for pair in combinations(parts, 2) if pair[0].inflate(-1, -1).colliderect(pair[1])]


@pytest.mark.parametrize("players", [4, 5])
def test_the_stock_and_the_pile_lie_mid_table_and_the_counter_does_not_move_them(players):
    window = WINDOWS[0]
    layout, counting = plain(window, players), layout_for(Space(window, window, counter=True), players)
    assert layout.stock.union(layout.pile).centerx == pytest.approx(window[0] / 2)
    assert layout.medallion.contains(layout.stock.union(layout.pile))
    assert (counting.stock, counting.pile, counting.melds) == (layout.stock, layout.pile, layout.melds)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("window", WINDOWS)
def test_a_meld_lies_before_its_owner_and_moves_only_when_it_grows(window, players):
    layout, compared = plain(window, players), 0
    for seed in range(3):
        for before, after in pairwise(views_of_a_round(players, seed)):
            spots = spread_of(after, layout).spots
            assert all(
                layout.melds[m.owner].contains(s.rect) for m, s in zip(after.melds, spots, strict=True)
            )
            for index, spot in enumerate(spread_of(before, layout).spots):
                meld = before.melds[index]
                was_borrowing = spot.slot.w > spots[index].slot.w and len(meld.cards) > 3
                owned = sum(each.owner == meld.owner for each in after.melds)
                if meld == after.melds[index] and not (was_borrowing and owned == 3):
                    assert spots[index] == spot
                    compared += 1
    assert compared > 20


@pytest.mark.parametrize("players", [4, 5])
@pytest.mark.parametrize("window", WINDOWS)
def test_five_melds_and_a_run_of_thirteen_keep_to_their_slots_with_both_ends_in_view(window, players):
    run = Meld(1, tuple(as_itself(card(f"{rank}H")) for rank in "A23456789TJQK"))
    slots = slots_in(plain(window, players).melds[1], 5, jokers=False)
    assert len(slots) >= 5
    for slot in slots:
        spot = spot_in(slot, run, 6)
        assert slot.rect.contains(spot.rect)
        assert spot.centres[1][0] - spot.centres[0][0] == pytest.approx(spot.width * STEP)


@pytest.mark.parametrize("window", WINDOWS)
def test_35_discards_are_readable_in_their_throwers_rows(window):
    view = hula(["3H 4C 5H AS KD QC 2S", "2C 4D 6S 8C 9D TS JC"]).position.view(0)
    thrown = view.unseen[:35]
    history = tuple(Discarded(index % 2, each) for index, each in enumerate(thrown))
    for space in spaces(window):
        layout = layout_for(space, 2)
        spread = spread_of(replace(view, discards=thrown, history=history), layout)
        assert spread.last == (0, thrown[-1])
        for event in history[:-1]:
            place = spread.places[event.card]
            assert layout.discards[event.seat].collidepoint(place.x, place.y)
            assert place.width >= READABLE - 1


def test_a_thank_leaves_the_pile_bare_and_the_rows_as_they_were():
    hands = ["9H 9S 3H 5H KD QC AS", "9C 4D 6S 8C 2D TS JC"]
    moves = ["0 draw", "0 discard KD", "1 draw", "1 discard 9C", "0 thank 9C 9H 9S"]
    layout = plain(WINDOWS[0], 2)
    before, after = (
        spread_of(hula(hands, "KS KH", made).position.view(0), layout) for made in (moves[:-1], moves)
    )
    assert (before.last, after.last) == ((1, card("9C")), None)
    assert after.places[card("KD")] == before.places[card("KD")]
    assert set(after.places) == set(cards("KD 9C 9H 9S"))
