"""Geometry on paths, written as SVG path data with the absolute commands M, L, H, V, Q, C and Z.

A point is a complex number, with y downwards, so that turning and scaling are one multiplication.
"""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

Step = tuple[str, tuple[complex, ...]]

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)")
_UNIT_CIRCLE = "M1 0C1 .552 .552 1 0 1C-.552 1-1 .552-1 0C-1-.552-.552-1 0-1C.552-1 1-.552 1 0Z"
_CHORDS_IN_A_CURVE = 8


@lru_cache(maxsize=128)
def _steps(path: str) -> tuple[Step, ...]:
    steps: list[Step] = []
    for command, text in _COMMAND.findall(path):
        numbers = [float(number) for number in _NUMBER.findall(text)]
        match command:
            case "H":
                steps.append(("L", (complex(numbers[0], steps[-1][1][-1].imag),)))
            case "V":
                steps.append(("L", (complex(steps[-1][1][-1].real, numbers[0]),)))
            case "M" | "L" | "Q" | "C" | "Z":
                steps.append((command, tuple(map(complex, numbers[::2], numbers[1::2]))))
            case _:
                raise ValueError(f"the path command {command!r} cannot be moved or measured")
    return tuple(steps)


def _written(steps: Iterable[Step], move: Callable[[complex], complex] = complex) -> str:
    return "".join(
        command + " ".join([f"{point.real:.2f} {point.imag:.2f}" for point in map(move, points)])
        for command, points in steps
    )


def _reflection(point: complex) -> complex:
    return -point.conjugate()


def polar(radius: float, degrees: float) -> complex:
    """Clockwise from twelve o'clock."""
    return cmath.rect(radius, math.radians(degrees - 90))


def moved(path: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    factor, offset = cmath.rect(scale, math.radians(turn)), complex(x, y)
    return _written(_steps(path), lambda point: point * factor + offset)


def oval(x: float, y: float, across: float, down: float) -> str:
    return _written(_steps(_UNIT_CIRCLE), lambda at: complex(x + at.real * across, y + at.imag * down))


def circle(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def rounded(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    near = radius * 0.448
    return (
        f"M{left + radius} {top}H{right - radius}"
        f"C{right - near} {top} {right} {top + near} {right} {top + radius}V{bottom - radius}"
        f"C{right} {bottom - near} {right - near} {bottom} {right - radius} {bottom}H{left + radius}"
        f"C{left + near} {bottom} {left} {bottom - near} {left} {bottom - radius}V{top + radius}"
        f"C{left} {top + near} {left + near} {top} {left + radius} {top}Z"
    )


def through(points: Iterable[complex]) -> str:
    return _written(("L" if index else "M", (point,)) for index, point in enumerate(points))


def pair(path: str) -> str:
    """The path, and its reflection in x = 0."""
    return path + _written(_steps(path), _reflection)


def whole(half: str) -> str:
    """The closed shape whose right half is given, starting and ending on x = 0."""
    back = [
        (command, (*points[-2::-1], before[-1])) for (_, before), (command, points) in pairwise(_steps(half))
    ]
    return half + _written(reversed(back), _reflection) + "Z"


def around(path: str, count: int, start: float = 0) -> str:
    """Copies of the path, turned evenly about the origin."""
    return "".join(moved(path, turn=start + 360 * index / count) for index in range(count))


def fanned(path: str, turns: Iterable[float]) -> str:
    return "".join(moved(path, turn=turn) for turn in turns)


def corners(path: str) -> list[complex]:
    """One unbroken path as a chain of short chords."""
    chain: list[complex] = []
    for command, points in _steps(path):
        if command == "Z":
            chain.append(chain[0])
        elif command in "ML":
            chain.extend(points)
        else:
            controls = (chain[-1], *points)
            chain.extend(_bezier(controls, (n + 1) / _CHORDS_IN_A_CURVE) for n in range(_CHORDS_IN_A_CURVE))
    return chain


def _bezier(controls: tuple[complex, ...], t: float) -> complex:
    while len(controls) > 1:
        controls = tuple([a + (b - a) * t for a, b in pairwise(controls)])
    return controls[0]


def along(path: str, motif: str, gap: float) -> str:
    """Copies of the motif at even gaps along the path, each turned to follow it."""
    chords = list(pairwise(corners(path)))
    length = sum(abs(end - start) for start, end in chords)
    gap = length / max(1, round(length / gap))
    copies, ahead = [], gap / 2
    for start, end in chords:
        chord = end - start
        while ahead < abs(chord):
            at = start + chord * ahead / abs(chord)
            copies.append(moved(motif, at.real, at.imag, turn=math.degrees(cmath.phase(chord))))
            ahead += gap
        ahead -= abs(chord)
    return "".join(copies)


def _spans(outline: list[complex], gap: float) -> Iterator[tuple[int, float, float]]:
    """Where each of the level lines y = row × gap runs inside the outline."""
    heights = [point.imag / gap for point in outline]
    for row in range(math.ceil(min(heights)), math.floor(max(heights)) + 1):
        y = row * gap
        crossings = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in pairwise(outline)
            if (a.imag <= y) != (b.imag <= y)
        )
        for left, right in zip(crossings[::2], crossings[1::2], strict=True):
            yield row, left, right


def hatched(region: str, gap: float, *turns: float) -> str:
    """Parallel lines across a closed path, one set for each angle."""
    lines, outline = [], corners(region)
    for turn in turns:
        factor = cmath.rect(1, math.radians(turn))
        for row, left, right in _spans([point / factor for point in outline], gap):
            lines.append(through(complex(x, row * gap) * factor for x in (left, right)))
    return "".join(lines)


def strewn(region: str, motif: str, across: float, down: float, margin: float = 3) -> str:
    """Copies of the motif in staggered rows inside a closed path."""
    copies = []
    for row, left, right in _spans(corners(region), down):
        shift = row % 2 / 2
        first, last = (left + margin) / across - shift, (right - margin) / across - shift
        for column in range(math.ceil(first), math.floor(last) + 1):
            copies.append(moved(motif, (column + shift) * across, row * down))
    return "".join(copies)


def swept(path: str, reach: float) -> str:
    """What a level nib covers as it follows the path. No step may turn back in height."""
    strokes: list[Step] = []
    for (_, before), (command, points) in pairwise(_steps(path)):
        if command not in "MZ":
            run = (before[-1], *points)
            down = run if run[0].imag < run[-1].imag else run[::-1]  # so that all wind the same way
            right, left = [point + reach for point in down], [point - reach for point in reversed(down)]
            strokes += [("M", (right[0],)), (command, (*right[1:],))]
            strokes += [("L", (left[0],)), (command, (*left[1:],)), ("Z", ())]
    return _written(strokes)
