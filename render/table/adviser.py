"""The table's hooks for advice. Hints, lessons and retries override them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from game.core.cards import Card
from game.core.protocols import Move
from render.table.marks import BEST, Mark
from render.ui.widgets.note import Note

Plan = Sequence[Move]  # what one press does
Commit = Callable[[Plan], None]


class Adviser:
    """This one says nothing."""

    @property
    def is_shown(self) -> bool:
        return False

    @property
    def pointed_at(self) -> Sequence[Card]:
        return ()

    def toggle(self) -> None:
        """The player has pressed the hint button."""

    def begin_turn(self) -> None:
        """The player has just become free to move."""

    def objection(self, plan: Plan) -> str | None:
        """Why a legal plan is not wanted at this table."""
        return None

    def vet(self, plan: Plan, commit: Commit) -> None:
        """Commits the plan, now or later, unless there is something to say about it."""
        commit(plan)

    def update(self) -> bool:
        return False

    def note(self) -> Note | None:
        return None

    def marks(self) -> Mapping[Card, Mark]:
        """For cards in the hand."""
        return dict.fromkeys(self.pointed_at, BEST)
