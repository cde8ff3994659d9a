"""Settings, files and faults, through the real loop."""

import weakref

import pygame
import pytest
from pygame.event import Event, post

from game.coach.rating import Marks
from game.coach.report import Report
from game.records.record import record_text
from render.app import launch
from render.base import theme
from render.coach.review import ReviewScene
from render.graphics.image_cache import ImageCache
from render.graphics.painter import Painter
from render.hearts.scenes import PassScene
from render.platform.loop import Loop
from render.platform.window import Window, unit_for
from render.scenes.menu import MenuScene
from render.ui.question import Question
from tests.render.inspecting import shown_text
from tests.render.players import wait_for_player
from tools.driver import match_at, played


def test_a_name_is_typed_through_a_hangul_input_method_and_kept(open_window):
    driver = open_window()
    for name in ("settings", "name"):
        driver.click(name)
    for kind, text in [
        ("EDITING", "ㅁ"),
        ("EDITING", "민"),
        ("INPUT", "민"),
        ("EDITING", "주"),
        ("EDITING", "준"),
    ]:
        post(Event(getattr(pygame, f"TEXT{kind}"), text=text))
    driver.press("m", "backspace", "enter")  # while a syllable is open, the keys are the input method's
    assert not driver.ui.settings.muted
    assert open_window().ui.settings.name == "민준"


@pytest.mark.parametrize("name", ["{0}{name}", "%s\\n<b>", "♠é★"])
def test_a_name_stays_text(open_window, monkeypatch, name):
    driver = open_window()
    driver.ui.change_settings(name=name)
    driver.sit(played("hearts", lambda match: match.over))
    driver.step(3)
    assert name in shown_text(driver, monkeypatch)


def test_settings_are_kept_and_flags_are_not(open_window):
    driver = open_window(lang="ko", speed="fast", level=("hard",))
    for name in ("settings", "volume:minus", "tab:look", "felt:claret", "back:jade", "four_colour"):
        driver.click(name)
    settings = open_window(lang=None, speed=None).ui.settings
    assert (settings.volume, settings.felt, settings.back, settings.four_colour) == (
        60,
        "claret",
        "jade",
        True,
    )
    assert (settings.language, settings.speed, settings.opponents("hearts")) == (
        "",
        "normal",
        ("normal",) * 4,
    )


def test_the_level_chosen_is_kept_and_is_the_opponents(open_window):
    driver = open_window()
    for name in (
        "play:hearts",
        "level:hard",
        "options",
        "group:scoring",
        "target:50",
        "jack_diamonds",
        "start",
    ):
        driver.click(name)
    match = match_at(driver.scene.table)
    assert (match.info.raw["level"], match.options.target, match.options.jack_diamonds) == ("hard", 50, True)
    assert open_window().ui.settings.opponents("hearts") == ("hard",) * 4


def test_the_menu_shows_the_wins_and_losses(open_window, monkeypatch):
    driver = open_window()
    driver.app.store.save_game(played("hearts", lambda match: match.over and match.places[0] == 1))
    driver = open_window()
    driver.settle()
    assert "1 won, 0 lost" in shown_text(driver, monkeypatch)


def test_a_record_dropped_on_the_window_opens_for_review_and_a_bad_one_says_why(open_window, tmp_path):
    driver, path = open_window(), tmp_path / "받은 게임.json"
    text = record_text(played("hula", lambda match: match.turn is None))
    for content, scene in ((text.lower(), ReviewScene), (text.replace("draw", "dance"), Question)):
        path.write_text(content, encoding="utf-16")
        post(Event(pygame.DROPFILE, file=str(path)))
        driver.step()
        assert isinstance(driver.scene, scene)
    assert "dance" in driver.scene.text


