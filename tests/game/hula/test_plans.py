import pytest

from game.core.cards import cards
from game.hula import plans
from game.hula.moves import Draw, Stop
from game.hula.rules import Ending
from tests.game.hula.positions import JUNK, acting, after, dealt, midway, words


def drawn(hand, *table, **more):
    """Seat 0, holding `hand` after its draw."""
    *held, last = hand.split()
    return after(midway(" ".join(held), "2C 4D", table=table, stock=last, jokers=True, **more), "draw")


def pictures(position, ways):
    """The melds that the plans lead to, once each plan has really been played."""
    results = [plans.resulting_melds(acting(position), plan) for plan in ways]
    assert all(
        set(melds) <= set(after(position, *plan).melds) for melds, plan in zip(results, ways, strict=True)
    )
    written = (sorted(" ".join(map(str, meld.cards)) for meld in melds) for melds in results)
    return sorted(", ".join(melds).replace("X2", "X1") for melds in written)


@pytest.mark.parametrize(
    ("selected", "melds"),
    [
        ("3H 4H 5H 6H 7H", ["3H 4H 5H 6H 7H"]),
        ("9C 9D 9H 9S", ["9C 9D 9H 9S"]),
        ("7H", ["7H"]),
        ("7H 8H", ["7H 8H"]),
        ("3H 5H X1", ["3H X1=4H 5H"]),
        ("3H 4H 5H X1", ["3H 4H 5H X1=6H", "X1=2H 3H 4H 5H"]),
        ("7H X1", ["7H X1=7", "7H X1=8H", "X1=6H 7H"]),
        ("3H 4H X1 X2", ["3H 4H X1=5H X1=6H", "X1=2H 3H 4H X1=5H", "X1=AH X1=2H 3H 4H"]),
        ("3H 6H X1 X2", []),
        ("3H 4H", []),
        ("3H 4H 5H 7S", ["3H 4H 5H, 7S"]),
        ("3C 4C 5C 9C 9D 9H", ["3C 4C 5C, 9C 9D 9H"]),
        ("3H 4H 5H 6H 7H 8H", ["3H 4H 5H 6H 7H 8H"]),
        ("7H 7S", ["7H 7S", "7H, 7S"]),
        ("7H 7S 8S", ["7H, 7S 8S"]),
        ("4H 5H 6H 7H 7S", ["4H 5H 6H 7H, 7S", "4H 5H 6H, 7H 7S"]),
    ],
)
def test_the_ways_to_lay_a_selection_as_new_melds(selected, melds):
    position = drawn(f"{selected} KS QD")
    assert pictures(position, plans.ways_to_meld(acting(position), cards(selected))) == melds


@pytest.mark.parametrize(
    ("selected", "melds"),
    [
        ("9H 8H 3H", ["3H 4H 5H 6H 7H 8H 9H"]),
        ("9H X1", ["4H 5H 6H 7H X1=8H 9H"]),
        ("X1", ["4H 5H 6H 7H X1=8H", "X1=3H 4H 5H 6H 7H"]),
        ("9H", []),
    ],
)
def test_the_ways_to_attach_a_selection(selected, melds):
    position = drawn(f"{selected} KS QD", "4H 5H 6H 7H")
    assert pictures(position, plans.ways_to_attach(acting(position), cards(selected), 0)) == melds


def test_cards_for_different_melds_are_attached_in_one_press():
    position = drawn("6C 8S KS QD", "3C 4C 5C", "5S 6S 7S")
    for ways in (plans.ways_to_attach, plans.ways_to_meld):
        assert list(map(words, ways(acting(position), cards("6C 8S")))) == [["attach 6C 0", "attach 8S 1"]]


def test_a_first_meld_goes_down_before_the_attach_that_it_allows():
    view = acting(drawn("2H 9D 9H 9S KS QD 5D JC", "3H 4H 5H"))
    assert list(map(words, plans.ways_to_attach(view, cards("2H 9D 9H 9S")))) == [
        ["meld 9D 9H 9S", "attach 2H 0"]
    ]


def test_the_button_decides_between_a_meld_and_an_attach():
    view = acting(drawn("7H KS QD", "4H 5H 6H"))
    assert list(map(words, plans.ways_to_meld(view, cards("7H")))) == [["meld 7H"]]
    assert list(map(words, plans.ways_to_attach(view, cards("7H")))) == [["attach 7H 0"]]


