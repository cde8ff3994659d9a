"""The shipped Caddyfile under a real Caddy, with two hosts. Everything stays on loopback."""

import asyncio
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack
from types import SimpleNamespace

import aiohttp
import pytest

from game.net.links import LETTERS
from game.records.record import read_record
from tests.game.net.clients import ROOT, Person, serving

CADDYFILE = ROOT / "server" / "Caddyfile"
FIRST_LETTERS = re.findall(r"--first-letters (\w+)", CADDYFILE.read_text())
KEPT_TO_ITSELF = """{
    admin off
    local_certs
    skip_install_trust
    ocsp_stapling off
    auto_https disable_redirects
    default_bind 127.0.0.1
    servers {
        protocols h1 h2
    }
}
import shipped
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as held:
        return held.getsockname()[1]


@pytest.fixture
def site(tmp_path):
    if not (shutil.which("caddy") or os.environ.get("CI")):
        pytest.skip("Caddy is not installed")

    def start_host(index, port=0):
        flags = ("--speed=instant", "--trust-proxy", f"--first-letters={FIRST_LETTERS[index]}")
        return stack.enter_context(serving(tmp_path / str(index), *flags, "--max-wrong-codes=3", port=port))

    with ExitStack() as stack:
        hosts, address = [start_host(0), start_host(1)], f"127.0.0.1:{free_port()}"
        shutil.copy(CADDYFILE, tmp_path / "shipped")
        (tmp_path / "Caddyfile").write_text(KEPT_TO_ITSELF)
        first, second = (host.url.removeprefix("http://") for host in hosts)
        variables = {"ROOMS_SITE": address, "ROOMS_FIRST": first, "ROOMS_SECOND": second}
        variables |= {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "PATH": os.environ["PATH"]}
        here = {"cwd": tmp_path, "env": variables}

        config = json.loads(subprocess.check_output(["caddy", "adapt"], **here))
        apps = config["apps"]
        assert config["admin"]["disabled"]
        assert [each["listen"] for each in apps["http"]["servers"].values()] == [[address]]
        policies = apps["tls"]["automation"]["policies"]
        assert {issuer["module"] for each in policies for issuer in each["issuers"]} == {"internal"}
        assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False

        caddy = stack.enter_context(subprocess.Popen(["caddy", "run"], **here))
        stack.callback(caddy.kill)
        root = tmp_path / "caddy/pki/authorities/local/root.crt"
        wait_for_tls(caddy, address, root)
        yield SimpleNamespace(url=f"https://{address}", root=root, hosts=hosts, start_host=start_host)


def wait_for_tls(caddy, address, root):
    (name, port), deadline = address.split(":"), time.monotonic() + 120
    while True:
        try:
            trust = ssl.create_default_context(cafile=root)
            with socket.create_connection((name, port), 10) as plain:
                return trust.wrap_socket(plain, server_hostname=name).close()
        except OSError:
            assert caddy.poll() is None and time.monotonic() < deadline
            time.sleep(0.05)


def session_for(site, source="127.0.0.1", **options):
    trust = ssl.create_default_context(cafile=site.root)
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust, local_addr=(source, 0)), **options)


async def new_room(session, site):
    """Gives its maker, and the index of its host."""
    maker = Person(session, site.url)
    code = (await maker.hello(game="hearts", options={"target": 30}))["room"]
    return maker, next(index for index, letters in enumerate(FIRST_LETTERS) if code[0] in letters)


async def room_on_each(session, site):
    makers = {}
    async with asyncio.timeout(120):
        while len(makers) < 2:
            maker, index = await new_room(session, site)
            makers[index] = maker
            await asyncio.sleep(0.1)
    return makers[0], makers[1]


def test_each_letter_of_a_code_is_routed_to_the_one_host_that_gives_it_out():
    assert sorted("".join(FIRST_LETTERS)) == sorted(LETTERS)
    ranges = re.findall(r"\(\?i\)(\[.*\])", CADDYFILE.read_text())
    assert ["".join(re.findall(each, LETTERS)) for each in ranges] == FIRST_LETTERS


@pytest.mark.soak
def test_rooms_are_spread_over_the_hosts_joined_in_either_case_and_played_over_tls(site):
    async def play(maker, session):
        guests, code = [Person(session, site.url) for _ in range(2)], maker.welcome["room"]
        assert (await guests[0].hello(code))["seat"] == 1
        assert (await guests[1].hello(code.lower()))["seat"] == 2
        await maker.send("start", level="easy")
        records = map(read_record, await asyncio.gather(*(each.play() for each in (maker, *guests))))
        first, *others = records
        assert first.over and all(each.rounds == first.rounds for each in others)

    async def run():
        async with session_for(site, headers={"Origin": site.url}) as session:
            await asyncio.gather(*(play(maker, session) for maker in await room_on_each(session, site)))
            for path in ("/health", "/r/ABCDFG"):
                async with session.get(site.url + path) as reply:
                    assert reply.status == 200

    asyncio.run(run())


@pytest.mark.soak
def test_a_dead_host_is_passed_over_and_has_its_rooms_again_once_restarted(site):
    async def run():
        async with session_for(site) as session:
            lost, other = await room_on_each(session, site)
            for maker in (lost, other):
                await maker.send("start", level="easy")
            hand = (await lost.next("state"))["view"]["hand"]
            site.hosts[0].kill()
            site.hosts[0].wait()

            assert [(await new_room(session, site))[1] for _ in range(4)] == [1] * 4
            back, code, token = Person(session, site.url), lost.welcome["room"], lost.welcome["token"]
            with pytest.raises(aiohttp.WSServerHandshakeError, match="502"):
                await back.hello(code, token=token)
            assert read_record(await other.play()).over

            site.start_host(0, port=site.hosts[0].url.rpartition(":")[2])
            assert (await back.hello(code, token=token))["seat"] == 0
            assert read_record(await back.play()).over
            assert next(each for each in back.heard if each["type"] == "state")["view"]["hand"] == hand
            await room_on_each(session, site)

    asyncio.run(run())


@pytest.mark.soak
def test_limits_count_each_clients_own_address_whatever_header_it_sends(site):
    async def guess(source, claimed):
        async with session_for(site, source, headers={"X-Forwarded-For": claimed}) as session:
            return (await Person(session, site.url).hello("AAAAAA"))["code"]

    answers = [asyncio.run(guess("127.0.0.2", f"127.0.1.{number}")) for number in range(4)]
    assert answers == [*["room.no_such_room"] * 3, "room.too_many_wrong_codes"]
    assert asyncio.run(guess("127.0.0.3", "127.0.0.2")) == "room.no_such_room"
