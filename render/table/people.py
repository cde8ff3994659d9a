"""The people at a table: their faces, where they look, what they say, and the cards that they hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import cos, radians, sin

from pygame import FRect

from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import centred
from render.table.backs import Back
from render.table.places import Layer, Place, Placing, remembered
from render.table.roster import Roster
from render.table.seats import Seat
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.widgets.cards import portrait, portrait_ahead
from render.ui.widgets.people import bust

_HELD_SPREAD, _HELD_STEP = 72, 8  # degrees


@remembered
def held(hand: tuple[Back, ...], centre: tuple[float, float], diameter: float, owner: int) -> Placing:
    """An opponent's hand, fanned before the chest."""
    width, reach = diameter * 0.3, diameter * 0.42
    step = min(_HELD_STEP, _HELD_SPREAD / max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        angle = round((index - (len(hand) - 1) / 2) * step)
        x, y = centre[0] + reach * sin(radians(angle)), centre[1] + diameter - reach * cos(radians(angle))
        yield card, Place(x, y, width, angle, face=0, depth=Layer.HELD + index, owner=owner)


class People:
    def __init__(self, ui: Context, roster: Roster, me: int) -> None:
        self._ui, self._roster, self._me = ui, roster, me
        self.to_move: int | None = None
        self.speech: dict[int, str] = {}  # what seats are saying
        self.mark_face: Callable[[UiCanvas, int, Seat], None] = lambda *_: None
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._said_until: dict[int, float] = {}
        self._shown: object = None

    def react(self, seat: int, mood: Mood) -> None:
        self._moods[seat] = (mood, self._ui.now + theme.REACTION)

    def react_all(self, hero: int, heros_mood: Mood, others: Mood) -> None:
        for seat in range(len(self._roster.characters)):
            self.react(seat, heros_mood if seat == hero else others)

    def say(self, seat: int, text: str) -> None:
        self.speech[seat], self._said_until[seat] = text, self._ui.now + theme.REMARK

    def update(self) -> bool:
        """Whether a face or a saying has changed."""
        now = self._ui.now
        self.speech = {seat: text for seat, text in self.speech.items() if now < self._said_until[seat]}
        before = self._shown
        self._shown = (*map(self.mood, range(len(self._roster.characters))), *self.speech.items())
        return before != self._shown

    def mood(self, seat: int) -> Mood:
        now = self._ui.now
        mood, until = self._moods.get(seat, (Mood.CALM, 0))
        if now < until:
            return mood
        if seat == self._me:
            return Mood.CALM
        if seat == self.to_move:
            return Mood.THINKING
        since = (now + seat * theme.BLINK_EVERY) % (3 * theme.BLINK_EVERY)
        return Mood.BLINK if self._ui.animated and since < theme.BLINK else Mood.CALM

    def chores(self, seats: Sequence[tuple[int, Seat]]) -> Iterator[object]:
        """Pictures to draw ahead of need."""
        ui = self._ui
        for mood in Mood:
            for number, seat in seats:
                pixels = round(seat.diameter * ui.window.unit)
                yield portrait_ahead(ui.images, self._roster.characters[number], pixels, mood)

    def draw_body(self, canvas: UiCanvas, number: int, seat: Seat) -> None:
        """Beneath the cards that the seat holds."""
        if seat.rail:
            bust(
                canvas,
                self._roster.characters[number],
                seat.centre,
                seat.diameter,
                seat.rail,
                self.mood(number),
            )

    def draw_plate(
        self, canvas: UiCanvas, number: int, seat: Seat, name: str, figure: str, ink: theme.Colour
    ) -> None:
        """And all else of a seat that lies above the cards that it holds."""
        said, to_move, plate = self.speech.get(number), number == self.to_move, seat.plate
        with canvas.ground(paper=to_move or bool(said)):
            is_next = to_move and number == self._me
            radius = plate.h if seat.is_inline else theme.GAP
            canvas.box(plate, theme.GOLD if is_next else theme.PANEL, radius, theme.PANEL_EDGE)
            if seat.rail is None:
                rim = centred(seat.centre, seat.diameter + 4, seat.diameter + 4)
                canvas.box(rim, theme.METAL, rim.h)
                portrait(
                    canvas, self._roster.characters[number], seat.centre, seat.diameter, self.mood(number)
                )
            lead = seat.diameter if seat.is_inline else 0
            words = FRect(plate.x + lead, plate.y, plate.w - lead * 1.1, plate.h).inflate(-theme.GAP, 0)
            canvas.label(name, words.move(0, -10), theme.STRONG)
            canvas.label(
                said or figure, words.move(0, 10), theme.SMALL_STRONG, theme.TEXT if is_next else ink
            )
        self.mark_face(canvas, number, seat)
