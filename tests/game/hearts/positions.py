"""Positions stated as text."""

from dataclasses import replace
from random import Random

from game.core.cards import DECK, SUITS, as_hand, cards
from game.hearts.moves import read_move
from game.hearts.position import Deal, Position, start_at
from game.hearts.rules import HAND_SIZE, NO_SCORES, SEATS, HouseRules, Trick
from game.hearts.spec import SPEC
from game.hearts.view import View

NO_PASS = 3  # the index of the first round without a pass
ONE_SUIT_EACH = Deal(tuple(tuple(each for each in DECK if each.suit is suit) for suit in SUITS))


def deal_with(*given):
    """Each seat gets the cards named for it, and the rest of the deck is dealt round them."""
    hands = [list(cards(text)) for text in given] + [[] for _ in range(SEATS - len(given))]
    for each in DECK:
        if not any(each in hand for hand in hands):
            min(hands, key=len).append(each)
    assert [len(hand) for hand in hands] == [HAND_SIZE] * SEATS
    return Deal(tuple(map(as_hand, hands)))


def opening(deal, index=NO_PASS, totals=NO_SCORES, **house):
    return start_at(HouseRules(**house), deal, index, totals)


def midgame(*hands, broken=False, **house):
    """After the first trick, with seat 0 to lead."""
    held = tuple(as_hand(cards(text)) for text in hands)
    return Position(HouseRules(**house), NO_PASS, NO_SCORES, held, Trick(0), hearts_broken=broken)


def play(position, played):
    for each in played.split():
        position, _ = position.apply(position.turn, read_move(f"play {each}"))
    return position


def played_out(position):
    """Every seat makes its first legal move. Gives the last position and every event."""
    events = []
    while (seat := position.turn) is not None:
        position, happened = position.apply(seat, position.view(seat).legal[0])
        events += happened
    return position, events


def playable(position):
    return " ".join(map(str, position.view(position.turn).playable))


def to_pass(hand, **house):
    assert len(set(cards(hand))) == HAND_SIZE
    return opening(deal_with(hand), index=0, **house).view(0)


def to_play(hand, table="", after="", passed="", index=NO_PASS, **house):
    """Seat 0's view. `after` is the finished tricks, between slashes. Who led each follows from the rest."""
    held, on_table = as_hand(cards(hand)), cards(table)
    leader = winner = -len(on_table) % SEATS
    tricks = []
    for text in reversed(after.split("/") if after else ()):
        winner = (winner - Trick(0, cards(text)).winner) % SEATS
        tricks.insert(0, Trick(winner, cards(text)))
    seen = [each for trick in tricks for each in trick.cards] + list(on_table)
    assert len({*held, *seen}) == len(held) + len(seen), "a card is used twice"
    assert len(held) + len(tricks) == HAND_SIZE, "the hand is the wrong size"
    for trick in tricks:
        followed = dict(trick.plays)[0].suit is trick.suit
        assert followed or all(each.suit is not trick.suit for each in held), f"seat 0 revoked in {trick}"
    return View(
        house=HouseRules(**house),
        round_index=index,
        totals=NO_SCORES,
        seat=0,
        hand=held,
        passing=False,
        has_passed=(bool(passed),) * 4,
        passed=cards(passed),
        received=(),
        tricks=tuple(tricks),
        trick=Trick(leader, on_table),
        hearts_broken=any(each.is_heart for each in seen),
    )


def chosen(level, view, seed=0):
    """The level's move, as cards."""
    move = SPEC.level(level)(view, Random(seed))
    assert move in view.legal
    return str(move).split(maxsplit=1)[1]


def with_lone_taker(position, seat):
    """Each finished trick is turned round the table, so that the seat took it."""
    tricks = tuple(Trick((each.leader + seat - each.winner) % SEATS, each.cards) for each in position.tricks)
    return replace(position, tricks=tricks)
