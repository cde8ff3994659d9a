"""Rooms for friends: the ways in, the lobby, and what a room adds to a table."""

from __future__ import annotations

from collections.abc import Iterator

from game.core.match import Match
from game.core.options import Options
from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.net import protocol as wire
from game.net.line import Signal
from game.text.errors import UserError
from render.rooms.invitation import Invitation
from render.table.results import ResultsScene
from render.table.scene import TableScene
from tools.driver import WindowDriver, played
from tools.staged_room import LINK, StagedRoom, no_answer
from tools.tours.staging import HOME, turn_in

NAMES = {
    "en": ("South", "West", "North", "East by East"),
    "ko": ("남쪽", "서쪽", "북쪽", "동쪽에서 온 손님"),
}
BATTLE = Room(jokers=True, battle=True, wrap=False, no_meld=4, rounds=5)


def enter(driver: WindowDriver, game: str, options: Options, people: int, seat: int = 0) -> StagedRoom:
    """A lobby with that many people. Seat 0 has made it, in this window if that is the player's seat."""
    driver.ui.stack.unwind()
    names, room, rooms = NAMES[driver.ui.words.language], StagedRoom(), driver.app.router.rooms
    driver.ui.change_settings(name=names[seat])
    driver.app.store.tickets.drop("token")
    driver.stand_in = lambda: room
    if seat:
        rooms.join(str(LINK))
    else:
        rooms.make_room(game)
        driver.step()
        driver.click("start")
    seats = [wire.SeatNews("here", name) for name in names[:people]]
    room.admit(seat, game, options, seats + [wire.SeatNews("free")] * (options.seats - people))
    driver.step(2)
    return room


def seat_at(
    driver: WindowDriver, match: Match, people: int, seat: int = 0, **room_news: object
) -> StagedRoom:
    room = enter(driver, match.spec.name, match.options, people, seat)
    room.change(**room_news)
    room.show(match)
    driver.until(lambda: isinstance(driver.scene, TableScene if match.turn is not None else ResultsScene))
    driver.step()
    return room


def _ways_in(driver: WindowDriver) -> Iterator[str]:
    driver.stand_in = no_answer
    driver.click("friends")
    yield "friends"
    driver.click("server:True")
    driver.type("cards.example.org")
    yield "room-server"
    driver.click("ok")
    yield "friends-on-a-server"
    driver.click("server:False")
    for game in ("hearts", "hula"):
        driver.click(f"make:{game}")
        yield f"room-new-{game}"
        driver.press("esc")
    driver.click("join")
    yield "room-link"
    driver.type(LINK.code)
    driver.click("ok")
    yield "room-wrong-link"
    driver.app.router.rooms.join(str(LINK))
    yield "room-unreachable"
    driver.stand_in = StagedRoom
    driver.app.router.rooms.join(str(LINK))
    yield "room-connecting"


def _lobbies(driver: WindowDriver) -> Iterator[str]:
    room = enter(driver, "hearts", HouseRules(), 3)
    room.change(clock=30)
    room.change_seat(3, level="hard")
    yield "room-lobby"
    driver.click("remove:1")
    yield "room-lobby-remove"
    driver.press("esc")
    driver.click("trouble")
    yield "room-lobby-trouble"
    room = enter(driver, "hula", BATTLE, 4)
    driver.scene.invitation = Invitation(driver.ui, ["192.168.100.200", "10.0.0.5"])
    room.change(clock=60, practice=True)
    room.change_seat(3, status="away")
    yield "room-lobby-full"
    room = enter(driver, "hula", HOME, 4)
    room.change(clock=60, practice=True)
    room.change_seat(1, name="가나다라마바사아자차카타")
    room.change_seat(4, level="master")
    yield "room-lobby-five"
    driver.press("esc")
    yield "room-lobby-close"
    enter(driver, "hula", Room(players=2), 2, seat=1)
    yield "room-lobby-guest"
    driver.ui.stack.unwind()
    driver.app.router.rooms.offer_return()
    yield "room-return"
    driver.press("esc")
    driver.click("friends")
    yield "friends-return"


def _hearts(driver: WindowDriver) -> Iterator[str]:
    match = turn_in("hearts", lambda view: len(view.tricks) == 3 and len(view.trick.cards) == 2, me=1)
    room = seat_at(driver, match, 4, seat=1, clock=30)
    room.show(match, clock=30)
    room.change_seat(0, leaving=True)
    room.change_seat(2, status="away")
    room.change_seat(3, status="replaced")
    yield "room-hearts"
    room.tell(*(wire.Said(seat, wire.SAYINGS[seat + 2]) for seat in range(4)))
    yield "room-hearts-said"
    driver.press("y")
    yield "room-sayings"
    driver.press("esc", "esc")
    yield "room-menu"
    driver.press("esc")
    room.tell(Signal.DROPPED)
    yield "room-lost"
    driver.app.skip(1000)
    yield "room-host-gone"
    room.tell(UserError("room.update_client"))
    yield "room-ended"
    room = seat_at(driver, played("hearts", lambda match: match.turn is None), 3, practice=True, help=True)
    driver.click("next")
    yield "room-waiting"
    room = seat_at(driver, played("hearts", lambda match: match.over, HouseRules(target=30), seed=2), 3)
    driver.click("next")
    yield "room-hearts-over"
    driver.click("next")
    room.change_seat(0, ready=True)
    room.change_seat(2, status="left")
    yield "room-rematch"


def _hula(driver: WindowDriver) -> Iterator[str]:
    match = turn_in("hula", lambda view: view.asked and len(view.melds) > 1, BATTLE, me=2)
    room = seat_at(driver, match, 4, seat=2)
    room.show(match, claims=20)
    room.change_seat(0, leaving=True)
    room.change_seat(1, status="left")
    room.change_seat(3, status="replaced")
    yield "room-hula-thank"
    match = played("hula", lambda match: match.turn == 1 and len(match.position.view(2).melds) > 2, BATTLE)
    room = seat_at(driver, match, 3, seat=2, clock=15)
    room.show(match, clock=15)
    room.change_seat(2, status="replaced")
    yield "room-hula-replaced"
    room.tell(*(wire.Said(seat, wire.SAYINGS[seat]) for seat in range(3)))
    yield "room-hula-said"
    driver.press("esc")
    driver.click("leave")
    yield "room-leave"
    seat_at(driver, played("hula", lambda match: match.turn is None, BATTLE, seed=3), 3, seat=2)
    yield "room-hula-results"


def rooms(driver: WindowDriver) -> Iterator[str]:
    for part in (_ways_in, _lobbies, _hearts, _hula):
        yield from part(driver)
    driver.ui.stack.unwind()
    driver.app.store.wait_written()
    driver.step()
    driver.click("history")
    yield "room-history"
    driver.press("esc")
    driver.click("statistics")
    yield "room-statistics"
