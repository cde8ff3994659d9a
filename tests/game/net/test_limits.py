"""Each limit of a real host is passed: it refuses in words, logs no fault, and another room plays on."""

import asyncio
import json
import os
import socket

import aiohttp
import pytest

from game.net.limits import WRONG_CODE_SECONDS, Addresses
from game.server_settings import Limits
from game.text.errors import UserError
from tests.game.net.capped import beside_bystanders, capped, leave, session_from
from tests.game.net.clients import Person, with_session

LOW = ("--max-wrong-codes", 3, "--max-connections-per-address", 6, "--max-rooms-per-address", 2)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with capped(tmp_path_factory.mktemp("host"), *LOW, "--max-name-length", 10, "--trust-proxy") as running:
        yield running


@pytest.fixture
def run(host, request):
    return lambda test: beside_bystanders(host, test, request.node.name[-60:])


async def maker(session, host, **more):
    person = Person(session, host.url)
    await person.hello(**{"game": "hearts", **more})
    return person


async def until_closed(person):
    """The codes of the refusals."""
    return [json.loads(frame.data).get("code") async for frame in person.socket]


def test_a_frame_may_be_8_kb_and_no_more(host, run):
    async def test(session):
        person = await maker(session, host)
        for size, code in ((8192, "room.not_begun"), (8193, "room.too_large"), (60_000, "room.too_large")):
            await person.socket.send_str('{"type": "ready"}'.ljust(size))
            assert (await person.next("error"))["code"] == code
        await person.socket.send_str(f'{{"type": "ready", "x": "{"가" * 3000}"}}')
        assert (await person.next("error"))["reason"] == "The message is too large. The limit is 8 KB."
        await person.socket.send_bytes(b'{"type": "ready"}')
        assert (await person.next("error"))["code"] == "room.not_text"
        await person.socket.send_str(" " * 70_000)
        assert (await person.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG

    run(test)


def test_a_burst_of_200_gets_through_and_a_flood_is_cut_off(host, run):
    async def test(session):
        person = await maker(session, host)
        for _ in range(200):
            await person.send("ready")
        assert {(await person.next("error"))["code"] for _ in range(200)} == {"room.not_begun"}
        for _ in range(1000):
            await person.send("back")
        assert (await until_closed(person))[-1] == "room.too_fast"
        assert (
            await Person(session, host.url).hello(person.welcome["room"], token=person.welcome["token"])
            == person.welcome
        )

    run(test)


def test_an_address_that_guesses_codes_is_stopped_but_keeps_its_own_seats(host, run):
    async def test(session):
        welcome = (await maker(session, host)).welcome
        code, token = welcome["room"], welcome["token"]
        tries = [("AAAAAA", None), ("x", None), (code, "wrong"), (code, None), (code, token)]
        assert [(await Person(session, host.url).hello(c, token=t)).get("code") for c, t in tries] == [
            *("room.no_such_room", "room.no_such_room", "room.unknown_token"),
            *("room.too_many_wrong_codes", None),
        ]
        async with session_from("someone else") as other:
            assert (await Person(other, host.url).hello(code))["seat"] == 1

    run(test)


def test_wrong_codes_are_forgiven_in_time():
    now = 0
    addresses = Addresses(Limits(wrong_codes=2), lambda: now)
    for _ in range(2):
        addresses.check_guess("a")
        addresses.note_wrong_code("a")
    with pytest.raises(UserError, match="wrong codes"):
        addresses.check_guess("a")
    now = WRONG_CODE_SECONDS / 2
    addresses.check_guess("a")


def test_an_address_has_only_so_many_connections(host, run):
    async def test(session):
        sockets = [await session.ws_connect(f"{host.url}/play") for _ in range(7)]
        assert (await sockets[-1].receive_json())["code"] == "room.too_many_connections"
        await sockets[0].close()
        while (await maker(session, host)).welcome["type"] != "welcome":
            await asyncio.sleep(0.05)

    run(test)


def test_an_address_has_only_so_many_rooms(host, run):
    async def test(session):
        people = [await maker(session, host) for _ in range(3)]
        assert [each.welcome.get("code") for each in people] == [None, None, "room.too_many_own_rooms"]
        await leave(people[0])
        assert (await maker(session, host)).welcome["type"] == "welcome"

    run(test)


def test_a_name_is_only_so_long_and_stays_text(host, run):
    async def test(session):
        assert (await maker(session, host, name="가" * 11)).welcome["code"] == "room.name_too_long"
        person = await maker(session, host, name='{x}"<b>\n\t\0')
        assert (await person.next("room"))["seats"][0]["name"] == '{x}"<b>'

    run(test)


def test_a_page_from_another_origin_cannot_connect(host, run):
    async def test(session):
        for origin in ("http://other.invalid", "null", "http://[", "http://127.0.0.1", f"{host.url}.invalid"):
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await session.ws_connect(f"{host.url}/play", origin=origin)
        await (await session.ws_connect(f"{host.url}/play", origin=host.url)).close()

    run(test)


def test_only_the_last_forwarded_address_is_believed(host, run):
    async def test(_):
        codes = []
        for number in range(4):
            async with session_from(f"made up {number}, the proxy's") as session:
                codes.append((await Person(session, host.url).hello("AAAAAA"))["code"])
        assert codes[2:] == ["room.no_such_room", "room.too_many_wrong_codes"]

    run(test)


@pytest.mark.soak
def test_a_forwarded_address_is_not_believed_without_the_flag_and_rooms_in_all_are_limited(tmp_path):
    async def test(_):
        codes = []
        for number in range(4):
            async with session_from(str(number)) as session:
                codes.append((await Person(session, host.url).hello("AAAAAA"))["code"])
                codes.append((await maker(session, host)).welcome.get("code"))
        assert codes[-4:] == ["room.no_such_room", None, "room.too_many_wrong_codes", "room.too_many_rooms"]

    with capped(tmp_path, "--max-wrong-codes", 3, "--max-rooms", 4) as host:
        beside_bystanders(host, test)


@pytest.mark.soak
def test_a_client_that_stops_reading_is_dropped_and_delays_nobody(tmp_path):
    async def test(session):
        talker, deaf = await maker(session, host), Person(session, host.url)
        await deaf.hello(talker.welcome["room"])
        transport = deaf.socket._response.connection.transport
        transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        transport.pause_reading()
        while (await talker.next("room"))["seats"][1]["status"] != "here":
            pass
        for number in range(10**6):
            await talker.send("level", seat=3, level=("easy", "hard")[number % 2])
            for _ in range(20):  # each earns a long refusal, and shows the heartbeat that it is alive
                if not transport.is_closing():
                    transport.write(b"\x81\xfe\x00\xfc\0\0\0\0" + b'{"type":"%b"}' % (b"x" * 241))
            if (await talker.next("room"))["seats"][1]["status"] == "away":
                return
            talker.heard.clear()
        pytest.fail("it was never dropped")

    with capped(tmp_path, "--max-burst", 10**9) as host:
        beside_bystanders(host, test)


@pytest.mark.soak
def test_a_room_that_nobody_uses_expires_and_so_does_a_connection_with_no_hello(tmp_path):
    async def test(session):
        silent = Person(session, host.url)
        silent.socket = await session.ws_connect(f"{host.url}/play")
        person = await maker(session, host)
        await person.send("start")
        codes = await asyncio.gather(until_closed(silent), until_closed(person))
        assert [each[-1] for each in codes] == ["room.hello_first", "room.expired"]
        while list(tmp_path.rglob("*.room")):
            await asyncio.sleep(0.05)

    (old := tmp_path / "rooms" / "KTBMRA.room").parent.mkdir()
    old.touch()
    os.utime(old, (0, 0))
    with capped(tmp_path, "--idle-minutes", 1) as host:
        with_session(lambda session: asyncio.wait_for(test(session), 300))
    assert (tmp_path / "serve.log").read_text().count(" ended") == 2
