"""The pass and the play."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import dist

from audio.cues import Cue
from game.core.cards import Card
from game.hearts.moves import Pass, Play
from game.hearts.rules import PASS_SIZE, SEATS
from render.base import theme
from render.base.geometry import Point, centred
from render.base.gestures import Release
from render.base.palette import Paint
from render.hearts.board import HeartsBoard
from render.hearts.look_back import LookBackScene
from render.hearts.scoreboard import SCOREBOARD_KEY, ScoresSoFar
from render.table.marks import Mark
from render.table.scene import TableScene
from render.table.table import Table
from render.table.tools import Tool
from render.ui.canvas import UiCanvas
from render.ui.controls import Control
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, button

_PASS_ICONS = {1: "arrow_left", 2: "arrow_up", 3: "arrow_right"}


class HeartsScene(TableScene):
    board: HeartsBoard

    def own_tools(self) -> list[Tool]:
        can_look = bool(self.board.tricks or self.board.view.passed)
        return [
            Tool("look_back", "eye", "l", self._look_back, can_look),
            Tool("scores", "scores", SCOREBOARD_KEY, self._open_scoreboard),
        ]

    def _look_back(self) -> None:
        self.ui.stack.push(LookBackScene(self.ui, self.board.view, self.board.tricks, self.board.roster))

    def _open_scoreboard(self) -> None:
        self.ui.stack.push(ScoresSoFar(self.table, self.board))


class PassScene(HeartsScene):
    def successor(self) -> Scene | None:
        return None if self.board.view.passing else PlayScene(self.table)

    def choosable(self) -> Sequence[Card]:
        return self.board.hand if self.table.can_move else ()

    def prompt(self) -> str:
        view = self.board.view
        if not view.must_pass:
            return "" if self.table.client.welcome.may_pause else self.words("friends.others_pass")
        step = "ready" if len(self.handling.selected) == PASS_SIZE else view.pass_offset
        return self.words(f"hearts.pass_prompt.{step}", name=self.board.roster.names[view.receiver])

    def tap(self, card: Card, touch: bool) -> None:
        if card not in self.handling.selected and len(self.handling.selected) == PASS_SIZE:
            self.remark(self.words("hearts.three_raised"))
        else:
            self.handling.toggle(card)
            self.ui.speaker.play(Cue.LIFT)

    def drop(self, cards: Sequence[Card], release: Release) -> None:
        if self.reaches_table(release) and cards[0] not in self.handling.selected:
            self.tap(cards[0], release.touch)

    def draw(self, canvas: UiCanvas) -> None:
        self.handling.sunk = ()
        super().draw(canvas)

    def draw_controls(self, canvas: UiCanvas) -> None:
        if not self.table.can_move:
            return
        chosen = len(self.handling.selected)
        ready = chosen == PASS_SIZE
        rect = centred(self.board.layout.centre, 204, 60)
        label = self.words("hearts.pass") if ready else self.words("hearts.pass_count", count=chosen)
        control = Control("pass", label, rect, self._pass, ("p",), ready)
        button(canvas, control, _PASS_ICONS[self.board.view.pass_offset], Tone.NEXT, theme.HEADING)

    def marks(self) -> Mapping[Card, Mark]:
        """In a hand of two rows, being raised is not enough to set a card apart."""
        icon = _PASS_ICONS[self.board.view.pass_offset]
        return dict.fromkeys(self.handling.selected, Mark("", icon, theme.GOLD, theme.ON_LIGHT))

    def _pass(self) -> None:
        self.propose([Pass(tuple(self.handling.selected))])


class PlayScene(HeartsScene):
    last_click: tuple[Point, float] = ((0, 0), -theme.DOUBLE_TAP)

    def successor(self) -> Scene | None:
        return PassScene(self.table) if self.board.view.passing else None

    def choosable(self) -> Sequence[Card]:
        playable = self.board.view.playable if self.table.can_move else ()
        return [card for card in self.board.hand if card in playable]

    def prompt(self) -> str:
        board, view = self.board, self.board.view
        if board.received:
            return self.words("hearts.received", name=board.roster.names[view.giver])
        if len(board.trick.cards) == SEATS:
            key = "hearts.you_take" if board.trick.winner == board.me else "hearts.takes"
            return self.words(key, name=board.roster.names[board.trick.winner])
        if not self.table.can_move or self.covers_prompt():
            return ""
        if self.handling.selected:
            return self.words("hearts.tap_again")
        if not view.trick.cards:
            return self.words("hearts.your_lead" if view.tricks else "hearts.open")
        follows = view.playable[0].suit is view.trick.suit
        return self.words("hearts.follow" if follows else "hearts.void", suit=view.trick.suit.symbol)

    def tap(self, card: Card, touch: bool) -> None:
        if touch and card not in self.handling.selected and card in self.board.view.playable:
            self.handling.selected = [card]
            self.ui.speaker.play(Cue.LIFT)
        elif touch or not self._repeats_click():
            self.propose([Play(card)])

    def press_key_on(self, card: Card) -> None:
        self.propose([Play(card)])

    def _repeats_click(self) -> bool:
        """With no pauses, the second half of a double click would play whichever card slid under it."""
        (where, when), now = self.last_click, self.ui.now
        if dist(where, self.pressed_at) <= theme.TAP_SLOP / 3 and now - when < theme.DOUBLE_TAP:
            return True
        self.last_click = (self.pressed_at, now)
        return False

    def drop(self, cards: Sequence[Card], release: Release) -> None:
        if self.reaches_table(release):
            self.propose([Play(cards[0])])

    def tap_felt(self, at: Point) -> None:
        self.handling.selected = []

    def take_back(self) -> None:
        self.board.rushes = False
        super().take_back()

    def begin_turn(self) -> None:
        playable = self.board.view.playable
        if self.board.rushes or (self.ui.settings.auto_play and len(playable) == 1):
            self.play_unasked(Play(playable[0]))
        elif self.ui.pace:
            self.ui.speaker.play(Cue.YOUR_TURN)

    def draw(self, canvas: UiCanvas) -> None:
        board = self.board
        waiting = board.to_move == board.me and not board.is_dealing and not board.rushes
        self.handling.sunk = [card for card in board.hand if waiting and card not in board.view.playable]
        super().draw(canvas)

    def draw_controls(self, canvas: UiCanvas) -> None:
        if self.covers_prompt() and self.board.has_prompt:
            rect = centred(self.board.layout.prompt.center, 260, theme.TOUCH).move(0, 4)
            control = Control("play_out", self.words("hearts.play_out"), rect, self._play_out, ("f",))
            button(canvas, control, "skip", Tone.NEXT)

    def rings(self) -> Mapping[Card, Paint]:
        """With no pauses there is no moment to show the cards received, so they stay gold for a trick."""
        board = self.board
        return dict.fromkeys(
            board.view.received if not self.ui.pace and not board.tricks else board.received, theme.GOLD
        )

    def covers_prompt(self) -> bool:
        table, board = self.table, self.board
        return table.can_move and table.mode.spares_presses and board.can_play_out and not board.rushes

    def _play_out(self) -> None:
        self.board.rushes = True
        self.begin_turn()


def scene_for(table: Table) -> Scene:
    scene = PlayScene(table)
    return scene.successor() or scene
