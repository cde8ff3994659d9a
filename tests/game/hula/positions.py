"""Positions of Hula, written as cards. Unless told, the stake is 100 and seat 0 goes first."""

from dataclasses import replace
from itertools import product
from random import Random

from game.core.cards import as_hand, cards
from game.hula.events import Discarded, Melded
from game.hula.melds import Meld, cards_of
from game.hula.moves import Attach, LayMeld, Thank, read_laid, read_move
from game.hula.position import Deal, Turn, shuffle, start, start_at
from game.hula.rules import Room

# Hands of seven that hold no meld, no 7 and no heart. Their totals are 50, 46 and 43.
JUNK = ("2C 4D 6S 8C 9D TS JC", "2D 3S 5C 6D 8S TC QD", "AD 3C 4S 5D 8D 9S KC")

TABLES = [(players, False) for players in (2, 3, 4)] + [(2, True)]
EVERY_ROOM = [
    Room(players, jokers, battle, hula_only, payout, 100, wrap, no_meld)
    for (players, hula_only), jokers, battle, payout, wrap, no_meld in product(
        TABLES, (False, True), (False, True), ("rank", "score"), (True, False), (2, 4)
    )
]


def _rest(room, *piles):
    used = [each for pile in piles for each in pile]
    assert len(used) == len(set(used)), "a card is used twice"
    return tuple(each for each in room.deck if each not in used)


def dealt(*hands, stock="", first=0, double_stage=False, **options):
    """A round at its deal. `stock` gives the top cards."""
    room = Room(**{"players": len(hands), "stake": 100, **options})
    held, top = tuple(as_hand(cards(hand)) for hand in hands), cards(stock)
    deal = Deal(first, held, top + _rest(room, *held, top))
    return start_at(room, deal, 0, (0,) * len(hands), double_stage)


def midway(*hands, table=(), discards="", stock="", last_cards=False, turn=0, first=0, **options):
    """A round as a turn is about to begin. A seat with fewer than seven cards has melded.

    With `last_cards`, the stock is no more than `stock`.
    """
    room = Room(**{"players": len(hands), "stake": 100, **options})
    held, top, pile = tuple(as_hand(cards(hand)) for hand in hands), cards(stock), cards(discards)
    melded = tuple(len(hand) < 7 for hand in held)
    melds = tuple(Meld(len(hands) - 1, tuple(map(read_laid, text.split()))) for text in table)
    rest = _rest(room, *held, top, pile, *(cards_of(meld.cards) for meld in melds))
    owners = [seat for seat in range(len(hands)) if melded[seat]] or [0]
    history = [Melded(owners[at % len(owners)], meld, at) for at, meld in enumerate(melds)]
    history += [Discarded((turn - len(pile) + at) % len(hands), each) for at, each in enumerate(pile)]
    opening = start_at(
        room, Deal(first, held, top if last_cards else top + rest), 0, (0,) * len(hands), False
    )
    return replace(
        opening,
        melded=melded,
        melds=melds,
        discards=rest + pile if last_cards else pile,
        current=Turn(turn, fresh=not melded[turn]),
        history=tuple(history),
        settlement=None,
    )


def after(position, *moves):
    """Each move is made by the seat that is to act."""
    for move in moves:
        position, _ = position.apply(position.turn, read_move(move) if isinstance(move, str) else move)
    return position


def acting(position):
    return position.view(position.turn)


def legal(position):
    return {str(move) for move in acting(position).legal}


def words(plan):
    return [str(move) for move in plan]


def eager(view, rng):
    """Random, but keener to lay cards than to throw them, so that tables fill up."""
    laying = [move for move in view.legal if isinstance(move, Thank | LayMeld | Attach)]
    return rng.choice(laying if laying and rng.random() < 0.7 else view.legal)


def played_out(room, seed, player=eager):
    """Every position of one round, the last included."""
    rng = Random(seed)
    position = start(room, shuffle(room, rng, None), None)
    yield position
    while position.turn is not None:
        position = after(position, player(acting(position), rng))
        yield position


def with_hidden_cards_swapped(position, seat, rng):
    hidden = [each for other, hand in enumerate(position.hands) if other != seat for each in hand]
    hidden += position.stock
    rng.shuffle(hidden)
    hands = [
        hand if other == seat else as_hand(hidden.pop() for _ in hand)
        for other, hand in enumerate(position.hands)
    ]
    return replace(position, hands=tuple(hands), stock=tuple(hidden))
