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
from game.net.disk_threads import DiskThreads
from tests.game.net.clients import ROOT, Person, serving, with_session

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


def test_the_disk_counts_as_failing_until_the_refused_write_itself_works(tmp_path, monkeypatch):
    monkeypatch.setattr("game.net.disk_threads.RETRY_SECONDS", 0.01)

    async def run():
        disk, stuck, other = DiskThreads(asyncio.get_running_loop()), asyncio.Event(), asyncio.Future()
        disk((tmp_path / "missing" / "a").touch, stuck.set)
        while not disk.is_failing:
            await asyncio.sleep(0.01)
        disk((tmp_path / "b").touch, lambda: other.set_result(disk.is_failing))
        assert await other
        (tmp_path / "missing").mkdir()
        await stuck.wait()
        assert not disk.is_failing
        disk.close()

    asyncio.run(asyncio.wait_for(run(), 120))


@pytest.mark.soak
def test_a_room_whose_file_cannot_be_read_for_a_moment_is_not_lost(tmp_path):
    def hello(*code, **message):
        return with_session(lambda session: Person(session, host.url).hello(*code, **message))

    with serving(tmp_path) as host:
        made = hello(game="hula")
    file = tmp_path / "rooms" / f"{made['room']}.room"
    with serving(tmp_path) as host:
        aside = file.rename(tmp_path / "aside")
        file.mkdir()
        assert hello(made["room"], token=made["token"])["code"] == "room.host_fault"
        file.rmdir()
        aside.rename(file)
        assert hello(made["room"], token=made["token"]) == made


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
