"""Windows in rooms of real hosts, over loopback."""

import multiprocessing
import socket
from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game.hearts.moves import Pass, Play
from game.hula.moves import Discard
from game.net.links import RoomLink
from game.records.files import read_record_file
from game.records.record import read_later_rounds
from game.storage.statistics import summarise
from game.storage.store import Store
from render.coach.review import ReviewScene
from render.scenes.menu import MenuScene
from render.table.results import ResultsScene
from render.ui.question import Question
from tests.game.net.clients import serving
from tests.render.friends import (
    Friends,
    SlowProxy,
    normal_move,
    play_together,
    session_of,
    wait_for_lobby,
    wait_for_turn,
)
from tests.render.players import ByFinger, ByKeys, ByMouse, make
from tools.driver import WindowDriver

DELAY = 0.3


@pytest.fixture
def friends():
    with closing(Friends()) as friends:
        yield friends


@pytest.fixture
def host(tmp_path):
    with serving(tmp_path / "host", "--speed", "instant") as host:
        host.port = int(host.url.rpartition(":")[2])
        yield host


@pytest.fixture
def open_guest(open_window, tmp_path):
    """A second window, with a data folder of its own, which follows that link."""
    opened = []

    def open_one(link):
        with closing(Store(tmp_path / "guest")) as store:
            store.change_settings(muted=True)  # a process has one mixer, which the first window owns
        flags = {"lang": "ko", "speed": "instant", "join": str(link)}
        opened.append(WindowDriver(tmp_path / "guest", (480, 800), [link.port], **flags))
        wait_for_lobby(opened[-1])
        return opened[-1]

    yield open_one
    for driver in opened:
        driver.close()


def make_room(driver, game, **options):
    driver.ui.change_settings(options={game: options}, name="A")
    for name in ("friends", f"make:{game}", "start"):
        driver.click(name)
    return wait_for_lobby(driver)


def told(driver):
    driver.until(lambda: isinstance(driver.scene, Question))
    driver.step()
    return driver.scene.text


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.soak
@pytest.mark.parametrize(
    ("game", "options", "devices"),
    [
        ("hearts", {"target": 50}, (ByMouse, ByFinger)),
        ("hula", {"rounds": 3}, (ByKeys, ByFinger)),
        ("hula", {"rounds": 1, "battle": True, "jokers": True}, (ByMouse, ByKeys)),
    ],
)
def test_two_windows_and_two_programs_get_the_same_record(
    open_window, open_guest, friends, game, options, devices
):
    maker = open_window((1000, 660))
    session = make_room(maker, game, **options)
    windows = [maker, open_guest(session.link)]
    games = [friends.begin(friends.join(session.link, name).play()) for name in "CD"]
    maker.until(lambda: all(seat.status == "here" for seat in session.room.seats))
    maker.click("start")
    play_together(*(device(driver) for device, driver in zip(devices, windows, strict=True)))

    first, second = (read_later_rounds(each.result(120), None) for each in games)
    assert first.over and (first.id, first.rounds) == (second.id, second.rounds)
    for seat, driver in enumerate(windows):
        store = driver.app.store
        store.wait_written()
        [path] = (store.folder / "history").glob("*.json")
        kept = read_record_file(path)
        assert (kept.id, kept.rounds, kept.seating.me) == (first.id, first.rounds, seat)
        assert store.purse() == 100_000_000_000 + (first.scores[seat] if game == "hula" else 0)
        counted = [summarise(store, game, level) for level in (None, "friends")]
        assert [each.wins + each.losses for each in counted] == [0, 1]
        driver.click("review")
        assert isinstance(driver.scene, ReviewScene) and driver.scene.board.me == seat
        driver.press("esc")


@pytest.mark.soak
def test_a_rematch_keeps_the_seats(open_window, open_guest):
    maker = open_window()
    session = make_room(maker, "hearts", target=1)
    guest = open_guest(session.link)
    maker.click("move:0")
    maker.until(lambda: session.seat == 1)
    maker.click("start")
    play_together(ByKeys(maker), ByKeys(guest))
    first = session.room.id
    for driver in (maker, guest):
        driver.click("next")  # to the standings
        driver.step()
        driver.click("next")
    assert [wait_for_turn(driver).client.seat for driver in (maker, guest)] == [1, 0]
    assert session.room.id != first


