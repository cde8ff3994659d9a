"""Our own keys for a text field, since SDL 2 opens no touch keyboard on Windows."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.text.language import Catalogue
from render.base import theme
from render.base.geometry import centred, columns, cut_left, cut_right, rows
from render.ui.canvas import UiCanvas
from render.ui.controls import Action, Control, Role
from render.ui.widgets.buttons import Tone, pressable
from render.ui.widgets.text_field import TextField

HEIGHT = 5 * theme.TOUCH
_LEAST_WIDTH = 10 * (theme.LEAST_TOUCH + 0.5)
_DIGITS = "1234567890"
_LAYOUTS = {  # three rows, plain and shifted
    "latin": ("qwertyuiop asdfghjkl zxcvbnm", "QWERTYUIOP ASDFGHJKL ZXCVBNM"),
    "hangul": (
        "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
        "ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
    ),
    "signs": (":/?#&=_@%+ !,'\"()[]~ *;$^|<>", ":/?#&=_@%+ ♣♦♥♠{}\\`~ ★☆♡♪·…₩"),
}
_LABELS = {"latin": "ABC", "hangul": "한글", "signs": ":/#"}
_SEAM = 4  # drawn between keys, though a touch there still counts
_LETTER = theme.Type(20)


class ScreenKeys:
    def __init__(self, field: TextField, hangul: bool) -> None:
        self._field = field
        self._layout, self._shifted = "hangul" if hangul else "latin", False

    def draw(self, canvas: UiCanvas, area: FRect, words: Catalogue) -> None:
        """In a narrow sheet the keys reach into its padding, so that each still fits a finger."""
        area = centred(area.center, max(area.w, _LEAST_WIDTH), area.h)
        pitch, (*lines, foot) = area.w / 10, rows(area, 5, 0)
        for letters, line in zip(
            (_DIGITS, *_LAYOUTS[self._layout][self._shifted].split()), lines, strict=True
        ):
            self._draw_letters(canvas, letters, centred(line.center, pitch * len(letters), line.h))
        shift, erase = cut_left(lines[-1], 1.5 * pitch)[0], cut_right(lines[-1], 1.5 * pitch)[0]
        _key(canvas, "shift", shift, self._shift, "⇧", Tone.CHOSEN if self._shifted else Tone.ROW)
        _key(canvas, "erase", erase, self._field.erase, "⌫", Tone.ROW)
        for layout, label in _LABELS.items():
            cell, foot = cut_left(foot, 1.5 * pitch)
            tone = Tone.CHOSEN if layout == self._layout else Tone.ROW
            _key(canvas, layout, cell, partial(self._choose, layout), label, tone, theme.SMALL_STRONG)
        stops, space = cut_right(foot, 2 * pitch)
        _key(canvas, " ", space, partial(self._type, " "), words("typing.space"), style=theme.SMALL)
        self._draw_letters(canvas, "-.", stops)

    def _draw_letters(self, canvas: UiCanvas, letters: str, line: FRect) -> None:
        for letter, cell in zip(letters, columns(line, len(letters), 0), strict=True):
            _key(canvas, letter, cell, partial(self._type, letter), letter)

    def _type(self, letter: str) -> None:
        self._field.type(letter)
        self._shifted = False

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _choose(self, layout: str) -> None:
        self._layout, self._shifted = layout, False


def _key(
    canvas: UiCanvas,
    name: str,
    cell: FRect,
    action: Action,
    label: str,
    tone: Tone = Tone.PLAIN,
    style: theme.Type = _LETTER,
) -> None:
    control = Control(f"key:{name}", label, cell, action, takes_focus=False, role=Role.KEY)
    canvas.label(label, cell, style, pressable(canvas, control, tone, theme.GAP, _SEAM))
