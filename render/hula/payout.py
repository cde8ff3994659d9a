"""The results of a round of Hula: every hand, and each payment as its sum."""

from __future__ import annotations

from pygame import FRect

from game.coach.analyst import Analysis
from game.hula.money import exact_money
from game.hula.payments import STOP_PENALTY, Payment, Penalty, Settlement
from game.hula.plans import counted_layout
from game.hula.position import Position
from game.hula.rules import Ending
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, cut_left, cut_right, cut_top
from render.hula.standings import Standings
from render.hula.words import money
from render.table.results import ResultsScene
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import Tone
from render.ui.widgets.cards import card_row, portrait
from render.ui.widgets.sheet import Offer, inner_width

_WIDE, _TALL = 900, 540
_ROW_WIDE, _ROW_TALL, _BETWEEN = 76, 60, 6
_MOST_LAID = 8
_UNBREAKABLE = "\N{NO-BREAK SPACE}"


class Payout(ResultsScene):
    crowns_winner = False

    def __init__(self, table: Table, analysis: Analysis) -> None:
        super().__init__(table, analysis)
        position = self.match.rounds[-1].position_as(Position)
        assert position.settlement
        self.position, self.settlement = position, position.settlement

    def round_title(self) -> str:
        words = self.words
        count = words("hula.heading", round=self.position.index + 1, rounds=self.position.room.rounds)
        winner = self.settlement.winner
        won = words("hula.you_won" if winner == self.me else "hula.won", name=self.roster.names[winner])
        return f"{won} · {count}"

    def way_on(self) -> Offer:
        if not (self.table.mode.is_kept and self.match.over):
            return super().way_on()
        return Offer("next", self.words("hula.standings"), self._show_standings, Tone.NEXT, "crown")

    def _show_standings(self) -> None:
        self.ui.stack.replace(Standings(self.table, self.analysis))

    def body_size(self, canvas: UiCanvas) -> tuple[float, float]:
        width = inner_width(canvas, _WIDE if canvas.wide else _TALL)
        heights = [self._row_height(canvas, seat, width) + _BETWEEN for seat in self.settlement.ranking]
        return width, sum(heights) + canvas.height_of(self._footnote(), theme.SMALL, width)

    def draw_body(self, canvas: UiCanvas, body: FRect) -> None:
        for seat in self.settlement.ranking:
            row, body = cut_top(body, self._row_height(canvas, seat, body.w), _BETWEEN)
            canvas.box(row, theme.ROW_BEST if seat == self.settlement.winner else theme.ROW)
            self._draw_row(canvas, row.inflate(-20, 0), seat)
        canvas.paragraph(self._footnote(), body, theme.SMALL, theme.TEXT)

    def _row_height(self, canvas: UiCanvas, seat: int, width: float) -> float:
        return (
            _ROW_WIDE
            if canvas.wide
            else _ROW_TALL + canvas.height_of(self._sum(seat), theme.NOTE, width - 20) + 4
        )

    def _draw_row(self, canvas: UiCanvas, row: FRect, seat: int) -> None:
        words, end, wide = self.words, self.settlement, canvas.wide
        line, below = cut_top(row, _ROW_WIDE if wide else _ROW_TALL)
        face, line = cut_left(line, 52 if wide else 42, theme.GAP)
        name, line = cut_left(line, 92 if wide else 68, 4)
        amount, line = cut_right(line, 160 if wide else 128, 4)
        portrait(canvas, self.roster.characters[seat], face.center, face.w, self.mood_in_round(seat, end))
        canvas.label(self.roster.names[seat], name.move(0, -10), theme.STRONG, align="left")
        canvas.label(
            words("hula.total", total=end.totals[seat]), name.move(0, 12), theme.NOTE, theme.QUIET, "left"
        )
        hand, text = cut_left(line, 216, 12) if wide else (line, below)
        self._draw_hand(canvas, hand, seat, 44 if wide else 34)
        style = (
            theme.SMALL
            if wide and len(canvas.lines_of(self._sum(seat), theme.SMALL, text.w)) < 4
            else theme.NOTE
        )
        height = canvas.height_of(self._sum(seat), style, text.w)
        canvas.paragraph(
            self._sum(seat),
            centred(text.center, text.w, height).move(0, 0 if wide else -3),
            style,
            theme.QUIET,
        )
        score = end.scores[seat]
        ink = theme.sign_ink(score)
        canvas.label(
            money(words, score, signed=True),
            amount.move(0, -10),
            theme.HEADING if wide else theme.STRONG,
            ink,
            "right",
        )
        total = money(
            words, self.counted_up(canvas, self.position.totals[seat], self.match.scores[seat]), signed=True
        )
        canvas.label(words("hula.so_far", amount=total), amount.move(0, 13), theme.NOTE, theme.QUIET, "right")

    @staticmethod
    def mood_in_round(seat: int, end: Settlement) -> Mood:
        return Mood.GRIN if seat == end.winner else Mood.WINCE if seat == end.penalised else Mood.SAD

    def _draw_hand(self, canvas: UiCanvas, area: FRect, seat: int, width: float) -> None:
        hand, position = self.settlement.hands[seat], self.position
        if not hand:  # it went out: show what it laid instead
            laid = [each.card for meld in position.melds if meld.owner == seat for each in meld.cards]
            gone = () if self.settlement.ending is Ending.HULA else laid  # a Hula is there to be admired
            card_row(canvas, self.ui.deck, laid[:_MOST_LAID], area, width, spread=0.56, anchor=0, dimmed=gone)
            return
        uncounted = set()
        if position.room.hula_only and self.settlement.ending is Ending.STOCK_EMPTY:
            uncounted = set(hand) - set(counted_layout(position.view(self.me), seat).left)
        shown = sorted(hand, key=lambda card: (card not in uncounted, card.is_joker, card.rank % 14))
        card_row(canvas, self.ui.deck, shown, area, width, spread=0.56, anchor=0, dimmed=uncounted)

    def _sum(self, seat: int) -> str:
        words, end = self.words, self.settlement
        payment = next((each for each in end.payments if each.seat == seat), None)
        if payment is None:
            beat_a_stop = end.stopper not in (None, seat)
            return words(
                "hula.won_by.beating_stop" if beat_a_stop else f"hula.won_by.{end.ending.name.lower()}"
            )
        terms = [self._base(payment)]
        terms += [
            words("hula.times", times=each.times, name=words(each.reason.value))
            for each in payment.multipliers
        ]
        terms += [f"= {self._exact(payment.owed)}"] * bool(payment.multipliers or self._by_score)
        return " ".join(term.replace(" ", _UNBREAKABLE) for term in (*terms, *self._penalty_terms(payment)))

    def _penalty_terms(self, payment: Payment) -> list[str]:
        """From what the seat owes to what it pays."""
        words, end = self.words, self.settlement
        if end.penalty is None:
            return []
        name, paid = words(end.penalty.value), self._exact(payment.paid)
        if payment.seat != end.penalised:
            return [words("hula.let_off", penalty=name, paid=paid)]
        if end.penalty is Penalty.THANK:
            return [words("hula.pays_for_all", penalty=name), f"= {paid}"]
        owed = self._exact(sum(each.owed for each in end.payments))
        return [
            words("hula.all_owe", owed=owed),
            words("hula.times", times=STOP_PENALTY, name=name),
            f"= {paid}",
        ]

    def _base(self, payment: Payment) -> str:
        if self._by_score:
            stake, total = self._exact(self.position.room.stake), self.settlement.totals[payment.seat]
            return self.words("hula.base_score", stake=stake, total=total)
        return self.words(
            "hula.base_rank", base=self._exact(payment.base), place=self.words(f"place.{payment.place}")
        )

    @property
    def _by_score(self) -> bool:
        return self.position.room.payout == "score"

    def _exact(self, amount: int) -> str:
        return exact_money(amount, self.words.language)

    def _footnote(self) -> str:
        words, end = self.words, self.settlement
        lines = []
        if end.penalty and end.penalised is not None:
            key = f"hula.penalty_text.{end.penalty.name.lower()}"
            lines.append(words(key, name=self.roster.names[end.penalised], paid=self._exact(end.winnings)))
        if standing := self.table.purse:
            purse = words("hula.purse", amount=money(words, standing.amount))
            if self.match.info.assisted_from is not None:
                purse += " " + words("hula.purse_untouched")
            elif standing.refilled:
                purse += " " + words("hula.purse_refilled")
            lines.append(purse)
            lines += [words("hula.next_is_double")] * (end.ending is Ending.HULA and not self.match.over)
        return "\n".join(lines)