def test_a_bad_file_dropped_on_the_program_says_why_over_the_menu(open_window, tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("milk, eggs")
    driver = open_window(refused=path)
    assert "notes.txt" in driver.scene.text
    driver.press("enter")
    assert isinstance(driver.scene, MenuScene)


def test_the_history_opens_a_finished_game(open_window):
    driver, match = open_window(), played("hearts", lambda match: match.over)
    driver.app.store.save_game(match)
    driver.app.store.wait_written()
    driver.click("history")
    driver.click("entry:0")
    assert driver.scene.match.rounds == match.rounds


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "ga', bytes(range(256))])
def test_the_game_starts_with_every_file_damaged_and_says_so(open_window, tmp_path, damage):
    driver = open_window()
    for game in ("hearts", "hula"):
        match = played(game, lambda match: match.over)
        driver.app.store.save_game(match.with_info(id=game))
        driver.app.store.note_report(match, 0, Report(1.0, Marks(1, 4), {}, {}))
        driver.sit(played(game, lambda match: match.turn == 0, seed=5)).client.use_help()
    driver.app.store.note_daily("hearts", "2026-01-01", 1, 2)
    driver.ui.change_settings(volume=10)
    driver.app.store.close()
    stored = list((tmp_path / "data").rglob("*.json"))
    assert len(stored) >= 8
    for game in ("hearts", "hula"):
        driver.app.store.close()
        for path in stored:
            path.write_bytes(damage)
        driver = open_window(game=game)
        wait_for_player(driver)
        assert driver.scene.table.legal
        driver.app.store.wait_written()
        driver.step()
        assert any(f"{game}.json.damaged-" in text for text, _ in driver.ui.notices.waiting)


def test_play_goes_on_with_a_sign_when_nothing_can_be_saved(open_window, tmp_path, monkeypatch):
    (tmp_path / "data").write_text("a file where the folder should be")
    driver = open_window(game="hula")
    wait_for_player(driver)
    driver.press("d")
    wait_for_player(driver)
    assert driver.scene.board.view.begun
    assert "Not being saved" in shown_text(driver, monkeypatch)


def test_an_unexpected_error_keeps_the_game_and_tells_where_the_log_is(open_window, monkeypatch):
    driver = open_window(game="hearts")
    app, ui = driver.app, driver.ui
    match, seen = match_at(driver.scene.table), []
    ui.stack.unwind()
    monkeypatch.setattr(PassScene, "prompt", lambda self: 1 / 0)

    def run(loop):
        loop.frame(1 / 60)
        seen.append(ui.stack.top)
        app.quit()

    monkeypatch.setattr(Loop, "run", run)
    launch.play(app)
    [log] = app.store.folder.rglob("*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert str(log) in seen[0].text
    assert isinstance(ui.stack.scenes[0], MenuScene)
    assert app.store.saved_game("hearts").rounds == match.rounds


@pytest.mark.soak
@pytest.mark.parametrize("game", ["hearts", "hula"])
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(
    open_window, monkeypatch, game
):
    driver = open_window((640, 480), game=game, speed="normal")
    whole = driver.app.window.surface.copy()
    monkeypatch.setattr(ImageCache, "has_time", lambda self: True)  # or the second picture would be sharper
    for frame in range(420):
        driver.app.update()
        if frame % 40 == 0:
            driver.press(*{"hearts": ("space", "right", "p"), "hula": ("d", "x")}[game])
        items = driver.loop.compose(reuse=True).items
        driver.loop.painter.paint(driver.app.window.surface, items)
        if frame % 6 == 0:
            Painter().paint(whole, driver.loop.compose().items)
            difference = pygame.surfarray.array3d(whole).astype(int) - pygame.surfarray.array3d(
                driver.app.window.surface
            )
            assert abs(difference).max() <= 4  # SDL rounds a blend differently at a clipped edge


def test_nothing_is_drawn_while_the_game_waits_or_is_minimised(open_window):
    driver = open_window(game="hearts")
    driver.settle()
    assert not any(driver.loop.frame(1 / 60) for _ in range(100))
    post(Event(pygame.WINDOWMINIMIZED))
    post(Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
    assert not driver.loop.frame(1 / 60)
    post(Event(pygame.WINDOWRESTORED))
    assert driver.loop.frame(1 / 60)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_touch_shows_in_the_very_next_frame(open_window, speed):
    driver = open_window(game="hearts", speed=speed)
    wait_for_player(driver)
    driver.ui.by_keyboard = False
    for thing in ("menu", driver.scene.board.hand[4]):
        driver.loop.stale = True
        driver.settle()
        driver.finger(pygame.FINGERDOWN, driver.where(thing))
        assert driver.loop.frame(1 / 60)
        post(Event(pygame.WINDOWFOCUSLOST))


def test_on_a_dense_screen_the_picture_uses_every_pixel_and_clicks_still_land(open_window, monkeypatch):
    dense = pygame.Surface((2000, 1320))
    monkeypatch.setattr(Window, "surface", dense)
    driver = open_window((1000, 660))
    assert driver.app.window.points == (1000, 660)
    x, y = driver.where("settings")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(Event(kind, pos=(x, y), button=1))  # SDL gives the pointer in logical pixels
    driver.step()
    assert driver.scene.tab == "general"
    assert dense.get_at((1999, 1319))[:3] != (0, 0, 0)


@pytest.mark.parametrize(
    "pixels", [(400, 400), (3000, 420), (410, 2000), (800, 600), (3840, 2160), (900, 800)]
)
def test_a_window_of_any_shape_has_room_for_the_smallest_layout(pixels):
    width, height = (side / unit_for(pixels, 1) + 1e-6 for side in pixels)
    assert any(width >= least[0] and height >= least[1] for least in (theme.LEAST_WIDE, theme.LEAST_TALL))


def test_a_table_that_was_left_holds_no_pictures(open_window):
    driver = open_window(game="hearts")
    driver.settle()
    board = driver.scene.board
    pictures = [weakref.ref(board.sprites[card].image(driver.app.window.unit)) for card in board.hand[:6]]
    driver.ui.stack.unwind()
    driver.step(3)
    assert [picture() for picture in pictures] == [None] * 6


def test_the_loop_dozes_only_while_the_player_is_awaited_and_shows_a_touch_at_once(open_window, monkeypatch):
    driver = open_window(game="hearts", speed="normal")
    loop, app = driver.loop, driver.app
    while not driver.scene.table.can_move:
        assert not loop.may_doze
        driver.step()
    driver.until(lambda: loop.may_doze)
    steps, update, before = [], app.update, app.now
    monkeypatch.setattr(app, "update", lambda: steps.append((app.now, update(), app.now)) or steps[-1][1])
    for _ in range(60):
        loop.doze(1 / 60)
    assert len(steps) in (8, 9)
    assert [after - began for began, _, after in steps] == pytest.approx([1 / 60] * len(steps))
    assert app.now - before == pytest.approx(1, abs=0.12)
    driver.finger(pygame.FINGERDOWN, driver.where(driver.scene.board.hand[0]))
    assert loop.doze(1 / 60)
    assert not loop.may_doze


def test_a_dozing_loop_wakes_less_often_unless_the_screen_has_been_touched(open_window):
    driver = open_window(game="hearts")
    loop = driver.loop
    driver.until(lambda: loop.may_doze)
    assert 2 * loop.pause(dozing=False) < loop.pause(dozing=True) < 0.04
    driver.tap(driver.scene.board.hand[0])
    driver.until(lambda: loop.may_doze)
    assert loop.pause(dozing=True) == 1 / 60
