"""Hula, as the coach teaches it."""

from random import Random

from game.coach.spec import CoachSpec, Reasons, Scale
from game.hula.lessons import LESSONS
from game.hula.levels import hard, normal
from game.hula.levels.master import appraise, choose, who_holds_what
from game.hula.moves import Move
from game.hula.payments import base_of
from game.hula.reasons import instead, plan, tactics
from game.hula.reasons.causes import CAUSES
from game.hula.themes import THEMES
from game.hula.view import View
from game.hula.words import money, move_phrase
from game.text.language import Phrase, catalogue

RATINGS = {"easy": 23, "normal": 51, "hard": 67, "master": 100}
YARDSTICKS = (normal.choose, hard.choose)
USUAL_TOTAL = 20
TRIFLE, COSTLY = 0.1, 0.75  # of what second place pays with a usual total


def scale(view: View) -> Scale:
    unit = base_of(view.room, 2, USUAL_TOTAL) * 2 ** (view.double_stage + view.room.hula_only)
    return Scale(TRIFLE * unit, COSTLY * unit)


def figure(loss: float, language: str) -> str:
    return money(catalogue(language), float(loss))


def for_the_game(view: View, rng: Random) -> tuple[Move, Phrase] | None:
    if not view.end_in_sight:
        return None
    move = choose(view, rng)
    return move, Phrase("reason.for_the_standings", {"move": move_phrase(move)})


REASONS = Reasons(tactics, CAUSES, plan, instead, figure)
COACH = CoachSpec(
    "hula", appraise, who_holds_what, scale, REASONS, THEMES, LESSONS, RATINGS, YARDSTICKS, for_the_game
).shared()
