"""The names and faces at a table, as one seat sees them."""

from __future__ import annotations

from dataclasses import replace

from game.core.seats import Seating
from game.storage.tickets import NO_SEAT
from game.text.language import Phrase
from game.text.names import with_names
from render.graphics.typeset import drawable
from render.ui.context import Context


def shown_name(name: str) -> str:
    """As much of a name as the font can draw. Where that is nothing, the seat counts as unnamed."""
    return drawable(name).strip()


class Roster:
    def __init__(self, ui: Context, seating: Seating, viewer: int, is_playing: bool = False) -> None:
        """While the player is playing, a change of name in the settings shows at once.

        With `NO_SEAT` for a viewer, no seat takes the name or the face in the settings.
        """
        self._ui, self.viewer, self.is_seated = ui, viewer, viewer != NO_SEAT
        seats = tuple(seat._replace(name=shown_name(seat.name)) for seat in seating.seats)
        seating = replace(seating, seats=seats)
        self._seating = seating.unnamed(viewer) if is_playing and viewer == seating.me else seating
        self.computers = frozenset(number for number, seat in enumerate(self._seating.seats) if seat.level)
        self._names: tuple[object, tuple[str, ...]] = (None, ())
        self._characters: tuple[str | None, tuple[str, ...]] = (None, ())

    @property
    def characters(self) -> tuple[str, ...]:
        face, seating = self._ui.settings.face if self.is_seated else "", self._seating
        if self._characters[0] != face:
            self._characters = (face, tuple(seating.character(n, face) for n in range(len(seating.seats))))
        return self._characters[1]

    @property
    def names(self) -> tuple[str, ...]:
        ui = self._ui
        if self._names[0] is not ui.settings:
            own_name = shown_name(ui.settings.name) if self.is_seated else ""
            self._names = (ui.settings, self._seating.names(ui.words, self.viewer, own_name))
        return self._names[1]

    def side_of(self, seat: int) -> int:
        """Where the seat is in a layout's order."""
        return (seat - self.viewer * self.is_seated) % len(self._seating.seats)

    def say(self, phrase: Phrase) -> str:
        return self._ui.words.say(with_names(phrase, self.names))
