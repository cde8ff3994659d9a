"""Play money. purse.json holds it as the last game left it, and a game in progress adds its rounds."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from game.core.info import MOST_MONEY
from game.core.match import Match
from game.core.options import Options
from game.core.spec import PurseRules
from game.storage.document import Content, Document
from game.storage.folder import Folder
from game.storage.writer import Step

MOST_ROOM_GAMES = 500  # far more than there can be tickets for


class Standing(NamedTuple):
    amount: int
    refilled: bool = False  # the last payment emptied it

    def after(self, change: int, rules: PurseRules[Options]) -> Standing:
        left = self.amount + change
        return Standing(left) if left > 0 else Standing(rules.opening, refilled=True)


class Purse:
    def __init__(
        self, folder: Folder, game: str, rules: PurseRules[Options], last_known: Callable[[str], int | None]
    ) -> None:
        """`last_known` gives the history's purse before the game of that name, or else its latest."""
        self._rules, self._last_known = rules, last_known
        self._file = Document(folder, "purse", self._merged, _is_sound, lane=game)
        self.amount: int = self._file.content.get("amount") or last_known("") or rules.opening
        # A stand-in is merged by what was won or lost in it, so it keeps the amount that it began with.
        self._began_with = self._file.content.get("began_with") if self._file.is_stand_in else None
        self._began_with = self._began_with or self.amount

    def after_rounds(self, match: Match, first: int = 0) -> Standing:
        """With the game's finished rounds from that one on."""
        me, away = match.seating.me, match.info.rounds_under("away")
        totals = [log.opening.totals[me] for log in match.rounds[first:]]
        if match.rounds and match.position.turn is None:
            totals.append(match.scores[me])
        standing = Standing(self.amount)
        for index, (before, after) in enumerate(pairwise(totals), first):
            is_paid = _pays_loss(match, index) if after < before else _pays_win(match, index)
            standing = standing.after(after - before if is_paid and index not in away else 0, self._rules)
        return standing

    def settle_in_room(self, record: Match, today: date) -> Standing | None:
        """Takes in the rounds and fines that are new in a room's record. None if there are none.

        The amounts follow from the deals, the moves and our own rules, never from the host's word. How
        much of each game has been taken in is written with the money, so nothing can be paid twice.
        """
        ledger, info = self._file.content.get("rooms", {}), record.info
        rounds, fines = ledger.get(record.id, (0, 0))
        walked_out = info.rounds_under("fined") & info.rounds_under("away")
        fined = [
            n
            for n in range(len(record.rounds) + (not record.over))
            if n in walked_out and _pays_loss(record, n)
        ]
        if len(record.rounds) <= rounds and len(fined) <= fines:
            return None
        standing, count = self.after_rounds(record, rounds), self._given_up(today)
        for _ in fined[fines:]:
            count += 1
            standing = standing.after(-self._rules.fine(record.options, count), self._rules)
        self.amount = standing.amount
        taken = {record.id: [max(rounds, len(record.rounds)), max(fines, len(fined))]}
        self._file.change(
            amount=self.amount,
            began_with=self._began_with,
            given_up_on=today.isoformat(),
            given_up=count,
            rooms=dict([*(ledger | taken).items()][-MOST_ROOM_GAMES:]),
        )
        return standing

    def next_fine(self, options: Options, today: date) -> int:
        return self._rules.fine(options, self._given_up(today) + 1)

    def fine(self, match: Match, today: date) -> int:
        is_mid_round = bool(match.rounds) and match.position.turn is not None
        if not (is_mid_round and _pays_loss(match, len(match.rounds) - 1)):
            return 0
        return self.next_fine(match.options, today)

    def after_game(self, match: Match, fine: int) -> Standing:
        standing = self.after_rounds(match)
        return standing.after(-fine, self._rules) if fine else standing

    def has_settled(self, name: str) -> bool:
        return self._file.content.get("last_game") == name

    def settling(self, name: str, amount: int, gave_up_on: date | None) -> Step:
        """Takes in a game that has ended. Its name goes in with its money, so a crash cannot pay it twice."""
        self.amount = amount
        changes: Content = {"amount": amount, "began_with": self._began_with, "last_game": name}
        if gave_up_on is not None:
            changes |= {"given_up_on": gave_up_on.isoformat(), "given_up": self._given_up(gave_up_on) + 1}
        return self._file.changing(**changes)

    def _given_up(self, day: date) -> int:
        content = self._file.content
        return int(content.get("given_up", 0)) if content.get("given_up_on") == day.isoformat() else 0

    def _merged(self, content: Content, beside: Content) -> Content:
        if "amount" not in content:
            return beside
        is_later = str(beside.get("last_game")) > str(content.get("last_game"))
        # Format 1's first release noted no `began_with`, and began a stand-in with the history's last purse.
        began_with = beside.get("began_with") or (
            content["amount"] if is_later else self._last_known(str(beside.get("last_game")))
        )
        change = beside["amount"] - (began_with or self._rules.opening)
        latest = max(
            content, beside, key=lambda each: (str(each.get("given_up_on", "")), each.get("given_up", 0))
        )
        return {
            "amount": Standing(content["amount"]).after(change, self._rules).amount,
            "rooms": dict(sorted([*content.get("rooms", {}).items(), *beside.get("rooms", {}).items()])),
            "last_game": (beside if is_later else content).get("last_game"),
            **{key: latest[key] for key in ("given_up_on", "given_up") if key in latest},
        }


def _pays_win(match: Match, round_index: int) -> bool:
    first_assisted = match.info.assisted_from
    return first_assisted is None or round_index < first_assisted


def _pays_loss(match: Match, round_index: int) -> bool:
    """Also in the round of the first hint or take-back, so that help is no way out of a bad round."""
    info = match.info
    return _pays_win(match, round_index) or (info.assisted_loss_paid and round_index == info.assisted_from)


def _is_sound(content: Content) -> bool:
    figures: tuple[object, ...] = (
        content.get("amount"),
        content.get("began_with", 0),
        content.get("given_up", 0),
    )
    ledger = content.get("rooms", {})
    if not isinstance(ledger, dict) or not all(isinstance(n, list) and len(n) == 2 for n in ledger.values()):
        return False
    figures += tuple(count for counts in ledger.values() for count in counts)
    return all(type(each) is int and 0 <= each <= MOST_MONEY for each in figures)
