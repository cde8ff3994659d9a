import pytest

from game.core.cards import card, cards
from game.hula.levels import normal
from game.hula.moves import Decline
from game.hula.rules import Ending
from render.base import theme
from render.hula.which_way import WhichWay
from render.scenes.menu import MenuScene
from render.table.results import ResultsScene
from render.ui.question import Question
from tests.game.hula.matches import hula
from tests.render.inspecting import moves_of, shown_text
from tests.render.players import wait_for_player
from tools.driver import match_at

OTHER = "2C 4D 6S 8C 9D TS JC"
THIRD = "2D 3S 5C 6D 8S TC QD"


@pytest.fixture
def sit(open_window):
    def sit_at(match, speed="instant"):
        driver = open_window((480, 800), speed=speed)
        table = driver.sit(match)
        wait_for_player(driver)
        return driver, table

    return sit_at


def select(driver, names):
    for each in cards(names):
        driver.tap(each)


def made(driver, table):
    wait_for_player(driver)
    return moves_of(table)


def lit(driver):
    return {control.name for control in driver.scene.controls.all if control.lit}


def test_buttons_are_lit_only_when_allowed(sit):
    driver, _ = sit(hula(["3H 4H 5H 9S KD QC 2S", OTHER], "KS"))
    actions = {"draw", "thank", "stop", "meld", "attach", "discard"}
    assert lit(driver) & actions == {"draw"}
    driver.tap("draw")
    wait_for_player(driver)
    assert lit(driver) & actions == {"meld"}  # it lays the marked group
    select(driver, "3H")
    assert lit(driver) & actions == {"discard"}
    select(driver, "4H 5H")
    assert lit(driver) & actions == {"meld"}


@pytest.mark.parametrize("device", ["click", "tap", "press"])
def test_a_turn_with_one_meld_takes_four_presses(sit, device):
    driver, table = sit(hula(["3H 4H 5H 9S KD QC 2S", OTHER], "6H"))
    presses = ["d", "r", "4", "x"] if device == "press" else ["Draw", "group:3H", card("KD"), "Discard"]
    for each in presses:
        getattr(driver, device)(each)
        wait_for_player(driver)
        driver.step(20)  # or two presses would be a double click
    assert moves_of(table) == ["draw", "meld 3H 4H 5H", "attach 6H 0", "discard KD"]


def tabs(driver):
    found = [control for control in driver.scene.controls.all if control.name.startswith("group:")]
    return [control.label for control in found]


def test_cards_that_meld_stand_together_under_one_tab_and_a_joker_is_not_wasted(sit):
    driver, table = sit(hula(["3H 4H 5H 4S X1 KD 9C", OTHER], "JS", ["0 draw"], jokers=True))
    assert tuple(table.board.hand) == tuple(map(card, ["3H", "4H", "5H", "4S", "9C", "JS", "KD", "X1"]))
    assert [tab.cards for tab in table.board.tabs] == [cards("3H 4H 5H")]
    assert tabs(driver) == ["Meld"]


def test_each_part_of_a_group_that_the_player_has_parted_lays_all_of_it(sit):
    driver, table = sit(hula(["3H 4H 5H 9S KD QC 2S", OTHER], "KS", ["0 draw"]))
    driver.drag(driver.where(card("3H")), driver.where(card("QC")))
    driver.settle()
    assert tabs(driver) == ["Meld", "Meld"]
    driver.tap("group:3H")
    assert made(driver, table) == ["draw", "meld 3H 4H 5H"]


@pytest.mark.parametrize("target", ["group:6H", "attach", "meld:0"])
def test_one_press_attaches_when_there_is_one_way(sit, target):
    driver, table = sit(hula(["3H 4H 5H 6H QC KD 2S", OTHER], "9S", ["0 draw", "0 meld 3H 4H 5H"]))
    assert tabs(driver) == ["Attach"]
    driver.tap(target)
    assert made(driver, table)[2:] == ["attach 6H 0"]


