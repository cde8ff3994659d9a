"""The scene at the table. It turns gestures into proposed moves, and leaves the rest to the host."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import dist

from audio.cues import Cue
from game.core.cards import Card
from game.core.protocols import Move
from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Cancel, Drag, Gesture, Hover, Key, Press, Release
from render.base.palette import Paint
from render.base.rail import Rail
from render.table.adviser import Adviser, Plan
from render.table.hand import Grip
from render.table.marks import Mark
from render.table.prompt import draw_prompt
from render.table.table import Table
from render.table.toolbar import Toolbar
from render.table.tools import Tool
from render.ui.canvas import StillPart, UiCanvas
from render.ui.scene import Scene
from render.ui.widgets.note import Note, draw_note


class TableScene(Scene):
    holds_notes = True

    def __init__(self, table: Table) -> None:
        super().__init__(table.ui)
        self.table, self.board, self.handling = table, table.board, table.board.handling
        self._remark: tuple[str, float] | None = None
        self._could_move = False
        self._cursor_x = 0.0
        self._toolbar, self._own_controls = Toolbar(table, self.back, self.take_back), StillPart()
        self._pressed_felt = False
        self.pressed_at: Point = (0, 0)

    # Each game's own

    def choosable(self) -> Sequence[Card]:
        """The cards that the keyboard moves between."""
        raise NotImplementedError

    def prompt(self) -> str:
        raise NotImplementedError

    def tap(self, card: Card, touch: bool) -> None:
        raise NotImplementedError

    def drop(self, cards: Sequence[Card], release: Release) -> None:
        """Cards were dragged or swiped, and let go."""

    def tap_felt(self, at: Point) -> None:
        """A tap on nothing in particular, while the player is to move."""

    def press_key_on(self, card: Card) -> None:
        self.tap(card, touch=False)

    def covers_prompt(self) -> bool:
        """Whether a button stands where the prompt would."""
        return False

    def rings(self) -> Mapping[Card, Paint]:
        return {}

    def draw_controls(self, canvas: UiCanvas) -> None:
        """Beneath the hand."""

    def marks(self) -> Mapping[Card, Mark]:
        """For cards in the hand. The coach's take their place."""
        return {}

    def own_tools(self) -> list[Tool]:
        return []

    def begin_turn(self) -> None:
        """The player has just become free to move."""

    def travels_with(self, card: Card) -> Sequence[Card]:
        return [card]

    def successor(self) -> Scene | None:
        """The scene to take over, once the board shows a part of the round that this one is not for."""
        return None

    # Shared

    @property
    def adviser(self) -> Adviser:
        return self.table.adviser

    @property
    def awaits_player(self) -> bool:
        return self.table.can_move or self.table.is_paused

    def propose(self, plan: Plan) -> None:
        if not self.table.can_move:
            return
        if plan[0] not in self.table.legal:
            self.table.propose(plan)  # for the host to say why not
        elif objection := self.adviser.objection(plan):
            self.remark(objection)
        else:
            self.adviser.vet(plan, self.commit)

    def play_unasked(self, move: Move) -> None:
        """A forced move, or one that no longer matters."""
        if self.table.mode.spares_presses:
            self.commit([move])

    def commit(self, plan: Plan) -> None:
        if not self.table.can_move:  # the table moved on while the coach looked at the plan
            return
        self._remark, self._could_move, self.handling.hovered = None, False, None
        self.table.propose(plan)
        self.handling.selected = []

    def remark(self, text: str) -> None:
        self._remark = (text, self.ui.now + theme.REMARK)
        self.ui.speaker.play(Cue.REFUSE)

    def reaches_table(self, release: Release) -> bool:
        """Let go above the hand, or flicked towards the table."""
        rise, drift = release.origin[1] - release.at[1], abs(release.origin[0] - release.at[0])
        flicked = rise >= max(theme.SWIPE, drift) and release.held_for <= theme.SWIPE_TIME
        return flicked or (rise >= theme.SWIPE and release.at[1] < self.board.layout.hand.top)

    def update(self) -> bool:
        table = self.table
        is_covered = self.ui.stack.top is not self
        changed = table.update(is_covered)
        if is_covered:
            return changed
        changed |= self.adviser.update()
        if self.handling.grip and self.ui.animated:
            changed |= self.handling.grip.sway()
        if table.refusal:
            self.remark(self.words.say(table.refusal))
            table.refusal, changed = None, True
        if self._remark and self.ui.now > self._remark[1]:
            self._remark, changed = None, True
        if successor := self.successor():
            self.ui.stack.replace(successor)
            return True
        if table.round_is_over:
            table.show_results()
            return True
        if self._could_move != table.can_move:
            self._could_move, changed = table.can_move, True
            if table.can_move:
                self.adviser.begin_turn()
                self.begin_turn()
        return changed

    def rail(self, window: Point) -> Rail:
        return self.board.layout_for(self.board.whole(window)).rail

    def draw(self, canvas: UiCanvas) -> None:
        board, ui, handling = self.board, self.ui, self.handling
        self.settle_cursor()
        board.heading = self.table.heading
        board.is_assisted = self.table.mode.is_kept and self.table.client.state.is_assisted
        handling.rings = {**self.rings(), **dict.fromkeys(self.adviser.pointed_at, theme.COACH_RING)}
        handling.marks = {} if board.is_dealing else {**self.marks(), **self.adviser.marks()}
        visitor = ui.stack.question or (ui.notices.note if ui.stack.top is self else None)
        note = visitor or self._own_note(canvas)
        board.make_room(canvas, note)
        board.draw(canvas)
        self._toolbar.draw(canvas, self.own_tools())
        if board.roster.is_seated:
            shown = object() if self.table.can_move else board.shown
            self._own_controls.draw(canvas, shown, self.draw_controls)
        self._draw_prompt(canvas, is_said=note is not None and note.text == self._remark_text)
        board.moments.draw(canvas, board.layout)
        self.table.company.draw(canvas)
        if visitor:
            canvas.note_place = board.layout.note
        elif note:
            draw_note(canvas, board.layout.note, note)
        board.draw_hand(canvas)

    @property
    def _remark_text(self) -> str:
        return self._remark[0] if self._remark else ""

    def _own_note(self, canvas: UiCanvas) -> Note | None:
        """A remark goes in the place for notes when the prompt's place is taken."""
        note = self.adviser.note()
        if self._remark and (self.covers_prompt() or (note and not canvas.wide)):
            return Note(self._remark_text, note.title if note else "", ink=theme.LOSS)
        return note

    def close(self) -> None:
        self.board.sprites.forget_pictures()

    def handle(self, gesture: Gesture) -> None:
        handling = self.handling
        self._pressed_felt &= not isinstance(gesture, Press)
        match gesture:
            case Hover(at):
                handling.hovered = self._card_at(at) if at and not self.controls.at(at) else None
            case Press(at) if not self.controls.at(at):
                self._take_hold(at)
            case Drag(at) if handling.grip:
                handling.grip.follow(at, self.pressed_at, self.board.layout.hand)
            case Release() if handling.grip:
                self._let_go(handling.grip, gesture)
            case Release(at) if gesture.is_tap and self._pressed_felt:
                self.tap_felt(at)
            case Cancel():
                handling.grip = None
        super().handle(gesture)

    def handle_key(self, key: Key) -> None:
        self.handling.grip = None
        if key.name in ("left", "right"):
            self._move_cursor(1 if key.name == "right" else -1)
        elif key.name in ("enter", "space") and not self.controls.focused():
            self._confirm()
        elif key.name not in ("up", "down"):
            super().handle_key(key)
            if not key.name.endswith("tab"):
                self.controls.focus = None

    def back(self) -> None:
        self.table.routes.pause(self.table)

    def _card_at(self, point: Point) -> Card | None:
        return None if self.board.is_dealing else self.board.sprites.at(point, self.board.hand)

    def _take_hold(self, at: Point) -> None:
        card, self.pressed_at, self.controls.focus = self._card_at(at), at, None
        board, can_move = self.board, self.table.can_move
        if not can_move:
            self.table.hurry()
        if card:
            pose, homes = board.sprites[card].pose, dict(board.placing())
            offset, cards = (pose.x - at[0], pose.y - at[1]), self.travels_with(card)
            places = [homes[each][:2] for each in board.hand]
            # Out of turn it only moves within the hand: the player may be asked something before it lifts.
            self.handling.grip = Grip(card, offset, cards=cards, homes=places, may_play=can_move)
        else:
            self._pressed_felt = can_move

    def _let_go(self, grip: Grip, release: Release) -> None:
        is_tap = release.is_tap and (grip.at is None or dist(grip.at, release.origin) <= theme.TAP_SLOP)
        grip.follow(release.at, release.origin, self.board.layout.hand)
        reorders = grip.slot is not None and not self.reaches_table(release)
        if reorders:
            self.handling.order = () if self.board.hand == self.board.sorted_hand else self.board.hand
        self.handling.grip = None
        if reorders or not (grip.may_play and self.table.can_move):
            return
        if is_tap:
            self.tap(grip.card, release.touch)
        else:
            self.drop(grip.cards, release)

    def settle_cursor(self) -> None:
        handling, choosable = self.handling, self.choosable()
        handling.keep_to(self.board.hand)
        handling.shows_cursor = self.ui.by_keyboard and bool(choosable) and not self.controls.focused()
        if choosable and handling.cursor not in choosable:
            hand = self.board.hand
            handling.cursor = min(
                choosable, key=lambda card: abs(hand.index(card) / len(hand) - self._cursor_x)
            )

    def _move_cursor(self, by: int) -> None:
        self.settle_cursor()
        choosable, handling, self.controls.focus = self.choosable(), self.handling, None
        if choosable and handling.cursor:
            handling.cursor = choosable[(choosable.index(handling.cursor) + by) % len(choosable)]
            handling.hovered = None
            self._cursor_x = self.board.hand.index(handling.cursor) / len(self.board.hand)

    def _confirm(self) -> None:
        """After the pointer was used, the first key only shows the cursor, and plays nothing."""
        self.settle_cursor()
        if not self.table.can_move:
            self.table.hurry()
        elif self.handling.shows_cursor and self.handling.cursor:
            self.press_key_on(self.handling.cursor)

    def take_back(self) -> None:
        self.table.take_back()
        self._could_move, self._remark, self.handling.selected = False, None, []

    def _draw_prompt(self, canvas: UiCanvas, is_said: bool) -> None:
        board = self.board
        if is_said or self.covers_prompt() or not board.has_prompt:
            return
        if self._remark:
            board.moments.stop()
            draw_prompt(canvas, board.layout.prompt, self._remark_text, theme.LOSS)
        elif not (board.is_dealing or board.moments.hides_prompt):
            text = self.table.company.prompt()
            draw_prompt(canvas, board.layout.prompt, self.prompt() if text is None else text)
