"""Every colour that the artwork uses."""

RGB = tuple[int, int, int]

WHITE = (255, 255, 255)
PAPER = (252, 249, 240)
PAPER_EDGE = (196, 188, 170)

SUIT_BLACK = (26, 28, 38)
SUIT_RED = (200, 28, 44)
SUIT_BLUE = (20, 92, 196)
SUIT_GREEN = (16, 122, 66)

LINE = (34, 32, 52)
RED = (200, 44, 52)
NAVY = (34, 56, 108)
JADE = (26, 122, 108)
GOLD = (232, 180, 72)
SKIN = (250, 220, 190)

FOREST = (20, 72, 50)
HARBOUR = (22, 60, 90)
CLARET = (88, 28, 42)
