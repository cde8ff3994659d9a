"""The pressable things of one scene, and which of them is hovered, pressed or focused."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto

from pygame import FRect

from render.base.geometry import Point
from render.base.gestures import Cancel, Drag, Gesture, Hover, Key, Press, Release

Action = Callable[[], object]
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Role(Enum):
    BUTTON = auto()
    SWITCH = auto()  # on or off
    OPTION = auto()  # one of several
    TAB = auto()
    ITEM = auto()  # of a list
    KEY = auto()  # of the keyboard on the screen
    SLIDER = auto()
    CARDS = auto()  # a pile, a meld or a group on the table
    NOTE = auto()


@dataclass(frozen=True)
class Control:
    name: str  # the same in every language
    label: str  # what a player would call it
    rect: FRect
    action: Action
    keys: tuple[str, ...] = ()
    lit: bool = True  # an unlit control cannot be focused, but may still say why it is unlit
    takes_focus: bool = True
    role: Role = field(default=Role.BUTTON, kw_only=True)
    chosen: bool = field(default=False, kw_only=True)  # of a switch, an option or a tab


class Controls:
    """Controls are declared anew as each frame is drawn; the rest of the state lasts."""

    def __init__(self, focus: str | None = None) -> None:
        self.all: list[Control] = []
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.focus = focus
        self.tip: str | None = None  # the one whose key is shown
        self.shows_focus = False
        self.least_size = 0.0  # in points: what a finger needs, however small the window

    def add(self, control: Control) -> None:
        self.all.append(control)

    def has_focus(self, name: str) -> bool:
        return self.shows_focus and self.focus == name

    def at(self, point: Point | None) -> Control | None:
        if point is None:
            return None
        for reach in (0, self.least_size):
            for control in reversed(self.all):
                rect = control.rect
                if rect.inflate(max(0, reach - rect.w), max(0, reach - rect.h)).collidepoint(point):
                    return control
        return None

    def named(self, name: str | None) -> Control | None:
        return next((control for control in self.all if control.name == name), None)

    def labelled(self, label: str, role: Role | None = None) -> Control | None:
        return next((each for each in self.all if each.label == label and role in (None, each.role)), None)

    def follow_pointer(self, gesture: Gesture) -> Control | None:
        """The control that the gesture sets off, if any."""
        match gesture:
            case Hover(at):
                self.hovered = self.tip = _name(self.at(at))
            case Press(at):
                self.pressed, self.hovered, self.tip = _name(self.at(at)), None, None
            case Drag(at) if _name(self.at(at)) != self.pressed:
                self.pressed = None
            case Release(at):
                control, pressed, self.pressed = self.at(at), self.pressed, None
                self.hovered = None if gesture.touch else _name(control)
                return control if _name(control) == pressed else None
            case Cancel():
                self.pressed = None
        return None

    def shortcut(self, key: Key) -> Control | None:
        bound = [control for control in self.all if key.name in control.keys]
        return next((control for control in bound if control.lit), bound[0] if bound else None)

    def focused(self) -> Control | None:
        control = self.named(self.focus)
        return control if control and control.lit else None

    def move_focus(self, key: Key) -> None:
        lit = [control for control in self.all if control.lit and control.takes_focus]
        current = self.focused()
        if not lit or key.name not in (*_DIRECTIONS, "tab", "shift+tab"):
            return
        if current is None:
            self.focus = lit[0].name
        elif key.name in _DIRECTIONS:
            self.focus = _nearest(current, lit, *_DIRECTIONS[key.name]).name
        else:
            self.focus = lit[(lit.index(current) + (1 if key.name == "tab" else -1)) % len(lit)].name
        self.tip = self.focus


def _name(control: Control | None) -> str | None:
    return control.name if control else None


def _nearest(start: Control, controls: list[Control], dx: int, dy: int) -> Control:
    def cost(control: Control) -> float:
        here, there = start.rect, control.rect
        x_gap = max(there.left - here.right, here.left - there.right, 0)
        y_gap = max(there.top - here.bottom, here.top - there.bottom, 0)
        drift = abs(there.centerx - here.centerx) + abs(there.centery - here.centery)
        return (x_gap + 8 * y_gap if dx else y_gap + x_gap / 4) + drift / 100

    def is_ahead(there: FRect) -> bool:
        here = start.rect
        ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
        return ahead > (here.w + there.w if dx else here.h + there.h) / 2 - 2

    return min((control for control in controls if is_ahead(control.rect)), key=cost, default=start)
