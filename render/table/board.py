"""The table as it looks now. It trails the game while it acts out the rules' events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from pygame import FRect, Vector2

from audio.cues import Cue
from game.core.cards import Card, Hand
from game.core.info import PLAYER
from game.core.spec import Event
from render.art.cards import ASPECT
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import Point
from render.graphics.canvas import Canvas
from render.table.counter import draw_counter
from render.table.flourish import Burst, Flourish
from render.table.hand import Handling
from render.table.places import Layer, Places, Placing, held, in_no_order, laid_open, stacked
from render.table.seats import Seat, draw_seat
from render.table.sprites import Sprites, pictures_ahead
from render.ui.widgets.cards import portrait_ahead

if TYPE_CHECKING:
    from render.app.app import App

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
    def __init__(self, app: App, position: Any) -> None:
        self.app = app
        self.sprites = Sprites()
        self.handling = Handling()
        self.reveals = False  # every hand face up
        self.shows_counter = False
        self.heading: str | None = None  # in place of the round's number
        self.inset = 0.0  # height at the window's foot that a scene keeps for itself
        self.size: Point = app.window.points
        self.flourish: Flourish | None = None
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._faces: tuple[Mood, ...] = ()
        self._slots: dict[int, list[Card]] = {}
        self.show(position)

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

    def narrate(self, after: Any, events: Sequence[Event]) -> Script:
        raise NotImplementedError

    def draw_felt_marks(self, canvas: Canvas) -> None:
        """Beneath every card."""

    def draw_seats(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_card_marks(self, canvas: Canvas) -> None:
        """Above the cards on the table, beneath the hand."""

    def unseen(self, view: Any) -> Hand:
        """The cards that a seat has not yet seen."""
        raise NotImplementedError

    def lingers_on(self, events: Sequence[Event]) -> bool:
        """Whether these events leave something worth a look before the table is cleared."""
        return False

    def linger(self, events: Sequence[Event]) -> None:
        """Put that back on the table."""

    # Shared

    def show(self, position: Any) -> None:
        """Go to a position with no story: resuming, taking back, reviewing."""
        self.position, self.view = position, position.view(PLAYER)
        self._undealt: list[Card] = []
        self._parted = False
        self._ahead: Iterator[object] = iter(())

    def deal(self, position: Any) -> Script:
        self.show(position)
        self._slots = {}
        hands = [self.hand, *(self.held_by(seat) for seat in range(1, len(position.hands)))]
        order = [card for turn in zip(*hands, strict=True) for card in turn]
        places = dict(self.placing())
        self._undealt = order + [card for card in places if card not in order]
        dealt = {card: places[card] for card in order}
        self._ahead = pictures_ahead(self.app.deck, dealt, self._pile_width, self.app.window.unit)
        yield theme.FLIGHT / 2
        self.sound(Cue.SHUFFLE)
        for self._parted in (True, False, True, False):
            yield theme.SHUFFLE / 4
        for index in range(len(order)):
            del self._undealt[0]
            if index % 3 == 0:
                self.sound(Cue.DEAL, index % len(hands))
            yield theme.DEALING / len(order)
        self._undealt, self._ahead = [], iter(())
        yield theme.FLIGHT

    def chores(self) -> Iterator[object]:
        """Pictures to draw ahead of need: the back, the player's hand, the other cards, then the faces."""
        app, layout = self.app, self.layout
        unit, deck = app.window.unit, [*self.hand, *self.unseen(self.view)]
        yield from app.deck.prepare([None, *deck], round(layout.card_width * unit))
        for mood in Mood:
            for number, seat in enumerate(layout.seats):
                yield portrait_ahead(app.images, number, round(seat.diameter * unit), mood)

    @property
    def is_dealing(self) -> bool:
        return bool(self._undealt)

    def held_by(self, seat: int) -> list[Card]:
        """Cards keep their slots, so that the fan only closes up when one leaves."""
        hand = self.position.hands[seat]
        kept = [card for card in self._slots.get(seat, ()) if card in hand]
        if len(kept) < len(hand):
            kept += in_no_order([card for card in hand if card not in kept])
        self._slots[seat] = kept
        return kept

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

    def opponents_hands(self, face_up: bool = False) -> Placing:
        layout = self.layout
        for number, seat in enumerate(layout.seats[1:], 1):
            if self.reveals or face_up:
                yield from laid_open(self.position.hands[number], seat.open_hand, layout.open_width)
            else:
                yield from held(tuple(self.held_by(number)), seat.centre, seat.diameter)

    def places(self) -> Places:
        places, layout = dict(self.placing()), self.layout
        for card in self.hand:
            places[card] = self.handling.adjust(card, places[card])
        places.update(stacked(tuple(self._undealt), layout.centre, self._pile_width, self._parted))
        return places

    def draw(self, canvas: Canvas) -> None:
        """All that lies beneath the player's hand."""
        app, self.size = self.app, (canvas.size[0], canvas.size[1] - self.inset)
        self.sprites.arrange(canvas, app.deck, self.places(), app.now, app.pace * app.animated)
        if not canvas.images.owes_work:
            next(self._ahead, None)  # the shuffle's frames have time to spare, and the deal's have none
        self.draw_felt_marks(canvas)
        self.sprites.draw(canvas, app.deck, below=Layer.TABLE)
        self.draw_seats(canvas)
        if self.shows_counter and not self.is_dealing:
            draw_counter(canvas, self.layout.counter, self.unseen(self.view))
        self.sprites.draw(canvas, app.deck, below=Layer.HAND)
        self.draw_card_marks(canvas)

    def draw_hand(self, canvas: Canvas) -> None:
        self.sprites.draw(canvas, self.app.deck)

    def draw_flourish(self, canvas: Canvas) -> None:
        if self.flourish:
            at = self.layout.banner if self.flourish.grand else self.layout.prompt.center
            self.flourish.draw(canvas, at, self.app.now, self.app.animated)

    def draw_seat(self, canvas: Canvas, number: int, figure: str, ink: theme.Colour = theme.TEXT) -> None:
        to_move = number == self.to_move and not self.is_dealing
        seat, name = self.layout.seats[number], self.app.name_of(number)
        draw_seat(canvas, seat, number, self._mood(number), name, figure, ink, to_move)

    def update(self) -> bool:
        """Whether a face has changed."""
        before, self._faces = self._faces, tuple(map(self._mood, range(len(self.position.hands))))
        return before != self._faces

    def react(self, seat: int, mood: Mood) -> None:
        self._moods[seat] = (mood, self.app.now + theme.REACTION)

    def react_all(self, hero: int, heros_mood: Mood, others: Mood) -> None:
        for seat in range(len(self.position.hands)):
            self.react(seat, heros_mood if seat == hero else others)

    def celebrate(self, text: str, icon: str, burst: Burst, grand: bool = False) -> None:
        if self.app.pace:
            duration = theme.FLOURISH * (1.4 if grand else 1) * max(self.app.pace, 0.75)
            self.flourish = Flourish(text, icon, burst, self.app.now, duration, grand)

    def sound(self, cue: Cue, seat: int = PLAYER) -> None:
        """With no pauses a whole deal would sound at once, so then only single events are heard."""
        if self.app.pace or cue not in (Cue.DEAL, Cue.SHUFFLE):
            pan = (self.layout.seats[seat].centre[0] / self.size[0] - 0.5) * 1.4 if seat != PLAYER else 0
            self.app.speaker.play(cue, pan)

    @property
    def _pile_width(self) -> float:
        return self.layout.card_width * 0.8

    def _mood(self, seat: int) -> Mood:
        now = self.app.now
        mood, until = self._moods.get(seat, (Mood.CALM, 0))
        if now < until:
            return mood
        if seat == PLAYER:
            return Mood.CALM
        if seat == self.to_move and not self.is_dealing:
            return Mood.THINKING
        blinks = (
            self.app.animated and (now + seat * theme.BLINK_EVERY) % (3 * theme.BLINK_EVERY) < theme.BLINK
        )
        return Mood.BLINK if blinks else Mood.CALM
