"""Each claim is checked against the hidden cards, by making moves, with none of the code that made it."""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.core.cards import DECK, as_hand
from game.hula.events import Discarded
from game.hula.moves import Decline, Discard, Draw, Stop, Thank
from game.hula.payments import Reason
from game.hula.position import Turn
from game.hula.rules import Ending
from game.hula.spec import SPEC
from tests.game.coach.positions import (
    decisions,
    hula_game,
    is_one_sentence,
    kinds_in_catalogue,
    plain_values,
    possible_reasons,
)
from tests.game.hula.positions import midway

ROOMS = (
    {},
    {"battle": True},
    {"players": 2, "wrap": False},
    {"players": 3, "no_meld": 4},
    {"battle": True, "jokers": True},
    {},
    {"players": 2, "hula_only": True},
)
HOME_ROOMS = (
    {"players": 5, "upcard": True, "thank_seven": True, "battle": True, "high": 83},
    {"players": 3, "upcard": True, "thank_seven": True, "jokers": True, "joker_value": 0, "stop_at": 25},
)
MOST_CHECKED = 60  # of a kind: some checks play out every card that could be drawn


def is_three(three, wrap):
    real = [c for c in three if not c.is_joker]
    line = [14, *range(2, 14), *((14, 2) if wrap else ())]
    ranks = {c.rank for c in real}
    in_a_row = len({c.suit for c in real}) == 1 and any(
        ranks <= set(line[n : n + 3]) for n in range(len(line) - 2)
    )
    return len(real) >= 2 and (len(ranks) == 1 or in_a_row)


def endings(position):
    """Every position that seat 0 can reach in this turn by laying cards down."""
    found, seen = [position], set()
    for each in found:
        yield each
        for move in each.view(0).legal:
            if not isinstance(move, Discard):
                after, _ = each.apply(0, move)
                if (key := (after.hands[0], frozenset(after.melds))) not in seen:
                    seen.add(key)
                    found.append(after)


def way_out(position):
    for each in endings(position):
        if len(each.hands[0]) <= 1:
            return (each.apply(0, Discard(each.hands[0][0]))[0] if each.hands[0] else each).settlement
    return None


class Truth:
    def __init__(self, position, best):
        self.position, self.best, self.room = position, best, position.room
        self.hand, self.melded = position.hands[0], position.melded[0]
        self.after, _ = position.apply(0, best)
        self.kept = self.hand if isinstance(best, Draw) else self.after.hands[0]
        self.gone = tuple(c for c in self.hand if c not in self.kept)
        self.unseen = [*position.stock, *(c for hand in position.hands[1:] for c in hand)]
        self.counts = [len(hand) for hand in position.hands]
        self.threw = lambda card: best == Discard(card)
        self.lays = bool(self.gone) and not isinstance(best, Discard)

    def total(self, held):
        values = {7: 14, 14: 1}
        return sum(self.room.joker_value if c.is_joker else values.get(c.rank, c.rank) for c in held)

    def total_is(self, held, figure):
        return self.total(held) == figure

    def win(self):
        return self.after.settlement or way_out(self.after)

    def outs(self):
        def drawing(drawn):
            hands = (as_hand((*self.kept, drawn)), *self.position.hands[1:])
            turn = Turn(0, not self.melded, drawn=drawn)
            return replace(self.position, hands=hands, current=turn, to_ask=())

        return sum(way_out(drawing(each)) is not None for each in self.unseen)

    def special_outs(self, special):
        wins = {"low": range(16), "high": range(self.room.high, 99)}[special]
        return sum(
            any(self.total(seven) in wins for seven in combinations((*self.kept, c), 7)) for c in self.unseen
        )

    def completing(self, pair, among):
        return {c for c in among if c not in pair and is_three((*pair, c), self.room.wrap)}

    def live(self, hand):
        pairs = combinations([c for c in hand if not c.is_joker], 2)
        return len({c for pair in pairs for c in self.completing(pair, self.unseen)})

    def is_loose(self, held):
        if held.is_joker or held.rank == 7:
            return False
        pairs = [(held, other) for other in self.hand if other != held and not other.is_joker]
        return not any(self.completing(pair, DECK) for pair in pairs) and not self.fits(held, self.position)

    def fits(self, held, position):
        turn = Turn(0, False, drawn=held)
        free = replace(position, hands=((held,), *position.hands[1:]), melded=(True,) * 5, current=turn)
        free = replace(free, room=replace(self.room, hula_only=False), settlement=None)
        return any(str(move).startswith("attach") for move in free.view(0).legal)

    def is_safe(self, thrown):
        if self.room.thank_seven and thrown.rank == 7:
            return False
        return not any(is_three((thrown, *pair), self.room.wrap) for pair in combinations(self.unseen, 2))

    def multiplier_if_lost(self, reason):
        payments = self.position.ended(Ending.OUT, 1).settlement.payments
        return next((m.times for p in payments if p.seat == 0 for m in p.own if m.reason is reason), 1)

    def spares_no_meld(self, times):
        return self.after.melded[0] and times == self.multiplier_if_lost(Reason.NO_MELD)

    def may(self, kind):
        return any(isinstance(move, kind) for move in self.position.view(0).legal)

    def passes_up_a_thank(self):
        return isinstance(self.best, Draw | Decline) and self.may(Thank)

    def no_thank_goes_out(self):
        thanks = [move for move in self.position.view(0).legal if isinstance(move, Thank)]
        return not any(way_out(self.position.apply(0, move)[0]) for move in thanks)


