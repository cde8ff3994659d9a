"""Points, rectangles and easing."""

from pygame import FRect

Point = tuple[float, float]
Size = tuple[int, int]


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def columns(area: FRect, count: int, gap: float) -> list[FRect]:
    width = (area.w - gap * (count - 1)) / count
    return [FRect(area.x + index * (width + gap), area.y, width, area.h) for index in range(count)]


def rows(area: FRect, count: int, gap: float) -> list[FRect]:
    height = (area.h - gap * (count - 1)) / count
    return [FRect(area.x, area.y + index * (height + gap), area.w, height) for index in range(count)]


def cut_top(area: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The strip, and what is left."""
    rest = FRect(area.x, area.y + height + gap, area.w, area.h - height - gap)
    return FRect(area.x, area.y, area.w, height), rest


def cut_bottom(area: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, strip = cut_top(area, area.h - height - gap, gap)
    return strip, rest


def cut_left(area: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(area.x + width + gap, area.y, area.w - width - gap, area.h)
    return FRect(area.x, area.y, width, area.h), rest


def cut_right(area: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest, strip = cut_left(area, area.w - width - gap, gap)
    return strip, rest


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


def ease_out(progress: float) -> float:
    return 1 - (1 - clamp(progress, 0, 1)) ** 3
