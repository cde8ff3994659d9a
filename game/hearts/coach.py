"""Hearts, as the coach teaches it."""

from random import Random

from game.coach.reasons import row
from game.coach.spec import CoachSpec, Scale
from game.hearts.lesson import lesson
from game.hearts.levels.master import appraise, choose
from game.hearts.moves import Move, Pass
from game.hearts.reasons import explain
from game.hearts.rules import may_end_game
from game.hearts.view import View
from game.text.language import Phrase, catalogue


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


COACH = CoachSpec(appraise, scale, explain, figure, lesson, for_the_game).shared()
