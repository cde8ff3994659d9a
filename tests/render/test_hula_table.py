import pytest

from game.cards import card, cards
from game.hula.levels import normal
from game.hula.moves import Decline
from render import theme
from render.hula.which_way import WhichWay
from render.scenes.menu import MenuScene
from render.scenes.question import Question
from render.scenes.results import ResultsScene
from tests.render.players import wait_for_player
from tests.render.positions import hula, moves_of, shown_text

OTHER = "2C 4D 6S 8C 9D TS JC"
THIRD = "2D 3S 5C 6D 8S TC QD"


@pytest.fixture
def sit(open_stage):
    def sit_at(match, speed="instant"):
        stage = open_stage((480, 800), speed=speed)
        sitting = stage.sit(match)
        wait_for_player(stage)
        return stage, sitting

    return sit_at


def select(stage, names):
    for each in cards(names):
        stage.tap(each)


def made(stage, sitting):
    wait_for_player(stage)
    return moves_of(sitting)


def lit(stage):
    return {target.name for target in stage.scene.controls.targets if target.lit}


def test_buttons_are_lit_only_when_allowed(sit):
    stage, _ = sit(hula(["3H 4H 5H 9S KD QC 2S", OTHER], "KS"))
    actions = {"draw", "thank", "stop", "meld", "attach", "discard"}
    assert lit(stage) & actions == {"draw"}
    stage.tap("draw")
    wait_for_player(stage)
    assert not lit(stage) & actions
    select(stage, "3H")
    assert lit(stage) & actions == {"discard"}
    select(stage, "4H 5H")
    assert lit(stage) & actions == {"meld"}


def test_a_long_meld_goes_down_in_one_drag(sit):
    stage, sitting = sit(hula(["3H 4H 5H 6H 7H KD 2S", OTHER], "9S", ["0 draw"]))
    select(stage, "3H 4H 5H 6H 7H")
    stage.drag(stage.where(card("5H")), sitting.board.layout.centre, touch=True)
    wait_for_player(stage)
    [meld] = sitting.board.view.melds
    assert tuple(laid.card for laid in meld.cards) == cards("3H 4H 5H 6H 7H")


def test_taking_back_undoes_a_long_meld_whole(sit):
    stage, sitting = sit(hula(["3H 4H 5H 6H 7H KD 2S", OTHER], "9S", ["0 draw"]))
    select(stage, "3H 4H 5H 6H 7H")
    stage.tap("meld")
    wait_for_player(stage)
    stage.tap("undo")
    assert made(stage, sitting) == ["draw"]


def test_two_cards_attach_in_a_row_to_one_run(sit):
    stage, sitting = sit(hula(["3H 4H 5H 6H 7H KD 2S", OTHER], "9S", ["0 draw", "0 meld 3H 4H 5H"]))
    for name in ("6H", "7H"):
        stage.drag(stage.where(card(name)), stage.where("meld:0"), touch=True)
        wait_for_player(stage)
    assert moves_of(sitting)[2:] == ["attach 6H 0", "attach 7H 0"]


TWO_HOMES = hula(["3H 4H 5H 7H 6H KD 2S", OTHER], "9S", ["0 draw", "0 meld 3H 4H 5H", "0 meld 7H"])


@pytest.mark.parametrize("index", [0, 1])
def test_a_card_that_fits_two_melds_lights_both_and_goes_to_the_one_tapped(sit, index):
    stage, sitting = sit(TWO_HOMES)
    select(stage, "6H")
    assert sitting.board.lit_melds == (0, 1)
    stage.tap(f"meld:{index}")
    assert made(stage, sitting)[-1] == f"attach 6H {index}"


def test_the_attach_button_asks_when_two_melds_would_do(sit):
    stage, sitting = sit(TWO_HOMES)
    select(stage, "6H")
    stage.press("a")
    assert isinstance(stage.scene, WhichWay)
    stage.press("2")
    assert made(stage, sitting)[-1] == "attach 6H 1"


@pytest.mark.parametrize(("pair", "ways"), [("3H 4H", 2), ("3H 5H", 0)])
def test_the_game_asks_about_a_joker_only_when_it_could_stand_at_either_end(sit, pair, ways):
    stage, sitting = sit(hula([f"{pair} X1 9S KD QC 2S", OTHER], "KS", ["0 draw"], jokers=True))
    select(stage, f"{pair} X1")
    stage.tap("meld")
    assert len(getattr(stage.scene, "plans", ())) == ways
    assert len(made(stage, sitting)) == (1 if ways else 2)


def test_discarding_a_card_that_could_be_attached_is_questioned(sit):
    stage, sitting = sit(TWO_HOMES)
    stage.drag(stage.where(card("6H")), stage.where("pile"), touch=True)
    assert isinstance(stage.scene, Question)
    assert len(moves_of(sitting)) == 3
    stage.tap("discard")
    assert made(stage, sitting)[3] == "discard 6H"


@pytest.mark.parametrize(("frames", "also", "discards"), [(5, "", True), (25, "", False), (5, "2S", False)])
def test_a_double_tap_discards_if_quick_and_alone(sit, frames, also, discards):
    stage, sitting = sit(TWO_HOMES)
    select(stage, f"{also} KD")
    stage.step(frames)
    stage.tap(card("KD"))
    assert ("discard KD" in made(stage, sitting)) == discards


