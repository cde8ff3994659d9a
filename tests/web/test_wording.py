"""What the host adds for a page: enough to play by, true to the rules, and only for those who ask."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game.core.cards import as_hand, cards
from game.hula.rooms import ROOMS
from game.net.web.wording import wording
from game.registry import GAMES, rule_sets_of, web_of
from game.text.language import LANGUAGES, catalogue
from game.web import form
from game.web.spec import Sight
from tests.game.hearts.positions import ONE_SUIT_EACH, opening, played_out
from tests.game.hula.positions import JUNK, dealt
from tests.game.net.conftest import seeded_deals  # noqa: F401
from tests.game.net.rooms import Stage

pytestmark = pytest.mark.usefixtures("seeded_deals")
WEB = Path(__file__).parents[2] / "web"
RULES = {
    "hearts": ("hearts", {"target": 1, "jack_diamonds": True}),
    **{name: ("hula", {**vars(room), "rounds": 2}) for name, room in ROOMS.items()},
    "comeback": (
        "hearts",
        {"target": 13, "moon": "best", "sun": True, "clean_bonus": True, "exact_reset": True},
    ),
    "five at home": (
        "hula",
        {"players": 5, "upcard": True, "thank_seven": True, "battle": True, "rounds": 2},
    ),
    "all at once": ("hula", {"players": 3, "battle": True, "jokers": True, "payout": "score", "rounds": 2}),
}


def begun(game, language="en", **options):
    stage = Stage(game, **options)
    guest = stage.join(language=language, page=True)
    guest.say("start", level="easy")
    return stage, guest


def wait_for_turn(stage, guest):
    stage.wait(until=lambda: guest.state["ask"] or guest.state["round_over"])
    return guest.state


def choices_for(guest, selected):
    assert guest.say("select", ask=guest.state["ask"], cards=selected) is None
    return guest.last("choices")["choices"]


def press_something(guest, rng):
    """As a page can: by the host's buttons alone. Every move of the way that it picks must be taken."""
    page = guest.state["page"]
    free = [held["card"] for held in page["hand"] if not held["why"]]
    while True:
        selected = rng.sample(free, rng.randint(0, min(len(free), page["most_selected"], 3)))
        choices = choices_for(guest, selected) if selected else page["choices"]
        assert choices["prompt"] and all(
            bool(each["ways"]) != bool(each["why"]) for each in choices["buttons"]
        )
        assert all(each["question"] for each in choices["buttons"] if each["ways"][1:])
        if ways := [way for button in choices["buttons"] for way in button["ways"]]:
            break
    for move in rng.choice(ways)["moves"]:
        if guest.state["ask"] is None:  # a decline, after which the draw waits for the other seats
            break
        assert move in guest.state["legal"] and guest.move(move) is None


def play_by_the_page(rules, language, seed):
    game, options = RULES[rules]
    (stage, guest), rng = begun(game, language, **options), Random(seed)
    while not (state := wait_for_turn(stage, guest))["over"]:
        guest.say("ready") if state["round_over"] else press_something(guest, rng)
    for state in guest.all("state"):
        page, moves = state["page"], [event for event in state["events"] if event["type"] != "PassChosen"]
        assert sorted(held["card"] for held in page["hand"]) == sorted(state["view"]["hand"])
        assert (bool(page["results"]), bool(page["standings"])) == (state["round_over"], state["over"])
        assert len(page["told"]) == len([each for each in moves if each != {"type": "Drew", "seat": 0}])
    return stage, guest


@pytest.mark.parametrize(
    ("rules", "language"),
    [("hearts", "ko"), ("all at once", "en"), ("comeback", "en"), ("five at home", "ko")],
)
def test_a_game_can_be_played_by_the_hosts_buttons_alone_and_each_move_is_told(rules, language):
    stage, guest = play_by_the_page(rules, language, 0)
    rows = guest.state["page"]["standings"]["rows"]
    assert {row["seat"]: row["place"] for row in rows} == dict(enumerate(stage.match.places))


@pytest.mark.soak
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", RULES)
def test_every_room_can_be_played_by_the_hosts_buttons_alone(rules, language):
    for seed in range(8):
        assert play_by_the_page(rules, language, seed)[0].match.over


def test_a_card_of_hearts_is_playable_exactly_if_it_is_legal_and_otherwise_says_the_hosts_own_reason():
    stage, guest = begun("hearts", target=1)
    wait_for_turn(stage, guest)
    guest.move()
    refused = 0
    while not (state := wait_for_turn(stage, guest))["round_over"]:
        for held in state["page"]["hand"]:
            move = f"play {held['card']}"
            assert (", playable" in held["label"]) == (move in state["legal"]) == (not held["is_sunk"])
            if held["is_sunk"]:
                refused += bool(guest.move(move))
                assert guest.last("error")["reason"] == held["why"]
        guest.move()
    assert refused > 10


def test_a_client_that_does_not_ask_is_sent_nothing_of_the_page():
    stage = Stage()
    plain, page = stage.join(), stage.join(page=True)
    plain.say("start")
    assert [each for _, each in plain.heard if "page" in each] == []
    assert (
        page.state.keys() - plain.state.keys()
        == page.last("room").keys() - plain.last("room").keys()
        == {"page"}
    )
    assert plain.say("select", ask=plain.state["ask"], cards=[]) == "room.page_only"


