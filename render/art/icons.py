"""The interface's icons: one round-ended line on a grid of 24."""

from __future__ import annotations

from dataclasses import dataclass

import pygame

from render.art.drawing import fill, group, line, paint_in_one_ink
from render.art.inks import RGB
from render.art.motifs import SPARK
from render.art.paths import circle, moved, oval, pair, polar, rounded, through

_WEIGHT = 1.9


@dataclass(frozen=True)
class _Icon:
    lines: str
    solid: str = ""


_RING = circle(12, 12, 9.5)
_SPEAKER = "M3 9.5H6.5L11.5 5V19L6.5 14.5H3Z"
_PLAY = "M7.5 4.5L19.5 12L7.5 19.5Z"
_PAUSE = "M7 5H9V19H7ZM15 5H17V19H15Z"
_GEAR = through(
    12 + 12j + polar(radius, 60 * tooth + turn)
    for tooth in range(6)
    for radius, turn in ((7, -19), (9.8, -12), (9.8, 12), (7, 19), (6.9, 30))
)

_ICONS = {
    "pause": _Icon(_PAUSE, _PAUSE),
    "play": _Icon(_PLAY, _PLAY),
    "menu": _Icon("M4 6H20M4 12H20M4 18H20"),
    "close": _Icon("M6 6L18 18M18 6L6 18"),
    "back": _Icon("M15 5L8 12L15 19"),
    "forward": _Icon("M9 5L16 12L9 19"),
    "up": _Icon("M5 15L12 8L19 15"),
    "down": _Icon("M5 9L12 16L19 9"),
    "first": _Icon("M6 5V19M18 5L11 12L18 19"),
    "last": _Icon("M18 5V19M6 5L13 12L6 19"),
    "check": _Icon("M4.5 12.5L9.5 17.5L19.5 6.5"),
    "plus": _Icon("M12 5V19M5 12H19"),
    "minus": _Icon("M5 12H19"),
    "sound": _Icon(_SPEAKER + "M15.3 9Q17.6 12 15.3 15M18.4 5.8Q23.6 12 18.4 18.2"),
    "muted": _Icon(_SPEAKER + "M16 9.3L21.4 14.7M21.4 9.3L16 14.7"),
    "settings": _Icon(_GEAR + "Z" + circle(12, 12, 3)),
    "book": _Icon("M12 6.5Q8 3.5 2.5 5V18.5Q8 17 12 20Q16 17 21.5 18.5V5Q16 3.5 12 6.5V20"),
    "chart": _Icon("M3.5 3.5V20.5H21M8.5 16.5V12M13.5 16.5V6M18.5 16.5V9.5"),
    "history": _Icon(
        "M3.6 14.5C5 19 9 21 12.5 21C17.5 21 21.3 17 21.3 12C21.3 7 17.5 3 12.5 3"
        "C8.5 3 5.5 5.5 3.5 9M3 4.2V9.2H8M12.5 7.5V12.3L15.7 14.3"
    ),
    "globe": _Icon(_RING + oval(12, 12, 4.2, 9.5) + "M2.5 12H21.5"),
    "exit": _Icon("M10 3.5H6Q4 3.5 4 5.5V18.5Q4 20.5 6 20.5H10M10 12H21M16.5 7.5L21 12L16.5 16.5"),
    "bulb": _Icon(
        "M9 17.5C9 14 5.5 13.5 5.5 9C5.5 5.3 8.4 2.5 12 2.5C15.6 2.5 18.5 5.3 18.5 9"
        "C18.5 13.5 15 14 15 17.5ZM10 21.3H14"
    ),
    "undo": _Icon("M8.5 4L3.5 9L8.5 14M3.5 9H14.5C22.5 9 22.5 20 14.5 20H10"),
    "eye": _Icon("M2 12C6.5 3 17.5 3 22 12C17.5 21 6.5 21 2 12Z" + circle(12, 12, 3)),
    "counter": _Icon("M6 5V19M10 5V19M14 5V19M18 5V19M2.5 16L21.5 8"),
    "scores": _Icon(rounded(3, 4, 21, 20, 2.5) + "M3 9.5H21M3 14.8H21M10 4V20"),
    "sort": _Icon("M6.5 4.5V19.5M3 16L6.5 19.5L10 16M13 6H21.5M13 11.5H19M13 17H16"),
    "skip": _Icon("M3.5 6L11.5 12L3.5 18ZM13 6L21 12L13 18Z"),
    "crown": _Icon("M5 16.5L3 6.5L8.3 10.5L12 4L15.7 10.5L21 6.5L19 16.5ZM5.3 20.3H18.7"),
    "sun": _Icon(
        "M12 2V4.5M12 19.5V22M2 12H4.5M19.5 12H22M5 5L6.7 6.7M17.3 17.3L19 19M5 19L6.7 17.3M17.3 6.7L19 5",
        circle(12, 12, 4.6),
    ),
    "moon": _Icon("M10.5 3C1 5 .5 19.5 11 21C16 21.6 20 18.5 21 13.8C13.5 17.5 6.5 10.5 10.5 3Z"),
    "broken_heart": _Icon(
        "M12 6.5C9 1.5 2.5 3.5 2.5 9C2.5 14 8.5 17.5 12 21C15.5 17.5 21.5 14 21.5 9"
        "C21.5 3.5 15 1.5 12 6.5L10 10.3L13.8 12.8L11.8 16.3"
    ),
    "coin": _Icon(
        oval(10.5, 12, 7.5, 9.3) + "M10.5 2.7H14C24 3.5 24 20.5 14 21.3H10.5", moved(SPARK, 10.5, 12, 1.15)
    ),
    "calendar": _Icon(
        rounded(3.5, 5, 20.5, 21, 2.5) + "M3.5 10H20.5M8 2.8V6.5M16 2.8V6.5", rounded(7, 13, 11, 17, 1)
    ),
    "cap": _Icon("M2 9L12 4L22 9L12 14ZM6 11.5V17Q12 22 18 17V11.5M22 9V15"),
    "warning": _Icon(
        "M10.5 4.3Q12 2 13.5 4.3L21.6 18Q22.6 20.3 20 20.3H4Q1.4 20.3 2.4 18ZM12 9V13", circle(12, 16.6, 1.2)
    ),
    "meld": _Icon(
        rounded(7.3, 4, 16.7, 19, 2)
        + moved(pair("M5-5.5L9-4.4Q10.8-3.8 10.3-2L7.8 7Q7.2 8.6 5.5 8.2L3 7.2"), 12, 12)
    ),
    "attach": _Icon(rounded(2.5, 4.5, 13, 19.5, 2) + "M19.3 9V15M16.3 12H22.3"),
    "discard": _Icon(rounded(2.5, 4.5, 13, 19.5, 2) + "M19 6V18M16 15L19 18L22 15"),
    "draw": _Icon(rounded(2.5, 4.5, 13, 19.5, 2) + "M19 18V6M16 9L19 6L22 9"),
    "stop": _Icon(through(12 + 12j + polar(10.2, 22.5 + 45 * side) for side in range(8)) + "ZM7.5 12H16.5"),
    "thank": _Icon(
        "M6 3.5H18Q21.5 3.5 21.5 7V14Q21.5 17.5 18 17.5H12L7 21.5V17.5H6Q2.5 17.5 2.5 14V7Q2.5 3.5 6 3.5Z",
        "M12 8.4C10.5 5.6 7.6 6.8 7.8 9.2C8 11.4 10.5 12.8 12 14.6"
        "C13.5 12.8 16 11.4 16.2 9.2C16.4 6.8 13.5 5.6 12 8.4Z",
    ),
    "flag": _Icon("M5 21.5V4C10 1 14 7.5 20 4V14.5C14 18 10 11.5 5 14.5"),
    "people": _Icon(
        circle(9, 8, 3.6)
        + "M2.5 20C2.5 12.5 15.5 12.5 15.5 20M16 4.6C20 5.2 20 10.8 16 11.4M18.2 14.8Q21.5 16.2 21.5 20"
    ),
    "smile": _Icon(circle(12, 12, 9.2) + "M7.8 14C9.6 17.6 14.4 17.6 16.2 14M9 9V10.2M15 9V10.2"),
    "copy": _Icon("M9 9H20V20H9ZM5.5 15H4V4H15V5.5"),
    "magnifier": _Icon(circle(10.5, 10.5, 7) + "M15.7 15.7L21 21"),
    "sparkle": _Icon(moved(SPARK, 10.5, 13.5, 2), moved(SPARK, 19, 5, 1)),
    "arrow_left": _Icon("M20 12H4M10.5 5.5L4 12L10.5 18.5"),
    "arrow_right": _Icon("M4 12H20M13.5 5.5L20 12L13.5 18.5"),
    "arrow_up": _Icon("M12 20V4M5.5 10.5L12 4L18.5 10.5"),
}
ICONS = tuple(_ICONS)


def draw_icon(name: str, size: int, colour: RGB) -> pygame.Surface:
    if name not in _ICONS:
        raise ValueError(f"there is no icon called {name!r}")
    icon = _ICONS[name]
    drawing = group(line(icon.lines, colour, _WEIGHT), fill(icon.solid, colour))
    return paint_in_one_ink(drawing, size, (0, 0, 24, 24), colour)
