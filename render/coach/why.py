"""A sheet that sets any move against the best one, and shows who probably holds what."""

from __future__ import annotations

from concurrent.futures import Future
from functools import partial
from math import ceil

from pygame import FRect

from game.bots.workers import WorkerPool
from game.coach.differences import Difference
from game.coach.hints import Hint, holdings
from game.core.protocols import Move, View
from game.registry import coach_of
from game.text.language import one_after_another
from render.base import theme
from render.base.geometry import centred, columns, cut_left, cut_right, cut_top
from render.coach.advice import cost_text
from render.coach.holdings import draw_holdings
from render.table.roster import Roster
from render.table.wording import Wording
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Role
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.printed import printed_tabs, rule, ruled_heading
from render.ui.widgets.sheet import sheet

TABS = ("moves", "holdings")
_LIST_WIDTH, _PITCH, _LINES_WIDE, _LINES_TALL = 400, 48, 7, 4
_ROW, _BAR = 44, 12
_INKS = (theme.COACH, theme.METAL)  # of the best move, and of the other
_STYLES = (theme.BODY, theme.NOTE_TEXT, theme.SMALL)


class WhyScene(Scene):
    is_overlay = True
    first_focus = "other:0"

    def __init__(
        self,
        ui: Context,
        game: Wording,
        roster: Roster,
        view: View,
        workers: WorkerPool,
        answer: Hint | Future[Hint],
        asked: Move | None,
    ) -> None:
        super().__init__(ui)
        self._game, self._roster, self._view, self._answer, self.asked = game, roster, view, answer, asked
        self._holdings = workers.deep(holdings, coach_of(game.name), view)
        self._was_ready = (False, False)
        self.tab = TABS[0]

    @property
    def hint(self) -> Hint | None:
        if isinstance(self._answer, Future):
            return self._answer.result() if self._answer.done() else None
        return self._answer

    @property
    def is_ready(self) -> bool:
        return all(self._was_ready)

    def update(self) -> bool:
        before, self._was_ready = self._was_ready, (self.hint is not None, self._holdings.done())
        return before != self._was_ready

    def draw(self, canvas: UiCanvas) -> None:
        words, found = self.words, self.hint
        body = sheet(canvas, words("why.title"), *((900, 450) if canvas.wide else (540, 720)), self.closing)
        tabs, body = cut_top(body, theme.LEAST_TOUCH, 12)
        choices = [(tab, words(f"why.{tab}")) for tab in TABS]
        printed_tabs(canvas, tabs, "tab", choices, self.tab, partial(setattr, self, "tab"))
        if self.tab == "holdings" and self._holdings.done():
            draw_holdings(canvas, body, words, self._roster.names, self._holdings.result())
        elif self.tab == "holdings" or found is None:
            canvas.label(words("coach.thinking"), body, theme.BODY, theme.QUIET)
        elif found.comparisons:
            self._draw_moves(canvas, body, found)
        else:
            canvas.label(words("why.forced"), body, theme.BODY, theme.QUIET)

    def _name(self, move: Move) -> str:
        return self._game.choice_text(self.words, self._view, move)

    def _draw_moves(self, canvas: UiCanvas, body: FRect, found: Hint) -> None:
        asked = self.asked if self.asked and self.asked in found.comparisons else None
        asked = asked or found.next_best or found.appraisals[1].move
        named: dict[str, Move] = {}  # moves that differ only in their joker have one name
        for move in found.comparisons:
            named.setdefault(self._name(move), move)
        named[self._name(asked)] = asked
        width = _LIST_WIDTH if canvas.wide else body.w
        widest = max(canvas.width_of(name, theme.SMALL_STRONG) for name in named) + 70
        across = max(1, min(3, int(width // widest)))
        moves = list(named.values())[: across * (_LINES_WIDE if canvas.wide else _LINES_TALL)]
        moves[-1] = moves[-1] if asked in moves else asked
        height = 24 + ceil(len(moves) / across) * _PITCH
        listed, body = (
            cut_left(body, width, theme.MARGIN) if canvas.wide else cut_top(body, height, theme.GAP)
        )
        head, listed = cut_top(listed, 20, 4)
        canvas.label(self.words(f"{self._game.name}.costs"), head, theme.NOTE, theme.QUIET, "left")
        for index, move in enumerate(moves):
            lane = columns(listed, across, 0)[index % across]
            cell = FRect(lane.x, lane.y + index // across * _PITCH, lane.w, _PITCH)
            self._draw_choice(canvas, cell, index, move, move == asked, found.loss_of(move))
        self._draw_comparison(canvas, body, found, asked)

    def _draw_choice(
        self, canvas: UiCanvas, cell: FRect, index: int, move: Move, is_asked: bool, loss: float
    ) -> None:
        name, choose = self._name(move), partial(setattr, self, "asked", move)
        control = Control(f"other:{index}", name, cell, choose, role=Role.OPTION, chosen=is_asked)
        pressable(canvas, control, Tone.CHOSEN if is_asked else Tone.PLAIN, seam=6)
        with canvas.ground(paper=not is_asked):
            line, cost = cell.inflate(-22, 0), cost_text(self.words, self._game, loss)
            taken = canvas.label(cost, line, theme.SMALL, theme.TEXT, "right")
            canvas.label(name, cut_right(line, taken, 4)[1], theme.SMALL_STRONG, theme.TEXT, "left")

    def _draw_comparison(self, canvas: UiCanvas, body: FRect, found: Hint, asked: Move) -> None:
        words, comparison = self.words, found.comparisons[asked]
        head, body = cut_top(body, 26)
        canvas.label(
            words("coach.best", move=self._name(found.best)), head, theme.STRONG, theme.COACH, "left"
        )
        text = self._roster.say(one_after_another(comparison.sentences))
        style = next((each for each in _STYLES if canvas.height_of(text, each, body.w) <= 100), theme.SMALL)
        body = cut_top(body, canvas.paragraph(text, body, style), theme.GAP)[1]
        if not comparison.differences:
            return
        head, body = cut_top(body, 22)
        ruled_heading(canvas, head, words("why.outcomes"))
        key, body = cut_top(body, 22)
        for cell, move, ink in zip(columns(key, 2, 0), (found.best, asked), _INKS, strict=True):
            swatch, cell = cut_left(cell, _BAR, 6)
            canvas.box(centred(swatch.center, _BAR, _BAR), ink, 3)
            canvas.label(self._name(move), cell, theme.NOTE, theme.TEXT, "left")
        telling = sorted(
            comparison.differences, key=lambda each: (each != comparison.stated, -abs(each.cost))
        )
        for each in telling[: int(body.h // _ROW)]:
            line, body = cut_top(body, _ROW)
            self._draw_difference(canvas, line, each, each == comparison.stated)

    def _draw_difference(self, canvas: UiCanvas, line: FRect, found: Difference, is_stated: bool) -> None:
        words, outcome = self.words, f"{self._game.name}.{found.outcome}"
        rule(canvas, line.x, line.right, line.bottom)
        name, bars = cut_left(line, line.w * 0.46, theme.GAP)
        canvas.label(
            words(f"outcome.{outcome}"), name, theme.SMALL_STRONG if is_stated else theme.SMALL, align="left"
        )
        whole = 1 if found.is_chance else 1.25 * max(found.best, found.other)
        for step, amount, ink in zip((-9, 9), (found.best, found.other), _INKS, strict=True):
            figure = words(
                "why.chance" if found.is_chance else f"why.{found.outcome}", amount=found.written(amount)
            )
            length = max(2, (bars.w - 76) * amount / whole)
            canvas.box(FRect(bars.x, bars.centery + step - _BAR / 2, length, _BAR), ink, 2)
            canvas.text(figure, (bars.x + length + 6, bars.centery + step), theme.NOTE, theme.TEXT, "left")
