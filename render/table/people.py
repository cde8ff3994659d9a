"""The people at a table: their faces, where they look, what they say, and the cards that they hold."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from math import cos, radians, sin

from pygame import FRect

from render.art.portraits import Gaze, Mood
from render.base import theme
from render.base.geometry import centred
from render.table.backs import Back
from render.table.frame import tool_places
from render.table.places import Layer, Place, Placing, remembered
from render.table.roster import Roster
from render.table.seats import Seat
from render.table.speech import Bubble, bubble_for, draw_bubble, draw_slip, is_one_line
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.widgets.cards import portrait, portrait_ahead
from render.ui.widgets.people import bust, bust_ahead, holding_hands, lamplight, name_in_scrolls, name_plate

# In degrees. Each angle costs a picture, so a back is turned only to those that a back in flight has.
_HELD_SPREAD, _HELD_STEP, _HELD_TURN = 80, 12, 8
# In diameters: a held card's width, the point beneath the eyes that the fan turns about, and its reach.
_HELD_WIDTH, _HELD_PIVOT, _HELD_REACH = 0.25, 0.79, 0.26
_TOOLS_A_SIDE = 4
_LINE = 16  # between a plate's figures
_POSES = (
    *((mood, gaze) for mood in (Mood.CALM, Mood.BLINK) for gaze in Gaze),
    (Mood.THINKING, Gaze.DOWN),
    *((mood, Gaze.AHEAD) for mood in Mood if mood not in (Mood.CALM, Mood.BLINK, Mood.THINKING)),
)


@remembered
def held(hand: tuple[Back, ...], centre: tuple[float, float], diameter: float, owner: int) -> Placing:
    """An opponent's hand, fanned before the chest."""
    width, reach, pivot = diameter * _HELD_WIDTH, diameter * _HELD_REACH, centre[1] + diameter * _HELD_PIVOT
    step = min(_HELD_STEP, _HELD_SPREAD / max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        turn = (index - (len(hand) - 1) / 2) * step
        x, y = centre[0] + reach * sin(radians(turn)), pivot - reach * cos(radians(turn))
        angle = round(turn / _HELD_TURN) * _HELD_TURN
        yield card, Place(x, y, width, angle, face=0, depth=Layer.HELD + index, owner=owner)


def _zoomed(style: theme.Type, zoom: float) -> theme.Type:
    return style._replace(size=round(style.size * zoom))


class People:
    def __init__(self, ui: Context, roster: Roster, me: int) -> None:
        self._ui, self._roster, self._me = ui, roster, me
        self._numbers = range(len(roster.characters))
        self.to_move: int | None = None
        self.holding: Container[int | None] = self._numbers  # the seats with a fan of cards in their hands
        self.absent: Container[int] = ()  # they doze
        self.speech: dict[int, str] = {}  # what seats are saying
        self.mark_face: Callable[[UiCanvas, int, Seat], None] = lambda *_: None
        self.marks_state: object = None  # differs whenever those marks would
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._watched: tuple[int | None, float] = (None, 0)
        self._said_until: dict[int, float] = {}
        self._seats: dict[int, Seat] = {}
        self._bubbles: dict[int, Bubble | None] = {}  # kept, so that one stays put as others come and go
        self._shown: object = None

    def react(self, seat: int, mood: Mood) -> None:
        self._moods[seat] = (mood, self._ui.now + theme.REACTION)
        self.watch(seat)

    def react_all(self, hero: int, heros_mood: Mood, others: Mood) -> None:
        for seat in self._numbers:
            self.react(seat, heros_mood if seat == hero else others)
        self.watch(hero)

    def watch(self, seat: int) -> None:
        """For a moment the others look at this seat, rather than at an opponent who is to move."""
        self._watched = (seat, self._ui.now + theme.GLANCE)

    def say(self, seat: int, text: str) -> None:
        self.speech[seat], self._said_until[seat] = text, self._ui.now + theme.REMARK
        self._bubbles.pop(seat, None)
        self.watch(seat)

    def update(self) -> bool:
        """Whether a face or a saying has changed."""
        if self.speech:
            now = self._ui.now
            self.speech = {seat: text for seat, text in self.speech.items() if now < self._said_until[seat]}
            self._bubbles = {seat: each for seat, each in self._bubbles.items() if seat in self.speech}
        before = self._shown
        self._shown = (*map(self.pose, self._numbers), *self.speech.items())
        return before != self._shown

    def bodies_state(self) -> object:
        """Differs whenever a picture by `draw_body` would."""
        return [self.pose(number) for number in self._numbers], self.to_move, self.holding

    def plates_state(self) -> object:
        """The same for `draw_plate`."""
        return self.mood(self._me), self.to_move, self.holding, dict(self.speech), self.marks_state

    def mood(self, seat: int) -> Mood:
        now = self._ui.now
        mood, until = self._moods.get(seat, (Mood.CALM, 0))
        if seat in self.absent:
            return Mood.BLINK
        if now < until:
            return mood
        if seat == self._me:
            return Mood.CALM
        if seat == self.to_move:
            return Mood.THINKING
        since = (now + seat * theme.BLINK_EVERY) % (3 * theme.BLINK_EVERY)
        return Mood.BLINK if self._ui.animated and since < theme.BLINK else Mood.CALM

    def pose(self, seat: int) -> tuple[Mood, Gaze]:
        mood, me = self.mood(seat), self._me
        if mood is Mood.THINKING or seat in self.absent:
            return mood, Gaze.DOWN
        watched, until = self._watched
        target = watched if self._ui.now < until and self.to_move != me else self.to_move
        if (
            mood not in (Mood.CALM, Mood.BLINK)
            or target is None
            or me in (target, seat)
            or seat in self.speech
        ):
            return mood, Gaze.AHEAD
        across = self._roster.side_of(target) - self._roster.side_of(seat)
        return mood, Gaze.RIGHT if across > 0 else Gaze.LEFT if across < 0 else Gaze.DOWN

    def chores(self, seats: Sequence[tuple[int, Seat]], poses: int | None = None) -> Iterator[object]:
        """Pictures to draw ahead of need, for all the poses or the first few. The hands come with any."""
        images, unit = self._ui.images, self._ui.window.unit
        for mood, gaze in _POSES[:poses]:
            for number, (centre, diameter, _, rail) in seats:
                character = self._roster.characters[number]
                if rail:
                    yield from bust_ahead(images, unit, character, centre, diameter, rail, mood, gaze)
                elif gaze is Gaze.AHEAD and mood is not Mood.BLINK:
                    yield portrait_ahead(images, character, round(diameter * unit), mood)

    def draw_body(self, canvas: UiCanvas, number: int, seat: Seat) -> None:
        """Beneath the cards that the seat holds."""
        centre, diameter, _, rail = seat
        if rail is None:
            return
        if self._seats.get(number) != seat:
            self._seats[number], self._bubbles = seat, {}
        if number == self.to_move:
            lamplight(canvas, centre, diameter)
        character = self._roster.characters[number]
        bust(canvas, character, centre, diameter, rail, *self.pose(number), number in self.holding)

    def draw_plate(
        self, canvas: UiCanvas, number: int, seat: Seat, name: str, figure: str, ink: theme.Colour
    ) -> None:
        """And all else of a seat that lies above the cards that it holds."""
        character, to_move, plate = self._roster.characters[number], number == self.to_move, seat.plate
        if seat.rail and number in self.holding:
            holding_hands(canvas, character, seat.centre, seat.diameter, seat.rail)
        said = self.speech.get(number)
        if said and seat.rail and (bubble := self._bubble(canvas, number, said)):
            draw_bubble(canvas, bubble)
            said = None
        is_next, lead = to_move and number == self._me, seat.diameter if seat.is_inline else 0
        words = FRect(plate.x + lead, plate.y, plate.w - lead, plate.h).inflate(-12, 0)
        with canvas.ground(paper=to_move):
            if seat.rail is None and not seat.is_inline:
                self._draw_portrait(canvas, number, seat)
            body = FRect(plate.x + lead / 2, plate.y, plate.w - lead / 2, plate.h)
            name_plate(canvas, body, theme.GOLD if is_next else theme.PANEL)
            if seat.is_inline:
                self._draw_portrait(canvas, number, seat)
            zoom, lines = seat.zoom, figure.split("\n")
            rise = _LINE / 2 * (len(lines) - 1)
            if not said or is_one_line(canvas, said, words):
                name_in_scrolls(canvas, name, words.move(0, -10 * zoom - rise), _zoomed(theme.STRONG, zoom))
            if said:
                draw_slip(canvas, said, words)
            else:
                for index, line in enumerate(lines):
                    area = words.move(0, 8.5 * zoom - rise + index * _LINE)
                    canvas.label(
                        line, area, _zoomed(theme.SMALL_STRONG, zoom), theme.TEXT if is_next else ink
                    )
        self.mark_face(canvas, number, seat)

    def _draw_portrait(self, canvas: UiCanvas, number: int, seat: Seat) -> None:
        rim = centred(seat.centre, seat.diameter + 4, seat.diameter + 4)
        canvas.box(rim, theme.METAL, rim.h)
        portrait(canvas, self._roster.characters[number], seat.centre, seat.diameter, self.mood(number))

    def _bubble(self, canvas: UiCanvas, number: int, text: str) -> Bubble | None:
        if number not in self._bubbles:
            others = [seat for n, seat in self._seats.items() if n != number]
            taken = [
                *tool_places(canvas.size, _TOOLS_A_SIDE, _TOOLS_A_SIDE),
                *(each.bounds for each in self._bubbles.values() if each),
            ]
            self._bubbles[number] = bubble_for(canvas, text, self._seats[number], others, taken)
        return self._bubbles[number]
