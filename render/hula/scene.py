"""Playing Hula: select and press, or drag."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from audio.cues import Cue
from game.core.cards import Card, Hand, as_hand
from game.hula import plans
from game.hula.moves import Draw, Plan, Stop
from game.hula.refusals import why_not_lay, why_not_thank, why_not_yet
from game.hula.rules import Refusal
from game.hula.view import View
from game.text.language import Phrase
from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Release
from render.base.palette import Paint
from render.hula.board import HulaBoard
from render.hula.buttons import add_table_controls, calls, draw_actions, draw_calls
from render.hula.chances import Chances, chances
from render.hula.discard_warning import warning_before_discard
from render.hula.which_way import WhichWay
from render.hula.words import money, move_cards
from render.table.marks import Mark
from render.table.scene import TableScene
from render.ui.canvas import UiCanvas
from render.ui.widgets.sheet import Offer

_PROMPTS = {  # by whether the hand can meld, and whether it can attach
    (True, True): "hula.prompt.lay",
    (True, False): "hula.prompt.meld_or_discard",
    (False, True): "hula.prompt.attach_or_discard",
    (False, False): "hula.prompt.discard",
}


class HulaScene(TableScene):
    board: HulaBoard
    _chances: tuple[View, Hand, Chances] | None = None
    _last_tap: tuple[Card | None, float] = (None, 0)

    @property
    def picked(self) -> Sequence[Card]:
        """What a button acts on: the selection, or with none the card under the keyboard's cursor."""
        handling = self.handling
        cursor = [handling.cursor] if handling.shows_cursor and handling.cursor else []
        return handling.dragged or handling.selected or cursor

    def chances(self, picked: Sequence[Card] | None = None) -> Chances:
        view, cards = self.board.view, as_hand(self.picked if picked is None else picked)
        if self._chances is None or self._chances[0] is not view or self._chances[1] != cards:
            self._chances = (view, cards, chances(view, cards))
        return self._chances[2]

    def calls(self) -> list[Offer]:
        return calls(self.board, self.chances(), self.act, self.propose) if self.table.can_move else []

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
        view, words = self.board.view, self.words
        if not self.table.can_move or self.calls():
            return ""
        now = self.chances()
        if not view.begun:
            return words("hula.prompt.draw_or_stop" if now.stop else "hula.prompt.draw", total=view.total)
        if now.attach and (self.handling.selected or self.handling.dragged):
            return words("hula.prompt.lay_together" if now.meld else "hula.prompt.attach")
        text = words(_PROMPTS[view.may_lay and bool(now.meldable), view.may_lay and bool(now.attachable)])
        return f"{words('hula.prompt.drew', card=view.drawn)} {text}" if view.drawn in view.hand else text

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
        if self.board.layout.melds.collidepoint(at) and self.chances().meld:
            self.act("meld")
        else:
            self.handling.selected = []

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
        view, cards = self.board.view, self.picked if cards is None else cards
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

    def attach_to(self, index: int, cards: Sequence[Card] | None = None) -> None:
        if not self.table.can_move:
            return
        cards = self.picked if cards is None else cards
        now = self.chances(cards)
        if now.meld and index not in now.attach:
            self.act("meld", cards)
        else:
            self._lay(plans.ways_to_attach(self.board.view, cards, index), cards, attaching=True)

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
        layout = self.board.layout
        return layout.pile.union(layout.discards).inflate(theme.PAD, theme.MARGIN).collidepoint(point)

    def draw(self, canvas: UiCanvas) -> None:
        self.settle_cursor()
        now, can_move, grip = self.chances(), self.table.can_move, self.handling.grip
        over_pile = bool(grip and grip.at and now.discard and self._is_over_pile(grip.at))
        self.board.lit_melds = now.attach if can_move else ()
        self.board.lights_pile = can_move and (bool(now.thank) or over_pile)
        super().draw(canvas)

    def rings(self) -> Mapping[Card, Paint]:
        thanks = self.chances().thank if self.table.can_move else ()
        return {card: theme.GOLD for plan in thanks for card in move_cards(plan[0])}

    def draw_controls(self, canvas: UiCanvas) -> None:
        draw_actions(canvas, self.board, self.chances() if self.table.can_move else None, self.act)
        add_table_controls(canvas, self.board, self.act, self.attach_to)
        draw_calls(canvas, self.board.layout.prompt, self.calls())
        self._draw_purse(canvas)

    def covers_prompt(self) -> bool:
        return bool(self.calls())

    def marks(self) -> Mapping[Card, Mark]:
        if self.board.view.settlement:
            return {}
        now = self.chances()
        return {
            **dict.fromkeys(now.attachable, Mark("", "attach", theme.MOONLIGHT, theme.ON_LIGHT)),
            **dict.fromkeys(now.meldable, Mark("", "meld", theme.GAIN, theme.ON_LIGHT)),
        }

    def _draw_purse(self, canvas: UiCanvas) -> None:
        if purse := self.table.purse:
            rect = self.board.layout.purse.move(0, 0 if canvas.wide or self.board.view.has_melded else 13)
            amount = money(self.words, purse.amount)
            width = canvas.text(
                amount, (rect.centerx + 10, rect.centery), theme.SMALL_STRONG, width=rect.w - 24
            )
            canvas.icon("coin", (rect.centerx - width / 2 - 2, rect.centery), 18, theme.MOONLIGHT)
