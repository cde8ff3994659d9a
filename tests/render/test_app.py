"""Settings, files and faults, through the real loop."""

import weakref

import pygame
import pytest
from pygame.event import Event, post

from game.record import record_text
from render import launch, theme
from render.coach.review import ReviewScene
from render.compositor import Compositor
from render.hearts.scenes import PassScene
from render.loop import Loop
from render.scenes.menu import MenuScene
from render.scenes.question import Question
from render.window import Window, unit_for
from tests.render.players import wait_for_player
from tests.render.positions import shown_text
from tools.stage import played


def test_a_name_is_typed_through_a_hangul_input_method_and_kept(open_stage):
    stage = open_stage()
    for name in ("settings", "name"):
        stage.click(name)
    for kind, text in [
        ("EDITING", "ㅁ"),
        ("EDITING", "민"),
        ("INPUT", "민"),
        ("EDITING", "주"),
        ("EDITING", "준"),
    ]:
        post(Event(getattr(pygame, f"TEXT{kind}"), text=text))
    stage.press("m", "backspace", "enter")  # while a syllable is open, the keys are the input method's
    assert not stage.app.settings.muted
    assert open_stage().app.name_of(0) == "민준"


@pytest.mark.parametrize("name", ["{0}{name}", "%s\\n<b>", "♠😀"])
def test_a_name_stays_text(open_stage, monkeypatch, name):
    stage = open_stage()
    stage.app.change_settings(name=name)
    stage.sit(played("hearts", lambda match: match.over))
    stage.step(3)
    assert name in shown_text(stage, monkeypatch)


def test_settings_are_kept_and_flags_are_not(open_stage):
    stage = open_stage(lang="ko", speed="fast", level="hard")
    for name in ("settings", "volume:minus", "tab:look", "felt:claret", "back:jade", "four_colour"):
        stage.click(name)
    settings = open_stage(lang=None, speed=None).app.settings
    assert (settings.volume, settings.felt, settings.back, settings.four_colour) == (
        60,
        "claret",
        "jade",
        True,
    )
    assert (settings.language, settings.speed, settings.level) == ("", "normal", "normal")


def test_the_level_chosen_is_kept_and_is_the_opponents(open_stage):
    stage = open_stage()
    for name in ("play:hearts", "level:hard", "target:50", "jack_diamonds", "start"):
        stage.click(name)
    match = stage.scene.sitting.match
    assert (match.notes["level"], match.options.target, match.options.jack_diamonds) == ("hard", 50, True)
    assert open_stage().app.settings.level == "hard"


def test_the_menu_shows_the_wins_and_losses(open_stage, monkeypatch):
    stage = open_stage()
    stage.app.store.save_game(played("hearts", lambda match: match.over and match.places[0] == 1))
    stage = open_stage()
    stage.settle()
    assert "1 won, 0 lost" in shown_text(stage, monkeypatch)


def test_a_record_dropped_on_the_window_opens_for_review_and_a_bad_one_says_why(open_stage, tmp_path):
    stage, path = open_stage(), tmp_path / "받은 게임.json"
    text = record_text(played("hula", lambda match: match.turn is None))
    for content, scene in ((text.lower(), ReviewScene), (text.replace("draw", "dance"), Question)):
        path.write_text(content, encoding="utf-16")
        post(Event(pygame.DROPFILE, file=str(path)))
        stage.step()
        assert isinstance(stage.scene, scene)
    assert "dance" in stage.scene.text


def test_the_history_opens_a_finished_game(open_stage):
    stage, match = open_stage(), played("hearts", lambda match: match.over)
    stage.app.store.save_game(match)
    stage.app.store.wait_written()
    stage.click("history")
    stage.click("entry:0")
    assert stage.scene.match.rounds == match.rounds


@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "ga', bytes(range(256))])
def test_the_game_starts_with_every_file_damaged_and_says_so(open_stage, tmp_path, damage):
    stage = open_stage()
    for game in ("hearts", "hula"):
        match = played(game, lambda match: match.over)
        stage.app.store.save_game(match.noting(id=game))
        stage.app.store.note_loss(match, 0, 1.0)
        stage.sit(played(game, lambda match: match.turn == 0, seed=5)).mark_assisted()
    stage.app.store.note_daily("hearts", "2026-01-01", 1, 2)
    stage.app.change_settings(volume=10)
    stage.app.store.close()
    stored = list((tmp_path / "data").rglob("*.json"))
    assert len(stored) >= 8
    for path in stored:
        path.write_bytes(damage)
    for game in ("hearts", "hula"):
        stage = open_stage(game=game)
        wait_for_player(stage)
        assert stage.scene.sitting.legal
        stage.app.store.wait_written()
        stage.step()
        assert game != "hearts" or any("hearts" in text for text, _ in stage.app.notices.waiting)


def test_play_goes_on_with_a_sign_when_nothing_can_be_saved(open_stage, tmp_path, monkeypatch):
    (tmp_path / "data").write_text("a file where the folder should be")
    stage = open_stage(game="hula")
    wait_for_player(stage)
    stage.press("d")
    wait_for_player(stage)
    assert stage.scene.board.view.begun
    assert "Not being saved" in shown_text(stage, monkeypatch)


