"""The table as it looks now. It lags behind the host while events are acted out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Protocol

from pygame import FRect, Vector2

from audio.cues import Cue
from game.core.cards import Card, Hand
from game.core.protocols import Event, Move, View
from render.art.cards import ASPECT
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import Point
from render.table.backs import Backs, Piece
from render.table.counter import draw_counter
from render.table.flourish import Burst, Flourish
from render.table.hand import Handling
from render.table.places import Layer, Place, Places, Placing, held, laid_open, stacked
from render.table.roster import Roster
from render.table.seats import Seat, draw_seat
from render.table.sprites import Sprites, pictures_ahead
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import portrait_ahead

Script = Iterator[float]  # changes the board, and yields each pause in seconds at the normal pace
MARK_PITCH = 25  # between two marks on one card
_MARK_INSET, _MARK_RISE = 19, 9
_INDEX_DEPTH = 0.46  # of a card's height


class Layout(Protocol):
    """What every game's layout has. A layout is a pure function of the window's size."""

    @property
    def seats(self) -> Sequence[Seat]: ...
    @property
    def centre(self) -> Point: ...
    @property
    def banner(self) -> Point:
        """Where a big moment is announced."""

    @property
    def prompt(self) -> FRect: ...
    @property
    def hand(self) -> FRect: ...
    @property
    def card_width(self) -> float: ...
    @property
    def open_width(self) -> float: ...
    @property
    def counter(self) -> FRect: ...
    @property
    def note(self) -> FRect:
        """Where the coach may speak."""


class Board:
    """Drawn from one seat's view, with that seat at the bottom."""

    def __init__(self, ui: Context, view: View, roster: Roster) -> None:
        self.ui, self.roster, self.me = ui, roster, view.seat
        self.sprites = Sprites()
        self.backs = Backs()
        self.handling = Handling()
        self.open_hands: Sequence[Hand] = ()  # by seat, when a review lays them face up
        self.shows_counter = False
        self.is_assisted = False
        self.heading: str | None = None  # in place of the round's number
        self.speech: dict[int, str] = {}  # what seats are saying
        self.mark_face: Callable[[UiCanvas, int, Seat], None] = lambda *_: (
            None
        )  # beneath the plate and badges
        self.inset = 0.0  # height at the window's foot that a scene keeps for itself
        self.size: Point = ui.window.points
        self.flourish: Flourish | None = None
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._faces: tuple[Mood, ...] = ()
        self.show(view)

    # Each game's own

    @property
    def layout(self) -> Layout:
        raise NotImplementedError

    @property
    def hand(self) -> list[Card]:
        """The player's cards, from left to right."""
        raise NotImplementedError

    @property
    def to_move(self) -> int | None:
        """As far as the player may know."""
        raise NotImplementedError

    def placing(self) -> Placing:
        raise NotImplementedError

    def place_for(self, move: Move, card: Card, order: int) -> Place:
        """Where a card of the player's move is going, as near as can be said before the host answers."""
        raise NotImplementedError

    def narrate(self, after: View, events: Sequence[Event]) -> Script:
        raise NotImplementedError

    def draw_felt_marks(self, canvas: UiCanvas) -> None:
        """Beneath every card."""

    def draw_seats(self, canvas: UiCanvas) -> None:
        raise NotImplementedError

    def draw_card_marks(self, canvas: UiCanvas) -> None:
        """Above the cards on the table, beneath the hand."""

    def lingers_on(self, events: Sequence[Event]) -> bool:
        """Whether these events leave something worth a look before the table is cleared."""
        return False

    def linger(self, events: Sequence[Event]) -> None:
        """Put that back on the table."""

    # Shared

    def show(self, view: View) -> None:
        """Goes to a view with nothing acted out: resuming, taking back, reviewing."""
        self.view = view
        self._undealt: list[Piece] = []
        self._sent: Places = {}
        self._parted = False
        self._ahead: Iterator[object] = iter(())

    def anticipate(self, move: Move, cards: Sequence[Card]) -> None:
        """The cards of a move that is with the host leave the hand at once, however long its answer takes."""
        held = [card for card in cards if card in self.view.hand]
        self._sent = {card: self.place_for(move, card, order) for order, card in enumerate(held)}

    def forget_move(self) -> None:
        self._sent = {}

    def deal(self, view: View) -> Script:
        self.show(view)
        seats = self.around
        hands: list[Sequence[Piece]] = [self.hand, *(self.backs.of(n, view.counts[n]) for n in seats[1:])]
        order = [piece for turn in zip(*hands, strict=True) for piece in turn]
        places = dict(self.placing())
        self._undealt = order + [piece for piece in places if piece not in order]
        dealt = {piece: places[piece] for piece in order}
        self._ahead = pictures_ahead(self.ui.deck, dealt, self._pile_width, self.ui.window.unit)
        yield theme.FLIGHT / 2
        self.sound(Cue.SHUFFLE)
        for self._parted in (True, False, True, False):
            yield theme.SHUFFLE / 4
        for index in range(len(order)):
            del self._undealt[0]
            if index % 3 == 0:
                self.sound(Cue.DEAL, seats[index % len(seats)])
            yield theme.DEALING / len(order)
        self._undealt, self._ahead = [], iter(())
        yield theme.FLIGHT

    def chores(self) -> Iterator[object]:
        """Pictures to draw ahead of need: the back, the player's hand, the other cards, then the faces."""
        ui, layout = self.ui, self.layout
        unit, deck = ui.window.unit, [*self.hand, *self.view.unseen]
        yield from ui.deck.prepare([None, *deck], round(layout.card_width * unit))
        for mood in Mood:
            for number, seat in self.seats():
                yield portrait_ahead(
                    ui.images, self.roster.characters[number], round(seat.diameter * unit), mood
                )

    @property
    def is_dealing(self) -> bool:
        return bool(self._undealt)

    @property
    def around(self) -> list[int]:
        """The seats in the layout's order: the viewer's, and then to the left."""
        count = len(self.roster.characters)
        return [(self.me + step) % count for step in range(count)]

    def side_of(self, seat: int) -> int:
        """Where the seat is in the layout's order."""
        return (seat - self.me) % len(self.roster.characters)

    def seats(self) -> Iterator[tuple[int, Seat]]:
        """Each seat's number and its place in the window, the viewer's first."""
        return zip(self.around, self.layout.seats, strict=True)

    def above(self, card: Card) -> Point:
        """Where a mark sits on the top edge of a card in hand."""
        return self._in_strip(card, -_MARK_RISE)

    def under_index(self, card: Card) -> Point:
        """Where a mark hides nothing of a card in hand, nor of the row behind it."""
        return self._in_strip(card, self.sprites[card].pose.width * ASPECT * _INDEX_DEPTH)

    def _in_strip(self, card: Card, down: float) -> Point:
        """A point in the strip of a card that a fan leaves in view."""
        pose = self.sprites[card].pose
        reach = Vector2(_MARK_INSET - pose.width / 2, down - pose.width * ASPECT / 2).rotate(pose.angle)
        return pose.x + reach.x, pose.y + reach.y

    def opponents_hands(self, face_up: Sequence[Hand] = ()) -> Placing:
        hands, width = face_up or self.open_hands, self.layout.open_width
        for number, seat in islice(self.seats(), 1, None):
            if hands:
                yield from laid_open(hands[number], seat.open_hand, width, number)
            else:
                backs = self.backs.of(number, self.view.counts[number])
                yield from held(backs, seat.centre, seat.diameter, number)

    def places(self) -> Places:
        places, layout = dict(self.placing()), self.layout
        for card in self.hand:
            places[card] = self._sent.get(card) or self.handling.adjust(card, places[card])
        places.update(stacked(tuple(self._undealt), layout.centre, self._pile_width, self._parted))
        return places

    def draw(self, canvas: UiCanvas) -> None:
        """All that lies beneath the player's hand."""
        ui, self.size = self.ui, (canvas.size[0], canvas.size[1] - self.inset)
        self.sprites.arrange(canvas, ui.deck, self.places(), ui.now, ui.pace * ui.animated)
        if not canvas.images.owes_work:
            next(self._ahead, None)  # turns one card during the shuffle, to keep the deal's frames short
        self.draw_felt_marks(canvas)
        self.sprites.draw(canvas, ui.deck, below=Layer.TABLE)
        self.draw_seats(canvas)
        if self.shows_counter and not self.is_dealing:
            draw_counter(canvas, self.layout.counter, self.view.unseen)
        self.sprites.draw(canvas, ui.deck, below=Layer.HAND)
        self.draw_card_marks(canvas)

    def draw_hand(self, canvas: UiCanvas) -> None:
        self.sprites.draw(canvas, self.ui.deck)

    def draw_flourish(self, canvas: UiCanvas) -> None:
        if self.flourish:
            at = self.layout.banner if self.flourish.grand else self.layout.prompt.center
            self.flourish.draw(canvas, at, self.ui.now, self.ui.animated)

    def draw_seat(self, canvas: UiCanvas, number: int, figure: str, ink: theme.Colour = theme.TEXT) -> None:
        to_move = number == self.to_move and not self.is_dealing
        seat, name = self.layout.seats[self.side_of(number)], self.roster.names[number]
        wears_badge = self.is_assisted and number == self.me
        name = self.ui.words("help.name", name=name) if wears_badge else name
        mark = partial(self.mark_face, canvas, number, seat)
        character, said = self.roster.characters[number], self.speech.get(number)
        draw_seat(
            canvas, seat, character, self._mood(number), name, said or figure, ink, to_move, bool(said), mark
        )
        if wears_badge:
            corner = (seat.centre[0] - seat.diameter * 0.36, seat.centre[1] - seat.diameter * 0.36)
            chip(canvas, "", corner, theme.COACH, theme.ON_LIGHT, "bulb")

    def update(self) -> bool:
        """Whether a face has changed."""
        before, self._faces = self._faces, tuple(map(self._mood, range(len(self.roster.characters))))
        return before != self._faces

    def react(self, seat: int, mood: Mood) -> None:
        self._moods[seat] = (mood, self.ui.now + theme.REACTION)

    def react_all(self, hero: int, heros_mood: Mood, others: Mood) -> None:
        for seat in range(len(self.roster.characters)):
            self.react(seat, heros_mood if seat == hero else others)

    def celebrate(self, text: str, icon: str, burst: Burst, grand: bool = False) -> None:
        if self.ui.pace:
            duration = theme.FLOURISH * (1.4 if grand else 1) * max(self.ui.pace, 0.75)
            self.flourish = Flourish(text, icon, burst, self.ui.now, duration, grand)

    def sound(self, cue: Cue, seat: int | None = None) -> None:
        """With no pauses a whole deal would sound at once, so then only single events are heard."""
        if self.ui.pace or cue not in (Cue.DEAL, Cue.SHUFFLE):
            side = 0 if seat is None else self.side_of(seat)
            pan = (self.layout.seats[side].centre[0] / self.size[0] - 0.5) * 1.4 if side else 0
            self.ui.speaker.play(cue, pan)

    @property
    def _pile_width(self) -> float:
        return self.layout.card_width * 0.8

    def _mood(self, seat: int) -> Mood:
        now = self.ui.now
        mood, until = self._moods.get(seat, (Mood.CALM, 0))
        if now < until:
            return mood
        if seat == self.me:
            return Mood.CALM
        if seat == self.to_move and not self.is_dealing:
            return Mood.THINKING
        blinks = self.ui.animated and (now + seat * theme.BLINK_EVERY) % (3 * theme.BLINK_EVERY) < theme.BLINK
        return Mood.BLINK if blinks else Mood.CALM
