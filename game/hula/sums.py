"""A payment as a sum: true arithmetic that reads from left to right and ends in what the seat pays."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.hula.money import exact_money
from game.hula.payments import STOP_PENALTY, Payment, Penalty, Settlement
from game.hula.rules import Room
from game.text.language import Catalogue


class Kind(Enum):
    PLAIN = auto()
    BRACKET = auto()
    WINNERS = auto()  # a multiplier that the winner earned
    OWN = auto()  # a 박
    PENALTY = auto()  # the 박 that makes one seat pay for all
    RELIEF = auto()  # the debt that such a seat takes over
    PAID = auto()


STAMPED = (Kind.WINNERS, Kind.OWN, Kind.PENALTY, Kind.RELIEF)


class Term(NamedTuple):
    figure: str  # with the sign that joins it to the last
    caption: str = ""
    kind: Kind = Kind.PLAIN


def sum_of(
    words: Catalogue, room: Room, end: Settlement, payment: Payment, names: Sequence[str]
) -> list[Term]:
    exact = partial(exact_money, language=words.language)
    if room.payout == "score":
        terms = [
            Term(exact(room.stake), words("payout.stake")),
            Term(f"× {end.totals[payment.seat]}", words("payout.hand")),
        ]
    else:
        terms = [Term(exact(payment.base), words("payout.place", place=words(f"place.{payment.place}")))]
    for kind, multipliers in ((Kind.WINNERS, payment.winners), (Kind.OWN, payment.own)):
        terms += [Term(f"× {each.times}", words(each.reason.value), kind) for each in multipliers]
    others = sum(each.owed for each in end.payments if each is not payment)
    if end.penalty is None or end.penalised is None:
        pass
    elif payment.seat != end.penalised:
        terms.append(
            Term(f"− {exact(payment.owed)}", words("payout.covered", name=names[end.penalised]), Kind.RELIEF)
        )
    elif end.penalty is Penalty.THANK:
        figure = f"+ {exact(others)}" if others else "× 1"
        terms.append(Term(figure, words(end.penalty.value), Kind.PENALTY))
    else:
        if others:
            debts = Term(f"+ {exact(others)}", words("payout.others"))
            terms = [Term("(", kind=Kind.BRACKET), *terms, debts, Term(")", kind=Kind.BRACKET)]
        terms.append(Term(f"× {STOP_PENALTY}", words(end.penalty.value), Kind.PENALTY))
    return [*terms, Term(f"= {exact(payment.paid)}", words("payout.paid"), Kind.PAID)]
