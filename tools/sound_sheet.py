"""Writes every cue as WAV, sheets of their waveforms and spectrograms, and a table of their loudness.

python -m tools.sound_sheet [folder]
"""

import argparse
import math
import sys
import wave as wav
from pathlib import Path

import numpy as np
import pygame
from numpy.lib.stride_tricks import sliding_window_view

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from audio.cues import Cue
from audio.device import RATE
from audio.mixing import samples
from audio.recipes import RECIPES, synthesise
from audio.waves import Wave, loudness

WIDTH, TITLE, WAVE_HEIGHT, SPECTROGRAM_HEIGHT, GAP = 460, 22, 90, 190, 14
COLUMNS, ROWS = 3, 4
LOWEST, HIGHEST, DECIBELS_SHOWN = 60, 20000, 70
PAPER, INK, TRACE, RULE = (16, 18, 22), (235, 232, 222), (120, 200, 170), (70, 74, 84)
HEAT = np.array([(0, 0, 6), (60, 16, 110), (180, 54, 120), (250, 140, 70), (252, 250, 200)])


def decibels(amplitude: float) -> float:
    return 20 * math.log10(max(amplitude, 1e-10))


def write_wav(path: Path, wave: Wave) -> None:
    with wav.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(wave), "NONE", ""))
        file.writeframes(samples(wave, [1.0], -16).tobytes())


def table_row(name: str, family: str, wave: Wave) -> str:
    power = np.square(np.abs(np.fft.rfft(wave)))
    hertz = np.fft.rfftfreq(len(wave), 1 / RATE)
    return (
        f"{name:<20}{family:<9}{len(wave) / RATE:>8.2f}{loudness(wave, RATE):>7.1f}"
        f"{decibels(float(np.abs(wave).max())):>9.1f}{(power * hertz).sum() / power.sum():>11.0f}"
        f"{power[hertz < 250].sum() / power.sum():>11.0%}{power[hertz > 8000].sum() / power.sum():>10.0%}"
    )


def waveform_picture(wave: Wave) -> pygame.Surface:
    """Scaled to its own peak."""
    picture = pygame.Surface((WIDTH, WAVE_HEIGHT))
    heights = (1 - wave / np.abs(wave).max()) * (WAVE_HEIGHT - 1) / 2
    for x, column in enumerate(np.array_split(heights, WIDTH)):
        pygame.draw.line(picture, TRACE, (x, float(column.min())), (x, float(column.max())))
    return picture


def spectrogram_picture(wave: Wave, font: pygame.font.Font) -> pygame.Surface:
    size = 256 if len(wave) < RATE * 0.4 else 1024 if len(wave) < RATE * 1.2 else 2048
    starts = np.linspace(0, len(wave) - 1, WIDTH).astype(int)
    frames = sliding_window_view(np.pad(wave, size // 2), size)[starts] * np.blackman(size)
    rows = np.geomspace(HIGHEST, LOWEST, SPECTROGRAM_HEIGHT) * 4096 / RATE
    levels = 20 * np.log10(np.abs(np.fft.rfft(frames, 4096))[:, rows.round().astype(int)] + 1e-9)
    stops = levels.max() + np.linspace(-DECIBELS_SHOWN, 0, len(HEAT))
    colours = np.dstack([np.interp(levels, stops, primary) for primary in HEAT.T])
    picture = pygame.surfarray.make_surface(colours.astype(np.uint8))
    for hertz in (100, 1000, 10000):
        y = SPECTROGRAM_HEIGHT * math.log(HIGHEST / hertz) / math.log(HIGHEST / LOWEST)
        pygame.draw.line(picture, RULE, (WIDTH - 60, y), (WIDTH, y))
        picture.blit(font.render(f"{hertz}", True, INK), (WIDTH - 42, y - 14))
    return picture


def sheet(cues: list[Cue]) -> pygame.Surface:
    font = pygame.font.Font(None, 20)
    across, down = WIDTH + GAP, TITLE + WAVE_HEIGHT + SPECTROGRAM_HEIGHT + GAP
    page = pygame.Surface((COLUMNS * across + GAP, ROWS * down + GAP))
    page.fill(PAPER)
    for place, cue in enumerate(cues):
        wave = synthesise(cue, 0, RATE)
        x, y = GAP + place % COLUMNS * across, GAP + place // COLUMNS * down
        title = f"{cue.name}   {len(wave) / RATE:.2f} s   {loudness(wave, RATE):.0f} LUFS"
        page.blit(font.render(title, True, INK), (x, y))
        page.blit(waveform_picture(wave), (x, y + TITLE))
        page.blit(spectrogram_picture(wave, font), (x, y + TITLE + WAVE_HEIGHT))
    return page


def write_all(folder: Path) -> str:
    """Returns the table."""
    folder.mkdir(parents=True, exist_ok=True)
    rows = [f"{'cue':<20}{'family':<9} seconds   LUFS  peak dB  centre Hz  under 250  over 8 k"]
    for cue in Cue:
        for variant in range(RECIPES[cue].variants):
            name, wave = f"{cue.name.lower()}-{variant + 1}", synthesise(cue, variant, RATE)
            write_wav(folder / f"{name}.wav", wave)
            rows.append(table_row(name, RECIPES[cue].family.name.lower(), wave))
    pygame.font.init()
    cues, each = list(Cue), COLUMNS * ROWS
    for first in range(0, len(cues), each):
        pygame.image.save(sheet(cues[first : first + each]), folder / f"sheet-{first // each + 1}.png")
    table = "\n".join(rows)
    (folder / "loudness.txt").write_text(table + "\n", encoding="utf-8")
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("shots/sounds"))
    try:
        print(write_all(parser.parse_args().folder))
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
