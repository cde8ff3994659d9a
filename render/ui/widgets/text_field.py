"""One line of text, typed on a keyboard, through an input method or on our own keys, or pasted."""

from __future__ import annotations

import unicodedata

from pygame import FRect

from game.text import hangul
from game.text.language import Phrase
from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Gesture, Key, Press, Typed
from render.graphics.typeset import drawable
from render.platform.text_input import TextInput
from render.platform.window import Window
from render.ui.canvas import UiCanvas

_STYLE = theme.HEADING
_MOST_READ = 10_000  # characters of a paste


class TextField:
    """It holds only what the font can draw. Give it gestures, and `close` it."""

    def __init__(self, window: Window, text: str, longest: int) -> None:
        self._system, self._longest = TextInput(window), longest
        self._before = self._after = ""  # the caret
        self._open = ""  # at the caret, and still being composed
        self._is_ours = False  # composed on our keys, not by an input method
        self._rect = FRect()
        self._first = 0  # the first character in view
        self._stops: list[float] = []  # where the caret can stand, from that character on
        self.complaint: Phrase | None = None  # about the last edit
        self._insert(text)

    @property
    def text(self) -> str:
        return self._before + self._open[: self._room] + self._after

    def close(self) -> None:
        self._system.close()

    def handle(self, gesture: Gesture) -> bool:
        """Whether the gesture was the field's."""
        match gesture:
            case Typed(text, composing=True):
                self._compose(text)
            case Typed(text):
                self._commit(text)
            case Key("paste"):
                self.paste()
            case Key("backspace" | "delete" | "left" | "right" | "home" | "end" as name):
                if not self._system.composing:  # or else the key is the input method's
                    self._edit(name)
            case Key("space"):
                pass  # it arrives as text too
            case Press(at) if self._rect.collidepoint(at):
                self._point_at(at)
                return False  # so that the scene's buttons know of every press
            case _:
                return False
        return True

    def type(self, letter: str) -> None:
        """From one of our own keys."""
        if not (self._is_ours and hangul.is_letter(letter)):
            self._finish()
        if not hangul.is_letter(letter):
            self._insert(letter)
        elif len(grown := hangul.with_letter(self._open, letter)) > self._room:
            self.complaint = self._too_long()
        else:
            self._before += grown[:-1]
            self._open, self._is_ours, self.complaint = grown[-1], True, None

    def erase(self) -> None:
        """A letter of an open syllable, or else a character."""
        if self._is_ours:
            self._open = hangul.without_letter(self._open)
            self._is_ours = bool(self._open)
        else:
            self._finish()
            self._before = self._before[:-1]
        self.complaint = None

    def clear(self) -> None:
        self._finish()
        self._before, self._after, self.complaint = "", "", None

    def paste(self) -> None:
        self._finish()
        if text := " ".join(self._system.clipboard()[:_MOST_READ].split()):
            self._insert(text)
        else:
            self.complaint = Phrase("typing.nothing_to_paste")

    def draw(self, canvas: UiCanvas, rect: FRect) -> None:
        canvas.box(rect, theme.KEY, theme.RADIUS, theme.CHOSEN, 2)
        line, y = rect.inflate(-2 * theme.PAD, 0), rect.centery
        text, caret = self._before + self._open + self._after, len(self._before + self._open)
        shown = self._in_view(canvas, text, caret, line.w)
        self._rect = rect
        self._stops = [line.x + canvas.width_of(shown[:end], _STYLE) for end in range(len(shown) + 1)]
        start, end = (self._stops[max(0, each - self._first)] for each in (len(self._before), caret))
        canvas.box(FRect(end, y - 12, 2, 24), theme.TEXT, 1)
        canvas.text(shown, line.midleft, _STYLE, align="left")
        if self._open:
            canvas.box(FRect(start, y + 13, end - start, 2), theme.TEXT, 1)
        self._system.show_candidates_by(FRect(start, rect.y, rect.right - start, rect.h))

    @property
    def _room(self) -> int:
        return self._longest - len(self._before + self._after)

    def _too_long(self) -> Phrase:
        return Phrase("typing.too_long", {"most": self._longest})

    def _screened(self, text: str) -> str:
        """Without what the font lacks, which becomes the complaint."""
        kept = drawable(text)
        lost = sum(map(_is_visible, text)) - sum(map(_is_visible, kept))
        self.complaint = Phrase("typing.cannot_draw", {"count": lost}) if lost else None
        return kept

    def _insert(self, text: str) -> None:
        kept = self._screened(unicodedata.normalize("NFC", text))
        if len(kept) > self._room:
            self.complaint = self.complaint or self._too_long()
        self._before += kept[: self._room]

    def _compose(self, text: str) -> None:
        if text:
            self._finish_ours()
            self._open = self._screened(text)
        elif not self._is_ours:
            self._open = ""
        self._system.note_composition(text)

    def _commit(self, text: str) -> None:
        if self._system.accepts(text):
            self._finish_ours()
            self._open = ""
            self._insert(text)

    def _finish_ours(self) -> None:
        if self._is_ours:
            self._finish()

    def _finish(self) -> None:
        """The open syllable stands as it is."""
        self._system.end_composition()
        self._before += self._open[: self._room]
        self._open, self._is_ours = "", False

    def _edit(self, key: str) -> None:
        if key == "backspace":
            self.erase()
            return
        self._finish()
        caret = len(self._before)
        if key == "delete":
            self._after, self.complaint = self._after[1:], None
        else:
            self._move_caret(
                {"left": max(0, caret - 1), "right": caret + 1, "home": 0, "end": self._longest}[key]
            )

    def _point_at(self, at: Point) -> None:
        self._finish()
        gaps = [abs(stop - at[0]) for stop in self._stops]
        self._move_caret(self._first + gaps.index(min(gaps)))

    def _move_caret(self, to: int) -> None:
        text = self.text
        self._before, self._after = text[:to], text[to:]

    def _in_view(self, canvas: UiCanvas, text: str, caret: int, width: float) -> str:
        """Scrolls no more than keeps the caret, and the character before it, in view and the field full."""

        def fits(start: int, end: int) -> bool:
            return canvas.width_of(text[start:end], _STYLE) <= width

        first = caret
        while first > 0 and fits(first - 1, caret if first > self._first or first == caret else len(text)):
            first -= 1
        self._first, end = first, caret
        while end < len(text) and fits(first, end + 1):
            end += 1
        return text[first:end]


def _is_visible(character: str) -> bool:
    """Joiners and variation marks are parts of an emoji, and not characters to whoever typed it."""
    return unicodedata.category(character) not in ("Cc", "Cf", "Mn")
