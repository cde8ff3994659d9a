"""What real touch screens, trackpads and wheels send, through the real loop."""

import re
from random import Random

import pygame
import pytest
from pygame.event import Event, post

from render.base.gestures import Drag, Hover, Press, Release
from render.platform.loop import STEP
from render.platform.pointer import Pointer
from render.scenes.settings import SettingsScene
from tests.render.inspecting import moves_of
from tools.driver import played, players_turn

PALM = 7


@pytest.fixture
def hearts(open_window):
    """The driver, and a card that may be played."""
    driver = open_window()

    def has_choice(match):
        return players_turn(match) and len(match.position.view(0).playable) > 2

    driver.sit(played("hearts", has_choice))
    driver.settle()
    return driver, driver.scene.choosable()[1]


@pytest.fixture
def hula(open_window):
    """The driver, and a card that a double tap would discard."""
    driver = open_window()
    driver.sit(played("hula", lambda match: players_turn(match) and match.position.view(0).begun))
    driver.settle()
    return driver, next(card for card in driver.scene.board.hand if not driver.scene.chances([card]).meld)


def heard_by(driver, monkeypatch):
    heard, handle = [], driver.app.handle
    monkeypatch.setattr(driver.app, "handle", lambda gesture: (heard.append(gesture), handle(gesture)))
    return heard


def real_tap(driver, at, frames=5):
    """As a screen that reports no motion sends it."""
    driver.finger(pygame.FINGERDOWN, at)
    driver.step(frames)
    driver.finger(pygame.FINGERUP, at)
    driver.step()


def chain(driver, start, stride, links=10, down=1, up=1):
    """A slide as down and up pairs, each with a new finger number and SDL's mouse copy."""
    for link in range(links):
        at = (start[0] + stride[0] * link, start[1] + stride[1] * link)
        driver.mouse(pygame.MOUSEBUTTONDOWN, at, touch=True)
        driver.finger(pygame.FINGERDOWN, at, 100 + link)
        driver.step(down)
        driver.mouse(pygame.MOUSEBUTTONUP, at, touch=True)
        driver.finger(pygame.FINGERUP, at, 100 + link)
        driver.step(up)
    driver.step(6)


def drift(driver, start, by, frames):
    for frame in range(1, frames + 1):
        share = frame / frames
        driver.finger(pygame.FINGERMOTION, (start[0] + by[0] * share, start[1] + by[1] * share), PALM)
        driver.step()


@pytest.mark.parametrize(("down", "up"), [(0, 2), (1, 1), (2, 0), (0, 3), (2, 2)])
@pytest.mark.parametrize("game", ["hearts", "hula"])
def test_a_chain_of_touches_is_one_drag_and_plays_not_even_a_raised_card(
    request, monkeypatch, game, down, up
):
    driver, card = request.getfixturevalue(game)
    table, before = driver.scene.table, moves_of(driver.scene.table)
    driver.tap(card)
    driver.step(4)
    heard, start = heard_by(driver, monkeypatch), driver.where(card)
    chain(driver, start, (6, 0), down=down, up=up)
    first, *middle, last = heard
    assert (type(first), {type(each) for each in middle}, type(last)) == (Press, {Drag}, Release)
    assert (*last.origin, *last.at) == pytest.approx((*start, start[0] + 54, start[1]))
    assert (moves_of(table), driver.scene.handling.selected) == (before, [card])


def test_a_slow_frame_does_not_break_a_chain(hearts, monkeypatch):
    driver, card = hearts
    heard, (x, y) = heard_by(driver, monkeypatch), driver.where(card)
    driver.finger(pygame.FINGERDOWN, (x, y))
    driver.step()
    driver.finger(pygame.FINGERUP, (x, y))
    for along in (6, 12, 18):
        driver.finger(pygame.FINGERDOWN, (x + along, y))
        driver.finger(pygame.FINGERUP, (x + along, y))
    driver.loop.frame(6 * STEP)
    driver.step()
    chain(driver, (x + 24, y), (6, 0))
    assert [type(each) for each in heard if not isinstance(each, Drag)] == [Press, Release]


def test_a_chain_that_carries_a_card_to_the_table_plays_it_as_any_drag_does(hearts):
    driver, card = hearts
    table = driver.scene.table
    chain(driver, driver.where(card), (0, -20), links=15)
    assert f"play {card}" in moves_of(table)


@pytest.mark.parametrize("lead", [0, 8])
def test_a_finger_that_chatters_in_one_place_is_one_tap(hearts, lead):
    driver, card = hearts
    at = driver.where(card)
    if lead:
        real_tap(driver, at, lead)
    chain(driver, at, (0.5, 0))
    assert driver.scene.handling.selected == [card]


def test_a_real_tap_acts_in_the_very_next_frame_and_two_are_a_double_tap(hula):
    driver, card = hula
    table, at = driver.scene.table, driver.where(card)
    real_tap(driver, at)
    assert driver.scene.handling.selected == [card]
    driver.step(4)
    real_tap(driver, at)
    assert f"discard {card}" in moves_of(table)


def test_the_briefest_tap_shows_in_the_very_next_frame_and_is_not_lost(open_window):
    driver = open_window()
    driver.settle()
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        driver.finger(kind, driver.where("settings"))
    assert driver.loop.frame(STEP)
    assert driver.scene.controls.pressed == "settings"
    driver.step(4)
    assert isinstance(driver.scene, SettingsScene)


