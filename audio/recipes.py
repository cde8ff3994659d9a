"""How each cue is made, how loud it is, and in how many variants."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum

import numpy as np

from audio import chimes, paper
from audio.cues import Cue
from audio.take import Take
from audio.waves import Wave, faded, loudness

INAUDIBLE = 10 ** (-54 / 20)


class Family(Enum):
    """Cues that are equally loud. The value is that loudness at full volume, in LUFS."""

    WHISPER = -32
    HANDLING = -29
    CARD = -25
    SIGNAL = -22
    MOMENT = -17


@dataclass(frozen=True)
class Recipe:
    perform: Callable[[Take], None]
    family: Family
    variants: int = 1
    room: float = 0.0


# In the order that a game first needs them, which is the order they are made in.
RECIPES = {
    Cue.TAP: Recipe(paper.tap, Family.WHISPER, variants=4),
    Cue.SHUFFLE: Recipe(paper.shuffle, Family.CARD, variants=2),
    Cue.DEAL: Recipe(paper.deal, Family.WHISPER, variants=8),
    Cue.LIFT: Recipe(paper.lift, Family.WHISPER, variants=4),
    Cue.SLIDE: Recipe(paper.slide, Family.HANDLING, variants=4),
    Cue.SNAP: Recipe(paper.snap, Family.CARD, variants=6),
    Cue.FLIP: Recipe(paper.flip, Family.HANDLING, variants=4),
    Cue.SWEEP: Recipe(paper.sweep, Family.HANDLING, variants=4),
    Cue.REFUSE: Recipe(paper.refuse, Family.CARD, variants=2),
    Cue.YOUR_TURN: Recipe(chimes.your_turn, Family.WHISPER, room=0.2),
    Cue.HINT: Recipe(chimes.hint, Family.SIGNAL, room=0.25),
    Cue.MELD: Recipe(chimes.meld, Family.SIGNAL, variants=2, room=0.2),
    Cue.ATTACH: Recipe(chimes.attach, Family.SIGNAL, variants=2, room=0.2),
    Cue.THANK_CHANCE: Recipe(chimes.thank_chance, Family.SIGNAL, room=0.2),
    Cue.THANK: Recipe(chimes.thank, Family.MOMENT, room=0.2),
    Cue.HEARTS_BROKEN: Recipe(chimes.hearts_broken, Family.MOMENT, room=0.3),
    Cue.QUEEN: Recipe(chimes.queen, Family.MOMENT, room=0.25),
    Cue.QUEEN_FOR_A_MOON: Recipe(chimes.queen_for_a_moon, Family.MOMENT, room=0.3),
    Cue.DOUBLE_STAGE: Recipe(chimes.double_stage, Family.SIGNAL, room=0.25),
    Cue.ROUND_END: Recipe(chimes.round_end, Family.SIGNAL, room=0.25),
    Cue.STAMP: Recipe(paper.stamp, Family.CARD, variants=3),
    Cue.COINS: Recipe(chimes.coins, Family.SIGNAL, variants=2, room=0.15),
    Cue.STOP: Recipe(chimes.stop, Family.MOMENT, room=0.2),
    Cue.HULA: Recipe(chimes.hula, Family.MOMENT, room=0.25),
    Cue.MOON: Recipe(chimes.moon, Family.MOMENT, room=0.35),
    Cue.WIN: Recipe(chimes.win, Family.MOMENT, room=0.3),
    Cue.LOSE: Recipe(chimes.lose, Family.SIGNAL, room=0.3),
}


def synthesise(cue: Cue, variant: int, rate: int) -> Wave:
    """The finished sound, the same every time."""
    recipe = RECIPES[cue]
    take = Take(rate, f"{cue.name} {variant}")
    recipe.perform(take)
    wave = take.mixed(recipe.room)
    size = np.abs(wave)
    wave = wave[: len(wave) - int(np.argmax(size[::-1] > size.max() * INAUDIBLE))]
    wave = _centred(faded(wave, rate, 0.001, min(0.2, len(wave) / rate / 8) if recipe.room else 0.008))
    return wave * np.float32(10 ** ((recipe.family.value - loudness(wave, rate)) / 20))


def _centred(wave: Wave) -> Wave:
    """Takes out any DC, as a hump that leaves both ends at zero."""
    share = np.linspace(0, 1, len(wave), dtype=np.float32)
    hump = share * (1 - share)
    wave -= hump * (wave.mean() / hump.mean())
    return wave