def test_a_double_tap_on_a_tab_does_not_lay_the_group_that_takes_its_place(sit):
    driver, table = sit(hula(["3H 4H 5H 7S KD QC 2S", OTHER], "TD", ["0 draw"]))
    driver.tap("group:3H")
    tapped_at = driver.ui.now
    wait_for_player(driver)
    driver.ui.now = tapped_at + theme.DOUBLE_TAP / 2  # however long the host took
    driver.tap("group:7S")
    assert made(driver, table) == ["draw", "meld 3H 4H 5H"]


def test_no_single_tap_discards(sit):
    driver, table = sit(hula(["3H 4C 5H AS KD QC 2S", OTHER], "9S", ["0 draw"]))
    for target in ("discard", "pile", card("KD")):
        driver.tap(target)
    assert made(driver, table) == ["draw"]


def test_the_key_of_an_action_that_is_not_shown_says_why_not(sit, monkeypatch):
    driver, _ = sit(hula(["3H 4C 5H AS KD QC 2S", OTHER], "9S"))
    driver.press("x")
    assert "Draw a card first" in shown_text(driver, monkeypatch)


def test_the_table_says_what_its_numbers_are(sit, monkeypatch):
    moves = ["1 draw", "1 meld 2C 3C 4C", "1 meld 9D 9S 9H", "1 discard KS"]
    driver, _ = sit(hula(["3H 4S 5H AS KD QC 2S", "2C 3C 4C 9D 9S 9H JC"], "KS", moves, first=1))
    text = shown_text(driver, monkeypatch)
    assert all(each in text for each in ("37 left", "Last card!", "Melded", "No meld", "First", "Total 40"))


def test_a_long_meld_goes_down_in_one_drag(sit):
    driver, table = sit(hula(["3H 4H 5H 6H 7H KD 2S", OTHER], "9S", ["0 draw"]))
    select(driver, "3H 4H 5H 6H 7H")
    driver.drag(driver.where(card("5H")), table.board.layout.centre, touch=True)
    wait_for_player(driver)
    [meld] = table.board.view.melds
    assert tuple(laid.card for laid in meld.cards) == cards("3H 4H 5H 6H 7H")


def test_taking_back_undoes_a_long_meld_whole(sit):
    driver, table = sit(hula(["3H 4H 5H 6H 7H KD 2S", OTHER], "9S", ["0 draw"]))
    select(driver, "3H 4H 5H 6H 7H")
    driver.tap("meld")
    wait_for_player(driver)
    driver.tap("undo")
    driver.tap("help")
    assert made(driver, table) == ["draw"]


def test_two_cards_attach_in_a_row_to_one_run(sit):
    driver, table = sit(hula(["3H 4H 5H 6H 7H KD 2S", OTHER], "9S", ["0 draw", "0 meld 3H 4H 5H"]))
    for name in ("6H", "7H"):
        driver.drag(driver.where(card(name)), driver.where("meld:0"), touch=True)
        wait_for_player(driver)
    assert moves_of(table)[2:] == ["attach 6H 0", "attach 7H 0"]


TWO_HOMES = hula(["3H 4H 5H 7H 6H KD 2S", OTHER], "9S", ["0 draw", "0 meld 3H 4H 5H", "0 meld 7H"])


@pytest.mark.parametrize("index", [0, 1])
def test_a_card_that_fits_two_melds_lights_both_and_goes_to_the_one_tapped(sit, index):
    driver, table = sit(TWO_HOMES)
    select(driver, "6H")
    assert table.board.lit_melds == (0, 1)
    driver.tap(f"meld:{index}")
    assert made(driver, table)[-1] == f"attach 6H {index}"


def test_the_attach_button_asks_when_two_melds_would_do(sit):
    driver, table = sit(TWO_HOMES)
    select(driver, "6H")
    driver.press("a")
    assert isinstance(driver.scene, WhichWay)
    driver.press("2")
    assert made(driver, table)[-1] == "attach 6H 1"


@pytest.mark.parametrize(("pair", "ways"), [("3H 4H", 2), ("3H 5H", 0)])
def test_the_game_asks_about_a_joker_only_when_it_could_stand_at_either_end(sit, pair, ways):
    driver, table = sit(hula([f"{pair} X1 9S KD QC 2S", OTHER], "KS", ["0 draw"], jokers=True))
    select(driver, f"{pair} X1")
    driver.tap("meld")
    assert len(getattr(driver.scene, "plans", ())) == ways
    assert len(made(driver, table)) == (1 if ways else 2)


