import pytest

from game.core.protocols import IllegalMove
from game.hula.moves import read_move
from game.hula.payments import Penalty, Reason
from game.hula.rules import Ending, Refusal, Room
from game.hula.spec import SPEC
from game.records.record import read_record
from game.text.errors import UserError
from game.text.language import LANGUAGES, catalogue
from tests.game.hula.positions import JUNK, after, dealt, midway
from tests.game.hula.test_cases import CASES

FIRST_TURN = dealt("7H 8H KH KS KD 2H 5S", JUNK[0], stock="AC")
BEFORE_DRAW = midway(
    "KH AH 9H X1 X2",
    JUNK[0],
    table=["5C 5D 5H 5S", "TD JD QD KD"],
    discards="QH",
    stock="AD",
    jokers=True,
    wrap=False,
)
DRAWN = after(BEFORE_DRAW, "draw")
ASKED = after(dealt(JUNK[0], "JH JS 2H 5H 8H KS AS", stock="AC", battle=True), "draw", "discard JC")
HULA_ROOM = after(dealt("7H 8H KH KS KD 2H 5S", JUNK[0], stock="AC", hula_only=True), "draw")

REFUSED = [
    (FIRST_TURN, "1 draw", Refusal.NOT_YOUR_TURN),
    (DRAWN, "0 discard 2C", Refusal.NOT_IN_HAND),
    (DRAWN, "0 meld 7S", Refusal.NOT_IN_HAND),
    (BEFORE_DRAW, "0 thank QH QC QS", Refusal.NOT_IN_HAND),
    (FIRST_TURN, "0 meld 7H", Refusal.DRAW_FIRST),
    (DRAWN, "0 draw", Refusal.TURN_BEGUN),
    (DRAWN, "0 thank QH KH X1=JH", Refusal.TURN_BEGUN),
    (ASKED, "1 draw", Refusal.THANK_OR_DECLINE),
    (BEFORE_DRAW, "0 decline", Refusal.NOT_ASKED),
    (FIRST_TURN, "0 stop", Refusal.TOTAL_TOO_HIGH),
    (FIRST_TURN, "0 thank KH KS KD", Refusal.NOTHING_TO_THANK),
    (BEFORE_DRAW, "0 thank AH KH X1=QH", Refusal.THANK_NEEDS_DISCARD),
    (BEFORE_DRAW, "0 thank QH", Refusal.THANK_NEEDS_DISCARD),
    (
        midway("KH", JUNK[0], discards="8H", thank_seven=True),
        "0 thank 8H",
        Refusal.THANK_NEEDS_DISCARD_OR_SEVEN,
    ),
    (DRAWN, "0 meld KH", Refusal.MELD_SIZE),
    (DRAWN, "0 meld KH KH KH", Refusal.MELD_SIZE),
    (DRAWN, "0 meld KH AH 9H", Refusal.NOT_A_MELD),
    (DRAWN, "0 meld AH AD X1=AS", Refusal.NOT_A_MELD),
    (BEFORE_DRAW, "0 thank QH KH AH", Refusal.ACE_IS_LOW),
    (DRAWN, "0 attach AD 1", Refusal.ACE_IS_LOW),
    (DRAWN, "0 meld 9H X1=9 X2=9", Refusal.ONE_JOKER),
    (DRAWN, "0 meld X1=7H", Refusal.JOKER_ALONE),
    (DRAWN, "0 meld AH AD X1", Refusal.JOKER_UNNAMED),
    (DRAWN, "0 attach X1 1", Refusal.JOKER_UNNAMED),
    (after(FIRST_TURN, "draw"), "0 attach 8H 0", Refusal.MELD_FIRST),
    (DRAWN, "0 attach 9H 2", Refusal.NO_SUCH_MELD),
    (DRAWN, "0 attach X1=5 0", Refusal.MELD_FULL),
    (DRAWN, "0 attach 9H 1", Refusal.DOES_NOT_FIT),
    (HULA_ROOM, "0 meld 7H", Refusal.HULA_ONLY),
    (DRAWN, "0 hula", Refusal.NOT_THE_HULA_ROOM),
    (HULA_ROOM, "0 hula", Refusal.NOT_A_HULA),
]


@pytest.mark.parametrize(("position", "text", "refusal"), REFUSED, ids=[text for _, text, _ in REFUSED])
def test_a_move_is_refused_by_the_rule_that_it_breaks(position, text, refusal):
    with pytest.raises(IllegalMove) as refused:
        position.apply(int(text[0]), read_move(text[2:]))
    assert refused.value.refusal is refusal
    assert all("{" not in refused.value.say(catalogue(language)) for language in LANGUAGES)


def test_every_refusal_has_an_example():
    assert {refusal for _, _, refusal in REFUSED} == set(Refusal)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_ending_multiplier_and_penalty_has_a_name(language):
    assert {each.value for each in (*Ending, *Reason, *Penalty)} <= set(catalogue(language).texts)


@pytest.mark.parametrize(
    ("typed", "written"),
    [("MELD  x1 = 10♥ 9h 8H", "meld 8H 9H X1=TH"), ("attach x2=10 3", "attach X2=T 3"), (" Draw ", "draw")],
)
def test_a_move_is_read_loosely_and_written_in_one_form(typed, written):
    assert str(read_move(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("meld 3H=4H", "only a joker"),
        ("attach X1=X2 0", "stands for a card"),
        ("attach X1= 0", "not a move"),
        ("meld X1=", "stands for a card"),
        ("attach 6H", "not a move"),
        ("attach 6H -1", "not a move"),
        ("draw 2C", "not a move"),
        ("discard ZZ", "not a card"),
    ],
)
def test_an_unreadable_move_names_its_fault(typed, cause):
    with pytest.raises(UserError, match=cause):
        read_move(typed)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"hula_only": True}, "needs “players” to be 2"),
        ({"stake": 101}, "even"),
        ({"stake": 0}, "even"),
        ({"players": 6}, "players"),
        ({"no_meld": 3}, "no_meld"),
        ({"rounds": 1001}, "rounds"),
    ],
)
def test_a_room_that_cannot_be_is_refused(options, cause):
    with pytest.raises(UserError, match=cause):
        Room.read(options)


def test_the_ready_made_rooms_differ_from_the_default_by_what_they_are_named_for():
    assert SPEC.rooms == {
        "classic": Room(4, False, False, False, "rank", 20_000_000, True, 2, 10),
        "battle": Room(battle=True),
        "jokers": Room(jokers=True),
        "two_player": Room(players=2, hula_only=True),
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"first": 1}, "Round 2: The last round's winner goes first"),
        ({"first": 4}, "must be a seat"),
        ({"first": False}, "must be a seat"),
        ({"stock": ["2C"]}, "must be a text"),
        ({"stock": "8H"}, "Missing from the deal"),
    ],
)
def test_a_bad_deal_is_refused(change, cause):
    record = CASES[0]["record"]
    (finished,) = record["rounds"]
    with pytest.raises(UserError, match=cause):
        read_record({**record, "rounds": [finished, {**finished, **change}]})
