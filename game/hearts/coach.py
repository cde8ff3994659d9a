"""Hearts, as the coach teaches it."""

from random import Random

from game.coach.reasons import row
from game.coach.spec import CoachSpec, Reasons, Scale
from game.hearts.lessons import LESSONS
from game.hearts.levels import hard, normal
from game.hearts.levels.master import appraise, choose, who_holds_what
from game.hearts.moves import Move, Pass
from game.hearts.reasons import instead, tactics
from game.hearts.reasons.causes import CAUSES
from game.hearts.reasons.plans import plan
from game.hearts.rules import may_end_game
from game.hearts.themes import THEMES
from game.hearts.view import View
from game.text.language import Phrase, catalogue

RATINGS = {"easy": 38, "normal": 48, "hard": 60, "master": 82}
YARDSTICKS = (normal.choose, hard.choose)


def scale(view: View) -> Scale:
    return Scale(trifle=0.3, costly=2.0)


def figure(loss: float, language: str) -> str:
    return catalogue(language)("reason.points", points=f"{loss:.1f}")


def for_the_game(view: View, rng: Random) -> tuple[Move, Phrase] | None:
    if not may_end_game(view.totals, view.house):
        return None
    move = choose(view, rng)
    cards = move.cards if isinstance(move, Pass) else (move.card,)
    return move, Phrase("reason.for_the_game", {"cards": row(cards)})


REASONS = Reasons(tactics, CAUSES, plan, instead, figure)
COACH = CoachSpec(
    "hearts", appraise, who_holds_what, scale, REASONS, THEMES, LESSONS, RATINGS, YARDSTICKS, for_the_game
).shared()
