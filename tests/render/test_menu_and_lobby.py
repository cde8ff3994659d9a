import pytest

from game.hearts.rules import HouseRules
from game.hula.rules import Room
from game.net import protocol as wire
from game.storage.store import Store
from render.rooms import seats
from tests.render.inspecting import shown_text
from tests.render.players import PLAYERS
from tools.driver import played
from tools.tours.rooms import enter


def test_the_menu_reads_a_save_again_only_when_it_has_changed(open_window, monkeypatch):
    driver, asked, plain = open_window(), [], Store.save_summary
    driver.settle()
    monkeypatch.setattr(Store, "save_summary", lambda store, game: asked.append(game) or plain(store, game))
    driver.loop.compose()
    assert not asked and not driver.scene.controls.named("new:hearts")
    driver.app.store.save_game(played("hearts", lambda match: match.turn == 0))
    driver.loop.compose()
    assert "hearts" in asked and driver.scene.controls.named("new:hearts")


def test_the_lobby_names_its_seats_again_only_when_the_room_has_changed(open_window, monkeypatch):
    driver, made, plain = open_window(), [], seats.Roster
    room = enter(driver, "hearts", HouseRules(), 1)
    monkeypatch.setattr(seats, "Roster", lambda *args, **kwargs: made.append(1) or plain(*args, **kwargs))
    assert "Guest B" not in shown_text(driver, monkeypatch)
    assert not made
    room.change_seat(2, status="here", name="Guest B")
    driver.step(2)
    assert "Guest B" in shown_text(driver, monkeypatch)
    assert len(made) == 1


@pytest.mark.soak
@pytest.mark.parametrize("device", PLAYERS)
def test_the_maker_reaches_each_of_five_seats_in_the_smallest_window(open_window, device):
    driver = open_window((480, 780))
    room = enter(driver, "hula", Room(players=5), 4)
    room.change_seat(4, status="here", name="Guest E")
    driver.step(2)
    player = device(driver)
    for seat in range(1, 5):
        for name in (f"move:{seat}", f"remove:{seat}", "remove"):
            player.push(name)
    assert room.heard == [
        each for seat in range(1, 5) for each in (wire.Swap((seat, (seat + 1) % 5)), wire.Remove(seat))
    ]
