"""The Hearts table, and how it acts out each event."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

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
    SunShot,
    TrickTaken,
)
from game.hearts.rules import (
    HAND_SIZE,
    JACK_BONUS,
    JACK_OF_DIAMONDS,
    PASS_SIZE,
    QUEEN_OF_SPADES,
    SEATS,
    Trick,
    points_taken,
    taker_of,
)
from game.hearts.view import View
from game.hearts.words import points
from render.art.cards import ASPECT
from render.art.medallion import draw_medallion
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import rows
from render.hearts.layout import HeartsLayout, layout_for
from render.hearts.piles import counts, piled
from render.hearts.screen import ScreenLayout, draw_places, draw_tag, screen_layout
from render.table.backs import Piece
from render.table.board import Board, Script
from render.table.frame import Space
from render.table.moments import Moment
from render.table.places import SUIT_ORDER, Layer, Place, Placing, fanned, tilt
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import chip_width, pointing_chip
from render.ui.widgets.cards import COMPACT_BELOW

_RUSHED_PACE = 0.2
_SHOOTING_FROM = 18  # points


class HeartsBoard(Board):
    view: View
    rushes = False  # the rest of the round is being played out

    def show(self, view: protocols.View) -> None:
        rushed_round = self.view.round_index if self.rushes else None
        super().show(view)
        self.trick, self.tricks = self.view.trick, self.view.tricks
        self.received: Hand = ()
        self._swept: Hand = ()  # of the finished trick that is still on the table
        self.rushes = self.view.round_index == rushed_round
        self.moments.ruled_out = set() if self.view.house.sun else {Moment.SUN}
        self.can_play_out = can_play_out(self.view)

    @property
    def layout(self) -> HeartsLayout:
        return self.layout_for(self.space)

    def layout_for(self, space: Space) -> HeartsLayout:
        if not space.is_seated:
            return screen_layout(space)
        return layout_for(space, HAND_SIZE if self.view.passing else len(self.view.hand))

    @property
    def sorted_hand(self) -> list[Card]:
        return self._sorted(self.view.hand)

    def _sorted(self, hand: Hand) -> list[Card]:
        order = self.ui.settings.hand_order
        if order == "rank":
            return sorted(hand, key=lambda card: (card.rank, SUIT_ORDER.index(card.suit)))
        sign = -1 if order == "suit_descending" else 1
        return sorted(hand, key=lambda card: (SUIT_ORDER.index(card.suit), sign * card.rank))

    @property
    def to_move(self) -> int | None:
        if len(self.trick.cards) == SEATS or self.received:
            return None
        return self.me if self.view.must_pass and self.roster.is_seated else self.view.to_play

    @property
    def choosing(self) -> Sequence[int]:
        return [seat for seat in range(SEATS) if self.view.passing and not self.view.has_passed[seat]]

    def commentary(self) -> str:
        if len(self.trick.cards) == SEATS:
            return self.ui.words("hearts.takes", name=self.roster.names[self.trick.winner])
        return self.ui.words("screen.passing") if self.choosing else ""

    def lingers_on(self, events: Sequence[Event]) -> bool:
        return any(isinstance(event, TrickTaken) for event in events)

    def linger(self, events: Sequence[Event]) -> None:
        if self.lingers_on(events):
            self.trick, self.tricks = self.view.tricks[-1], self.view.tricks[:-1]

    def placing(self) -> Placing:
        layout, hand = self.layout, self.hand
        by_rank = self.ui.settings.hand_order == "rank"
        groups = [card.rank if by_rank else card.suit for card in hand]
        breaks = [index for index in range(1, len(hand)) if groups[index] != groups[index - 1]]
        for card, place in fanned(hand, layout.hand, layout.card_width, layout.least_step, breaks):
            yield card, place._replace(y=place.y - place.width / 5) if card in self.received else place
        others = list(self.opponents_hands([tuple(self._sorted(each)) for each in self.open_hands]))
        yield from others
        yield from self._passes()
        for seat, card in self.trick.plays:
            if card not in self._swept:
                yield card, self._in_trick(seat, card)
        for number, area in zip(self.around, layout.piles, strict=True):
            if self.open_hands and number != self.me:  # it keeps close below the hand, however few its rows
                feet = [each.y + each.width * ASPECT / 2 for _, each in others if each.owner == number]
                top = max(feet, default=layout.seats[self.side_of(number)].plate.bottom) + 6
                area = area.move(0, min(0, top - area.top))
            won = [
                trick for trick in (*self.tricks, *[self.trick] * bool(self._swept)) if trick.winner == number
            ]
            for card, place in piled(won, self.view.house.jack_diamonds, area, layout.pile_width):
                if card in self._swept or card not in self.trick.cards:
                    yield card, place

    def small_cards(self) -> Sequence[Card]:
        return [card for card in super().small_cards() if counts(card, self.view.house.jack_diamonds)]

    def acting_state(self) -> object:
        return self.trick, self.tricks, self._swept, self.received, self.ui.settings

    def place_for(self, move: protocols.Move, card: Card, order: int) -> Place:
        if self.view.passing:
            return self._in_pass(self.me, order)
        return self._in_trick(self.me, card)

    def _in_trick(self, seat: int, card: Card) -> Place:
        # The near card lies over the far one, whichever came first, so that both indices show.
        layout, depth = self.layout, Layer.TABLE + 30 + abs(self.side_of(seat) - 2)
        at, width = layout.in_trick(self.side_of(seat)), layout.trick_width
        return Place(
            *at,
            width,
            tilt(card, 3),
            depth=depth,
            compact=width < COMPACT_BELOW,
            source=layout.card_width,
            owner=seat,
        )

    def _in_pass(self, seat: int, order: int) -> Place:
        layout, side = self.layout, self.side_of(seat)
        width = max(layout.pile_width, layout.trick_width * 0.55)
        pile = layout.piles[side]  # empty until the first trick
        is_on_pile = side and self.roster.is_seated
        x, y = (pile.centerx, pile.top + width * ASPECT * 0.56) if is_on_pile else layout.in_trick(side)
        shift, receiver = order - 1, (seat + self.view.pass_offset) % SEATS
        if self.space.watching and seat == self.me:  # a review shows what was passed
            return Place(x + shift * width * 0.6, y, width, depth=Layer.TABLE + order, compact=True)
        return Place(x + shift * width / 5, y, width, shift * 8, 0, depth=Layer.TABLE + order, owner=receiver)

    def _passes(self) -> Placing:
        view = self.view
        for seat in (seat for seat in range(SEATS) if view.passing and view.has_passed[seat]):
            pieces: Sequence[Piece] = (
                view.passed if seat == self.me else self.backs.of(("pass", seat), PASS_SIZE)
            )
            yield from ((piece, self._in_pass(seat, order)) for order, piece in enumerate(pieces))

    def draw_felt_marks(self, canvas: UiCanvas) -> None:
        layout = self.layout
        if isinstance(layout, ScreenLayout):
            draw_places(canvas, layout, self.people.to_move)
        elif not layout.is_in_a_row:
            canvas.picture("medallion", layout.centre, layout.trick_width * ASPECT * 1.8, draw_medallion)

    def draw_seats(self, canvas: UiCanvas) -> None:
        words, taken = self.ui.words, points_taken(self.tricks)
        jack = taker_of(JACK_OF_DIAMONDS, self.tricks) if self.view.house.jack_diamonds else None
        for number in self.around:
            this_round = points(words, taken[number] + JACK_BONUS * (number == jack))
            total = words("hearts.in_all", points=points(words, self.view.totals[number]))
            figure = f"{total} · {words('hearts.this_round', points=this_round)}"
            self.draw_seat(canvas, number, figure, tag=self._voids_of(number))
        self._draw_status(canvas)

    def draw_card_marks(self, canvas: UiCanvas) -> None:
        trick, words = self.trick, self.ui.words
        for seat, card in trick.plays:
            wins = len(trick.cards) > 1 and card == trick.best
            labels = [words("hearts.led")] * (seat == trick.leader) + [words("hearts.winning")] * wins
            if self._swept or self.sprites[card].moving:
                continue
            if isinstance(self.layout, ScreenLayout):
                draw_tag(canvas, self.layout.tag(seat), self.roster.names[seat], " · ".join(labels), wins)
            elif labels:
                text = labels[-1] if self.layout.is_in_a_row else " · ".join(labels)
                at = self.layout.beside_trick(self.side_of(seat), chip_width(canvas, text))
                with canvas.ground(paper=wins):
                    pointing_chip(canvas, text, at, self.layout.towards_trick(self.side_of(seat)))

    def _voids_of(self, seat: int) -> str:
        suits = "".join(suit.symbol for suit in sorted(self.view.voids[seat]))
        return (
            self.ui.words("hearts.voids", suits=suits)
            if suits and self.space.counter and seat != self.me
            else ""
        )

    def _draw_status(self, canvas: UiCanvas) -> None:
        words, view, area = self.ui.words, self.view, self.layout.status
        canvas.box(area, theme.PLATE, theme.GAP, theme.PLATE_EDGE)
        upper, lower = rows(area.inflate(-theme.GAP, -6), 2, 0)
        heading = words("hearts.heading", round=view.round_index + 1, target=view.house.target)
        plain, strong = (
            (theme.SMALL, theme.SMALL_STRONG) if self.roster.is_seated else (theme.BODY, theme.HEADING)
        )
        if not view.house.must_break:
            canvas.label(self.heading or heading, upper.union(lower), strong)
            return
        canvas.label(self.heading or heading, upper, plain, theme.QUIET)
        text = words("hearts.broken" if view.hearts_broken else "hearts.unbroken")
        canvas.label(text, lower, strong, theme.LOSS if view.hearts_broken else theme.TEXT)

    def narrate(self, after: protocols.View, events: Sequence[Event]) -> Script:
        self.show(after)
        self.linger(events)
        view = self.view
        is_sun = any(isinstance(event, SunShot) for event in events)
        for event in events:
            if is_sun and isinstance(event, MoonShot):  # one grand moment is enough for one trick
                continue
            pace = _RUSHED_PACE if self.rushes and not isinstance(event, MoonShot | SunShot) else 1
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
                    self.people.react(self.trick.winner, Mood.SURPRISED)
                yield theme.NUDGE
            case HeartsBroken(seat) if after.house.must_break:
                yield self.moments.stage(Moment.HEARTS_BROKEN, self.ui.words("hearts.broken"), seat)
            case TrickTaken(trick):
                yield from self._sweep(trick, after)
            case MoonShot(seat):
                yield self.moments.stage(Moment.MOON, self.ui.words("hearts.moon"), seat)
            case SunShot(seat):
                yield self.moments.stage(Moment.SUN, self.ui.words("hearts.sun"), seat)

    def _show_last_pass(self, after: View) -> Script:
        """The rules swap the cards as the fourth seat chooses; first show all four choices on the table."""
        kept = tuple(card for card in after.hand if card not in after.received)
        self.show(replace(after, passing=True, hand=kept, received=()))
        yield theme.FLIGHT

    def _sweep(self, trick: Trick, after: View) -> Script:
        taker, words = trick.winner, self.ui.words
        # A seat that has every point so far, and most of them, is after the moon and glad of more.
        taken = points_taken(after.tricks)
        is_shooting = taken[taker] == sum(taken) >= _SHOOTING_FROM
        if QUEEN_OF_SPADES in trick.cards:
            key = "hearts.queen_yours" if taker == self.me else "hearts.queen_taken"
            moment = Moment.QUEEN_FOR_A_MOON if is_shooting else Moment.QUEEN
            yield self.moments.stage(moment, words(key, name=self.roster.names[taker]), taker)
        elif trick.points:
            self.people.react(taker, Mood.GRIN if is_shooting else Mood.SAD)
        self.people.watch(taker)
        yield theme.READ_TRICK
        self.sound(Cue.SWEEP, taker)
        for card in reversed(trick.cards):
            self._swept += (card,)
            yield theme.GATHER
        yield theme.FLIGHT - theme.GATHER
        self.show(after)
