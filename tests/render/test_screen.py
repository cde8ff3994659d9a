"""The window as the table, with no seat of its own."""

import asyncio
import re
from contextlib import closing
from itertools import combinations

import pygame
import pytest
from pygame import FRect

from audio.cues import Cue
from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.net import protocol as wire
from game.records.record import read_later_rounds
from game.storage.statistics import summarise
from render.hula.screen import screen_layout
from render.scenes.menu import MenuScene
from render.table.finale import Finale
from render.table.frame import Space
from render.table.results import ResultsScene
from render.table.scene import TableScene
from tests.game.net.clients import serving
from tests.render.friends import Friends, make_screen
from tests.render.inspecting import shown_text
from tools.driver import played
from tools.staged_room import LINK
from tools.tours.screen import set_up, show

YOU = re.compile(r"\byour?\b|\bOwner\b|purse", re.IGNORECASE)


@pytest.fixture
def friends():
    with closing(Friends()) as friends:
        yield friends


def mid_round(game):
    return played(game, lambda match: match.rounds and len(match.rounds[0].moves) > 9 and match.turn == 0)


@pytest.mark.parametrize(("game", "tools"), [("hearts", {"look_back", "scores"}), ("hula", set())])
def test_the_table_names_the_turn_and_the_room_and_offers_no_move(open_window, monkeypatch, game, tools):
    driver = open_window()
    driver.ui.change_settings(counter=True, face="pearls")
    room = show(driver, mid_round(game), 4, clock=30)
    room.change_seat(0, status="replaced")
    driver.settle()
    board, text = driver.scene.board, shown_text(driver, monkeypatch)
    assert "South’s turn" in text and LINK.code in text and "30 s" in text and not YOU.search(text)
    assert {each.name for each in driver.scene.controls.all} == {"menu", "sound", "invitation", *tools}
    assert all(seat.rail for _, seat in board.seats()) and not board.space.counter
    assert board.roster.characters[0] == "panama", "the first seat wears the face of the window's owner"
    driver.press(*"dstpbyhu1", "enter")
    assert not room.heard and isinstance(driver.scene, TableScene)


def test_each_seat_sounds_from_where_it_sits(open_window, monkeypatch):
    driver, pans = open_window(), []
    show(driver, mid_round("hula"), 4)
    monkeypatch.setattr(driver.ui.speaker, "play", lambda cue, pan: pans.append(pan))
    for seat in range(4):
        driver.scene.board.sound(Cue.SNAP, seat)
    assert pans[0] < pans[1] < 0 < pans[2] < pans[3]


def test_the_lobby_deals_once_somebody_sits_and_keeps_the_display_awake(open_window, monkeypatch):
    driver = open_window()
    driver.ui.change_settings(name="Owner")
    room = set_up(driver, "hearts", HouseRules(), 0)
    driver.click("start")
    assert not room.heard and not pygame.display.get_allow_screensaver()
    room.change_seat(0, status="here")
    driver.step(2)
    assert not YOU.search(shown_text(driver, monkeypatch)) and driver.scene.controls.named("remove:0")
    driver.click("start")
    assert room.heard == [wire.Start()]
    driver.ui.stack.unwind()
    assert pygame.display.get_allow_screensaver()


def test_the_last_results_lead_to_the_winner_with_no_press(open_window, monkeypatch):
    driver = open_window()
    room = show(driver, played("hula", lambda match: match.over, Room(rounds=1)), 2)
    driver.until(lambda: isinstance(driver.scene, Finale), stride=20)
    room.change_seat(1, ready=True)
    driver.step(2)
    text = shown_text(driver, monkeypatch)
    assert "1 of 2 ready" in text and not YOU.search(text)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("window", [(1280, 800), (1000, 660), (600, 960), (480, 780)])
def test_every_part_of_hula_has_room_of_its_own(window, players):
    plain = Space(window, window, is_seated=False)
    for space in (plain, plain._replace(open_hands=True), plain._replace(note=140)):
        layout = screen_layout(space, players)
        parts = [
            *(seat.plate for seat in layout.seats),
            *layout.melds,
            *layout.discards,
            *layout.open_hands * space.open_hands,
            *(layout.stock, layout.pile, layout.heading, layout.invitation),
            layout.note if space.note else layout.prompt,
        ]
        assert len(layout.melds) == players
        assert all(part.h > 30 and FRect((0, 0), window).contains(part) for part in parts), space
        assert not [pair for pair in combinations(parts, 2) if pair[0].inflate(-1, -1).colliderect(pair[1])]


