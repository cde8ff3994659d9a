"""The pages of the rules of Hula, of its payments, and of advice on playing it."""

from game.hula.payments import ENDING_MULTIPLIERS, STOP_PENALTY
from render.table.pages import TABLE_KEYS, Factors, Page, page
from render.ui.widgets.figures import Figure

_RULES = (
    Page(
        "summary",
        points=(
            Figure("turn", "?? 9S"),
            Figure("melds", "3H 4H 5H"),
            Figure("attach", "7D 8D"),
            Figure("thank", "QC QH QS"),
            Figure("stop", "AC 2D 4S"),
            Figure("pay", "7S KD X1"),
        ),
    ),
    page("goal", Figure("deal", "?? | 3H 4H 5H 9C 9D JS KD", "stock hand", marked="3H 4H 5H")),
    page("turn", Figure("steps", "9S | 3H 4H 5H | KD", "draw meld_it discard_it")),
    page(
        "melds",
        Figure("set", "9C 9D 9S", verdict=True),
        Figure("run", "3H 4H 5H", verdict=True),
        Figure("mixed", "4C 5D 6C", verdict=False),
    ),
    page(
        "ace",
        Figure("low", "AC 2C 3C", verdict=True),
        Figure("high", "QD KD AD", verdict=True),
        Figure("corner", "KS AS 2S", verdict=True),
    ),
    page(
        "seven",
        Figure("alone", "7D", verdict=True),
        Figure("run", "7D | 8D", marked="8D", verdict=True),
        Figure("set", "7D | 7S", marked="7S", verdict=True),
    ),
    page(
        "attach",
        Figure("fits", "3H 4H 5H | 6H", "meld hand", marked="6H", verdict=True),
        Figure("does_not", "9C 9D 9S | TS", "meld hand", marked="TS", verdict=False),
    ),
    page(
        "thank",
        Figure("good", "6S | 4S 5S JD", "discard hand", marked="6S 4S 5S", verdict=True),
        Figure("seven", "7C | 4S 5S JD", "discard hand", verdict=False),
    ),
    page("battle", Figure("jump", "QH | QC QS 4D", "discard hand", marked="QH QC QS", verdict=True)),
    page("total", Figure("plain", "AS 4D KC"), Figure("seven", "2C 7H JD", marked="7H")),
    page("stop", Figure("low", "AC 2D 4S", verdict=True), Figure("high", "3C 5H 8D", verdict=False)),
    page(
        "jokers",
        Figure("one", "4S X1 6S", verdict=True),
        Figure("two", "9D X1 X2", verdict=False),
        Figure("alone", "X1", verdict=False),
    ),
    page("endings", Figure("ahead", "4C 5D"), Figure("behind", "AH 2S 6C")),
    page(
        "hula",
        Figure("held", "3H 4H 5H 9C 9D KD 7C | 9S", "hand draw"),
        Figure("laid", "3H 4H 5H | 9C 9D 9S | 7C | KD", "meld_it meld_it meld_it discard_it"),
    ),
    page(
        "special",
        Figure("sevens", "7C 7D 7H 7S"),
        Figure("low", "AC AD AS 2H 2S 3C 4D"),
        Figure("high", "JC QD QH QS KC KH 7D"),
    ),
    page(
        "two_player",
        Figure("ready", "2S 3S 4S 5S | JC JD JH | 9D", marked="9D", verdict=True),
        Figure("not_yet", "2S 3S 4S | JC JD JH | 9D KC", marked="9D KC", verdict=False),
    ),
    page("two_player_stock", Figure("counted", "4C 5C 6C | QD QH QS | 8H", marked="8H")),
    page("pointer", Figure("selected", "2D 5S 9C 9D 9S JH KC", tabbed="9C 9D 9S")),
    Page(
        "keys",
        keys=(
            ("← →", "move"),
            ("Space", "select"),
            ("1–8", "select_nth"),
            ("D", "draw"),
            ("T", "thank"),
            ("N", "decline"),
            ("S", "stop"),
            ("R", "meld"),
            ("A", "attach"),
            ("X", "discard"),
            ("G", "go_out"),
            ("O", "sort"),
            *TABLE_KEYS,
        ),
    ),
)

