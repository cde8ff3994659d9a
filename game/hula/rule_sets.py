"""The options of a Hula room, as a player is offered them."""

from game.core.rule_sets import Offered, RuleSets
from game.hula.rooms import ROOMS
from game.hula.rules import Room
from game.hula.words import ROUNDS, STAKES, money

RULE_SETS = RuleSets(
    "hula",
    named={**ROOMS, "home": Room(upcard=True, thank_seven=True, high=83)},
    groups={
        "table": (
            # The Hula room seats two, so each of these two options gives way to the other.
            Offered("players", (2, 3, 4, 5), needs={count: {"hula_only": False} for count in (3, 4, 5)}),
            Offered("rounds", ROUNDS),
            *map(Offered, ("jokers", "battle")),
            Offered("hula_only", needs={True: {"players": 2}}),
        ),
        "play": (
            Offered("stop_at", range(31)),
            Offered("high", (83, 85)),
            *map(Offered, ("upcard", "thank_seven", "wrap")),
        ),
        "scoring": (
            Offered("payout", ("rank", "score")),
            Offered("stake", STAKES, money),
            Offered("no_meld", (2, 4), lambda words, times: f"× {times}"),
            Offered("joker_value", (0, 14)),
        ),
    },
)
