"""A scene: one screen, or one sheet over a screen."""

from __future__ import annotations

from audio.cues import Cue
from game.text.language import Catalogue
from render.base.geometry import Point
from render.base.gestures import Gesture, Key
from render.base.rail import Rail, rail_at
from render.ui.canvas import UiCanvas
from render.ui.context import Context
from render.ui.controls import Control, Controls
from render.ui.widgets.note import Note
from render.ui.widgets.sheet import Offer, closing


class Scene:
    is_overlay = False  # drawn over the scene beneath, which goes on
    takes_text = False  # letters are being typed, so none is a shortcut
    holds_notes = False  # it makes room for a question or a notice, which then covers nothing
    first_focus: str | None = None

    def __init__(self, ui: Context) -> None:
        self.ui = ui
        self.controls = Controls(self.first_focus)
        self.presence = 0.0  # rises to 1 as the scene arrives

    @property
    def words(self) -> Catalogue:
        return self.ui.words

    @property
    def awaits_player(self) -> bool:
        """Nothing will happen here until there is input."""
        return True

    @property
    def note(self) -> Note | None:
        """Of an overlay that can stand in a table's place for notes."""
        return None

    @property
    def closing(self) -> Offer:
        return closing(self.words, self.back)

    def rail(self, window: Point) -> Rail:
        """Where the table's far edge is, behind a whole scene."""
        return rail_at(window, 0)

    def update(self) -> bool:
        """Move on by one fixed step. Whether the picture has changed."""
        return False

    def draw(self, canvas: UiCanvas) -> None:
        raise NotImplementedError

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key):
            self.handle_key(gesture)
        elif control := self.controls.follow_pointer(gesture):
            self.set_off(control)

    def handle_key(self, key: Key) -> None:
        self.controls.tip = None
        if key.name == "esc":
            self.back()
        elif control := self.controls.shortcut(key):
            self.set_off(control)
        elif key.name in ("enter", "space"):
            if control := self.controls.focused() or self.controls.named(self.first_focus):
                self.set_off(control)
        else:
            self.controls.move_focus(key)

    def set_off(self, control: Control) -> None:
        if control.lit:
            self.ui.speaker.play(Cue.TAP)
        control.action()

    def back(self) -> None:
        self.ui.stack.pop()

    def close(self) -> None:
        """The scene has left the stack for good."""
