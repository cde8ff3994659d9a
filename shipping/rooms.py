"""The checks of play with friends. Every host is started here, and listens on loopback alone."""

from __future__ import annotations

import asyncio
import json
import re
import ssl
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from socket import create_server

from aiohttp import ClientSession, ClientWebSocketResponse

from game.core.match import RoundLog
from game.net import protocol as wire
from game.records.record import FORMAT, read_record
from game.registry import GAMES
from game.storage.tickets import Ticket
from shipping.program import PATIENCE, CheckFailed, Program, comes_true, expect
from shipping.screen import Screen, virtual_screen
from shipping.window import close, expect_running, workers_of

_LOOPBACK = "127.0.0.1"
_OWN_HOST = ("--host", _LOOPBACK, "--port", "0", "--speed", "instant")


@dataclass(frozen=True)
class Person:
    socket: ClientWebSocketResponse

    async def send(self, message: wire.FromClient) -> None:
        await self.socket.send_str(wire.write(message))

    async def hear(self) -> wire.FromHost | None:
        frame = await self.socket.receive()
        expect(isinstance(frame.data, str), "the host hung up")
        message = wire.read_from_host(frame.data)
        expect(not isinstance(message, wire.Refused | wire.Closed), f"the host said {message}")
        return message

    async def welcome(self) -> wire.Welcome:
        welcome = await self.hear()
        if not isinstance(welcome, wire.Welcome):
            raise CheckFailed(f"the host began with {welcome}")
        return welcome

    async def wait_for_company(self) -> None:
        while not (isinstance(news := await self.hear(), wire.RoomNews) and news.seats[1].status == "here"):
            pass

    async def play_a_round(self) -> RoundLog:
        """Reading its record replays it, so the moves were legal."""
        answered = None
        while not isinstance(news := await self.hear(), wire.RecordNews):
            if isinstance(news, wire.StateNews) and news.ask is not None and news.ask != answered:
                answered = news.ask
                await self.send(wire.MoveText(answered, news.legal[0]))
        rounds = read_record(news.record).finished_rounds
        expect(rounds, "the record holds no finished round")
        return rounds[0]


@asynccontextmanager
async def _person(url: str, hello: wire.Create | wire.Join) -> AsyncIterator[Person]:
    async with asyncio.timeout(PATIENCE), ClientSession() as session, session.ws_connect(url) as socket:
        await Person(socket).send(hello)
        yield Person(socket)


@contextmanager
def _serving(program: Program) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    with program.running("serve", *_OWN_HOST, variables={}, stdout=subprocess.PIPE) as process:
        url = process.stdout.readline().decode().strip() if process.stdout else ""
        expect(url.startswith(f"http://{_LOOPBACK}:"), f"`serve` began with {url!r}")
        yield process, url


def serves_a_round_against_master(program: Program) -> None:
    async def play(url: str) -> None:
        async with _person(f"{url}/play", wire.Create(wire.PROTOCOL, "A", "hearts")) as person:
            await person.send(wire.Start("master"))
            await person.play_a_round()

    with _serving(program) as (process, url):
        asyncio.run(play(url))
        if sys.platform == "linux":
            expect(workers_of(process.pid), "no worker process is thinking")
            close(process)


def serves_the_page_and_its_pictures(program: Program) -> None:
    with _serving(program) as (_, url):
        asyncio.run(_fetch_page(url))


async def _fetch_page(url: str) -> None:
    async with asyncio.timeout(PATIENCE), ClientSession(url, raise_for_status=True) as session:
        page = await (await session.get("/")).text()
        linked = re.findall(r'(?:href|src)="(/web/[^"]+)"', page)
        expect(any(path.endswith("/table/hand.js") for path in linked), "the page links none of its modules")
        for path in linked:
            expect(await (await session.get(path)).read(), f"{path} is empty")
        queen = await session.get(linked[0].partition("/art/")[0] + "/art/cards/QS.png")
        expect((await queen.read()).startswith(b"\x89PNG"), "the queen of spades is no picture")


