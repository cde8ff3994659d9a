"""The deals that the policy trains on, and who sits at them."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import numpy as np

from game.hearts.master.features import describe
from game.hearts.master.masks import CARD_MASKS, Array, count, union
from game.hearts.master.policy import PLAIN, Weights, highest, policy, rate
from game.hearts.master.tables import CARDS, ROUND_RULES, Style, Tables
from game.hearts.rules import HAND_SIZE, PASS_SIZE, SEATS, HouseRules

RELEASED = "released_"
OLDER, CARELESS = len(Style), len(Style) + 1  # styles that only training knows
# A style's network, and how much noise its ratings get.
PLAYERS = {
    Style.SOUND: ("", 0.7),
    Style.BOLD: ("", 0.7),
    Style.PLAIN: (PLAIN, 0.4),
    OLDER: (RELEASED, 0.7),
    CARELESS: (RELEASED, 6.0),
}
# A kind of table: its share of all, and each style's share of three of its seats. The fourth is sound.
COMPANIES = (
    (0.60, (0.92, 0.08, 0, 0, 0)),
    (0.16, (0.15, 0, 0.85, 0, 0)),
    (0.12, (0.3, 0, 0, 0.7, 0)),
    (0.12, (0.15, 0.3, 0.2, 0, 0.35)),
)
HOUSE_RULES_SHARE, EACH_RULE_SHARE = 0.45, 0.3


def deal(rng: np.random.Generator, size: int, house_rules_share: float = HOUSE_RULES_SHARE) -> Tables:
    decks = rng.permuted(np.tile(CARD_MASKS, (size, 1)), axis=1)
    changed = (rng.random(size) < house_rules_share) & (
        rng.random((len(ROUND_RULES), size)) < EACH_RULE_SHARE
    )
    rules = {name: each ^ getattr(HouseRules, name) for name, each in zip(ROUND_RULES, changed, strict=True)}
    tables = Tables.dealt(
        union(decks.reshape(size, SEATS, HAND_SIZE)).T, rng.integers(SEATS, size=size), rules
    )
    shares, mixes = map(np.array, zip(*COMPANIES, strict=True))
    bounds = mixes[rng.choice(len(shares), size, p=shares)].cumsum(axis=1)[:, :-1]
    tables.styles[1:] = (rng.random((SEATS - 1, size, 1)) >= bounds).sum(axis=2)
    return tables


def turns(tables: Tables) -> Iterator[Callable[[Array], None]]:
    """Walks through a round, giving at each turn the function that takes the mover's card."""
    for seat in range(SEATS):
        tables.turn = np.full(len(tables), seat)
        for _ in range(PASS_SIZE):
            yield tables.set_aside
    tables.exchange()
    for _ in range(CARDS):
        yield tables.play


def choose(
    weights: Weights,
    tables: Tables,
    cards: Array,
    styles: Array,
    rng: np.random.Generator,
    looseness: float = 1,
) -> None:
    """Narrows `cards` to one at each table, by the mover's style. A style of -1 is left alone."""
    noise = looseness * np.array([loose for _, loose in PLAYERS.values()])
    for player in ("", PLAIN, RELEASED):
        own = [style for style, (name, _) in PLAYERS.items() if name == player]
        if len(rows := np.flatnonzero((count(cards) > 1) & np.isin(styles, own))):
            choices = describe(tables, rows, cards[rows])
            ratings = rate(policy(weights, tables.passing, player), choices)
            loosened = ratings + rng.gumbel(size=len(ratings)) * noise[styles[rows]][choices.decision]
            cards[rows] = 1 << choices.bit[highest(loosened, choices)]
