"""The lesson: four turns, from the first draw to going out."""

from game.coach.lessons import Lesson, read_lesson
from game.core.cards import DECK, cards, write_cards
from game.hula.spec import SPEC

HANDS = [
    "9C 9D QD 4H 5H 8S KS",
    "3C 6C 5D 8D JH KH QS",
    "TC KC TD TH QH 5S 6S",
    "2C 2D 6D KD 3H 4S JS",
]
DRAWN = "JC 2S JD 4C 9H 3S AD AS 4D 7S 2H 7D"
SCRIPT = """
0 draw: draw, 0 discard KS: discard
1 draw, 1 discard KH, 2 draw, 2 meld TC TD TH, 2 discard KC, 3 draw, 3 discard KD
0 draw: melds, 0 meld 9C 9D 9H: set, 0 discard QD: total
1 draw, 1 discard QS, 2 draw, 2 discard QH, 3 draw, 3 discard 3H
0 thank 3H 4H 5H: thank, 0 discard JC: hula
1 draw, 1 discard JH, 2 draw, 2 meld 5S 6S 7S, 2 discard JD, 3 draw, 3 meld 2C 2D 2H, 3 discard JS
0 draw: stop, 0 meld 7D: seven, 0 attach 8S 3: attach
"""


def lesson() -> Lesson:
    placed = cards(" ".join((*HANDS, DRAWN)))
    stock = write_cards((*cards(DRAWN), *(each for each in DECK if each not in placed)))
    return read_lesson(SPEC, "basics", {"first": 0, "hands": HANDS, "stock": stock}, SCRIPT)


LESSONS = {"basics": lesson}
