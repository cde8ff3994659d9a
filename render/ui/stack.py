"""The stack of scenes. The top one gets the input; all of them keep time."""

from __future__ import annotations

from typing import Protocol

from render.base import theme
from render.base.geometry import Point, ease_out
from render.base.gestures import Gesture
from render.base.rail import Rail
from render.ui.canvas import UiCanvas
from render.ui.controls import Controls
from render.ui.widgets.note import Note

_ARRIVAL_DROP = 14


class Stacked(Protocol):
    """What the stack needs of a `Scene`."""

    is_overlay: bool
    takes_text: bool
    holds_notes: bool
    controls: Controls
    presence: float

    @property
    def awaits_player(self) -> bool: ...
    @property
    def note(self) -> Note | None: ...
    def rail(self, window: Point) -> Rail: ...
    def update(self) -> bool: ...
    def draw(self, canvas: UiCanvas) -> None: ...
    def handle(self, gesture: Gesture) -> None: ...
    def close(self) -> None: ...


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Stacked] = []
        self._leaving: Stacked | None = None

    @property
    def top(self) -> Stacked:
        return self.scenes[-1]

    @property
    def floor(self) -> Stacked:
        """The top whole scene."""
        return next(scene for scene in reversed(self.scenes) if not scene.is_overlay)

    @property
    def question(self) -> Note | None:
        """The top scene, if it stands in a table's place for notes."""
        return self.top.note if self.floor.holds_notes else None

    @property
    def awaits_player(self) -> bool:
        return all(scene.awaits_player for scene in self.scenes)

    def push(self, scene: Stacked) -> None:
        if self.scenes:
            self.top.controls.hovered = self.top.controls.pressed = self.top.controls.tip = None
            self.top.presence = 1
        self.scenes.append(scene)

    def pop(self) -> None:
        fades = self.top.is_overlay and not self.question
        scene = self.scenes.pop()
        scene.close()
        self._leaving = scene if fades else None
        if self.scenes and not scene.is_overlay:
            self.top.presence = 0

    def replace(self, scene: Stacked) -> None:
        """Swap the top scene for one that shows the same table, with no fade."""
        scene.presence = self.top.presence
        self.scenes[-1] = scene

    def unwind(self, depth: int = 1) -> None:
        """Until that many scenes are left; the first is the menu."""
        while len(self.scenes) > depth:
            self.pop()
        self._leaving = None

    def update(self, animated: bool) -> bool:
        fading = self.top.presence < 1 or self._leaving is not None
        change = theme.FRAME / theme.FADE if animated else 1
        self.top.presence = min(1, self.top.presence + change)
        if self._leaving:
            self._leaving.presence -= change
            if self._leaving.presence <= 0:
                self._leaving = None
        shown = self._shown()
        # An update may close the scenes above it or beneath it.
        changed = [scene in self.scenes and scene.update() and scene in shown for scene in tuple(self.scenes)]
        return fading or any(changed)

    def draw(self, canvas: UiCanvas, shows_focus: bool, least_size: float) -> None:
        for scene in (*self._shown(), *filter(None, [self._leaving])):
            controls = canvas.controls = scene.controls
            controls.all, controls.least_size = [], least_size
            controls.shows_focus = shows_focus and scene is self.top
            canvas.opacity = ease_out(scene.presence)
            canvas.use_ground(paper=False)
            if scene.is_overlay and not (scene is self.top and self.question):
                canvas.note_place = None
                self._darken(canvas, scene)
            canvas.drop = (1 - canvas.opacity) * _ARRIVAL_DROP
            scene.draw(canvas)
        canvas.opacity, canvas.drop = 1, 0
        canvas.use_ground(paper=False)

    def _shown(self) -> list[Stacked]:
        """The top whole scene, and the top overlay on it."""
        return [self.floor, self.top] if self.top.is_overlay else [self.top]

    def _darken(self, canvas: UiCanvas, scene: Stacked) -> None:
        """One sheet opening over another shares its scrim, so that the table does not flash."""
        if scene is self._leaving and self.top.is_overlay:
            return
        opacity = canvas.opacity
        if scene is self.top and self.scenes[-2].is_overlay:
            canvas.opacity = 1
        canvas.scrim()
        canvas.opacity = opacity
