import json
from dataclasses import replace

import pygame
import pytest
from pygame.event import Event, post

from game.hearts.ending import can_play_out
from render.base import theme
from render.graphics.canvas import Canvas
from render.graphics.deck import Print
from render.hearts.look_back import LookBackScene
from render.hearts.scenes import PassScene, PlayScene
from render.scenes.pause import PauseScene
from render.table.marks import mark_point
from render.table.results import ResultsScene
from tests.render.inspecting import moves_of, shown_text
from tests.render.players import wait_for_player
from tools.driver import match_at, played, players_turn


def at_turn(wanted):
    return played("hearts", lambda match: players_turn(match) and wanted(match.position.view(0)))


def must_follow(view):
    return 2 < len(view.playable) < len(view.hand) and view.trick.cards and view.tricks


@pytest.fixture
def at_table(open_window):
    driver = open_window(speed="normal")
    table = driver.sit(at_turn(must_follow))
    driver.settle()
    return driver, table, driver.scene.choosable()[1], len(moves_of(table))


def played_since(table, count):
    return moves_of(table)[count:]


def test_once_three_cards_are_chosen_the_prompt_stops_asking_for_them(open_window):
    driver = open_window()
    driver.sit(at_turn(lambda view: view.must_pass))
    for chosen in driver.scene.choosable()[:3]:
        assert driver.scene.prompt().startswith("Choose 3 cards")
        driver.scene.tap(chosen, touch=True)
    assert driver.scene.prompt().startswith("Press Pass")


def test_the_card_under_the_pointer_rises_and_a_click_plays_it(at_table):
    driver, table, chosen, count = at_table
    resting = table.board.sprites[chosen].pose.y
    driver.mouse(pygame.MOUSEMOTION, driver.where(chosen))
    driver.settle()
    assert table.board.sprites[chosen].pose.y < resting - 5
    driver.click(chosen)
    assert played_since(table, count) == [f"play {chosen}"]


def test_a_card_that_may_not_be_played_sinks_back_and_says_why(at_table, monkeypatch):
    driver, table, _, count = at_table
    barred = [each for each in table.board.hand if each not in table.board.view.playable]
    homes = dict(table.board.placing())
    assert [each for each in table.board.hand if table.board.sprites[each].pose.y > homes[each].y] == barred
    driver.click(barred[0])
    assert not played_since(table, count)
    assert "must follow suit" in shown_text(driver, monkeypatch)


def test_one_tap_selects_and_a_second_plays(at_table):
    driver, table, chosen, count = at_table
    driver.tap(driver.scene.choosable()[0])
    driver.tap(chosen)
    assert not played_since(table, count)
    driver.tap(chosen)
    assert played_since(table, count) == [f"play {chosen}"]


@pytest.mark.parametrize("marked", [True, False])
def test_the_mouse_copy_of_a_touch_is_not_a_second_tap(at_table, marked):
    driver, table, chosen, count = at_table
    at = driver.where(chosen)
    driver.mouse(pygame.MOUSEBUTTONDOWN, at, touch=True)  # SDL's copy can come first
    driver.tap(chosen)
    driver.mouse(pygame.MOUSEBUTTONDOWN, at, touch=marked)
    driver.mouse(pygame.MOUSEBUTTONUP, at, touch=marked)
    driver.step()
    assert driver.scene.handling.selected == [chosen]
    assert not played_since(table, count)


def test_a_swipe_plays_even_on_a_screen_that_reports_no_motion(at_table):
    driver, table, chosen, count = at_table
    x, y = driver.where(chosen)
    driver.finger(pygame.FINGERDOWN, (x, y))
    driver.finger(pygame.FINGERUP, (x + 5, y - 70))
    driver.step()
    assert played_since(table, count) == [f"play {chosen}"]


def test_a_dragged_card_stays_under_the_finger_and_goes_home_if_let_go_short(at_table):
    driver, table, chosen, count = at_table
    sprite = table.board.sprites[chosen]
    driver.tap(chosen)
    driver.settle()
    home, (x, y) = sprite.pose, driver.where(chosen)
    driver.finger(pygame.FINGERDOWN, (x, y))
    driver.finger(pygame.FINGERMOTION, (x + 20, y - 30))
    driver.step()
    assert sprite.pose[:2] == pytest.approx((home.x + 20, home.y - 30))
    driver.finger(pygame.FINGERUP, (x + 20, y - 30))
    driver.settle()
    assert sprite.pose == home
    assert not played_since(table, count)


def test_a_second_finger_does_nothing(at_table):
    driver, table, chosen, count = at_table
    other = driver.where(driver.scene.choosable()[0])
    driver.finger(pygame.FINGERDOWN, driver.where(chosen))
    driver.finger(pygame.FINGERDOWN, other, finger_id=2)
    driver.finger(pygame.FINGERUP, (other[0], other[1] - 200), finger_id=2)
    driver.finger(pygame.FINGERUP, driver.where(chosen))
    driver.step()
    assert driver.scene.handling.selected == [chosen]
    assert not played_since(table, count)


