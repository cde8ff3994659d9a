"""Luck and skill, in a sentence."""

from __future__ import annotations

from game.coach.analyst import Analysis
from game.text.language import Catalogue
from render.table.game_ui import GameUI


def luck_and_skill(words: Catalogue, front: GameUI, analysis: Analysis) -> str:
    def figure(amount: float) -> str:
        return words(f"{front.name}.cost", amount=front.amount(words, amount))

    if not analysis.is_done:
        return words("review.analysing")
    count = len(analysis.mistakes)
    skill = (
        words("review.skill", count=count, cost=figure(analysis.loss)) if count else words("review.flawless")
    )
    if analysis.masters_score is None:
        return skill
    return f"{words('review.luck', score=figure(analysis.masters_score))} {skill}"
