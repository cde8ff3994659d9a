"""The results of a round of Hula, worded for the web page."""

from __future__ import annotations

from game.hula.money import exact_money
from game.hula.payments import Settlement
from game.hula.rules import Ending
from game.hula.sums import Kind, sum_of
from game.hula.view import View
from game.hula.web.melds import in_rank_order
from game.hula.words import how_it_was_won, money
from game.web.parts import Results, Row
from game.web.spec import Sight, shown


def results(sight: Sight[View], end: Settlement) -> Results:
    view, words = sight.view, sight.words
    rows = [
        Row(
            seat,
            place,
            amount=money(words, end.scores[seat], signed=True),
            sign=(end.scores[seat] > 0) - (end.scores[seat] < 0),
            total=words("payout.so_far", amount=money(words, sight.scores[seat], signed=True)),
            note=words("payout.total", total=end.totals[seat]),
            sum=_sum(sight, end, seat),
            cards=[shown(each) for each in in_rank_order(end.hands[seat])],
        )
        for place, seat in enumerate(end.ranking, 1)
    ]
    notes = [words("hula.next_is_double")] if end.ending is Ending.HULA and not sight.over else []
    if end.penalty and end.penalised is not None:
        name, paid = sight.names[end.penalised], exact_money(end.winnings, words.language)
        notes.insert(0, words(f"payout.penalty.{end.penalty.name.lower()}", name=name, paid=paid))
    title = words("payout.you_won" if end.winner == view.seat else "payout.won", name=sight.names[end.winner])
    return Results(
        title, words("payout.round", round=view.round_index + 1, rounds=view.room.rounds), rows, notes
    )


def _sum(sight: Sight[View], end: Settlement, seat: int) -> str:
    """For the winner, how the round was won."""
    words = sight.words
    payment = next((each for each in end.payments if each.seat == seat), None)
    if payment is None:
        return how_it_was_won(words, sight.view.room, end)
    return " ".join(
        figure.replace(" ", "\N{NO-BREAK SPACE}")
        + (f" ({caption})" if caption and kind is not Kind.PAID else "")
        for figure, caption, kind in sum_of(words, sight.view.room, end, payment, sight.names)
    )