def test_a_resting_palm_neither_taps_nor_blocks_a_finger(at_table):
    driver, _, chosen, _ = at_table
    palm = driver.where(driver.scene.choosable()[0])
    driver.finger(pygame.FINGERDOWN, palm, finger_id=7)
    driver.step(100)
    driver.tap(chosen)
    driver.finger(pygame.FINGERUP, palm, finger_id=7)
    driver.step()
    assert driver.scene.handling.selected == [chosen]


def test_a_press_made_while_cards_move_plays_nothing_when_it_lifts(at_table):
    driver, table, chosen, count = at_table
    driver.click(chosen)
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.where(table.board.hand[0]))
    wait_for_player(driver)
    driver.mouse(pygame.MOUSEBUTTONUP, driver.where(driver.scene.choosable()[0]))
    driver.step()
    assert len(played_since(table, count)) == 1


def test_a_double_click_plays_one_card_even_with_no_pauses(open_window):
    driver = open_window()
    table = driver.sit(at_turn(must_follow))
    count = len(moves_of(table))
    at = driver.where(driver.scene.choosable()[0])
    driver.drag(at, at)
    driver.until(lambda: table.can_move)
    driver.scene._card_at = lambda point: driver.scene.choosable()[0]  # whichever has slid under the pointer
    driver.ui.now = driver.scene.last_click[1] + theme.DOUBLE_TAP / 2
    driver.drag(at, at)
    assert len(played_since(table, count)) == 1


def test_arrows_move_between_the_playable_cards_and_wrap(at_table):
    driver, _, _, _ = at_table
    choosable, visited = list(driver.scene.choosable()), []
    for _ in choosable:
        driver.press("right")
        visited.append(driver.scene.handling.cursor)
    assert visited == [*choosable[1:], choosable[0]]
    driver.press("left")
    assert driver.scene.handling.cursor == choosable[-1]


def test_a_finished_trick_stays_to_be_read_and_a_tap_hurries_it(open_window):
    frames = []
    for hurried in (False, True):
        driver = open_window(speed="normal")
        table = driver.sit(at_turn(lambda view: len(view.trick.cards) == 3))
        driver.press("enter")
        if hurried:
            driver.drag((640, 60), (640, 60), touch=True)
        frames.append(0)
        while len(table.board.trick.cards) == 4:
            driver.step()
            frames[-1] += 1
    assert frames[0] > 50 > 20 > frames[1]


def test_three_raised_cards_are_passed_and_those_received_wear_gold(open_window):
    driver = open_window(speed="normal", game="hearts")
    wait_for_player(driver)
    table, hand = driver.scene.table, driver.scene.board.hand
    assert isinstance(driver.scene, PassScene)
    for each in (*hand[:2], hand[1], hand[2]):
        driver.tap(each)
    driver.press("p")
    assert not moves_of(table)
    driver.tap(hand[3])
    driver.tap(hand[4])  # a fourth is refused
    driver.tap("pass")
    driver.until(lambda: table.board.received)
    driver.step(2)
    assert isinstance(driver.scene, PlayScene)
    assert set(table.board.view.passed) == {hand[0], hand[2], hand[3]}
    gold = {each for each in table.board.hand if table.board.sprites[each].pose.ring == theme.GOLD}
    assert gold == set(table.board.view.received)


def test_each_card_raised_for_the_pass_is_marked_with_its_direction(open_window, monkeypatch):
    driver = open_window((480, 800), game="hearts")
    wait_for_player(driver)
    board, marks = driver.scene.board, []
    for each in board.hand[::8]:
        driver.tap(each)
    driver.settle()
    monkeypatch.setattr(Canvas, "icon", lambda self, name, centre, *more: marks.append((name, centre)))
    driver.loop.compose()
    for each in board.hand:
        x, y = mark_point(board.sprites[each].pose, ())
        worn = [name for name, centre in marks if abs(centre[0] - x) < 1 and abs(centre[1] - y) < theme.MARK]
        assert worn == ["arrow_left"] * (each in board.hand[::8])


def test_the_last_trick_and_the_cards_passed_can_be_looked_at(at_table, monkeypatch):
    driver, _, _, _ = at_table
    driver.tap("Tricks")
    assert isinstance(driver.scene, LookBackScene)
    assert "Passed to Mio" in shown_text(driver, monkeypatch)


def test_once_all_points_are_taken_one_press_plays_out_the_rest(open_window):
    driver = open_window()
    driver.sit(at_turn(lambda view: view.is_settled and len(view.hand) > 2))
    driver.tap("play_out")
    driver.until(lambda: isinstance(driver.scene, ResultsScene))
    driver.press("enter")
    wait_for_player(driver)
    assert len(driver.scene.board.hand) == 13


def has_sure_winners(view):
    return can_play_out(view) and not view.is_settled and len(view.hand) > 3 and not view.trick.cards


@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_one_press_plays_out_a_sure_ending_and_no_more_than_that_round(open_window, speed):
    driver = open_window(speed=speed)
    table = driver.sit(at_turn(has_sure_winners))
    driver.press("f")
    driver.until(lambda: isinstance(driver.scene, ResultsScene), stride=6)
    driver.until(lambda: driver.scene.awaits_player, stride=6)
    driver.press("enter")
    wait_for_player(driver)
    assert (len(table.board.hand), table.board.rushes) == (13, False)


