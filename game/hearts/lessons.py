"""The lessons: the rules in eight tricks, and then one skill in each."""

from functools import partial

from game.coach.lessons import read_lesson
from game.hearts.spec import SPEC

# For each: the four hands, and the moves.
_ROUNDS = {
    "basics": (
        [
            "3C KC 4D QD KD AD 2H 6H JH 3S 4S 5S 8S",
            "6C 7C 9C TC 6D JD 7H 9H KH AH 6S 7S KS",
            "4C JC QC AC 3D 5D TD 4H 8H QH 9S TS AS",
            "2C 5C 8C 2D 7D 8D 9D 3H 5H TH 2S JS QS",
        ],
        """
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
        """,
    ),
    "pass": (
        [
            "3C 6C 6D JD KD 3H 5H 8H 2S 4S 7S 9S QS",
            "2C AC 5D 9D TD 2H 6H 7H JH 3S 6S 8S AS",
            "4C 8C 9C JC QC 3D 7D AD TH QH TS JS KS",
            "5C 7C TC KC 2D 4D 8D QD 4H 9H KH AH 5S",
        ],
        """
        0 pass 6D JD KD: pass, 1 pass AC TD AS, 2 pass AD QH KS, 3 pass 9H KH AH
        1 play 2C, 2 play AC, 3 play KC, 0 play 6C: received
        2 play 3D, 3 play 2D, 0 play QS: void, 1 play KD
        1 play 6S, 2 play AS, 3 play KS, 0 play 9S: spades
        2 play JS, 3 play 5S, 0 play 4S, 1 play 8S
        2 play TS, 3 play QH, 0 play 7S, 1 play 3S
        2 play 4C, 3 play TC, 0 play 3C, 1 play JH
        3 play 4H, 0 play 3H: guard, 1 play 2H, 2 play TH
        2 play 7D, 3 play 4D, 0 play AH: again, 1 play 6D
        2 play TD, 3 play 8D, 0 play KH, 1 play 9D
        2 play QC, 3 play 7C, 0 play 9H, 1 play 7H
        2 play JC, 3 play 5C, 0 play 8H, 1 play 6H
        2 play 9C, 3 play AD, 0 play 5H, 1 play JD
        2 play 8C, 3 play QD, 0 play 2S, 1 play 5D
        """,
    ),
    "queen": (
        [
            "2C 5C QC 3D 7D 8D JD QD 2S 3S 5S TS AS",
            "7C 8C AC 2D 5D TD 3H 5H 9H JH QH KH QS",
            "3C 4C 6C 9C TC JC 4D 6D AD 4H 7H 4S 6S",
            "KC 9D KD 2H 6H 8H TH AH 7S 8S 9S JS KS",
        ],
        """
        0 pass 2C 5C QC: pass, 1 pass 8C AC QS, 2 pass 6D AD 7H, 3 pass KC 9D KD
        1 play 2C, 2 play JC, 3 play KS, 0 play KC
        0 play 5S: lead, 1 play KH, 2 play 4S, 3 play JS
        3 play 9S, 0 play TS: under, 1 play QH, 2 play 6S
        0 play 2S: count, 1 play JH, 2 play QS, 3 play 8S
        2 play 4D, 3 play AD, 0 play JD: after, 1 play TD
        3 play 6D, 0 play 3D, 1 play 5D, 2 play 4H
        3 play 7S, 0 play 3S: duck, 1 play 9H, 2 play AC
        3 play 2H, 0 play 7D, 1 play 5H, 2 play TC
        1 play 3H, 2 play 9C, 3 play AH, 0 play 8D
        3 play TH, 0 play 9D, 1 play QC, 2 play 8C
        3 play 8H, 0 play QD, 1 play 7C, 2 play 6C
        3 play 7H, 0 play KD, 1 play 5C, 2 play 4C
        3 play 6H, 0 play AS, 1 play 2D, 2 play 3C
        """,
    ),
    "moons": (
        [
            "3C 4C AC 2D 5D 8D 9D TD QD KD AD 3H QS",
            "8C TC JC 4D 6D 7D 7H 8H 9H TH 7S TS JS",
            "2C 7C 9C QC 3D JD 2H QH AH 3S 5S 8S 9S",
            "5C 6C KC 4H 5H 6H JH KH 2S 4S 6S KS AS",
        ],
        """
        0 pass 3C 4C 3H: pass, 1 pass 8C TC JC, 2 pass JD QH AH, 3 pass KC KS AS
        2 play 2C, 3 play 6C, 0 play KC: take, 1 play 4C
        0 play QD: draw, 1 play 7D, 2 play 3D, 3 play JD
        0 play 8D: count, 1 play 6D, 2 play 2H, 3 play AH
        0 play KS: alone, 1 play JS, 2 play 9S, 3 play 6S
        0 play AS, 1 play TS, 2 play 8S, 3 play 4S
        0 play AC, 1 play 3C, 2 play QC, 3 play 5C
        0 play 5D: long, 1 play 4D, 2 play 5S, 3 play KH
        0 play 2D, 1 play TH, 2 play 3S, 3 play QH
        0 play 9D, 1 play 8H, 2 play JC, 3 play 2S
        0 play TD, 1 play 7S, 2 play TC, 3 play 6H
        0 play KD, 1 play 7H, 2 play 9C, 3 play 5H
        0 play AD, 1 play 3H, 2 play 8C, 3 play 4H
        0 play QS: queen, 1 play 9H, 2 play 7C, 3 play JH
        """,
    ),
    "stopping": (
        [
            "3C 8C 2D 3D 4D 7D 5H KH 2S 3S 4S 6S 7S",
            "4C 5C 6C 7C 9C 8D 2H 3H 4H 6H 7H 5S 8S",
            "2C JC QC KC AC KD AD JH QH AH QS KS AS",
            "TC 5D 6D 9D TD JD QD 8H 9H TH 9S TS JS",
        ],
        """
        2 play 2C, 3 play TC, 0 play 8C: watch, 1 play 7C
        3 play 9S, 0 play 7S, 1 play 8S, 2 play QS
        2 play AC, 3 play TH, 0 play 3C: signs, 1 play 9C
        2 play AH, 3 play 9H, 0 play 5H: wait, 1 play 7H
        2 play QH, 3 play 8H, 0 play KH: stop, 1 play 6H
        0 play 2S: exit, 1 play 5S, 2 play AS, 3 play JS
        2 play AD, 3 play QD, 0 play 7D, 1 play 8D
        2 play KD, 3 play JD, 0 play 4D, 1 play 3H
        2 play KS, 3 play TS, 0 play 6S, 1 play 4H
        2 play JH, 3 play TD, 0 play 4S, 1 play 2H
        2 play KC, 3 play 9D, 0 play 3S, 1 play 6C
        2 play QC, 3 play 6D, 0 play 3D, 1 play 5C
        2 play JC, 3 play 5D, 0 play 2D, 1 play 4C
        """,
    ),
}

LESSONS = {
    name: partial(
        read_lesson, SPEC, name, {"hands": hands}, script, passing="cycle" if " pass " in script else "none"
    )
    for name, (hands, script) in _ROUNDS.items()
}