@pytest.mark.soak
@pytest.mark.parametrize(("game", "kind"), [("hearts", Pass), ("hearts", Play), ("hula", Discard)])
def test_a_card_leaves_the_hand_in_the_next_frame_and_comes_back_if_refused(
    open_window, host, friends, game, kind
):
    maker, proxy = friends.create(host.url, game), SlowProxy(host.port, DELAY)
    link = maker.link.replace(f":{host.port}/", f":{proxy.port}/")
    driver = open_window(ports=[proxy.port], join=link, speed="fast")
    driver.ui.change_settings(auto_play=False)
    wait_for_lobby(driver)
    driver.press("up")  # the first key only shows the cursor
    friends.do(maker.send("start"))
    friends.begin(maker.play())
    player = ByKeys(driver)
    while True:
        driver.until(lambda: isinstance(driver.scene, ResultsScene) or _is_asked(driver), stride=6)
        driver.step()
        if isinstance(driver.scene, ResultsScene):
            player.push("next")
        elif isinstance(move := normal_move(wait_for_turn(driver)), kind):
            break
        else:
            make(player, move)
    table = driver.scene.table
    board, client, cards, asked = table.board, table.client, table.game.move_cards(move), table.client.state

    def are_in_hand():
        return [board.layout.hand.collidepoint(board.places()[card][:2]) for card in cards]

    def send():
        with proxy.holding():
            make(player, move)  # it ends with the frame that reads the last press
            assert client.state.view is asked.view, "the host has answered"
            assert not any(are_in_hand())
            before = [board.sprites[card].pose for card in cards]
            driver.step()
            assert all(board.sprites[card].pose != pose for card, pose in zip(cards, before, strict=True))

    client.state = replace(asked, ask=asked.ask + 1000)  # which the host never made
    send()
    wait_for_turn(driver)
    assert all(are_in_hand()) and client.state.view is asked.view
    client.state = asked
    send()
    driver.until(lambda: client.state.view is not asked.view)
    assert not set(cards) & set(client.state.view.hand)


def _is_asked(driver):
    return hasattr(driver.scene, "table") and driver.scene.table.can_move


@pytest.mark.soak
def test_the_maker_arranges_the_lobby_and_closing_it_ends_the_host(open_window, open_guest):
    maker = open_window()
    session = make_room(maker, "hula")
    guest = open_guest(session.link)
    maker.until(lambda: session.room.seats[1].status == "here")
    maker.click("level:3")
    maker.click("move:1")
    guest.until(lambda: session_of(guest).seat == 2 and session_of(guest).room.seats[3].level == "hard")
    maker.until(lambda: maker.scene.controls.named("remove:2"))
    maker.click("remove:2")
    maker.click("remove")
    assert told(guest) == guest.ui.words("room.removed")
    assert guest.app.store.tickets.latest() is None

    guest.app.router.rooms.join(str(session.link))
    wait_for_lobby(guest)
    maker.press("esc")
    maker.click("leave")
    maker.until(lambda: isinstance(maker.scene, MenuScene))
    assert told(guest) == guest.ui.words("room.closed")
    maker.until(lambda: not is_listening(session.link.port))


@pytest.mark.soak
def test_a_host_ends_with_its_window_and_comes_back_where_the_guests_wait(open_window, open_guest):
    others = set(multiprocessing.active_children())
    maker = open_window()
    link = make_room(maker, "hearts").link
    [process] = set(multiprocessing.active_children()) - others
    guest = open_guest(link)
    maker.click("start")
    hands = [wait_for_turn(driver).board.hand for driver in (maker, guest)]

    maker = open_window()
    process.join(120)
    assert not process.is_alive()
    guest.until(lambda: not session_of(guest).is_connected)
    maker.app.router.rooms.offer_return()
    maker.step()
    maker.click("return")
    assert wait_for_turn(maker).board.hand == hands[0]
    assert session_of(maker).link == link
    guest.until(lambda: session_of(guest).is_connected)
    assert wait_for_turn(guest).board.hand == hands[1]


@pytest.mark.soak
def test_a_pasted_link_enters_a_room_and_each_refusal_is_a_sentence(open_window, host, friends, monkeypatch):
    full, free = (friends.create(host.url, "hula", options={"players": 2}).link for _ in range(2))
    friends.join(full, "B")
    driver = open_window(ports=[host.port])
    words, rooms = driver.ui.words, driver.app.router.rooms
    for link, key in ((full, "room.full"), (f"{host.url}/r/QQQQQQ", "room.no_such_room")):
        rooms.join(link)
        assert told(driver) == words(key)
        driver.click("edit")
        assert driver.scene.field.text == link
    with monkeypatch.context() as patch:
        patch.setattr("game.net.protocol.PROTOCOL", 0)
        rooms.join(free)
        assert told(driver) == words("room.update_client")

    driver.press("esc")
    driver.click("friends")
    driver.click("join")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: f"Come and play: {free.lower()} !")
    driver.click("paste")
    driver.click("ok")
    assert wait_for_lobby(driver).link == RoomLink.read(free)

    host.terminate()
    host.wait()
    driver.ui.stack.unwind()
    rooms.join(free)
    assert told(driver) == words("room.unreachable")
    driver.click("forget")
    assert driver.app.store.tickets.latest() is None


def test_a_driven_window_connects_to_no_port_that_it_was_not_given(open_window):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        driver = open_window(join=f"127.0.0.1:{listener.getsockname()[1]}/r/KTBMRA")
        assert told(driver) == driver.ui.words("room.unreachable")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert (driver.app.launch.host, driver.app.launch.port) == ("127.0.0.1", 0)


def test_a_room_is_made_on_a_server_whose_address_is_remembered(open_window, host, friends):
    driver = open_window((480, 800), ports=[host.port])
    for name in ("friends", "server:True"):
        driver.click(name)
    driver.type(f"127.0.0.1:{host.port}")
    for name in ("ok", "make:hearts", "start"):
        driver.click(name)
    session = wait_for_lobby(driver)
    assert (session.is_maker, session.is_hosted_here, driver.app.router.rooms.own_host) == (True, False, None)
    assert friends.join(session.link, "B").welcome["seat"] == 1
    assert (driver.app.store.settings.server, driver.app.store.settings.uses_server) == (host.url, True)