def test_a_brief_tap_acts_before_the_key_that_follows_it(open_window):
    driver = open_window()
    menu = driver.scene
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        driver.finger(kind, driver.where("settings"))
    driver.press("esc")
    driver.step(6)
    assert driver.scene is menu
    assert menu.controls.pressed is None


@pytest.mark.parametrize(("by", "frames"), [((20, 0), 1), ((20, 0), 30), ((70, 0), 240)])
@pytest.mark.parametrize("device", ["tap", "click"])
def test_a_drifting_palm_blocks_neither_a_finger_nor_the_mouse(open_window, device, by, frames):
    driver, palm = open_window(), (30, 400)
    driver.finger(pygame.FINGERDOWN, palm, PALM)
    drift(driver, palm, by, frames)
    driver.step(max(0, 20 - frames))
    getattr(driver, device)("settings")
    assert isinstance(driver.scene, SettingsScene)


def test_a_palm_that_slid_a_long_way_blocks_nothing_once_it_rests(open_window):
    driver, palm = open_window(), (30, 400)
    driver.finger(pygame.FINGERDOWN, palm, PALM)
    drift(driver, palm, (0, 200), 20)
    drift(driver, (30, 600), (20, 0), 80)
    driver.tap("settings")
    assert isinstance(driver.scene, SettingsScene)


def test_a_palm_that_drifts_off_a_card_and_lifts_plays_nothing(hearts):
    driver, card = hearts
    table, (x, y) = driver.scene.table, driver.where(card)
    driver.finger(pygame.FINGERDOWN, (x, y), PALM)
    drift(driver, (x, y), (0, -90), 300)
    driver.finger(pygame.FINGERUP, (x, y - 90), PALM)
    driver.step(6)
    assert f"play {card}" not in moves_of(table)
    assert driver.scene.handling.grip is None


def test_a_palm_that_lands_during_a_slow_drag_does_not_take_the_card_away(hearts):
    driver, card = hearts
    table, (x, y) = driver.scene.table, driver.where(card)
    driver.finger(pygame.FINGERDOWN, (x, y), PALM)
    drift(driver, (x, y), (0, -200), 120)
    driver.finger(pygame.FINGERDOWN, (30, 400), 8)
    driver.step(20)
    driver.finger(pygame.FINGERUP, (x, y - 200), PALM)
    driver.step()
    assert f"play {card}" in moves_of(table)


def test_the_unmarked_copy_of_a_tap_is_dropped_while_a_palm_drifts(hearts):
    driver, card = hearts
    at, palm = driver.where(card), (30, 400)
    driver.finger(pygame.FINGERDOWN, palm, PALM)
    driver.step(30)
    driver.tap(card)
    drift(driver, palm, (2, 0), 2)
    driver.drag(at, at)
    assert driver.scene.handling.selected == [card]


def test_whatever_the_screen_sends_each_press_ends_once_and_before_the_next():
    pointer, rng, now, heard = Pointer(), Random(1), 0.0, []
    for _ in range(5000):
        now += rng.choice([0, 0.016, 0.032, 0.1, 1.5])
        at, finger = (rng.uniform(0, 150), rng.uniform(0, 150)), (1, rng.randint(1, 3))
        if rng.random() < 0.7:
            heard += rng.choice([pointer.finger_down, pointer.finger_moved, pointer.finger_up])(
                finger, at, now
            )
        else:
            heard += rng.choice([pointer.mouse_down, pointer.mouse_moved, pointer.mouse_up])(at, now)
        heard += pointer.settle(now)
    heard += pointer.cancel()
    story = "".join(type(each).__name__[0] for each in heard if not isinstance(each, Hover))
    assert re.fullmatch("(PD*[RC]){500,}", story)


def scroll(driver, amounts, frames):
    """As SDL does, it adds the parts up, and as pygame does, it sends only those that complete a whole."""
    total = 0.0
    for amount in amounts:
        total += amount
        if whole := int(total):
            total -= whole
            post(Event(pygame.MOUSEWHEEL, x=0, y=whole, precise_x=0.0, precise_y=amount))
        driver.step(frames)


SWIPES = {
    "with momentum": [-0.2, -0.7, -1.0, -2.0, *(-1.9 * 0.93**frame for frame in range(50))],
    "slow": [-0.13] * 90,
    "in whole ticks, as on X11": [-1.0] * 12,
}


@pytest.fixture
def at_pages(open_window):
    driver = open_window((480, 800))
    driver.app.router.rules("hearts")
    driver.step()
    return driver


@pytest.mark.parametrize("swipe", SWIPES)
def test_a_swipe_on_a_trackpad_turns_one_page(at_pages, swipe):
    for page in (1, 2):
        scroll(at_pages, SWIPES[swipe], 1)
        assert at_pages.scene.page == page
        at_pages.step(30)


def test_a_swipe_the_other_way_turns_back_at_once(at_pages):
    scroll(at_pages, [-0.6] * 10, 1)
    assert at_pages.scene.page == 1
    scroll(at_pages, [0.6] * 10, 1)
    assert at_pages.scene.page == 0


@pytest.mark.parametrize("frames", [3, 8, 40])
def test_a_notched_wheel_turns_one_page_a_notch(at_pages, frames):
    scroll(at_pages, [-1.0] * 4, frames)
    assert at_pages.scene.page == 4
