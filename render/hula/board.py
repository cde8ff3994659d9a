"""The Hula table, and how it acts out each event."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace

from audio.cues import Cue
from game.core import protocols
from game.core.cards import Card, Suit
from game.core.protocols import Event
from game.hula.events import Attached, Discarded, Drew, LaidOut, Melded, RoundEnded, Stopped, Thanked
from game.hula.moves import Attach, Discard
from game.hula.payments import Settlement
from game.hula.rules import Ending
from game.hula.view import View
from game.hula.words import money
from render.art.portraits import Mood
from render.base import theme
from render.hula import markings
from render.hula.groups import Tab, groups_in, melds_in_hand, tabs_for
from render.hula.layout import HulaLayout, layout_for
from render.hula.melds import STEP, MeldSpot, name_jokers, slots_in
from render.hula.screen import screen_layout
from render.hula.spread import Spread, spread_of
from render.hula.which_way import Choices
from render.table.board import Board, Script
from render.table.frame import Space
from render.table.moments import Moment
from render.table.places import SUIT_ORDER, Layer, Place, Placing, fanned, stacked, tilt
from render.table.seats import Seat
from render.ui.canvas import UiCanvas
from render.ui.widgets.cards import COMPACT_BELOW
from render.ui.widgets.note import Note

_SPECIAL = (Ending.HULA, Ending.SEVENS, Ending.LOW, Ending.HIGH)
_LEAST_PLATE = 100  # for three lines that say whether a seat has melded
_BEHIND_CARDS = 34  # how far a tab reaches down


def _has_room(canvas: UiCanvas, seat: Seat, figure: str) -> bool:
    if seat.has_three_lines:
        return seat.plate.w >= _LEAST_PLATE
    least = theme.Type(round(theme.SMALL_STRONG.size * seat.zoom * theme.LEAST_SHRINK), True)
    return canvas.width_of(figure, least) <= seat.plate.w - 13


class HulaBoard(Board):
    view: View
    lit_melds: Collection[int] = ()
    lights_pile = False
    is_asking = False  # the note is a question
    purse: int | None = None
    tabs: Sequence[Tab] = ()  # as last drawn

    def show(self, view: protocols.View) -> None:
        super().show(view)
        self._hands_open = self.view.settlement is not None
        self._spread: tuple[HulaLayout, Spread] | None = None
        self.groups = () if self.view.settlement else groups_in(self.view)

    @property
    def layout(self) -> HulaLayout:
        return self.layout_for(self.space)

    def layout_for(self, space: Space) -> HulaLayout:
        if not space.is_seated:
            return screen_layout(space, self.view.room.players)
        return layout_for(space, self.view.room.players, self.is_asking and bool(space.note))

    def make_room(self, canvas: UiCanvas, note: Note | None) -> None:
        self.is_asking = self.ui.stack.question is not None
        super().make_room(canvas, note)
        height = note.height(self.layout.note.w) if isinstance(note, Choices) else self.space.note
        self.space = self.space._replace(note=height, open_hands=self._hands_open)

    @property
    def spread(self) -> Spread:
        if self._spread is None or self._spread[0] is not self.layout:
            self._spread = self.layout, spread_of(self.view, self.layout)
        return self._spread[1]

    @property
    def spots(self) -> Sequence[MeldSpot]:
        return self.spread.spots

    @property
    def sorted_hand(self) -> list[Card]:
        """Its melds, and then the other cards by rank or by suit."""

        def key(card: Card) -> tuple[int, ...]:
            rank, suit = card.rank if card.rank < 14 else 1, (*SUIT_ORDER, Suit.JOKER).index(card.suit)
            return (card.is_joker, rank, suit) if self.ui.settings.hula_order == "rank" else (suit, rank)

        melds = sorted(melds_in_hand(self.view.hand, self.view.room), key=lambda cards: key(cards[0]))
        grouped = [card for cards in melds for card in cards]
        return grouped + sorted(set(self.view.hand).difference(grouped), key=key)

    @property
    def to_move(self) -> int | None:
        return self.me if self.view.asked else self.view.turn

    def _fan(self) -> Placing:
        return fanned(self.hand, self.layout.hand, self.layout.card_width, least_step=0)

    def placing(self) -> Placing:
        layout, view = self.layout, self.view
        yield from self._fan()
        yield from self.opponents_hands(view.settlement.hands if view.settlement and self._hands_open else ())
        yield from stacked(
            self.backs.of("stock", view.stock_size, from_top=True), layout.stock.center, layout.stock.w
        )
        yield from self.spread.places.items()
        if (on_top := self._on_top) is not None:
            yield on_top, self._on_pile(on_top)._replace(ring=theme.GOLD if self.lights_pile else None)
        if view.upcard is not None and view.upcard != on_top:
            yield view.upcard, self._beneath_pile(view.upcard)

    @property
    def _on_top(self) -> Card | None:
        """Of the pile: the last discard, or the upcard until somebody has discarded."""
        if last := self.spread.last:
            return last[1]
        return None if any(isinstance(each, Discarded) for each in self.view.history) else self.view.upcard

    def acting_state(self) -> object:
        return self._hands_open, self.lights_pile

    def marks_state(self) -> object:
        handling = self.handling
        cursor = handling.shows_cursor and handling.cursor
        in_hand = (
            tuple(handling.marks),
            cursor,
            handling.dragged,
            tuple(handling.selected),
            tuple(self._sent),
        )
        return self.lit_melds, self.purse, in_hand, self.moments.takes_the_middle

    def _on_pile(self, card: Card) -> Place:
        pile, source = self.layout.pile, self.layout.card_width
        place = Place(*pile.center, pile.w, tilt(card, 2), depth=Layer.TABLE + 65)
        return place._replace(compact=True) if pile.w < COMPACT_BELOW else place._replace(source=source)

    def _beneath_pile(self, upcard: Card) -> Place:
        """Nobody threw it, so it joins no row. It lies askew, with a corner in view."""
        top = self._on_pile(upcard)
        if not self.space.wide:  # the room's rules are printed just above
            return top._replace(x=top.x - top.width * 0.24, angle=-3, depth=top.depth - 1)
        x, y = top.x - top.width * 0.1, top.y - top.width * 0.14
        return top._replace(x=x, y=y, angle=-11, depth=top.depth - 1)

    def place_for(self, move: protocols.Move, card: Card, order: int) -> Place:
        depth = Layer.TABLE + 90 + order
        if isinstance(move, Discard):
            return self._on_pile(card)._replace(depth=depth)
        if isinstance(move, Attach) and move.meld < len(self.spots):
            spot = self.spots[move.meld]
            return Place(*spot.rect.center, spot.width, depth=depth, compact=True)
        laid = sum(meld.owner == self.me for meld in self.view.melds)
        slot = slots_in(self.layout.melds[0], laid + 1, self.view.room.jokers)[laid]
        x, y = slot.rect.center
        return Place(x + (order - 1) * slot.width * STEP, y, slot.width, depth=depth, compact=True)

    def draw_felt_marks(self, canvas: UiCanvas) -> None:
        layout, words, view = self.layout, self.ui.words, self.view
        markings.draw_places(canvas, layout)
        if self.roster.is_seated:
            markings.draw_own_mat(canvas, words, layout, view.has_melded)
        if not self.spread.last:
            canvas.icon("discard", layout.pile.center, 26, theme.UNLIT)
            if self.lights_pile:
                canvas.ring(layout.pile, theme.GOLD, theme.GAP)
        for number, seat in self.seats():
            markings.draw_row(canvas, words, view, layout, number, self.spread.row_ends.get(number))
            if view.counts[number] == 1 and number != self.me and not view.settlement:
                canvas.box(seat.plate.inflate(8, 8), theme.ROSE, theme.GAP + 4)
        if self.roster.is_seated:
            markings.draw_own_face(canvas, layout, self.roster.characters[self.me])
        has_print = not self.moments.takes_the_middle
        if has_print and layout.rules and layout.rules.collidelist([spot.slot for spot in self.spots]) < 0:
            markings.draw_rules(canvas, words, view, layout.rules)
        for index in self.lit_melds:
            canvas.box(self.spots[index].rect.inflate(8, 8), theme.GOLD, theme.GAP)
        self.tabs = self._tabs()
        for tab in self.tabs:
            behind = tab.rect.inflate(0, _BEHIND_CARDS).move(0, _BEHIND_CARDS / 2)
            canvas.box(behind, theme.IVORY_WASH, theme.GAP, theme.METAL, 1.5)
        if has_print and self.roster.is_seated and not self.is_dealing:
            self._print_in_empty_places(canvas)

    def _tabs(self) -> list[Tab]:
        """One gives way to a card that is leaving, or to the mark above a card that is selected."""
        if self.is_dealing or self.layout.actions is None or not self.groups:
            return []
        handling = self.handling
        marked = {*handling.marks, *([handling.cursor] if handling.shows_cursor else [])}
        in_the_way = {*handling.dragged, *self._sent, *marked.intersection(handling.selected)}
        fan = dict(zip(self.hand, (place for _, place in self._fan()), strict=True))
        return [tab for tab in tabs_for(self.groups, fan) if in_the_way.isdisjoint(tab.cards)]

    def _print_in_empty_places(self, canvas: UiCanvas) -> None:
        words, view, (mat, other, *_) = self.ui.words, self.view, self.layout.melds
        own = mat.inflate(-theme.PAD, 0)
        if not view.room.hula_only:
            if not (view.has_melded or self._sent):
                markings.print_on_felt(canvas, words("hula.no_melds"), own)
        elif not view.melds:
            markings.print_on_felt(canvas, words("hula.no_melds_here"), other)
            if view.counted_total != view.total:
                markings.print_on_felt(canvas, words("hula.whole_total", total=view.total), own, theme.NOTE)

    def draw_seats(self, canvas: UiCanvas) -> None:
        words, view, layout = self.ui.words, self.view, self.layout
        for number, seat in self.seats():
            won, count = view.totals[number], view.counts[number]
            figure = money(words, won, True) if won else words("hula.even")
            both = f"{words('hula.melded' if view.melded[number] else 'hula.not_melded')} · {figure}"
            # With five seats in a narrow window, the melds before a plate have to speak for themselves.
            if not view.room.hula_only and (seat.is_inline or _has_room(canvas, seat, both)):
                figure = both
            tag = words("hula.last_card" if count == 1 else "hula.cards", count=count)
            self.draw_seat(canvas, number, figure, theme.sign_ink(won), tag * (number != self.me))
        heading = self.heading or words("hula.heading", round=view.round_index + 1, rounds=view.room.rounds)
        markings.draw_heading(canvas, words, layout.heading, heading, view.double_stage)
        if not self.roster.is_seated:
            return
        total = words("hula.total", total="–" if self.is_dealing else view.counted_total)
        may_stop = view.total <= view.room.stop_limit and not (view.room.hula_only or self.is_dealing)
        purse = "" if self.purse is None else words("hula.purse_now", amount=money(words, self.purse))
        markings.draw_total(canvas, layout.total, total, may_stop, purse)

    def draw_card_marks(self, canvas: UiCanvas) -> None:
        if self.is_dealing or self.moments.takes_the_middle:  # or ends of words show round its banner
            return
        markings.draw_stock_count(canvas, self.ui.words, self.layout, self.view.stock_size)
        if last := self.spread.last:
            markings.draw_thrower(
                canvas, self.layout, self.roster.characters[last[0]], self.roster.names[last[0]]
            )
        elif self.view.upcard is not None:
            markings.name_upcard(canvas, self.ui.words, self.layout)
        for meld, spot in zip(self.view.melds if self.view.room.jokers else (), self.spots, strict=False):
            if not any(self.sprites[laid.card].moving for laid in meld.cards):
                name_jokers(canvas, meld, spot.centres, spot.width, spot.names_beside)

    def deal(self, view: protocols.View) -> Script:
        assert isinstance(view, View)
        # A hand that wins as it is dealt ends the round at once, but the others open only after the deal.
        dealt, has_upcard = replace(view, settlement=None), view.upcard is not None
        if has_upcard:  # it goes to the stock with the rest, and is turned from there
            dealt = replace(dealt, discards=(), stock_size=view.stock_size + 1)
        yield from super().deal(dealt)
        self.show(view)
        self._hands_open = False
        if has_upcard:
            self.sound(Cue.FLIP)
            yield theme.FLIGHT + theme.NUDGE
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
                text = self.ui.words(
                    "hula.you_thank" if seat == self.me else "hula.thanks", name=self.roster.names[seat]
                )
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
                yield self.moments.stage(Moment.STOP, self.ui.words("moment.seal"), seat)
            case RoundEnded(settlement):
                yield from self._end(settlement)
                return
        yield theme.STEP_OF_PLAN if seat == self.me else theme.FLIGHT + theme.THINK / 2

    def _end(self, settlement: Settlement) -> Script:
        ending, winner = settlement.ending, settlement.winner
        text = self.ui.words(ending.value)
        self._hands_open = ending not in _SPECIAL  # a grand moment has the table to itself first
        if ending in _SPECIAL:
            yield self.moments.stage(Moment.HULA, f"{text}!", winner, settlement.penalised)
        elif ending is Ending.STOP:
            self.sound(Cue.COINS if winner == self.me else Cue.FLIP, winner)
            self.people.react_all(winner, Mood.GRIN, Mood.SAD)
        else:
            yield self.moments.stage(Moment.WENT_OUT, text, winner, settlement.penalised)
        self._hands_open = True
        yield theme.SHOW_HANDS
