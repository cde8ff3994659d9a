"""The protocol's first messages, with no key beyond those that were promised, against a real host."""

import asyncio
import re
import sys

import aiohttp
import pytest

from game import VERSION
from game.records.record import read_record
from tests.game.net.capped import capped, leave
from tests.game.net.clients import Person, serving, with_session

STATE_KEYS = {"type", "view", "events", "ask", "legal", "scores", "round_over", "over"}


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with capped(tmp_path_factory.mktemp("host")) as running:
        yield running


def test_a_client_that_knows_only_the_first_messages_plays_and_returns(host):
    async def test(session):
        maker, guest, again = (Person(session, host.url) for _ in range(3))
        welcome = await maker.hello(game="hearts", options={"target": 27}, unknown="ignored")
        assert re.fullmatch("[A-Z]{6} 0 [0-9a-f]{32}", "{room} {seat} {token}".format(**welcome))
        assert (await guest.hello(welcome["room"].lower()))["seat"] == 1
        await maker.send("start", level="hard")
        first, other = await maker.next("state"), await guest.next("state")
        assert first["ask"] and other["ask"], "the passes are asked at once"
        await maker.send("move", ask=first["ask"], move="play 2C")
        assert "pass" in (await maker.next("error"))["reason"].lower()
        assert await again.hello(welcome["room"], token=welcome["token"], name="Other") == welcome
        assert await again.next("state") == {**first, "events": []}, "a refusal changes nothing"
        for person, state in ((again, first), (again, first), (guest, other)):
            await person.send("move", ask=state["ask"], move=state["legal"][0])
        record, _ = await asyncio.gather(again.play(), guest.play())
        return again.heard, record

    heard, record = with_session(test)
    states = [each for each in heard if each["type"] == "state"]
    assert all(each.keys() >= STATE_KEYS and (each["ask"] is None) == (not each["legal"]) for each in states)
    assert {each["code"] for each in heard if each["type"] == "error"} == {"table.not_asked"}
    match, sizes = read_record(record), [len(each["record"]["rounds"]) for each in heard if "record" in each]
    assert (match.over, list(match.scores), "seed" in record) == (True, states[-1]["scores"], False)
    assert sorted(set(sizes)) == list(range(1, len(match.rounds) + 1))
    assert [seat.level for seat in match.seating.seats] == [None, None, "hard", "hard"]


@pytest.mark.parametrize(
    ("hello", "code"),
    [
        ({"protocol": 2, "game": "hearts"}, "room.update_host"),
        ({"protocol": 2, "game": ["of another shape"]}, "room.update_host"),
        ({"protocol": 0, "game": "hearts"}, "room.update_client"),
        ({"game": "chess"}, "record.unknown_game"),
        ({"game": "hula", "options": {"players": 6}}, "record.bad_option"),
        ({"game": "hula", "clock": 1}, "room.bad_clock"),
    ],
)
def test_a_hello_that_cannot_be_met_is_told_why(host, hello, code):
    assert with_session(lambda session: Person(session, host.url).hello(**hello))["code"] == code


def test_a_full_room_says_so_in_the_language_of_the_hello(host):
    async def test(session):
        code = (await Person(session, host.url).hello(game="hula", options={"players": 2}))["room"]
        return [(await Person(session, host.url).hello(code, lang="ko")).get("reason") for _ in range(2)]

    assert with_session(test) == [None, "방이 꽉 찼습니다."]


@pytest.mark.soak
@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGTERM")
def test_sigterm_closes_connections_and_keeps_the_rooms_and_the_log_has_each_start_and_end(tmp_path):
    async def before(session):
        person = Person(session, host.url)
        await person.hello(game="hearts")
        await person.send("start")
        state = await person.next("state")
        host.terminate()
        while (frame := await person.socket.receive()).type is aiohttp.WSMsgType.TEXT:
            pass
        assert frame.type is aiohttp.WSMsgType.CLOSE
        return person.welcome, state

    async def after(session):
        async with session.get(f"{host.url}/health") as answer:
            assert await answer.json() == {
                "ok": True,
                "version": VERSION,
                "protocol": 1,
                "rooms": 1,
                "connections": 0,
            }
        person = Person(session, host.url)
        await person.hello(welcome["room"], token=welcome["token"])
        assert (await person.next("state"))["view"] == state["view"]
        await leave(person)
        while list(tmp_path.rglob("*.room")):
            await asyncio.sleep(0.02)

    with serving(tmp_path) as host:
        welcome, state = with_session(before)
        assert host.wait(60) == 0
    with capped(tmp_path) as host:
        with_session(lambda session: asyncio.wait_for(after(session), 120))
    log = (tmp_path / "serve.log").read_text()
    assert [log.count(f"room {welcome['room']} {word}") for word in ("opened", "ended")] == [1, 1]
