"""A scene, and the stack of them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from audio.cues import Cue
from game.text.language import Catalogue
from render.base import theme
from render.base.geometry import ease_out
from render.base.gestures import Gesture, Key
from render.graphics.canvas import Canvas
from render.ui.controls import Control, Controls

if TYPE_CHECKING:
    from render.app.app import App

_ARRIVAL_DROP = 14


class Scene:
    is_overlay = False  # drawn over the scene beneath, which stands still
    takes_text = False  # letters are being typed, so none is a shortcut
    first_focus: str | None = None

    def __init__(self, app: App) -> None:
        self.app = app
        self.controls = Controls(self.first_focus)
        self.presence = 0.0  # rises to 1 as the scene arrives

    @property
    def words(self) -> Catalogue:
        return self.app.words

    @property
    def awaits_player(self) -> bool:
        return True

    def update(self, step: float) -> bool:
        """Move on by one fixed step. Whether the picture has changed."""
        return False

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, gesture: Gesture) -> None:
        if isinstance(gesture, Key):
            self.handle_key(gesture)
        elif target := self.controls.follow_pointer(gesture):
            self.set_off(target)

    def handle_key(self, key: Key) -> None:
        if key.name == "esc":
            self.back()
        elif target := self.controls.shortcut(key):
            self.set_off(target)
        elif key.name in ("enter", "space"):
            if target := self.controls.focused() or self.controls.named(self.first_focus):
                self.set_off(target)
        else:
            self.controls.move_focus(key)

    def set_off(self, target: Control) -> None:
        if target.lit:
            self.app.speaker.play(Cue.TAP)
        target.action()

    def back(self) -> None:
        self.app.stack.pop()

    def close(self) -> None:
        """The scene has left the stack for good."""


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self._leaving: Scene | None = None

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.controls.hovered = self.top.controls.pressed = None
            self.top.presence = 1
        self.scenes.append(scene)

    def pop(self) -> None:
        scene = self.scenes.pop()
        scene.close()
        self._leaving = scene if scene.is_overlay else None
        if self.scenes and not scene.is_overlay:
            self.top.presence = 0

    def replace(self, scene: Scene) -> None:
        """Swap the top scene for one that shows the same table, with no fade."""
        scene.presence = self.top.presence
        self.scenes[-1] = scene

    def unwind(self, depth: int = 1) -> None:
        """Until that many scenes are left; the first is the menu."""
        while len(self.scenes) > depth:
            self.pop()
        self._leaving = None

    def update(self, step: float, animated: bool) -> bool:
        fading = self.top.presence < 1 or self._leaving is not None
        change = step / theme.FADE if animated else 1
        self.top.presence = min(1, self.top.presence + change)
        if self._leaving:
            self._leaving.presence -= change
            if self._leaving.presence <= 0:
                self._leaving = None
        return self.top.update(step) or fading

    def draw(self, canvas: Canvas, shows_focus: bool, least_target: float) -> None:
        floor = max(index for index, scene in enumerate(self.scenes) if not scene.is_overlay)
        shown = self.scenes[floor : floor + 1] + self.scenes[floor + 1 :][-1:]
        for scene in (*shown, *filter(None, [self._leaving])):
            controls = canvas.controls = scene.controls
            controls.targets, controls.least_size = [], least_target
            controls.shows_focus = shows_focus and scene is self.top
            canvas.opacity = ease_out(scene.presence)
            if scene.is_overlay:
                self._darken(canvas, scene)
            canvas.drop = (1 - canvas.opacity) * _ARRIVAL_DROP
            scene.draw(canvas)
        canvas.opacity, canvas.drop = 1, 0

    def _darken(self, canvas: Canvas, scene: Scene) -> None:
        """One sheet opening over another shares its scrim, so that the table does not flash."""
        if scene is self._leaving and self.top.is_overlay:
            return
        opacity = canvas.opacity
        if scene is self.top and self.scenes[-2].is_overlay:
            canvas.opacity = 1
        canvas.scrim()
        canvas.opacity = opacity
