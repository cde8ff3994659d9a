"""What the computer's characters say at a big moment. It is told only what every seat has seen."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from game.text.language import Catalogue
from render.table.roster import Roster
from render.table.staging.plans import Moment


class Occasion(NamedTuple):
    chance: float  # that anybody speaks
    # The catalogues' names for the lines of the moment's own seat, of its victim, and of the others.
    own: str | None = None
    victim: str | None = None
    others: str | None = None


OCCASIONS = {
    Moment.HEARTS_BROKEN: Occasion(0.25, "broke_hearts", others="saw_hearts_broken"),
    Moment.QUEEN: Occasion(0.6, "took_queen", others="dodged_queen"),
    Moment.QUEEN_FOR_A_MOON: Occasion(1, "shooting", others="fears_moon"),
    Moment.MOON: Occasion(1, "shot_moon", others="beaten"),
    Moment.SUN: Occasion(1, "won_whole", others="beaten"),
    Moment.THANK: Occasion(0.5, "thanked", "was_thanked"),
    Moment.STOP: Occasion(0.8, "stopped", others="saw_stop"),
    Moment.HULA: Occasion(1, "won_whole", "pays_for_all", "beaten"),
    Moment.WENT_OUT: Occasion(0.5, "won", "pays_for_all", "lost"),
    Moment.DOUBLE_STAGE: Occasion(0.5, others="double_stage"),
}
_INVOLVED = 6  # times as likely to speak as a seat that only watched


def lines_of(words: Catalogue, character: str, topic: str) -> list[str]:
    text = words.texts.get(f"talk.{character}.{topic}")
    return text.split(" | ") if text else []


class Talk:
    def __init__(self, roster: Roster, rng: Random) -> None:
        self._roster, self._rng = roster, rng
        self._last: dict[tuple[str, str], int] = {}

    def remark(
        self, words: Catalogue, moment: Moment, seat: int | None, victim: int | None
    ) -> tuple[int, str] | None:
        """Who speaks and what, if anybody does. A character uses all its lines before it repeats one."""
        occasion, rng = OCCASIONS[moment], self._rng
        able = []
        for number in sorted(self._roster.computers):
            topic = (
                occasion.own if number == seat else occasion.victim if number == victim else occasion.others
            )
            if topic and lines_of(words, self._roster.characters[number], topic):
                able += [(number, topic)] * (_INVOLVED if number in (seat, victim) else 1)
        if not able or rng.random() >= occasion.chance:
            return None
        speaker, topic = rng.choice(able)
        key = (self._roster.characters[speaker], topic)
        lines = lines_of(words, *key)
        self._last[key] = self._last.get(key, rng.randrange(len(lines))) + 1
        return speaker, lines[self._last[key] % len(lines)]
