"""The menu."""

from __future__ import annotations

from datetime import date
from functools import partial

from pygame import FRect

from game.language import LANGUAGES, catalogue
from game.notes import level_of
from game.statistics import summarise
from render import theme
from render.app import App
from render.art.cards import ASPECT
from render.art.portraits import Mood
from render.canvas import Align, Canvas
from render.coach.daily import open_daily
from render.coach.lesson import open_lesson
from render.controls import Target
from render.front import Front
from render.games import FRONTS
from render.geometry import centred, columns, cut_bottom, cut_left, cut_top, rows
from render.scene import Scene
from render.scenes.history import HistoryScene
from render.scenes.new_game import NewGameScene
from render.scenes.pages import PagesScene
from render.scenes.settings import SettingsScene
from render.scenes.statistics import StatisticsScene
from render.table.sitting import resume_or_start
from render.widgets.buttons import Tone, button, stacked_button
from render.widgets.cards import portrait, still_card
from render.widgets.sheet import Offer, button_row

_FAN_STEP = 11  # degrees
_HOSTS = ((1, Mood.HAPPY), (2, Mood.CALM), (3, Mood.HAPPY))


class MenuScene(Scene):
    def __init__(self, app: App) -> None:
        self.first_focus = f"play:{next(iter(FRONTS))}"
        super().__init__(app)
        self._is_drawn = self._is_filled_in = False
        self._records: dict[str, tuple[object, tuple[int, int]]] = {}

    def update(self, step: float) -> bool:
        """The wins and losses need the history, which must not hold up the first frame."""
        was_filled_in, self._is_filled_in = self._is_filled_in, self._is_drawn
        return was_filled_in != self._is_filled_in

    def back(self) -> None:
        """There is nothing beneath the menu, and Esc must never close the game by accident."""

    def draw(self, canvas: Canvas) -> None:
        width, height = canvas.size
        self._is_drawn = True
        size = (
            (min(width - 96, 1000), min(height - 40, 730))
            if canvas.wide
            else (min(width - 24, 560), min(height - 28, 920))
        )
        page = centred(canvas.rect.center, *size)
        foot, page = cut_bottom(page, 60, theme.MARGIN if canvas.wide else theme.PAD)
        head, page = cut_top(page, page.h * (0.19 if canvas.wide else 0.2), theme.GAP)
        self._draw_title(canvas, head)
        cells = columns(page, len(FRONTS), theme.MARGIN + 8) if canvas.wide else rows(page, len(FRONTS), 14)
        for front, cell in zip(FRONTS.values(), cells, strict=True):
            self._draw_tile(canvas, front, cell)
        self._draw_foot(canvas, foot)

    def _draw_title(self, canvas: Canvas, head: FRect) -> None:
        words, face = self.words, 44
        title, line = cut_top(centred(head.center, head.w, 116), 68)
        canvas.label(words("title"), title, theme.BRAND)
        tagline = words("menu.tagline")
        width = canvas.width_of(tagline, theme.BODY) + 3 * (face - 8) + 20
        x = line.centerx - width / 2
        for index, (seat, mood) in enumerate(_HOSTS):
            centre = (x + face / 2 + index * (face - 8), line.centery)
            canvas.box(centred(centre, face + 4, face + 4), theme.PANEL, face)
            portrait(canvas, seat, centre, face, mood)
        canvas.text(tagline, (x + width, line.centery), theme.BODY, theme.QUIET, "right")

    def _draw_tile(self, canvas: Canvas, front: Front, tile: FRect) -> None:
        words, name = self.words, front.name
        canvas.box(tile, theme.TILE, theme.SHEET_RADIUS, theme.PLATE_EDGE)
        inner = (
            tile.inflate(-2 * theme.PAD - 8, -2 * theme.PAD - 8) if canvas.wide else tile.inflate(-28, -28)
        )
        extras, inner = cut_bottom(inner, theme.TOUCH, theme.GAP)
        main, inner = cut_bottom(inner, theme.BUTTON, theme.GAP + 4)
        if canvas.wide:
            about, picture = cut_bottom(inner, 88, 4)
        else:
            picture, about = cut_left(inner, inner.w * 0.44, theme.GAP)
        self._draw_emblem(canvas, front, picture)
        align: Align = "centre" if canvas.wide else "left"
        title, about = cut_top(centred(about.center, about.w, 88), 40)
        canvas.label(words(f"{name}.name"), title, theme.GAME_NAME, align=align)
        pitch, record = rows(about, 2, 0)
        canvas.label(words(f"{name}.pitch"), pitch, theme.SMALL, theme.TEXT, align)
        canvas.label(
            self._record(front) if self._is_filled_in else "", record, theme.SMALL, theme.QUIET, align
        )
        button_row(canvas, main, self._ways_in(front))
        offers = self._extras(front)
        for offer, cell in zip(offers, columns(extras, len(offers), theme.GAP), strict=True):
            button(
                canvas,
                Target(offer.name, cell, offer.action),
                offer.label,
                offer.icon,
                Tone.ROW,
                style=theme.SMALL_STRONG,
            )

    def _draw_emblem(self, canvas: Canvas, front: Front, area: FRect) -> None:
        width = min(area.h / (ASPECT + 0.2), area.w / 2.45)
        for index, card in enumerate(front.emblem):
            place = index - (len(front.emblem) - 1) / 2
            centre = (area.centerx + place * width * 0.3, area.centery + (place**2 * 0.03 - 0.06) * width)
            still_card(canvas, self.app.deck, card, centre, width, place * _FAN_STEP)

    def _record(self, front: Front) -> str:
        app, words = self.app, self.words
        saved = app.store.saved_game(front.name)
        level = level_of(saved) if saved else app.settings.level
        state = (level, len(app.store.history()))
        if self._records.get(front.name, (None,))[0] != state:
            summary = summarise(app.store, front.name, level)
            self._records[front.name] = state, (summary.wins, summary.losses)
        wins, losses = self._records[front.name][1]
        parts = [words(f"level.{level}"), words("menu.record", wins=wins, losses=losses)]
        if front.rules.purse:
            parts.append(front.amount(words, app.store.purse()))
        return " · ".join(parts)

    def _ways_in(self, front: Front) -> list[Offer]:
        app, words, name = self.app, self.words, front.name

        def choose() -> None:
            app.stack.push(NewGameScene(app, front))

        if app.store.saved_game(name) is None:
            return [Offer(f"play:{name}", words("menu.play"), choose, Tone.NEXT, "play")]
        return [
            Offer(
                f"play:{name}",
                words("menu.continue"),
                partial(resume_or_start, app, front),
                Tone.NEXT,
                "play",
            ),
            Offer(f"new:{name}", words("menu.new_game"), choose, icon="plus"),
        ]

    def _extras(self, front: Front) -> list[Offer]:
        app, words, name = self.app, self.words, front.name
        played_today = self._is_filled_in and app.store.daily_result(name, date.today()) is not None
        return [
            Offer(
                f"rules:{name}",
                words("menu.rules"),
                lambda: app.stack.push(PagesScene(app, front)),
                icon="book",
            ),
            Offer(f"lesson:{name}", words("menu.lesson"), partial(open_lesson, app, front), icon="cap"),
            Offer(
                f"daily:{name}",
                words("menu.daily"),
                partial(open_daily, app, front),
                icon="check" if played_today else "calendar",
            ),
        ]

    def _draw_foot(self, canvas: Canvas, foot: FRect) -> None:
        app, words, push = self.app, self.words, self.app.stack.push
        other = LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)]
        offers = [
            Offer("statistics", words("menu.statistics"), lambda: push(StatisticsScene(app)), icon="chart"),
            Offer("history", words("menu.history"), lambda: push(HistoryScene(app)), icon="history"),
            Offer("settings", words("menu.settings"), lambda: push(SettingsScene(app)), icon="settings"),
            Offer(
                "language",
                catalogue(other)("language"),
                lambda: app.change_settings(language=other),
                icon="globe",
            ),
            Offer("quit", words("menu.quit"), app.quit, icon="exit"),
        ]
        row = centred(foot.center, min(foot.w, 780), theme.BUTTON if canvas.wide else foot.h)
        for offer, cell in zip(offers, columns(row, len(offers), theme.GAP), strict=True):
            target = Target(offer.name, cell, offer.action)
            if canvas.wide:
                button(canvas, target, offer.label, offer.icon, Tone.ON_FELT)
            else:
                stacked_button(canvas, target, offer.label, offer.icon, Tone.ON_FELT, cap=False)
