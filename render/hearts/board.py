"""The Hearts table, and how it acts out each event."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from audio.cues import Cue
from game.core import protocols
from game.core.cards import Card, Hand
from game.core.protocols import Event
from game.hearts.ending import can_play_out
from game.hearts.moves import (
    CardPlayed,
    CardsExchanged,
    HeartsBroken,
    MoonShot,
    PassChosen,
    TrickTaken,
)
from game.hearts.rules import (
    JACK_OF_DIAMONDS,
    PASS_SIZE,
    QUEEN_OF_SPADES,
    SEATS,
    Trick,
    points_taken,
    taker_of,
)
from game.hearts.view import View
from render.art.cards import ASPECT
from render.art.medallion import draw_medallion
from render.art.portraits import Mood
from render.base import theme
from render.hearts.layout import HeartsLayout, layout_for
from render.hearts.words import points
from render.table.backs import Piece
from render.table.board import Board, Script
from render.table.flourish import Burst
from render.table.places import SUIT_ORDER, Layer, Place, Placing, fanned, tilt
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import chip

_RUSHED_PACE = 0.2


class HeartsBoard(Board):
    view: View
    rushes = False  # the rest of the round is being played out

    def show(self, view: protocols.View) -> None:
        rushed_round = self.view.round_index if self.rushes else None
        super().show(view)
        self.trick, self.tricks = self.view.trick, self.view.tricks
        self.received: Hand = ()
        self.rushes = self.view.round_index == rushed_round
        self.can_play_out = can_play_out(self.view)

    @property
    def layout(self) -> HeartsLayout:
        return layout_for(self.size, self.inset)

    @property
    def hand(self) -> list[Card]:
        order = self.ui.settings.hand_order
        if order == "rank":
            return sorted(self.view.hand, key=lambda card: (card.rank, SUIT_ORDER.index(card.suit)))
        sign = -1 if order == "suit_descending" else 1
        return sorted(self.view.hand, key=lambda card: (SUIT_ORDER.index(card.suit), sign * card.rank))

    @property
    def to_move(self) -> int | None:
        if len(self.trick.cards) == SEATS or self.received:
            return None
        return self.me if self.view.must_pass else self.view.to_play

    def lingers_on(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, TrickTaken) for event in events)

    def linger(self, events: Sequence[Event]) -> None:
        if self.lingers_on(events):
            self.trick, self.tricks = self.view.tricks[-1], self.view.tricks[:-1]

    def placing(self) -> Placing:
        layout = self.layout
        for card, place in fanned(self.hand, layout.hand, layout.card_width, layout.least_step):
            yield card, place._replace(y=place.y - place.width / 4) if card in self.received else place
        yield from self.opponents_hands()
        yield from self._passes()
        for order, (seat, card) in enumerate(self.trick.plays):
            at, depth = layout.in_trick(self.side_of(seat)), Layer.TABLE + order
            width, source = layout.trick_width, layout.card_width
            yield card, Place(*at, width, tilt(card, 3), depth=depth, source=source, owner=seat)
        for trick in self.tricks:
            taker = layout.seats[self.side_of(trick.winner)]
            place = Place(*taker.centre, taker.diameter * 0.4, depth=Layer.TABLE - 1, buried=True)
            yield from ((card, place) for card in trick.cards)

    def _passes(self) -> Placing:
        view, width = self.view, self.layout.trick_width * 0.7
        for seat in (seat for seat in range(SEATS) if view.passing and view.has_passed[seat]):
            pieces: Sequence[Piece] = (
                view.passed if seat == self.me else self.backs.of(("pass", seat), PASS_SIZE)
            )
            (x, y), receiver = self.layout.in_trick(self.side_of(seat)), (seat + view.pass_offset) % SEATS
            for shift, piece in enumerate(pieces, -1):
                depth = Layer.TABLE + 1 + shift
                yield piece, Place(x + shift * width / 5, y, width, shift * 8, 0, depth=depth, owner=receiver)

    def draw_felt_marks(self, canvas: UiCanvas) -> None:
        layout = self.layout
        canvas.picture("medallion", layout.centre, layout.medallion, draw_medallion)

    def draw_seats(self, canvas: UiCanvas) -> None:
        words, taken = self.ui.words, points_taken(self.tricks)
        queen = taker_of(QUEEN_OF_SPADES, self.tricks)
        jack = taker_of(JACK_OF_DIAMONDS, self.tricks) if self.view.house.jack_diamonds else None
        for number, seat in self.seats():
            self.draw_seat(
                canvas, number, words("hearts.points", points=points(words, self.view.totals[number]))
            )
            trophies = " ".join(label for label, taker in (("Q♠", queen), ("J♦", jack)) if taker == number)
            inline = seat.plate.collidepoint(seat.centre)
            if taken[number]:
                at = (seat.plate.right + 23, seat.plate.centery) if inline else seat.beside(1)
                chip(canvas, f"+{taken[number]}", at, theme.DANGER)
            if trophies:
                at = (seat.plate.right + 76, seat.plate.centery) if inline else seat.beside(-1)
                chip(canvas, trophies, at, theme.TEXT, theme.ON_LIGHT)
        self._draw_status(canvas)

    def _draw_voids(self, canvas: UiCanvas) -> None:
        for side, (number, seat) in enumerate(islice(self.seats(), 1, None), 1):
            if suits := "".join(suit.symbol for suit in sorted(self.view.voids[number])):
                plate = seat.plate
                at = (plate.right + 46, plate.centery) if side == 2 else (plate.centerx, plate.bottom + 15)
                chip(canvas, self.ui.words("hearts.voids", suits=suits), at)

    def draw_card_marks(self, canvas: UiCanvas) -> None:
        trick, layout = self.trick, self.layout
        half = layout.trick_width / 2
        if self.shows_counter:
            self._draw_voids(canvas)
        if trick.cards and not self.sprites[trick.cards[0]].moving:
            x, y = layout.in_trick(self.side_of(trick.leader))
            chip(canvas, self.ui.words("hearts.led"), (x - half / 4, y + half * ASPECT - 8))
        if len(trick.cards) > 1 and not self.sprites[trick.best].moving:
            x, y = layout.in_trick(self.side_of(trick.winner))
            chip(canvas, "", (x + half - 6, y - half * ASPECT + 6), ink=theme.MOONLIGHT, icon="crown")

    def _draw_status(self, canvas: UiCanvas) -> None:
        words, layout, broken = self.ui.words, self.layout, self.view.hearts_broken
        strip = layout.status
        canvas.box(strip, theme.DANGER if broken else theme.PLATE, strip.h, theme.PLATE_EDGE)
        text = words("hearts.broken" if broken else "hearts.unbroken")
        width = min(canvas.width_of(text, theme.SMALL_STRONG), strip.w - 44)
        mark = (strip.centerx - width / 2 - 3, strip.centery)
        if broken:
            canvas.icon("broken_heart", mark, 20)
        else:
            canvas.text("♥", mark, theme.HEADING)
        canvas.text(text, (strip.centerx + 12, strip.centery), theme.SMALL_STRONG, width=width + 1)
        heading = words("hearts.heading", round=self.view.round_index + 1, target=self.view.house.target)
        canvas.label(
            self.heading or heading,
            layout.heading,
            theme.SMALL,
            theme.QUIET,
            "centre" if canvas.wide else "right",
        )

    def narrate(self, after: protocols.View, events: Sequence[Event]) -> Script:
        self.show(after)
        self.linger(events)
        view = self.view
        for event in events:
            pace = _RUSHED_PACE if self.rushes and not isinstance(event, MoonShot) else 1
            yield from (pause * pace for pause in self._act_out(event, view))
        if view.to_play not in (None, self.me):
            yield theme.THINK * (_RUSHED_PACE if self.rushes else 1)

    def _act_out(self, event: Event, after: View) -> Script:
        match event:
            case PassChosen(seat):
                self.sound(Cue.SLIDE, seat)
                if not after.passing:
                    yield from self._show_last_pass(after)
                yield theme.NUDGE
            case CardsExchanged():
                self.show(after)
                self.received = after.received
                self.sound(Cue.FLIP)
                yield theme.SHOW_RECEIVED
                self.received = ()
            case CardPlayed(seat, card):
                self.sound(Cue.SNAP, seat)
                if card == QUEEN_OF_SPADES and self.trick.winner != seat:
                    self.react(self.trick.winner, Mood.SURPRISED)
                yield theme.NUDGE
            case HeartsBroken(seat):
                self.sound(Cue.HEARTS_BROKEN, seat)
                self.celebrate(self.ui.words("hearts.broken"), "broken_heart", Burst.HEARTS)
                yield theme.FLIGHT
            case TrickTaken(trick):
                yield from self._sweep(trick, after)
            case MoonShot(seat):
                self.sound(Cue.MOON, seat)
                self.react_all(seat, Mood.GRIN, Mood.SAD)
                self.celebrate(self.ui.words("hearts.moon"), "moon", Burst.STARS, grand=True)
                yield theme.FLOURISH * 1.4

    def _show_last_pass(self, after: View) -> Script:
        """The rules swap the cards as the fourth seat chooses; first show all four choices on the table."""
        kept = tuple(card for card in after.hand if card not in after.received)
        self.show(replace(after, passing=True, hand=kept, received=()))
        yield theme.FLIGHT

    def _sweep(self, trick: Trick, after: View) -> Script:
        taker, words = trick.winner, self.ui.words
        if QUEEN_OF_SPADES in trick.cards:
            self.sound(Cue.QUEEN, taker)
            self.react_all(taker, Mood.WINCE, Mood.HAPPY)
            key = "hearts.queen_yours" if taker == self.me else "hearts.queen_taken"
            self.celebrate(words(key, name=self.roster.names[taker]), "crown", Burst.SPADES)
            yield theme.FLIGHT
        elif trick.points:
            self.react(taker, Mood.SAD)
        yield theme.READ_TRICK
        self.show(after)
        self.sound(Cue.SWEEP, taker)
        yield theme.FLIGHT
