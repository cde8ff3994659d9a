"""Playing Hula: press a group's tab, select and press, or drag."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import inf

from audio.cues import Cue
from game.core.cards import Card, Hand, as_hand
from game.core.protocols import Move
from game.hula import plans
from game.hula.moves import Draw, Plan, Stop
from game.hula.refusals import why_not_lay, why_not_thank, why_not_yet
from game.hula.rules import Refusal
from game.hula.view import View
from game.hula.words import move_cards
from game.text.language import Phrase
from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Key, Release
from render.base.palette import Paint
from render.hula.board import HulaBoard
from render.hula.buttons import KEYS, action_offers, add_table_controls, draw_actions, draw_sort, draw_tabs
from render.hula.chances import Chances, chances
from render.hula.discard_warning import warning_before_discard
from render.hula.groups import Group
from render.hula.prompts import prompt_for
from render.hula.which_way import WhichWay
from render.table.marks import Mark
from render.table.scene import TableScene
from render.ui.canvas import UiCanvas
from render.ui.controls import Control
from render.ui.widgets.buttons import Tone

_ACTIONS = {key: action for action, key in KEYS.items()}


class HulaScene(TableScene):
    board: HulaBoard
    _chances: tuple[View, tuple[Hand, bool], Chances] | None = None
    _last_tap: tuple[Card | None, float] = (None, 0)
    _moved_at = -inf

    @property
    def picked(self) -> Sequence[Card]:
        """What a button acts on: the selection, or with none the card under the keyboard's cursor."""
        handling = self.handling
        cursor = [handling.cursor] if handling.shows_cursor and handling.cursor else []
        return handling.dragged or handling.selected or cursor

    def chances(self, picked: Sequence[Card] | None = None) -> Chances:
        view, handling = self.board.view, self.handling
        is_selection = picked is not None or bool(handling.selected or handling.dragged)
        key = (as_hand(self.picked if picked is None else picked), is_selection)
        if self._chances is None or self._chances[0] is not view or self._chances[1] != key:
            self._chances = (view, key, chances(view, *key))
        return self._chances[2]

    def choosable(self) -> Sequence[Card]:
        return self.board.hand if self.table.can_move else ()

    def travels_with(self, card: Card) -> Sequence[Card]:
        selected = self.handling.selected
        return [each for each in self.board.hand if each in selected] if card in selected else [card]

    def begin_turn(self) -> None:
        view = self.board.view
        if self.chances().thank:
            self.ui.speaker.play(Cue.THANK_CHANCE)
        elif self.ui.settings.auto_play and len(view.legal) == 1:
            self.play_unasked(view.legal[0])
        elif not view.begun and self.ui.pace:
            self.ui.speaker.play(Cue.YOUR_TURN)

    def prompt(self) -> str:
        if not self.table.can_move or self.board.is_asking:
            return ""
        has_selection = bool(self.handling.selected or self.handling.dragged)
        return prompt_for(self.words, self.board.view, self.chances(), has_selection)

    def tap(self, card: Card, touch: bool) -> None:
        last_card, when = self._last_tap
        is_double = card == last_card and self.ui.now - when <= theme.DOUBLE_TAP
        self._last_tap = (None if is_double else card, self.ui.now)
        if not is_double:
            self.press_key_on(card)
        elif not self.board.view.begun:
            self.handling.toggle(card)
            self._refuse(why_not_yet(self.board.view))
        elif set(self.handling.selected) <= {card}:
            self._discard([card], warns=True)  # a double click may be a slip, at any table
        else:
            self.handling.toggle(card)
            self.remark(self.words("hula.why.others_selected"))

    def tap_felt(self, at: Point) -> None:
        if (index := self._meld_at(at)) is not None and self.handling.selected:
            self.attach_to(index)
        elif self.board.layout.felt.collidepoint(at) and self.handling.selected and self.chances().meld:
            self.act("meld")
        else:
            self.handling.selected = []

    def handle_key(self, key: Key) -> None:
        """A digit picks the card in that place. The key of an action that is not shown says why not."""
        hand, action = self.choosable(), _ACTIONS.get(key.name)
        if key.name.isdecimal() and 0 < int(key.name) <= len(hand):
            self.handling.grip, self.controls.focus = None, None
            self.handling.cursor = hand[int(key.name) - 1]
            self.press_key_on(self.handling.cursor)
        elif action and not self.controls.shortcut(key):
            self.act(action)
        else:
            super().handle_key(key)

    def commit(self, plan: Sequence[Move]) -> None:
        self._moved_at = self.ui.now
        super().commit(plan)

    def set_off(self, control: Control) -> None:
        """A move changes what is under the pointer, so the second half of a double click lays nothing."""
        lays = control.name.partition(":")[0] in ("group", "meld", "attach")
        is_echo = self.ui.now - self._moved_at <= theme.DOUBLE_TAP and not self.ui.by_keyboard
        if not (lays and is_echo and not self.handling.selected):
            super().set_off(control)

    def press_key_on(self, card: Card) -> None:
        self.handling.toggle(card)
        self.ui.speaker.play(Cue.LIFT)

    def drop(self, cards: Sequence[Card], release: Release) -> None:
        if not self.reaches_table(release):
            return
        view, index = self.board.view, self._meld_at(release.at)
        if not view.begun:
            self._thank_with(cards)
        elif self._is_over_pile(release.at):
            self.act("discard", cards)
        elif index is not None:
            self.attach_to(index, cards)
        elif len(cards) == 1 and not cards[0].is_joker and not plans.ways_to_meld(view, cards):
            self.remark(self.words("hula.why.drop_on_pile"))
        else:
            self.act("meld", cards)

    def act(self, action: str, cards: Sequence[Card] | None = None) -> None:
        if not self.table.can_move:
            self.table.hurry()
            return
        if cards is None:
            group = self.chances().at_hand.get(action)
            cards = group.cards if group else self.picked
        view = self.board.view
        now = self.chances(cards)
        match action:
            case "draw":
                self.propose(now.draw[0] if now.draw else (Draw(),))
            case "stop" if not now.stop and view.asked and now.draw:
                self.remark(view.explain(Refusal.TOTAL_TOO_HIGH).say(self.words))
            case "stop":
                self.propose(now.stop[0] if now.stop else (Stop(),))
            case "thank":
                self._offer(now.thank, partial(why_not_thank, view))
            case "meld":
                self._lay(plans.ways_to_meld(view, cards), cards, attaching=False)
            case "attach":
                self._lay(plans.ways_to_attach(view, cards), cards, attaching=True)
            case "discard":
                self._discard(cards, warns=self.table.allows_help)

    def lay(self, group: Group) -> None:
        self.act(group.action, group.cards)

    def attach_to(self, index: int, cards: Sequence[Card] | None = None) -> None:
        if not self.table.can_move:
            return
        cards = (self.picked or self._only_card_for(index)) if cards is None else cards
        now = self.chances(cards)
        if now.meld and index not in now.attach:
            self.act("meld", cards)
        else:
            self._lay(plans.ways_to_attach(self.board.view, cards, index), cards, attaching=True)

    def _only_card_for(self, index: int) -> Sequence[Card]:
        """What a tap on a meld attaches when nothing is picked. It never spends a joker."""
        view = self.board.view
        fitting = [laid.card for laid in view.melds[index].takes(view.hand, view.room.wrap)]
        return fitting if len(fitting) == 1 and not fitting[0].is_joker else ()

    def _lay(self, ways: Sequence[Plan], cards: Sequence[Card], attaching: bool) -> None:
        view, way_out = self.board.view, self.chances(cards).way_out
        if view.room.hula_only and way_out and len(view.hand) - len(cards) <= 1:
            ways = [way_out]
        self._offer(ways, partial(why_not_lay, view, as_hand(cards), attaching))

    def _thank_with(self, cards: Sequence[Card]) -> None:
        view = self.board.view
        ways = self.chances(cards).thank if view.room.hula_only else plans.ways_to_thank(view, cards)
        self._offer(ways, partial(why_not_yet, view))

    def _discard(self, cards: Sequence[Card], warns: bool) -> None:
        view, ways = self.board.view, self.chances(cards).discard
        if not ways:
            self._refuse(Phrase("hula.why.select_one") if view.begun else why_not_yet(view))
        elif warns and (question := warning_before_discard(self.ui, view, cards[0], self.act, self.propose)):
            self.ui.stack.push(question)
        else:
            self.propose(ways[0])

    def _offer(self, ways: Sequence[Plan], why_not: Callable[[], Phrase]) -> None:
        if len(ways) > 1:
            self.ui.stack.push(WhichWay(self.ui, self.board.view, ways, self.propose))
        elif ways:
            self.propose(ways[0])
        else:
            self._refuse(why_not())

    def _refuse(self, reason: Phrase) -> None:
        """For a press that makes no move to send, so that the host cannot say why."""
        self.remark(self.words.say(reason))

    def _meld_at(self, point: Point) -> int | None:
        spots = enumerate(self.board.spots)
        return next(
            (index for index, spot in spots if spot.rect.inflate(theme.GAP, theme.GAP).collidepoint(point)),
            None,
        )

    def _is_over_pile(self, point: Point) -> bool:
        return self.board.layout.pile.inflate(theme.MARGIN, 2 * theme.MARGIN).collidepoint(point)

    def draw(self, canvas: UiCanvas) -> None:
        self.settle_cursor()
        now, can_move, grip = self.chances(), self.table.can_move, self.handling.grip
        over_pile = bool(grip and grip.at and now.discard and self._is_over_pile(grip.at))
        self.board.lit_melds = now.attach if can_move else ()
        self.board.lights_pile = can_move and (bool(now.thank) or over_pile)
        self.board.purse = self.table.purse.amount if self.table.purse else None
        super().draw(canvas)

    def rings(self) -> Mapping[Card, Paint]:
        thanks = self.chances().thank if self.table.can_move else ()
        return {card: theme.GOLD for plan in thanks for card in move_cards(plan[0])}

    def draw_controls(self, canvas: UiCanvas) -> None:
        board, now = self.board, self.chances() if self.table.can_move and not self.board.is_asking else None
        offers = action_offers(board, now, self.act, self.propose)
        gold = next((offer.name for offer in offers if offer.tone is Tone.NEXT), "")
        likeliest, advised = now.at_hand.get(gold) if now else None, set(self.adviser.pointed_at)
        if (
            likeliest and advised and advised.isdisjoint(likeliest.cards)
        ):  # gold must not contradict the coach
            likeliest, offers = None, [offer._replace(tone=Tone.CHOSEN) for offer in offers]
        if board.layout.actions:
            draw_actions(canvas, board.layout.actions, offers)
        draw_tabs(canvas, board, self.lay, bool(now) and board.view.may_lay, likeliest)
        draw_sort(canvas, board)
        add_table_controls(canvas, board, self.act, self.attach_to)

    def marks(self) -> Mapping[Card, Mark]:
        """The card just drawn, and any that could be laid in some way that no tab shows."""
        view, now = self.board.view, self.chances()
        if view.settlement:
            return {}
        grouped = [card for group in self.board.groups for card in group.cards]
        marks = dict.fromkeys(now.meldable.difference(grouped), Mark("", "meld"))
        if view.drawn is not None and view.drawn not in self.handling.selected:
            marks[view.drawn] = Mark(self.words("hula.new"), "", theme.MOONLIGHT, theme.ON_LIGHT)
        return marks