def test_nothing_is_asked_about_cards_that_end_the_round():
    assert len(plans.ways_to_meld(acting(drawn("7H 7S X1 KS")), cards("7H 7S X1"))) == 1


def test_a_thank_lays_the_rest_of_the_selection_too():
    position = midway("4H 5H 6H 7S KS QD 9C", "2C", discards="3H")
    assert pictures(position, plans.ways_to_thank(acting(position), cards("4H 5H 6H 7S"))) == [
        "3H 4H 5H 6H, 7S"
    ]
    assert plans.ways_to_thank(acting(position), cards("4H 5H KS")) == ()


def test_every_meld_that_takes_the_selection_is_named():
    view = acting(drawn("QH KH 2S", "9H TH JH", "7S", "QC QD QS"))
    assert [plans.melds_that_take(view, cards(text)) for text in ("QH", "QH KH", "2S", "")] == [
        (0, 2),
        (0,),
        (),
        (),
    ]


def test_there_is_no_plan_before_the_draw_nor_an_attach_before_a_meld():
    position = midway("QH 2H 3H 4H 9C 5S KD", "2C", table=["9H TH JH"], stock="AC")
    assert plans.ways_to_meld(acting(position), cards("2H 3H 4H")) == ()
    view = acting(after(position, "draw"))
    assert (plans.melds_that_take(view, cards("QH")), plans.attachable(view)) == ((), frozenset())


def test_cards_are_marked_as_meldable_or_attachable_whoevers_turn_it_is():
    view = midway("QH KH 7C 8C 2S", "2C", table=["9H TH JH"], turn=1).view(0)
    assert (plans.meldable(view), plans.attachable(view)) == (set(cards("7C 8C")), set(cards("QH")))


def test_thanks_are_told_apart_by_their_meld_and_narrowed_by_the_selection():
    position = midway("9C 9D TH JH KS", "2C", discards="9H")
    assert pictures(position, plans.ways_to_thank(acting(position))) == ["9C 9D 9H", "9H TH JH"]
    assert pictures(position, plans.ways_to_thank(acting(position), cards("TH"))) == ["9H TH JH"]
    assert len(plans.ways_to_thank(acting(midway("9C X1 X2", "2C", discards="9H", jokers=True)))) == 1


@pytest.mark.parametrize(
    ("position", "ending"),
    [
        (drawn("QH KH 2S", "9H TH JH"), Ending.OUT),
        (drawn("5C 5D 5H 5S 6H 4H X1 KD"), Ending.HULA),
        (midway("9C 9D QH 2S", "2C", table=["9H TH JH"], discards="9S"), Ending.OUT),
        (midway("2H 3H 4H 5H KH KS 9C", JUNK[0], discards="KD", hula_only=True), Ending.HULA),
    ],
)
def test_the_way_out_empties_the_hand(position, ending):
    assert after(position, *plans.way_out(acting(position))).settlement.ending is ending


def test_there_is_no_way_out_with_two_cards_over():
    assert plans.way_out(acting(drawn("QH 3D 2S", "9H TH JH"))) is None


def test_a_seat_that_is_asked_and_is_next_declines_and_draws_in_one_press():
    pair = "JH JS 2H 5H 8H KS AS"
    is_next, is_later = (
        acting(after(dealt(JUNK[0], *others, stock="AC", battle=True), "draw", "discard JC"))
        for others in ((pair, JUNK[1]), (JUNK[1], pair))
    )
    assert words(plans.way_to_begin(is_next, Draw())) == ["decline", "draw"]
    assert plans.way_to_begin(is_next, Stop()) is None
    assert plans.way_to_begin(is_later, Draw()) is None
    assert words(plans.way_to_begin(acting(midway("AH", "2C")), Stop())) == ["stop"]


def test_the_results_show_how_the_two_player_room_counted_each_hand():
    position = midway(JUNK[0], "9C 9S 9H TH JH 7C AH", stock="KD", last_cards=True, hula_only=True)
    layout = plans.counted_layout(after(position, "draw", "discard KD").view(0), 1)
    assert (layout.left, sorted(len(meld.cards) for meld in layout.melds)) == (cards("9C AH 9S"), [1, 3])
