"""One game being played: it takes each seat's moves, saves them and has them acted out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from typing import TYPE_CHECKING

from game.bots.workers import get_ready, opponents_reply
from game.coach.analyst import Analysis
from game.core.info import PLAYER, assisted_from, level_of, seed_of
from game.core.match import Match
from game.core.options import Options
from game.core.spec import Event, IllegalMove, Move
from render.coach.adviser import Adviser
from render.table.board import Script
from render.table.game_ui import GameUI

if TYPE_CHECKING:
    from render.app.app import App

_HURRY = 6  # times as fast


class Sitting:
    is_kept = True  # saved, and counted in the statistics
    allows_help = True
    spares_presses = True  # may make for the player a move that is no choice

    def __init__(self, app: App, front: GameUI, match: Match, deals: bool = False) -> None:
        """With `deals`, the round that the match has just begun is dealt before the player's eyes."""
        self.app, self.front, self.match = app, front, match
        self._script: Script | None = None
        self._pause = 0.0
        self._beneath = 1
        self._hurried = False
        self._reply: Future[tuple[tuple[int, Move], ...]] | None = None
        self._plan: list[Move] = []
        self._pressed = False  # the plan's first move is still to be made
        self._mid_plan: set[tuple[int, int]] = set()  # moves that followed from one press
        fresh = not match.rounds
        if fresh:
            self._advance(match.deal(seed_of(match)))
        self.board = front.board(app, self.match.position)
        self.adviser = Adviser(self)
        self._purse = app.store.purse(match) if front.spec.purse and self.is_kept else 0
        if fresh or deals:
            self._begin(self.board.deal(self.match.position))
        app.chores = self._chores()

    def open(self) -> None:
        self._beneath = len(self.app.stack.scenes)
        self.app.stack.push(self.front.table_scene(self.board.position)(self))

    @property
    def is_still(self) -> bool:
        return self._script is None and not self._plan

    @property
    def can_move(self) -> bool:
        return self.is_still and self.match.turn == PLAYER

    @property
    def round_is_over(self) -> bool:
        return self.is_still and self.match.turn is None and self.app.store.is_written

    @property
    def legal(self) -> Sequence[Move]:
        return self.board.view.legal if self.can_move else ()

    @property
    def purse(self) -> int:
        """It changes only once a round's end has been acted out, so that it never gives the result away."""
        return self._purse

    def refusal(self, move: Move) -> str | None:
        """Why the rules would not take the move."""
        try:
            self.match.play(PLAYER, move)
        except IllegalMove as refusal:
            return refusal.say(self.app.words)
        return None

    def objection(self, plan: Sequence[Move]) -> str | None:
        """Why a legal plan is not wanted at this sitting."""
        return None

    def heading(self) -> str | None:
        """A name for the round, where its number will not do."""
        return None

    def analysed(self, analysis: Analysis, round_index: int) -> None:
        if self.is_kept:
            self.app.store.note_loss(self.match, round_index, analysis.loss)

    def propose(self, *plan: Move) -> None:
        """The moves are made one after another, for as long as no opponent is seen to cut in."""
        self._plan, self._hurried = list(plan), False
        self._pressed = True
        if self.app.store.is_written:
            self._follow_plan()

    def hurry(self) -> None:
        self._hurried = self._script is not None

    def update(self, step: float) -> bool:
        changed = self._act(step * (_HURRY if self._hurried else 1))
        # The next move waits for the disk, so that a crash can cost one move at most.
        if self._script is None and self.app.store.is_written:
            if self.match.turn == PLAYER:
                changed |= self._follow_plan()
            elif self.match.turn is not None:
                changed |= self._hear_opponents()
        return self.board.update() or changed

    def next_round(self) -> None:
        self._advance(self.match.deal(seed_of(self.match)))
        self._begin(self.board.deal(self.match.position))

    def mark_assisted(self) -> None:
        if assisted_from(self.match) is None:
            self.match = self.match.noting(assisted_from=len(self.match.rounds) - 1)
            self._save()

    @property
    def can_take_back(self) -> bool:
        return self.match.turn is not None and any(seat == PLAYER for seat, _ in self.match.rounds[-1].moves)

    def take_back(self) -> None:
        """To before the player's last press that was a choice."""
        log, round_index = self.match.rounds[-1], len(self.match.rounds) - 1
        own = [
            (index, len(position.view(PLAYER).legal) > 1)
            for index, ((seat, _), position) in enumerate(zip(log.moves, log.positions(), strict=False))
            if seat == PLAYER and (round_index, index) not in self._mid_plan
        ]
        index = max((index for index, had_choice in own if had_choice), default=own[0][0])
        self.mark_assisted()
        self._mid_plan = {move for move in self._mid_plan if move < (round_index, index)}
        self._script, self._plan = None, []
        self._advance(self.match.rewound(round_index, index))
        self.board.show(self.match.position)

    def leave(self) -> None:
        """Back to wherever the table was opened from. A kept game is already saved."""
        self.app.stack.unwind(self._beneath)

    def results(self) -> None:
        if self.front.spec.purse and self.is_kept:
            self._purse = self.app.store.purse(self.match)
        self.app.stack.push(self.front.results_scene(self))

    def ask_opponents(self) -> Future[tuple[tuple[int, Move], ...]]:
        match, level = self.match, level_of(self.match)
        rng = [match.rng(seed_of(match), seat) for seat in range(len(match.position.hands))]
        think = self.app.workers.deep if level == "master" else self.app.workers.quick
        return think(opponents_reply, match.spec, level, match.position, rng)

    def _chores(self) -> Iterator[object]:
        yield from self.board.chores()
        yield self.app.workers.deep(get_ready, self.front.spec)

    def _advance(self, match: Match) -> None:
        """An answer still on its way belongs to another position, and is dropped."""
        self.match = match
        self._save()
        if self._reply:
            self._reply.cancel()
        self._reply = None if match.turn in (None, PLAYER) else self.ask_opponents()

    def _save(self) -> None:
        if self.is_kept:
            self.app.store.save_game(self.match)

    def _follow_plan(self) -> bool:
        if not self._plan:
            return False
        move, first, self._pressed = self._plan.pop(0), self._pressed, False
        if not first:
            if self.refusal(move):
                self._plan = []
                return True
            self._mid_plan.add((len(self.match.rounds) - 1, len(self.match.rounds[-1].moves)))
        self._make([(PLAYER, move)])
        return True

    def _hear_opponents(self) -> bool:
        if self._reply is None:
            self._reply = self.ask_opponents()
        if not self._reply.done():
            return False
        if self._make(self._reply.result()):
            self._plan = []
        return True

    def _make(self, moves: Sequence[tuple[int, Move]]) -> bool:
        """Whether there was anything to see."""
        match = self.match
        events: list[Event] = []
        for seat, move in moves:
            match, happened = match.play(seat, move)
            events += happened
        self._advance(match)
        self._begin(self.board.narrate(match.position, events))
        return bool(events)

    def _begin(self, script: Script) -> None:
        self._script, self._pause = script, 0
        self._act(0)

    def _act(self, step: float) -> bool:
        if self._script is None:
            return False
        self._pause -= step
        changed = self._pause <= 0
        while self._script and self._pause <= 0:
            pause = next(self._script, None)
            if pause is None:
                self._script, self._hurried = None, False
            else:
                self._pause += pause * self.app.pace
        return changed


class Practice(Sitting):
    """A round that is not saved, and counts for nothing."""

    is_kept = False


def last_options(app: App, front: GameUI) -> Options:
    return front.spec.options.read(dict(app.settings.options.get(front.name, {})))


def start_game(app: App, front: GameUI, options: Options) -> None:
    app.stack.unwind()
    Sitting(app, front, app.store.new_game(front.spec, options, app.settings.level, app.launch.seed)).open()


def resume_or_start(app: App, front: GameUI) -> None:
    if saved := app.store.saved_game(front.name):
        Sitting(app, front, saved).open()
    else:
        start_game(app, front, last_options(app, front))