def test_discarding_a_card_that_could_be_attached_is_questioned(sit):
    driver, table = sit(TWO_HOMES)
    driver.drag(driver.where(card("6H")), driver.where("pile"), touch=True)
    assert isinstance(driver.scene, Question)
    assert len(moves_of(table)) == 3
    driver.tap("discard")
    assert made(driver, table)[3] == "discard 6H"


@pytest.mark.parametrize(("frames", "also", "discards"), [(5, "", True), (25, "", False), (5, "2S", False)])
def test_a_double_tap_discards_if_quick_and_alone(sit, frames, also, discards):
    driver, table = sit(TWO_HOMES)
    select(driver, f"{also} KD")
    driver.step(frames)
    driver.tap(card("KD"))
    assert ("discard KD" in made(driver, table)) == discards


def double_tap(driver, name):
    select(driver, f"{name} {name}")


@pytest.mark.parametrize(
    ("hand", "tapped", "instead", "laid"),
    [
        ("7S 3H 9H JD KD QC 2S", "7S", "meld", ["meld 7S"]),
        ("3H 4H 5H JD KD QC 2S", "4H", "meld", ["meld 3H 4H 5H"]),
        ("7S 8S 9H JD KD QC 2S", "8S", "meld", ["meld 7S", "attach 8S 0"]),
        ("X1 3H 9H 6D KD QC 2S", "X1", "keep", []),
    ],
)
def test_a_double_tap_on_a_card_worth_keeping_is_questioned(sit, hand, tapped, instead, laid):
    driver, table = sit(hula([hand, OTHER], "5C", ["0 draw"], jokers=True))
    double_tap(driver, tapped)
    assert isinstance(driver.scene, Question)
    driver.tap(instead)
    assert made(driver, table) == ["draw", *laid]


def test_a_discard_that_throws_away_a_hula_is_questioned(sit):
    driver, table = sit(hula(["AH 2H 3H 4H 5H 6H 7H", OTHER], "KS", ["0 draw"]))
    double_tap(driver, "KS")
    driver.tap("out")
    wait_for_player(driver)
    assert match_at(table).position.settlement.ending is Ending.HULA


@pytest.mark.parametrize(
    ("hand", "drawn", "tapped"),
    [("AC AD AH 2D 2H 3S 7H", "4S", "7H"), ("X1 3H 4H 9S KD QC 6D", "AS", "3H")],
)
def test_a_discard_that_wins_or_that_only_a_joker_could_save_is_not_questioned(sit, hand, drawn, tapped):
    driver, table = sit(hula([hand, OTHER], drawn, ["0 draw"], jokers=True))
    double_tap(driver, tapped)
    assert made(driver, table)[1] == f"discard {tapped}"


def test_a_double_tap_that_cannot_discard_says_why(sit, monkeypatch):
    driver, table = sit(hula(["3H 4C 5H AS KD QC 2S", OTHER], "9S"))
    double_tap(driver, "KD")
    assert "Draw a card first" in shown_text(driver, monkeypatch)
    driver.tap("draw")
    wait_for_player(driver)
    select(driver, "2S")
    double_tap(driver, "KD")
    assert "only when no other card is selected" in shown_text(driver, monkeypatch)
    assert (driver.scene.handling.selected, moves_of(table)) == ([card("2S")], ["draw"])


TWO_RUNS = hula(
    ["3C 4C 5C 7S 6C 8S KD", "2D 3S 5H 6D 8H TC QD"], "2H", ["0 draw", "0 meld 3C 4C 5C", "0 meld 7S"]
)
TWO_MELDS = hula(["3C 4C 5C 9C 9H 9S KD", OTHER], "2H", ["0 draw"])


@pytest.mark.parametrize("how", ["meld", "attach", "drag"])
@pytest.mark.parametrize(
    ("match", "names", "moves"),
    [
        (TWO_RUNS, "6C 8S", ["attach 6C 0", "attach 8S 1"]),
        (TWO_MELDS, "3C 4C 5C 9C 9H 9S", ["meld 3C 4C 5C", "meld 9C 9H 9S"]),
    ],
    ids=["attaches", "melds"],
)
def test_a_selection_for_several_melds_is_laid_by_either_button_or_a_drag(sit, match, names, moves, how):
    driver, table = sit(match)
    select(driver, names)
    if how == "drag":
        melds = table.board.layout.melds[1]
        driver.drag(driver.where(cards(names)[0]), (melds.x + 10, melds.centery), touch=True)
    else:
        driver.tap(how)
    assert made(driver, table)[-2:] == moves


