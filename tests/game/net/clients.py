"""A real `serve` on loopback, and scripted people who know only the public protocol."""

import asyncio
import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import aiohttp

ROOT = Path(__file__).parents[3]


@contextmanager
def serving(folder, *flags, port=0):
    """Gives the process, with its `url`. Its log is in the folder's `serve.log`."""
    folder.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "main.py", "serve", "--port", port, "--data-dir", folder, *flags]
    with (
        (folder / "serve.log").open("a") as log,
        subprocess.Popen(
            list(map(str, command)), cwd=ROOT, stdout=subprocess.PIPE, stderr=log, text=True
        ) as host,
    ):
        try:
            host.url = host.stdout.readline().strip()
            yield host
        finally:
            host.terminate()


class Person:
    def __init__(self, session, url):
        self.session, self.url, self.heard = session, url, []

    async def hello(self, code="", **message):
        self.socket = await self.session.ws_connect(f"{self.url}/play/{code}".rstrip("/"), max_msg_size=0)
        await self.send("join" if code else "create", **{"protocol": 1, "name": "Test", **message})
        self.welcome = await self.next("welcome", "error")
        return self.welcome

    async def send(self, kind, **keys):
        await self.socket.send_json({"type": kind, **keys})

    async def next(self, *kinds):
        async with asyncio.timeout(120):
            while True:
                self.heard.append(json.loads(await self.socket.receive_str()))
                if self.heard[-1]["type"] in kinds:
                    return self.heard[-1]

    def last(self, kind):
        return next(each for each in reversed(self.heard) if each["type"] == kind)

    async def play(self):
        """To the game's end. Gives its record."""
        answered = None
        while not (state := await self.next("state"))["over"]:
            if state["ask"] not in (None, answered):
                answered = state["ask"]
                await self.send("move", ask=answered, move=state["legal"][0])
            elif state["round_over"]:
                await self.send("ready")
        return self.last("record")["record"]


def with_session(test):
    async def run():
        async with aiohttp.ClientSession() as session:
            return await test(session)

    return asyncio.run(run())
