"""The program that the loop runs: it owns the window, the store and the workers, and drives the scenes."""

from __future__ import annotations

import gc
from functools import partial
from itertools import chain
from time import perf_counter

from game.bots.workers import WorkerPool
from game.cli.launch import Launch
from game.records.files import replay_file
from game.storage.store import Store
from render.app.flags import FlaggedSettings
from render.app.router import Router, load_ahead
from render.art.room import Room, draw_room
from render.base import theme
from render.base.gestures import FileDropped, Gesture, Key, Press
from render.graphics.canvas import Canvas
from render.graphics.memory import hand_back_memory
from render.graphics.painter import DrawItem
from render.platform.window import Window
from render.scenes.menu import MenuScene
from render.ui.canvas import UiCanvas
from render.ui.context import Context, words_for
from render.ui.widgets.tooltip import draw_tooltip

_URGENT_TIME = 0.008  # seconds of an idle frame
_SOUND_AFTER = 0.1  # seconds, so that making the sounds does not slow the first frames


class App:
    def __init__(self, launch: Launch, store: Store) -> None:
        self.launch, self.store = launch, store
        flagged = FlaggedSettings(launch, store)
        settings = flagged.in_force()
        size = launch.size or (settings.window_size if all(settings.window_size) else None)
        title, exact = words_for(settings)("title"), bool(launch.size)
        self.window = Window(title, size, exact, settings.maximised and not exact, settings.fullscreen)
        self.ui = Context(self.window, settings, flagged.change)
        self.images = self.ui.images
        self.workers = WorkerPool()
        self.router = Router(self.ui, store, self.workers, launch, self.quit)
        self.running = True
        self._first_chores = load_ahead(self.ui)
        self._has_chores = True
        self._room: tuple[object, Room] | None = None
        self.ui.stack.push(MenuScene(self.ui, store, self.router))
        self.ui.stack.top.presence = 1
        self._floor = self.ui.stack.floor  # as of the last idle frame
        if launch.refused:
            self.handle(FileDropped(launch.refused))

    @property
    def now(self) -> float:
        return self.ui.now

    @property
    def awaits_player(self) -> bool:
        """Nothing much will happen until there is input."""
        analyst = self.router.analyst
        return self.ui.stack.awaits_player and not (self._has_chores or (analyst and analyst.current))

    def handle(self, gesture: Gesture) -> None:
        ui = self.ui
        match gesture:
            case FileDropped(path):
                self.router.open_record(partial(replay_file, path))
            case Key("m") if not ui.stack.top.takes_text:
                ui.toggle_sound()
            case Key("f11" | "alt+enter"):  # macOS takes F11 for itself
                ui.change_settings(fullscreen=not ui.settings.fullscreen)
            case Press(at) if ui.notices.dismiss_at(at):
                ui.by_keyboard = False
            case _:
                ui.stack.top.handle(gesture)
                if isinstance(gesture, Key | Press):
                    ui.by_keyboard = isinstance(gesture, Key) and not gesture.name.startswith("wheel")

    def update(self) -> bool:
        ui, store, analyst = self.ui, self.store, self.router.analyst
        ui.now += theme.FRAME
        if ui.now > _SOUND_AFTER:
            ui.speaker.update()
        analysed = analyst is not None and analyst.update()
        for notice in store.take_notices():
            ui.notices.show(ui.words.say(notice))
        sign = "" if store.is_saving else ui.words("not_saving")
        changed = ui.stack.update(ui.animated) | analysed
        return ui.notices.update(ui.now, sign, is_held=bool(ui.stack.question)) | changed

    def skip(self, steps: int) -> None:
        self.ui.now += steps * theme.FRAME

    def draw(self, last: Canvas | None, ahead: float) -> UiCanvas:
        ui, window, stepped_to = self.ui, self.window, self.ui.now
        ui.now += ahead  # so that all that moves is drawn between the fixed steps
        canvas = UiCanvas(ui.images, window.surface.size, window.unit, ui.settings.felt, ui.deck.style, last)
        canvas.items.append(self._backdrop(canvas))
        ui.stack.draw(canvas, ui.by_keyboard, theme.LEAST_TOUCH * window.density / canvas.unit)
        ui.notices.draw(canvas, at_table=ui.stack.top.holds_notes or bool(ui.stack.question))
        draw_tooltip(canvas, ui.stack.top.controls, ui.words)
        ui.now = stepped_to
        return canvas

    def use_spare_time(self) -> None:
        """Does one piece of the work ahead of need: loading code, then drawing for the next table."""
        began = perf_counter()
        for _ in self.ui.urgent_chores:
            if perf_counter() > began + _URGENT_TIME:
                return
        if self._floor is not self.ui.stack.floor:
            self._floor = self.ui.stack.floor
            gc.collect()  # a scene that has closed is a circle of references, and holds its pictures
            hand_back_memory()
        self.images.tidy()
        self._has_chores = any(True for _ in chain(self._first_chores, self.ui.chores))

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.store.change_settings(**self.window.placement.changes())
        self.router.close()
        self.store.close()
        self.workers.close()
        self.ui.speaker.close()
        self.window.native.destroy()

    def _backdrop(self, canvas: Canvas) -> DrawItem:
        wanted, surface = (canvas.felt, canvas.pixels, canvas.unit), self.window.surface
        if self._room is None or self._room[0] != wanted:
            room = draw_room(*wanted)
            if room.picture.get_masks() != surface.get_masks():
                room = room._replace(picture=room.picture.convert(surface))
            self._room = wanted, room
        room = self._room[1]
        top = room.offset(self.ui.stack.floor.rail(canvas.size), canvas.unit)
        return DrawItem(room.picture, (0, top, *room.picture.size))
