"""The coach's sheet for one game: the rating, habits, puzzles and lessons."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, Protocol

from pygame import FRect

from game.coach.rating import ROUNDS_RATED
from game.core.cards import Hand, cards
from game.registry import coach_of
from game.storage.progress import progress_in
from game.storage.store import Store
from render.base import theme
from render.base.geometry import centred, cut_left, cut_right, cut_top
from render.coach.rating_chart import draw_rating_chart
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action, Control, Role
from render.ui.scene import Scene
from render.ui.widgets.buttons import nothing
from render.ui.widgets.cards import card_fan
from render.ui.widgets.mat import felt_mat
from render.ui.widgets.printed import list_line, printed_tabs, rule, ruled_heading
from render.ui.widgets.sheet import progress_bar, sheet

TABS = ("rating", "habits", "puzzles", "lessons")
_TALLEST_LINE, _PICTURE, _ASIDE = 84, 62, 96
# The cards that stand for a theme or a lesson.
_PICTURES = {
    "hearts": {
        "basics": "2C 5H",
        "pass": "KS AH AD",
        "queen": "QS",
        "leads": "2D 3S",
        "following": "9C 8C",
        "moons": "QH KH AH",
        "stopping": "4H KH",
    },
    "hula": {"basics": "3H 4H 5H", "discards": "KS", "holding": "7C 7D 7H", "stopping": "AC 2D"},
}


class HubRoutes(Protocol):
    def lesson(self, game: str, name: str) -> None: ...
    def puzzle(self, game: str, theme: str) -> None: ...
    def past_mistake(self, game: str) -> None: ...


class _Line(NamedTuple):
    name: str
    picture: Hand
    title: str
    text: str
    aside: str
    action: Action | None
    icon: str = "play"
    share: float | None = None  # drawn as a bar


class HubScene(Scene):
    is_overlay = True

    def __init__(self, ui: Context, game: str, store: Store, routes: HubRoutes) -> None:
        self.progress = progress_in(store, game)
        self.tab = "rating" if self.progress.rating else "lessons"
        self.first_focus = f"tab:{self.tab}"
        super().__init__(ui)
        self._game, self._coach, self._store, self._routes = game, coach_of(game), store, routes

    def draw(self, canvas: UiCanvas) -> None:
        words = self.words
        title = words("hub.title", game=words(f"{self._game}.name"))
        body = sheet(canvas, title, *((780, 520) if canvas.wide else (540, 660)), self.closing)
        tabs, body = cut_top(body, theme.LEAST_TOUCH, 12)
        choices = [(tab, words(f"hub.{tab}")) for tab in TABS]
        printed_tabs(canvas, tabs, "tab", choices, self.tab, partial(setattr, self, "tab"))
        if self.tab == "rating":
            self._draw_rating(canvas, body)
            return
        about = words(f"hub.about.{self.tab}", count=ROUNDS_RATED)
        body = cut_top(body, canvas.paragraph(about, body, theme.SMALL, theme.QUIET), theme.GAP)[1]
        lines = {"habits": self._habits, "puzzles": self._puzzles, "lessons": self._lessons}[self.tab]()
        self._draw_lines(canvas, body, lines)

    def _draw_rating(self, canvas: UiCanvas, body: FRect) -> None:
        words, rating, levels = self.words, self.progress.rating, self._coach.ratings
        plaque, body = cut_top(body, 96, theme.GAP)
        felt_mat(canvas, plaque)
        figure, line = cut_left(plaque.inflate(-2 * theme.PAD, 0), 132, theme.GAP)
        if rating:
            level = words(f"level.{rating.nearest(levels)}")
            head, margin = words("rating.like", level=level), f"± {rating.margin:.0f}"
            text = words("rating.from", count=min(self.progress.rounds, ROUNDS_RATED))
        else:
            head, margin, text = words("rating.none"), "", words("rating.how")
        with canvas.ground(paper=False):
            taken = canvas.label(f"{rating.value:.0f}" if rating else "?", figure, theme.BANNER, align="left")
            canvas.label(
                margin, cut_left(figure, taken, theme.GAP)[1].move(0, 6), theme.STRONG, theme.QUIET, "left"
            )
            canvas.label(head, line.move(0, -13), theme.HEADING, align="left")
            canvas.label(text, line.move(0, 15), theme.SMALL, theme.QUIET, "left")
        body = cut_top(
            body, canvas.paragraph(words("hub.about.rating"), body, theme.SMALL, theme.QUIET), theme.GAP
        )[1]
        heading, body = cut_top(body, 22, 4)
        ruled_heading(canvas, heading, words("rating.chart"), words("rating.band"))
        draw_rating_chart(canvas, body, words, self.progress, levels)

    def _theme_line(self, name: str, aside: str, share: float | None = None) -> _Line:
        words, game = self.words, self._game
        title, text = words(f"theme.{game}.{name}"), words(f"theme_advice.{game}.{name}")
        practise = partial(self._routes.puzzle, game, name)
        return _Line(f"theme:{name}", cards(_PICTURES[game][name]), title, text, aside, practise, share=share)

    def _habits(self) -> list[_Line]:
        themes = self._coach.themes.may_arise
        found = {name: each for name, each in self.progress.habits.items() if name in themes and each.cost}
        whole = sum(each.cost for each in found.values())
        return [
            *(
                self._theme_line(name, self.words("hub.mistakes", count=count), cost / whole)
                for name, (count, cost) in found.items()
            ),
            *(self._theme_line(name, self.words("hub.no_mistake")) for name in themes if name not in found),
        ]

    def _puzzles(self) -> list[_Line]:
        words, game, practice = self.words, self._game, self._store.practice
        due, later = practice.count_mistakes(game, self._store.today())
        text = words("hub.own_later", count=later) if later else words("hub.own_text")
        action = partial(self._routes.past_mistake, game) if due else None
        solved = {name: practice.puzzles_solved(game, name) for name in self._coach.themes.may_arise}
        return [
            _Line("own", (), words("hub.own"), text, words("hub.due", count=due), action),
            *(self._theme_line(name, words("hub.solved", count=count)) for name, count in solved.items()),
        ]

    def _lessons(self) -> list[_Line]:
        words, game, lines = self.words, self._game, []
        for name in self._coach.lessons:
            is_done, take = (
                self._store.practice.has_taken(game, name),
                partial(self._routes.lesson, game, name),
            )
            title, text = (words(f"{part}.{game}.{name}") for part in ("lesson_name", "lesson_about"))
            aside, icon = (words("hub.done"), "check") if is_done else (words("hub.start"), "play")
            lines.append(
                _Line(f"lesson:{name}", cards(_PICTURES[game][name]), title, text, aside, take, icon)
            )
        return lines

    def _draw_lines(self, canvas: UiCanvas, body: FRect, lines: Sequence[_Line]) -> None:
        height = min(_TALLEST_LINE, body.h / len(lines))
        for line in lines:
            rect, body = cut_top(body, height)
            is_lit = line.action is not None
            list_line(
                canvas,
                Control(line.name, line.title, rect, line.action or nothing, lit=is_lit, role=Role.ITEM),
            )
            rule(canvas, rect.x, rect.right, rect.y)
            picture, rest = cut_left(rect.inflate(-theme.GAP, 0), _PICTURE, 10)
            aside, rest = cut_right(rest, _ASIDE - 20 * (not canvas.wide), theme.GAP)
            if line.picture:
                card_fan(canvas, self.ui.deck, line.picture, picture.center, 32)
            else:
                canvas.icon("undo", picture.center, 30, theme.COACH)
            if is_lit:
                canvas.icon(
                    line.icon,
                    (aside.centerx, aside.centery - 10),
                    22,
                    theme.GAIN if line.icon == "check" else theme.CHOSEN,
                )
            canvas.label(line.aside, aside.move(0, 13 * is_lit), theme.CAPTION, theme.QUIET)
            self._draw_words(canvas, rest, line)

    def _draw_words(self, canvas: UiCanvas, rect: FRect, line: _Line) -> None:
        style = theme.SMALL if canvas.wide else theme.NOTE
        head, rest = cut_top(
            centred(rect.center, rect.w, 24 + canvas.height_of(line.text, style, rect.w)), 24
        )
        if line.share is not None:
            figure, head = cut_right(head, 42, 4)
            bar, head = cut_right(head, head.w * (0.55 if canvas.wide else 0.36), 4)
            progress_bar(canvas, centred(bar.center, bar.w, 10), line.share, theme.LOSS)
            canvas.label(f"{line.share:.0%}", figure, theme.SMALL_STRONG, align="right")
        canvas.label(line.title, head, theme.STRONG, align="left")
        canvas.paragraph(line.text, rest, style, theme.QUIET)
