"""Hula, as the coach teaches it."""

from random import Random

from game.coach.spec import CoachSpec, Scale
from game.hula.lesson import lesson
from game.hula.levels.master import appraise, choose
from game.hula.money import short_money
from game.hula.moves import Move
from game.hula.payments import base_of
from game.hula.reasons import explain
from game.hula.view import View
from game.hula.words import move_phrase
from game.text.language import Phrase

USUAL_TOTAL = 20
TRIFLE, COSTLY = 0.1, 0.75  # of what second place pays with a usual total


def scale(view: View) -> Scale:
    unit = base_of(view.room, 2, USUAL_TOTAL) * 2 ** (view.double_stage + view.room.hula_only)
    return Scale(TRIFLE * unit, COSTLY * unit)


def figure(loss: float, language: str) -> str:
    return short_money(round(loss), language)


def for_the_game(view: View, rng: Random) -> tuple[Move, Phrase] | None:
    if not view.end_in_sight:
        return None
    move = choose(view, rng)
    return move, Phrase("reason.for_the_standings", {"move": move_phrase(move)})


COACH = CoachSpec(appraise, scale, explain, figure, lesson, for_the_game).shared()
