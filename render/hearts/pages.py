"""The pages of the rules of Hearts, and of advice on playing it."""

from render.table.pages import TABLE_KEYS, Page, page
from render.ui.widgets.figures import Figure

_RULES = (
    Page(
        "summary",
        points=(
            Figure("points", "9H AH QS"),
            Figure("pass", "?? ?? ??"),
            Figure("follow", "2C 9C KC"),
            Figure("breaking", "6D JD 4H"),
            Figure("moon", "QH KH AH"),
            Figure("end", "2S 3D 4C"),
        ),
    ),
    page("goal", Figure("hearts", "2H 9H AH"), Figure("queen", "QS"), Figure("rest", "AC KD AS")),
    page("deal", Figure("order", "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC")),
    page(
        "pass",
        Figure("give", "3C 6C 9C JC 2D 5D 8D TD 4S KS 4H QH AH", marked="KS QH AH"),
        Figure("get", "?? ?? ??"),
    ),
    page(
        "trick",
        Figure("plain", "5D KD 2D 9D", marked="KD"),
        Figure("off_suit", "4C AS 8C KH", marked="8C"),
    ),
    page(
        "follow",
        Figure("must", "9D | 4C 3D JD QS 8H", "trick hand", sunk="4C QS 8H"),
        Figure("void", "9D | 4C TC QS 8H KH", "trick hand", marked="QS", verdict=True),
    ),
    page(
        "opening",
        Figure("lead", "2C 8C KC 3D 6D JD 4S 9S JS 2H 5H 9H KH", marked="2C", verdict=True),
        Figure(
            "no_points", "2C | 3D 6D 9D JD AD 4S 9S JS QS 2H 5H 9H KH", "trick hand", sunk="QS 2H 5H 9H KH"
        ),
    ),
    page(
        "breaking",
        Figure("early", "4C 9D 6S 3H 8H", marked="3H", verdict=False),
        Figure("broken", "6C JC 9H 3C", marked="9H"),
    ),
    page("queen", Figure("forced", "QS 4H 9H KH", marked="QS", sunk="4H 9H KH")),
    page("moon", Figure("hearts", "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"), Figure("queen", "QS")),
    page("end", Figure("last", "3H 8H KH QS")),
    page("pointer", Figure("sunk", "8S | 5C KD 3S JS 7H", "trick hand", marked="3S", sunk="5C KD 7H")),
    Page(
        "keys",
        keys=(
            ("← →", "move"),
            ("Enter", "play"),
            ("P", "pass"),
            ("L", "look_back"),
            ("S", "scores"),
            ("F", "play_out"),
            *TABLE_KEYS,
        ),
    ),
)

_HOUSE = (
    page("house_pass", Figure("three", "?? ?? ??")),
    page(
        "house_play", Figure("queen", "5S KS QS 8S", marked="QS"), Figure("first", "2C AC QS 7C", marked="QS")
    ),
    page(
        "house_leads",
        Figure("any", "4C 9D 6S 3H 8H", marked="3H", verdict=True),
        Figure("spare", "QS 4H 9H KH", marked="4H", verdict=True),
    ),
    page("house_scoring", Figure("jack", "6D JD AD 4H", marked="JD")),
    page("house_moon", Figure("sun", "AC AD AS AH")),
    page("house_comeback", Figure("exact", "3H 8H KH QS")),
)

_ADVICE = (
    page("pass_spades", Figure("short", "4S QS AS", marked="QS AS"), Figure("long", "2S 5S 6S 8S TS QS")),
    page(
        "pass_hearts",
        Figure("give", "4H JH KH AH", marked="JH KH AH", verdict=True),
        Figure("cost", "5H 9H AH 3H", marked="AH"),
    ),
    page("keep_low", Figure("low", "3D 4S 2H", verdict=False), Figure("two", "2C")),
    page(
        "void",
        Figure("give", "3C 5C 8C 9D QD KD 2S 5S 6S 9S QS 3H 6H", marked="9D QD KD"),
        Figure("use", "6D TD | 5C 2S QS 6H", "trick hand", marked="QS", verdict=True),
    ),
    page(
        "low_hearts",
        Figure("high", "7C JC | 8D 2H 4H KH", "trick hand", marked="KH", verdict=True),
        Figure("low", "7C JC | 8D 2H 4H KH", "trick hand", marked="2H", verdict=False),
    ),
    page(
        "draw_queen",
        Figure("lead", "3S 6S 9S JS", marked="JS", verdict=True),
        Figure("caught", "6S 2S QS 8S", marked="QS"),
    ),
    page(
        "hide_queen",
        Figure("under", "5S KS | 3S 8S QS", "trick hand", marked="QS", verdict=True),
        Figure("over", "5S JS 9S | 3S 8S QS", "trick hand", marked="QS", verdict=False),
    ),
    page(
        "spend_high",
        Figure("first", "2C 9C | 4C 8C AC", "trick hand", marked="AC", verdict=True),
        Figure("last", "4D TD 7D | 3D 8D KD", "trick hand", marked="KD", verdict=True),
    ),
    page(
        "duck",
        Figure("high", "JD 6H | 2D TD AD", "trick hand", marked="TD", verdict=True),
        Figure("low", "JD 6H | 2D TD AD", "trick hand", marked="2D", verdict=False),
    ),
    page(
        "queen_gone",
        Figure("out", "7S | 4S KS AS", "trick hand", marked="AS", verdict=False),
        Figure("gone", "QS | 7S | 4S KS AS", "gone trick hand", marked="AS", verdict=True),
    ),
    page(
        "last_tricks",
        Figure("exit", "9D JD 4S 8S TS 5H 8H TH QH | 9C KC 3D", "out hand", marked="3D", verdict=True),
        Figure("stuck", "9D JD 4S 8S TS 5H 8H TH QH | 9C KC 3D", "out hand", marked="9C", verdict=False),
    ),
    page(
        "try_moon",
        Figure("strong", "AC 9D TD JD QD KD AD QS KS AS QH KH AH", verdict=True),
        Figure("weak", "AC 9D TD JD QD KD AD QS KS AS 2H 5H 8H", marked="2H 5H 8H", verdict=False),
    ),
    page("missed_moon", Figure("nearly", "3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH QS"), Figure("missed", "2H")),
    page(
        "stop_moon",
        Figure("take", "QH 4H 7H | 3H AH", "trick hand", marked="AH", verdict=True),
        Figure("duck", "QH 4H 7H | 3H AH", "trick hand", marked="3H", verdict=False),
    ),
)

PAGES: dict[str, tuple[Page, ...]] = {"rules": _RULES, "house": _HOUSE, "advice": _ADVICE}
