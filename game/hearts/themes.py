"""The kinds of choice in Hearts, by which the coach groups mistakes and sets puzzles."""

from __future__ import annotations

from game.coach.spec import Themes
from game.core.cards import Hand
from game.hearts.moves import Move, Pass, legal_pass
from game.hearts.reasons.facts import Facts, is_high_spade
from game.hearts.rules import QUEEN_OF_SPADES
from game.hearts.view import View

_BY_OUTCOME = {"queen": "queen", "moon": "moons", "rivals_moon": "moons"}


def theme_of(view: View, best: Move, other: Move, outcome: str | None) -> str:
    if view.passing:
        return "pass"
    return _BY_OUTCOME.get(outcome or "", "following" if view.trick.cards else "leads")


def _passes(view: View) -> bool:
    return view.passing and not any(view.has_passed)


def _queen_matters(view: View) -> bool:
    is_out = QUEEN_OF_SPADES in view.unseen or QUEEN_OF_SPADES in view.trick.cards
    return not view.passing and (
        QUEEN_OF_SPADES in view.hand or (is_out and any(map(is_high_spade, view.hand)))
    )


def _leads(view: View) -> bool:
    return not (view.passing or view.trick.cards)


def _follows(view: View) -> bool:
    return bool(view.trick.cards)


def _moon_in_play(view: View) -> bool:
    facts = Facts(view)
    return not view.passing and (facts.shooter is not None or facts.moon_in_reach)


def third_card(view: View, best: Move) -> tuple[Hand, tuple[Move, ...]]:
    """Of a pass, the two lowest cards are given. Spades, which matter most, sort last."""
    if not isinstance(best, Pass):
        return (), ()
    given = best.cards[:-1]
    return given, tuple(legal_pass(tuple(sorted((*given, held)))) for held in view.hand if held not in given)


THEMES = Themes(
    theme_of,
    {
        "pass": _passes,
        "queen": _queen_matters,
        "leads": _leads,
        "following": _follows,
        "moons": _moon_in_play,
    },
    third_card,
)
