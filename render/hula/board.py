"""The Hula table, and how it acts out each event."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil

from pygame import FRect

from audio.cues import Cue
from game.core import protocols
from game.core.cards import Card, Suit
from game.core.protocols import Event
from game.hula.events import Attached, Discarded, Drew, LaidOut, Melded, RoundEnded, Stopped, Thanked
from game.hula.melds import Meld
from game.hula.moves import Attach, Discard
from game.hula.payments import Settlement
from game.hula.rules import Ending
from game.hula.view import View
from render.art.cards import ASPECT
from render.art.portraits import Mood
from render.base import theme
from render.base.geometry import Point, centred
from render.hula.layout import HulaLayout, MeldSpot, layout_for, meld_spots
from render.hula.words import money, room_sign
from render.table.board import Board, Script
from render.table.frame import Space
from render.table.moments import Moment
from render.table.places import SUIT_ORDER, Layer, Place, Placing, fanned, stacked, tilt
from render.ui.canvas import UiCanvas
from render.ui.widgets.buttons import chip
from render.ui.widgets.cards import portrait

_SPECIAL = (Ending.HULA, Ending.SEVENS, Ending.LOW, Ending.HIGH)
_OWNER = 20  # the small face on a meld


class HulaBoard(Board):
    view: View
    lit_melds: Collection[int] = ()
    lights_pile = False

    def show(self, view: protocols.View) -> None:
        super().show(view)
        self._hands_open = self.view.settlement is not None

    @property
    def layout(self) -> HulaLayout:
        return self.layout_for(self.space)

    def layout_for(self, space: Space) -> HulaLayout:
        return layout_for(space, self.view.room.players)

    @property
    def spots(self) -> Sequence[MeldSpot]:
        area = self.layout.melds
        return meld_spots(self.view.melds, (area.x, area.y, area.w, area.h))

    @property
    def sorted_hand(self) -> list[Card]:
        def key(card: Card) -> tuple[int, ...]:
            rank, suit = card.rank if card.rank < 14 else 1, (*SUIT_ORDER, Suit.JOKER).index(card.suit)
            return (card.is_joker, rank, suit) if self.ui.settings.hula_order == "rank" else (suit, rank)

        return sorted(self.view.hand, key=key)

    @property
    def to_move(self) -> int | None:
        return self.me if self.view.asked else self.view.turn

    def placing(self) -> Placing:
        layout, view = self.layout, self.view
        yield from fanned(self.hand, layout.hand, layout.card_width, least_step=0)
        yield from self.opponents_hands(view.settlement.hands if view.settlement and self._hands_open else ())
        yield from stacked(
            self.backs.of("stock", view.stock_size, from_top=True), layout.stock.center, layout.stock.w
        )
        yield from self._discards()
        for meld, spot in zip(view.melds, self.spots, strict=True):
            for order, (laid, centre) in enumerate(zip(meld.cards, spot.centres, strict=True)):
                yield laid.card, Place(*centre, spot.width, depth=Layer.TABLE + 70 + order, compact=True)

    def place_for(self, move: protocols.Move, card: Card, order: int) -> Place:
        layout, depth = self.layout, Layer.TABLE + 90 + order
        (x, y), width = layout.melds.center, layout.pile.w
        if isinstance(move, Discard):
            return Place(*layout.pile.center, width, tilt(card, 3), depth=depth, source=layout.card_width)
        if isinstance(move, Attach) and move.meld < len(self.spots):
            x, y = self.spots[move.meld].rect.center
        return Place(x + order * width / 2, y, width, depth=depth, source=layout.card_width)

    def _discards(self) -> Placing:
        layout, discards = self.layout, self.view.discards
        earlier, area = discards[:-1], layout.discards
        covered = bool(self.space.counter and layout.counter and layout.counter.colliderect(area))
        width = min((area.h - 4) / 2 / ASPECT, 42)
        per_row = max(int((area.w - width) / (width * 0.56)) + 1, ceil(len(earlier) / 2))
        step = (area.w - width) / (per_row - 1)
        for index, card in enumerate(earlier):
            row, column = divmod(index, per_row)
            x, y = area.x + width / 2 + column * step, area.centery + (row - 0.5) * (width * ASPECT + 3)
            at = layout.pile.center if covered else (x, y)
            yield card, Place(*at, width, depth=Layer.TABLE + index, compact=True, buried=covered)
        for card in discards[-1:]:
            ring = theme.GOLD if self.lights_pile else None
            yield (
                card,
                Place(
                    *layout.pile.center,
                    layout.pile.w,
                    tilt(card, 3),
                    depth=Layer.TABLE + 65,
                    ring=ring,
                    source=layout.card_width,
                ),
            )

    def draw_felt_marks(self, canvas: UiCanvas) -> None:
        layout, words = self.layout, self.ui.words
        for spot in (layout.stock, layout.pile):
            canvas.box(spot, theme.INLAY, theme.GAP, theme.INLAY_EDGE)
        if self.lights_pile and not self.view.discards:
            canvas.ring(layout.pile, theme.GOLD, theme.GAP)
        if not self.view.discards:
            canvas.icon("discard", layout.pile.center, 26, theme.UNLIT)
        canvas.box(layout.melds.inflate(4, 8), theme.INLAY, theme.SHEET_RADIUS, theme.INLAY_EDGE)
        if not self.view.melds and not self.is_dealing:
            text = words("hula.no_melds_here" if self.view.room.hula_only else "hula.no_melds")
            area, view = layout.melds.inflate(-theme.MARGIN, 0), self.view
            canvas.label(text, area, theme.SMALL, theme.QUIET)
            if view.counted_total != view.total:
                note = words("hula.whole_total", total=view.total)
                canvas.label(note, area.move(0, theme.MARGIN), theme.NOTE, theme.QUIET)
        for index in self.lit_melds:
            canvas.box(self.spots[index].rect, theme.GOLD_WASH, theme.GAP + 2, theme.GOLD, theme.RING)

    def draw_seats(self, canvas: UiCanvas) -> None:
        words, view, layout = self.ui.words, self.view, self.layout
        for number, seat in self.seats():
            won = view.totals[number]
            self.draw_seat(canvas, number, money(words, won, signed=True), theme.sign_ink(won))
            is_covered = self.open_hands or self._hands_open
            if number != self.me and not is_covered:
                chip(canvas, words("hula.cards", count=view.counts[number]), seat.bounds.midright)
            if view.melded[number] and (number == self.me or not is_covered):
                at = layout.own_badge if number == self.me else seat.bounds.midleft
                chip(canvas, words("hula.melded"), at, theme.GAIN, theme.ON_LIGHT, style=theme.CAPTION)
        self._draw_room(canvas)
        may_stop = view.total <= view.room.stop_limit and not view.room.hula_only
        canvas.box(layout.total, theme.PLATE, layout.total.h, theme.PLATE_EDGE)
        total = words("hula.total", total="–" if self.is_dealing else view.counted_total)
        canvas.label(
            total, layout.total.inflate(-12, 0), theme.STRONG, theme.GAIN if may_stop else theme.TEXT
        )

    def _draw_room(self, canvas: UiCanvas) -> None:
        words, view, layout = self.ui.words, self.view, self.layout
        heading = self.heading or words("hula.heading", round=view.round_index + 1, rounds=view.room.rounds)
        room, head = room_sign(words, view.room), layout.heading
        if canvas.wide:
            width = canvas.label(heading, head, theme.STRONG, align="right")
            canvas.paragraph(room, layout.room, theme.SMALL, theme.QUIET, "right")
            sign = (head.right - width - 68, head.centery)
        else:
            canvas.label(heading, head.move(0, 0 if view.double_stage else 12), theme.STRONG)
            canvas.label(room, layout.room, theme.NOTE, theme.QUIET)
            sign = (head.centerx, head.bottom + 13)
        if view.double_stage:
            chip(canvas, words("hula.double_stage"), sign, theme.DANGER)

    def draw_card_marks(self, canvas: UiCanvas) -> None:
        if self.is_dealing:
            return
        stock = self.layout.stock
        chip(canvas, str(self.view.stock_size), (stock.centerx, stock.bottom - 16))
        for meld, spot in zip(self.view.melds, self.spots, strict=True):
            if not any(self.sprites[laid.card].moving for laid in meld.cards):
                name_jokers(canvas, meld, spot.centres, spot.width)
                corner = (spot.rect.right - 8, spot.rect.top + 7)
                canvas.box(centred(corner, _OWNER + 3, _OWNER + 3), theme.PANEL, _OWNER)
                portrait(canvas, self.roster.characters[meld.owner], corner, _OWNER)

    def deal(self, view: protocols.View) -> Script:
        assert isinstance(view, View)
        # A hand that wins as it is dealt ends the round at once, but the others open only after the deal.
        yield from super().deal(replace(view, settlement=None))
        self.show(view)
        if view.double_stage:
            yield self.moments.stage(Moment.DOUBLE_STAGE, self.ui.words("hula.double_stage"))
        if view.settlement:
            yield from self._end(view.settlement)
        elif view.first != self.me:
            yield theme.THINK

    def narrate(self, after: protocols.View, events: Sequence[Event]) -> Script:
        declined = self.view.asked and not events
        self.show(after)
        self._hands_open = False
        # Every pause depends on public facts alone, so that none can show who was asked to thank.
        if declined:
            yield theme.THINK
        for event in events:
            yield from self._act_out(event)

    def _act_out(self, event: Event) -> Script:
        match event:
            case Drew(seat):
                self.sound(Cue.SLIDE, seat)
            case Thanked(seat, discarder):
                text = self._call(seat, "hula.you_thank", "hula.thanks")
                yield self.moments.stage(Moment.THANK, text, seat, discarder)
            case Melded(seat) | LaidOut(seat):
                self.sound(Cue.MELD, seat)
                self.people.react(seat, Mood.HAPPY)
            case Attached(seat):
                self.sound(Cue.ATTACH, seat)
            case Discarded(seat):
                self.sound(Cue.SNAP, seat)
                yield theme.FLIGHT
                if self.view.turn != self.me or self.view.room.anyone_may_thank:
                    yield theme.THINK
                return
            case Stopped(seat):
                yield self.moments.stage(Moment.STOP, self._call(seat, "hula.you_stop", "hula.stops"), seat)
            case RoundEnded(settlement):
                yield from self._end(settlement)
                return
        yield theme.STEP_OF_PLAN if seat == self.me else theme.FLIGHT + theme.THINK / 2

    def _call(self, seat: int, own: str, others: str) -> str:
        return self.ui.words(own if seat == self.me else others, name=self.roster.names[seat])

    def _end(self, settlement: Settlement) -> Script:
        ending, winner = settlement.ending, settlement.winner
        self._hands_open = True
        text = self.ui.words(ending.value)
        if ending in _SPECIAL:
            yield self.moments.stage(Moment.HULA, f"{text}!", winner, settlement.penalised)
        elif ending is Ending.STOP:
            self.sound(Cue.COINS if winner == self.me else Cue.FLIP, winner)
            self.people.react_all(winner, Mood.GRIN, Mood.SAD)
        else:
            yield self.moments.stage(Moment.WENT_OUT, text, winner, settlement.penalised)
        yield theme.SHOW_HANDS


def name_jokers(canvas: UiCanvas, meld: Meld, centres: Sequence[Point], width: float) -> None:
    """Writes on each joker the card that it stands for."""
    for laid, (x, y) in zip(meld.cards, centres, strict=True):
        if laid.card.is_joker:
            tag = FRect(x - width / 2, y + width * ASPECT / 2 - 19, max(26, width * 0.86), 18)
            canvas.box(tag, theme.PANEL, 5)
            canvas.label(laid.stands_for, tag, theme.SMALL_STRONG if width > 44 else theme.CAPTION)
