"""The look: palette, type scale, spacing and durations. Lengths are in points, times in seconds."""

from typing import NamedTuple

Colour = tuple[int, ...]  # RGB or RGBA

# Palette
TEXT: Colour = (244, 239, 226)
QUIET: Colour = (196, 210, 200)
UNLIT: Colour = (146, 162, 155)
GOLD: Colour = (240, 196, 84)  # kept for "do this next"
GOLD_BRIGHT: Colour = (252, 216, 118)
GOLD_PRESSED: Colour = (214, 170, 62)
GOLD_WASH: Colour = (240, 196, 84, 44)
ON_LIGHT: Colour = (30, 26, 16)
LOSS: Colour = (255, 152, 140)
GAIN: Colour = (142, 224, 172)
COACH: Colour = (150, 206, 255)
PANEL: Colour = (16, 28, 26)
PANEL_EDGE: Colour = (58, 74, 68)
PLATE: Colour = (8, 18, 16, 205)
PLATE_EDGE: Colour = (255, 255, 255, 34)
TILE: Colour = (6, 16, 14, 150)
INLAY: Colour = (0, 0, 0, 46)
INLAY_EDGE: Colour = (255, 255, 255, 22)
ROW: Colour = (25, 40, 37)
ROW_BEST: Colour = (30, 58, 46)
KEY: Colour = (42, 62, 57)
KEY_BRIGHT: Colour = (56, 80, 73)
KEY_PRESSED: Colour = (30, 46, 42)
KEY_UNLIT: Colour = (14, 26, 24, 190)
DANGER: Colour = (140, 44, 44)
DANGER_BRIGHT: Colour = (164, 54, 52)
SCRIM: Colour = (4, 10, 9, 172)
SHADOW: Colour = (0, 0, 0)
CLEAR: Colour = (0, 0, 0, 0)
RED_SUIT_ON_DARK: Colour = (255, 122, 116)
RED_SUIT_ON_LIGHT: Colour = (160, 24, 34)
MOONLIGHT: Colour = (250, 240, 200)
QUEENS_LILAC: Colour = (186, 164, 240)
CONFETTI: tuple[Colour, ...] = (GOLD, TEXT, RED_SUIT_ON_DARK, COACH, GAIN)
DIMMED_CARD: Colour = (176, 182, 186)  # multiplies the card's own colours


class Type(NamedTuple):
    size: float
    bold: bool = False


# Type scale
BRAND = Type(58, True)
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
RADIUS = 12
SHEET_RADIUS = 22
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
FADE = 0.18
SHUFFLE = 0.6
DEALING = 1.3
THINK = 0.42
STEP_OF_PLAN = 0.2
READ_TRICK = 0.95
SHOW_RECEIVED = 1.3
SHOW_HANDS = 1.4
FLOURISH = 1.5
REACTION = 2.2
BLINK, BLINK_EVERY = 0.13, 3.7
COUNT_UP = 0.7
REMARK = 3.5
NOTICE, BRIEF_NOTICE = 8.0, 1.2
DOUBLE_TAP = 0.3
SWIPE_TIME = 0.4
PACE = {"slow": 1.5, "normal": 1.0, "fast": 0.55, "instant": 0.0}


def sign_ink(amount: float) -> Colour:
    return GAIN if amount > 0 else LOSS if amount < 0 else TEXT
