"""Who ranks where when a round ends, and who pays what."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from math import prod

from game.core.cards import Hand
from game.core.protocols import Scores
from game.hula.layouts import least_layout
from game.hula.rules import Ending, Room, jokers_in, seats_from, sevens_in, total_of

HALF_STAKES_BY_PLACE = {2: 2, 3: 4, 4: 5, 5: 6}
STOP_PENALTY = 2


class Reason(Enum):
    """Why a payment is multiplied. A value is a key in the catalogues."""

    HULA = "hula.multiplier.hula"
    LOW = "hula.multiplier.low"
    HIGH = "hula.multiplier.high"
    SEVENS = "hula.multiplier.sevens"
    DOUBLE_STAGE = "hula.multiplier.double_stage"
    HULA_ROOM = "hula.multiplier.hula_room"
    NO_MELD = "hula.multiplier.no_meld"
    SEVEN_HELD = "hula.multiplier.seven_held"
    JOKER_HELD = "hula.multiplier.joker_held"


class Penalty(Enum):
    THANK = "hula.penalty.thank"
    STOP = "hula.penalty.stop"


@dataclass(frozen=True)
class Multiplier:
    reason: Reason
    times: int  # two 7s in hand are one multiplier of 4


ENDING_MULTIPLIERS = {Ending.HULA: 4, Ending.LOW: 8, Ending.HIGH: 8, Ending.SEVENS: 10}


@dataclass(frozen=True)
class Payment:
    seat: int
    place: int  # from 2
    base: int
    winners: tuple[Multiplier, ...]
    own: tuple[Multiplier, ...]
    owed: int  # the base times every multiplier
    paid: int  # after any penalty

    @property
    def multipliers(self) -> tuple[Multiplier, ...]:
        return self.winners + self.own


@dataclass(frozen=True)
class Settlement:
    ending: Ending
    ranking: tuple[int, ...]  # seats, the winner first
    hands: tuple[Hand, ...]  # by seat
    totals: tuple[int, ...]  # by seat, as counted
    payments: tuple[Payment, ...]  # in the order of the ranking
    stopper: int | None
    penalty: Penalty | None
    penalised: int | None  # the seat that pays for all

    @property
    def winner(self) -> int:
        return self.ranking[0]

    @property
    def winnings(self) -> int:
        return sum(payment.paid for payment in self.payments)

    @property
    def scores(self) -> Scores:
        paid = {payment.seat: payment.paid for payment in self.payments}
        return tuple(-paid[seat] if seat in paid else self.winnings for seat in range(len(self.ranking)))


def base_of(room: Room, place: int, total: int) -> int:
    return room.stake * total if room.payout == "score" else room.stake // 2 * HALF_STAKES_BY_PLACE[place]


def winners_multipliers(room: Room, ending: Ending, double_stage: bool) -> tuple[Multiplier, ...]:
    found = (
        [Multiplier(Reason[ending.name], ENDING_MULTIPLIERS[ending])] if ending in ENDING_MULTIPLIERS else []
    )
    if double_stage:
        found.append(Multiplier(Reason.DOUBLE_STAGE, 2))
    if room.hula_only:
        found.append(Multiplier(Reason.HULA_ROOM, 2))
    return tuple(found)


def losers_multipliers(room: Room, hand: Hand, melded: bool) -> tuple[Multiplier, ...]:
    found = (
        Multiplier(Reason.NO_MELD, 1 if melded or room.hula_only else room.no_meld),
        Multiplier(Reason.SEVEN_HELD, 2 ** sevens_in(hand)),
        Multiplier(Reason.JOKER_HELD, 2 ** jokers_in(hand)),
    )
    return tuple(multiplier for multiplier in found if multiplier.times > 1)


def counted_totals(room: Room, ending: Ending, hands: Sequence[Hand]) -> tuple[int, ...]:
    if room.hula_only and ending is Ending.STOCK_EMPTY:
        hands = [least_layout(seat, hand, room).left for seat, hand in enumerate(hands)]
    return tuple(total_of(hand, room) for hand in hands)


def settle(
    room: Room,
    ending: Ending,
    hands: tuple[Hand, ...],
    melded: Sequence[bool],
    *,
    first: int,
    double_stage: bool,
    ender: int,
    thanked: int | None = None,
) -> Settlement:
    """`ender` is the seat that ended the round, and `thanked` the seat whose discard began its turn."""
    totals = counted_totals(room, ending, hands)
    stopper = ender if ending is Ending.STOP else None
    outright = None if ending in (Ending.STOP, Ending.STOCK_EMPTY) else ender
    ranking = sorted(
        seats_from(first, room.players),
        key=lambda seat: (seat != outright, totals[seat], seat == stopper, len(hands[seat])),
    )
    winners = winners_multipliers(room, ending, double_stage)
    payments = []
    for place, seat in enumerate(ranking[1:], 2):
        base, own = base_of(room, place, totals[seat]), losers_multipliers(room, hands[seat], melded[seat])
        owed = base * prod(multiplier.times for multiplier in winners + own)
        payments.append(Payment(seat, place, base, winners, own, owed, owed))
    penalty, penalised = None, None
    if stopper not in (None, ranking[0]):
        penalty, penalised = Penalty.STOP, stopper
    elif thanked is not None and ending in (Ending.OUT, Ending.HULA):
        penalty, penalised = Penalty.THANK, thanked
    if penalty:
        debt = sum(payment.owed for payment in payments) * (STOP_PENALTY if penalty is Penalty.STOP else 1)
        payments = [replace(payment, paid=debt if payment.seat == penalised else 0) for payment in payments]
    return Settlement(ending, tuple(ranking), hands, totals, tuple(payments), stopper, penalty, penalised)
