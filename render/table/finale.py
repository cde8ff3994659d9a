"""The end of a game: the winner is crowned, the others take their places, and a chart tells the story."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from audio.cues import Cue
from game.coach.analyst import Analysis
from render.art.honours import CROWN_ASPECT, draw_crown
from render.art.portraits import Gaze, Mood
from render.base import theme
from render.base.geometry import Point, centred, cut_top
from render.base.rail import Rail
from render.table.ceremony import Step, arriving
from render.table.flourish import Burst, draw_burst
from render.table.honours import glory, glory_ahead, ribbon
from render.table.podium import Podium, podium_for, podium_rail
from render.table.results import ResultsScene
from render.table.seats import ABOVE_EYES, Seat
from render.table.story import Story, draw_story, totals_of
from render.table.table import Table
from render.ui.canvas import UiCanvas
from render.ui.widgets.cards import portrait
from render.ui.widgets.people import bust, bust_ahead
from render.ui.widgets.sheet import Offer, offer_button

_CONFETTI, _SPARKS = 64, 12


class Finisher(NamedTuple):
    seat: int
    place: int
    step: Step  # in which its score is told


def _in_order(places: Sequence[int], me: int) -> list[int]:
    return sorted(range(len(places)), key=lambda seat: (places[seat], seat != me))


def _mood(places: Sequence[int], seat: int, me: int) -> Mood:
    """The player loses with good grace."""
    if places[seat] == 1:
        return Mood.HAPPY
    return Mood.SAD if places[seat] == max(places) and seat != me else Mood.CALM


def finale_ahead(table: Table) -> Iterator[object]:
    """Draws its large pictures one by one, while the player reads the last round's results."""
    ui, places, me = table.ui, table.client.record.places, table.board.me
    podium, unit = (
        podium_for(ui.window.points, places.count(1), len(places) - places.count(1)),
        ui.window.unit,
    )
    yield glory_ahead(ui.images, ui.settings.felt, round(podium.glory.w * unit))
    for number, seat in zip(_in_order(places, me), (*podium.winners, *podium.others), strict=True):
        if seat.rail:
            character, mood = table.board.roster.characters[number], _mood(places, number, me)
            yield from bust_ahead(
                ui.images, unit, character, seat.centre, seat.diameter, seat.rail, mood, Gaze.AHEAD
            )