def test_a_selection_that_is_late_gets_no_answer_and_one_of_other_cards_is_refused():
    _, guest = begun("hearts")
    ask, hand = guest.state["ask"], guest.state["view"]["hand"]
    other = next(str(each) for each in cards("2C 3C 4C 5C 6C 7C 8C 9C") if str(each) not in hand)
    assert guest.say("select", ask=ask, cards=[other]) == "hearts.refusal.not_in_hand"
    assert guest.say("select", ask=ask, cards=["nine"]) == "record.not_a_card"
    assert (guest.say("select", ask=ask - 1, cards=hand[:1]), guest.all("choices")) == (None, [])
    assert choices_for(guest, hand[:1] * 3)["main"] is None


def test_a_person_may_change_their_name_until_the_game_begins():
    stage = Stage()
    maker, guest = stage.join(page=True), stage.join()
    assert guest.say("rename", name="B") is None
    names = [seat["name"] for seat in maker.last("room")["page"]["seats"]]
    assert names == ["You", "B", "Free seat", "Free seat"]
    maker.say("start")
    assert guest.say("rename", name="C") == "room.begun"


@pytest.mark.parametrize("game", GAMES)
def test_the_form_has_every_option_and_no_two_presses_make_a_room_that_is_refused(game):
    usual, fields = vars(GAMES[game].options()), form.fields(catalogue("en"), rule_sets_of(game))
    assert {each.name for each in fields} == usual.keys()
    assert all(any(one.sets.items() <= usual.items() for one in each.settings) for each in fields)
    settings = [one.sets for each in fields for one in each.settings]
    assert all(GAMES[game].options.read({**usual, **one, **other}) for one in settings for other in settings)


def test_every_key_that_the_wording_names_is_in_the_catalogues():
    """Most are the window's too, and a rare one would otherwise fail only at a table."""
    game, texts = WEB.with_name("game"), catalogue("en").texts
    paths = [
        *game.rglob("web/*.py"),
        *game.glob("*/web.py"),
        *game.glob("*/words.py"),
        game / "hula" / "sums.py",
    ]
    named = re.findall(r'"(\w+\.[a-z_.]+)(["{])', "".join(path.read_text(encoding="utf-8") for path in paths))
    known = {key.partition(".")[0] for key in texts}
    keys = [(key, key.endswith(".") or end == "{") for key, end in named if key.partition(".")[0] in known]
    assert len(keys) > 100
    assert [
        key for key, is_start in keys if not (key in texts or (is_start and f"'{key}" in str(list(texts))))
    ] == []


def test_the_page_is_given_exactly_the_labels_that_it_uses():
    code = "".join(path.read_text(encoding="utf-8") for path in WEB.rglob("*.js"))
    used = set(re.findall(r'"((?:web|friends|settings|results|hula|new_game)\.[a-z_.]+)"|say\("(\w+)"', code))
    for language in wording(40)["languages"].values():
        assert {dotted or bare for dotted, bare in used} == language["labels"].keys()
        # The page fills in blanks, but knows no plural or particle.
        assert not [text for text in language["labels"].values() if re.search(r"\{\w+:", text)]


@pytest.mark.parametrize(("language", "name"), [("en", "Queen of spades"), ("ko", "스페이드 퀸")])
def test_every_card_has_a_name_of_its_own_to_be_read_out(language, name):
    spoken = wording(40)["languages"][language]["spoken"]
    assert (spoken["Q♠"], len(set(spoken.values()))) == (name, 52 + 4 + 1)


def test_cards_with_two_jokers_are_laid_in_one_way_without_a_search_of_all(monkeypatch):
    hand = cards("5H 6H 7H 9H 7S KC X1 X2")
    view = (
        GAMES["hula"]
        .start(room := ROOMS["jokers"], GAMES["hula"].shuffle(room, Random(0), None), None)
        .view(0)
    )
    view = replace(view, hand=as_hand(hand), to_act=True, begun=True)
    monkeypatch.setattr("game.hula.plans.every_way", None)
    sight = Sight(catalogue("en"), "ABCD", view, (), (0,) * 4, True, False, False)
    [way] = web_of("hula").choices(sight, as_hand(set(hand) - set(cards("KC")))).buttons[0].ways
    assert sorted(re.findall(r" (X\d|\d[HS])", " ".join(way.moves))) == [
        "5H",
        "6H",
        "7H",
        "7S",
        "9H",
        "X1",
        "X2",
    ]


def worded(game, position, events=()):
    sight = Sight(
        catalogue("en"), "ABCD", position.view(0), events, position.totals_after, True, False, False
    )
    return web_of(game).table(sight)


def test_the_results_name_a_sun_a_clean_bonus_and_a_reset():
    end, events = played_out(
        opening(ONE_SUIT_EACH, totals=(0, 53, 0, 0), sun=True, clean_bonus=True, exact_reset=True)
    )
    page = worded("hearts", end, events[-1:])
    assert [page.results.title] == page.told == ["A: Shot the sun!"]
    assert [(row.amount, row.note, row.total) for row in page.results.rows[:2]] == [
        ("0", "", "Total 0"),
        ("+47", "No tricks: −5", "Total 50"),
    ]
    assert page.results.notes == ["B lands on exactly 100, and falls to 50."]


def test_the_results_say_why_a_moon_subtracted():
    results = worded(
        "hearts", played_out(opening(ONE_SUIT_EACH, totals=(90, 80, 0, 0), moon="best"))[0]
    ).results
    assert (results.rows[0].amount, ["subtracts" in note for note in results.notes]) == ("−26", [True])


def test_the_upcard_has_no_thrower_and_a_lone_seven_has_a_button():
    page = worded("hula", dealt(*JUNK, stock="7H", upcard=True, thank_seven=True))
    assert [(each.card, each.seat) for each in page.piles[1].cards] == [("7H", None)]
    assert [way.moves for way in page.choices.buttons[0].ways] == [["thank 7H"]]
