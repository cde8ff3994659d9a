import subprocess
import sys
from functools import cache
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

from audio.cues import IMPACT, Cue
from audio.recipes import RECIPES, Family, synthesise
from audio.take import pitch
from audio.waves import loudness

RATE = 48000
PAPER = [Cue.SHUFFLE, Cue.DEAL, Cue.SLIDE, Cue.SNAP, Cue.SWEEP, Cue.FLIP, Cue.LIFT]
CHIMES = [cue for cue in Cue if cue not in (*PAPER, Cue.TAP, Cue.REFUSE, Cue.STAMP)]
every_cue = pytest.mark.parametrize("cue", Cue)


@cache
def variants(cue):
    return [synthesise(cue, variant, RATE) for variant in range(RECIPES[cue].variants)]


def power_by_hertz(wave):
    return np.abs(np.fft.rfft(wave, 4 * RATE)) ** 2, np.fft.rfftfreq(4 * RATE, 1 / RATE)


def test_naming_a_cue_imports_neither_numpy_nor_pygame():
    code = "import sys, audio.cues; sys.exit('numpy' in sys.modules or 'pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0


@every_cue
def test_no_click_at_either_end(cue):
    for wave in variants(cue):
        size = np.abs(wave) / np.abs(wave).max()
        assert wave[0] == wave[-1] == 0
        assert size[:5].max() < 0.01
        assert size[-RATE // 1000 :].max() < 0.002


@every_cue
def test_no_dc_and_room_to_spare(cue):
    for wave in variants(cue):
        assert abs(wave.mean()) < 1e-6
        assert np.abs(wave).max() < 0.75


@every_cue
@pytest.mark.parametrize("rate", [22050, 44100, 96000])
def test_a_family_is_equally_loud_at_any_rate(cue, rate):
    assert loudness(synthesise(cue, 0, rate), rate) == pytest.approx(RECIPES[cue].family.value, abs=0.1)


@every_cue
def test_a_laptop_can_play_it_and_it_does_not_hiss(cue):
    for wave in variants(cue):
        power, hertz = power_by_hertz(wave)
        assert power[hertz < 200].sum() < 0.2 * power.sum()
        assert power[hertz > 8000].sum() < 0.04 * power.sum()


@pytest.mark.parametrize("cue", PAPER)
def test_paper_is_not_a_beep(cue):
    for wave in variants(cue):
        power, hertz = power_by_hertz(wave)
        assert power[abs(hertz - hertz[power.argmax()]) < 25].sum() < 0.3 * power.sum()


@pytest.mark.parametrize("cue", PAPER)
def test_paper_comes_in_variants_that_differ(cue):
    assert len(variants(cue)) > 1
    for one, other in combinations(variants(cue), 2):
        length = min(len(one), len(other))
        assert abs(np.corrcoef(one[:length], other[:length])[0, 1]) < 0.6


@pytest.mark.parametrize("cue", CHIMES)
def test_chimes_are_in_d_major(cue):
    power, hertz = (values[1:] for values in power_by_hertz(variants(cue)[0]))
    semitones = 12 * np.log2(hertz / pitch("D4"))
    in_key = np.isin(semitones.round() % 12, [0, 2, 4, 5, 7, 9, 11]) & (
        abs(semitones - semitones.round()) < 0.3
    )
    assert power[in_key].sum() > 0.75 * power.sum()


@pytest.mark.parametrize("cue", IMPACT)
def test_a_big_moments_blow_is_heard_when_it_is_seen(cue):
    wave, at, span = variants(cue)[0], round(IMPACT[cue] * RATE), RATE // 20
    assert np.square(wave[at : at + span]).sum() > 1.5 * np.square(wave[at - span : at]).sum()


def test_notes_are_at_concert_pitch():
    assert [pitch(note) for note in ("A4", "C4", "F#5")] == pytest.approx([440, 261.63, 739.99], abs=0.01)


def test_your_turn_is_as_quiet_as_anything():
    assert RECIPES[Cue.YOUR_TURN].family.value == min(family.value for family in Family)


def test_a_dealt_card_is_over_before_the_next_but_one():
    assert max(len(wave) for wave in variants(Cue.DEAL)) < 0.1 * RATE
