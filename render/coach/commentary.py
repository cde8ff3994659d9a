"""What a review says of the still that the table shows."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.coach.review import Verdict
from game.core.protocols import View
from game.text.language import Catalogue
from render.base import theme
from render.base.palette import mixed
from render.table.roster import Roster
from render.table.wording import Wording
from render.ui.canvas import UiCanvas

_TITLES = (theme.HEADING, theme.STRONG)
_TEXTS = (theme.BODY, theme.NOTE_TEXT, theme.SMALL, theme.NOTE)


class Comment(NamedTuple):
    title: str
    text: str
    ink: theme.Colour = theme.TEXT


def judgement(words: Catalogue, game: Wording, roster: Roster, verdict: Verdict, view: View) -> Comment:
    move, best = (game.choice_text(words, view, each) for each in (verdict.move, verdict.best))
    reason = roster.say(verdict.reason) if verdict.reason else ""
    if verdict.is_mistake:
        title = words("review.mistake", move=move, cost=game.with_unit(words, float(verdict.loss)))
        return Comment(title, f"{words('review.better', move=best)} {reason}", theme.LOSS)
    if move == best:
        expected = words(f"{game.name}.expected", amount=game.amount(words, float(verdict.expected)))
        return Comment(words("review.best", move=move), reason or expected, theme.GAIN)
    return Comment(words("review.good", move=move), words("review.as_good", move=best), theme.GAIN)


def draw_comment(canvas: UiCanvas, rect: FRect, comment: Comment) -> None:
    """In the largest type that fits, on a tint of the verdict's colour."""
    tone = canvas.paint_of(theme.METAL if comment.ink is theme.TEXT else comment.ink)
    canvas.box(rect, mixed(canvas.paint_of(theme.KEY), tone, 0.05), theme.GAP, (*tone[:3], 150))
    rect = rect.inflate(-20, -theme.GAP)
    for text, title in ((text, title) for text in _TEXTS for title in _TITLES):
        head = canvas.height_of(comment.title, title, rect.w)
        is_whole = title is _TITLES[-1] or len(canvas.lines_of(comment.title, title, rect.w)) == 1
        if is_whole and head + canvas.height_of(comment.text, text, rect.w) <= rect.h:
            break
    rect.y += (rect.h - head - canvas.height_of(comment.text, text, rect.w)) / 2
    canvas.paragraph(comment.title, rect, title, comment.ink)
    canvas.paragraph(comment.text, rect.move(0, head), text)
