"""The lesson: eight tricks that each teach one thing, and five that play themselves."""

from game.coach.lessons import Lesson, read_lesson
from game.hearts.spec import SPEC

HANDS = [
    "3C KC 4D QD KD AD 2H 6H JH 3S 4S 5S 8S",
    "6C 7C 9C TC 6D JD 7H 9H KH AH 6S 7S KS",
    "4C JC QC AC 3D 5D TD 4H 8H QH 9S TS AS",
    "2C 5C 8C 2D 7D 8D 9D 3H 5H TH 2S JS QS",
]
SCRIPT = """
0 pass QD KD AD: pass, 1 pass JD KH KS, 2 pass AC QH AS, 3 pass 2C TH QS
0 play 2C: open, 1 play 9C, 2 play QC, 3 play AC
3 play 8D, 0 play 4D: follow, 1 play AD, 2 play TD
1 play 6D, 2 play JD, 3 play 9D, 0 play QS: queen
2 play 5D, 3 play 7D, 0 play JH: break, 1 play KD
1 play 9H, 2 play 8H, 3 play 5H, 0 play 6H: duck
1 play QD, 2 play 3D, 3 play 2D, 0 play TH: moon
1 play 7C, 2 play JC, 3 play 8C, 0 play KC: free_trick
0 play 2H: lead_low, 1 play 7H, 2 play 4H, 3 play QH
3 play 3H, 0 play 8S, 1 play AH, 2 play KH
1 play 6S, 2 play 9S, 3 play AS, 0 play 5S
3 play 5C, 0 play 3C, 1 play TC, 2 play 4C
1 play 7S, 2 play KS, 3 play JS, 0 play 4S
2 play TS, 3 play 2S, 0 play 3S, 1 play 6C
"""


def lesson() -> Lesson:
    return read_lesson(SPEC, "basics", {"hands": HANDS}, SCRIPT)


LESSONS = {"basics": lesson}
