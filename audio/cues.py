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
    MOON = auto()
    MELD = auto()
    ATTACH = auto()
    THANK_CHANCE = auto()
    THANK = auto()
    STOP = auto()
    HULA = auto()
    COINS = auto()
    STAMP = auto()
    HINT = auto()
    ROUND_END = auto()
    WIN = auto()
    LOSE = auto()
