"""The menu."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from pygame import FRect

from game.core.seats import OPPONENTS
from game.records.loading import Loading
from game.registry import GAMES
from game.storage.statistics import summarise
from game.storage.store import Store
from game.text.language import LANGUAGE_NAMES
from render.art.cards import ASPECT
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, columns, cut_bottom, cut_left, cut_top, ease_out, rows
from render.graphics.canvas import Align
from render.registry import EMBLEMS, ui_of
from render.scenes.routes import Routes
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control
from render.ui.question import Question
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, button, nothing, stacked_button
from render.ui.widgets.cards import portrait, still_card
from render.ui.widgets.sheet import Offer, button_row

_FAN_STEP = 11  # degrees
_HOSTS = tuple(zip(OPPONENTS, (Mood.HAPPY, Mood.CALM, Mood.HAPPY), strict=True))
_FACE = 44


class MenuScene(Scene):
    """Its words and buttons are there at once. One picture or figure is added in each later frame."""

    first_focus = f"play:{next(iter(GAMES))}"

    def __init__(self, ui: Context, store: Store, routes: Routes) -> None:
        super().__init__(ui)
        self._store, self._routes = store, routes
        self._arrivals: dict[Hashable, float] = {}
        self._may_arrive = self._has_opened = False
        self._revision = store.history_revision
        self._records: dict[str, tuple[object, str]] = {}

    @property
    def awaits_player(self) -> bool:
        return not self._loading()

    def update(self) -> bool:
        """A long save is replayed, and the figures follow the history while it is read."""
        loading = self._loading()
        if loading:
            loading.advance()
        before, self._revision = self._revision, self._store.history_revision
        return loading is not None or before != self._revision

    def _loading(self) -> Loading[None] | None:
        games = GAMES if self.ui.stack.top is self else ()
        return next((each for each in map(self._store.loading, games) if not each.is_done), None)

    def back(self) -> None:
        """There is nothing beneath the menu, and Esc must never close the game by accident."""

    def draw(self, canvas: UiCanvas) -> None:
        self._may_arrive, self._has_opened = self._has_opened, True
        (width, height), wide = canvas.size, canvas.wide
        if wide:
            page = centred(canvas.rect.center, min(width - 96, 1000), min(height - 40, 730))
        else:
            page = centred(canvas.rect.center, min(width - 24, 560), min(height - 28, 920))
        foot, page = cut_bottom(page, 60, theme.MARGIN if wide else theme.PAD)
        head, page = cut_top(page, page.h * 0.195, theme.GAP)
        cells = columns(page, len(GAMES), theme.MARGIN + 8) if wide else rows(page, len(GAMES), 14)
        for game, cell in zip(GAMES, cells, strict=True):
            self._draw_tile(canvas, game, cell)
        self._draw_title(canvas, head)
        self._draw_foot(canvas, foot)

    @contextmanager
    def _arriving(self, canvas: UiCanvas, piece: Hashable) -> Iterator[float]:
        """How far the piece has come, from 0 to 1. What is drawn within fades in."""
        now, opacity = self.ui.now, canvas.opacity
        if piece not in self._arrivals and self._may_arrive:
            self._arrivals[piece], self._may_arrive = now - theme.FRAME, False
        age = (now - self._arrivals.get(piece, now)) / theme.FLIGHT
        progress = ease_out(age) if self.ui.animated else float(age > 0)
        canvas.restless |= progress < 1
        canvas.opacity *= min(1, progress * 2)
        yield progress
        canvas.opacity = opacity

    def _draw_title(self, canvas: UiCanvas, head: FRect) -> None:
        title, line = cut_top(centred(head.center, head.w, 116), 68)
        canvas.label(self.words("title"), title, theme.BRAND)
        tagline, step = self.words("menu.tagline"), _FACE - theme.GAP
        width = canvas.width_of(tagline, theme.BODY) + len(_HOSTS) * step + 20
        x = line.centerx - width / 2
        for index, (character, mood) in enumerate(_HOSTS):
            centre = (x + _FACE / 2 + index * step, line.centery)
            with self._arriving(canvas, character) as progress:
                if progress:
                    canvas.box(centred(centre, _FACE + 4, _FACE + 4), theme.PANEL, _FACE)
                    portrait(canvas, character, centre, _FACE, mood)
        canvas.text(tagline, (x + width, line.centery), theme.BODY, theme.QUIET, "right")

    def _draw_tile(self, canvas: UiCanvas, game: str, tile: FRect) -> None:
        words, pad = self.words, 40 if canvas.wide else 28
        canvas.box(tile, theme.PLATE, theme.SHEET_RADIUS, theme.PLATE_EDGE)
        extras, inner = cut_bottom(tile.inflate(-pad, -pad), theme.TOUCH, theme.GAP)
        main, inner = cut_bottom(inner, theme.BUTTON, theme.GAP + 4)
        if canvas.wide:
            about, picture = cut_bottom(inner, 88, theme.GAP)
        else:
            picture, about = cut_left(inner, inner.w * 0.44, theme.PAD)
        self._draw_emblem(canvas, game, picture)
        align: Align = "centre" if canvas.wide else "left"
        title, about = cut_top(centred(about.center, about.w, 88), 40)
        pitch, record = rows(about, 2, 0)
        canvas.label(words(f"{game}.name"), title, theme.GAME_NAME, align=align)
        canvas.label(words(f"{game}.pitch"), pitch, theme.SMALL, theme.TEXT, align)
        with self._arriving(canvas, game) as progress:
            canvas.label(self._record(game) if progress else "", record, theme.SMALL, theme.QUIET, align)
        button_row(canvas, main, self._ways_in(game))
        played_today = progress and self._store.daily_result(game, self._store.today())
        ways = [
            ("rules", self._routes.rules, "book"),
            ("lesson", self._routes.lesson, "cap"),
            ("daily", self._routes.daily, "check" if played_today else "calendar"),
        ]
        for (name, route, icon), cell in zip(ways, columns(extras, len(ways), theme.GAP), strict=True):
            control = Control(f"{name}:{game}", words(f"menu.{name}"), cell, partial(route, game))
            button(canvas, control, icon, Tone.ROW, style=theme.SMALL_STRONG)

    def _draw_emblem(self, canvas: UiCanvas, game: str, area: FRect) -> None:
        width, emblem = min(area.h / (ASPECT + 0.22), area.w / 2.6), EMBLEMS[game]
        for index, card in enumerate(emblem):
            place = index - (len(emblem) - 1) / 2
            with self._arriving(canvas, (game, card)) as progress:
                x, y = place * 0.3 * progress, place**2 * 0.03 - 0.06 + (1 - progress) / 5
                centre = (area.centerx + x * width, area.centery + y * width)
                if progress:
                    still_card(canvas, self.ui.deck, card, centre, width, place * _FAN_STEP)

    def _record(self, game: str) -> str:
        store, words, settings = self._store, self.words, self.ui.settings
        if not (loading := store.loading(game)).is_done:
            return words("saves.loading_share", share=loading.progress)
        saved, spec = store.save_summary(game), GAMES[game]
        level = saved.level if saved else settings.seating(game, settings.last_options(spec)).level
        state = (level, words, store.history_revision)
        if game not in self._records or self._records[game][0] != state:
            summary = summarise(store, game, level)
            record = words("menu.record", wins=summary.wins, losses=summary.losses)
            self._records[game] = state, f"{words(f'level.{level}')} · {record}"
        purse = f" · {ui_of(game).amount(words, store.purse())}" if spec.purse else ""
        return self._records[game][1] + purse

    def _ways_in(self, game: str) -> list[Offer]:
        words, choose = self.words, partial(self._routes.new_game, game)
        store = self._store
        if store.loading(game).is_done and not (store.save_summary(game) or store.other_save(game)):
            return [Offer(f"play:{game}", words("menu.play"), choose, Tone.NEXT, "play")]
        resume = partial(self._routes.resume, game)
        return [
            Offer(f"play:{game}", words("menu.continue"), resume, Tone.NEXT, "play"),
            Offer(f"new:{game}", words("menu.new_game"), choose, icon="plus"),
        ]

    def _draw_foot(self, canvas: UiCanvas, foot: FRect) -> None:
        ui, words, routes = self.ui, self.words, self._routes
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
        label = words("friends.title" if canvas.wide else "friends.short")
        offers.insert(0, Offer("friends", label, routes.friends, icon="people"))
        row = centred(foot.center, foot.w, theme.BUTTON if canvas.wide else foot.h)
        first, rest = cut_left(row, row.w * (0.25 if canvas.wide else 0.18), theme.GAP)
        for offer, cell in zip(offers, [first, *columns(rest, len(offers) - 1, theme.GAP)], strict=True):
            control = offer.control(cell)
            tone = Tone.CHOSEN if offer.name == "friends" else Tone.ON_FELT
            if canvas.wide:
                button(canvas, control, offer.icon, tone)
            else:
                stacked_button(canvas, control, offer.icon, tone)


def offer_lessons(ui: Context, routes: Routes) -> None:
    """Once, at the first start."""
    words = ui.words
    ui.change_settings(lessons_offered=True)
    offers = [Offer("skip", words("lesson.skip"), nothing)]
    offers += [
        Offer(game, words(f"{game}.name"), partial(routes.lesson, game), Tone.NEXT, "cap") for game in GAMES
    ]
    ui.stack.push(Question(ui, words("lesson.offer"), words("lesson.offer_text"), offers))
