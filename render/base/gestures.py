"""The small set of things that a player can do. Positions are in points."""

from __future__ import annotations

from dataclasses import dataclass
from math import dist
from pathlib import Path

from render.base import theme
from render.base.geometry import Point


@dataclass(frozen=True)
class Hover:
    at: Point | None  # None once the pointer has left the window


@dataclass(frozen=True)
class Press:
    at: Point
    touch: bool


@dataclass(frozen=True)
class Drag:
    at: Point


@dataclass(frozen=True)
class Release:
    at: Point
    origin: Point
    touch: bool
    held_for: float

    @property
    def is_tap(self) -> bool:
        return dist(self.at, self.origin) <= theme.TAP_SLOP


@dataclass(frozen=True)
class Cancel:
    """The press in progress will have no release."""


@dataclass(frozen=True)
class Key:
    name: str  # as on a US keyboard, whatever the layout: "p", "left", "enter", "shift+tab"; or "paste"


@dataclass(frozen=True)
class Typed:
    text: str
    composing: bool = False  # a syllable that an input method is still building


@dataclass(frozen=True)
class FileDropped:
    path: Path


Gesture = Hover | Press | Drag | Release | Cancel | Key | Typed | FileDropped
