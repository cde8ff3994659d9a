"""Hula, as the coach teaches it."""

from game.coach.spec import CoachSpec, Scale
from game.hula.lesson import lesson
from game.hula.levels.master import appraise
from game.hula.money import short_money
from game.hula.payments import base_of
from game.hula.reasons import explain
from game.hula.view import View

USUAL_TOTAL = 20
TRIFLE, COSTLY = 0.1, 0.75  # of what second place pays with a usual total


def scale(view: View) -> Scale:
    unit = base_of(view.room, 2, USUAL_TOTAL) * 2 ** (view.double_stage + view.room.hula_only)
    return Scale(TRIFLE * unit, COSTLY * unit)


def figure(loss: float, language: str) -> str:
    return short_money(round(loss), language)


COACH = CoachSpec(appraise, scale, explain, figure, lesson).shared()