_FACTORS: Factors = {
    "winner": {ending.name.lower(): (times,) for ending, times in ENDING_MULTIPLIERS.items()},
    "round": {"double_stage": (2,), "hula_room": (2,)},
    "own": {"no_meld": (2, 4), "seven_held": (2,), "joker_held": (2,)},
    "alone": {"thank": (1,), "stop": (STOP_PENALTY,)},
}

_PAYMENTS = (
    page("base", Figure("second", "2C 3D"), Figure("third", "4S 6H TD")),
    Page("multipliers", factors=_FACTORS),
    page("example", Figure("caught", "2C 4D 5S 7H 9C JD KS", marked="7H")),
    page("thank_penalty", Figure("out", "8D | 8C 8S", "your_discard mio", marked="8D")),
    page("stop_penalty", Figure("beaten", "3C 5D | 2S 4H", "hand mio")),
    page("purse", Figure("royal", "TS JS QS KS AS")),
    page("fine", Figure("folded", "?? ?? ?? ?? ?? ?? ??")),
)

_HOUSE = (
    page("five", Figure("fifth", "8C TD JH KS")),
    page("upcard", Figure("first", "6S | 4S 5S JD", "upcard hand", marked="6S 4S 5S", verdict=True)),
    page("thank_seven", Figure("alone", "7C | 4S 5S JD", "discard hand", marked="7C", verdict=True)),
    page("limits", Figure("high", "TC JD JH QS KC KH KS"), Figure("joker", "2C 5D X1", marked="X1")),
)

_ADVICE = (
    page("pairs", Figure("gap", "4C 6C"), Figure("open", "9H TH"), Figure("both", "4S 5S 5D")),
    page(
        "high_first",
        Figure("king", "2C 4H 5H 9D 9S KC", marked="KC", verdict=True),
        Figure("two", "2C 4H 5H 9D 9S KC", marked="2C", verdict=False),
    ),
    page(
        "dead",
        Figure("queens", "QC QH | QD QS", "gone hand", verdict=False),
        Figure("alive", "QC QH | 4D 5D", "gone hand", verdict=True),
    ),
    page("meld_early", Figure("opens", "8S 9S TS | 7D JS QS", "meld hand", marked="7D", verdict=True)),
    page(
        "hold_back",
        Figure("near", "3H 4H 5H 6H | 9C TC | 2D", verdict=True),
        Figure("far", "3H 4H 5H | 2D 9C JS KD", verdict=False),
    ),
    page(
        "sevens",
        Figure("held", "2C 3D 7H 7S", marked="7H 7S", verdict=False),
        Figure("laid", "2C 3D", verdict=True),
    ),
    page(
        "safe",
        Figure("seen", "JC 4S | 9H JD", "mio_threw hand", marked="JD", verdict=True),
        Figure("unseen", "JC 4S | 9H JD", "mio_threw hand", marked="9H", verdict=False),
    ),
    page("bridge", Figure("waits", "3D 4D 5D 6D | 8D 9C", "meld hand", marked="8D")),
    page(
        "when_to_stop",
        Figure("good", "AC 3D | ?? ?? ?? ?? ??", "hand mio", verdict=True),
        Figure("bad", "5C 8D | ??", "hand mio", verdict=False),
    ),
    page(
        "extremes",
        Figure("high", "3D JC QD QS KC KH KS", marked="3D"),
        Figure("low", "AC AD 2H 2S 3C 3H TD", marked="TD"),
    ),
)

PAGES: dict[str, tuple[Page, ...]] = {
    "rules": _RULES,
    "payments": _PAYMENTS,
    "house": _HOUSE,
    "advice": _ADVICE,
}
