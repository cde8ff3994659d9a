"""A round's payments in words. Each sum ends in the amount that the seat really pays."""

from __future__ import annotations

from collections.abc import Sequence

from game.hula.money import exact_money
from game.hula.payments import STOP_PENALTY, Payment, Penalty, Settlement
from game.hula.rules import Room
from game.text.language import Catalogue


def sum_text(words: Catalogue, room: Room, end: Settlement, seat: int) -> str:
    """For the winner, how the round was won. A line breaks only between terms."""
    payment = next((each for each in end.payments if each.seat == seat), None)
    if payment is None:
        beat_a_stop = end.stopper not in (None, seat)
        return words("hula.won_by.beating_stop" if beat_a_stop else f"hula.won_by.{end.ending.name.lower()}")
    terms = [_base(words, room, end, payment)]
    terms += [
        words("hula.times", times=each.times, name=words(each.reason.value)) for each in payment.multipliers
    ]
    if payment.multipliers or room.payout == "score":
        terms.append(f"= {exact_money(payment.owed, words.language)}")
    terms += _penalty_terms(words, end, payment)
    return " ".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms)


def penalty_text(words: Catalogue, end: Settlement, names: Sequence[str]) -> str:
    """Empty if there is no penalty."""
    if end.penalty is None or end.penalised is None:
        return ""
    paid = exact_money(end.winnings, words.language)
    return words(f"hula.penalty_text.{end.penalty.name.lower()}", name=names[end.penalised], paid=paid)


def _base(words: Catalogue, room: Room, end: Settlement, payment: Payment) -> str:
    if room.payout == "score":
        stake = exact_money(room.stake, words.language)
        return words("hula.base_score", stake=stake, total=end.totals[payment.seat])
    base = exact_money(payment.base, words.language)
    return words("hula.base_rank", base=base, place=words(f"place.{payment.place}"))


def _penalty_terms(words: Catalogue, end: Settlement, payment: Payment) -> list[str]:
    """From what the seat owes to what it pays."""
    if end.penalty is None:
        return []
    name, paid = words(end.penalty.value), exact_money(payment.paid, words.language)
    if payment.seat != end.penalised:
        return [words("hula.let_off", penalty=name, paid=paid)]
    if end.penalty is Penalty.THANK:
        return [words("hula.pays_for_all", penalty=name), f"= {paid}"]
    owed = exact_money(sum(each.owed for each in end.payments), words.language)
    return [words("hula.all_owe", owed=owed), words("hula.times", times=STOP_PENALTY, name=name), f"= {paid}"]
