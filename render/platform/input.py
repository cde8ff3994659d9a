"""Mouse, finger and key events in; gestures out."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path
from string import ascii_lowercase

import pygame
from pygame.event import Event

from render.base.gestures import FileDropped, Gesture, Hover, Key, Typed
from render.platform.pointer import Pointer
from render.platform.wheel import Wheel
from render.platform.window import Window

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.07
_NAMED_KEYS = {
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "esc",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_INSERT: "insert",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
}
# Alt comes first, since Windows reports AltGr as Ctrl and Alt. A Mac's Command key counts as Ctrl.
_MODIFIERS = {pygame.KMOD_ALT: "alt", pygame.KMOD_CTRL | pygame.KMOD_GUI: "ctrl", pygame.KMOD_SHIFT: "shift"}
_CHORDS: dict[tuple[str | None, str | None], str] = {
    ("shift", "tab"): "shift+tab",
    ("alt", "enter"): "alt+enter",
    ("ctrl", "v"): "paste",
    ("shift", "insert"): "paste",
}
_REPEATING = ("left", "right", "up", "down", "backspace", "delete")  # Enter would play a second card
_BY_SCANCODE = dict(enumerate(ascii_lowercase + "1234567890", start=pygame.KSCAN_A))


class Input:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._pointer, self._wheel = Pointer(), Wheel()
        self.has_been_touched = False
        self._held: tuple[int, float] | None = None  # a key, and when it next repeats

    def read(self, event: Event, now: float) -> Iterator[Gesture]:
        match event.type:
            # On a Mac, finger events come from the trackpad, and are not taps on the window.
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP if sys.platform != "darwin":
                self.has_been_touched = True
                yield from self._finger(event, now)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP:
                yield from self._mouse(event, now)
            case pygame.MOUSEWHEEL if event.y:
                if self._wheel.turns(getattr(event, "precise_y", event.y), now):
                    yield Key("wheelup" if event.y > 0 else "wheeldown")
            case pygame.KEYDOWN if name := _key_name(event):
                self._held = (event.key, now + _REPEAT_AFTER) if name in _REPEATING else None
                yield from self._pointer.let_go()
                yield Key(name)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                yield Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.DROPFILE:
                yield FileDropped(Path(event.file))
            case pygame.WINDOWLEAVE:
                yield Hover(None)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWSIZECHANGED:
                yield from self._pointer.cancel()

    def due(self, now: float) -> Iterator[Gesture]:
        """What comes of time passing: the end of a touch, or a held key again."""
        yield from self._pointer.settle(now)
        if self._held is None:
            return
        key, due = self._held
        if not pygame.key.get_pressed()[key]:
            self._held = None
        elif now >= due:
            self._held = (key, now + _REPEAT_EVERY)
            yield Key(_NAMED_KEYS[key])

    def _finger(self, event: Event, now: float) -> Iterator[Gesture]:
        pointer, (width, height) = self._pointer, self._window.points
        follow = {
            pygame.FINGERDOWN: pointer.finger_down,
            pygame.FINGERMOTION: pointer.finger_moved,
            pygame.FINGERUP: pointer.finger_up,
        }[event.type]
        return follow(
            (getattr(event, "touch_id", 0), event.finger_id), (event.x * width, event.y * height), now
        )

    def _mouse(self, event: Event, now: float) -> Iterator[Gesture]:
        if getattr(event, "touch", False) or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
            return
        follow = {
            pygame.MOUSEBUTTONDOWN: self._pointer.mouse_down,
            pygame.MOUSEMOTION: self._pointer.mouse_moved,
            pygame.MOUSEBUTTONUP: self._pointer.mouse_up,
        }[event.type]
        yield from follow(self._window.to_points(event.pos), now)


def _key_name(event: Event) -> str | None:
    name, held = _plain_name(event), getattr(event, "mod", 0)
    modifier = next((modifier for mask, modifier in _MODIFIERS.items() if held & mask), None)
    if chord := _CHORDS.get((modifier, name)):
        return chord
    return name if modifier in (None, "shift") else None


def _plain_name(event: Event) -> str | None:
    if name := _NAMED_KEYS.get(event.key):
        return name
    if 0 < event.key < 128 and chr(event.key).isalnum():
        return chr(event.key).lower()
    # Under a Korean layout the key is a jamo, but its place on the keyboard is the same.
    return _BY_SCANCODE.get(getattr(event, "scancode", 0))
