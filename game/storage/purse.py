"""Play money. purse.json holds it as the last game left it, and a game in progress adds its rounds."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from game.core.match import Match
from game.core.options import Options
from game.core.spec import PurseRules
from game.storage.document import Content, Document
from game.storage.folder import Folder
from game.storage.writer import Step


class Standing(NamedTuple):
    amount: int
    refilled: bool = False  # the last payment emptied it

    def after(self, change: int, rules: PurseRules[Options]) -> Standing:
        left = self.amount + change
        return Standing(left) if left > 0 else Standing(rules.opening, refilled=True)


class Purse:
    def __init__(
        self, folder: Folder, rules: PurseRules[Options], last_known: Callable[[], int | None]
    ) -> None:
        self._rules = rules
        self._file = Document(folder, "purse", _is_sound)
        self.amount: int = self._file.content.get("amount") or last_known() or rules.opening

    def after_rounds(self, match: Match) -> Standing:
        me = match.seating.me
        totals = [log.opening.totals[me] for log in match.rounds]
        if match.rounds and match.position.turn is None:
            totals.append(match.scores[me])
        changes = [after - before for before, after in pairwise(totals)]
        counted = changes[: match.info.assisted_from]
        standing = Standing(self.amount)
        for change in counted:
            standing = standing.after(change, self._rules)
        return standing if len(counted) == len(changes) else Standing(standing.amount)

    def fine(self, match: Match, today: date) -> int:
        is_mid_round = bool(match.rounds) and match.position.turn is not None
        if not is_mid_round or match.info.assisted_from is not None:
            return 0
        return self._rules.fine(match.options, self._given_up(today) + 1)

    def after_game(self, match: Match, fine: int) -> Standing:
        standing = self.after_rounds(match)
        return standing.after(-fine, self._rules) if fine else standing

    def has_settled(self, name: str) -> bool:
        return self._file.content.get("last_game") == name

    def settling(self, name: str, amount: int, gave_up_on: date | None) -> Step:
        """Takes in a game that has ended. Its name goes in with its money, so a crash cannot pay it twice."""
        self.amount = amount
        changes: Content = {"amount": amount, "last_game": name}
        if gave_up_on is not None:
            changes |= {"given_up_on": gave_up_on.isoformat(), "given_up": self._given_up(gave_up_on) + 1}
        return self._file.changing(**changes)

    def _given_up(self, day: date) -> int:
        content = self._file.content
        return int(content.get("given_up", 0)) if content.get("given_up_on") == day.isoformat() else 0


def _is_sound(content: Content) -> bool:
    return all(
        type(each) is int and each >= 0 for each in (content.get("amount"), content.get("given_up", 0))
    )
