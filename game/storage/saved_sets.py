"""The sets of rules that a player has saved, as `settings.json` holds them: by game, then by name."""

from __future__ import annotations

from dataclasses import dataclass

from game.core.options import Options
from game.core.spec import Game
from game.text.errors import UserError
from game.text.language import Phrase

LONGEST_SET_NAME = 20
_NAMELESS = "?"


@dataclass(frozen=True)
class SavedSet:
    name: str
    options: Options | None  # None if it is damaged, or from a later version
    fault: Phrase | None = None


def saved_sets(stored: object, spec: Game) -> list[SavedSet]:
    """A set with one bad option is not offered at all, since the rest is not the game that was saved."""
    found = []
    for name, raw in _of_game(stored, spec.name).items():
        try:
            found.append(SavedSet(name, spec.options.read(raw)))
        except UserError as fault:
            found.append(SavedSet(name, None, fault.phrase))
    return found


def with_set(stored: object, game: str, name: str, options: Options) -> dict[str, object]:
    """Every other set stays as it was read, whether or not it can be used."""
    return _with_game(stored, game, {**_of_game(stored, game), name: options.write()})


def without_set(stored: object, game: str, name: str) -> dict[str, object]:
    return _with_game(stored, game, {key: raw for key, raw in _of_game(stored, game).items() if key != name})


def _of_game(stored: object, game: str) -> dict[str, object]:
    """Whatever stands in place of a table counts as one damaged set, so it is shown and kept."""
    sets = stored.get(game) if isinstance(stored, dict) else stored
    return sets if isinstance(sets, dict) else {} if sets is None else {_NAMELESS: sets}


def _with_game(stored: object, game: str, sets: dict[str, object]) -> dict[str, object]:
    return {**(stored if isinstance(stored, dict) else {}), game: sets}
