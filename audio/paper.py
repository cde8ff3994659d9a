"""Cards, felt and fingers. Each variant gets its own random timings and pitches."""

from audio.take import Take


def shuffle(take: Take) -> None:
    """A riffle, the bridge falling back, and the deck knocked square."""
    take.rub(0, 0.12, (400, 1800), (700, 3000), 0.12, 0.5)
    at, cards = 0.07, 34
    for card in range(cards):
        share = card / cards
        force = take.about(0.35 + 2.4 * share * (1 - share), 0.35)
        take.tick(at, (take.about(1300 - 500 * share, 0.3), take.about(4600, 0.2)), 0.05, force)
        take.thud(at, take.about(300, 0.2), 0.025, force * 0.2)
        at += take.about(0.019 - 0.009 * share, 0.3)
    take.rub(at - 0.1, 0.24, (500, 2000), (400, 1500), 0.07, 0.4)
    at += 0.06
    take.rub(at, 0.26, (1200, 4500), (500, 2200), 0.2, 0.35)
    for card in range(18):
        take.tick(at + 0.02 + card * 0.01, (900, take.about(3500)), 0.02, take.about(0.3, 0.5))
    for after, force in ((0.27, 0.8), (take.about(0.38, 0.03), 0.6)):
        take.thud(at + after, take.about(240), 0.09, force)
        take.tick(at + after, (700, 2800), 0.04, force * 0.6)


def deal(take: Take) -> None:
    """Short, so that cards dealt in quick succession are heard one by one."""
    leaves = take.about(0.026, 0.2)
    take.rub(0, take.about(0.06), (take.about(1100), 3600), (1700, take.about(5000)), 0.2, 0.35)
    take.tick(leaves, (take.about(1200, 0.25), take.about(4200, 0.2)), 0.055, 0.9)
    take.thud(leaves + 0.004, take.about(280), 0.045, 0.35)


def slide(take: Take) -> None:
    take.rub(0, take.about(0.22), (take.about(1400), take.about(3400)), (450, 1200), 1, take.about(0.3, 0.3))


def snap(take: Take) -> None:
    """A breath of air, the corner let go, and the card flat on the felt."""
    lands = take.about(0.014, 0.2)
    take.rub(0, 0.03, (500, 2200), (900, 3200), 0.16, 0.6)
    take.tick(lands, (take.about(1300, 0.25), take.about(4800, 0.2)), take.about(0.035), 1)
    take.tick(lands + take.about(0.006, 0.4), (take.about(450), take.about(1900)), 0.075, 0.65)
    take.thud(lands + 0.003, take.about(230), 0.1, 0.6)
    take.rub(lands + 0.015, take.about(0.09), (900, 3000), (500, 1600), 0.08, 0.25)


def sweep(take: Take) -> None:
    """Four cards gathered and drawn away."""
    seconds = take.about(0.36, 0.08)
    take.rub(0, seconds, (take.about(900), take.about(2600)), (280, 800), 0.75, take.about(0.4))
    for card in range(4):
        take.tick(
            take.about(0.04, 0.3) + 0.04 * card,
            (1100, take.about(4000)),
            0.04,
            take.about(1.1 + 0.2 * card, 0.2),
        )
    take.thud(seconds * 0.82, take.about(240), 0.08, 1.4)


def flip(take: Take) -> None:
    lands = take.about(0.085)
    take.tick(0, (take.about(1800), 5000), 0.025, 0.55)
    take.rub(0.005, lands, (350, 1300), (take.about(1000), 3600), 0.25, 0.65)
    take.tick(lands, (take.about(800, 0.2), take.about(3400)), 0.05, 0.9)
    take.thud(lands, take.about(240), 0.06, 0.45)


def lift(take: Take) -> None:
    take.tick(0, (take.about(1400), 4200), 0.02, 0.45)
    take.rub(0, take.about(0.085), (take.about(800), 2400), (take.about(2000), 5200), 0.6, 0.45)


def tap(take: Take) -> None:
    take.thud(0, take.about(520, 0.05), 0.075, 1)
    take.tick(0, (1200, take.about(3400)), 0.015, 0.45)


def stamp(take: Take) -> None:
    """A wooden stamp brought down on paper, and the table beneath it."""
    take.tick(0, (take.about(500), take.about(2400)), 0.05, 0.8)
    take.thud(0.002, take.about(270, 0.05), 0.16, 1)
    take.thud(0.002, take.about(480), 0.07, 0.6)
    take.rub(0.02, take.about(0.09), (700, 2400), (400, 1300), 0.07, 0.25)


def refuse(take: Take) -> None:
    """Two soft knocks, the second lower."""
    for at, hertz, force in ((0, 294, 1), (0.11, 247, 0.9)):
        take.thud(at, take.about(hertz, 0.02), 0.14, force)
        take.tick(at, (400, 1300), 0.03, force * 0.25)
