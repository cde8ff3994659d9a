"""The sounds made so far, and which variant comes next."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from audio.cues import Cue
from audio.recipes import RECIPES, synthesise
from audio.waves import Wave

# 16-bit floats take half the memory, and their rounding error is 66 dB below the sound.
Stored = NDArray[np.float16]


class Library:
    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._made: dict[Cue, list[Stored]] = {cue: [] for cue in RECIPES}
        self._last: dict[Cue, Stored] = {}
        self._chance = Random()

    def missing(self) -> Cue | None:
        """The cue to make next. Each gets a first variant before any gets a second."""
        short = (cue for cue, made in self._made.items() if len(made) < RECIPES[cue].variants)
        return min(short, key=lambda cue: len(self._made[cue]), default=None)

    def make(self, cue: Cue) -> None:
        self._made[cue].append(synthesise(cue, len(self._made[cue]), self.rate).astype(np.float16))

    def pick(self, cue: Cue) -> Wave:
        """Any variant but the one heard last, made now if need be."""
        made = self._made[cue]
        if len(made) < RECIPES[cue].variants and all(wave is self._last.get(cue) for wave in made):
            self.make(cue)
        fresh = [wave for wave in made if wave is not self._last.get(cue)]
        self._last[cue] = self._chance.choice(fresh or made)
        return self._last[cue].astype(np.float32)
