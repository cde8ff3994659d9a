"""The window's seat at a table. It joins a client to a board, and knows only what that seat is told."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from game.coach.analyst import Analysis
from game.core.match import Match
from game.core.protocols import Move
from game.storage.purse import Standing
from game.table.client import TableClient
from game.table.messages import Error
from game.text.language import Phrase
from render.table.adviser import Adviser, Plan
from render.table.animator import Animator
from render.table.board import Board
from render.table.company import Company
from render.table.wording import Wording


@dataclass(frozen=True)
class Mode:
    """How one kind of table differs from a practice round."""

    is_kept: bool = False  # saved, and counted in the statistics
    spares_presses: bool = True  # may make for the player a move that is no choice
    heading: Phrase | None = None  # a name for the round, where its number will not do
    on_analysed: Callable[[Match, Analysis], object] | None = None  # of that record's last round
    on_finished: Callable[[], object] | None = None  # once the player has left a round that is over


class TableRoutes(Protocol):
    """The ways out of a table."""

    def pause(self, table: Table) -> None: ...
    def results(self, table: Table) -> None: ...
    def play_again(self, table: Table) -> None: ...
    def review(self, match: Match, round_index: int = 0, seat: int | None = None) -> None: ...
    def purse_after(self, record: Match) -> Standing: ...


class Table:
    def __init__(
        self, game: Wording, client: TableClient, board: Board, mode: Mode, routes: TableRoutes
    ) -> None:
        self.game, self.client, self.board, self.mode, self.routes = game, client, board, mode, routes
        self.ui = board.ui
        self.adviser, self.company = Adviser(), Company()
        self.is_paused = False
        self.refusal: Phrase | None = None  # the host's, until a scene has shown it
        self._animator = Animator(board, client.state)
        self._plan: list[Move] = []  # the rest of what the last press does
        self._beneath = len(self.ui.stack.scenes)
        # It changes only once a round's end has been acted out, so that it never gives the result away.
        self.purse = self._purse()
        self._animator.act()

    @property
    def can_move(self) -> bool:
        return self._animator.is_idle and not self._plan and self.client.ask is not None

    @property
    def legal(self) -> Sequence[Move]:
        return self.client.state.legal if self.can_move else ()

    @property
    def round_is_over(self) -> bool:
        return self._animator.is_idle and self.client.state.round_over and not self.client.is_ready

    @property
    def goes_on(self) -> bool:
        """After the round that has just ended."""
        return self.mode.is_kept and not (self.client.record.over or self.company.has_parted)

    @property
    def allows_help(self) -> bool:
        return self.client.welcome.allows_help

    @property
    def heading(self) -> str | None:
        return self.ui.words.say(self.mode.heading) if self.mode.heading else None

    def propose(self, plan: Plan) -> None:
        """The moves are sent one after another, for as long as no opponent cuts in."""
        first, *self._plan = plan
        if first in self.client.state.legal:
            self.board.anticipate(first, self.game.move_cards(first))
        self.client.move(first)
        self._listen()

    def take_back(self) -> None:
        self._plan = []
        self.client.take_back()
        self._listen()

    def hurry(self) -> None:
        self._animator.hurry()

    def update(self, is_covered: bool) -> bool:
        """A sheet over the table pauses it, if the host allows that. Else play goes on beneath."""
        client, animator = self.client, self._animator
        self.is_paused = is_covered and client.welcome.may_pause
        if self.is_paused:
            client.pause(True)
            return False
        changed = animator.update()
        client.pause(not animator.is_idle)  # so that the computer keeps to the pace of the picture
        if self._plan and animator.is_idle and client.ask is not None:
            self._follow_plan()
        return self._listen() | self.board.update() | self.company.update() | changed

    def show_results(self) -> None:
        self.purse = self._purse()
        self.routes.results(self)

    def leave(self) -> None:
        """Back to wherever the table was opened from. A kept game is already saved."""
        self.ui.stack.unwind(self._beneath)
        if self.mode.on_finished and self.client.state.round_over:
            self.mode.on_finished()

    def _purse(self) -> Standing | None:
        has_purse = self.game.spec.purse and self.mode.is_kept and self.client.is_seated
        return self.routes.purse_after(self.client.record) if has_purse else None

    def _follow_plan(self) -> None:
        move = self._plan.pop(0)
        if move in self.client.state.legal:
            self.client.move(move, continues=True)
        else:
            self._plan = []

    def _listen(self) -> bool:
        news = self.client.poll()
        for message in news:
            if isinstance(message, Error):
                self.refusal, self._plan = message.reason, []
                continue
            if message.events and message.ask is None:  # the turn has passed to another seat
                self._plan = []
            self._animator.add(message)
        self._animator.act()
        if self.can_move:  # the last move was refused, or is asked for again
            self.board.forget_move()
        return bool(news)