def public_cards(view):
    """Those that have been played, laid or thrown, and the hands that a round's end has opened."""
    if hasattr(view, "played"):
        return view.played
    opened = view.settlement.hands if view.settlement else ()
    return {*view.discards, *(laid.card for meld in view.melds for laid in meld.cards), *sum(opened, ())}


async def play_beside(person, screen_has_seen):
    """As `Person.play`, but ready for a round only once the screen has shown the results of the last."""
    answered = None
    while not (state := await person.next("state"))["over"]:
        if state["ask"] not in (None, answered):
            answered = state["ask"]
            await person.send("move", ask=answered, move=state["legal"][0])
        elif state["round_over"]:
            while state["view"]["round_index"] not in screen_has_seen:
                await asyncio.sleep(0.01)
            await person.send("ready")
    return person.last("record")["record"]


@pytest.mark.soak
@pytest.mark.parametrize(
    ("game", "options"), [("hearts", {"target": 30}), ("hula", {"rounds": 2, "jokers": True})]
)
def test_a_whole_game_shows_no_hand_and_nobody_as_you_and_leaves_no_trace(
    open_window, friends, monkeypatch, game, options
):
    driver, seen, faces = open_window((1000, 660)), set(), set()
    store, session = driver.app.store, make_screen(driver, game, **options)
    purse, people = store.purse(), [friends.join(session.link, name) for name in ("", "B")]
    games = [friends.begin(play_beside(person, seen)) for person in people]
    driver.until(lambda: session.room.seats[1].status == "here")
    driver.step()
    driver.click("start")

    def has_ended():
        scene = driver.scene
        assert not YOU.search(shown_text(driver, monkeypatch))
        if isinstance(scene, ResultsScene):
            seen.add(len(scene.match.rounds) - 1)
        elif isinstance(scene, TableScene):
            shown = {sprite.card for sprite in scene.board.sprites} - {None}
            assert shown <= public_cards(scene.board.view)
            faces.update(shown)
        return isinstance(scene, Finale)

    driver.until(has_ended, stride=4)
    record = read_later_rounds(games[0].result(120), None)
    assert record.rounds == driver.scene.match.rounds and seen == set(range(len(record.rounds)))
    assert len(faces) > 10
    store.wait_written()
    assert store.purse() == purse and not list(store.folder.glob("history/*.json"))
    assert not any(each.wins + each.losses for each in (summarise(store, game, n) for n in (None, "friends")))

    for person in people:
        friends.do(person.send("rematch"))
    driver.until(lambda: isinstance(driver.scene, TableScene))
    assert session.room.id != record.id and not driver.scene.table.client.is_seated


@pytest.mark.soak
def test_the_screen_returns_to_its_own_room_after_a_restart(open_window, friends, monkeypatch):
    driver = open_window()
    session = make_screen(driver, "hearts")
    friends.join(session.link, "A")
    driver.until(lambda: session.room.seats[0].status == "here")
    driver.step()
    driver.click("start")
    driver.until(lambda: isinstance(driver.scene, TableScene))

    driver = open_window()
    driver.app.router.rooms.offer_return()
    driver.step()
    assert not YOU.search(driver.scene.text)
    driver.click("return")
    driver.until(lambda: isinstance(driver.scene, TableScene))
    driver.settle()
    text = shown_text(driver, monkeypatch)
    assert session.link.code in text and not YOU.search(text) and not driver.scene.board.hand


@pytest.mark.soak
def test_a_screen_that_leaves_a_servers_room_pays_nothing_and_the_game_goes_on(
    open_window, friends, tmp_path
):
    with serving(tmp_path / "host", "--speed", "instant") as host:
        driver = open_window(ports=[int(host.url.rpartition(":")[2])])
        driver.ui.change_settings(server=host.url, uses_server=True)
        session, purse = make_screen(driver, "hula", rounds=1), driver.app.store.purse()
        person = friends.join(session.link, "A")
        driver.until(lambda: session.room.seats[0].status == "here")
        driver.step()
        driver.click("start")
        driver.until(lambda: isinstance(driver.scene, TableScene))
        driver.press("esc")
        driver.click("leave")
        assert driver.scene.text == driver.ui.words("screen.leave")
        driver.click("leave")
        driver.until(lambda: isinstance(driver.scene, MenuScene))
        assert read_later_rounds(friends.do(person.play()), None).over
        assert driver.app.store.purse() == purse and driver.app.store.tickets.latest() is None
