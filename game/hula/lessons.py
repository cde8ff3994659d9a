"""The lessons: the rules in four turns, and then one skill in each."""

from functools import partial

from game.coach.lessons import Lesson, read_lesson
from game.core.cards import DECK, cards, write_cards
from game.hula.spec import SPEC

# For each: the four hands, the cards that are drawn, and the moves.
_ROUNDS = {
    "basics": (
        "9C 9D QD 4H 5H 8S KS / 3C 6C 5D 8D JH KH QS / TC KC TD TH QH 5S 6S / 2C 2D 6D KD 3H 4S JS",
        "JC 2S JD 4C 9H 3S AD AS 4D 7S 2H 7D",
        """
        0 draw: draw, 0 discard KS: discard
        1 draw, 1 discard KH, 2 draw, 2 meld TC TD TH, 2 discard KC, 3 draw, 3 discard KD
        0 draw: melds, 0 meld 9C 9D 9H: set, 0 discard QD: total
        1 draw, 1 discard QS, 2 draw, 2 discard QH, 3 draw, 3 discard 3H
        0 thank 3H 4H 5H: thank, 0 discard JC: hula
        1 draw, 1 discard JH, 2 draw, 2 meld 5S 6S 7S, 2 discard JD, 3 draw, 3 meld 2C 2D 2H, 3 discard JS
        0 draw: stop, 0 meld 7D: seven, 0 attach 8S 3: attach
        """,
    ),
    "discards": (
        "7H 5H KS QD 9C 2C AC / QC 5D 5S 5C 7D TC TH / 8C 9D JH 4S 6S 2D KD / JC 9H 8S 2S AD 3H 4C",
        "6D 3D 3S 6C TS 8D 4D QH 8H KH 4H JD 3C",
        """
        0 draw: watch, 0 meld 7H: meld, 0 discard KS: early
        1 draw, 1 discard QC, 2 draw, 2 discard 8C, 3 draw, 3 discard JC
        0 draw, 0 discard QD: same_rank
        1 draw, 1 meld 5C 5D 5S, 1 meld 7D, 1 attach 8D 2, 1 discard 3D, 2 draw, 2 discard 9D
        3 draw, 3 discard 9H
        0 draw: danger, 0 attach 8H 0, 0 attach 5H 1, 0 attach 6D 2, 0 discard 9C: dead
        1 draw, 1 discard KH, 2 draw, 2 discard KD, 3 draw, 3 discard QH
        0 draw: draw, 0 meld AC 2C 3C: out, 0 discard TS: last
        """,
    ),
    "holding": (
        "4C TC JD 9H 3S 4S 5S / 9C JC KC QD 4H 5H 6S / 5C 2D 3H 7H TH 2S JS / 3C 3D 4D 7D 9D JH KS",
        "2C 8S KD 9S 8H QH TS 6C 6D 7C KH 8D",
        """
        0 draw: aim, 0 discard JD: hold
        1 draw, 1 discard QD, 2 draw, 2 meld 7H, 2 discard JS, 3 draw, 3 meld 7D, 3 discard JH
        0 draw, 0 discard TC: attaches
        1 thank 9C TC JC, 1 discard KC, 2 draw, 2 discard QH, 3 draw, 3 discard KS
        0 draw: risk, 0 discard 2C: outs
        1 draw, 1 attach 6D 1, 1 discard 6S, 2 draw, 2 meld 7C, 2 discard TH, 3 draw, 3 discard KH
        0 draw, 0 meld 3S 4S 5S: now, 0 attach 8H 0, 0 attach 9H 0, 0 attach 8D 1, 0 attach 6C 3, 0 discard 4C
        """,
    ),
    "stopping": (
        "7D 8D AD KH 8S JS AS / 4C JC 3D TD JH 7S TS / TC JD 3H 6H QH 3S 4S / 6C 7C AC 2D 4H 8H QS",
        "9H 2H KC 5S 5C 9C TH 6D 6S 9D",
        """
        0 draw: aim, 0 meld 7D, 0 discard KH: high
        1 draw, 1 meld 7S, 1 discard 4C, 2 draw, 2 discard KC, 3 draw, 3 meld 7C, 3 attach 6C 2, 3 discard QS
        0 draw, 0 attach 8D 0, 0 attach 8S 1, 0 attach 5C 2, 0 discard JS: lower
        1 thank JC JH JS, 1 discard 2H, 2 draw, 2 discard QH, 3 draw, 3 discard 4H
        0 draw: not_yet, 0 attach 6D 0, 0 discard 9H: two
        1 draw, 1 attach 6S 1, 1 discard 3D, 2 thank 3D 3H 3S, 2 attach JD 3, 2 discard 6H
        3 draw, 3 attach 9D 0, 3 attach 5S 1, 3 discard 8H
        0 stop: now
        """,
    ),
}


def _lesson(name: str) -> Lesson:
    dealt, drawn, script = _ROUNDS[name]
    hands = dealt.split(" / ")
    placed = cards(" ".join((*hands, drawn)))
    stock = write_cards((*cards(drawn), *(each for each in DECK if each not in placed)))
    return read_lesson(SPEC, name, {"first": 0, "hands": hands, "stock": stock}, script)


LESSONS = {name: partial(_lesson, name) for name in _ROUNDS}