def test_cards_dropped_on_one_meld_go_to_the_others_that_they_need(sit):
    driver, table = sit(TWO_RUNS)
    select(driver, "6C 8S")
    assert table.board.lit_melds == (0, 1)
    driver.drag(driver.where(card("6C")), driver.where("meld:1"), touch=True)
    assert made(driver, table)[-2:] == ["attach 6C 0", "attach 8S 1"]


@pytest.mark.parametrize(("way", "second"), [("1", "attach 7S 0"), ("2", "meld 7S")])
def test_two_sevens_are_a_set_or_two_melds_as_the_player_says(sit, way, second):
    driver, table = sit(hula(["7H 7S 3H 9S KD QC 2S", OTHER], "KS", ["0 draw"]))
    select(driver, "7H 7S")
    driver.tap("meld")
    driver.press(way)
    assert made(driver, table) == ["draw", "meld 7H", second]


def test_many_ways_are_asked_a_meld_at_a_time_and_each_can_be_reached(sit):
    moves = ["0 draw", "0 meld 7H", "0 meld 7S"]
    driver, table = sit(hula(["X1 X2 7H 7S KD QC 2S", OTHER], "4H", moves, jokers=True))
    select(driver, "X1 X2")
    driver.tap("attach")
    first = driver.scene
    assert len(first.answers) < len(first.plans)
    assert {plan for answer in first.answers for plan in answer.plans} == set(first.plans)
    driver.press("1")
    assert isinstance(driver.scene, WhichWay) and len(driver.scene.plans) == 3
    driver.press("2")
    assert made(driver, table)[3:] == ["attach X1=6H 0", "attach X2=8S 1"]


def test_two_jokers_and_a_card_are_refused_for_the_jokers(sit, monkeypatch):
    driver, _ = sit(hula(["X1 X2 2S 9S KD 6C 4H", OTHER], "JH", ["0 draw"], jokers=True))
    select(driver, "X1 X2 2S")
    driver.tap("meld")
    assert "at most one joker" in shown_text(driver, monkeypatch)


def test_a_hand_dragged_to_the_table_in_the_two_player_room_is_a_hula(sit):
    driver, table = sit(hula(["AH 2H 3H 4H 5H 6H 7H", OTHER], "KS", ["0 draw"], hula_only=True))
    select(driver, "AH 2H 3H 4H 5H 6H 7H")
    driver.drag(driver.where(card("4H")), table.board.layout.centre, touch=True)
    assert made(driver, table) == ["draw", "hula"]


def test_a_hand_that_can_go_out_does_so_in_one_press_and_the_results_give_the_sum(sit, monkeypatch):
    match = hula(
        ["AH 2H 3H 4H 5H 6H 7H", "2C 4D 6S 8C 9D TS 7C"], "KS", ["0 draw"], stake=100, payout="score"
    )
    driver, _ = sit(match)
    driver.press("g")
    driver.until(lambda: isinstance(driver.scene, ResultsScene))
    assert "100 Stake × 53 Total × 4 Hula × 2 No meld × 2 7 in hand = 84.8K" in shown_text(
        driver, monkeypatch
    )


def battle(mine, third=THIRD):
    """Seat 2 throws the 9♣, and the player is next."""
    hands = [mine, OTHER, "9C " + third[3:]]
    return hula(hands, "KS KH", ["2 draw", "2 discard 9C"], first=2, battle=True)


def test_a_chance_to_thank_is_called_out_and_waits(sit):
    driver, table = sit(battle("9H 9S 3H 5H KD QC AS"))
    driver.ui.change_settings(auto_play=True)
    driver.step(600)
    assert {"decline", "thank"} <= lit(driver)
    assert table.board.sprites[card("9C")].pose.ring == theme.GOLD
    driver.tap("thank")
    assert made(driver, table) == ["thank 9C 9H 9S"]


