"""The pressable things of one scene, and which of them is hovered, pressed or focused."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from render.base.geometry import Point
from render.base.gestures import Cancel, Drag, Gesture, Hover, Key, Press, Release

Action = Callable[[], object]
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


@dataclass(frozen=True)
class Control:
    name: str
    rect: FRect
    action: Action
    keys: tuple[str, ...] = ()
    lit: bool = True  # an unlit target cannot be focused, but may still say why it is unlit


class Controls:
    """Targets are declared anew as each frame is drawn; the rest of the state lasts."""

    def __init__(self, focus: str | None = None) -> None:
        self.targets: list[Control] = []
        self.hovered: str | None = None
        self.pressed: str | None = None
        self.focus = focus
        self.shows_focus = False
        self.least_size = 0.0  # in points: what a finger needs, however small the window

    def add(self, target: Control) -> None:
        self.targets.append(target)

    def has_focus(self, name: str) -> bool:
        return self.shows_focus and self.focus == name

    def at(self, point: Point | None) -> Control | None:
        if point is None:
            return None
        for reach in (0, self.least_size):
            for target in reversed(self.targets):
                rect = target.rect
                if rect.inflate(max(0, reach - rect.w), max(0, reach - rect.h)).collidepoint(point):
                    return target
        return None

    def named(self, name: str | None) -> Control | None:
        return next((target for target in self.targets if target.name == name), None)

    def follow_pointer(self, gesture: Gesture) -> Control | None:
        """The target that the gesture sets off, if any."""
        match gesture:
            case Hover(at):
                self.hovered = _name(self.at(at))
            case Press(at):
                self.pressed, self.hovered = _name(self.at(at)), None
            case Drag(at) if _name(self.at(at)) != self.pressed:
                self.pressed = None
            case Release(at):
                target, pressed, self.pressed = self.at(at), self.pressed, None
                self.hovered = None if gesture.touch else _name(target)
                return target if _name(target) == pressed else None
            case Cancel():
                self.pressed = None
        return None

    def shortcut(self, key: Key) -> Control | None:
        bound = [target for target in self.targets if key.name in target.keys]
        return next((target for target in bound if target.lit), bound[0] if bound else None)

    def focused(self) -> Control | None:
        target = self.named(self.focus)
        return target if target and target.lit else None

    def move_focus(self, key: Key) -> None:
        lit = [target for target in self.targets if target.lit]
        current = self.focused()
        if not lit or key.name not in (*_DIRECTIONS, "tab", "shift+tab"):
            return
        if current is None:
            self.focus = lit[0].name
        elif key.name in _DIRECTIONS:
            self.focus = _nearest(current, lit, *_DIRECTIONS[key.name]).name
        else:
            self.focus = lit[(lit.index(current) + (1 if key.name == "tab" else -1)) % len(lit)].name


def _name(target: Control | None) -> str | None:
    return target.name if target else None


def _nearest(start: Control, targets: list[Control], dx: int, dy: int) -> Control:
    def cost(target: Control) -> float:
        here, there = start.rect, target.rect
        x_gap = max(there.left - here.right, here.left - there.right, 0)
        y_gap = max(there.top - here.bottom, here.top - there.bottom, 0)
        drift = abs(there.centerx - here.centerx) + abs(there.centery - here.centery)
        return (x_gap + 8 * y_gap if dx else y_gap + x_gap / 4) + drift / 100

    def is_ahead(there: FRect) -> bool:
        here = start.rect
        ahead = (there.centerx - here.centerx) * dx + (there.centery - here.centery) * dy
        return ahead > (here.w + there.w if dx else here.h + there.h) / 2 - 2

    return min((target for target in targets if is_ahead(target.rect)), key=cost, default=start)
