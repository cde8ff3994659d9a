"""Playing Hula: select and press, or drag."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from audio.cues import Cue
from game.core.cards import Card, Hand, as_hand
from game.hula.moves import Draw, Move, Plan, Stop
from game.hula.view import View
from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Release
from render.hula.board import HulaBoard
from render.hula.buttons import add_table_controls, calls, draw_actions, draw_calls
from render.hula.chances import Chances, chances
from render.hula.which_way import WhichWay
from render.hula.words import money, move_cards
from render.table.board import MARK_PITCH
from render.table.scene import TableScene
from render.ui.canvas import UiCanvas
from render.ui.question import Question
from render.ui.widgets.buttons import Tone, chip
from render.ui.widgets.sheet import Offer

_BEGINNINGS: dict[str, Move] = {"draw": Draw(), "stop": Stop()}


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
        view = self.board.view
        if not self.table.can_move or self.calls():
            return ""
        if not view.begun:
            return self.words("hula.prompt.draw_or_stop" if self.chances().stop else "hula.prompt.draw")
        now = self.chances()
        if now.attach and (self.handling.selected or self.handling.dragged):
            return self.words("hula.prompt.attach")
        can_lay = view.may_lay and (now.meldable or now.attachable)
        text = self.words("hula.prompt.lay" if can_lay else "hula.prompt.discard")
        return (
            f"{self.words('hula.prompt.drew', card=view.drawn)} {text}" if view.drawn in view.hand else text
        )

    def tap(self, card: Card, touch: bool) -> None:
        last_card, when = self._last_tap
        is_double = card == last_card and self.ui.now - when <= theme.DOUBLE_TAP
        self._last_tap = (None if is_double else card, self.ui.now)
        if is_double and set(self.handling.selected) <= {card} and self.board.view.begun:
            self.act("discard", [card])
        else:
            self.press_key_on(card)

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
        now, index = self.chances(cards), self._meld_at(release.at)
        if not self.board.view.begun:
            thanks = [plan for plan in now.thank if set(cards) <= set(move_cards(plan[0]))]
            self.offer(thanks, self._why_not("discard", cards))
        elif self._is_over_pile(release.at):
            self.act("discard", cards)
        elif index is not None and (index in now.attach_to or not now.meld):
            self.attach_to(index, cards)
        elif len(cards) == 1 and not now.meld:
            self.offer(now.attach, self.words("hula.why.drop_on_pile"))
        else:
            self.act("meld", cards)

    def act(self, action: str, cards: Sequence[Card] | None = None) -> None:
        if not self.table.can_move:
            self.table.hurry()
            return
        cards = self.picked if cards is None else cards
        now = self.chances(cards)
        ways: Sequence[Plan] = getattr(now, action)
        if (
            action == "discard"
            and ways
            and now.attach
            and len(self.board.hand) > 1
            and self.table.allows_help
        ):
            self._warn(cards[0], ways[0], now.attach)
        elif action in _BEGINNINGS:
            self.propose(ways[0] if ways else (_BEGINNINGS[action],))
        else:
            self.offer(ways, self._why_not(action, cards))

    def offer(self, ways: Sequence[Plan], otherwise: str) -> None:
        if len(ways) > 1:
            self.ui.stack.push(WhichWay(self.ui, self.board.view, ways, self.propose))
        elif ways:
            self.propose(ways[0])
        else:
            self.remark(otherwise)

    def _warn(self, card: Card, discard: Plan, attaches: Sequence[Plan]) -> None:
        words = self.words
        offers = [
            Offer(
                "attach",
                words("hula.button.attach"),
                partial(self.offer, attaches, ""),
                Tone.NEXT,
                keys=("a",),
            ),
            Offer("discard", words("hula.discard_anyway"), partial(self.propose, discard), keys=("x",)),
        ]
        self.ui.stack.push(
            Question(self.ui, words("hula.could_attach"), words("hula.could_attach_text", card=card), offers)
        )

    def attach_to(self, index: int, cards: Sequence[Card] | None = None) -> None:
        cards = self.picked if cards is None else cards
        if self.table.can_move:
            self.offer(self.chances(cards).attach_to.get(index, ()), self._why_not("attach", cards))

    def _why_not(self, action: str, cards: Sequence[Card]) -> str:
        """For a press that makes no move to send, so that the host cannot say why."""
        view, words = self.board.view, self.words
        if action == "thank":
            return words("hula.refusal.turn_begun" if view.begun else "hula.why.no_thank")
        if not view.begun:
            return words("hula.refusal.thank_or_decline" if view.asked else "hula.refusal.draw_first")
        if action == "discard":
            return words("hula.why.select_one")
        if view.room.hula_only:
            return words("hula.refusal.not_a_hula")
        if action == "attach" and not view.has_melded:
            return words("hula.refusal.meld_first")
        return words(f"hula.why.no_{action}" if cards else "hula.why.select_first")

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
        self.board.lit_melds = tuple(now.attach_to) if can_move else ()
        self.board.lights_pile = can_move and (bool(now.thank) or over_pile)
        super().draw(canvas)

    def rings(self) -> Mapping[Card, theme.Colour]:
        thanks = self.chances().thank if self.table.can_move else ()
        return {card: theme.GAIN for plan in thanks for card in move_cards(plan[0])}

    def draw_controls(self, canvas: UiCanvas) -> None:
        draw_actions(canvas, self.board, self.chances() if self.table.can_move else None, self.act)
        add_table_controls(canvas, self.board, self.act, self.attach_to)
        draw_calls(canvas, self.board.layout.prompt, self.calls())
        self._draw_purse(canvas)

    def covers_prompt(self) -> bool:
        return bool(self.calls())

    def draw_hand_marks(self, canvas: UiCanvas) -> None:
        if self.board.is_dealing or self.board.view.settlement:
            return
        now = self.chances()
        for card in self.board.hand:
            icons = ["meld"] * (card in now.meldable) + ["attach"] * (card in now.attachable)
            pose = self.board.sprites[card].pose
            if card in self.handling.dragged or pose.face < 1 or card in self.adviser.pointed_at:
                continue
            for index, icon in enumerate(icons):
                (x, y), fill = self.board.above(card), theme.GAIN if icon == "meld" else theme.MOONLIGHT
                chip(canvas, "", (x + index * MARK_PITCH, y), fill, theme.ON_LIGHT, icon)

    def _draw_purse(self, canvas: UiCanvas) -> None:
        if purse := self.table.purse:
            rect = self.board.layout.purse.move(0, 0 if canvas.wide or self.board.view.has_melded else 13)
            amount = money(self.words, purse.amount)
            width = canvas.text(
                amount, (rect.centerx + 10, rect.centery), theme.SMALL_STRONG, width=rect.w - 24
            )
            canvas.icon("coin", (rect.centerx - width / 2 - 2, rect.centery), 18, theme.MOONLIGHT)
