"""A room's money, fines and games reach each player's own folder exactly once."""

import copy
import shutil
import time

import pytest

from game.net import protocol as wire
from game.net.links import RoomLink
from game.net.session import Session
from game.storage.store import Store
from tests.game.net.clients import serving
from tests.game.net.stays import Replayed, Stay, play
from tests.game.storage.inspecting import OPENING, SAMPLES, kills_during, whole_history

STAKE = 20_000_000
FINE = STAKE * 15 // 2


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("host"), "--speed", "instant", "--away-seconds", "1") as host:
        yield host


def sit_down(folder, host):
    maker = Stay.make(folder / "a", host, "hula", rounds=3, players=3, stake=STAKE)
    friend = Stay.join(folder / "b", maker)
    maker.session.send(wire.Start("easy"))
    return maker, friend


def in_a_later_round(stay):
    return stay.rounds >= 1 and stay.session.client.ask is not None


@pytest.fixture(scope="module")
def whole_game(tmp_path_factory, host):
    stays = sit_down(tmp_path_factory.mktemp("game"), host)
    play(stays, lambda: all(each.is_over and each.session.room.phase == "over" for each in stays))
    yield stays
    for stay in stays:
        stay.close()


def hear(store, messages):
    line = Replayed()
    session = Session(line, store, time.monotonic, False, store.tickets.latest())
    for message in messages:
        line.say(message)
    session.poll()
    store.wait_written()
    return session


def test_each_player_is_paid_and_keeps_the_game_from_their_own_seat(whole_game):
    for seat, stay in enumerate(whole_game):
        score = stay.session.record.scores[seat]
        assert stay.store.purse() == OPENING + score and stay.store.tickets.latest() is None
        assert [(each.level, each.score) for each in whole_history(stay.store)] == [("friends", score)]
    assert whole_game[0].session.record.rounds == whole_game[1].session.record.rounds


def test_a_game_heard_twice_is_paid_and_filed_once(whole_game, tmp_path):
    friend = whole_game[1]
    for _ in range(2):
        store = Store(tmp_path)
        assert hear(store, friend.line.heard).ended is None
        assert (store.purse(), len(whole_history(store))) == (friend.store.purse(), 1)
        store.close()


def test_a_kill_at_any_step_leaves_the_game_paid_or_a_ticket_to_fetch_it(whole_game, tmp_path):
    heard, owed = whole_game[1].line.heard, whole_game[1].store.purse()
    last = {each["type"]: each for each in heard}
    on_return = [last[kind] for kind in ("welcome", "room", "record", "state")]
    store = Store(tmp_path / "data")
    hear(store, heard[:2])
    copies = kills_during(lambda: hear(store, heard), tmp_path / "data")
    store.close()
    assert len(copies) > 6
    for folder in copies:
        store = Store(folder)
        if store.tickets.latest():
            assert hear(store, on_return).ended is None
        assert (store.purse(), len(whole_history(store)), store.tickets.latest()) == (owed, 1, None)
        store.close()


def test_walking_out_is_fined_once_and_that_round_is_not_paid(tmp_path, host):
    maker, friend = stays = sit_down(tmp_path, host)
    play(stays, lambda: in_a_later_round(friend))
    so_far = friend.session.record.scores[1]
    friend.session.send(wire.Leave())
    play([maker], lambda: friend.listen() and friend.session.ended and maker.is_over)
    assert friend.session.has_left and friend.store.purse() == OPENING + so_far - FINE
    assert len(whole_history(friend.store)) == 1 and friend.store.tickets.latest() is None
    assert maker.store.purse() == OPENING + maker.session.record.scores[0]
    maker.close(), friend.close()


def test_what_fell_due_while_the_window_was_closed_is_settled_on_return(tmp_path, host):
    maker, friend = stays = sit_down(tmp_path, host)
    play(stays, lambda: in_a_later_round(friend))
    so_far = friend.session.record.scores[1]
    missed = set(range(friend.rounds, 3))
    friend.close()
    play([maker], lambda: maker.is_over)
    friend = Stay.come_back(tmp_path / "b")
    play([friend], lambda: friend.is_over)
    assert friend.session.record.info.rounds_under("away") == missed
    assert friend.store.purse() == OPENING + so_far - FINE
    assert len(whole_history(friend.store)) == 1 and friend.store.tickets.latest() is None
    maker.close(), friend.close()


def altered(heard, kind, change):
    heard = copy.deepcopy(heard)
    for message in heard:
        if message["type"] == kind:
            change(message.get("record", message))
    return heard


@pytest.mark.parametrize(
    "claim",
    [
        {"fine": 10**11, "purse": 1, "scores": [0, -(10**11), 0]},
        {"me": 0},
        {"fined": [0, 1, 2]},
        {"away": [50, 51], "fined": [50, 51]},
        {"left": True, "daily": "2026-01-01"},
    ],
)
def test_the_hosts_word_on_money_counts_for_nothing(whole_game, tmp_path, claim):
    friend, store = whole_game[1], Store(tmp_path)
    hear(store, altered(friend.line.heard, "record", lambda record: record.update(claim)))
    assert store.purse() == friend.store.purse()
    assert [each.score for each in whole_history(store)] == [friend.session.record.scores[1]]
    store.close()


def test_a_host_cannot_raise_the_stake_that_was_shown(whole_game, tmp_path):
    store = Store(tmp_path)
    heard = altered(whole_game[1].line.heard, "record", lambda record: record["options"].update(stake=10**9))
    assert hear(store, heard).ended.key == "room.bad_host" and store.purse() == OPENING
    store.close()


def test_a_host_cannot_charge_for_a_second_game_that_nobody_agreed_to(whole_game, tmp_path):
    friend, store = whole_game[1], Store(tmp_path)
    again = altered(friend.line.heard, "record", lambda record: record.update(id="another"))
    again = [{**each, "id": "another"} if each["type"] == "room" else each for each in again[2:]]
    assert hear(store, friend.line.heard + again).ended.key == "room.bad_host"
    assert store.purse() == friend.store.purse()
    store.close()


def test_a_stored_room_and_its_ticket_open_and_the_round_already_paid_is_not_paid_again(tmp_path):
    shutil.copytree(SAMPLES.with_name("format-1-rooms"), tmp_path, dirs_exist_ok=True)
    store = Store(tmp_path)
    ticket = store.tickets.latest()
    with serving(tmp_path) as host:
        link = RoomLink.of_server(host.url)._replace(code=RoomLink.read(ticket.link).code)
        stay = Stay(tmp_path, link, wire.Join(wire.PROTOCOL, "", ticket.token), ticket, store)
        play([stay], lambda: stay.session.client)
        state = stay.session.client.state
        assert (state.scores[1], len(state.view.history), list(map(str, state.legal))) == (
            120_000_000,
            6,
            ["draw"],
        )
        assert store.purse() == OPENING + 120_000_000
        stay.close()
