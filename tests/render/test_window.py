"""The window on real desktops: the sizes and the order of events are those of SDL 2.32's source."""

import os

import pygame
import pytest
from pygame.event import Event, post

from render.base import theme
from render.platform import desktop
from render.scenes.settings import SettingsScene

NORMAL, MAXIMISED = (900, 600), (1860, 1000)  # beside a taskbar at the left
TITLE_BAR, TASKBAR = 31, 48  # Windows 11's, at 100%


@pytest.fixture
def screen(monkeypatch):
    def set_screen(pixels=(1920, 1080), scale=1):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [pixels])
        monkeypatch.setattr(desktop, "scale", lambda window=None: scale)

    set_screen()
    return set_screen


@pytest.fixture
def asked(monkeypatch):
    """What the window system is asked for, in order. SDL's dummy screen would do none of it."""
    calls = []

    def noting(name):
        return lambda self, **_: calls.append(name)

    names = ("maximize", "restore", "set_fullscreen", "set_windowed")
    monkeypatch.setattr(pygame, "Window", type("Noting", (pygame.Window,), {n: noting(n) for n in names}))
    return calls


def happens(driver, *events):
    """Sizes and kinds of event, a frame apart."""
    for event in events:
        if isinstance(event, tuple):
            driver.resize(event)
        else:
            post(Event(event))
            driver.step()


def with_normal_size(open_window):
    driver = open_window(None)
    happens(driver, NORMAL)
    driver.step(40)
    return driver


def test_windows_is_asked_for_pixels_and_for_an_input_methods_candidates(open_window):
    open_window()
    assert os.environ["SDL_WINDOWS_DPI_AWARENESS"] == "permonitorv2"
    assert "SDL_WINDOWS_DPI_SCALING" not in os.environ
    assert os.environ["SDL_IME_SHOW_UI"] == "1"


@pytest.mark.parametrize("saved", [(0, 0), (2560, 1440)])
@pytest.mark.parametrize(
    ("pixels", "scale"),
    [((1366, 768), 1.25), ((1920, 1080), 1.25), ((1920, 1080), 1.5), ((1920, 1080), 1.75), ((1200, 1920), 2)],
)
def test_the_window_opens_between_its_title_bar_and_the_taskbar(open_window, screen, pixels, scale, saved):
    screen(pixels, scale)
    open_window((400, 400)).ui.change_settings(window_size=saved)
    width, height = open_window(None).app.window.surface.size
    assert pixels[0] * 0.7 < width <= pixels[0]
    assert (pixels[1] - height) / 2 >= max(TITLE_BAR, TASKBAR) * scale


def test_the_settings_offer_no_size_that_would_hide_the_title_bar(open_window, screen):
    screen((1920, 1080), 1.25)
    driver = open_window((1024, 680))
    for name in ("settings", *["window:plus"] * 4):
        driver.click(name)
        driver.step()
    assert driver.app.window.native.size == (1280, 800)


def test_buttons_grow_with_windows_scale_and_clicks_land_before_and_after_it_changes(open_window, screen):
    driver = open_window((1600, 1000))
    for scale in (1.5, 1, 1.25):
        screen(scale=scale)
        happens(driver, pygame.WINDOWEXPOSED)  # the size in pixels stays, so this is all that SDL sends
        unit, rect = driver.loop.compose().unit, driver.scene.controls.named("settings").rect
        assert theme.TOUCH * unit / scale >= theme.LEAST_TOUCH
        screen(scale=2)  # and again, with no word of it yet
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            post(Event(kind, pos=((rect.right - 2) * unit, (rect.bottom - 2) * unit), button=1))
        driver.step()
        assert isinstance(driver.scene, SettingsScene)
        driver.press("esc")


@pytest.mark.parametrize(
    "events",
    [
        (MAXIMISED, pygame.WINDOWMAXIMIZED),
        (pygame.WINDOWMAXIMIZED, MAXIMISED),
        ((1200, 700), (1500, 900), MAXIMISED, pygame.WINDOWMAXIMIZED),
        (MAXIMISED, pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED),
    ],
    ids=["Windows", "X11", "macOS", "then minimised"],
)
def test_a_maximised_window_opens_maximised_over_its_normal_size(open_window, screen, asked, events):
    happens(with_normal_size(open_window), *events)
    assert open_window(None).app.window.native.size == NORMAL
    assert asked == ["maximize"]


def test_a_window_that_was_restored_opens_restored(open_window, screen, asked):
    happens(with_normal_size(open_window), MAXIMISED, pygame.WINDOWMAXIMIZED)
    happens(open_window(None), MAXIMISED, pygame.WINDOWMAXIMIZED, NORMAL, pygame.WINDOWRESTORED)
    settings = open_window(None).ui.settings
    assert (settings.window_size, settings.maximised) == (NORMAL, False)


def test_a_macs_green_button_does_not_change_the_normal_size(open_window, screen):
    happens(with_normal_size(open_window), (1920, 1043))
    assert open_window(None).app.window.native.size == NORMAL


def test_a_maximised_window_is_maximised_again_after_full_screen(open_window, screen, asked):
    driver = with_normal_size(open_window)
    happens(driver, MAXIMISED, pygame.WINDOWMAXIMIZED)
    driver.press("f11")
    happens(driver, NORMAL, pygame.WINDOWRESTORED, (1920, 1080))
    driver.press("f11")
    assert asked == ["restore", "set_fullscreen", "set_windowed", "maximize"]


def test_closing_in_full_screen_keeps_what_lies_beneath_it(open_window, screen, asked):
    driver = with_normal_size(open_window)
    happens(driver, MAXIMISED, pygame.WINDOWMAXIMIZED)
    driver.press("f11")
    happens(driver, pygame.WINDOWRESTORED, (1920, 1080))
    asked.clear()
    driver = open_window(None)
    driver.press("f11")
    assert asked == ["set_fullscreen", "set_windowed", "maximize"]
    assert driver.ui.settings.window_size == NORMAL


def test_the_size_flag_opens_a_normal_window_and_is_not_kept(open_window, screen, asked):
    happens(with_normal_size(open_window), MAXIMISED, pygame.WINDOWMAXIMIZED)
    open_window((640, 480))
    assert asked == []
    settings = open_window(None).ui.settings
    assert (settings.window_size, settings.maximised) == (NORMAL, True)


def test_choosing_a_size_ends_both_full_screen_and_maximised(open_window, screen, asked):
    driver = with_normal_size(open_window)
    happens(driver, MAXIMISED, pygame.WINDOWMAXIMIZED)
    driver.press("f11")
    driver.ui.resize((1280, 800))
    assert open_window(None).app.window.native.size == (1280, 800)
    assert asked == ["restore", "set_fullscreen", "set_windowed", "restore"]


@pytest.mark.parametrize(
    ("key", "held"), [("f11", 0), ("enter", pygame.KMOD_LALT), ("enter", pygame.KMOD_RALT)]
)
def test_f11_and_alt_enter_switch_full_screen_and_press_nothing(open_window, asked, key, held):
    driver = open_window()
    menu = driver.scene
    for expected in (True, False):
        driver.press(key, held=held)
        assert (driver.app.window.fullscreen, driver.scene) == (expected, menu)
