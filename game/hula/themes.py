"""The kinds of choice in Hula, by which the coach groups mistakes and sets puzzles."""

from __future__ import annotations

from game.coach.spec import Themes
from game.hula.moves import Attach, Discard, Hula, LayMeld, Move, Stop, Thank
from game.hula.view import View


def _lays(move: Move) -> bool:
    return isinstance(move, Thank | LayMeld | Attach | Hula)


def theme_of(view: View, best: Move, other: Move, outcome: str | None) -> str:
    if Stop() in (best, other):
        return "stopping"
    return "holding" if _lays(best) or _lays(other) else "discards"


def _discards(view: View) -> bool:
    return all(isinstance(move, Discard) for move in view.legal)


def _may_lay(view: View) -> bool:
    return not view.has_melded and any(map(_lays, view.legal))


def _may_stop(view: View) -> bool:
    return Stop() in view.legal


THEMES = Themes(theme_of, {"discards": _discards, "holding": _may_lay, "stopping": _may_stop})
