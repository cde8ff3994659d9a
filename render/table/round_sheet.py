"""Where the parts of a round's results go."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from render.base import theme
from render.base.geometry import Point, centred, clamp, cut_bottom, cut_left, cut_top
from render.table.seats import ABOVE_EYES, BELOW_EYES

_WIDE, _TALL, _LEAST_HEIGHT = 1040, 600, 620
_INSET, _NICHE_WIDTH = 10, 310
_LOWEST_NICHE, _HIGHEST_NICHE = 136, 256  # in a tall sheet
_SUMMARY, _ROOMY_STAGE = 42, 90


class Niche(NamedTuple):
    whole: FRect
    round: FRect
    ribbon: FRect
    face: float
    how: FRect
    prize: FRect
    showcase: FRect


class Sheet(NamedTuple):
    whole: FRect
    niche: Niche
    ledger: FRect
    summary: FRect
    buttons: FRect


def ledger_width(window: Point, is_wide: bool) -> float:
    if is_wide:
        return min(_WIDE, window[0] - 2 * theme.EDGE) - _INSET - _NICHE_WIDTH - 2 * theme.MARGIN
    return min(_TALL, window[0] - 2 * theme.EDGE) - 2 * theme.PAD


def sheet_for(window: Point, ledger_height: float, is_wide: bool) -> Sheet:
    """The ledger gets the height that it asks for, if the window has it."""
    middle, most = (window[0] / 2, window[1] / 2), window[1] - 2 * theme.EDGE
    width, height = ledger_width(window, is_wide), ledger_height + _SUMMARY + theme.BUTTON + theme.PAD
    if is_wide:
        width += _INSET + _NICHE_WIDTH + 2 * theme.MARGIN
        whole = centred(middle, width, clamp(height + theme.PAD, _LEAST_HEIGHT, most))
        niche = _upright_niche(cut_left(whole.inflate(-2 * _INSET, -2 * _INSET), _NICHE_WIDTH)[0])
        page = cut_left(whole, _INSET + _NICHE_WIDTH)[1].inflate(-2 * theme.MARGIN, -2 * theme.PAD)
    else:
        top = clamp(most - height - _INSET - 4, _LOWEST_NICHE, _HIGHEST_NICHE)
        whole = centred(middle, width + 2 * theme.PAD, min(most, _INSET + top + 4 + height))
        niche = _level_niche(cut_top(whole.inflate(-2 * _INSET, -2 * _INSET), top)[0])
        page = cut_top(whole.inflate(-2 * theme.PAD, -2 * theme.PAD), top - 2)[1]
    buttons, page = cut_bottom(page, theme.BUTTON)
    summary, ledger = cut_bottom(page, _SUMMARY)
    return Sheet(whole, niche, ledger, summary, buttons)


def _upright_niche(whole: FRect) -> Niche:
    name, rest = cut_top(whole.inflate(-theme.PAD, -theme.PAD), 30)
    band, rest = cut_top(cut_top(rest, 226)[1], 54, 14)
    how, rest = cut_top(rest, 42)
    showcase, prize = cut_top(rest, rest.h * 0.44)
    return Niche(whole, name, band, 136, how, prize, showcase)


def _level_niche(whole: FRect) -> Niche:
    inner = whole.inflate(-theme.PAD, -theme.GAP)
    how, rest = cut_bottom(inner, 22, 5)
    band, stage = cut_bottom(rest, clamp(whole.h * 0.2, 42, 50))
    face = min((stage.h - 6) / (ABOVE_EYES + BELOW_EYES) * 0.9, whole.w * 0.23)
    side = stage.w / 2 - face * 0.8
    name, showcase = cut_top(cut_left(stage, side)[0], 20)
    prize = showcase if stage.h > _ROOMY_STAGE else stage
    return Niche(whole, name, band, face, how, FRect(stage.right - side, prize.y, side, prize.h), showcase)
