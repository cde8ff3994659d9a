"""What the arena and the statistics count in a finished round of Hearts."""

from game.hearts.position import Position
from game.hearts.rules import (
    QUEEN_OF_SPADES,
    clean_seats,
    moon_shooter,
    points_taken,
    reset_seats,
    sun_shooter,
    taker_of,
)


def tally(position: Position, seat: int) -> dict[str, int]:
    tricks, house = position.tricks, position.house
    shooter = moon_shooter(tricks)
    counts = {
        "moons": int(shooter == seat),
        "moons_conceded": int(shooter not in (None, seat)),
        "queens": int(taker_of(QUEEN_OF_SPADES, tricks) == seat),
        "clean_rounds": int(shooter is None and points_taken(tricks)[seat] == 0),
    }
    if house.sun:
        counts["suns"] = int(sun_shooter(tricks, house) == seat)
    if house.clean_bonus:
        counts["clean_bonuses"] = int(seat in clean_seats(tricks, house))
    if house.exact_reset:
        counts["resets"] = int(seat in reset_seats(position.totals, position.scores, house))
    return counts
