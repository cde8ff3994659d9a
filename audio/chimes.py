"""The tuned cues. All are in D major or its relative B minor, so any two may sound together."""

from audio.cues import IMPACT, Cue
from audio.take import Instrument, Take, pitch

MARIMBA = Instrument(((1, 1, 1), (4, 0.22, 0.35), (9.9, 0.04, 0.12)), attack=0.003, mallet=0.12)
CELESTA = Instrument(
    ((1, 1, 1), (1.002, 0.2, 1), (2, 0.2, 0.6), (3, 0.06, 0.4), (5.4, 0.035, 0.15)), attack=0.003, mallet=0.05
)
FELT_BAR = Instrument(((1, 1, 1), (2, 0.16, 0.6), (3, 0.05, 0.35)), attack=0.012)
GLASS = Instrument(((1, 1, 1), (1.003, 0.4, 0.9), (2.32, 0.25, 0.45), (4.25, 0.08, 0.2)), attack=0.002)
BELL = Instrument(
    (
        (1, 0.45, 1),
        (2, 1, 0.9),
        (2.008, 0.35, 0.9),
        (2.38, 0.7, 0.7),
        (3, 0.6, 0.7),
        (4.02, 0.55, 0.6),
        (5.35, 0.3, 0.4),
        (6.7, 0.18, 0.3),
        (8.2, 0.1, 0.2),
    ),
    attack=0.004,
    mallet=0.2,
)
COIN = Instrument(((1, 1, 1), (1.68, 0.55, 0.7), (2.25, 0.35, 0.5), (3.9, 0.08, 0.3)), 0.001, mallet=0.4)
# A string plucked near its end: every harmonic, the high ones dying first.
STRING = tuple((float(n), share, n**-0.6) for n, share in enumerate((1, 0.6, 0.4, 0.2, 0.08, 0.06, 0.04), 1))
HARP = Instrument(STRING[:5], attack=0.004, mallet=0.05)
GAYAGEUM = Instrument(STRING, attack=0.002, mallet=0.25, vibrato=0.014)


def your_turn(take: Take) -> None:
    take.phrase(0, FELT_BAR, "A4", 0, 0.5)
    take.phrase(0.01, FELT_BAR, "A5", 0, 0.35, 0.25)


def hint(take: Take) -> None:
    take.phrase(0, CELESTA, "B5 E6", 0.08, 0.55)


def attach(take: Take) -> None:
    """The meld's top note, slipped into from below."""
    take.phrase(0, MARIMBA, "E5", 0, 0.3, 0.55)
    take.phrase(0.045, MARIMBA, "A5", 0, 0.55)


def meld(take: Take) -> None:
    """Three cards, three notes."""
    take.phrase(0, MARIMBA, "D5 F#5 A5", 0.07, 0.55)


def thank_chance(take: Take) -> None:
    """A question: it rises, and stops short of home."""
    take.phrase(0, CELESTA, "A5 B5", 0.1, 0.4, 0.7)
    take.phrase(0.2, CELESTA, "E6", 0, 0.7)


def coins(take: Take) -> None:
    at = 0.0
    for coin, note in enumerate(("D7", "A6", "E7", "B6", "F#7", "D7", "A6")):
        force = take.about(1 - 0.09 * coin, 0.25)
        take.strike(at, COIN, pitch(note), take.about(0.24), force)
        take.thud(at, take.about(420), 0.04, force * 0.3)
        at += take.about(0.07 - 0.005 * coin, 0.35)


def round_end(take: Take) -> None:
    """Neither glad nor sorry."""
    take.phrase(0, HARP, "A4 E5", 0.14, 1, 0.8)
    take.phrase(0.28, HARP, "D4 A4 D5", 0.018, 1.4, 0.5)


def hearts_broken(take: Take) -> None:
    """A glass ticks under strain and cracks, and the pieces fall through B minor."""
    crack = IMPACT[Cue.HEARTS_BROKEN]
    for before, force in ((0.27, 0.05), (0.14, 0.1), (0.07, 0.14)):
        take.tick(crack - before, (1800, 5000), 0.025, force)
    take.tick(crack, (2200, 6500), 0.05, 0.55)
    take.phrase(crack, GLASS, "F#6 G6", 0.012, 0.55, 0.5)
    for at, note, force in ((0.1, "D6", 0.6), (0.17, "C#6", 0.5), (0.28, "B5", 0.6), (0.42, "F#5", 0.7)):
        take.phrase(crack + at, GLASS, note, 0, 0.8 + at, force)
    take.phrase(crack + 0.42, FELT_BAR, "B3", 0, 1.1, 0.3)


