import pygame
import pytest

from game.core.cards import cards
from render.base.geometry import centred
from render.platform.loop import STEP
from render.table.places import fanned
from tests.render.inspecting import moves_of
from tests.render.players import wait_for_player
from tools.tours.staging import turn_in


@pytest.fixture
def driver(open_window):
    driver = open_window(speed="normal")
    driver.sit(turn_in("hearts", lambda view: len(view.playable) > 5 and not view.passing))
    driver.settle()
    return driver


@pytest.mark.parametrize("touch", [False, True])
def test_a_card_dragged_sideways_takes_a_new_place_in_the_hand_and_is_not_played(driver, touch):
    table, before = driver.scene.table, driver.scene.board.hand
    moves = moves_of(table)
    driver.drag(driver.where(before[1]), driver.where(before[4]), touch)
    assert table.board.hand == [before[0], *before[2:5], before[1], *before[5:]]
    assert moves_of(table) == moves and not table.board.handling.selected


def test_a_card_dragged_across_the_hand_and_on_to_the_table_leaves_the_order_alone(driver):
    board = driver.scene.board
    card, before = driver.scene.choosable()[0], board.hand
    driver.mouse(pygame.MOUSEBUTTONDOWN, driver.where(card))
    driver.mouse(pygame.MOUSEMOTION, driver.where(before[-1]))
    driver.step()
    assert board.hand[-1] == card
    driver.mouse(pygame.MOUSEBUTTONUP, board.layout.centre)
    driver.until(lambda: card not in board.hand)
    assert board.hand == [each for each in before if each != card]


def test_a_dragged_card_leans_into_its_motion_and_straightens_at_rest(driver):
    board = driver.scene.board
    card = board.hand[3]
    x, y = driver.where(card)
    driver.mouse(pygame.MOUSEBUTTONDOWN, (x, y))
    for way in (1, -1):
        for _ in range(10):
            x += way * 12
            driver.mouse(pygame.MOUSEMOTION, (x, y - 30))
            driver.step()
        assert way * board.sprites[card].pose.angle >= 6
    driver.step(20)
    assert board.sprites[card].pose.angle == 0


def test_the_keyboards_cursor_neither_raises_nor_rings_its_card(driver):
    board = driver.scene.board
    driver.press("right")
    driver.settle()
    cursor = board.handling.cursor
    assert board.handling.shows_cursor and board.sprites[cursor].pose == dict(board.placing())[cursor]


@pytest.mark.parametrize(("breaks", "back_row"), [((2, 5, 9), 5), ((3, 8, 10), 8), ((1, 12), 7), ((), 7)])
def test_two_rows_part_between_suits_where_both_then_have_room(breaks, back_row):
    hand = cards("2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC")
    places = dict(fanned(hand, centred((240, 600), 480, 200), 90, 44, breaks))
    assert [places[card].in_front for card in hand] == [index >= back_row for index in range(len(hand))]


def test_a_moving_card_is_drawn_between_the_fixed_steps_at_the_displays_rate(open_window, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, 240])
    driver = open_window(speed="normal", game="hearts")
    wait_for_player(driver)
    driver.settle()
    assert driver.loop.pause(dozing=False) == STEP
    card, heights, times = driver.scene.board.hand[0], [], set()
    driver.click(card)
    for _ in range(8):
        assert driver.loop.pause(dozing=False) == 1 / 240
        driver.loop.frame(driver.loop.pause(dozing=False))
        heights.append(driver.scene.board.sprites[card].pose.y)
        times.add(driver.ui.now)
    assert len(times) <= 3 and heights == sorted(set(heights), reverse=True)
