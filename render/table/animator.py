"""Acts the host's states out on the board, one after another."""

from __future__ import annotations

from collections import deque

from game.table.messages import Dealt, State, TakenBack
from render.base import theme
from render.table.board import Board, Script

_HURRY = 6  # times as fast


class Animator:
    def __init__(self, board: Board, first: State) -> None:
        self._board, self._latest = board, first
        self._waiting: deque[State] = deque([first])
        self._script: Script | None = None
        self._pause = 0.0
        self._hurried = False

    @property
    def is_idle(self) -> bool:
        return self._script is None and not self._waiting

    @property
    def _is_behind(self) -> bool:
        """At a table that does not wait for the picture: states are piling up, or a claim is running out."""
        return len(self._waiting) > 1 or (self._latest.claims_open and self._latest.ask is not None)

    def add(self, state: State) -> None:
        if TakenBack() in state.events:
            self._waiting.clear()
            self._script, self._pause = None, 0
        self._waiting.append(state)
        self._latest = state

    def hurry(self) -> None:
        self._hurried = not self.is_idle

    def update(self) -> bool:
        """One fixed step. Whether the board has changed."""
        if self._script is not None:
            self._pause -= theme.FRAME * (_HURRY if self._hurried or self._is_behind else 1)
        return self.act()

    def act(self) -> bool:
        """Does all that is due, with no time passing."""
        changed = False
        while not self.is_idle and self._pause <= 0:
            changed = True
            self._script = self._script or self._script_for(self._waiting.popleft())
            pause = next(self._script, None)
            if pause is None:
                self._script, self._pause, self._hurried = None, 0, False
            else:
                self._pause += pause * self._board.ui.pace
        return changed

    def _script_for(self, state: State) -> Script:
        board = self._board
        if Dealt() in state.events:
            yield from board.deal(state.view)
        elif TakenBack() in state.events:
            board.show(state.view)
        elif state.events or state.view != board.view:  # or only the ask is new
            yield from board.narrate(state.view, state.events)