def queen(take: Take) -> None:
    """A low bell tolls a semitone down. Its upper partials carry it on a laptop's speakers."""
    lands = IMPACT[Cue.QUEEN]
    take.phrase(0, BELL, "G3", 0, 0.9, 0.5)
    take.thud(lands, 147, 0.2, 0.5)
    take.phrase(lands, BELL, "F#3", 0, 2.1)
    take.phrase(lands, GLASS, "F#5 G5", 0.004, 1.3, 0.22)


def queen_for_a_moon(take: Take) -> None:
    """The queen's bell tolls upwards, and the moon's climb begins and is left hanging."""
    lands = IMPACT[Cue.QUEEN_FOR_A_MOON]
    take.phrase(0, BELL, "F#3", 0, 0.7, 0.35)
    take.thud(lands, 147, 0.2, 0.4)
    take.phrase(lands, BELL, "B3", 0, 1.6, 0.8)
    take.phrase(lands + 0.14, HARP, "D5 F#5 A5 C#6", 0.1, 1.1, 0.5)


def moon(take: Take) -> None:
    """A long climb, and a high chord left shining."""
    risen = IMPACT[Cue.MOON]
    take.rub(0, 0.9, (400, 1200), (2500, 6000), 0.035, 0.75)
    for step, note in enumerate(("G3", "D4", "A4", "B4", "D5", "F#5", "A5", "B5", "C#6")):
        take.phrase(0.1 * step**0.88, HARP, note, 0, 1.1, 0.45 + 0.03 * step)
    take.phrase(risen, GLASS, "D6 F#6 A6", 0.035, 1.9, 0.5)
    take.phrase(risen, FELT_BAR, "G3 D4 B4", 0.01, 2, 0.45)


def thank(take: Take) -> None:
    """Two falling notes, like the word 땡큐. They resolve the rising cue for a chance to thank."""
    caught = IMPACT[Cue.THANK]
    take.phrase(0, MARIMBA, "E5 A5", 0.008, 0.4, 0.7)
    take.phrase(caught, MARIMBA, "D5 F#5", 0.008, 0.7, 0.6)
    take.phrase(caught, CELESTA, "D6", 0, 0.9)


def stop(take: Take) -> None:
    """A stamp swung and brought down on the table, with bare fifths, and its rebound."""
    lands = IMPACT[Cue.STOP]
    take.rub(0, lands, (300, 900), (700, 2400), 0.07, 0.85)
    for at, decay, force in ((lands, 0.9, 1), (lands + 0.11, 0.55, 0.35)):
        take.thud(at, 220, 0.14, force * 0.7)
        take.tick(at, (600, 2400), 0.04, force * 0.6)
        take.phrase(at + 0.008, MARIMBA, "F#4 B4 F#5", 0.007, decay, force * 0.7)
        take.phrase(at, HARP, "B3", 0, decay, force * 0.5)


def hula(take: Take) -> None:
    """Seven cards, seven plucks up the five-note scale, over a drum."""
    last = IMPACT[Cue.HULA]
    take.thud(0, 123, 0.2, 0.7)
    take.phrase(0, GAYAGEUM, "A4 B4 D5 E5 F#5 A5", 0.06, 0.65, 0.85)
    take.thud(last, 147, 0.25, 0.8)
    take.phrase(last, GAYAGEUM, "D6", 0, 1.7)
    take.phrase(last, HARP, "D4 A4 F#5", 0.015, 1.5, 0.45)


def double_stage(take: Take) -> None:
    """Two coins clash, and one note is answered at twice its pitch."""
    clash = IMPACT[Cue.DOUBLE_STAGE]
    take.phrase(0, CELESTA, "A4", 0, 0.6, 0.5)
    take.phrase(clash, COIN, "A6 D7", 0.1, 0.3, 0.35)
    take.phrase(clash, CELESTA, "A5", 0, 1.1)


def win(take: Take) -> None:
    """A small fanfare that comes home by the dominant."""
    take.phrase(0, MARIMBA, "A4 D5 F#5", 0.11, 0.8, 0.9)
    take.phrase(0.33, CELESTA, "A5", 0, 1.1, 0.9)
    take.phrase(0.33, HARP, "A3 E4 C#5", 0.014, 0.6, 0.4)
    take.phrase(0.55, CELESTA, "F#5 A5", 0.11, 0.8, 0.8)
    take.phrase(0.77, CELESTA, "D6", 0, 2.1)
    take.phrase(0.77, HARP, "D3 D4 A4 F#5", 0.018, 1.9, 0.45)
    take.phrase(1.0, GLASS, "F#6 A6 D7", 0.08, 1.1, 0.22)


def lose(take: Take) -> None:
    """A sigh, and no mockery."""
    take.phrase(0, FELT_BAR, "F#5 D5 C#5", 0.22, 1.1, 0.9)
    take.phrase(0.66, FELT_BAR, "B4", 0, 1.6, 0.65)
    take.phrase(0.66, HARP, "B3 F#4", 0.03, 1.7, 0.24)
