"""What the player has practised: past mistakes that come back as puzzles, puzzles solved, and lessons."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any, NamedTuple

from game.core.match import Match
from game.core.protocols import Move
from game.records.record import FORMAT, read_lone_round, write_lone_round
from game.storage.document import Content, Document
from game.storage.folder import Folder
from game.text.errors import UserError

MOST_MISTAKES = 400
AFTER_A_MISS, AFTER_SOLVING = timedelta(days=1), timedelta(days=4)
TIMES_TO_SOLVE = 2  # in a row; the first may be from memory

Row = dict[str, Any]


class Mistake(NamedTuple):
    key: str
    theme: str
    match: Match  # just before it
    played: Move


class Practice:
    _FIELDS = (("game", str), ("theme", str), ("due", str), ("solved", int), ("record", dict))

    def __init__(self, folder: Folder) -> None:
        self._file = Document(folder, "practice", self._merged, self._is_sound)

    def add_mistake(self, match: Match, round_index: int, index: int, theme: str, today: date) -> None:
        game, key = match.spec.name, f"{match.spec.name} {match.id} {round_index} {index}"
        record = write_lone_round(match.rewound(round_index, index + 1), round_index)
        row = {"game": game, "theme": theme, "due": today.isoformat(), "solved": 0, "record": record}
        self._file.change(mistakes=_latest({key: row, **self._mistakes}.items()))

    def count_mistakes(self, game: str, today: date) -> tuple[int, int]:
        """Those that are due, and those that come later."""
        due = len(self._due(game, today))
        return due, sum(row["game"] == game for row in self._mistakes.values()) - due

    def next_mistake(self, game: str, today: date) -> Mistake | None:
        """The one that has been due longest. Raises `UserError` if it is damaged, and then puts it off."""
        if not (due := self._due(game, today)):
            return None
        key, row = due[0], self._mistakes[due[0]]
        try:
            match = read_lone_round({"format": FORMAT, **row["record"], "game": game})
            return Mistake(key, row["theme"], *_before_the_last_move(match))
        except UserError:
            self.answer(key, False, today)
            raise

    def answer(self, key: str, is_solved: bool, today: date) -> None:
        rows = dict(self._mistakes)
        solved = rows[key]["solved"] + 1 if is_solved else 0
        due = today + (AFTER_SOLVING if is_solved else AFTER_A_MISS)
        rows[key] = {**rows[key], "solved": solved, "due": due.isoformat()}
        if solved >= TIMES_TO_SOLVE:
            del rows[key]
        self._file.change(mistakes=rows)

    def puzzles_solved(self, game: str, theme: str) -> int:
        return int(self._file.content.get("puzzles", {}).get(f"{game} {theme}", 0))

    def note_puzzle(self, game: str, theme: str) -> None:
        solved = {f"{game} {theme}": self.puzzles_solved(game, theme) + 1}
        self._file.change(puzzles={**self._file.content.get("puzzles", {}), **solved})

    def has_taken(self, game: str, lesson: str) -> bool:
        return f"{game} {lesson}" in self._file.content.get("lessons", [])

    def note_lesson(self, game: str, lesson: str) -> None:
        if not self.has_taken(game, lesson):
            self._file.change(lessons=[*self._file.content.get("lessons", []), f"{game} {lesson}"])

    @property
    def _mistakes(self) -> dict[str, Row]:
        return dict(self._file.content.get("mistakes", {}))

    def _due(self, game: str, today: date) -> list[str]:
        days = {key: row["due"] for key, row in self._mistakes.items() if row["game"] == game}
        return sorted((key for key in days if days[key] <= today.isoformat()), key=days.__getitem__)

    @staticmethod
    def _merged(content: Content, beside: Content) -> Content:
        own, other = content.get("puzzles", {}), beside.get("puzzles", {})
        return {
            "mistakes": _latest({**beside.get("mistakes", {}), **content.get("mistakes", {})}.items()),
            "puzzles": {key: own.get(key, 0) + other.get(key, 0) for key in own | other},
            "lessons": list(dict.fromkeys([*content.get("lessons", []), *beside.get("lessons", [])])),
        }

    def _is_sound(self, content: Content) -> bool:
        mistakes, puzzles = content.get("mistakes", {}), content.get("puzzles", {})
        lessons = content.get("lessons", [])
        return (
            (type(mistakes), type(puzzles), type(lessons)) == (dict, dict, list)
            and all(type(count) is int for count in puzzles.values())
            and all(type(name) is str for name in lessons)
            and all(
                isinstance(row, dict) and all(type(row.get(name)) is kind for name, kind in self._FIELDS)
                for row in mistakes.values()
            )
        )


def _latest(rows: Iterable[tuple[str, Row]]) -> dict[str, Row]:
    """Past the limit, those that have waited longest are let go."""
    return dict(sorted(rows, key=lambda each: each[1]["due"])[-MOST_MISTAKES:])


def _before_the_last_move(match: Match) -> tuple[Match, Move]:
    moves = match.rounds[0].moves
    if not moves:
        raise UserError("storage.unsound")
    seat, played = moves[-1]
    return match.rewound(0, len(moves) - 1).with_info(me=seat), played
