import pytest

from render.art.portraits import Gaze, Mood
from render.base import theme
from render.scenes.settings import SettingsScene
from render.table.backs import Back
from render.table.people import held
from tests.render.audit import faults
from tools.tours.staging import turn_in


@pytest.fixture
def driver(open_window):
    driver = open_window()
    driver.sit(turn_in("hearts", lambda view: not view.passing, me=2))
    driver.settle()
    return driver


def gazes(board):
    return [board.people.pose(seat)[1] for seat in board.around[1:]]


def test_opponents_look_at_whoever_is_to_move_who_looks_at_its_cards(driver):
    board, seen = driver.scene.board, []
    for seat in board.around:
        board.people.to_move = seat
        seen.append(gazes(board))
    assert seen == [
        [Gaze.AHEAD] * 3,
        [Gaze.DOWN, Gaze.LEFT, Gaze.LEFT],
        [Gaze.RIGHT, Gaze.DOWN, Gaze.LEFT],
        [Gaze.RIGHT, Gaze.RIGHT, Gaze.DOWN],
    ]


def test_opponents_glance_at_a_seat_that_has_taken_something(driver):
    board = driver.scene.board
    board.people.to_move = None
    board.people.react(board.around[1], Mood.SAD)
    assert gazes(board)[1:] == [Gaze.LEFT] * 2
    driver.app.skip(round(theme.REACTION / theme.FRAME))
    assert gazes(board) == [Gaze.AHEAD] * 3


@pytest.mark.soak
def test_once_the_chores_are_done_no_mood_or_gaze_draws_a_picture_and_all_fit_in_3_mb(driver, monkeypatch):
    driver.resize((1920, 1080))
    driver.settle()
    board, images, drawn = driver.scene.board, driver.ui.images, {}
    plain = images.get
    monkeypatch.setattr(images, "get", lambda key, draw: drawn.setdefault(key, plain(key, draw)))
    monkeypatch.setattr(type(images), "__contains__", lambda _, key: key in drawn)
    list(board.people.chores(list(board.seats())[1:]))
    assert 1e6 < sum(image.width * image.height * 4 for image in drawn.values()) < 3e6
    monkeypatch.undo()
    monkeypatch.setattr("render.art.portraits._painted", lambda *_: pytest.fail("drawn in a frame"))
    for seat, mood in zip(board.around * 2, Mood, strict=True):
        monkeypatch.setattr(type(board), "to_move", seat)
        board.people.react_all(seat, mood, Mood.CALM)
        driver.loop.compose()


def test_held_fans_of_every_size_share_a_few_angles():
    hands = (tuple(map(Back, range(size))) for size in range(1, 14))
    assert len({place.angle for hand in hands for _, place in held(hand, (0, 0), 100, 1)}) <= 11


@pytest.mark.soak
@pytest.mark.parametrize("size", [(1280, 800), (1000, 660), (800, 1280), (480, 780)])
def test_speech_covers_nothing_when_everyone_speaks_at_once(driver, monkeypatch, size):
    driver.resize(size)
    driver.settle()
    for text in ("Oh!", "Well played!", "I did not see that one coming!"):
        for seat in range(4):
            driver.scene.board.people.say(seat, text)
        assert faults(driver, monkeypatch) == []


def test_a_face_chosen_in_the_settings_is_worn_at_once(driver):
    board = driver.scene.board
    driver.ui.stack.push(SettingsScene(driver.ui))
    driver.step()
    driver.click("tab:face")
    driver.click("face:captain")
    assert board.roster.characters == ("leo", "noa", "captain", "mio")
    assert driver.scene.controls.named("face:captain").chosen


def test_hands_hold_cards_only_while_there_are_cards_to_hold(driver):
    board = driver.scene.board
    assert board.people.holding == {0, 1, 3}
    board.open_hands = [()] * 4
    driver.loop.compose()
    assert not board.people.holding