class Finale(ResultsScene):
    def __init__(self, table: Table, analysis: Analysis | None) -> None:
        super().__init__(table, analysis)
        places, then = self.match.places, self.ceremony.then
        self.has_won, self.totals = self.roster.is_seated and places[self.me] == 1, totals_of(self.match)
        self._is_festive = self.has_won or not self.roster.is_seated
        order = _in_order(places, self.me)
        then(0.2)
        self.others = [
            Finisher(seat, places[seat], then(0.6, Cue.SNAP, wait=0.3))
            for seat in order[::-1]
            if places[seat] > 1
        ][::-1]
        told = then(0.8, wait=0.1)
        self.winners = [Finisher(seat, 1, told) for seat in order if places[seat] == 1]
        self._crowning = then(0.55, wait=0.4)
        self._cheer = then(2.4 if self._is_festive else 1.2)
        self.ui.speaker.play(Cue.WIN if self._is_festive else Cue.LOSE)

    # Each game's own

    def story(self) -> Story:
        raise NotImplementedError

    def figure(self, score: int) -> str:
        raise NotImplementedError

    def remark(self) -> str:
        """A line on the player's game."""
        raise NotImplementedError

    # Shared

    def rail(self, window: Point) -> Rail:
        return podium_rail(window)

    def way_on(self) -> Offer:
        if self.table.company.has_parted:
            return self.done()
        if not self.roster.is_seated:
            return self.waiting()
        return Offer("next", self.words("results.again"), self._again, icon="play")

    def _again(self) -> None:
        self.table.routes.play_again(self.table)

    def headline(self) -> str:
        if len(self.winners) > 1:
            return self.words("results.you_share" if self.has_won else "results.shared")
        name = self.roster.names[self.winners[0].seat]
        return self.words("results.you_win" if self.has_won else "results.wins", name=name)

    def draw(self, canvas: UiCanvas) -> None:
        canvas.restless |= not self.ceremony.is_over
        podium = podium_for(canvas.size, len(self.winners), len(self.others))
        self._draw_winners(canvas, podium)
        for finisher, seat in zip(self.others, podium.others, strict=True):
            self._draw_other(canvas, finisher, seat)
        draw_story(canvas, podium.story, self.story(), self.roster.names, self.me)
        self._draw_farewell(canvas, podium)
        menu, review, way_on = podium.buttons
        rects = podium.buttons if self.roster.is_seated else (menu.union(review), way_on)
        for rect, offer in zip(rects, self.offers(), strict=True):
            offer_button(canvas, rect, offer)

    def _draw_winners(self, canvas: UiCanvas, podium: Podium) -> None:
        glory(canvas, podium.glory.center, podium.glory.w)
        burst, count = (Burst.CONFETTI, _CONFETTI) if self._is_festive else (Burst.STARS, _SPARKS)
        draw_burst(canvas, burst, podium.glory.center, self.ceremony.progress(self._cheer), count)
        for winner, seat in zip(self.winners, podium.winners, strict=True):
            (x, y), face = seat.centre, seat.diameter
            bust(canvas, self.roster.characters[winner.seat], seat.centre, face, seat.rail, Mood.HAPPY)
            with arriving(canvas, self.ceremony.progress(self._crowning), -face / 2):
                canvas.picture(
                    "crown", (x, y - face * (ABOVE_EYES + 0.06)), face * 0.62, draw_crown, CROWN_ASPECT
                )
        ribbon(canvas, podium.ribbon, self.headline())
        text, plate = self._score(self.winners[0]), podium.winners[0].plate
        if len(self.winners) > 1:
            names = ", ".join(self.roster.names[winner.seat] for winner in self.winners)
            text, plate = f"{names} · {text}", plate.inflate(theme.MARGIN, 0)
        canvas.box(plate, theme.PANEL, plate.h, theme.PANEL_EDGE)
        canvas.label(text, plate.inflate(-theme.PAD, 0), theme.HEADING)

    def _draw_other(self, canvas: UiCanvas, finisher: Finisher, seat: Seat) -> None:
        character, plate = self.roster.characters[finisher.seat], seat.plate
        mood = _mood(self.match.places, finisher.seat, self.me)
        if seat.rail:
            bust(canvas, character, seat.centre, seat.diameter, seat.rail, mood)
        with canvas.ground(paper=finisher.seat == self.me):
            canvas.box(plate, theme.PANEL, theme.GAP, theme.PANEL_EDGE)
            lines = plate.inflate(-theme.GAP, 0)
            canvas.label(self.roster.names[finisher.seat], lines, theme.STRONG)
            with arriving(canvas, self.ceremony.progress(finisher.step), 4):
                canvas.label(
                    self.words(f"place.{finisher.place}"), lines.move(0, -19), theme.CAPTION, theme.QUIET
                )
                canvas.label(self._score(finisher), lines.move(0, 20), theme.SMALL_STRONG)
        if not seat.rail:
            rim = centred(seat.centre, seat.diameter + 4, seat.diameter + 4)
            canvas.box(rim, theme.METAL, rim.h)
            portrait(canvas, character, seat.centre, seat.diameter, mood)

    def _score(self, finisher: Finisher) -> str:
        return self.figure(self.ceremony.counted(finisher.step, 0, self.match.scores[finisher.seat]))

    def _farewell(self) -> tuple[str, str]:
        words = self.words
        if not self.roster.is_seated:
            return words("screen.farewell"), "" if self.table.company.has_parted else words("screen.again")
        place = self.match.places[self.me]
        kind = "won" if self.has_won else "last" if place == max(self.match.places) else "placed"
        return words(f"results.farewell.{kind}", place=words(f"place.{place}")), self.remark()

    def _draw_farewell(self, canvas: UiCanvas, podium: Podium) -> None:
        area, (text, remark) = podium.farewell, self._farewell()
        style = theme.NOTE_TEXT if canvas.wide else theme.NOTE
        height = 26 + canvas.height_of(remark, style, area.w)
        first, rest = cut_top(centred(area.center, area.w, height), 26)
        with arriving(canvas, self.ceremony.progress(self._crowning)):
            canvas.label(text, first, theme.HEADING if canvas.wide else theme.STRONG)
            canvas.paragraph(remark, rest, style, theme.QUIET, "centre")
