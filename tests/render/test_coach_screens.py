from datetime import date

import pytest

from game.coach.daily import daily_match, masters_result
from game.registry import GAMES
from game.storage.statistics import summarise
from game.text.language import catalogue
from render.app.launch import follow_flags
from render.coach.advice import other_choices
from render.registry import ui_of
from render.scenes.menu import MenuScene
from render.scenes.welcome import WelcomeScene
from render.table.results import ResultsScene
from render.ui.question import Question
from tests.game.hula.matches import hula
from tests.render.inspecting import moves_of, shown_text
from tests.render.players import PLAYERS, ByFinger, ByKeys, make, wait_for_player
from tools.driver import match_at, played, players_turn

pytestmark = pytest.mark.usefixtures("remembering_coach")


def can_take_the_queen_or_duck(match):
    """The player is last to a trick that holds the Q♠, with a spade above her and one below."""
    if not players_turn(match):
        return False
    view = match.position.view(0)
    ranks = [card.rank for card in view.playable if card.label.endswith("♠")]
    is_hers = len(view.trick.cards) == 3 and view.trick.best.label == "Q♠"
    return (
        is_hers
        and ranks
        and min(ranks) < 12 < max(ranks)
        and sum(map(bool, view.points)) > 1
        and max(view.totals) < 50
    )


def wait_for_hint(driver, table):
    driver.press("h")
    if isinstance(driver.scene, Question):  # what help costs the purse
        driver.click("help")
    driver.until(lambda: table.adviser.hint)


def follow_lesson(driver, player):
    table = driver.scene.table
    while wait_for_player(driver) or not isinstance(driver.scene, ResultsScene):
        if table.can_move and table.adviser.ahead[0].text:
            count = len(moves_of(table))
            make(player, table.adviser.ahead[0].move)
            assert len(moves_of(table)) > count
    return table


def blunder_and_duck(view):
    return max(view.legal, key=lambda move: move.card), min(view.legal, key=lambda move: move.card)


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_names_the_best_move_and_marks_the_game_as_assisted(open_window, monkeypatch, game):
    driver = open_window()
    table = driver.sit(
        played(game, lambda match: players_turn(match) and len(match.position.view(0).legal) > 5)
    )
    assert match_at(table).info.assisted_from is None
    wait_for_hint(driver, table)
    best = table.game.move_text(driver.ui.words, table.adviser.hint.best)
    assert f"Best: {best}" in shown_text(driver, monkeypatch)
    assert driver.app.store.saved_game(game).info.assisted_from == 0


@pytest.mark.soak
def test_a_costly_move_is_questioned_only_if_the_player_wants_that(open_window):
    match = played("hearts", can_take_the_queen_or_duck)
    blunder, duck = blunder_and_duck(match.position.view(0))
    for warns, move, is_questioned in ((False, blunder, False), (True, duck, False), (True, blunder, True)):
        driver = open_window()
        driver.ui.change_settings(warn_costly=warns)
        table = driver.sit(match)
        driver.click(move.card)
        driver.until(lambda: match_at(table).rounds != match.rounds or isinstance(driver.scene, Question))  # noqa: B023
        assert isinstance(driver.scene, Question) == is_questioned
    driver.app.store.wait_written()
    driver.click("anyway")
    assert moves_of(table)[-1] == str(blunder)


@pytest.fixture
def reviewed_blunder(open_window):
    before = played("hearts", can_take_the_queen_or_duck)
    blunder, duck = blunder_and_duck(before.position.view(0))
    driver, match = open_window((480, 800), coach=True), before.play(0, blunder)[0]
    driver.app.router.review(match, len(match.rounds) - 1)
    driver.until(lambda: driver.scene.analysis.is_done)
    for _ in range(14):
        if driver.scene.still.position != match.position:
            driver.tap("next_mistake")
    assert driver.scene.verdict.move == blunder
    return driver, blunder, duck


@pytest.mark.soak
def test_try_again_refuses_the_blunder_and_accepts_the_duck(reviewed_blunder, monkeypatch):
    driver, blunder, duck = reviewed_blunder
    assert driver.scene.board.trick.cards[-1] == blunder.card
    assert f"{blunder.card.label} gave away" in shown_text(driver, monkeypatch)
    driver.tap("try_again")
    driver.step()
    make(ByFinger(driver), blunder)
    driver.until(lambda: "Try another" in shown_text(driver, monkeypatch))
    make(ByFinger(driver), duck)
    driver.until(lambda: isinstance(driver.scene, Question))
    assert driver.scene.title == "Well played"


