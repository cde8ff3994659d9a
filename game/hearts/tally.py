"""What the arena and the statistics count in a finished round of Hearts."""

from game.hearts.position import Position
from game.hearts.rules import QUEEN_OF_SPADES, moon_shooter, points_taken, taker_of


def tally(position: Position, seat: int) -> dict[str, int]:
    tricks = position.tricks
    shooter = moon_shooter(tricks)
    return {
        "moons": int(shooter == seat),
        "moons_conceded": int(shooter not in (None, seat)),
        "queens": int(taker_of(QUEEN_OF_SPADES, tricks) == seat),
        "clean_rounds": int(shooter is None and points_taken(tricks)[seat] == 0),
    }
