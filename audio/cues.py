"""Every sound the table can ask for."""

from enum import Enum, auto


class Cue(Enum):
    SHUFFLE = auto()
    DEAL = auto()
    SLIDE = auto()
    SNAP = auto()
    SWEEP = auto()
    FLIP = auto()
    LIFT = auto()
    TAP = auto()
    REFUSE = auto()
    YOUR_TURN = auto()
    HEARTS_BROKEN = auto()
    QUEEN = auto()
    QUEEN_FOR_A_MOON = auto()
    MOON = auto()
    MELD = auto()
    ATTACH = auto()
    THANK_CHANCE = auto()
    THANK = auto()
    STOP = auto()
    HULA = auto()
    DOUBLE_STAGE = auto()
    COINS = auto()
    STAMP = auto()
    HINT = auto()
    ROUND_END = auto()
    WIN = auto()
    LOSE = auto()


# The seconds from a big moment's start to its blow. The sound and the picture are both timed by these.
IMPACT = {
    Cue.HEARTS_BROKEN: 0.28,
    Cue.QUEEN: 0.24,
    Cue.QUEEN_FOR_A_MOON: 0.24,
    Cue.MOON: 0.74,
    Cue.THANK: 0.2,
    Cue.STOP: 0.36,
    Cue.HULA: 0.42,
    Cue.DOUBLE_STAGE: 0.3,
}
