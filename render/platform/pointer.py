"""Fingers and the mouse as one pointer: one contact at a time presses, drags and releases."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from math import dist

from render.base import theme
from render.base.geometry import Point
from render.base.gestures import Cancel, Drag, Gesture, Hover, Press, Release

Finger = tuple[int, int]  # the screen's number, and the finger's on it

_ECHO_TIME, _ECHO_REACH = 0.5, 32  # Windows can repeat a touch as a click that is not marked as one
_TAP_TIME = 0.3  # a new contact keeps others out for this long
_RESTING = 1.2  # a contact that has dragged nothing in this time is a palm
_DRIFT = 30  # points a second: a palm moves slower than this
# Some screens report no motion, and send a slide as a chain of brief touches some 30 ms apart.
_LINK_TIME, _LINK_REACH = 0.06, 100


class _Contact:
    def __init__(self, finger: Finger | None, at: Point, now: float) -> None:
        self.finger = finger  # None for the mouse
        self.origin = self.at = at
        self.since = now
        self.moved = False
        self.dragged_at: float | None = None  # when it last moved farther and faster than a palm drifts
        self.may_be_link = finger is not None
        self.may_tap = True
        self.is_chain = False
        self.lifted_at: float | None = None
        self._mark = (at, now)

    def move(self, at: Point, now: float) -> None:
        self.at, travel = at, dist(at, self.origin)
        self.moved |= travel > theme.TAP_SLOP
        where, when = self._mark
        if (stride := dist(at, where)) > theme.TAP_SLOP:
            self._mark = (at, now)
            if stride >= _DRIFT * (now - when) and (travel >= theme.SWIPE or self.dragged_at is not None):
                self.dragged_at = now

    def gives_way(self, now: float) -> bool:
        if self.finger is None or self.lifted_at is not None:
            return True
        return now - self.since > _TAP_TIME if self.dragged_at is None else now - self.dragged_at > _RESTING

    def ending(self, now: float) -> Gesture:
        touch, held_for = self.finger is not None, now - self.since
        is_palm = touch and self.dragged_at is None and held_for > _RESTING
        if is_palm or not (self.may_tap or self.moved):
            return Cancel()
        return Release(self.at, self.origin, touch, held_for)


class Pointer:
    """A touch that may be a link of a chain stays pressed after it lifts, until `settle` lets it go."""

    def __init__(self) -> None:
        self._contact: _Contact | None = None
        self._last: _Contact | None = None  # the one that was let go last
        self._touches: deque[tuple[float, Point]] = deque(maxlen=8)  # the latest downs and ups

    def finger_down(self, finger: Finger, at: Point, now: float) -> Iterator[Gesture]:
        self._touches.append((now, at))
        contact = self._contact
        if contact and contact.lifted_at is not None and dist(at, contact.at) < _LINK_REACH:
            contact.finger, contact.lifted_at, contact.is_chain = finger, None, True
            yield from self._move(contact, at, now)
        elif contact is None or contact.finger == finger or contact.gives_way(now):
            yield from self._begin(finger, at, now)
        else:
            contact.may_be_link = False  # a screen that sends chains feels only one finger

    def finger_moved(self, finger: Finger, at: Point, now: float) -> Iterator[Gesture]:
        if contact := self._held_by(finger):
            contact.may_be_link, contact.may_tap = False, True
            yield from self._move(contact, at, now)

    def finger_up(self, finger: Finger, at: Point, now: float) -> Iterator[Gesture]:
        self._touches.append((now, at))
        if contact := self._held_by(finger):
            contact.may_be_link &= dist(at, contact.at) < theme.SWIPE
            contact.move(at, now)
            contact.lifted_at = now
            if not contact.may_be_link:
                yield from self.let_go()

    def mouse_down(self, at: Point, now: float) -> Iterator[Gesture]:
        if not self._is_echo(at, now) and (self._contact is None or self._contact.gives_way(now)):
            yield from self._begin(None, at, now)

    def mouse_moved(self, at: Point, now: float) -> Iterator[Gesture]:
        if contact := self._held_by(None):
            yield from self._move(contact, at, now)
        elif not self._is_echo(at, now):
            yield Hover(at)

    def mouse_up(self, at: Point, now: float) -> Iterator[Gesture]:
        if contact := self._held_by(None):
            contact.move(at, now)
            contact.lifted_at = now
            yield from self.let_go()

    def settle(self, now: float) -> Iterator[Gesture]:
        """After a frame's events. A touch that lasted as long as a person's tap does not wait."""
        if (contact := self._contact) and contact.lifted_at is not None:
            is_tap = not contact.is_chain and contact.lifted_at - contact.since > _LINK_TIME
            if is_tap or now - contact.lifted_at > _LINK_TIME:
                yield from self.let_go()

    def let_go(self) -> Iterator[Gesture]:
        """Ends the contact now, if it has lifted."""
        if (contact := self._contact) and contact.lifted_at is not None:
            self._contact, self._last = None, contact
            yield contact.ending(contact.lifted_at)

    def cancel(self) -> Iterator[Gesture]:
        yield from self.let_go()
        if self._contact:
            self._contact = None
            yield Cancel()

    def _held_by(self, finger: Finger | None) -> _Contact | None:
        contact = self._contact
        return contact if contact and contact.finger == finger and contact.lifted_at is None else None

    def _begin(self, finger: Finger | None, at: Point, now: float) -> Iterator[Gesture]:
        yield from self.cancel()
        self._contact, last = _Contact(finger, at, now), self._last
        if finger and last and last.may_be_link and last.lifted_at is not None:
            # A chain can begin with a long touch, which has already counted as the tap.
            self._contact.may_tap = now - last.lifted_at > _LINK_TIME or dist(at, last.at) >= _LINK_REACH
        yield Press(at, touch=finger is not None)

    def _move(self, contact: _Contact, at: Point, now: float) -> Iterator[Gesture]:
        contact.move(at, now)
        if contact.moved:
            yield Drag(at)

    def _is_echo(self, at: Point, now: float) -> bool:
        places = [where for when, where in self._touches if now - when < _ECHO_TIME]
        if (contact := self._contact) and contact.finger:
            places += [contact.origin, contact.at]
        return any(dist(at, where) < _ECHO_REACH for where in places)
