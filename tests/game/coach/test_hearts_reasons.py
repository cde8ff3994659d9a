"""Each claim is checked against all four hands, with none of the code that made it."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest

from game.core.cards import card
from game.hearts.moves import read_move
from game.hearts.position import Position
from game.hearts.spec import SPEC
from game.registry import coach_of
from tests.game.coach.positions import (
    decisions,
    is_one_sentence,
    kinds_in_catalogue,
    plain_values,
    possible_reasons,
)
from tests.game.hearts.positions import deal_with, opening, play, to_pass, to_play, with_lone_taker

QUEEN, JACK = card("QS"), card("JD")
HOUSES = ({"target": 16}, {"jack_diamonds": True}, {"first_trick_points": True, "jack_diamonds": True})
LATER_HOUSES = (
    {"target": 14, "exact_reset": True, "clean_bonus": True, "passing": "none", "must_break": False},
    {
        "target": 15,
        "exact_reset": True,
        "clean_bonus": True,
        "sun": True,
        "spare_queen": True,
        "moon": "best",
    },
)


def suit_of(held):
    return held.suit.name.lower()


def only(cards, suit):
    return [each for each in cards if suit_of(each) == suit]


def points(cards):
    return len(only(cards, "hearts")) + 13 * (QUEEN in cards)


class Truth:
    def __init__(self, position, best):
        self.position, self.hands, self.house = position, position.hands, position.house
        self.hand, self.table = position.hands[0], position.trick.cards
        self.theirs = [each for hand in position.hands[1:] for each in hand]
        self.moved = best.cards if position.passing else (best.card,)
        self.card = self.moved[0]
        self.kept = [each for each in self.hand if each not in self.moved]
        self.behind = range(1, 4 - len(self.table))
        self.taken = [sum(points(t.cards) for t in position.tricks if t.winner == seat) for seat in range(4)]
        self.standing = list(map(sum, zip(position.totals, self.taken, strict=True)))

    def higher(self, held):
        return sum(each > held for each in only(self.theirs, suit_of(held)))

    def lower(self, held):
        return sum(each < held for each in only(self.theirs, suit_of(held)))

    def out(self, suit):
        return len(only(self.theirs, suit))

    def winners(self, played=None):
        """Every seat that can take this trick, over all the ways to finish it."""
        table = [*self.table, self.card if played is None else played]
        suit, seats = suit_of(table[0]), [(self.position.trick.leader + n) % 4 for n in range(4)]
        following = [[each] for each in table] + [self.hands[seat] for seat in self.behind]
        ranks = [[each.rank for each in only(cards, suit)] or [0] for cards in following]
        return {seat for seat, own in zip(seats, ranks, strict=True) if max(own) >= max(map(min, ranks))}

    def tops(self, played):
        led = only(self.table, suit_of(self.table[0])) if self.table else []
        return not led or (played.suit is led[0].suit and played > max(led))

    def ducks(self, top):
        return (
            top in self.table and top.suit is self.card.suit and top > self.card and 0 not in self.winners()
        )

    def alone(self, seat):
        return self.taken[seat] == sum(self.taken)

    def has_every_trick(self, seat):
        return self.house.sun and {trick.winner for trick in self.position.tricks} == {seat}

    @property
    def has_a_bonus_to_lose(self):
        return self.house.clean_bonus and all(trick.winner != 0 for trick in self.position.tricks)

    def failed_to_follow(self, seat, suit):
        tricks = [t for t in self.position.tricks if suit_of(t.cards[0]) == suit]
        return any(suit_of(dict(t.plays)[seat]) != suit for t in tricks)

    def no_void_shown(self, suit):
        return not any(self.failed_to_follow(seat, suit) for seat in self.behind)

    def low_spades(self):
        return sum(each.rank < 12 for each in only(self.hand, "spades"))

    def passes_high_spades(self, cards):
        return all(each in self.moved and each > QUEEN for each in cards)

    @property
    def is_thrown(self):
        return bool(self.table) and not only(self.hand, suit_of(self.table[0])) and 0 not in self.winners()

    @property
    def choices(self):
        return self.position.view(0).playable


CLAIMS = {
    "settled": lambda t: (
        not points([*t.theirs, *t.hand, *t.table])
        and not (t.house.jack_diamonds and JACK in [*t.theirs, *t.hand, *t.table])
        and not (t.has_a_bonus_to_lose or any(map(t.has_every_trick, range(4))))
    ),
    "stop_sun": lambda t, name, card: (
        name != 0 and t.has_every_trick(name) and t.tops(card) and card == t.card
    ),
    "keep_for_sun": lambda t, name, card: (
        name != 0 and t.has_every_trick(name) and card in t.kept and t.lower(card)
    ),
    "lead_for_sun": lambda t, card: t.has_every_trick(0) and card == t.card and t.winners() == {0},
    "stay_clean": lambda t, card, top, count: (
        t.has_a_bonus_to_lose and card == t.card and t.ducks(top) and count == 5
    ),
    "equals": lambda t: len({(c.suit, points([c]), t.higher(c), t.tops(c)) for c in t.choices}) == 1,
    "pass_for_moon": lambda t, count: (
        count == sum(c.rank > 10 for c in t.hand) == sum(c.rank > 10 for c in t.kept)
    ),
    "pass_queen": lambda t, count: QUEEN in t.moved and count == len(only(t.hand, "spades")) - 1 > 0,
    "pass_bare_queen": lambda t: only(t.hand, "spades") == [QUEEN] and QUEEN in t.moved,
    "pass_high_spades": lambda t, cards, count: t.passes_high_spades(cards) and count == t.low_spades() > 0,
    "pass_bare_high_spades": lambda t, cards: t.passes_high_spades(cards) and not t.low_spades(),
    "keep_queen": lambda t, count: QUEEN in t.kept and count == len(only(t.kept, "spades")) - 1,
    "keep_low_spades": lambda t: 0 < t.low_spades() == sum(c.rank < 12 for c in only(t.kept, "spades")),
    "keep_jack_takers": lambda t, cards: (
        t.house.jack_diamonds and all(c in only(t.kept, "diamonds") and c > JACK for c in cards)
    ),
    "pass_void": lambda t, suit: only(t.hand, suit) and not only(t.kept, suit),
    "pass_high_hearts": lambda t, cards: all(c in only(t.moved, "hearts") and c.rank >= 10 for c in cards),
    "pass_short": lambda t, suit, card: only(t.kept, suit) == [card] and only(t.moved, suit),
    "pass_high": lambda t, cards: all(c in t.moved and c.rank >= 10 for c in cards),
    "keep_low": lambda t, card: card in t.kept and card.rank <= 5,
    "own_queen": lambda t: QUEEN in t.kept and QUEEN in t.choices and t.tops(QUEEN),
    "queen_could_fall": lambda t, card: QUEEN in t.theirs and card in t.kept and card > QUEEN and t.behind,
    "void_and_queen": lambda t, name, suit: (
        name in t.behind and not only(t.hands[name], suit) and QUEEN in t.theirs
    ),
    "void_and_hearts": lambda t, name, suit: (
        name in t.behind and not only(t.hands[name], suit) and t.out("hearts")
    ),
    "high_while_safe": lambda t, card, suit, count: (
        card == t.card and count == t.out(suit) < 2 * t.lower(card) and t.no_void_shown(suit)
    ),
    "keep_cover": lambda t, card: (
        card in t.kept and card >= QUEEN and t.low_spades() and suit_of(t.card) != "spades"
    ),
    "keep_exit": lambda t, card, suit: card in only(t.kept, suit) and t.higher(card) == t.out(suit) > 0,
    "keep_lower": lambda t, card, low: card == t.card and low in only(t.kept, suit_of(card)) and low < card,
    "last_of_suit": lambda t, card, suit: only(t.hand, suit) == [card] == [t.card] and t.out(suit),
    "take_jack": lambda t, card: (
        t.house.jack_diamonds and JACK in (*t.table, card) and t.winners(card) == {0}
    ),
    "keep_jack": lambda t: t.house.jack_diamonds and JACK in t.kept and (t.higher(JACK) or not t.tops(JACK)),
    "spare_the_loser": lambda t, name, total: (
        QUEEN in t.kept
        and total == t.standing[name] + points([*t.table, QUEEN]) >= t.house.target
        and not (t.house.exact_reset and total == t.house.target)
        and t.standing[0] > min(t.standing)
    ),
    "stop_moon": lambda t, name, card: (
        t.alone(name) and t.taken[name] and t.tops(card) and points([*t.table, card])
    ),
    "keep_stopper": lambda t, name, card: t.alone(name) and t.taken[name] and card in only(t.kept, "hearts"),
    "keep_for_moon": lambda t, card: (
        t.alone(0) and card == t.card and t.higher(card) and not points([*t.table, card])
    ),
    "lead_for_moon": lambda t, card: t.alone(0) and t.taken[0] < 26 and card == t.card and t.winners() == {0},
    "fish_for_jack": lambda t, card: (
        t.house.jack_diamonds and JACK in t.theirs and card in only(t.moved, "diamonds") and card > JACK
    ),
    "lead_queen": lambda t: t.card == QUEEN and not t.lower(QUEEN) and 0 not in t.winners(),
    "dead_suit": lambda t, suit: not t.table and not t.out(suit) and only(t.kept, suit),
    "draw_queen": lambda t, card: QUEEN in t.theirs and card in only(t.moved, "spades") and card < QUEEN,
    "sure_loser": lambda t, card, suit: (
        card in only(t.moved, suit) and not t.lower(card) and 0 not in t.winners()
    ),
    "void_for_queen": lambda t, suit: (
        QUEEN in t.kept and only(t.moved, suit) and len(only(t.kept, suit)) <= 1
    ),
    "likely_loser": lambda t, card, suit, count, out: (
        card == t.card and out == t.out(suit) < 2 * count == 2 * t.higher(card)
    ),
    "well_stocked": lambda t, suit, count: (
        only(t.moved, suit) and count == t.out(suit) and t.no_void_shown(suit)
    ),
    "heart_could_win": lambda t, card, count: card in only(t.kept, "hearts") and count == t.lower(card) > 0,
    "queen_under": lambda t, top: t.card == QUEEN and t.ducks(top),
    "take_for_moon": lambda t, card: (
        t.alone(0) and card == t.card and t.tops(card) and points([*t.table, card])
    ),
    "duck_points": lambda t, card, top, count: (
        card == t.card and t.ducks(top) and count == points(t.table) > 0
    ),
    "first_trick": lambda t, card: (
        not t.position.tricks and not t.house.first_trick_points and card == t.card
    ),
    "free_trick": lambda t, card: (
        len(t.table) == 3 and card == t.card and not (points([*t.table, card]) or t.has_a_bonus_to_lose)
    ),
    "yours_anyway": lambda t, card: card == t.card and all(t.winners(c) == {0} for c in t.choices),
    "cheap_trick": lambda t, card, count: (
        t.winners(card) == {0}
        and not t.behind
        and count == points([*t.table, card]) <= 4
        and not t.has_a_bonus_to_lose
    ),
    "high_duck": lambda t, card, top: card == t.card and t.ducks(top) and min(t.choices) < card,
    "queen_is_yours": lambda t, card: QUEEN in t.kept and card == t.card > QUEEN,
    "under_the_queen": lambda t, card: (
        QUEEN in t.theirs and min(only(t.hand, "spades")) < card == t.card < QUEEN
    ),
    "duck": lambda t, card, top: card == t.card and t.ducks(top),
    "may_be_beaten": lambda t, card, count: t.behind and card == t.card and count == t.higher(card) > 0,
    "dump_queen": lambda t: t.is_thrown and t.card == QUEEN,
    "spoil_moon": lambda t, name: (
        t.alone(name) and t.taken[name] and name not in t.winners() and t.card.is_heart
    ),
    "dump_high_spade": lambda t, card: t.is_thrown and QUEEN in t.theirs and card == t.card > QUEEN,
    "dump_top": lambda t, card, suit: t.is_thrown and card == t.card and t.lower(card) == t.out(suit) > 0,
    "dump_high": lambda t, card, suit, count, out: (
        t.is_thrown and (card, count, out) == (t.card, t.lower(card), t.out(suit))
    ),
    "harmless_suit": lambda t, suit: not t.out(suit) and only(t.kept, suit),
    "no_low_card": lambda t, suit, card, count: (
        card == min(only(t.hand, suit)) and count == t.lower(card) > 1
    ),
    "shorten": lambda t, card, suit: card in only(t.moved, suit) and len(only(t.kept, suit)) == 1,
    "dump_heart": lambda t, card: t.is_thrown and card in only(t.moved, "hearts"),
}


def after_a_moon():
    """With a sun still open: seat 0 leads, follows, and throws."""
    gone = "2C 3C 4C 5C / 2S QS AS 3S / 2H 3H 4H 5H / 6H 7H 8H 9H / TH JH QH KH / 6C 7C AH 8C"
    for table, taker in (("", 0), ("9D", 3), ("AC", 3)):
        view = with_lone_taker(to_play("2D 5D 6D AD 4S 9S KS", table, gone, sun=True), taker)
        hands = (view.hand, view.unseen[:7], view.unseen[7:14], view.unseen[14:])
        yield Position(view.house, view.round_index, view.totals, hands, view.trick, tricks=view.tricks)


@cache
def sayings():
    found, rng = defaultdict(list), Random(1)
    long_spades = deal_with("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS AC 2D", "2C", "3C", "4C")
    positions = [play(opening(long_spades), "2C 3C 4C AC")]  # too rare to wait for
    for seed in range(150):
        positions += decisions(SPEC, HOUSES[seed % len(HOUSES)], seed)
    for seed in range(30):
        positions += decisions(SPEC, LATER_HOUSES[seed % len(LATER_HOUSES)], seed)
    positions += after_a_moon()
    for position in positions:
        for best, phrase in possible_reasons(SPEC, position, rng):
            found[phrase.key.removeprefix("reason.hearts.")].append((position, best, phrase))
    return found


@pytest.mark.soak
def test_every_kind_of_reason_has_a_claim_to_check():
    assert set(CLAIMS) == kinds_in_catalogue("hearts") == set(sayings())


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_reason_occurs_and_is_always_true(kind):
    assert is_one_sentence(sayings()[kind][0][2])
    for position, best, phrase in sayings()[kind]:
        assert CLAIMS[kind](Truth(position, best), **plain_values(phrase)), (position, best, phrase)


FIRST_TRICK = "2C 3C 4C 5C"


@pytest.mark.parametrize(
    ("view", "best", "rival", "kind"),
    [
        (to_pass("2C 5C 9C KC 3D 4D 9D 2H 5H 6H 8H 4S QS"), "pass KC 9D QS", "pass KC 9D 8H", "pass_queen"),
        (to_pass("2C 5C 9C KC 3D 4D 9D 2H 2S 3S 4S 9S QS"), "pass KC 9D 9C", "pass KC 9D QS", "keep_queen"),
        (
            to_play("6C 7C 8C 2D 3D 4D 5D 2H 3H 4H 4S AS", "9S QS", FIRST_TRICK),
            "play 4S",
            "play AS",
            "duck_points",
        ),
        (
            to_play("6C 7C 8C 2D 3D 4D 5D 2H 3H 4H 4S AS", "9S", FIRST_TRICK),
            "play 4S",
            "play AS",
            "queen_could_fall",
        ),
        (
            to_play("6C 7C 8C 2D 3D 4D 5D 2H 3H 4H 4S AS", "9S 2S 3S", FIRST_TRICK),
            "play AS",
            "play 4S",
            "free_trick",
        ),
        (
            to_play("6C AC 8C 2D 3D 4D 5D 2H 3H 4H 4S 5S", "", "7C 2C KD 3C"),
            "play 2D",
            "play AC",
            "void_and_queen",
        ),
    ],
)
def test_the_reason_is_the_one_that_a_teacher_would_give(view, best, rival, kind):
    first, *_ = coach_of(SPEC.name).reasons.tactics(view, read_move(best), read_move(rival))
    assert first.key == f"reason.hearts.{kind}"
