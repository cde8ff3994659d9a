"""The other end of a window's room: scripted people, a slow network, and a window that plays when it may."""

import asyncio
import socket
import threading
import time
from contextlib import contextmanager, suppress
from random import Random

import aiohttp

from game.net.links import RoomLink
from render.rooms.lobby import LobbyScene
from render.table.results import ResultsScene
from render.table.scene import TableScene
from tests.game.net.clients import Person
from tests.render.players import make

PATIENCE = 120


class Friends:
    """They live on a thread of their own, while the test steps its windows."""

    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._session = self.do(self._open())

    async def _open(self):
        return aiohttp.ClientSession()

    def begin(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def do(self, work):
        return self.begin(work).result(PATIENCE)

    def create(self, url, game, **more):
        """Gives the maker, with the room's `link`."""
        person = Person(self._session, url)
        person.link = f"{url}/r/{self.do(person.hello(game=game, **more))['room']}"
        return person

    def join(self, link, name):
        link = RoomLink.read(str(link))
        person = Person(self._session, f"http://{link.address}")
        assert self.do(person.hello(link.code, name=name))["type"] == "welcome"
        return person

    async def _end(self):
        for task in asyncio.all_tasks() - {asyncio.current_task()}:
            task.cancel()
        await self._session.close()

    def close(self):
        self.do(self._end())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


class SlowProxy:
    """Carries one connection to a port on loopback, `delay` seconds late each way."""

    def __init__(self, port, delay):
        self._listener, self._delay = socket.create_server(("127.0.0.1", 0)), delay
        self.port = self._listener.getsockname()[1]
        self._is_open = threading.Event()
        self._is_open.set()
        threading.Thread(target=self._carry, args=(port,), daemon=True).start()

    @contextmanager
    def holding(self):
        """Adds to the delay for as long as the test looks, however slow the machine."""
        self._is_open.clear()
        yield
        self._is_open.set()

    def _carry(self, port):
        with (
            self._listener,
            self._listener.accept()[0] as near,
            socket.create_connection(("127.0.0.1", port)) as far,
        ):
            threading.Thread(target=self._pump, args=(far, near), daemon=True).start()
            self._pump(near, far)

    def _pump(self, source, target):
        with suppress(OSError):
            while data := source.recv(1 << 16):
                time.sleep(self._delay)
                self._is_open.wait(PATIENCE)
                target.sendall(data)


def session_of(driver):
    return driver.app.router.rooms.session


def wait_for_lobby(driver):
    driver.until(lambda: isinstance(driver.scene, LobbyScene) and driver.scene.session.room)
    driver.step()
    return driver.scene.session


def wait_for_turn(driver):
    def is_asked():
        return isinstance(driver.scene, TableScene) and driver.scene.table.can_move

    driver.until(is_asked, stride=6)
    driver.settle()
    assert is_asked()
    return driver.scene.table


def normal_move(table):
    return table.game.spec.level("normal")(table.board.view, Random(0))


def take_turn(player):
    """A few frames, and one move if the window is waited for. Whether its game is over."""
    driver = player.driver
    driver.step(3)
    scene = driver.scene
    if isinstance(scene, ResultsScene):
        if scene.match.over:
            return True
        player.push("next")
    elif isinstance(scene, TableScene) and scene.table.can_move and not scene.table.client.state.claims_open:
        make(player, normal_move(scene.table))  # a claim is left to run out, as a press could come too late
    return False


def play_together(*players):
    for player in players:
        player.driver.press("up")  # after a click, the first key only shows the cursor
    deadline = time.monotonic() + 5 * PATIENCE
    while sum(map(take_turn, players)) < len(players):
        assert time.monotonic() < deadline, [type(player.driver.scene) for player in players]
        time.sleep(0.002)


def make_screen(driver, game, **options):
    driver.ui.change_settings(options={game: options}, name="Owner")
    for name in ("friends", f"make:{game}", "screen", "start"):
        driver.click(name)
    return wait_for_lobby(driver)
