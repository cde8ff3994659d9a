"""The review: step or scrub through a round, with Master's verdict on each choice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.coach.analyst import Analysis
from game.coach.review import Verdict
from game.core.match import Match
from game.core.protocols import Move, View
from render.base import theme
from render.base.geometry import Point, columns, cut_bottom, cut_left, cut_top
from render.base.gestures import Drag, Gesture, Key, Press
from render.base.rail import Rail
from render.coach.advice import advice_marks, card_costs
from render.coach.timeline import Still, draw_graph, still_at, stills_of
from render.graphics.canvas import is_wide
from render.table.frame import Space
from render.table.game_ui import GameUI
from render.table.roster import Roster
from render.table.summary import luck_and_skill
from render.table.tools import Tool, draw_tools
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action, Control
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, nothing, stacked_button
from render.ui.widgets.sheet import progress_bar

_FOOT_WIDE, _FOOT_TALL = 150, 208
_KEYS_HEIGHT = 52


class ReviewRoutes(Protocol):
    def analysis(self, match: Match, round_index: int, seat: int) -> Analysis: ...
    def practise(self, match: Match, seat: int) -> object: ...
    def try_again(self, match: Match, round_index: int, seat: int, mistakes: Sequence[int]) -> None: ...


class ReviewScene(Scene):
    def __init__(
        self, ui: Context, game: GameUI, match: Match, round_index: int, seat: int, routes: ReviewRoutes
    ) -> None:
        super().__init__(ui)
        self.game, self.match, self.seat, self._routes = game, match, seat, routes
        self.board = game.board(
            ui, match.rounds[round_index].opening.view(seat), Roster(ui, match.seating, seat)
        )
        self.board.heading = ui.words("menu.daily") if match.info.daily else None
        self.reveals = False  # every hand face up
        self.graph = FRect()
        self._scrubbing = False
        self._open_round(round_index)

    @property
    def still(self) -> Still:
        return self.stills[self.at]

    @property
    def verdict(self) -> Verdict | None:
        """On the move that the table shows."""
        return None if self.still.shown is None else self.analysis.verdicts.get(self.still.shown)

    @property
    def _resumes_at(self) -> int:
        """How many moves practice starts after. A choice of the player's is taken back, to be made anew."""
        shown = self.still.shown
        return shown if shown is not None and shown in self.analysis.choices else self.still.index

    def update(self) -> bool:
        return self.board.update()

    def go_to(self, number: int) -> None:
        self.at = max(0, min(number, len(self.stills) - 1))
        self.board.show(self.still.position.view(self.seat))
        self.board.linger(self.still.lingering)

    def close(self) -> None:
        self.board.sprites.forget_pictures()

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Press):
            self._scrubbing = self.graph.collidepoint(gesture.at)
        if isinstance(gesture, Press | Drag) and self._scrubbing:
            self.go_to(still_at(self.graph, gesture.at[0], len(self.stills)))
        super().handle(gesture)

    def handle_key(self, key: Key) -> None:
        if key.name in ("home", "end"):
            self.go_to(0 if key.name == "home" else len(self.stills))
        else:
            super().handle_key(key)

    def draw(self, canvas: UiCanvas) -> None:
        board, game, verdict = self.board, self.game, self.verdict
        board.space = self._space(canvas.size)
        board.open_hands = self.still.position.hands if self.reveals else ()
        best = game.move_cards(verdict.best) if verdict else ()
        board.handling.rings = dict.fromkeys(best, theme.COACH_RING)
        board.handling.marks = (
            advice_marks(best, card_costs(self.words, game, verdict.hint)) if verdict else {}
        )
        board.draw(canvas)
        board.draw_hand(canvas)
        self._draw_tools(canvas)
        foot = cut_bottom(canvas.rect, canvas.size[1] - board.space.size[1])[0]
        canvas.box(
            foot.inflate(4, theme.MARGIN).move(0, theme.MARGIN / 2),
            theme.PANEL,
            theme.RADIUS,
            theme.PANEL_EDGE,
        )
        inner = foot.inflate(-2 * theme.EDGE - 4, -theme.PAD)
        if canvas.wide:
            inner, words = cut_left(inner, inner.w * 0.54, theme.MARGIN)
        else:
            words, inner = cut_top(inner, 80, 2)
        keys, self.graph = cut_bottom(inner, _KEYS_HEIGHT, 6)
        draw_graph(canvas, self.graph, self.stills, self.at, self.analysis, game.spec.lowest_wins)
        if not self.analysis.is_done:
            bar = FRect(self.graph.x + theme.GAP, self.graph.bottom - 6, self.graph.w - theme.PAD, 4)
            progress_bar(canvas, bar, self.analysis.progress)
        self._draw_keys(canvas, keys)
        title, ink, text = self._commentary()
        head, words = cut_top(words, 30 if canvas.wide else 24)
        if verdict:
            expected = self.words("review.expected", amount=game.amount(self.words, float(verdict.expected)))
            head.w -= canvas.label(expected, head, theme.NOTE, theme.COACH, "right") + theme.GAP
        canvas.label(title, head, theme.STRONG, ink, "left")
        canvas.paragraph(text, words, theme.NOTE_TEXT if canvas.wide else theme.NOTE, theme.QUIET)

    def rail(self, window: Point) -> Rail:
        return self.board.layout_for(self._space(window)).rail

    def _space(self, window: Point) -> Space:
        size = (window[0], window[1] - (_FOOT_WIDE if is_wide(window) else _FOOT_TALL))
        return Space(window, size, watching=True, open_hands=self.reveals)

    def _open_round(self, round_index: int) -> None:
        self.round_index = round_index
        self.stills = stills_of(self.match.rounds[round_index], self.board)
        self.analysis = self._routes.analysis(self.match, round_index, self.seat)
        self.go_to(0)

    def _commentary(self) -> tuple[str, theme.Colour, str]:
        words, game, verdict, still = self.words, self.game, self.verdict, self.still
        if verdict and still.shown is not None:
            return self._judgement(verdict, self.analysis.choices[still.shown])
        if still.shown is not None:
            title = self._caption(*self.match.rounds[self.round_index].moves[still.shown])
        elif still.position.turn is None:
            title = words("review.result", score=game.outcome(words, still.position.scores[self.seat]))
        else:
            title = words("results.round", round=self.round_index + 1)
        return title, theme.TEXT, luck_and_skill(words, game, self.analysis)

    def _caption(self, seat: int, move: Move) -> str:
        """A move that leaves its cards out of the player's sight, as a pass does, is not spelt out."""
        words, unseen = self.words, self.board.view.unseen
        is_secret = seat != self.seat and not self.reveals and set(self.game.move_cards(move)) & set(unseen)
        shown = words("review.hidden") if is_secret else self.game.move_text(words, move)
        return words("review.move", name=self.board.roster.names[seat], move=shown)

    def _judgement(self, verdict: Verdict, view: View) -> tuple[str, theme.Colour, str]:
        words, game = self.words, self.game
        move, best = (game.choice_text(words, view, each) for each in (verdict.move, verdict.best))
        reason = self.board.roster.say(verdict.reason) if verdict.reason else ""
        if verdict.is_mistake:
            cost = game.with_unit(words, float(verdict.loss))
            return (
                words("review.mistake", move=move, cost=cost),
                theme.LOSS,
                f"{words('review.better', move=best)} {reason}",
            )
        if move == best:
            expected = words(f"{game.name}.expected", amount=game.amount(words, float(verdict.expected)))
            return words("review.best", move=move), theme.GAIN, reason or expected
        return words("review.good", move=move), theme.GAIN, words("review.as_good", move=best)

    def _draw_tools(self, canvas: UiCanvas) -> None:
        index = self.round_index
        left = [
            Tool("menu", "close", "esc", self.back),
            Tool(
                "look_back",
                "eye",
                "l",
                partial(setattr, self, "reveals", not self.reveals),
                is_on=self.reveals,
            ),
        ]
        right = [
            Tool("undo", "first", "pageup", partial(self._open_round, index - 1), index > 0),
            Tool(
                "hint",
                "last",
                "pagedown",
                partial(self._open_round, index + 1),
                index < len(self.match.rounds) - 1,
            ),
        ]
        draw_tools(canvas, self.words, left, right)

    def _draw_keys(self, canvas: UiCanvas, row: FRect) -> None:
        mistakes, still = self.analysis.mistakes, self.still
        can_play_on = still.position.turn is not None or self._resumes_at < still.index
        keys: list[tuple[str, str, tuple[str, ...], Action, bool]] = [
            ("back", "back", ("left", "wheelup"), partial(self.go_to, self.at - 1), self.at > 0),
            (
                "forward",
                "forward",
                ("right", "wheeldown"),
                partial(self.go_to, self.at + 1),
                still is not self.stills[-1],
            ),
            ("next_mistake", "warning", ("n",), self._next_mistake, bool(mistakes)),
            ("try_again", "undo", ("t",), self._try_again, bool(mistakes)),
            ("play_on", "play", ("p",), self._play_on, can_play_on),
        ]
        for (name, icon, bound, action, lit), cell in zip(keys, columns(row, len(keys), 5), strict=True):
            control = Control(
                name, self.words(f"review.{name}"), cell, action if lit else nothing, bound, lit
            )
            stacked_button(canvas, control, icon, Tone.PLAIN)

    def _mistakes_from(self, index: int) -> list[int]:
        return sorted(self.analysis.mistakes, key=lambda mistake: (mistake < index, mistake))

    def _next_mistake(self) -> None:
        index = self._mistakes_from(self.still.index)[0]
        self.go_to(next(number for number, still in enumerate(self.stills) if still.shown == index))

    def _try_again(self) -> None:
        self._routes.try_again(self.match, self.round_index, self.seat, self._mistakes_from(self._resumes_at))

    def _play_on(self) -> None:
        self._routes.practise(self.match.rewound(self.round_index, self._resumes_at), self.seat)
