"""What lets one host carry many tables. Its speed is shown by `benchmarks.rooms`."""

import asyncio
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from game.net.connection import MOST_WAITING_BYTES, Connection
from tests.game.net.clients import ROOT, Person, with_session

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it uses Linux's own commands")


@asynccontextmanager
async def connected(session):
    """Gives the host's end and the client's."""

    async def accept(request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        opened.set_result(Connection(socket, request.transport))
        async for _ in socket:
            pass
        await opened.result().finish()
        return socket

    app, opened = web.Application(), asyncio.Future()
    app.add_routes([web.get("/", accept)])
    async with (
        asyncio.timeout(120),
        TestServer(app, host="127.0.0.1") as server,
        session.ws_connect(server.make_url("/"), max_msg_size=0) as client,
    ):
        yield await opened, client


def test_messages_of_every_size_arrive_whole_and_in_order_before_the_close():
    texts = ["x" * size for size in (0, 125, 126, 65_535, 65_536, 4 * MOST_WAITING_BYTES)] + ["훌" * 42, "끝"]

    async def run(session):
        async with connected(session) as (connection, client):
            for text in texts:
                connection.send(text)
            connection.close()
            connection.send("too late")
            return [frame.data async for frame in client], client.close_code

    assert with_session(run) == (texts, aiohttp.WSCloseCode.OK)


def test_a_client_that_falls_far_behind_is_dropped():
    async def run(session):
        async with connected(session) as (connection, _):
            for _ in range(1000):  # with no await, so the client reads none of it
                connection.send("x" * 2**16)
            return connection.is_closing

    assert with_session(run)


@on_linux
def test_a_low_soft_limit_of_open_files_does_not_limit_the_tables(tmp_path):
    async def run(session):
        people = [Person(session, url) for _ in range(60)]
        async with asyncio.timeout(120):
            return {(await person.hello(game="hula"))["type"] for person in people}

    command = [
        "prlimit",
        "--nofile=40:",
        sys.executable,
        "main.py",
        "serve",
        "--port=0",
        "--data-dir",
        tmp_path,
    ]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as host:
        try:
            url = host.stdout.readline().strip()
            assert with_session(run) == {"welcome"}
        finally:
            host.terminate()


@on_linux
@pytest.mark.soak
def test_the_benchmarks_relay_carries_as_much_as_the_host():
    if len(os.sched_getaffinity(0)) < 2:
        pytest.skip("the benchmark needs two cores")
    command = [sys.executable, "-m", "benchmarks.rooms", "--tables=20", "--seconds=4"]
    report = subprocess.check_output(command, cwd=ROOT, text=True, timeout=600)
    served, relayed = (re.findall(rf"{name}: \d+ moves/s of (\S+) KB", report) for name in ("serve", "relay"))
    assert len(served) == 2 and served == relayed
