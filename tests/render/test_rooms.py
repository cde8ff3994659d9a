"""What a window shows and sends in a room, with a stand-in for the host."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest
import segno

from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.net import protocol as wire
from game.net.line import Signal
from game.net.links import RoomLink
from game.text.errors import UserError
from render.rooms.invitation import Invitation, draw_qr
from render.scenes.menu import MenuScene
from render.table.results import ResultsScene
from tests.render.inspecting import shown_text
from tests.render.players import PLAYERS, ByKeys
from tools.driver import played
from tools.staged_room import LINK, StagedRoom
from tools.tours.rooms import enter, seat_at
from tools.tours.staging import turn_in


@pytest.fixture
def at_hearts(open_window):
    driver = open_window((480, 800))
    match = turn_in("hearts", lambda view: len(view.tricks) == 1 and len(view.playable) > 1, me=1)
    return driver, seat_at(driver, match, 4, seat=1, clock=30), match


@pytest.mark.soak
@pytest.mark.parametrize("device", PLAYERS)
def test_a_room_is_made_and_arranged_with_any_one_device(open_window, device):
    driver, room, hellos = open_window((480, 800)), StagedRoom(), []
    driver.app.router.rooms.dial = lambda find_host, hello: hellos.append(hello) or room
    player = device(driver)
    for name in ("friends", "make:hula", "practice", "room:battle", "start"):
        player.push(name)
    [hello] = hellos
    assert (hello.game, hello.practice, hello.options["battle"]) == ("hula", True, True)
    room.admit(0, "hula", Room(battle=True), [wire.SeatNews("here")] * 2 + [wire.SeatNews("free")] * 2)
    driver.step(2)
    for name in ("level:2", "move:1", "remove:1", "remove", "start"):
        player.push(name)
    assert room.heard == [wire.SetLevel(2, "hard"), wire.Swap((1, 2)), wire.Remove(1), wire.Start()]


@pytest.mark.parametrize(
    "text", ["KTBMRA", "a:0/r/KTBMRA", "a:99999/r/KTBMRA", "a/r/KTBMR", "a/r/KTBMRAA", "[:]/r/KTBMRA"]
)
def test_what_is_no_link_is_refused(text):
    with pytest.raises(UserError):
        RoomLink.read(text)


def test_a_wrong_link_is_named_and_can_be_edited(open_window):
    driver, text = open_window((480, 800)), "KTBMRA"
    driver.stand_in = lambda: pytest.fail("it tried to connect")
    driver.app.router.rooms.join(text)
    driver.step()
    assert text in driver.scene.text
    driver.click("edit")
    assert driver.scene.field.text == text


def test_a_guest_arranges_nothing(open_window):
    driver = open_window()
    room = enter(driver, "hearts", HouseRules(), 2, seat=1)
    driver.press("enter")
    assert room.heard == []
    assert not any(":" in control.name for control in driver.scene.controls.all)


@pytest.mark.soak
def test_the_lobby_offers_each_address_with_the_rooms_port(open_window, monkeypatch):
    driver = open_window()
    enter(driver, "hearts", HouseRules(), 1)
    driver.scene.invitation = Invitation(driver.ui, ["192.168.1.2", "10.0.0.5"])
    assert "http://192.168.1.2:7707/r/KTBMRA" in shown_text(driver, monkeypatch)
    driver.click("address")
    assert "http://10.0.0.5:7707/r/KTBMRA" in shown_text(driver, monkeypatch)


def test_the_qr_code_is_drawn_module_for_module():
    modules = [[bool(each) for each in row] for row in segno.make(str(LINK), micro=False).matrix_iter(3, 4)]
    image = draw_qr(str(LINK), len(modules))
    assert (pygame.surfarray.array_alpha(image).T > 0).tolist() == modules


def test_a_phrase_shows_in_the_readers_language_unless_muted(at_hearts, monkeypatch):
    driver, room, _ = at_hearts
    driver.press("y", "2")
    assert room.heard == [wire.Say("nice")]
    driver.ui.change_settings(language="ko")
    room.tell(wire.Said(2, "hello"))
    driver.step()
    assert driver.ui.words("saying.hello") in shown_text(driver, monkeypatch)
    driver.press("y")
    driver.click("mute_sayings")
    driver.press("esc")
    driver.app.skip(300)
    room.tell(wire.Said(2, "oops"), wire.Said(1, "thanks"))
    driver.step()
    assert driver.scene.board.people.speech == {1: driver.ui.words("saying.thanks")}


def test_the_table_says_who_is_away_and_how_long_is_left(at_hearts, monkeypatch):
    driver, room, match = at_hearts
    room.show(match, clock=23)
    room.change_seat(2, status="away")
    room.change_seat(3, status="replaced")
    driver.step()
    assert all(
        word in shown_text(driver, monkeypatch).split() for word in ("North", "Away", "Computer", "23")
    )
    driver.app.skip(120)
    assert "21" in shown_text(driver, monkeypatch).split()
    room.change_seat(1, status="replaced")
    driver.step()
    driver.press("b")
    assert room.heard == [wire.Back()]


@pytest.mark.soak
@pytest.mark.parametrize("was_heard", [False, True])
@pytest.mark.parametrize("keys", [("right", "enter"), ("u",)], ids=["a move", "a take-back"])
def test_after_a_drop_a_request_is_sent_again_unless_the_host_had_it(open_window, keys, was_heard):
    driver = open_window()
    match, other = (
        turn_in("hearts", lambda view, n=n: len(view.tricks) == n and len(view.playable) > 1) for n in (1, 2)
    )
    room = seat_at(driver, match, 2, practice=True, help=True)
    driver.press(*keys)
    [request] = room.heard
    room.tell(Signal.DROPPED, wire.Welcome(LINK.code, 0, "token"))
    room.show(other.with_info(id=match.id) if was_heard else match)
    driver.step(2)
    assert room.heard == [request] * (1 if was_heard else 2)


@pytest.mark.soak
def test_a_lost_host_is_named_and_the_seat_is_kept(at_hearts, monkeypatch):
    driver, room, _ = at_hearts
    room.tell(Signal.DROPPED)
    driver.step()
    assert "Reconnecting" in shown_text(driver, monkeypatch)
    driver.app.skip(1000)
    assert "does not answer" in shown_text(driver, monkeypatch)
    driver.press("esc")
    driver.click("leave")
    driver.click("leave")
    assert isinstance(driver.scene, MenuScene) and driver.app.store.tickets.latest().link == str(LINK)


def test_whoever_leaves_after_the_round_still_sees_it_end(at_hearts):
    driver, room, _ = at_hearts
    driver.press("esc")
    driver.click("leave_after")
    driver.click("resume")
    assert room.heard == [wire.Leave("after_round")]
    room.show(played("hearts", lambda match: match.turn is None))
    room.tell(wire.Closed("", "room.you_left"))
    driver.until(lambda: isinstance(driver.scene, ResultsScene))
    driver.step()
    driver.click("next")
    assert isinstance(driver.scene, MenuScene)


@pytest.mark.soak
def test_leaving_from_the_results_leads_to_the_menu(open_window):
    driver = open_window()
    room = seat_at(driver, played("hearts", lambda match: match.turn is None), 2, seat=1)
    driver.press("esc")
    driver.click("leave")
    driver.click("leave")
    assert room.heard == [wire.Leave("now")]
    room.tell(wire.Closed("", "room.you_left"))
    driver.step(3)
    assert isinstance(driver.scene, MenuScene)


def test_whoever_is_put_out_mid_round_is_told_why(at_hearts):
    driver, room, _ = at_hearts
    room.tell(wire.Closed("The maker has closed it.", "room.closed"))
    driver.step(2)
    assert driver.scene.text == "The maker has closed it."


@pytest.mark.soak
def test_a_rematch_that_another_asks_for_is_announced(open_window, monkeypatch):
    driver = open_window()
    room = seat_at(driver, played("hearts", lambda match: match.over, HouseRules(target=1)), 2)
    room.change_seat(1, ready=True)
    driver.step(2)
    assert "West wants a rematch" in shown_text(driver, monkeypatch)
    driver.click("Final standings")
    driver.step()
    driver.click("next")
    assert room.heard == [wire.Rematch()]


@pytest.mark.soak
def test_the_loop_keeps_every_frame_while_the_thank_gauge_runs(open_window):
    driver = open_window()
    match = turn_in("hula", lambda view: view.asked, Room(battle=True))
    room = seat_at(driver, match, 2)
    room.show(match, claims=2)
    driver.step()
    assert driver.scene.table.can_move and not driver.ui.stack.awaits_player
    ByKeys(driver).push("decline")
    assert [type(each) for each in room.heard] == [wire.MoveText]


_ALONE = """
import sys
from pathlib import Path

sockets = []
sys.addaudithook(lambda event, _: event.startswith("socket.") and sockets.append(event))
from game.bots.workers import WorkerPool
from render.app.router import load_ahead
from tests.render.players import ByKeys, make, wait_for_player
from tools.driver import WindowDriver

WorkerPool.deep = WorkerPool.quick  # a worker process's pipe is a pair of local sockets
driver = WindowDriver(Path(sys.argv[1]), (480, 800), speed="instant")
list(load_ahead(driver.ui))
driver.click("friends")
for game in ("hearts", "hula"):
    driver.ui.stack.unwind()
    driver.app.router.resume(game)
    wait_for_player(driver)
    make(ByKeys(driver), driver.scene.table.legal[0])
driver.close()
network = ("game.net", "aiohttp", "asyncio", "msgspec", "ssl", "segno", "ifaddr")
print(sockets + [name for name in network if name in sys.modules])
"""


def test_playing_alone_loads_nothing_of_the_network_and_opens_no_socket(tmp_path):
    command = [sys.executable, "-c", _ALONE, str(tmp_path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.splitlines()[-1:] == ["[]"], done.stdout + done.stderr