def test_the_rest_cannot_be_played_out_while_a_choice_matters(at_table):
    driver, table, _, count = at_table
    driver.press("f")
    assert not driver.scene.controls.named("play_out")
    assert not played_since(table, count)


def test_taking_back_ends_the_playing_out(open_window):
    driver = open_window(speed="normal")
    table = driver.sit(at_turn(has_sure_winners))
    hand = table.board.hand
    driver.press("f", "u")
    driver.step(100)
    assert table.board.hand == hand
    assert driver.scene.controls.named("play_out")


def test_a_forced_card_plays_itself_only_when_asked_to(open_window):
    for automatic in (False, True):
        driver = open_window()
        driver.ui.change_settings(auto_play=automatic)
        match = at_turn(lambda view: len(view.playable) == 1)
        table = driver.sit(match)
        driver.app.store.wait_written()
        driver.step(3)
        assert (match_at(table).rounds != match.rounds) == automatic


def test_esc_pauses_the_opponents(at_table):
    driver, table, chosen, _ = at_table
    driver.click(chosen)
    driver.press("esc")
    frozen = match_at(table)
    driver.step(200)
    assert isinstance(driver.scene, PauseScene)
    assert match_at(table) is frozen


def test_shortcuts_work_under_a_korean_layout(at_table):
    driver, _, _, _ = at_table
    post(Event(pygame.KEYDOWN, key=ord("ㅡ"), scancode=pygame.KSCAN_M, mod=0))
    driver.step()
    assert driver.ui.settings.muted
    assert driver.ui.speaker.muted


def test_every_move_is_saved_and_the_game_resumes_where_it_was(at_table, open_window):
    driver, table, chosen, _ = at_table
    driver.click(chosen)
    driver.app.store.wait_written()
    saved = json.loads((driver.app.store.folder / "hearts.json").read_text(encoding="utf-8"))
    assert saved["rounds"][-1]["moves"][-1] == f"0 play {chosen}"
    wait_for_player(driver)
    assert match_at(open_window(game="hearts").scene.table).rounds == match_at(table).rounds


def test_taking_back_restores_the_position_drops_the_reply_and_marks_the_game(at_table):
    driver, table, chosen, _ = at_table
    before = match_at(table).rounds
    driver.click(chosen)
    driver.press("u")
    driver.step(200)
    assert match_at(table).rounds == before
    assert chosen in table.board.hand
    assert match_at(table).info.assisted_from == len(before) - 1


def test_taking_back_a_forced_card_does_not_play_it_again(open_window):
    driver = open_window()
    table = driver.sit(at_turn(lambda view: len(view.playable) == 1 and len(view.tricks) > 2))
    driver.press("enter")
    driver.ui.change_settings(auto_play=True)
    driver.press("u")
    driver.step(30)
    assert len(table.legal) > 1


def test_a_narrow_window_takes_two_rows_and_leaves_a_finger_room_for_each_card(open_window):
    driver = open_window((480, 800), game="hearts")
    driver.settle()
    hand, sprites = driver.scene.board.hand, driver.scene.board.sprites
    assert sprites[hand[7]].pose.y > sprites[hand[0]].pose.y + theme.LEAST_TOUCH
    assert sprites[hand[1]].pose.x - sprites[hand[0]].pose.x >= theme.LEAST_TOUCH
    assert [sprites.at(driver.where(each), hand) for each in hand] == hand


def test_the_picture_shows_nothing_of_the_hidden_cards(open_window):
    driver = open_window()
    match = at_turn(lambda view: len(view.tricks) == 3 and not view.trick.cards)
    pictures, position = [], match.position
    mine, one, two, three = position.hands
    for hands in ((mine, one, two, three), (mine, three, one, two)):
        log = replace(match.rounds[-1], position=replace(position, hands=hands))
        driver.sit(replace(match, rounds=(*match.rounds[:-1], log)))
        driver.loop.stale = True
        driver.settle()
        pictures.append(pygame.image.tobytes(driver.app.window.surface, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_dealt_card_is_turned_once_and_before_the_cards_fly(open_window, monkeypatch):
    for allowance in ("render.platform.loop._DRAWING_TIME", "render.app.app._URGENT_TIME"):
        monkeypatch.setattr(allowance, 60)  # so that the machine's speed plays no part
    driver = open_window(game="hearts", speed="normal")
    board, turns, turn = driver.scene.board, [], pygame.transform.rotozoom

    def counted(image, angle, zoom):
        turns.append((image, any(board.sprites[card].pose.face for card in board.hand)))
        return turn(image, angle, zoom)

    monkeypatch.setattr(pygame.transform, "rotozoom", counted)
    while board.is_dealing:
        driver.step()
    width = round(board.layout.card_width * driver.app.window.unit)
    faces = [driver.ui.deck.upright(Print(card, width)) for card in board.hand]
    assert [late for image, late in turns if image in faces] == [False] * 12  # the middle card is upright
