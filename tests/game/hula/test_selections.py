"""Laying a selection in one press, against a search of the single moves that the rules allow."""

from functools import cache
from itertools import combinations, islice
from random import Random

import pytest

from game.core.cards import cards
from game.hula import plans
from game.hula.moves import Attach, Discard, LayMeld
from game.hula.reasons.facts import cards_laid
from game.hula.refusals import why_not_lay, why_not_thank, why_not_yet
from game.hula.rules import Room
from game.hula.ways import every_way
from game.text.language import LANGUAGES, catalogue
from tests.game.hula.positions import JUNK, acting, after, dealt, eager, midway, played_out
from tests.game.hula.test_plans import drawn

ROOMS = [Room(3, jokers=True), Room(2, jokers=True, wrap=False), Room(4)]


def hoarder(view, rng):
    """Mostly holds on to what could be laid, so that there is much to select."""
    useful = plans.meldable(view) | plans.attachable(view)
    spare = [move for move in view.legal if isinstance(move, Discard) and move.card not in useful]
    return rng.choice(spare) if spare and rng.random() < 0.75 else eager(view, rng)


def table_of(melds, before):
    """Whichever joker is which, and in whatever order the new melds were laid."""
    return tuple(meld.shape for meld in melds[:before]), frozenset(meld.shape for meld in melds[before:])


def by_single_moves(position):
    """For each choice of cards, every table that laying exactly those can leave."""
    seat, found, queue, seen = position.turn, {}, [position], set()
    for each in queue:
        for move in each.view(seat).legal:
            if isinstance(move, LayMeld | Attach):
                later = after(each, move)
                laid = tuple(held for held in position.hands[seat] if held not in later.hands[seat])
                table = table_of(later.melds, len(position.melds))
                if (laid, table) not in seen:
                    seen.add((laid, table))
                    found.setdefault(laid, set()).add(table)
                    queue.append(later)
    return found


@cache
def samples(room):
    rounds = (position for seed in range(40) for position in played_out(room, seed, hoarder))
    turns = [each for each in rounds if each.turn is not None and acting(each).may_lay]
    rich = [each for each in turns if len({cards_laid(move) for move in acting(each).legal}) > 3]
    return [(each, by_single_moves(each)) for each in Random(1).sample(rich, 25)]


def selections(hand):
    return (chosen for size in range(1, len(hand) + 1) for chosen in combinations(hand, size))


@pytest.mark.parametrize("room", ROOMS)
def test_any_selection_that_can_be_laid_is_laid_by_every_press_and_no_other_is(room):
    several = 0
    for position, possible in samples(room):
        view = acting(position)
        for chosen in selections(view.hand):
            presses = [plans.ways_to_meld(view, chosen), plans.ways_to_attach(view, chosen)]
            presses += [plans.ways_to_attach(view, chosen, index) for index in range(len(view.melds))]
            assert {bool(ways) for ways in presses} == {chosen in possible}, (view.melds, chosen)
            for plan in {plan for ways in presses for plan in islice(ways, 3)}:
                later = after(position, *plan)
                assert set(view.hand) - set(later.hands[view.seat]) == set(chosen)
                several += len(plans.resulting_melds(view, plan)) > 1
    assert several > 50


@pytest.mark.parametrize("room", ROOMS)
def test_the_ways_are_every_table_that_single_moves_can_leave_each_once(room):
    for position, possible in samples(room):
        view = acting(position)
        for chosen, tables in possible.items():
            ways = every_way(view.seat, chosen, view.melds, view.has_melded, room.wrap)
            assert len(ways) == len(tables)
            grown = {n for old, _ in tables for n, meld in enumerate(view.melds) if old[n] != meld.shape}
            assert set(plans.melds_that_take(view, chosen)) == grown
            assert plans.makes_a_meld(view, chosen) == any(new for _, new in tables)
            assert {table_of(way.melds, len(view.melds)) for way in ways} == tables