def stop_could_fail(t):
    lowest = sorted(t.unseen, key=lambda c: t.total([c]))[: min(t.counts[1:])]
    return t.may(Stop) and t.total(lowest) <= t.total(t.hand)


CLAIMS = {
    "hula": lambda t: t.win().ending is Ending.HULA and t.win().winner == 0,
    "out": lambda t: t.win().ending is Ending.OUT and t.win().winner == 0,
    "out_by_thank": lambda t, name: t.win().winner == 0 and t.win().penalised == name,
    "low": lambda t, total: t.after.settlement.ending is Ending.LOW and t.total_is(t.kept, total),
    "high": lambda t, total: t.after.settlement.ending is Ending.HIGH and t.total_is(t.kept, total),
    "stop_sure": lambda t, total: (
        t.after.settlement.winner == 0 and t.total_is(t.hand, total) and not stop_could_fail(t)
    ),
    "stop": lambda t, total, count: (
        t.best == Stop() and t.total_is(t.hand, total) and count == min(t.counts[1:])
    ),
    "stop_odds": lambda t, total, count, unseen: (
        t.total_is(t.hand, total)
        and unseen == len(t.unseen)
        and count == sum(t.total_is([c], n) for c in t.unseen for n in range(total + 1))
    ),
    "stop_risky": lambda t, name, count, total: (
        t.counts[name] == count and t.total_is(t.hand, total) and stop_could_fail(t)
    ),
    "stop_can_fail": lambda t, total: t.total_is(t.hand, total) and stop_could_fail(t),
    "thank": lambda t, cards, count: (
        isinstance(t.best, Thank) and cards == t.gone and count == t.total(t.gone)
    ),
    "thank_to_meld": lambda t, cards, times: (
        isinstance(t.best, Thank) and cards == t.gone and t.spares_no_meld(times)
    ),
    "wait_for_hula": lambda t, count: (
        t.passes_up_a_thank() and not t.melded and t.no_thank_goes_out() and count == t.outs() > 0
    ),
    "wait_for_special": lambda t, count, special: (
        t.passes_up_a_thank() and count == t.special_outs(special) > 0
    ),
    "hold_for_special": lambda t, count, special: (
        not t.after.melded[0] and count == t.special_outs(special) > 0
    ),
    "thank_ends_hula": lambda t: t.passes_up_a_thank() and not t.melded and t.no_thank_goes_out(),
    "hold_for_hula": lambda t, count: (
        not t.after.melded[0] and t.after.turn is not None and count == t.outs() > 0
    ),
    "meld_ends_hula": lambda t: not t.after.melded[0] and t.after.turn is not None,
    "first_meld": lambda t, times: t.spares_no_meld(times),
    "meld_in_time": lambda t, name, count, times: t.counts[name] == count and t.spares_no_meld(times),
    "shed_seven": lambda t, card: (
        t.lays and card in t.gone and t.multiplier_if_lost(Reason.SEVEN_HELD) > 1 and card.rank == 7
    ),
    "shed_joker": lambda t: t.lays and any(c.is_joker and t.total([c]) == 14 for c in t.gone),
    "shed_free_joker": lambda t: t.lays and any(c.is_joker and t.total([c]) == 0 for c in t.gone),
    "thank_seven": lambda t, card, times: str(t.best) == f"thank {card}" and t.kept == t.hand,
    "thank_seven_to_meld": lambda t, card, times: str(t.best) == f"thank {card}" and t.spares_no_meld(times),
    "opens_attach": lambda t, card: any(
        str(move).startswith(f"attach {card}") for move in t.after.view(0).legal
    ),
    "meld": lambda t, cards, count: (
        str(t.best).startswith("meld") and cards == t.gone and count == t.total(t.gone)
    ),
    "attach": lambda t, cards, count: (
        str(t.best).startswith("attach") and cards == t.gone and count == t.total(t.gone)
    ),
    "lays_more": lambda t, count: count == len(t.hand) - min(len(each.hands[0]) for each in endings(t.after)),
    "lays_higher": lambda t, cards, count: t.lays and cards == t.gone and count == t.total(t.gone),
    "keep_joker": lambda t: any(c.is_joker for c in t.kept),
    "keep_seven": lambda t, card: card in t.kept and card.rank == 7,
    "keep_meld": lambda t, cards: set(cards) <= set(t.kept) and is_three(cards, t.room.wrap),
    "keep_attach": lambda t, card: card in t.kept and t.fits(card, t.position),
    "keep_pair": lambda t, cards, count: (
        set(cards) <= set(t.kept) and count == len(t.completing(cards, t.unseen)) > 0
    ),
    "towards_high": lambda t, total, goal: (
        len(t.kept) == 7
        and not t.room.hula_only
        and t.total_is(t.kept, total)
        and total < goal == t.room.high
    ),
    "safe_discard": lambda t, card: t.threw(card) and t.is_safe(card),
    "safe_from": lambda t, card, name, count: t.threw(card) and t.is_safe(card) and t.counts[name] == count,
    "within_stop": lambda t, total: (
        t.total_is(t.kept, total)
        and total <= (t.room.stop_at or {2: 7, 3: 10}.get(t.room.players, 15))
        and not t.room.hula_only
    ),
    "hula_outs": lambda t, count: t.after.turn is not None and not t.melded and count == t.outs() > 0,
    "outs": lambda t, count: t.after.turn is not None and t.melded and count == t.outs() > 0,
    "dead_pair": lambda t, cards: (
        t.gone[0] in cards and t.completing(cards, DECK) and not t.completing(cards, (*t.unseen, *t.hand))
    ),
    "highest_loose": lambda t, card: (
        t.threw(card)
        and t.is_loose(card)
        and all(t.total([c]) <= t.total([card]) for c in filter(t.is_loose, t.hand))
    ),
    "loose": lambda t, card: t.threw(card) and t.is_loose(card),
    "most_live": lambda t, card, count: (
        t.threw(card) and count == t.live(t.kept) == max(map(t.live, combinations(t.hand, len(t.kept))))
    ),
    "high_in_time": lambda t, card, name, count: t.threw(card) and t.counts[name] == count,
    "highest": lambda t, card, total: t.threw(card) and t.total_is(t.kept, total) and total == least_total(t),
    "same_rank": lambda t, name, card, thrown: (
        t.threw(card) and card.rank == thrown.rank and Discarded(name, thrown) in t.position.history
    ),
    "lower_total": lambda t, card, count: t.threw(card) and count == t.total([card]),
}


