"""A client checks what a host sends: whatever comes, it plays on or says why it cannot."""

import asyncio
import json
import multiprocessing
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from random import Random

import pytest
from aiohttp import web

from game.net import protocol as wire
from game.net.links import RoomLink
from game.net.session import Session
from game.records.strict_json import MOST_BYTES
from game.storage.store import Store
from game.text.language import LANGUAGES, catalogue
from tests.game.net.mutations import KINDS, spoiled, transcript
from tests.game.net.stays import Replayed, Stay

MEMORY_CAP = 1024 * 1024 * 1024


def fuzz(heard, folder, seed, runs):
    """How each run ended."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    rng, store, endings = Random(seed), Store(folder), Counter()
    for _ in range(runs):
        line = Replayed()
        session = Session(line, store, time.monotonic, False)
        for message in spoiled(heard, rng, reach=4):
            line.say(message)
            session.poll()
            if session.client:
                session.client.poll()
        if session.ended:
            assert all(catalogue(language).say(session.ended) for language in LANGUAGES)
        endings[session.ended and session.ended.key] += 1
    store.close()
    assert not (folder / "logs").exists()
    return endings


@pytest.mark.parametrize(
    ("kind", "runs"), [("battle", 60), *(pytest.param(kind, 1000, marks=pytest.mark.soak) for kind in KINDS)]
)
def test_a_damaged_message_from_the_host_is_refused_in_words_or_harmless(tmp_path, kind, runs, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # each thread reserves memory that counts against the cap
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        endings = pool.submit(fuzz, transcript(kind), tmp_path, runs, runs).result()
    assert endings[None] > runs // 10 and endings.total() - endings[None] > runs // 10, endings


def ending_with(tmp_path, answer):
    """How a stay ends at a server that answers a hello so."""

    async def play(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.receive()
        await answer(socket)
        await socket.close()
        return socket

    def stay(port):
        stay = Stay(tmp_path, RoomLink(False, f"127.0.0.1:{port}", "ABCDFG"), wire.Join(wire.PROTOCOL, "A"))
        stay.close()
        return stay.session.ended

    async def run():
        app = web.Application()
        app.add_routes([web.get("/play/{code}", play)] if answer else [])
        await (runner := web.AppRunner(app)).setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        try:
            return await asyncio.to_thread(stay, runner.addresses[0][1])
        finally:
            await runner.cleanup()

    return asyncio.run(run()).key


def saying(text):
    return lambda socket: socket.send_str(text if isinstance(text, str) else json.dumps(text))


@pytest.mark.parametrize(
    ("answer", "key"),
    [
        (None, "room.not_a_host"),
        (lambda socket: socket.send_bytes(b"\xff"), "room.not_a_host"),
        (saying("hello"), "room.bad_host"),
        (saying({"type": "welcome", "protocol": 2}), "room.update_client"),
        (saying({"type": "welcome", "room": "../../", "seat": 0, "token": "a"}), "room.bad_host"),
        (saying({"type": "error", "reason": "The room is full.", "code": "room.full"}), "room.host_says"),
        (saying({"type": "error", "reason": ""}), "room.no_reason"),
        (lambda socket: socket.send_str(" " * (MOST_BYTES + 1)), "room.not_a_host"),
    ],
)
def test_a_server_that_is_no_good_host_gets_a_plain_sentence(tmp_path, answer, key):
    assert ending_with(tmp_path, answer) == key


def test_messages_and_keys_of_a_later_version_are_passed_over(tmp_path):
    line, store = Replayed(), Store(tmp_path)
    session = Session(line, store, time.monotonic, False)
    for message in transcript("hearts"):
        line.say({"type": "confetti", "colour": 3})
        later = {"view": {**message["view"], "weather": 1}} if "view" in message else {}
        line.say({**message, **later, "weather": "fine"})
    session.poll()
    store.close()
    assert session.has_left and session.record.over


def test_a_hint_that_a_drop_has_hidden_from_the_host_is_reported_on_return(tmp_path):
    line, store, heard = Replayed(), Store(tmp_path), transcript("hearts")
    session = Session(line, store, time.monotonic, False)
    at = next(index for index, each in enumerate(heard) if each["type"] == "state")

    def come_back(**changes):
        line.sent.clear()
        for message in (heard[0], heard[at - 1], {**heard[at], **changes}):
            line.say(message)
        session.poll()
        return line.sent

    assert come_back() == []
    session.client.use_help()
    assert come_back() == [wire.UseHelp()]
    assert come_back(assisted=True) == []
    store.close()