def test_an_unexpected_error_keeps_the_game_and_tells_where_the_log_is(open_stage, monkeypatch):
    stage = open_stage(game="hearts")
    app, match, seen = stage.app, stage.scene.sitting.match, []
    app.stack.unwind()
    monkeypatch.setattr(PassScene, "prompt", lambda self: 1 / 0)

    def run(loop):
        loop.frame(1 / 60)
        seen.append(app.stack.top)
        app.quit()

    monkeypatch.setattr(Loop, "run", run)
    launch.play(app)
    [log] = app.store.folder.rglob("*.log")
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert str(log) in seen[0].text
    assert isinstance(app.stack.scenes[0], MenuScene)
    assert app.store.saved_game("hearts").rounds == match.rounds


@pytest.mark.parametrize("game", ["hearts", "hula"])
def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(open_stage, game):
    stage = open_stage((640, 480), game=game, speed="normal")
    whole = stage.app.window.surface.copy()
    for frame in range(420):
        stage.app.update(1 / 60)
        if frame % 40 == 0:
            stage.press(*{"hearts": ("space", "right", "p"), "hula": ("d", "x")}[game])
        stamps = stage.loop.compose().stamps
        stage.loop.compositor.paint(stage.app.window.surface, stamps)
        if frame % 6 == 0:
            Compositor().paint(whole, stamps)
            difference = pygame.surfarray.array3d(whole).astype(int) - pygame.surfarray.array3d(
                stage.app.window.surface
            )
            assert abs(difference).max() <= 4  # SDL rounds a blend differently at a clipped edge


def test_nothing_is_drawn_while_the_game_waits_or_is_minimised(open_stage):
    stage = open_stage(game="hearts")
    stage.settle()
    assert not any(stage.loop.frame(1 / 60) for _ in range(100))
    post(Event(pygame.WINDOWMINIMIZED))
    post(Event(pygame.KEYDOWN, key=pygame.K_RIGHT))
    assert not stage.loop.frame(1 / 60)
    post(Event(pygame.WINDOWRESTORED))
    assert stage.loop.frame(1 / 60)


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_a_touch_shows_in_the_very_next_frame(open_stage, speed):
    stage = open_stage(game="hearts", speed=speed)
    wait_for_player(stage)
    stage.app.by_keyboard = False
    for thing in ("pause", stage.scene.board.hand[4]):
        stage.loop.stale = True
        stage.settle()
        stage.finger(pygame.FINGERDOWN, stage.where(thing))
        assert stage.loop.frame(1 / 60)
        post(Event(pygame.WINDOWFOCUSLOST))


def test_on_a_dense_screen_the_picture_uses_every_pixel_and_clicks_still_land(open_stage, monkeypatch):
    dense = pygame.Surface((2000, 1320))
    monkeypatch.setattr(Window, "surface", dense)
    stage = open_stage((1000, 660))
    assert stage.app.window.points == (1000, 660)
    x, y = stage.where("settings")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        post(Event(kind, pos=(x, y), button=1))  # SDL gives the pointer in logical pixels
    stage.step()
    assert stage.scene.tab == "general"
    assert dense.get_at((1999, 1319))[:3] != (0, 0, 0)


@pytest.mark.parametrize(
    "pixels", [(400, 400), (3000, 420), (410, 2000), (800, 600), (3840, 2160), (900, 800)]
)
def test_a_window_of_any_shape_has_room_for_the_smallest_layout(pixels):
    width, height = (side / unit_for(pixels, 1) + 1e-6 for side in pixels)
    assert any(width >= least[0] and height >= least[1] for least in (theme.LEAST_WIDE, theme.LEAST_TALL))


def test_a_table_that_was_left_holds_no_pictures(open_stage):
    stage = open_stage(game="hearts")
    stage.settle()
    board = stage.scene.board
    pictures = [weakref.ref(board.sprites[card].image(stage.app.window.unit)) for card in board.hand[:6]]
    stage.app.stack.unwind()
    stage.step(3)
    assert [picture() for picture in pictures] == [None] * 6


def test_the_loop_dozes_only_while_the_player_is_awaited_and_shows_a_touch_at_once(open_stage, monkeypatch):
    stage = open_stage(game="hearts", speed="normal")
    loop, app = stage.loop, stage.app
    while not stage.scene.sitting.can_move:
        assert not loop.may_doze
        stage.step()
    stage.until(lambda: loop.may_doze)
    steps, update, before = [], app.update, app.now
    monkeypatch.setattr(app, "update", lambda step: steps.append(step) or update(step))
    for _ in range(60):
        loop.doze(1 / 60)
    assert len(steps) in (8, 9)
    assert app.now - before == pytest.approx(1, abs=0.12)
    stage.finger(pygame.FINGERDOWN, stage.where(stage.scene.board.hand[0]))
    assert loop.doze(1 / 60)
    assert not loop.may_doze
