"""Mouse, finger and key events in; gestures out."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from math import dist
from pathlib import Path
from string import ascii_lowercase

import pygame
from pygame.event import Event

from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Cancel, Drag, FileDropped, Gesture, Hover, Key, Press, Release, Typed
from render.platform.window import Window

_ECHO_TIME, _ECHO_REACH = 0.5, 32  # Windows can repeat a touch as a click that is not marked as one
_RESTING = 1.2  # a contact that has not moved for this long is a palm, not a tap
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
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F11: "f11",
}
_REPEATING = ("left", "right", "up", "down", "backspace")
_BY_SCANCODE = dict(enumerate(ascii_lowercase + "1234567890", start=pygame.KSCAN_A))


@dataclass
class _Contact:
    finger: tuple[int, int] | None  # None for the mouse
    origin: Point
    since: float
    moved: bool = False


class Input:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._contact: _Contact | None = None
        self._last_touch: tuple[float, Point] = (-_ECHO_TIME, (0, 0))
        self._held: tuple[int, float] | None = None  # a key, and when it next repeats

    def read(self, event: Event, now: float) -> Iterator[Gesture]:
        match event.type:
            # On a Mac, finger events come from the trackpad, and are not taps on the window.
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP if sys.platform != "darwin":
                yield from self._finger(event, now)
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP:
                yield from self._mouse(event, now)
            case pygame.MOUSEWHEEL if event.y:
                yield Key("wheelup" if event.y > 0 else "wheeldown")
            case pygame.KEYDOWN if name := _key_name(event):
                self._held = (event.key, now + _REPEAT_AFTER) if name in _REPEATING else None
                yield Key(name)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                yield Typed(event.text, composing=event.type == pygame.TEXTEDITING)
            case pygame.DROPFILE:
                yield FileDropped(Path(event.file))
            case pygame.WINDOWLEAVE:
                yield Hover(None)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWSIZECHANGED if self._contact:
                self._contact = None
                yield Cancel()

    def repeats(self, now: float) -> Iterator[Gesture]:
        """Arrows repeat while held. Enter never does, or it would play a second card."""
        if self._held is None:
            return
        key, due = self._held
        if not pygame.key.get_pressed()[key]:
            self._held = None
        elif now >= due:
            self._held = (key, now + _REPEAT_EVERY)
            yield Key(_NAMED_KEYS[key])

    def _finger(self, event: Event, now: float) -> Iterator[Gesture]:
        width, height = self._window.points
        at, finger = (event.x * width, event.y * height), (getattr(event, "touch_id", 0), event.finger_id)
        self._last_touch = (now, at)
        contact = self._contact
        if event.type == pygame.FINGERDOWN:
            if contact is None or contact.finger in (None, finger) or self._is_resting(contact, now):
                yield from self._begin(finger, at, now)
        elif contact and contact.finger == finger:
            yield from self._follow(contact, at, now, lifted=event.type == pygame.FINGERUP)

    def _mouse(self, event: Event, now: float) -> Iterator[Gesture]:
        at, contact = self._window.to_points(event.pos), self._contact
        when, where = self._last_touch
        is_echo = now - when < _ECHO_TIME and dist(at, where) < _ECHO_REACH
        if getattr(event, "touch", False) or is_echo or getattr(event, "button", 1) != pygame.BUTTON_LEFT:
            return
        if event.type == pygame.MOUSEBUTTONDOWN:
            if contact is None or contact.finger is None or self._is_resting(contact, now):
                yield from self._begin(None, at, now)
        elif contact and contact.finger is None:
            yield from self._follow(contact, at, now, lifted=event.type == pygame.MOUSEBUTTONUP)
        elif event.type == pygame.MOUSEMOTION:
            yield Hover(at)

    def _begin(self, finger: tuple[int, int] | None, at: Point, now: float) -> Iterator[Gesture]:
        if self._contact:
            yield Cancel()
        self._contact = _Contact(finger, at, now)
        yield Press(at, touch=finger is not None)

    def _follow(self, contact: _Contact, at: Point, now: float, lifted: bool) -> Iterator[Gesture]:
        contact.moved |= dist(at, contact.origin) > theme.TAP_SLOP
        if not lifted:
            if contact.moved:
                yield Drag(at)
            return
        self._contact = None
        if self._is_resting(contact, now):
            yield Cancel()
        else:
            yield Release(at, contact.origin, contact.finger is not None, now - contact.since)

    @staticmethod
    def _is_resting(contact: _Contact, now: float) -> bool:
        return contact.finger is not None and not contact.moved and now - contact.since > _RESTING


def _key_name(event: Event) -> str | None:
    modifiers = getattr(event, "mod", 0)
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
        return None
    if name := _NAMED_KEYS.get(event.key):
        return "shift+tab" if name == "tab" and modifiers & pygame.KMOD_SHIFT else name
    if 0 < event.key < 128 and chr(event.key).isalnum():
        return chr(event.key).lower()
    # Under a Korean layout the key is a jamo, but its place on the keyboard is the same.
    return _BY_SCANCODE.get(getattr(event, "scancode", 0))
