"""The house rules of Hearts, as a player is offered them."""

from game.core.rule_sets import Offered, RuleSets
from game.hearts.rules import HouseRules
from game.hearts.words import TARGETS

RULE_SETS = RuleSets(
    "hearts",
    named={
        "standard": HouseRules(),
        "quick": HouseRules(target=50),
        "omnibus": HouseRules(jack_diamonds=True),
        "cutthroat": HouseRules(passing="none", must_break=False, first_trick_points=True),
        "comeback": HouseRules(moon="best", sun=True, clean_bonus=True, exact_reset=True),
    },
    groups={
        "play": (
            Offered("passing", ("cycle", "no_hold", "left", "none")),
            *map(Offered, ("must_break", "queen_breaks", "spare_queen", "first_trick_points")),
        ),
        "scoring": (
            Offered("target", TARGETS),
            Offered("moon", ("add", "subtract", "best")),
            *map(Offered, ("sun", "jack_diamonds", "clean_bonus", "exact_reset")),
        ),
    },
)
