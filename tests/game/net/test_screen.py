"""A maker without a seat runs the lobby and shows the table, and nothing waits for it."""

import copy
import time

import pytest

from game.net import protocol as wire
from game.net.links import RoomLink
from game.net.session import Session
from game.storage.store import Store
from tests.game.net.clients import serving
from tests.game.net.rooms import Stage
from tests.game.net.stays import Replayed, Stay, play
from tests.game.storage.inspecting import OPENING, whole_history

pytestmark = pytest.mark.usefixtures("seeded_deals")


def begun(stage, people=2):
    screen, guests = stage.screen(), stage.lobby(people)
    assert screen.say("start", level="easy") is None
    return screen, guests


def test_a_screen_leaves_every_seat_free_and_runs_the_lobby():
    stage = Stage()
    screen = stage.screen()
    assert (screen.last("welcome")["seat"], screen.seats()) == (None, ["free"] * 4)
    assert screen.say("start") == "room.nobody_seated"
    first, *_, last = stage.lobby(4)
    assert [screen.say("swap", seats=[0, 3]), screen.say("remove", seat=0)] == [None, None]
    assert (first.last("welcome")["seat"], last.is_closed, first.last("room")["screen"]) == (3, True, True)


def test_the_first_person_may_start_too_but_only_the_screen_may_close():
    stage = Stage()
    screen, (first, second) = stage.screen(), stage.lobby(2)
    assert [second.say("start"), first.say("close"), first.say("start")] == ["room.maker_only"] * 2 + [None]
    screen.say("close")
    assert first.is_closed and screen.is_closed and stage.room.roll.is_deserted


@pytest.mark.parametrize("kind", ["ready", "rematch", "take_back", "help"])
def test_a_screen_is_refused_what_takes_a_seat(kind):
    screen, _ = begun(Stage(practice=True))
    assert screen.say(kind) == screen.say("move", ask=1, move="play 2C") == "room.no_seat"


@pytest.mark.parametrize("stays", [True, False])
def test_no_round_and_no_rematch_waits_for_the_screen(stays):
    stage = Stage("hula", rounds=2)
    screen, guests = begun(stage)
    if not stays:
        screen.drop()
    for guest in guests:
        guest.plays(goes_on=True)
    stage.wait(until=lambda: guests[0].state["over"])
    screen = screen if stays else screen.back()
    assert len(screen.last("record")["record"]["rounds"]) == 2
    assert screen.state["scores"] == guests[0].state["scores"]
    for guest in guests:
        guest.say("rematch")
    assert not screen.state["over"]
    assert not [each for each in screen.all("state") if each["view"]["hand"] or each["ask"] or each["legal"]]


def test_with_only_the_screen_connected_the_game_waits():
    stage = Stage("hula")
    _, [guest] = begun(stage, 1)
    guest.drop()
    before = stage.moves
    stage.wait(600)
    assert stage.moves == before


def test_a_screens_token_works_after_a_restart(tmp_path):
    stage = Stage(path=tmp_path / "room")
    screen, _ = begun(stage)
    stage.restart()
    again = screen.back()
    assert (again.last("welcome")["seat"], again.state["view"]["hand"]) == (None, [])


def test_the_game_goes_on_when_the_screen_leaves_and_the_screen_goes_when_everyone_has():
    screen, [guest] = begun(Stage(), 1)
    screen.say("leave")
    assert (screen.last("closed")["code"], guest.last("room")["screen"]) == ("room.you_left", False)
    assert guest.move() is None
    screen, [guest] = begun(Stage(), 1)
    guest.say("leave")
    assert screen.last("closed")["code"] == "room.all_left"


def test_a_maker_who_stays_away_from_the_lobby_lends_that_part_until_back():
    stage = Stage()
    maker, second, third = stage.lobby(3)
    maker.drop()
    stage.wait(29)
    assert second.say("level", seat=3, level="hard") == "room.maker_only"
    stage.wait(2)
    assert (third.last("room")["maker"], second.say("level", seat=3, level="hard")) == (1, None)
    maker = maker.back()
    assert (third.last("room")["maker"], second.say("start")) == (0, "room.maker_only")
    maker.drop()
    second.drop()
    stage.wait(31)
    assert third.say("start") is None


@pytest.mark.soak
@pytest.mark.parametrize(("game", "options"), [("hearts", {"target": 20}), ("hula", {"rounds": 2})])
def test_a_windows_client_shows_a_whole_game_and_keeps_none_of_it(tmp_path, game, options):
    with serving(tmp_path / "host", "--speed", "instant") as host:
        hello = wire.Create(wire.PROTOCOL, "", game, options, seated=False)
        screen = Stay(tmp_path / "screen", RoomLink.of_server(host.url), hello)
        friend = Stay.join(tmp_path / "friend", screen)
        assert screen.session.is_maker and not screen.session.is_seated
        screen.session.send(wire.Start("easy"))
        play([screen, friend], lambda: screen.session.client and friend.session.client)
        screen.close()
        screen = Stay.come_back(tmp_path / "screen")
        play([screen, friend], lambda: friend.is_over and screen.is_over and screen.listen().state.over)
        client = screen.session.client
        assert (client.is_seated, client.state.view.hand) == (False, ())
        assert type(client.state.view) is type(friend.session.client.state.view)
        assert client.record.scores == client.state.scores == friend.session.record.scores
        assert (screen.store.purse(), list(whole_history(screen.store))) == (OPENING, [])
        friend.session.send(wire.Rematch())
        play([screen, friend], lambda: screen.session.client is not client)
        assert screen.session.ended is None
        screen.close()
        friend.close()


@pytest.mark.parametrize("fault", [None, "a hand", "a seat"])
def test_a_screen_refuses_a_host_that_gives_it_a_hand_or_a_seat(tmp_path, fault):
    screen, guests = begun(Stage())
    heard = [copy.deepcopy(message) for _, message in screen.heard]
    if fault == "a hand":
        heard[-1]["view"]["hand"] = guests[0].state["view"]["hand"]
    if fault == "a seat":
        heard.append({**heard[0], "seat": 0})
    line, store = Replayed(), Store(tmp_path)
    session = Session(line, store, time.monotonic, False)
    for message in heard:
        line.say(message)
    session.poll()
    store.close()
    assert (session.ended and session.ended.key) == (fault and "room.bad_host")