def the_window_joins_over_tls(program: Program) -> None:
    """Through a proxy whose certificate is named as the system's roots would be."""
    certificate, context = _own_certificate(program.home)

    async def pour(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(2**16):
                writer.write(data)
        writer.close()

    async def forward(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        from_host, to_host = await asyncio.open_connection(_LOOPBACK, int(url.rpartition(":")[2]))
        with suppress(asyncio.CancelledError):
            await asyncio.gather(pour(reader, to_host), pour(from_host, writer))

    async def play(screen: Screen) -> None:
        proxy = await asyncio.start_server(forward, _LOOPBACK, 0, ssl=context)
        async with _person(f"{url}/play", _create(players=2)) as person:
            code = (await person.welcome()).room
            link = f"https://{_LOOPBACK}:{proxy.sockets[0].getsockname()[1]}/r/{code}"
            variables = {**_on(screen), "SSL_CERT_FILE": str(certificate)}
            with program.running("--join", link, *_OWN_HOST, variables=variables) as window:
                await person.wait_for_company()
                await person.send(wire.Start())
                await _play_beside(person, program, window, screen)
                await asyncio.to_thread(close, window)
        proxy.close()

    with (
        _serving(Program(program.path, _folder(program.home / "host"))) as (_, url),
        virtual_screen() as screen,
    ):
        asyncio.run(play(screen))
    program.expect_no_error_log()


def the_window_hosts(program: Program) -> None:
    """It opens a room of its own again, as after a crash. Its host starts Master, and both end with it."""
    tickets = program.data / "rooms.json"

    async def make_room(url: str) -> tuple[str, Ticket]:
        async with _person(f"{url}/play", _create(players=3)) as maker:
            made = await maker.welcome()
            async with _person(f"{url}/play/{made.room}", wire.Join(wire.PROTOCOL, "B")) as guest:
                token, rules = (await guest.welcome()).token, vars(GAMES["hula"].options.read({"players": 3}))
                return made.token, Ticket(f"{url}/r/{made.room}", token, True, "hula", rules, 1)

    def link() -> str:
        expect_running(program, window)
        return str(json.loads(tickets.read_bytes())["tickets"][-1]["link"])

    async def play() -> None:
        async with _person(link().replace("/r/", "/play/"), wire.Join(wire.PROTOCOL, "A", token)) as person:
            await person.wait_for_company()
            await person.send(wire.Start("master"))
            played = await _play_beside(person, program, window, screen)
            wanted = 2 if played.moves_by(2) else 1  # a round can end before Master's first turn
            expect(workers_of(window.pid) >= wanted, "the host and Master do not each have a process")
            await asyncio.to_thread(close, window)

    with _serving(program) as (host, url):
        token, ticket = asyncio.run(make_room(url))
        close(host)
    with create_server((_LOOPBACK, 0)) as taken, virtual_screen() as screen:
        # The ticket names a port that is taken, so its link changes once the window's host is listening.
        ticket = ticket._replace(
            link=ticket.link.replace(url, f"http://{_LOOPBACK}:{taken.getsockname()[1]}")
        )
        tickets.write_text(json.dumps({"format": FORMAT, "tickets": [ticket._asdict()]}))
        with program.running("--join", ticket.link, *_OWN_HOST, variables=_on(screen)) as window:
            expect(comes_true(lambda: link() != ticket.link), "the window's host never listened")
            asyncio.run(play())
    program.expect_no_error_log()


def _create(players: int) -> wire.Create:
    return wire.Create(wire.PROTOCOL, "A", "hula", {"players": players})


async def _play_beside(
    person: Person, program: Program, window: subprocess.Popen[bytes], screen: Screen
) -> RoundLog:
    """The window draws and discards, by keys. A key that comes out of turn does nothing."""
    playing = asyncio.create_task(person.play_a_round())
    while not playing.done():
        expect_running(program, window)
        for key in ("d", "x"):
            await asyncio.to_thread(screen.press, key)
            await asyncio.wait([playing], timeout=0.1)
    return await playing


def _on(screen: Screen) -> dict[str, str]:
    return {"DISPLAY": screen.display, "SDL_AUDIODRIVER": "dummy"}


def _folder(path: Path) -> Path:
    path.mkdir()
    return path


def _own_certificate(folder: Path) -> tuple[Path, ssl.SSLContext]:
    certificate, key = folder / "certificate.pem", folder / "key.pem"
    command = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=check"]
    command += ["-addext", f"subjectAltName=IP:{_LOOPBACK}", "-out", str(certificate), "-keyout", str(key)]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return certificate, context
