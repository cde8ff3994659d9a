"""The results of a round of Hearts: the cards that counted, their points, and the race to the target."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from audio.cues import Cue
from game.coach.analyst import Analysis
from game.core.cards import Card
from game.hearts.position import Position
from game.hearts.rules import (
    ALL_POINTS,
    CLEAN_BONUS,
    JACK_BONUS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SEATS,
    SUN_POINTS,
    clean_seats,
    moon_shooter,
    moon_subtracts,
    points_of,
    reset_seats,
    sun_shooter,
)
from game.hearts.words import points
from render.art.cards import ASPECT
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred, clamp, cut_bottom, cut_left, cut_right, cut_top, rows
from render.hearts.standings import Standings
from render.table.ceremony import Step, arriving, landing
from render.table.ledger import figure_with_caption, leaning, rule
from render.table.round_results import RoundResults, Verdict
from render.table.round_sheet import Niche
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.widgets.cards import still_card

_HEAD, _ROW_WIDE, _ROW_TALL = 26, 116, 96
_FACE_WIDE, _FACE_TALL, _TRACK = 100, 76, 8
_DANGER = 0.8  # of the target


class Haul(NamedTuple):
    seat: int
    cards: list[tuple[Card, Step]]  # each is laid out in its step


class Tally(RoundResults):
    finale = Standings

    def __init__(self, table: Table, analysis: Analysis | None) -> None:
        super().__init__(table, analysis)
        last = self.position = self.match.rounds[-1].position_as(Position)
        self._shooter = moon_shooter(last.tricks)
        self._target = last.house.target if table.mode.is_kept else None  # a single round has no total
        order = sorted(table.board.around, key=lambda seat: (seat != self._shooter, last.scores[seat]))
        self.hauls = [self._haul(seat) for seat in order]
        self._moon = (
            self.ceremony.then(0.2, Cue.STAMP, 0.5, lands=True) if self._shooter is not None else None
        )
        self._clean = clean_seats(last.tricks, last.house)
        self._bonus = self.ceremony.then(0.2, Cue.STAMP, 0.4, lands=True) if self._clean else None
        self._adding = self.ceremony.then(theme.COUNT_UP, Cue.SWEEP if self._target else None)
        self._halved = reset_seats(last.totals, last.scores, last.house) if self._target else ()
        if self._halved:
            self.ceremony.then(0.4)  # long enough to see the total stand on the target
        self._halving = self.ceremony.then(theme.COUNT_UP, Cue.COINS) if self._halved else None

    def _haul(self, seat: int) -> Haul:
        last, then = self.position, self.ceremony.then
        won = (card for trick in last.tricks if trick.winner == seat for card in trick.cards)
        taken = [
            card for card in won if points_of(card) or (last.house.jack_diamonds and card == JACK_OF_DIAMONDS)
        ]
        taken.sort(key=lambda card: (not card.is_heart, card))
        cards = [
            (card, then(0.16, Cue.DEAL, 0.07) if card.is_heart else then(0.25, Cue.SNAP)) for card in taken
        ]
        then(0.15)
        return Haul(seat, cards)

    def verdict(self) -> Verdict:
        words, last = self.words, self.position
        name = words("results.round", round=last.index + 1)
        if (shooter := self._shooter) is not None:
            return self._moon_verdict(name, shooter)
        winners = [haul.seat for haul in self.hauls if last.scores[haul.seat] == min(last.scores)]
        first, *rest = (self.roster.names[seat] for seat in winners)
        if rest:
            headline = words(
                "tally.three_least" if rest[1:] else "tally.two_least", name=first, other=rest[0]
            )
        else:
            headline = words("tally.you_least" if winners == [self.me] else "tally.least", name=first)
        queen = next(haul.seat for haul in self.hauls if QUEEN_OF_SPADES in dict(haul.cards))
        how = words("tally.your_queen" if queen == self.me else "tally.queen", name=self.roster.names[queen])
        return Verdict(name, winners, headline, how)

    def _moon_verdict(self, name: str, shooter: int) -> Verdict:
        words, last = self.words, self.position
        is_sun = sun_shooter(last.tricks, last.house) is not None
        key = f"tally.{'your_' * (shooter == self.me)}{'sun' if is_sun else 'moon'}"
        way = "subtract" if moon_subtracts(last.tricks, last.house, last.totals) else "add"
        best = "best_" * (last.house.moon == "best")
        how = words(f"tally.moon_{best}{way}", points=SUN_POINTS if is_sun else ALL_POINTS)
        headline = words(key, name=self.roster.names[shooter])
        return Verdict(name, [shooter], headline, how, "sun" if is_sun else "moon")

    def draw_winnings(self, canvas: UiCanvas, niche: Niche) -> None:
        words, match = self.words, self.match
        score = points(words, self.position.scores[self.hauls[0].seat])
        caption = words("tally.points_taken", points=score)
        figure_with_caption(canvas, niche.showcase, score, caption, theme.TEXT)
        if self._target and (progress := self.ceremony.progress(self._halving or self._adding)):
            leaders = [seat for seat, place in enumerate(match.places) if place == 1]
            if match.over:
                figure, caption = words("tally.over"), words("tally.reached", target=self._target)
            else:
                figure = words("tally.tie") if leaders[1:] else self.roster.names[leaders[0]]
                caption = words("tally.leading")
            with arriving(canvas, progress):
                figure_with_caption(canvas, niche.prize, figure, caption, theme.TEXT, theme.TITLE)

    def ledger_height(self, canvas: UiCanvas, width: float) -> float:
        return _HEAD + SEATS * (_ROW_WIDE if canvas.wide else _ROW_TALL)

    def draw_ledger(self, canvas: UiCanvas, ledger: FRect, niche: Niche) -> None:
        words = self.words
        head, ledger = cut_top(ledger, _HEAD)
        taken, total, rest = self._columns(canvas, head)
        canvas.label(words("tally.cards"), rest, theme.CAPTION, theme.QUIET, "left")
        canvas.label(words("tally.this_round"), taken, theme.CAPTION, theme.QUIET)
        if self._target:
            canvas.label(words("results.total"), total, theme.CAPTION, theme.QUIET)
        for haul, row in zip(self.hauls, rows(ledger, SEATS, 0), strict=True):
            rule(canvas, row.left, row.right, row.top)
            self._draw_row(canvas, row.inflate(0, -theme.GAP), haul)
        rule(canvas, ledger.left, ledger.right, ledger.bottom)

    def _columns(self, canvas: UiCanvas, line: FRect) -> tuple[FRect, FRect, FRect]:
        """The round's points, the total, and what lies between the face and them."""
        total, line = cut_right(line, (84 if canvas.wide else 58) * bool(self._target))
        taken, line = cut_right(line, 92 if canvas.wide else 70)
        return taken, total, cut_left(line, _FACE_WIDE if canvas.wide else _FACE_TALL)[1]

    def _draw_row(self, canvas: UiCanvas, row: FRect, haul: Haul) -> None:
        words, seat, ceremony = self.words, haul.seat, self.ceremony
        figure = cut_left(row, (_FACE_WIDE if canvas.wide else _FACE_TALL) - 10)[0]
        leaning(canvas, self.roster.characters[seat], figure.move(0, -4), self._mood(haul))
        track, line = cut_bottom(row, 16) if self._target else (row, row)
        taken, total, middle = self._columns(canvas, line)
        name, cards = cut_left(middle, 100, theme.GAP) if canvas.wide else cut_top(middle, 21)
        canvas.label(self.roster.names[seat], name, theme.STRONG, align="left")
        self._draw_cards(canvas, cards, haul)
        score = self._counted(haul)
        moon = ceremony.progress(self._moon) if self._moon else 0
        with landing(canvas, taken.center, moon or 1):
            ink = theme.LOSS if score > 0 else theme.GAIN
            canvas.label(self.table.game.signed(words, score), taken, theme.TITLE, ink)
        if self._target:
            track = FRect(middle.x, track.y, row.right - middle.x, track.h)
            self._draw_total(canvas, total, track, seat, self._target)

    def _draw_total(self, canvas: UiCanvas, figure: FRect, track: FRect, seat: int, target: int) -> None:
        words, ceremony, before = self.words, self.ceremony, self.position.totals[seat]
        now, ink = ceremony.counted(self._adding, before, before + self.position.scores[seat]), theme.TEXT
        if seat in self._halved and self._halving:
            text = words("tally.halved", target=target)
            label, track = cut_left(track, canvas.width_of(text, theme.SMALL_STRONG) + 2, theme.GAP)
            if progress := ceremony.progress(self._halving):
                before, ink = target, theme.GAIN
                now = ceremony.counted(self._halving, target, self.match.scores[seat])
                with arriving(canvas, progress, 4):
                    canvas.label(text, label, theme.SMALL_STRONG, ink, "left")
        canvas.label(points(words, now), figure, theme.GAME_NAME if canvas.wide else theme.TITLE, ink)
        _draw_race(canvas, track, before, now, target)

    def _has_bonus(self, seat: int) -> bool:
        """Whether the seat's clean bonus has been shown."""
        return seat in self._clean and self._bonus is not None and self.ceremony.progress(self._bonus) > 0

    def _counted(self, haul: Haul) -> int:
        """The points of the cards laid out so far, until a moon overturns them or a bonus is added."""
        if self._has_bonus(haul.seat):
            return self.position.scores[haul.seat]
        if self._moon and self.ceremony.progress(self._moon):
            return self.position.scores[haul.seat] - CLEAN_BONUS * (haul.seat in self._clean)
        laid = [card for card, step in haul.cards if self.ceremony.progress(step) > 0.5]
        return sum(JACK_BONUS if card == JACK_OF_DIAMONDS else points_of(card) for card in laid)

    def _mood(self, haul: Haul) -> Mood:
        scores, counted = self.position.scores, self._counted(haul)
        if haul.seat == self._shooter:
            return Mood.GRIN
        if self._moon:
            return Mood.SURPRISED if self.ceremony.progress(self._moon) > haul.seat / SEATS else Mood.CALM
        if scores[haul.seat] == min(scores):
            return Mood.HAPPY
        return (
            Mood.WINCE if counted >= ALL_POINTS / 2 else Mood.SAD if counted >= ALL_POINTS / 4 else Mood.CALM
        )

    def _draw_cards(self, canvas: UiCanvas, area: FRect, haul: Haul) -> None:
        if self._has_bonus(haul.seat):
            moon = self.position.scores[haul.seat] - CLEAN_BONUS
            text = self.words("tally.clean_struck" if moon else "tally.clean", moon=moon, bonus=-CLEAN_BONUS)
            canvas.label(text, area, theme.SMALL_STRONG, theme.GAIN, "left")
            return
        if not haul.cards:
            is_struck = self.position.scores[haul.seat] > 0
            canvas.label(
                self.words("tally.moonstruck" if is_struck else "tally.no_cards"),
                area,
                theme.SMALL,
                theme.QUIET,
                "left",
            )
            return
        width = min(52, (area.h - 4) / ASPECT, 2 * area.w / (len(haul.cards) + 1))
        pitch = min(width * 0.7, (area.w - width) / max(1, len(haul.cards) - 1))
        for index, (card, step) in enumerate(haul.cards):
            if progress := self.ceremony.progress(step):
                with arriving(canvas, progress, -14):
                    still_card(
                        canvas, self.ui.deck, card, (area.x + width / 2 + index * pitch, area.centery), width
                    )


def _draw_race(canvas: UiCanvas, area: FRect, before: int, now: int, target: int) -> None:
    """A track that ends at the target: the earlier rounds in ink, and this one's points in red."""
    goal, area = cut_right(area, 48, 4)
    track = centred(area.center, area.w, _TRACK)
    canvas.box(track, theme.KEY_PRESSED, _TRACK)
    change = theme.LOSS if now > before else theme.GAIN
    for total, ink in ((max(before, now), change), (min(before, now), theme.UNLIT)):
        if total > 0:
            canvas.box(
                FRect(track.topleft, (clamp(track.w * total / target, _TRACK, track.w), _TRACK)), ink, _TRACK
            )
    ink = theme.LOSS if now >= target * _DANGER else theme.QUIET
    canvas.icon("flag", (goal.x + 8, goal.centery), 14, ink)
    canvas.text(str(target), (goal.x + 18, goal.centery), theme.CAPTION, ink, "left")