def test_drawing_when_asked_declines_first_with_no_extra_press(sit):
    driver, table = sit(battle("9H 9S 3H 5H KD QC AS"))
    driver.tap("draw")
    assert made(driver, table) == ["decline", "draw"]


def test_the_draw_is_dropped_if_a_later_seat_thanks(sit):
    hands = ["9H 9S 3H 5H KD QC AS", "TC JC 6S 8D 2D 4S KC", "9C 3S 5C 6D 8S 4H QD"]
    driver, table = sit(hula(hands, "KS KH", ["2 draw", "2 discard 9C"], first=2, battle=True))
    driver.tap("draw")
    assert made(driver, table) == ["decline"]
    assert moves_of(table, 1)[0] == "thank 9C TC JC"


def test_neither_the_table_nor_its_pace_shows_that_an_opponent_declined(open_window, monkeypatch):

    chooses = normal.choose
    monkeypatch.setattr(normal, "choose", lambda view, rng: Decline() if view.asked else chooses(view, rng))
    films = []
    for third, declines in (("KH KS 2H 5H 8H 3C AS", 1), ("QH JS 2H 5H 8H 3C AS", 0)):
        driver = open_window(speed="normal")
        table = driver.sit(hula(["KD 3H 4S 9S QC 6C AD", OTHER, third], "4C 5S", ["0 draw"], battle=True))
        driver.scene.act("discard", [card("KD")])
        films.append([])
        while not moves_of(table, 1):
            driver.app.store.wait_written()
            driver.app.workers.quick(int).result()
            films[-1].append((table.board.to_move, table.board.view.counts, table.can_move))
            driver.step()
        assert moves_of(table, 2) == ["decline"] * declines
    assert films[0] == films[1]


def test_sorting_changes_between_rank_and_suit(sit):
    driver, table = sit(hula(["3H 4C 5H AS KD QC 2S", OTHER]))
    assert tuple(table.board.hand) == cards("AS 2S 3H 4C 5H QC KD")
    driver.drag(driver.where(card("AS")), driver.where(card("QC")))
    assert table.board.hand[0] == card("2S")
    driver.tap("sort")
    assert tuple(table.board.hand) == cards("4C QC KD AS 2S 3H 5H")


def test_the_fine_is_shown_before_giving_up_and_taken_after(sit, monkeypatch):
    driver, _ = sit(hula(["3H 4C 5H AS KD QC 2S", OTHER], "KS"))
    driver.tap("draw")
    purse = driver.app.store.purse()
    driver.tap("menu")
    driver.tap("give_up")
    assert "150M" in shown_text(driver, monkeypatch)
    assert driver.app.store.purse() == purse
    driver.tap("give_up")
    assert isinstance(driver.scene, MenuScene)
    assert driver.app.store.purse() == purse - 150_000_000
    assert driver.app.store.history()[0].resigned


def test_a_hand_that_wins_at_the_deal_goes_straight_to_the_results(sit):
    driver, _ = sit(hula(["AC AH AS 2H 2S 3H 3D", OTHER]))
    assert isinstance(driver.scene, ResultsScene)


def test_the_last_rounds_payments_lead_to_the_standings_and_then_to_a_new_game(sit, monkeypatch):
    driver, _ = sit(hula(["AC AH AS 2H 2S 3H 3D", OTHER], rounds=1))
    assert "You win!" not in shown_text(driver, monkeypatch)
    driver.press("enter")
    assert "You win!" in shown_text(driver, monkeypatch)
    driver.press("enter")
    assert match_at(driver.scene.table).options.players == 2
    assert match_at(driver.scene.table).turn is not None


def test_a_tap_on_the_table_melds_the_selection_or_else_clears_it(sit):
    driver, table = sit(hula(["3H 4H 5H 9S KD QC 2S", OTHER], "KS", ["0 draw"]))
    for names, moves in (("3H 9S", ["draw"]), ("3H 4H 5H", ["draw", "meld 3H 4H 5H"])):
        select(driver, names)
        driver.drag(table.board.layout.centre, table.board.layout.centre, touch=True)
        assert made(driver, table) == moves
        assert not driver.scene.handling.selected
