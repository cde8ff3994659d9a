"""Opens the window on the right scene, and turns any unexpected error into a message and a log."""

from __future__ import annotations

import gc
import os
import sys
from contextlib import suppress

import pygame

from game.cli.launch import Launch
from game.records.loading import at_once
from game.storage.settings import system_language
from game.storage.store import Store
from game.text.language import catalogue
from render.app.app import App
from render.platform.loop import Loop
from render.scenes.welcome import offer_lessons
from render.ui.question import Question

_FAILED = 1
_BACK_TO_BACK = 1.0  # a second error this soon means that the menu itself cannot be shown
_SCREENLESS_DRIVERS = ("offscreen", "dummy")


def follow_flags(app: App) -> None:
    if (match := app.launch.review) is not None:
        app.router.open_record(lambda: at_once(match), app.launch.seat)
    elif app.launch.join is not None:
        app.router.rooms.join(app.launch.join)
    elif app.launch.replaying is not None:
        app.router.review_when_loaded(app.launch.replaying, app.launch.seat)
    elif app.launch.game is not None:
        app.router.resume(app.launch.game)
    elif app.store.tickets.latest():
        app.router.rooms.offer_return()
    elif not app.ui.settings.lessons_offered:
        offer_lessons(app.ui, app.store, app.router)


def run(launch: Launch) -> int:
    store = Store(launch.data_dir)
    try:
        app = App(launch, store)
        try:
            if pygame.display.get_driver() in _SCREENLESS_DRIVERS and "SDL_VIDEODRIVER" not in os.environ:
                raise pygame.error("no display was found")  # SDL would carry on where nobody can see it
            # Objects made at start-up are never freed, and a collection that scans them would drop a frame.
            gc.freeze()
            gc.enable()
            play(app)
        finally:
            app.close()
    except Exception as error:
        _give_up(launch, store, error)
        return _FAILED
    finally:
        store.close()
        pygame.quit()
    return 0


def play(app: App) -> None:
    failed_at: float | None = None
    while app.running:
        try:
            if failed_at is None:
                follow_flags(app)
            Loop(app).run()
        except Exception as error:
            if failed_at is not None and app.now - failed_at < _BACK_TO_BACK:
                raise
            failed_at = app.now
            _recover(app, error)


def _recover(app: App, error: Exception) -> None:
    """Every move was saved as it was made, so the menu can offer to go on."""
    app.store.wait_written()
    log = app.store.write_log(error)
    saved = app.ui.words("error.saved" if app.store.is_saving else "error.not_saved")
    where = app.ui.words("error.log", path=str(log)) if log else app.ui.words("error.no_log")
    app.ui.stack.unwind()
    app.ui.stack.push(Question(app.ui, app.ui.words("error.title"), f"{saved}\n{where}"))


def _give_up(launch: Launch, store: Store, error: Exception) -> None:
    words = catalogue(launch.lang or store.settings.language or system_language())
    log = store.write_log(error)
    where = words("error.log", path=str(log)) if log else words("error.no_log")
    message = f"{words('error.fatal', cause=str(error))} {where}"
    print(message, file=sys.stderr)
    if getattr(sys, "frozen", False) and sys.platform != "linux":  # where a double click shows no console
        with suppress(pygame.error):
            pygame.display.message_box(words("title"), message, "error")
