"""What a review says of the still that the table shows."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from pygame import FRect

from game.coach.review import Verdict
from game.core.protocols import View
from game.text.language import Catalogue
from render.base import theme
from render.base.palette import mixed
from render.coach.advice import text_and_more
from render.table.roster import Roster
from render.table.wording import Wording
from render.ui.canvas import UiCanvas
from render.ui.widgets.note import draw_aside
from render.ui.widgets.sheet import Offer

_HEAD = 26
_STYLES = (  # of the title and of the text
    (theme.HEADING, theme.BODY),
    (theme.STRONG, theme.BODY),
    (theme.STRONG, theme.NOTE_TEXT),
    (theme.STRONG, theme.SMALL),
    (theme.SMALL_STRONG, theme.SMALL),
    (theme.SMALL_STRONG, theme.NOTE),
)


class Comment(NamedTuple):
    title: str
    text: str
    ink: theme.Colour = theme.TEXT
    more: str = ""  # follows the text, if there is room


def judgement(words: Catalogue, game: Wording, roster: Roster, verdict: Verdict, view: View) -> Comment:
    move, best = (game.choice_text(words, view, each) for each in (verdict.move, verdict.best))
    text, more = text_and_more(roster, verdict.sentences)
    if verdict.is_mistake:
        title = words("review.mistake", move=move, cost=game.with_unit(words, float(verdict.loss)))
        return Comment(title, f"{words('review.better', move=best)} {text}", theme.LOSS, more)
    if move == best:
        return Comment(words("review.best", move=move), text, theme.GAIN, more)
    return Comment(words("review.good", move=move), words("review.as_good", move=best), theme.GAIN)


def draw_comment(canvas: UiCanvas, rect: FRect, comment: Comment, aside: Offer | None) -> None:
    """In the largest type that fits, on a tint of the verdict's colour."""
    tone = canvas.paint_of(theme.METAL if comment.ink is theme.TEXT else comment.ink)
    canvas.box(rect, mixed(canvas.paint_of(theme.KEY), tone, 0.05), theme.GAP, (*tone[:3], 150))
    rect = rect.inflate(-20, -theme.GAP)
    head = FRect(rect.x, rect.y + 5, rect.w, _HEAD)
    width = draw_aside(canvas, head, aside).w if aside else rect.w
    texts = (f"{comment.text} {comment.more}".strip(), comment.text)
    for text, (title, style) in product(texts, _STYLES):
        head.h = max(canvas.height_of(comment.title, title, width), _HEAD * bool(aside))
        height = canvas.height_of(text, style, rect.w)
        is_whole = title is not theme.HEADING or len(canvas.lines_of(comment.title, title, width)) == 1
        if is_whole and head.h + height <= rect.h - 3 * bool(aside):
            break
    rect.y += 3 if aside else (rect.h - head.h - height) / 2
    canvas.paragraph(comment.title, FRect(rect.topleft, (width, head.h)), title, comment.ink)
    canvas.paragraph(text, rect.move(0, head.h), style)
