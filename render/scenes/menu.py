"""The menu: three hosts wait at the table, with the two games fanned out before them."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect, Surface

from game.core.seats import OPPONENTS
from game.records.loading import Loading
from game.registry import GAMES
from game.storage.store import Store
from game.text.language import LANGUAGE_NAMES
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import (
    Point,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    ease_out,
)
from render.base.rail import Rail
from render.registry import EMBLEMS
from render.scenes.menu_figures import Figures
from render.scenes.menu_layout import WORDS_HEIGHT, GamePlace, MenuLayout, menu_layout
from render.scenes.routes import Routes
from render.table.seats import BELOW_EYES
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.scene import Scene
from render.ui.widgets.bare_button import bare_button
from render.ui.widgets.buttons import Tone, button, stacked_button
from render.ui.widgets.cards import still_card
from render.ui.widgets.people import bust
from render.ui.widgets.sheet import Offer

_FAN_STEP = 11  # degrees
_HOSTS = tuple(zip(OPPONENTS, (Mood.HAPPY, Mood.CALM, Mood.HAPPY), strict=True))
_NEW_GAME_WIDTH, _FOOT_CELL = 82, 92
_TITLE_HEIGHT, _LINE_HEIGHT = 48, 21


class MenuScene(Scene):
    """Its words and buttons are there at once. One picture or figure is added in each later frame."""

    first_focus = f"play:{next(iter(GAMES))}"
    greeting = "menu.tagline"

    def __init__(self, ui: Context, store: Store, routes: Routes) -> None:
        super().__init__(ui)
        self._store, self.routes = store, routes
        self._arrivals: dict[Hashable, float] = {}
        self._next_arrival = ui.now + 2 * theme.FRAME  # by the clock, since a key draws a frame twice
        self._revision = store.history_revision
        self._figures: dict[str, Figures] = {}
        self._was_on_top = True

    @property
    def awaits_player(self) -> bool:
        return not self._loading()

    def update(self) -> bool:
        """A long save is replayed, and the figures follow the history while it is read."""
        loading = self._loading()
        if loading:
            loading.advance()
        if self._was_on_top != (self.ui.stack.top is self):
            self._was_on_top, self._figures = not self._was_on_top, {}
        before, self._revision = self._revision, self._store.history_revision
        return loading is not None or before != self._revision

    def _loading(self) -> Loading[None] | None:
        games = GAMES if self.ui.stack.top is self else ()
        return next((each for each in map(self._store.loading, games) if not each.is_done), None)

    def back(self) -> None:
        """There is nothing beneath the menu, and Esc must never close the game by accident."""

    def rail(self, window: Point) -> Rail:
        return _layout(window).rail

    def draw(self, canvas: UiCanvas) -> None:
        layout = _layout(canvas.size)
        for game, place in zip(GAMES, layout.games, strict=True):
            self._draw_fan(canvas, game, place)
            self.draw_game(canvas, game, place.column)
        self.draw_foot(canvas, layout.foot)
        # Pictures arrive in the order of drawing, so the costliest never hold up the first key.
        with self._arriving(canvas, "logo") as progress:
            if progress:
                language, logo = self.words.language, layout.logo
                draw = partial(_draw_logo, language)
                canvas.picture(("logo", language), logo.center, logo.w, draw, logo.h / logo.w)
        self._draw_hosts(canvas, layout)

    @contextmanager
    def _arriving(self, canvas: UiCanvas, piece: Hashable) -> Iterator[float]:
        """How far the piece has come, from 0 to 1. What is drawn within fades in."""
        now, opacity = self.ui.now, canvas.opacity
        if piece not in self._arrivals and now >= self._next_arrival:
            self._arrivals[piece], self._next_arrival = now - theme.FRAME, now + theme.FRAME / 2
        age = (now - self._arrivals.get(piece, now)) / theme.FLIGHT
        progress = ease_out(age) if self.ui.animated else float(age > 0)
        canvas.restless |= progress < 1
        canvas.opacity *= min(1, progress * 2)
        yield progress
        canvas.opacity = opacity

    def _draw_hosts(self, canvas: UiCanvas, layout: MenuLayout) -> None:
        for x, (character, mood) in zip(layout.hosts, _HOSTS, strict=True):
            with self._arriving(canvas, character) as progress:
                if progress:
                    eyes = (x, layout.rail.far_edge(x) - layout.face * BELOW_EYES)
                    bust(canvas, character, eyes, layout.face, layout.rail, mood)
        greeting, middle = self.words(self.greeting), canvas.size[0] / 2
        width = canvas.width_of(greeting, theme.SMALL_STRONG) + 2 * theme.MARGIN
        plaque = centred((middle, layout.rail.near_edge(middle) - 8), width, 34)
        with canvas.ground(paper=True):
            canvas.card_stock(plaque, theme.GAP)
            canvas.label(greeting, plaque, theme.SMALL_STRONG)

    def _draw_fan(self, canvas: UiCanvas, game: str, place: GamePlace) -> None:
        (middle, level), width, emblem = place.fan, place.card_width, EMBLEMS[game]
        for index, card in enumerate(emblem):
            step = index - (len(emblem) - 1) / 2
            with self._arriving(canvas, (game, card)) as progress:
                x, y = step * 0.29 * progress, step**2 * 0.03 - 0.06 + (1 - progress) / 5
                if progress:
                    centre = (middle + x * width, level + y * width)
                    still_card(canvas, self.ui.deck, card, centre, width, step * _FAN_STEP)

    def draw_name(self, canvas: UiCanvas, game: str, area: FRect) -> FRect:
        """With its pitch. Gives the room below them."""
        title, area = cut_top(area, _TITLE_HEIGHT)
        pitch, area = cut_top(area, _LINE_HEIGHT)
        _flank(canvas, title, canvas.label(self.words(f"{game}.name"), title, theme.GAME_NAME))
        canvas.label(self.words(f"{game}.pitch"), pitch, theme.NOTE_TEXT)
        return area

    def draw_game(self, canvas: UiCanvas, game: str, column: FRect) -> None:
        words, routes, figures = self.words, self.routes, self._figures_of(game)
        about, column = cut_top(column, WORDS_HEIGHT, theme.GAP)
        extras, main = cut_bottom(column, theme.TOUCH, 4)
        record = self.draw_name(canvas, game, about)
        with self._arriving(canvas, game) as progress:
            if progress:
                share = self._store.loading(game).progress
                text = figures.record if figures else words("saves.loading_share", share=share)
                canvas.label(text, record, theme.NOTE, theme.QUIET)
        self._draw_ways_in(canvas, game, main, figures is None or figures.can_continue)
        ways = [
            ("rules", routes.rules, "book"),
            ("coach", routes.coach, "cap"),
            (
                "daily",
                routes.daily,
                "check" if progress and figures and figures.has_played_today else "calendar",
            ),
        ]
        for (name, route, icon), cell in zip(ways, columns(extras, len(ways), 2), strict=True):
            offer = Offer(f"{name}:{game}", words(f"menu.{name}"), partial(route, game))
            bare_button(canvas, offer.control(cell), icon)

    def _figures_of(self, game: str) -> Figures | None:
        """None while its save is being read."""
        if not self._store.loading(game).is_done:
            return None
        if game not in self._figures or self._figures[game].is_stale:
            self._figures[game] = Figures(self.ui, self._store, game)
        return self._figures[game]

    def _draw_ways_in(self, canvas: UiCanvas, game: str, row: FRect, can_continue: bool) -> None:
        words, routes = self.words, self.routes
        label, route = ("menu.continue", routes.resume) if can_continue else ("menu.play", routes.new_game)
        side, main = cut_right(row, _NEW_GAME_WIDTH, theme.GAP) if can_continue else (None, row)
        play = Offer(f"play:{game}", words(label), partial(route, game))
        button(canvas, play.control(main), "play", Tone.NEXT, theme.HEADING)
        if side:
            new = Offer(f"new:{game}", words("menu.new_game"), partial(routes.new_game, game))
            stacked_button(canvas, new.control(side), "plus", Tone.PLAIN, theme.CAPTION)

    def draw_foot(self, canvas: UiCanvas, foot: FRect) -> None:
        ui, words, routes = self.ui, self.words, self.routes
        other = next(language for language in LANGUAGE_NAMES if language != words.language)
        offers = [
            Offer("statistics", words("menu.statistics"), routes.statistics, icon="chart"),
            Offer("history", words("menu.history"), routes.history, icon="history"),
            Offer("settings", words("menu.settings"), routes.settings, icon="settings"),
            Offer(
                "language", LANGUAGE_NAMES[other], partial(ui.change_settings, language=other), icon="globe"
            ),
            Offer("quit", words("menu.quit"), routes.quit, icon="exit"),
        ]
        friends = Offer("friends", words("friends.title" if canvas.wide else "friends.short"), routes.friends)
        if canvas.wide:
            button(canvas, friends.control(centred(foot.center, 250, foot.h)), "people", Tone.CHOSEN)
            left, right = cut_left(foot, 2 * _FOOT_CELL)[0], cut_right(foot, 3 * _FOOT_CELL)[0]
            cells = [*columns(left, 2, 0), *columns(right, 3, 0)]
        else:
            first, rest = cut_left(foot, foot.w * 0.19, 4)
            stacked_button(canvas, friends.control(first), "people", Tone.CHOSEN)
            canvas.box(rest, theme.INLAY, theme.RADIUS, theme.INLAY_EDGE)
            cells = columns(rest, len(offers), 0)
        for offer, cell in zip(offers, cells, strict=True):
            bare_button(canvas, offer.control(cell), offer.icon)


def _layout(window: Point) -> MenuLayout:
    return menu_layout(window, len(_HOSTS), len(GAMES))


def _draw_logo(language: str, width: int) -> Surface:
    from render.art.logo import draw_logo  # after the first frame

    return draw_logo(width, language)


def _flank(canvas: UiCanvas, title: FRect, taken: float) -> None:
    """A fine rule with a bead, on either side of a title."""
    length = (title.w - taken) / 2 - 28
    for side in (-1, 1):
        x = title.centerx + side * (taken / 2 + 18)
        canvas.box(centred((x, title.centery), 6, 6), theme.METAL, 6)
        canvas.box(centred((x + side * (length / 2 + 8), title.centery), length, 1), theme.PANEL_EDGE, 0)