@pytest.mark.soak
def test_playing_on_from_a_review_tries_another_line_and_keeps_nothing(reviewed_blunder):
    driver, _, duck = reviewed_blunder
    review = driver.scene
    driver.press("p")
    table = driver.scene.table
    make(ByKeys(driver), duck)
    assert moves_of(table)[-1] == str(duck)
    driver.press("esc")
    driver.click("leave")
    assert driver.scene is review
    assert driver.app.store.saved_game("hearts") is None


def test_a_review_is_scrubbed_along_its_graph_and_hides_the_hands_until_asked(open_window):
    match = played("hearts", lambda match: match.turn is None)
    driver = open_window(review=match)
    review, hidden = driver.scene, match.rounds[0].deal.hands[2][0]
    assert hidden not in review.board.sprites
    driver.tap("all_hands")
    assert review.board.sprites[hidden].pose.face == 1
    graph = review.controls.named("graph").rect
    driver.drag(graph.midleft, graph.midright, touch=True)
    assert review.still.position == match.position
    driver.press("left", "home", "right")
    assert review.still.index == 1


def test_a_review_does_not_name_another_seats_pass(open_window, monkeypatch):
    driver = open_window(review=played("hearts", lambda match: match.turn is None))
    driver.press("right", "right")
    assert "Mio: cards that you did not see" in shown_text(driver, monkeypatch)


@pytest.mark.parametrize("game", GAMES)
def test_a_reviews_caption_names_the_move_that_its_table_has_just_shown(open_window, monkeypatch, game):
    match = played(game, lambda match: match.turn is None)
    driver, log = open_window(review=match), match.rounds[0]
    review, words = driver.scene, driver.ui.words
    driver.press("l")
    assert review.board.view == log.opening.view(0)
    assert "You: " not in shown_text(driver, monkeypatch)
    for (seat, move), position in zip(log.moves, list(log.positions())[1:], strict=True):
        driver.press("right")
        assert review.board.view == position.view(0)
        caption = f"{review.board.roster.names[seat]}: {review.game.move_text(words, move)}"
        assert caption in shown_text(driver, monkeypatch)
    driver.press("right")
    assert "Your result" in shown_text(driver, monkeypatch)


def hint_rows(driver, match):
    table = driver.sit(match)
    wait_for_hint(driver, table)
    words, view, found = driver.ui.words, table.board.view, table.adviser.hint
    others = other_choices(words, table.game, view, found)
    return [table.game.choice_text(words, view, found.best), *(text for text, _ in others)]


def test_a_hint_lists_a_move_once_whichever_joker_it_uses(open_window, monkeypatch):
    driver = open_window()
    hands = ["X1 X2 3H 4H 9S KD 6C", "2C 4D 6S 8C 9D TS JC"]
    rows = hint_rows(driver, hula(hands, "QS", ["0 draw"], jokers=True))
    assert len(rows) == 9  # two melds, and seven different discards
    counts = [shown_text(driver, monkeypatch).count(row) for row in rows]
    assert counts[:3] == [1, 1, 1] and max(counts) == 1  # the last may give way to the reason


def test_a_hint_tells_apart_the_melds_that_one_card_fits(open_window):
    hands, moves = (
        ["3H 4H 5H 7H 6H KD 2S", "2C 4D 6S 8C 9D TS JC"],
        ["0 draw", "0 meld 3H 4H 5H", "0 meld 7H"],
    )
    assert {"Attach 6♥ → 3♥–5♥", "Attach 6♥ → 7♥"} <= set(hint_rows(open_window(), hula(hands, "9S", moves)))


@pytest.mark.parametrize(
    ("game", "score", "said"), [("hula", 0, "본전"), ("hula", 30_000, "+3만"), ("hearts", 0, "0점")]
)
def test_a_rounds_result_is_said_as_a_player_would(game, score, said):
    assert ui_of(game).outcome(catalogue("ko"), score) == said


