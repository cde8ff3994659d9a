"""Hearts, as the coach teaches it."""

from game.coach.subject import Scale, Subject
from game.hearts.lesson import lesson
from game.hearts.levels.master import appraise
from game.hearts.reasons import explain
from game.hearts.rules import ALL_POINTS
from game.hearts.view import View
from game.language import catalogue

SCALE = Scale(trifle=0.3, costly=2.0)


def figure(loss: float, language: str) -> str:
    return catalogue(language)("reason.points", points=f"{loss:.1f}")


def end_in_sight(view: View) -> bool:
    return max(view.totals) + ALL_POINTS >= view.house.target


SUBJECT = Subject(appraise, lambda view: SCALE, explain, figure, lesson, end_in_sight)
