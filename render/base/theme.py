"""The look: colours, type scale, spacing and durations. Lengths are in points, times in seconds."""

from typing import NamedTuple

from render.base.palette import Ink, Paint

Colour = Ink | Paint

# Colours that follow the felt, and the ground that they are drawn on
TEXT, QUIET, UNLIT, INVERSE = Ink.TEXT, Ink.QUIET, Ink.UNLIT, Ink.INVERSE
LOSS, GAIN, COACH, METAL = Ink.LOSS, Ink.GAIN, Ink.COACH, Ink.METAL
PANEL, PANEL_EDGE, PLATE, PLATE_EDGE = Ink.PANEL, Ink.PANEL_EDGE, Ink.PLATE, Ink.PLATE_EDGE
INLAY, INLAY_EDGE, ROW, ROW_BEST = Ink.INLAY, Ink.INLAY_EDGE, Ink.ROW, Ink.ROW_BEST
KEY, KEY_BRIGHT, KEY_PRESSED, KEY_UNLIT = Ink.KEY, Ink.KEY_BRIGHT, Ink.KEY_PRESSED, Ink.KEY_UNLIT
CHOSEN = Ink.CHOSEN

# Colours that are the same everywhere
GOLD: Paint = (244, 192, 66)  # kept for "do this next"
GOLD_BRIGHT: Paint = (254, 214, 104)
GOLD_PRESSED: Paint = (220, 168, 48)
GOLD_WASH: Paint = (244, 192, 66, 44)
TROUGH: Paint = (0, 0, 0, 76)  # sunk into the felt
IVORY_WASH: Paint = (252, 247, 234, 34)
ON_LIGHT: Paint = (34, 26, 14)
ON_DARK: Paint = (252, 247, 234)
COACH_RING: Paint = (86, 170, 255)
DANGER: Paint = (156, 34, 42)
DANGER_BRIGHT: Paint = (180, 46, 52)
SCRIM: Paint = (12, 8, 8, 150)
SHADOW: Paint = (0, 0, 0)
CLEAR: Paint = (0, 0, 0, 0)
ROSE: Paint = (255, 122, 116)
MOONLIGHT: Paint = (250, 240, 200)


class Type(NamedTuple):
    size: float
    bold: bool = False


# Type scale
BANNER = Type(40, True)
GAME_NAME = Type(32, True)
TITLE = Type(26, True)
HEADING = Type(20, True)
BODY = Type(17)
STRONG = Type(17, True)
NOTE_TEXT = Type(15.5)
SMALL = Type(14)
SMALL_STRONG = Type(14, True)
NOTE = Type(13)
CAPTION = Type(12, True)
LINE_HEIGHT = 1.45
LEAST_SHRINK = 0.78  # a line that is too long shrinks this far before it is cut

# Spacing
GAP = 8
PAD = 16
MARGIN = 24
EDGE = 10
TOUCH = 48
LEAST_TOUCH = 44  # logical pixels
BUTTON = 52
FORM_ROW = 58
RADIUS = 10
SHEET_RADIUS = 18
LIP = 3  # the side of a raised button
MARK = 24  # the height of a small label
RING = 2.5
TAP_SLOP = 12
SWIPE = 48

# Every layout must fit these; a smaller window is scaled down to hold them, a larger one scaled up.
LEAST_WIDE, USUAL_WIDE = (1000, 660), (1280, 800)
LEAST_TALL, USUAL_TALL = (480, 780), (600, 960)
LEAST_WINDOW = (400, 400)
WIDE_ASPECT = 1.2

# Durations
FRAME = 1 / 60
NUDGE = 0.15
FLIGHT, LONGEST_FLIGHT = 0.32, 0.35
SKIM = 0.22  # a face-down card that is dealt
GATHER = 0.06  # between the cards of a trick that is swept away
FADE = 0.18
SHUFFLE = 0.6
DEALING = 1.5
THINK = 0.42
STEP_OF_PLAN = 0.2
READ_TRICK = 0.95
SHOW_RECEIVED = 1.3
SHOW_HANDS = 1.4
REACTION = 2.2
GLANCE = 1.4
BLINK, BLINK_EVERY = 0.13, 3.7
COUNT_UP = 0.7
REMARK = 3.5
NOTICE, BRIEF_NOTICE = 8.0, 1.2
DOUBLE_TAP = 0.3
SWIPE_TIME = 0.4
PACE = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}


def sign_ink(amount: float) -> Colour:
    return GAIN if amount > 0 else LOSS if amount < 0 else TEXT