def test_a_review_has_no_step_for_an_opponents_decline(open_window):
    hands = ["2C 4D 6S 8C 9D TS JC", "2D 3S 5C 6D 8S TC QD", "JH JS 2H 5H 8H KS AS"]
    match = hula(hands, "KD AC", ["0 draw", "0 discard JC", "2 decline", "1 draw"], battle=True)
    assert [still.index for still in open_window(review=match).scene.stills] == [0, 1, 3, 4]


def test_a_round_is_analysed_after_it_ends_and_joins_the_trend(open_window, monkeypatch):
    driver = open_window(coach=True)
    driver.sit(played("hula", lambda match: match.turn is None, level="easy"))
    driver.until(lambda: isinstance(driver.scene, ResultsScene) and driver.scene.analysis.is_done)
    assert "Master, with your cards" in shown_text(driver, monkeypatch)
    assert summarise(driver.app.store, "hula").loss_series == pytest.approx(
        (driver.scene.analysis.loss,), abs=0.01
    )


@pytest.mark.parametrize("player_kind", PLAYERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_can_be_followed_to_its_end(open_window, game, player_kind):
    driver = open_window((480, 800))
    player = player_kind(driver)
    player.push(f"coach:{game}")
    player.push("lesson:basics")
    table = follow_lesson(driver, player)
    assert match_at(table).places[0] == 1
    player.push("next")
    assert driver.scene.title == "You know the game"
    assert driver.app.store.practice.has_taken(game, "basics")
    assert not driver.app.store.history()
    assert driver.app.store.saved_game(game) is None


def test_a_lesson_takes_only_the_move_that_it_teaches(open_window, monkeypatch):
    driver = open_window()
    driver.click("coach:hearts")
    driver.click("lesson:basics")
    wait_for_player(driver)
    table = driver.scene.table
    make(ByFinger(driver), next(move for move in table.legal if move != table.adviser.ahead[0].move))
    assert not moves_of(table)
    assert "for this lesson" in shown_text(driver, monkeypatch)


def test_lessons_are_offered_at_the_first_start_alone(open_window):
    for scene in (WelcomeScene, MenuScene):
        driver = open_window()
        follow_flags(driver.app)
        assert type(driver.scene) is scene


def test_the_welcome_gives_way_to_a_lesson_with_the_menu_beneath_it(open_window):
    driver = open_window()
    follow_flags(driver.app)
    driver.settle()
    driver.click("Learn Hula")
    assert driver.scene.table.game.name == "hula"
    assert [type(scene) for scene in driver.ui.stack.scenes[:-1]] == [MenuScene]


def test_the_deal_of_the_day_is_kept_by_one_who_quits_at_its_last_move(open_window):
    driver, spec = open_window(), GAMES["hula"]
    driver.click("daily:hula")
    driver.press("enter")
    table, player = driver.scene.table, ByKeys(driver)
    while wait_for_player(driver) or match_at(table).turn is not None:
        make(player, spec.level("normal")(table.board.view, match_at(table).rng(0, 0)))
    mine, driver = match_at(table).scores[0], open_window()
    assert driver.app.store.daily_result("hula", date.today()) == (mine, None)
    driver.click("daily:hula")
    driver.until(lambda: driver.scene.result[1] is not None)
    assert driver.app.store.daily_result("hula", date.today()) == (mine, masters_result(spec, date.today()))


def test_the_deal_of_the_day_is_scored_against_master_and_leaves_the_saved_game_alone(open_window):
    driver = open_window(coach=True, game="hula")
    saved, player = match_at(driver.scene.table), ByKeys(driver)
    driver.ui.stack.unwind()
    driver.step()
    driver.click("daily:hula")
    driver.press("enter")
    table = driver.scene.table
    assert match_at(table).rounds[0].deal == daily_match(GAMES["hula"], date.today()).rounds[0].deal
    assert not driver.scene.controls.named("hint")
    while wait_for_player(driver) or not isinstance(driver.scene, ResultsScene):
        make(player, GAMES["hula"].level("normal")(table.board.view, match_at(table).rng(0, 0)))
    driver.until(lambda: driver.scene.analysis.is_done)
    result = (match_at(table).scores[0], driver.scene.analysis.masters_score)
    assert driver.app.store.daily_result("hula", date.today()) == result
    assert driver.app.store.saved_game("hula").rounds == saved.rounds