@pytest.mark.parametrize("room", ROOMS)
def test_a_refusal_is_a_sentence_and_what_it_says_can_be_laid_can(room):
    partly = 0
    for position, possible in samples(room)[:8]:
        view = acting(position)
        for chosen in (each for each in selections(view.hand) if each not in possible and len(each) < 5):
            reason = why_not_lay(view, chosen, attaching=False)
            assert all("{" not in catalogue(language).say(reason) for language in LANGUAGES)
            if reason.key == "hula.why.left_over":
                assert tuple(each for each in chosen if each not in reason.values["cards"].cards) in possible
                partly += 1
            elif reason.key.startswith("hula.why.no_meld"):
                assert not any(each in possible for each in selections(chosen))
    assert partly


UNMELDED = "X1 X2 2S 8S 6C KD 4H JH"


@pytest.mark.parametrize(
    ("position", "selected", "attaching", "cause"),
    [
        (drawn(UNMELDED), "X1 X2 2S", False, "at most one joker"),
        (drawn("X1 X2 2S KD 9H", "3C 4C 5C"), "X1 X2 2S", False, "at most one joker"),
        (drawn("3H 6H X1 X2 KD"), "3H 6H X1 X2", False, "at most one joker"),
        (drawn(UNMELDED), "X1 X2", False, "Jokers alone make no meld, and cannot be attached before"),
        (drawn("X1 KD 2S", "9C 9D 9H 9S"), "X1", True, "too little room"),
        (drawn(UNMELDED), "X1 8S", False, "joker cannot begin a meld as a lone 7"),
        (drawn(UNMELDED), "X1 2S KD", False, "A joker makes a meld only with"),
        (drawn("5H KD 2S", "3H 4H X1=5H"), "5H", True, "joker has taken the place of the 5♥"),
        (drawn("9S KD 2S", "9C 9D 9H X1=9"), "9S", True, "joker has taken the place of the 9♠"),
        (drawn(UNMELDED, "3C 4C 5C"), "6C", False, "only after a meld"),
        (drawn("QH KH AH 5S", wrap=False), "QH KH AH", False, "ace is low"),
        (drawn("AH 5S 9D", "JH QH KH", wrap=False), "AH", True, "ace is low"),
        (drawn("6C 8H KD", "3C 4C 5C"), "6C 8H", True, "but not the 8♥"),
        (drawn("6C 8H KD", "3C 4C 5C"), "8H", True, "does not fit"),
        (drawn("6C 8H KD", "3C 4C 5C"), "8H KD", False, "A meld is three or more"),
        (drawn("6C 8H KD"), "", False, "Select the cards"),
        (drawn("2H 3H 4H 5H KH KS KD 9C", hula_only=True), "2H 3H 4H", False, "whole hand goes down at once"),
        (drawn("2H 3H 4H 6S KH KS QD 9C", hula_only=True), "2H 3H 4H", False, "no Hula yet"),
    ],
)
def test_a_refusal_names_its_true_cause(position, selected, attaching, cause):
    view = acting(position)
    assert not plans.ways_to_meld(view, cards(selected))
    assert cause in catalogue("en").say(why_not_lay(view, tuple(sorted(cards(selected))), attaching))


DECLINED = after(
    dealt(JUNK[0], "JH JS 2H 5H 8H KS AS", stock="AC", battle=True), "draw", "discard JC", "decline"
)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (midway("X1 X2 KD", "2C", discards="9H", jokers=True), "at most one joker"),
        (midway("X1 5S KD", "2C", discards="X2", jokers=True), "at most one joker"),
        (midway("QH KH 5S", "2C", discards="AH", wrap=False), "ace is low"),
        (midway("QH KH 5S", "2C", discards="9D"), "makes a set or a run"),
        (midway("QH KH 5S", "2C"), "no discard to thank"),
        (DECLINED, "no discard to thank"),
        (midway("2H 3H 9H 5S KH QS 8C", JUNK[1], discards="4H", hula_only=True), "has to make a Hula"),
    ],
)
def test_a_refused_thank_names_its_true_cause(position, cause):
    assert cause in catalogue("en").say(why_not_thank(acting(position)))


@pytest.mark.parametrize(("discard", "offers_a_thank"), [("JH", True), ("9D", False)])
def test_a_press_before_the_draw_suggests_a_thank_only_if_there_is_one(discard, offers_a_thank):
    reason = why_not_yet(acting(midway("QH KH 5S", "2C", discards=discard)))
    assert ("thank" in catalogue("en").say(reason)) == offers_a_thank
