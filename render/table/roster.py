"""The names and faces at a table, as one seat sees them."""

from __future__ import annotations

from dataclasses import replace

from game.core.seats import Seating
from game.text.language import Phrase
from game.text.names import with_names
from render.graphics.typeset import drawable
from render.ui.context import Context


def shown_name(name: str) -> str:
    """As much of a name as the font can draw. Where that is nothing, the seat counts as unnamed."""
    return drawable(name).strip()


class Roster:
    def __init__(self, ui: Context, seating: Seating, viewer: int, is_playing: bool = False) -> None:
        """While the player is playing, a change of name in the settings shows at once."""
        self._ui, self._viewer = ui, viewer
        seats = tuple(seat._replace(name=shown_name(seat.name)) for seat in seating.seats)
        seating = replace(seating, seats=seats)
        self._seating = seating.unnamed(viewer) if is_playing and viewer == seating.me else seating
        self.computers = frozenset(number for number, seat in enumerate(self._seating.seats) if seat.level)
        self._names: tuple[object, tuple[str, ...]] = (None, ())
        self._characters: tuple[str | None, tuple[str, ...]] = (None, ())

    @property
    def characters(self) -> tuple[str, ...]:
        face, seating = self._ui.settings.face, self._seating
        if self._characters[0] != face:
            self._characters = (face, tuple(seating.character(n, face) for n in range(len(seating.seats))))
        return self._characters[1]

    @property
    def names(self) -> tuple[str, ...]:
        ui = self._ui
        if self._names[0] is not ui.settings:
            self._names = (
                ui.settings,
                self._seating.names(ui.words, self._viewer, shown_name(ui.settings.name)),
            )
        return self._names[1]

    def say(self, phrase: Phrase) -> str:
        return self._ui.words.say(with_names(phrase, self.names))
