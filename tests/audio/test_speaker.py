import threading
import time

import numpy as np
import pygame
import pytest
from pygame import mixer, sndarray

from audio import player
from audio.cues import Cue
from audio.speaker import Speaker

# The sound thread must never die of an exception.
pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setattr(player, "TOO_LATE", 60)
    speaker = Speaker()
    yield speaker
    speaker.close()


@pytest.fixture
def heard(monkeypatch):
    """The samples of each sound handed to the mixer."""
    arrays, make_sound = [], sndarray.make_sound
    monkeypatch.setattr(sndarray, "make_sound", lambda array: arrays.append(array) or make_sound(array))
    return arrays


def wait(speaker, condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        speaker.update()
        time.sleep(0.005)


def power(array):
    return np.square(array, dtype=float).sum(axis=0)


def test_a_cue_comes_from_its_side_at_its_volume(speaker, heard):
    speaker.volume = 1
    speaker.play(Cue.YOUR_TURN, -1)
    speaker.play(Cue.YOUR_TURN, 9)
    speaker.volume = 0.5
    speaker.play(Cue.YOUR_TURN)
    wait(speaker, lambda: len(heard) == 3)
    left, right, middle = map(power, heard)
    assert left[1] == right[0] == 0 < left[0] == right[1]
    assert middle == pytest.approx([left[0] / 20] * 2, rel=0.02)


@pytest.mark.parametrize(("given", "kept"), [(-1, 0), (0.3, 0.3), (7, 1), (float("nan"), 0)])
def test_the_volume_stays_in_range(speaker, given, kept):
    speaker.volume = given
    assert speaker.volume == kept


@pytest.mark.parametrize(("setting", "value"), [("muted", True), ("volume", 0)])
def test_muting_silences_what_is_playing_and_what_follows(speaker, heard, monkeypatch, setting, value):
    monkeypatch.setattr(player, "SHORT_SILENCE", 600)
    speaker.play(Cue.WIN)
    wait(speaker, lambda: heard and mixer.get_busy())
    mixer.Channel(0).play(mixer.Channel(0).get_sound(), loops=-1)
    setattr(speaker, setting, value)
    speaker.play(Cue.SNAP)
    wait(speaker, lambda: not mixer.get_busy())
    speaker.close()
    assert len(heard) == 1


def test_a_muted_game_never_opens_the_device(speaker, monkeypatch):
    opened = []
    monkeypatch.setattr(mixer, "init", lambda *_, **__: opened.append(True))
    speaker.muted = True
    speaker.update()
    speaker.play(Cue.TAP)
    speaker.close()
    assert not opened


def test_the_device_rests_once_the_sound_is_over_and_wakes_for_the_next(speaker, heard, monkeypatch):
    monkeypatch.setattr(player, "SHORT_SILENCE", 0)
    monkeypatch.setattr(player, "LONG_SILENCE", 0)
    for count in (1, 2):
        began = time.monotonic()
        speaker.play(Cue.HINT)
        wait(speaker, lambda count=count: len(heard) == count and not mixer.get_init())
        assert time.monotonic() - began > len(heard[0]) / 48000


def test_a_device_that_opens_slowly_is_kept_through_short_silences(speaker, heard, monkeypatch):
    monkeypatch.setattr(player, "SHORT_SILENCE", 0)
    monkeypatch.setattr(player, "QUICK_OPENING", 0)
    speaker.play(Cue.TAP)
    wait(speaker, lambda: heard)
    later = time.monotonic() + 0.5
    wait(speaker, lambda: time.monotonic() > later)
    assert mixer.get_init()


def test_the_caller_never_waits_for_the_device_and_stale_sounds_are_dropped(speaker, heard, monkeypatch):
    gate, init = threading.Event(), mixer.init
    monkeypatch.setattr(mixer, "init", lambda *args, **named: gate.wait(10) and init(*args, **named))
    monkeypatch.setattr(player, "TOO_LATE", 0.01)
    speaker.update()
    speaker.play(Cue.SNAP)
    assert not mixer.get_init()
    time.sleep(0.02)
    gate.set()
    speaker.close()
    assert not heard


def test_with_no_device_nothing_happens_and_it_is_asked_for_once(speaker, heard, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    tries, init = [], mixer.init
    monkeypatch.setattr(mixer, "init", lambda *args, **named: tries.append(True) or init(*args, **named))
    for cue in Cue:
        speaker.play(cue)
        speaker.update()
    speaker.muted = True
    speaker.close()
    assert (len(tries), heard) == (1, [])


def test_sound_returns_after_a_device_fails(speaker, heard, monkeypatch):
    monkeypatch.setattr(player, "RETRY_AFTER", 0)
    failures, make_sound = [pygame.error("unplugged")], sndarray.make_sound

    def fail_once(array):
        if failures:
            raise failures.pop()
        return make_sound(array)

    monkeypatch.setattr(sndarray, "make_sound", fail_once)
    speaker.play(Cue.TAP)
    speaker.play(Cue.TAP)
    speaker.close()
    assert (failures, len(heard)) == ([], 1)


def test_closing_frees_the_device_and_the_thread_for_good(speaker, heard):
    speaker.play(Cue.HINT)
    wait(speaker, lambda: heard)
    speaker.close()
    speaker.play(Cue.TAP)
    speaker.update()
    assert not mixer.get_init()
    assert "sound" not in [thread.name for thread in threading.enumerate()]
