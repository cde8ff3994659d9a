"""The results of a round of Hula: every hand, each payment as its sum, and the money going to the winner."""

from __future__ import annotations

from functools import partial
from math import pi, sin
from typing import NamedTuple

from pygame import FRect, Vector2

from audio.cues import Cue
from game.coach.analyst import Analysis
from game.hula.money import exact_money
from game.hula.payments import Payment
from game.hula.position import Position
from game.hula.rules import Ending
from game.hula.sums import STAMPED, Kind, Term, sum_of
from game.hula.words import how_it_was_won, money
from render.art.honours import HEAP_ASPECT, draw_coin, draw_heap
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import Point, centred, clamp, cut_bottom, cut_left, cut_right, cut_top
from render.hula.last_hands import draw_hand, shown_hand
from render.hula.stamps import draw_leader, draw_term, set_out
from render.hula.standings import Standings
from render.table.ceremony import Step, arriving
from render.table.ledger import figure_with_caption, leaning, rule
from render.table.round_results import RoundResults, Verdict
from render.table.round_sheet import Niche
from render.table.table import Table
from render.ui.canvas import UiCanvas

_HAND_WIDE, _HAND_TALL, _LEAST_HAND = 88, 62, 32  # the line above a sum
_FACE_COLUMN = 96  # in a wide sheet
_MOST_HAND, _BELOW_SUM = 120, 8
_COINS, _COIN, _COIN_FLIGHT, _HEAP_STEPS = 7, 32, 0.55, 5


class Bill(NamedTuple):
    payment: Payment
    steps: list[Step | None]  # in which each term of its sum appears, unless it is there from the start
    paying: Step
    first_own: Step | None  # of its own stamps


