"""Finds what is wrong with a frame: clipped, overlapping, missing or faint text, and small buttons.

At a table it also finds whatever covers a seat or a card.
"""

from dataclasses import dataclass
from functools import cache
from itertools import combinations

import numpy as np
import pygame
from fontTools.ttLib import TTFont

from game.core.cards import SUIT_SYMBOLS
from render.base import theme
from render.graphics import typeset
from render.graphics.canvas import Canvas
from render.graphics.painter import paint_item
from tests.render.covering import Parts

LEAST_CONTRAST = 4.5


@dataclass
class Line:
    text: str
    colour: tuple
    order: int  # of its item in the frame
    ink: pygame.Rect
    is_cut: bool
    controls: object


@cache
def glyphs():
    fonts = [set(TTFont(path, lazy=True).getBestCmap()) for path in typeset.FONTS.glob("*.otf")]
    return set.intersection(*fonts) | set(map(ord, SUIT_SYMBOLS))


def faults(driver, monkeypatch):
    lines, boxes, plain_text = [], [], Canvas.text

    def text(self, text, at, style=theme.BODY, colour=theme.TEXT, align="centre", width=None):
        taken = plain_text(self, text, at, style, colour, align, width)
        if text.strip():
            item = self.items[-1]
            is_cut = (
                width is not None
                and typeset.fit(text, self.px(style.size), style.bold, self.px(width))[0] != text
            )
            ink = item.image.get_bounding_rect(60).move(item.area[:2])
            lines.append(Line(text, self.paint_of(colour), len(self.items) - 1, ink, is_cut, self.controls))
        return taken

    def watched(plain):
        def box(self, rect, *args, **kwargs):
            plain(self, rect, *args, **kwargs)
            if self.items[-1].image.get_at(self.items[-1].image.get_rect().center).a > 100:
                boxes.append((len(self.items) - 1, pygame.Rect(self.items[-1].area)))

        return box

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", text)
        for name in ("box", "raised_box", "card_stock"):
            patch.setattr(Canvas, name, watched(getattr(Canvas, name)))
        parts = Parts(patch)
        canvas = driver.loop.compose()
    stack = driver.ui.stack
    is_on_a_sheet = stack.top.is_overlay and not stack.question
    lines = [line for line in lines if line.controls is stack.top.controls or not is_on_a_sheet]
    if driver.ui.notices.note and not canvas.note_place:  # away from a table it hides what is beneath it
        order, notice = boxes[-1]
        lines = [line for line in lines if line.order > order or not notice.colliderect(line.ink)]
    covered = () if is_on_a_sheet else parts.faults(canvas, {line.order: line.text for line in lines})
    return [*_text_faults(canvas, lines, boxes), *_control_faults(driver, canvas), *covered]


def _text_faults(canvas, lines, boxes):
    window = pygame.Rect((0, 0), canvas.pixels)
    for line in lines:
        if missing := {letter for letter in line.text if ord(letter) not in glyphs()}:
            yield f"no glyph for {missing} in {line.text!r}"
        if line.is_cut or not window.contains(line.ink):
            yield f"clipped: {line.text!r}"
            continue
        beneath = [rect for order, rect in boxes if order < line.order and rect.collidepoint(line.ink.center)]
        if beneath and beneath[-1].h > line.ink.h and not beneath[-1].contains(line.ink):
            yield f"spills out of its box: {line.text!r}"
        if _is_covered(canvas, line):
            yield f"covered: {line.text!r}"
        elif (ratio := _contrast(canvas, line)) < LEAST_CONTRAST:
            yield f"contrast {ratio:.1f}: {line.text!r}"
    for one, other in combinations(lines, 2):
        if one.ink.colliderect(other.ink):
            yield f"overlap: {one.text!r} and {other.text!r}"


def _control_faults(driver, canvas):
    to_logical = canvas.unit / driver.app.window.density
    targets = [control for control in driver.scene.controls.all if control.name != "note"]
    for control in targets:
        if not control.label.strip():
            yield f"no label: {control.name}"
        if min(control.rect.size) * to_logical < theme.LEAST_TOUCH - 0.01:
            yield f"too small for a finger: {control.name} {control.rect.size}"
        if not canvas.rect.inflate(1, 1).contains(control.rect):
            yield f"off the window: {control.name}"
    for one, other in combinations(targets, 2):
        if one.rect.inflate(-1, -1).colliderect(other.rect):
            yield f"buttons overlap: {one.name} and {other.name}"


def _painted(items, area, flags=0):
    patch = pygame.Surface(area.size, flags)
    for item in items:
        if area.colliderect(item.area):
            paint_item(patch, item._replace(area=pygame.Rect(item.area).move(-area.x, -area.y)))
    return patch


def _is_covered(canvas, line):
    return _painted(canvas.items[line.order + 1 :], line.ink, pygame.SRCALPHA).get_bounding_rect(128).w > 0


def _luminance(rgb):
    share = np.asarray(rgb, dtype=float) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def _contrast(canvas, line):
    """Of the text's strokes against the worst twentieth of what lies behind them."""
    behind = _luminance(pygame.surfarray.array3d(_painted(canvas.items[: line.order], line.ink))) + 0.05
    ratio = (_luminance(line.colour[:3]) + 0.05) / behind
    return float(np.percentile(np.maximum(ratio, 1 / ratio), 5))
