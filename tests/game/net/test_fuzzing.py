"""Seeded nonsense, in the shape of each message that a client can send, against a real host."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from game.net import protocol as wire
from tests.game.net.capped import beside_bystanders, capped
from tests.game.net.clients import Person

SOUND = {
    "rename": {"name": "B"},
    "select": {"ask": 1, "cards": ["2C"]},
    "ping": {},
    "create": {
        "protocol": 1,
        "name": "A",
        "game": "hula",
        "options": {"players": 3},
        "clock": 5,
        "practice": True,
    },
    "join": {"protocol": 1, "name": "B", "token": None, "lang": "ko"},
    "start": {"level": "easy"},
    "level": {"seat": 1, "level": "easy"},
    "swap": {"seats": [0, 2]},
    "remove": {"seat": 1},
    "move": {"ask": 1, "move": "draw", "continues": True},
    "say": {"phrase": "hello"},
    "leave": {"when": "after_round"},
    **{kind: {} for kind in ("ready", "take_back", "help", "back", "rematch", "close")},
}
WORDS = ("play", "pass", "draw", "discard", "thank", "meld", "attach", "stop", "hula", "decline", "resign")
WORDS += (
    "2C",
    "QS",
    "7H",
    "X1",
    "X1=7H",
    "X2=",
    "=",
    "0",
    "-1",
    "99",
    "²",
    "٣",
    "9" * 5000,
    "ß",
    "\0",
    "{x}",
)
ODD = [
    *map(
        json.dumps,
        (None, True, 0, -1, 3, 9, 10, 2**63, -(10**30), 1.5, "", "\0", "{0}%s", "../x", "가" * 900),
    ),
    *map(json.dumps, ([], {}, [0], [9, 9], [0, 1, 2], {"type": "x"}, "\ud800", "hearts", "now", "never")),
    *("1e999", "NaN", "-0", "9" * 4000, "9" * 5000, '"\\u202e"', ""),
    *("[" * depth + "]" * depth for depth in (70, 900, 960, 1400, 3500)),
]
OPTIONS = ("players", "stake", "rounds", "battle", "hula_only", "payout", "target", "moon", "", "{x}")
RULES = [
    ("hearts", {"target": 1}),
    ("hula", {"rounds": 1, "battle": True, "jokers": True}),
    ("hula", {"players": 3}),
]
ROOMY = ("--max-burst", 10**9, "--max-wrong-codes", 10**9, "--max-rooms-per-address", 2000, "--trust-proxy")


def nonsense(rng, kind, state):
    """Mostly near enough to a sound message to get past the first checks."""
    keys = {key: json.dumps(value) for key, value in {"type": kind, **SOUND[kind]}.items()}
    if kind == "move":
        words = " ".join(rng.choices(WORDS, k=rng.randrange(5)))
        near = f"{rng.choice(WORDS[:11])} {words}"
        keys["move"] = json.dumps(rng.choice([words, near, *rng.choices(state.get("legal") or [near], k=2)]))
        keys["ask"] = json.dumps(state.get("ask") or 1)
    if kind == "create" and rng.random() < 0.6:
        keys["options"] = f'{{"{rng.choice(OPTIONS)}":{rng.choice(ODD)}}}'
    for _ in range(rng.choice([0, 0, 1, 1, 2])):
        keys[rng.choice([*keys, "unknown"])] = rng.choice(ODD)
    text = ",".join(f'"{key}":{value}' for key, value in keys.items() if rng.random() < 0.97).join("{}")
    at = rng.randrange(len(text))
    spoiled = [text[:at], text[:at] + chr(rng.randrange(0x3000)) + text[at + 1 :], rng.choice(ODD)]
    return rng.choice(spoiled) if rng.random() < 0.1 else text


async def is_open_after(person, text):
    """An unknown kind of message is refused by name, which marks the end of the answers."""
    await person.socket.send_str(text)
    await person.send("end of answers")
    async for frame in person.socket:
        person.heard.append(message := json.loads(frame.data))
        assert wire.read_from_host(frame.data) is not None
        if message["type"] == "closed":
            break
        if "end of answers" in message.get("reason", ""):
            return True
    return False


async def fuzz_a_room(session, url, rng):
    maker, guest, stranger, founder = people = [Person(session, url) for _ in range(4)]
    game, options = rng.choice(RULES)
    code = (await maker.hello(game=game, options=options, practice=rng.random() < 0.5))["room"]
    await guest.hello(code)
    stranger.socket = await session.ws_connect(f"{url}/play/{code}")
    founder.socket = await session.ws_connect(f"{url}/play")
    if rng.random() < 0.7:
        await maker.send("start", level="easy")
    sent, staying = Counter(), list(people)
    while staying and sent.total() < 200:
        person = rng.choice(staying)
        likely = {founder: "create", stranger: "join"}.get(person, "move")
        kind = rng.choice([likely, rng.choice(list(SOUND))])
        if kind in ("close", "leave", "remove") and rng.random() < 0.8:
            continue
        state = next((each for each in reversed(person.heard) if each["type"] == "state"), {})
        sent[kind] += 1
        try:
            is_open = await is_open_after(person, nonsense(rng, kind, state))
        except ConnectionError:
            is_open = False
        if not is_open:
            staying.remove(person)
        elif person is founder and any(each["type"] == "welcome" for each in person.heard[-3:]):
            await founder.socket.close()
            founder.socket = await session.ws_connect(f"{url}/play")
    for person in people:
        await person.socket.close()
    return sent, [each for person in people for each in person.heard if each["type"] == "error"]


def test_every_kind_of_message_is_fuzzed():
    assert set(SOUND) == {kind.__struct_config__.tag for kind in get_args(wire.FromClient)}


@pytest.mark.parametrize("rooms", [1, pytest.param(100, marks=pytest.mark.soak)])
def test_nonsense_is_refused_in_words_and_other_rooms_play_on(tmp_path, rooms):
    async def test(session):
        sent, codes = Counter(), Counter()
        for seed in range(rooms):
            kinds, refusals = await fuzz_a_room(session, host.url, Random(seed))
            assert all(len(each["reason"]) > 5 for each in refusals)
            sent, codes = sent + kinds, codes + Counter(each["code"] for each in refusals)
        return sent, codes

    with capped(tmp_path, *ROOMY, "--max-rooms", 10**6) as host:
        sent, codes = beside_bystanders(host, test)
    print(f"{sent.total()} messages, refused for {len(codes)} causes")
    assert "room.host_fault" not in codes
    assert len(codes) >= 8 and (rooms < 100 or set(sent) == set(SOUND))


@pytest.mark.soak
def test_broken_requests_and_frames_leave_no_fault_in_the_log(tmp_path):
    def request(path=b"/play", extra=b""):
        upgrade = b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        key = b"Sec-WebSocket-Key: " + b"A" * 22 + b"==\r\n"
        return b"GET %b HTTP/1.1\r\nHost: a\r\n%b%b%b\r\n" % (path, upgrade, key, extra)

    def frame(text):
        return bytes([0x81, 0x80 + len(text), 0, 0, 0, 0]) + text

    async def test(_):
        rng, hello = Random(1), frame(b'{"type":"create","protocol":1,"name":"A","game":"hula"}')
        streams = [
            request(extra=b"X-Forwarded-For: \xff\xfe\r\n") + hello,
            request(extra=b"Origin: http://\xff\r\n") + hello,
            request(b"/play/..%2F..%2Fx%00%ff") + frame(b'{"type":"join","protocol":1}'),
            request() + b"\x81\xff" + b"\x7f" * 12,  # a frame that claims to be endless
            request() + frame(b"\xff\xfe"),
        ]
        for _ in range(500):
            stream = bytearray(request() + hello + frame(b'{"type":"start"}') + rng.randbytes(20))
            stream[rng.randrange(len(stream))] = rng.randrange(256)
            streams.append(stream[: rng.randrange(2 * len(stream))])
        for number, stream in enumerate(streams):
            reader, writer = await asyncio.open_connection("127.0.0.1", host.url.rpartition(":")[2])
            writer.write(stream)
            with suppress(TimeoutError, OSError):
                await asyncio.wait_for(reader.read(), 0.5 if number < 5 else 0.01)
            writer.close()

    with capped(tmp_path, *ROOMY) as host:
        beside_bystanders(host, test)