def least_total(t):
    return min(map(t.total, combinations(t.hand, len(t.kept))))


OTHER_HAND = "3C 6C TC 5D 8H JS 2H"
TOO_RARE_TO_WAIT_FOR = (
    (("AC AD 2C 2D 3H 4S KS", OTHER_HAND), "AH", "0 draw"),
    (("KC KD QC QD JH KS 2S", OTHER_HAND), "QH", "0 draw"),
    (("KC KD QH QS JC 9D 2S", OTHER_HAND), "TH", "0 draw"),
    (("KC KD QH QS JC 9D TH", OTHER_HAND), "2S KH", "0 draw, 0 discard 2S, 1 draw, 1 discard KH"),
    (("3S 4S 5S 6S 9C 9D KH", OTHER_HAND), "QD 2S", "0 draw, 0 discard QD, 1 draw, 1 discard 2S"),
)


@cache
def sayings():
    found, rng = defaultdict(list), Random(1)
    positions = [hula_game(*rigged).position for rigged in TOO_RARE_TO_WAIT_FOR]
    for seed in range(84):
        positions += decisions(SPEC, ROOMS[seed % len(ROOMS)], seed)
    for seed in range(30):
        positions += decisions(SPEC, HOME_ROOMS[seed % len(HOME_ROOMS)], seed)
    positions += [
        midway(hand, OTHER_HAND, discards="7D", thank_seven=True)
        for hand in ("KC 9D 4S", "KC 9D 4S QH 2D 6H 8C")
    ]
    for position in positions:
        for best, phrase in possible_reasons(SPEC, position, rng, most=8):
            found[phrase.key.removeprefix("reason.hula.")].append((position, best, phrase))
    return found


@pytest.mark.soak
def test_every_kind_of_reason_has_a_claim_to_check():
    assert set(CLAIMS) == kinds_in_catalogue("hula") == set(sayings())


@pytest.mark.parametrize("kind", CLAIMS)
def test_a_reason_occurs_and_is_always_true(kind):
    said = sayings()[kind]
    assert is_one_sentence(said[0][2])
    for position, best, phrase in said[:: len(said) // MOST_CHECKED + 1]:
        assert CLAIMS[kind](Truth(position, best), **plain_values(phrase)), (position, best, phrase)