class Payout(RoundResults):
    finale = Standings

    def __init__(self, table: Table, analysis: Analysis | None) -> None:
        super().__init__(table, analysis)
        position = self.match.rounds[-1].position_as(Position)
        assert position.settlement
        self.position, self.settlement = position, position.settlement
        self._set_out: tuple[object, list[tuple[list[Term], list[FRect]]]] = (None, [])
        self._hands = [shown_hand(position, seat) for seat in range(len(self.settlement.hands))]
        self.bills = self._staged()
        self._closing = self.ceremony.then(0.25)

    def sum_of(self, payment: Payment) -> list[Term]:
        return sum_of(self.words, self.position.room, self.settlement, payment, self.roster.names)

    def _staged(self) -> list[Bill]:
        """The winner's multipliers land on every row at once, then each 박 by itself; then the money goes."""
        then, payments = self.ceremony.then, self.settlement.payments
        stamp = partial(then, 0.16, Cue.STAMP, lands=True)
        shared = [stamp(wait=0.36) for _ in payments[0].winners]
        own = [[stamp(wait=0.3) for _ in payment.own] for payment in payments]
        penalty = [stamp(wait=0.55)] if self.settlement.penalty else []
        bills = []
        for payment, stamps in zip(payments, own, strict=True):
            told, landings = then(0.2, wait=0.25 if payment.paid else 0.1), iter([*shared, *stamps, *penalty])
            steps = [
                next(landings) if term.kind in STAMPED else told if term.kind is Kind.PAID else None
                for term in self.sum_of(payment)
            ]
            paying = then(0.9, Cue.COINS, 0.3) if payment.paid else told
            bills.append(Bill(payment, steps, paying, next(iter(stamps), None)))
        then(0.5)
        return bills

    def verdict(self) -> Verdict:
        words, end = self.words, self.settlement
        return Verdict(
            words("payout.round", round=self.position.index + 1, rounds=self.position.room.rounds),
            [end.winner],
            words(
                "payout.you_won" if end.winner == self.me else "payout.won",
                name=self.roster.names[end.winner],
            ),
            how_it_was_won(words, self.position.room, end),
        )

    def draw_winnings(self, canvas: UiCanvas, niche: Niche) -> None:
        words, end, area = self.words, self.settlement, niche.prize
        showcase = centred(niche.showcase.center, niche.showcase.w * 0.94, min(niche.showcase.h - 4, 84))
        if end.hands[end.winner]:
            total, showcase = cut_bottom(showcase, 16)
            canvas.label(words("payout.total", total=end.totals[end.winner]), total, theme.NOTE, theme.QUIET)
        draw_hand(canvas, self.ui.deck, showcase, self._hands[end.winner], 0.5)
        won = sum(round(bill.payment.paid * self._arrived(bill)) for bill in self.bills)
        won = end.winnings if self.ceremony.progress(self._closing) else won
        heap, figure = cut_top(area, max(0, area.h - 62))
        if heap.h > theme.MARGIN:
            share = round(won / max(1, end.winnings) * _HEAP_STEPS) / _HEAP_STEPS
            width = min(heap.h / HEAP_ASPECT, heap.w * 0.8, 140)
            at = (heap.centerx, heap.bottom - width * HEAP_ASPECT / 2)
            canvas.picture(("heap", share), at, width, partial(draw_heap, share), HEAP_ASPECT)
        caption = self._so_far(end.winner, won)
        figure_with_caption(canvas, figure, money(words, won, signed=True), caption, theme.GAIN)

    def _arrived(self, bill: Bill) -> float:
        """The share of its coins that has reached the winner."""
        share = clamp((self.ceremony.progress(bill.paying) - _COIN_FLIGHT) / (1 - _COIN_FLIGHT), 0, 1)
        return round(share * _COINS) / _COINS

    def _so_far(self, seat: int, change: int) -> str:
        if not self.table.mode.is_kept:
            return ""
        return self.words(
            "payout.so_far", amount=money(self.words, self.position.totals[seat] + change, signed=True)
        )

    def _sums(self, canvas: UiCanvas, width: float) -> list[tuple[list[Term], list[FRect]]]:
        """For each bill, its terms and their places."""
        wanted = (round(width), canvas.unit, self.ui.settings, len(self.bills))
        if self._set_out[0] != wanted:
            sums = [self.sum_of(bill.payment) for bill in self.bills]
            room = width - _FACE_COLUMN * self.is_wide(canvas)
            self._set_out = wanted, [(terms, set_out(canvas, terms, room)) for terms in sums]
        return self._set_out[1]

    def is_wide(self, canvas: UiCanvas) -> bool:
        return canvas.wide and len(self.bills) > 1  # one bill would leave the page half empty

    def ledger_height(self, canvas: UiCanvas, width: float, hand: float = 0) -> float:
        hand = hand or (_HAND_WIDE if self.is_wide(canvas) else _HAND_TALL)
        sums = sum(hand + places[-1].bottom + _BELOW_SUM for _, places in self._sums(canvas, width))
        return sums + canvas.height_of(self._footnote(), theme.NOTE, width) + 4

    def draw_ledger(self, canvas: UiCanvas, ledger: FRect, niche: Niche) -> None:
        sums, footnote = self._sums(canvas, ledger.w), self._footnote()
        if self.ledger_height(canvas, ledger.w, _LEAST_HAND) > ledger.h:
            footnote = footnote.rpartition("\n")[2]  # the penalty's stamp must speak for itself
        needed = sum(places[-1].bottom + _BELOW_SUM for _, places in sums)
        foot, above = cut_bottom(ledger, canvas.height_of(footnote, theme.NOTE, ledger.w), 4)
        if needed + _LEAST_HAND * len(sums) > above.h + _BELOW_SUM:  # four long sums in a small window
            footnote = ""
        else:
            ledger = above
        spare = (ledger.h - needed) / len(sums)
        hand = clamp(spare, _LEAST_HAND, _MOST_HAND)
        ledger = cut_top(ledger, max(0, spare - hand) * len(sums) / 2)[1]
        sources = []
        for number, (bill, (terms, places)) in enumerate(zip(self.bills, sums, strict=True)):
            row, ledger = cut_top(ledger, hand + places[-1].bottom + _BELOW_SUM)
            rule(canvas, row.left, row.right, row.bottom - 1)
            self._draw_payer(canvas, row, hand, bill)
            corner = (row.x + _FACE_COLUMN * self.is_wide(canvas), row.y + hand)
            for index, (term, place, step) in enumerate(zip(terms, places, bill.steps, strict=True)):
                if progress := self.ceremony.progress(step) if step else 1:
                    draw_term(
                        canvas, term, place.move(corner), progress, number + index, bill.payment.paid > 0
                    )
            if progress:
                draw_leader(canvas, places[-2].move(corner), places[-1].move(corner))
            sources.append(places[-1].move(corner).center)
        if progress := self.ceremony.progress(self._closing):
            with arriving(canvas, progress, 4):
                canvas.paragraph(footnote, foot, theme.NOTE, theme.TEXT, "centre")
        for bill, source in zip(self.bills, sources, strict=True):
            if bill.payment.paid:
                _draw_coins(canvas, source, niche.prize.center, self.ceremony.progress(bill.paying))

    def _draw_payer(self, canvas: UiCanvas, row: FRect, height: float, bill: Bill) -> None:
        words, seat, wide = self.words, bill.payment.seat, self.is_wide(canvas)
        line = cut_top(row, height)[0]
        face, line = cut_left(line, _FACE_COLUMN - 12 if wide else 50, 12 if wide else theme.GAP)
        figure = (
            centred((face.centerx, row.centery), face.w, min(96, row.h - 8)) if wide else face.move(0, -2)
        )
        leaning(canvas, self.roster.characters[seat], figure, self._mood(bill))
        name, line = cut_left(line, 116 if wide else 104, 4)
        total, cards = cut_right(line, 136 if wide else 112, 4)
        canvas.label(self.roster.names[seat], name.move(0, -8), theme.STRONG, align="left")
        held = words("payout.total", total=self.settlement.totals[seat])
        canvas.label(held, name.move(0, 10), theme.NOTE, theme.QUIET, "left")
        draw_hand(canvas, self.ui.deck, cards.inflate(0, -height * 0.2), self._hands[seat], 0)
        paid = self.ceremony.counted(bill.paying, 0, bill.payment.paid)
        canvas.label(self._so_far(seat, -paid), total, theme.NOTE, theme.QUIET, "right")

    def _mood(self, bill: Bill) -> Mood:
        """Startled by the seat's first 박, and settled once it is told what it pays."""
        if not self.ceremony.progress(bill.paying):
            first = bill.first_own
            return Mood.SURPRISED if first and self.ceremony.progress(first) == 1 else Mood.CALM
        if not bill.payment.paid:
            return Mood.GRIN
        return Mood.WINCE if bill.payment.own or self.settlement.penalty else Mood.SAD

    def _footnote(self) -> str:
        words, end = self.words, self.settlement
        lines, notes = [], []
        if end.penalty and end.penalised is not None:
            key, paid = (
                f"payout.penalty.{end.penalty.name.lower()}",
                exact_money(end.winnings, words.language),
            )
            lines.append(words(key, name=self.roster.names[end.penalised], paid=paid))
        if standing := self.table.purse:
            notes.append(words("hula.purse", amount=money(words, standing.amount)))
            if self.match.info.assisted_from is not None:
                notes.append(words("hula.purse_untouched"))
            elif standing.refilled:
                notes.append(words("hula.purse_refilled"))
            notes += [words("hula.next_is_double")] * (end.ending is Ending.HULA and not self.match.over)
            lines.append(" ".join(notes))
        return "\n".join(lines)


def _draw_coins(canvas: UiCanvas, source: Point, winner: Point, progress: float) -> None:
    """One after another, each on an arc of its own."""
    for index in range(_COINS if 0 < progress < 1 else 0):
        flown = (progress - (1 - _COIN_FLIGHT) * index / (_COINS - 1)) / _COIN_FLIGHT
        if 0 < flown < 1:
            x, y = Vector2(source).lerp(winner, flown * flown * (3 - 2 * flown))
            lift = sin(flown * pi) * (50 + 22 * (index * 5 % 4))
            canvas.picture("coin", (x - lift / 3, y - lift), _COIN, draw_coin)
