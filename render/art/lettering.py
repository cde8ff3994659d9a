"""The logo's letters. Each is 100 tall, and is written with a level nib: thick uprights, thin bars."""

from __future__ import annotations

from typing import NamedTuple

from render.art.drawing import Drawing, group, line, shape
from render.art.inks import RGB
from render.art.paths import moved, oval, swept


class Letter(NamedTuple):
    width: float
    thick: str  # swept with the nib, so each step must run only up or only down
    thin: str
    solid: str = ""  # serifs


def _feet(*places: float) -> str:
    return "".join(moved("M-16 0H16Q8 0 8-11H-8Q-8 0-16 0Z", x, 100) for x in places)


def _heads(*places: float) -> str:
    return "".join(moved("M-16 0H16Q8 0 8 11H-8Q-8 0-16 0Z", x) for x in places)


_ARM = "M70 100V72Q64 97 46 100Z"
_UPRIGHT_A = "M84-4V104"  # ㅏ
LETTERS = {
    "H": Letter(84, "M16 0V100M68 0V100", "M16 49H68", _heads(16, 68) + _feet(16, 68)),
    "E": Letter(
        70,
        "M16 0V100",
        "M16 0H68M16 100H70M16 49H48",
        _heads(16) + _feet(16) + _ARM + "M68 0V25Q62 3 46 0ZM50 36V62Q47 50 38 49Q47 48 50 36Z",
    ),
    "A": Letter(84, "M42 0L69 100", "M35 2L11 100M20 68H58M-1 100H25", _feet(69)),
    "R": Letter(
        82,
        "M16 0V100M34 0C54 0 62 10 62 25C62 41 54 51 34 51C56 51 60 62 61 78C62 92 66 100 74 100",
        "M16 0H38M16 51H38",
        _heads(16) + _feet(16),
    ),
    "T": Letter(78, "M39 0V100", "M0 0H78", _feet(39) + "M0 0V28Q5 3 20 0ZM78 0V28Q73 3 58 0Z"),
    "S": Letter(
        66,
        "",
        "M28-1C42-2 52 4 59 16M38 101C22 102 11 96 3 82",
        "M28-1C12 0 3 12 3 27C3 63 52 54 52 81C52 93 46 99 38 101C55 100 65 89 65 72C65 36 15 44 15 18"
        "C15 8 21 1 28-1ZM60 0V29Q56 13 49 5ZM2 100V69Q6 86 14 95Z",
    ),
    "U": Letter(82, "M16 0V68C16 90 24 101 42 101", "M42 101C60 101 69 90 69 68V0M56 0H82", _heads(16)),
    "L": Letter(70, "M16 0V100", "M16 100H70", _heads(16) + _feet(16) + _ARM),
    "&": Letter(
        90,
        "M34 0C26 0 22 8 22 18C22 40 50 70 62 90C66 97 70 100 78 100"
        "M32 46C16 54 8 64 8 76C8 92 18 101 34 101",
        "M34 0C48 0 54 8 54 17C54 32 42 40 32 46M34 101C56 101 70 76 75 48M62 48H88",
    ),
    "하": Letter(106, "M32-2V16" + _UPRIGHT_A, "M0 19H64M84 48H106"),  # the logo puts a heart for its ring
    "트": Letter(100, "M18 2V66", "M10 2H86M18 34H82M18 66H88M0 99H100"),
    "훌": Letter(
        100,
        "M50-10V-2M50 48V56M80 67V86M20 86V105" + oval(50, 22, 23, 11),
        "M12-1H88M-2 48H102M12 67H80M20 86H80M20 105H90",
    ),
    "라": Letter(106, "M50 6V46M10 46V90" + _UPRIGHT_A, "M2 6H50M10 46H50M10 90Q44 90 66 83M84 48H106"),
}
_NIB = 7.5


def written(letter: Letter, colour: RGB, weight: float) -> Drawing:
    """`weight` is that of the thin strokes."""
    solids = (path for path in (swept(letter.thick, _NIB), letter.solid) if path)
    return group(*(shape(path, colour, colour, weight) for path in solids), line(letter.thin, colour, weight))