def test_a_hand_that_can_go_out_does_so_in_one_press_and_the_results_give_the_sum(sit, monkeypatch):
    match = hula(
        ["AH 2H 3H 4H 5H 6H 7H", "2C 4D 6S 8C 9D TS 7C"], "KS", ["0 draw"], stake=100, payout="score"
    )
    stage, _ = sit(match)
    stage.press("g")
    stage.until(lambda: isinstance(stage.scene, ResultsScene))
    assert "100 × 53 (total) × 4 (Hula) × 2 (No meld) × 2 (7 in hand) = 84.8K" in shown_text(
        stage, monkeypatch
    )


def battle(mine, third=THIRD):
    """Seat 2 throws the 9♣, and the player is next."""
    hands = [mine, OTHER, "9C " + third[3:]]
    return hula(hands, "KS KH", ["2 draw", "2 discard 9C"], first=2, battle=True)


def test_a_chance_to_thank_is_called_out_and_waits(sit):
    stage, sitting = sit(battle("9H 9S 3H 5H KD QC AS"))
    stage.app.change_settings(auto_play=True)
    stage.step(600)
    assert {"call", "decline", "thank"} <= lit(stage)
    assert sitting.board.sprites[card("9C")].pose.ring == theme.GOLD
    stage.tap("call")
    assert made(stage, sitting) == ["thank 9C 9H 9S"]


def test_drawing_when_asked_declines_first_with_no_extra_press(sit):
    stage, sitting = sit(battle("9H 9S 3H 5H KD QC AS"))
    stage.tap("draw")
    assert made(stage, sitting) == ["decline", "draw"]


def test_the_draw_is_dropped_if_a_later_seat_thanks(sit):
    hands = ["9H 9S 3H 5H KD QC AS", "TC JC 6S 8D 2D 4S KC", "9C 3S 5C 6D 8S 4H QD"]
    stage, sitting = sit(hula(hands, "KS KH", ["2 draw", "2 discard 9C"], first=2, battle=True))
    stage.tap("draw")
    assert made(stage, sitting) == ["decline"]
    assert moves_of(sitting, 1)[0] == "thank 9C TC JC"


def test_neither_the_table_nor_its_pace_shows_that_an_opponent_declined(open_stage, monkeypatch):

    chooses = normal.choose
    monkeypatch.setattr(normal, "choose", lambda view, dice: Decline() if view.asked else chooses(view, dice))
    films = []
    for third, declines in (("KH KS 2H 5H 8H 3C AS", 1), ("QH JS 2H 5H 8H 3C AS", 0)):
        stage = open_stage(speed="normal")
        sitting = stage.sit(hula(["KD 3H 4S 9S QC 6C AD", OTHER, third], "4C 5S", ["0 draw"], battle=True))
        stage.scene.act("discard", [card("KD")])
        films.append([])
        while not moves_of(sitting, 1):
            stage.app.store.wait_written()
            stage.app.thinker.quick(int).result()
            films[-1].append((sitting.board.to_move, sitting.board.view.counts, sitting.can_move))
            stage.step()
        assert moves_of(sitting, 2) == ["decline"] * declines
    assert films[0] == films[1]


def test_sorting_changes_between_rank_and_suit(sit):
    stage, sitting = sit(hula(["3H 4C 5H AS KD QC 2S", OTHER]))
    assert tuple(sitting.board.hand) == cards("AS 2S 3H 4C 5H QC KD")
    stage.tap("sort")
    assert tuple(sitting.board.hand) == cards("4C QC KD AS 2S 3H 5H")


def test_the_fine_is_shown_before_giving_up_and_taken_after(sit, monkeypatch):
    stage, _ = sit(hula(["3H 4C 5H AS KD QC 2S", OTHER], "KS"))
    stage.tap("draw")
    purse = stage.app.store.purse()
    stage.tap("pause")
    stage.tap("give_up")
    assert "150M" in shown_text(stage, monkeypatch)
    assert stage.app.store.purse() == purse
    stage.tap("give_up")
    assert isinstance(stage.scene, MenuScene)
    assert stage.app.store.purse() == purse - 150_000_000
    assert stage.app.store.history()[0].resigned


def test_a_hand_that_wins_at_the_deal_goes_straight_to_the_results(sit):
    stage, _ = sit(hula(["AC AH AS 2H 2S 3H 3D", OTHER]))
    assert isinstance(stage.scene, ResultsScene)


def test_the_last_rounds_payments_lead_to_the_standings_and_then_to_a_new_game(sit, monkeypatch):
    stage, _ = sit(hula(["AC AH AS 2H 2S 3H 3D", OTHER], rounds=1))
    assert "You win!" not in shown_text(stage, monkeypatch)
    stage.press("enter")
    assert "You win!" in shown_text(stage, monkeypatch)
    stage.press("enter")
    assert stage.scene.sitting.match.options.players == 2
    assert stage.scene.sitting.match.turn is not None


def test_a_tap_on_the_table_melds_the_selection_or_else_clears_it(sit):
    stage, sitting = sit(hula(["3H 4H 5H 9S KD QC 2S", OTHER], "KS", ["0 draw"]))
    for names, moves in (("3H 9S", ["draw"]), ("3H 4H 5H", ["draw", "meld 3H 4H 5H"])):
        select(stage, names)
        stage.drag(sitting.board.layout.centre, sitting.board.layout.centre, touch=True)
        assert made(stage, sitting) == moves
        assert not stage.scene.handling.selected
