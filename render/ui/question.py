"""Says one thing, or asks for one decision: on a sheet, or at a table in the place for notes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from render.base import theme
from render.base.geometry import cut_bottom
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Action
from render.ui.scene import Scene
from render.ui.widgets.buttons import Tone, nothing
from render.ui.widgets.note import Note, draw_note
from render.ui.widgets.sheet import Offer, button_row, inner_width, sheet

_WIDTH = 480


class Question(Scene):
    """The first offer has the focus, so it should be the one that loses nothing. Esc takes none."""

    is_overlay = True

    def __init__(self, ui: Context, title: str, text: str, offers: Sequence[Offer] = ()) -> None:
        self.offers = offers or [Offer("ok", ui.words("ok"), nothing, Tone.NEXT)]
        self.first_focus = self.offers[0].name
        super().__init__(ui)
        self.title, self.text = title, text

    @property
    def note(self) -> Note:
        offers = [offer._replace(action=partial(self._answer, offer.action)) for offer in self.offers]
        return Note(self.text, self.title, offers=offers, ink=theme.TEXT)

    def draw(self, canvas: UiCanvas) -> None:
        if canvas.note_place:
            draw_note(canvas, canvas.note_place, self.note)
            return
        height = canvas.height_of(self.text, theme.BODY, inner_width(canvas, _WIDTH))
        body = sheet(canvas, self.title, _WIDTH, height + theme.MARGIN + theme.BUTTON, None)
        canvas.paragraph(self.text, body, align="left" if "\n" in self.text else "centre")
        button_row(canvas, cut_bottom(body, theme.BUTTON)[0], self.note.offers)

    def _answer(self, action: Action) -> None:
        self.back()
        action()
