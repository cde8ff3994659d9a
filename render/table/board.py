"""The table as it looks now. It lags behind the host while events are acted out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain

from audio.cues import Cue
from game.core.cards import Card, Hand
from game.core.protocols import Event, Move, View
from render.base import theme
from render.base.geometry import Point
from render.table.backs import Backs, Piece
from render.table.counter import draw_counter
from render.table.frame import Space
from render.table.hand import Handling
from render.table.layout import Layout
from render.table.marks import draw_marks
from render.table.moments import Moments
from render.table.people import People, held
from render.table.places import Layer, Place, Places, Placing, laid_open, stacked
from render.table.roster import Roster
from render.table.seats import Seat
from render.table.sprite import pictures_ahead
from render.table.sprites import Sprites
from render.ui.canvas import StillPart, UiCanvas
from render.ui.context import Context
from render.ui.widgets.cards import COMPACT_BELOW
from render.ui.widgets.note import Note, note_height

Script = Iterator[float]  # changes the board, and yields each pause in seconds at the normal pace


def _on_two_lines(parts: Sequence[str]) -> str:
    """Broken where the lines come out most even."""
    ways = ((" · ".join(parts[:at]), " · ".join(parts[at:])) for at in range(1, len(parts) + 1))
    return "\n".join(min(ways, key=lambda lines: max(map(len, lines))))


class Board:
    """Drawn from one seat's view, with that seat at the bottom. With no seat, `me` is none of them."""

    def __init__(self, ui: Context, view: View, roster: Roster) -> None:
        self.ui, self.roster, self.me = ui, roster, view.seat if roster.is_seated else roster.viewer
        self.sprites = Sprites()
        self.backs = Backs()
        self.handling = Handling()
        self.open_hands: Sequence[Hand] = ()  # by seat, when a review lays them face up
        self.is_assisted = False
        self.heading: str | None = None  # in place of the round's number
        self.people = People(ui, roster, self.me)
        self.moments = Moments(ui, roster, self.me, self.people, self.sound)
        self.space = self.whole(ui.window.points)
        self.shown: object = None  # differs whenever the table as last drawn does
        self._felt, self._bodies, self._plates = StillPart(), StillPart(), StillPart()
        self._placed: tuple[object, Places] = (None, {})
        self.show(view)

    # Each game's own

    @property
    def layout(self) -> Layout:
        return self.layout_for(self.space)

    def layout_for(self, space: Space) -> Layout:
        raise NotImplementedError

    @property
    def sorted_hand(self) -> list[Card]:
        """The player's cards from left to right, as the settings would have them."""
        raise NotImplementedError

    @property
    def to_move(self) -> int | None:
        """As far as the player may know."""
        raise NotImplementedError

    @property
    def choosing(self) -> Sequence[int]:
        """The seats that are waited for all at once."""
        return ()

    def commentary(self) -> str:
        """For a table with no seat: what is going on while it is nobody's turn."""
        return ""

    def placing(self) -> Placing:
        raise NotImplementedError

    def marks_state(self) -> object:
        """All that the felt's marks and the seats depend on, beside that."""
        return None

    def small_cards(self) -> Sequence[Card]:
        """Those that may come to lie on the table with a compact face."""
        return [*self.hand, *self.view.unseen]

    def acting_state(self) -> object:
        """All that `placing` depends on beside the view, the layout and the hands."""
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

    def anticipate(self, move: Move, cards: Sequence[Card]) -> None:
        """The cards of a move that is with the host leave the hand at once, however long its answer takes."""
        held = [card for card in cards if card in self.view.hand]
        self._sent = {card: self.place_for(move, card, order) for order, card in enumerate(held)}

    def forget_move(self) -> None:
        self._sent = {}

    def deal(self, view: View) -> Script:
        self.show(view)
        self.handling.forget_order()
        seats = self.around
        hands: list[Sequence[Piece]] = [
            self.hand if n == self.me else self.backs.of(n, view.counts[n]) for n in seats
        ]
        order = [piece for turn in zip(*hands, strict=True) for piece in turn]
        places = dict(self.placing())
        self._undealt = order + [piece for piece in places if piece not in order]
        dealt = {piece: places[piece] for piece in order}
        cards = pictures_ahead(self.ui.deck, dealt, self._pile_width, self.ui.window.unit)
        self.ui.urgent_chores = chain(self.people.chores(list(self.seats()), poses=1), cards)
        yield theme.FLIGHT + theme.NUDGE  # the last of it is still, which gives those pictures their time
        self.sound(Cue.SHUFFLE)
        for self._parted in (True, False, True, False):
            yield theme.SHUFFLE / 4
        yield theme.NUDGE / 2
        for index in range(len(order)):
            del self._undealt[0]
            if index % 3 == 0:
                self.sound(Cue.DEAL, seats[index % len(seats)])
            yield theme.DEALING / len(order)
        self._undealt = []
        yield theme.FLIGHT

    def chores(self) -> Iterator[object]:
        """Pictures to draw ahead of need: the back, the player's hand, the other cards, then the faces."""
        ui, layout = self.ui, self.layout
        unit, deck = ui.window.unit, [*self.hand, *self.view.unseen]
        yield from ui.deck.prepare([None, *deck], round(layout.card_width * unit))
        yield from ui.deck.prepare_compact(self.small_cards(), round(COMPACT_BELOW * unit))
        yield from self.people.chores(list(self.seats()))
        yield from self.moments.chores(layout)

    @property
    def hand(self) -> list[Card]:
        return self.handling.arranged(self.sorted_hand)

    @property
    def has_prompt(self) -> bool:
        """In a small window a note stands where the prompt would."""
        return not (self.space.note and self.layout.note.colliderect(self.layout.prompt))

    @property
    def is_dealing(self) -> bool:
        return bool(self._undealt)

    @property
    def around(self) -> list[int]:
        """The seats in the layout's order: the viewer's, and then to the left."""
        return sorted(range(len(self.roster.characters)), key=self.roster.side_of)

    def side_of(self, seat: int) -> int:
        return self.roster.side_of(seat)

    def seats(self) -> Iterator[tuple[int, Seat]]:
        """Each seat's number and its place in the window, the viewer's first."""
        return zip(self.around, self.layout.seats, strict=True)

    def opponents_hands(self, face_up: Sequence[Hand] = ()) -> Placing:
        hands = face_up or self.open_hands
        others = (each for each in self.seats() if each[0] != self.me)
        for (number, seat), area in zip(others, self.layout.open_hands, strict=True):
            if hands:
                yield from laid_open(hands[number], area, number)
            else:
                backs = self.backs.of(number, self.view.counts[number])
                yield from held(backs, seat.centre, seat.diameter, number)

    def whole(self, window: Point) -> Space:
        return Space(window, window, is_seated=self.roster.is_seated)

    def make_room(self, canvas: UiCanvas, note: Note | None) -> None:
        """For the player's table: the whole window, with the counter and a note if they are shown."""
        space = self.whole(canvas.size)._replace(counter=self.ui.settings.counter and self.roster.is_seated)
        if note:
            plain = self.layout_for(space)
            space = space._replace(note=note_height(canvas, note, plain.note.w, plain.tallest_note))
        self.space = space

    def places(self) -> Places:
        hand, layout = self.hand, self.layout
        state = (self.view, layout, hand, self.open_hands, self.space, self.acting_state())
        if state != self._placed[0]:
            self._placed = state, dict(self.placing())
        places = self._placed[1].copy()
        for card in hand:
            places[card] = self._sent.get(card) or self.handling.adjust(card, places[card])
        places.update(stacked(self._undealt, layout.centre, self._pile_width, self._parted))
        return places

    def draw(self, canvas: UiCanvas) -> None:
        """All that lies beneath the player's hand, in the `space` that the scene has set."""
        ui, layout = self.ui, self.layout
        self.sprites.arrange(canvas, ui.deck, self.places(), ui.now, ui.pace * ui.animated)
        self.people.to_move = None if self.is_dealing else self.to_move
        self.people.holding = {each.target.owner for each in self.sprites if each.target.depth < Layer.TABLE}
        self.moments.draw_behind(canvas, layout)
        shown = self.shown = (
            self._placed[0],
            self.is_dealing,
            self.heading,
            self.is_assisted,
            ui.settings,
            self.marks_state(),
        )
        self._felt.draw(canvas, shown, self.draw_felt_marks)
        self._bodies.draw(canvas, (layout, self.people.bodies_state()), self._draw_bodies)
        self.sprites.draw(canvas, ui.deck, below=Layer.TABLE)
        self._plates.draw(
            canvas, (shown, self.people.plates_state(), ui.notices.sign, self.roster.names), self.draw_seats
        )
        if self.space.counter and layout.counter and not self.is_dealing:
            draw_counter(canvas, layout.counter, self.view.unseen)
        self.sprites.draw(canvas, ui.deck, below=Layer.HAND)
        self.draw_card_marks(canvas)

    def _draw_bodies(self, canvas: UiCanvas) -> None:
        for number, seat in self.seats():
            self.people.draw_body(canvas, number, seat)

    def draw_hand(self, canvas: UiCanvas) -> None:
        handling = self.handling
        self.sprites.draw(canvas, self.ui.deck)
        cursor = handling.cursor if handling.shows_cursor else None
        if (handling.marks or cursor) and not self.is_dealing:
            at_home = [card for card in self.hand if card not in handling.dragged and card not in self._sent]
            draw_marks(canvas, self.sprites, at_home, handling.marks, cursor)

    def draw_seat(
        self, canvas: UiCanvas, number: int, figure: str, ink: theme.Colour = theme.TEXT, tag: str = ""
    ) -> None:
        """The tag follows the name."""
        seat, name = self.layout.seats[self.side_of(number)], self.roster.names[number]
        if self.is_assisted and number == self.me:
            name = self.ui.words("help.name", name=name)
        if number == self.me and self.ui.notices.sign:
            name, tag = self.ui.notices.sign, ""
        if seat.has_three_lines:
            tag, figure = "", _on_two_lines([*filter(None, [tag]), *figure.split(" · ")])
        self.people.draw_plate(canvas, number, seat, f"{name} · {tag}" if tag else name, figure, ink)

    def update(self) -> bool:
        return self.people.update()

    def sound(self, cue: Cue, seat: int | None = None) -> None:
        """With no pauses a whole deal would sound at once, so then only single events are heard."""
        if self.ui.pace or cue not in (Cue.DEAL, Cue.SHUFFLE):
            pan = 0.0
            if seat is not None and seat != self.me:
                pan = (self.layout.seats[self.side_of(seat)].centre[0] / self.space.window[0] - 0.5) * 1.4
            self.ui.speaker.play(cue, pan)

    @property
    def _pile_width(self) -> float:
        return self.layout.card_width * 0.55
