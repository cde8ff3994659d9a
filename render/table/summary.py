"""Luck and skill, in a sentence."""

from __future__ import annotations

from game.coach.analyst import Analysis
from game.text.language import Catalogue
from render.table.wording import Wording


def luck_and_skill(words: Catalogue, game: Wording, analysis: Analysis) -> str:
    if not analysis.is_done:
        return words("review.analysing")
    count = len(analysis.mistakes)
    skill = (
        words("review.skill", count=count, cost=game.with_unit(words, analysis.loss))
        if count
        else words("review.flawless")
    )
    if analysis.masters_score is None:
        return skill
    return f"{words('review.luck', score=game.outcome(words, analysis.masters_score))} {skill}"
