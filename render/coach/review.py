"""The review: step or scrub through a round, with Master's verdict on each choice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from game.bots.workers import WorkerPool
from game.coach.analyst import Analysis
from game.coach.review import Verdict
from game.core.match import Match
from game.core.protocols import Move
from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Gesture, Key
from render.base.rail import Rail
from render.coach.advice import advice_marks, card_costs
from render.coach.commentary import Comment, judgement
from render.coach.review_layout import review_layout
from render.coach.review_panel import Reading, ReviewPanel, Toggle
from render.coach.timeline import Still, Timeline
from render.coach.why import WhyScene
from render.table.frame import Space
from render.table.game_ui import GameUI
from render.table.roster import Roster
from render.table.summary import luck_and_skill
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone
from render.ui.widgets.sheet import Offer


class ReviewRoutes(Protocol):
    workers: WorkerPool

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
        self.counts = ui.settings.counter
        self.panel = ReviewPanel(ui, game, self.go_to, self._go_to_entry)
        self._open_round(round_index)

    @property
    def stills(self) -> Sequence[Still]:
        return self.timeline.stills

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
        self.board.linger(self.still.events if self.board.lingers_on(self.still.events) else ())

    def close(self) -> None:
        self.board.sprites.forget_pictures()

    def handle(self, gesture: Gesture) -> None:
        self.panel.follow_pointer(gesture, self.controls)
        super().handle(gesture)

    def handle_key(self, key: Key) -> None:
        # A tab may hide these controls, and their keys still work.
        tucked = [offer.control(FRect()) for offer in self._rounds()]
        tucked += [toggle.control(FRect()) for toggle in self._toggles()]
        if key.name in ("home", "end"):
            self.go_to(0 if key.name == "home" else len(self.stills))
        elif key.name in ("up", "down"):
            self._go_to_entry(self.timeline.entry_at(self.at) + (1 if key.name == "down" else -1))
        elif control := next((each for each in tucked if key.name in each.keys), None):
            self.set_off(control)
        else:
            super().handle_key(key)

    def draw(self, canvas: UiCanvas) -> None:
        if self._listed_with is not self.ui.settings:  # the language or a name may have changed
            self._list_round()
        board, game, verdict, words = self.board, self.game, self.verdict, self.words
        board.space = self._space(canvas.size)
        board.open_hands = self.still.position.hands if self._shows_hands else ()
        best = game.move_cards(verdict.best) if verdict else ()
        board.handling.rings = dict.fromkeys(best, theme.COACH_RING)
        board.handling.marks = advice_marks(best, card_costs(words, game, verdict.hint)) if verdict else {}
        board.draw(canvas)
        board.draw_hand(canvas)
        why = (
            Offer("why", words("why.ask"), partial(self._ask_why, verdict), keys=("w",)) if verdict else None
        )
        reading = Reading(
            self.at, self.analysis, self._comment(), self.round_index, len(self.match.rounds), why
        )
        self.panel.draw(canvas, reading, self.closing, self._rounds(), self._toggles(), self._steps())

    def rail(self, window: Point) -> Rail:
        return self.board.layout_for(self._space(window)).rail

    @property
    def _shows_hands(self) -> bool:
        """Cards that are left at a round's end are turned up, and need the room too."""
        position = self.still.position
        return self.reveals or (position.turn is None and any(position.hands))

    def _space(self, window: Point) -> Space:
        size = review_layout(window).table
        return Space(window, size, watching=True, open_hands=self._shows_hands, counter=self.counts)

    def _open_round(self, round_index: int) -> None:
        self.round_index = round_index
        self.analysis = self._routes.analysis(self.match, round_index, self.seat)
        self._list_round()
        self.go_to(0)

    def _list_round(self) -> None:
        log, self._listed_with = self.match.rounds[self.round_index], self.ui.settings
        self.timeline = Timeline(log, self.seat, self.game.chapters, self.words, self.board.roster.names)
        self.panel.open(self.timeline)

    def _go_to_entry(self, entry: int) -> None:
        self.go_to(self.timeline.stop_in(entry, self.analysis.mistakes))

    def _comment(self) -> Comment:
        words, game, verdict, still = self.words, self.game, self.verdict, self.still
        if verdict and still.shown is not None:
            return judgement(words, game, self.board.roster, verdict, self.analysis.choices[still.shown])
        if still.shown is not None:
            title = self._caption(*self.match.rounds[self.round_index].moves[still.shown])
        elif still.position.turn is None:
            title = words("review.result", score=game.outcome(words, still.position.scores[self.seat]))
        else:
            title = words("review.deal", round=self.round_index + 1)
        summary = luck_and_skill(words, game, self.analysis)
        is_of_a_move = still.shown is not None and self.analysis.is_done  # which it is not about
        return Comment(title, f"{words('review.whole_round')}:\n{summary}" if is_of_a_move else summary)

    def _ask_why(self, verdict: Verdict) -> None:
        view, workers = self.analysis.choices[self._resumes_at], self._routes.workers
        self.ui.stack.push(
            WhyScene(self.ui, self.game, self.board.roster, view, workers, verdict.hint, verdict.move)
        )

    def _caption(self, seat: int, move: Move) -> str:
        """A move that leaves its cards out of the player's sight, as a pass does, is not spelt out."""
        words, unseen = self.words, self.board.view.unseen
        is_secret = seat != self.seat and not self.reveals and set(self.game.move_cards(move)) & set(unseen)
        shown = words("review.hidden") if is_secret else self.game.move_text(words, move)
        return words("review.move", name=self.board.roster.names[seat], move=shown)

    def _offer(self, name: str, icon: str, action: Action, lit: bool, *keys: str) -> Offer:
        return Offer(name, self.words(f"review.{name}"), action, Tone.PLAIN, icon, keys, lit)

    def _rounds(self) -> tuple[Offer, Offer]:
        index, last = self.round_index, len(self.match.rounds) - 1
        return (
            self._offer("earlier", "first", partial(self._open_round, index - 1), index > 0, "pageup"),
            self._offer("later", "last", partial(self._open_round, index + 1), index < last, "pagedown"),
        )

    @property
    def _shows_counter(self) -> bool:
        return self.counts and self.board.layout_for(self._space(self.ui.window.points)).counter is not None

    def _flip_counter(self) -> None:
        """A small table has no room for it beside the open hands, which then give way."""
        self.counts = not self._shows_counter
        if self.counts and not self._shows_counter:
            self.reveals = False

    def _toggles(self) -> list[Toggle]:
        words, flip_hands = self.words, partial(setattr, self, "reveals", not self.reveals)
        return [
            Toggle("all_hands", words("review.all_hands"), flip_hands, "l", self.reveals),
            Toggle("counter", words("review.counter"), self._flip_counter, "c", self._shows_counter),
        ]

    def _steps(self) -> list[Offer]:
        at, still, erred = self.at, self.still, bool(self.analysis.mistakes)
        can_play_on = still.position.turn is not None or self._resumes_at < still.index
        has_more = at < len(self.stills) - 1
        offers = [
            self._offer("back", "back", partial(self.go_to, at - 1), at > 0, "left", "wheelup"),
            self._offer("forward", "forward", partial(self.go_to, at + 1), has_more, "right", "wheeldown"),
            self._offer("next_mistake", "warning", self._next_mistake, erred, "n"),
            self._offer("try_again", "undo", self._try_again, erred, "t"),
            self._offer("play_on", "play", self._play_on, can_play_on, "p"),
        ]
        advised = "try_again" if still.shown in self.analysis.mistakes else "next_mistake"
        return [each._replace(tone=Tone.NEXT) if each.name == advised else each for each in offers]

    def _mistakes_from(self, index: int) -> list[int]:
        return sorted(self.analysis.mistakes, key=lambda mistake: (mistake < index, mistake))

    def _next_mistake(self) -> None:
        self.go_to(*self.timeline.showing(self._mistakes_from(self.still.index)[:1]))
        self.panel.tab = "verdict"

    def _try_again(self) -> None:
        self._routes.try_again(self.match, self.round_index, self.seat, self._mistakes_from(self._resumes_at))

    def _play_on(self) -> None:
        self._routes.practise(self.match.rewound(self.round_index, self._resumes_at), self.seat)
