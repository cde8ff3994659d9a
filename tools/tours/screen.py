"""A window that is the table and takes no seat."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.match import Match
from game.core.options import Options
from game.hearts.rules import HouseRules
from game.hula.position import Position
from game.hula.rules import Room
from game.net import protocol as wire
from render.rooms.invitation import Invitation
from render.table.results import ResultsScene
from render.table.scene import TableScene
from tools.driver import WindowDriver, played
from tools.staged_room import StagedRoom
from tools.tours.rooms import BATTLE, NAMES
from tools.tours.staging import HOME


def set_up(driver: WindowDriver, game: str, options: Options, people: int) -> StagedRoom:
    """The lobby of a room that this window has made, with that many people."""
    driver.ui.stack.unwind()
    room = StagedRoom()
    driver.app.store.tickets.drop("token")
    driver.stand_in = lambda: room
    driver.app.router.rooms.make_room(game)
    driver.step()
    driver.click("screen")
    driver.click("start")
    seats = [wire.SeatNews("here", name) for name in NAMES[driver.ui.words.language][:people]]
    room.admit(None, game, options, seats + [wire.SeatNews("free")] * (options.seats - people))
    driver.step(2)
    return room


def show(driver: WindowDriver, match: Match, people: int, clock: int | None = None) -> StagedRoom:
    room = set_up(driver, match.spec.name, match.options, people)
    room.change(clock=clock)
    room.show(match, clock=clock)
    driver.until(lambda: isinstance(driver.scene, TableScene if match.turn is not None else ResultsScene))
    driver.step()
    return room


def _lobbies(driver: WindowDriver) -> Iterator[str]:
    set_up(driver, "hearts", HouseRules(), 0)
    yield "screen-lobby-empty"
    room = set_up(driver, "hula", HOME, 4)
    driver.scene.invitation = Invitation(driver.ui, ["192.168.100.200", "10.0.0.5"])
    room.change(clock=60, practice=True)
    room.change_seat(4, level="master")
    yield "screen-lobby-five"
    driver.ui.stack.unwind()
    driver.app.router.rooms.offer_return()
    yield "screen-return"


def _hearts(driver: WindowDriver) -> Iterator[str]:
    show(driver, played("hearts", lambda match: match.turn == 2), 4, clock=30)
    yield "screen-hearts-pass"
    match = played(
        "hearts",
        lambda match: len(match.rounds) == 3 and len(match.position.view(0).played) == 43,
    )
    room = show(driver, match, 4, clock=30)
    room.change_seat(0, leaving=True)
    room.change_seat(2, status="replaced")
    yield "screen-hearts"
    room.tell(*(wire.Said(seat, wire.SAYINGS[seat + 2]) for seat in range(4)))
    yield "screen-hearts-said"
    driver.click("invitation")
    yield "screen-way-back"
    driver.press("esc", "esc")
    yield "screen-menu"
    driver.click("leave")
    yield "screen-leave"
    room = show(driver, played("hearts", lambda match: match.turn is None), 4)
    room.change_seat(1, ready=True)
    yield "screen-hearts-results"
    room = show(driver, played("hearts", lambda match: match.over, HouseRules(target=30), seed=2), 3)
    driver.click("next")
    room.change_seat(0, ready=True)
    yield "screen-hearts-over"


def _late_in(room: Room, melds: int, stock: int) -> Match:
    def is_late(match: Match) -> bool:
        view = match.rounds[-1].position_as(Position).view(0)
        return match.turn is not None and len(view.melds) >= melds and view.stock_size <= stock

    return played("hula", is_late, room)


def _hula(driver: WindowDriver) -> Iterator[str]:
    match = _late_in(BATTLE, 6, 10)
    room = show(driver, match, 4, clock=15)
    yield "screen-hula"
    room.show(match, claims=20)
    yield "screen-hula-thank"
    room.show(match)
    driver.press("esc")
    driver.click("leave")
    yield "screen-hula-leave"
    show(driver, _late_in(Room(players=2), 3, 14), 2)
    yield "screen-hula-two"
    show(driver, _late_in(Room(players=3), 4, 16), 1)
    yield "screen-hula-three"
    show(driver, _late_in(HOME, 5, 10), 3)
    yield "screen-hula-five"
    show(driver, played("hula", lambda match: match.turn is None, BATTLE, seed=3), 3)
    yield "screen-hula-results"
    show(driver, played("hula", lambda match: match.over, Room(rounds=3)), 4)
    driver.click("next")
    yield "screen-hula-over"


def screen(driver: WindowDriver) -> Iterator[str]:
    for part in (_lobbies, _hearts, _hula):
        yield from part(driver)
