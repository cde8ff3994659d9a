"""The page's files as a host serves them."""

import asyncio
import io
import os
import re
import subprocess
import sys
from functools import partial

import aiohttp
import numpy as np
import pygame
import pytest

from game.core.cards import FULL_DECK, card
from game.core.seats import Seat, Seating
from game.net.own_host import OwnHost
from game.net.server import serving
from game.net.web.site import FOLDER, STYLE_SHEETS
from game.server_settings import Artwork, ServerSettings
from render.art.cards import DeckStyle, draw_face
from render.web.artwork import ARTWORK
from render.web.colours import style_sheet
from render.web.pictures import CARD, CHARACTERS
from render.web.png import indexed_png
from tests.game.net.clients import ROOT, Person
from tests.game.storage.inspecting import wait_until
from tests.web.sketches import note_the_start, sketch

SOURCES = {path: path.read_text(encoding="utf-8") for path in FOLDER.rglob("*.*")}


def on_a_host(folder, test, draw=None):
    async def run():
        artwork = draw and Artwork(draw, folder, lambda: ":root{--felt:green}")
        async with (
            serving(ServerSettings(folder, port=0, artwork=artwork)) as port,
            aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session,
        ):
            return await test(session, await root_of(session))

    return asyncio.run(run())


async def root_of(session):
    return re.search(r'src="(/web/\w+)/main.js"', await (await session.get("/")).text())[1]


def test_the_page_is_the_same_for_any_code_under_a_strict_policy_and_its_files_are_kept(tmp_path):
    async def test(session, root):
        pages = [await session.get(path) for path in ("/", "/r/KTBMRA", "/r/%3Cb%3E/")]
        assert len({await each.text() for each in pages}) == 1
        policy = pages[0].headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'") and not re.search(r"unsafe|\*|:", policy)
        replies = [pages[0], await session.get(f"{root}/main.js"), await session.get("/web/old/main.js")]
        assert ["immutable" in each.headers["Cache-Control"] for each in replies] == [False, True, False]
        plain = await session.get(f"{root}/main.js", headers={"Accept-Encoding": "identity"})
        assert await plain.read() == await replies[1].read() == (FOLDER / "main.js").read_bytes()
        for path in ("none.js", "index.html", "..%2Fmain.py", "art/none.png"):
            assert (await session.get(f"{root}/{path}")).status == 404

    on_a_host(tmp_path, test)


def test_a_change_in_the_code_that_draws_gives_the_files_new_addresses(tmp_path):
    async def test(session, root):
        return root

    roots = []
    for source in ("RED = 1", "RED = 1", "RED = 2"):
        (tmp_path / "art.py").write_text(source)
        roots.append(on_a_host(tmp_path, test, partial(iter, ())))
    assert roots[0] == roots[1] != roots[2]


@pytest.mark.soak
def test_pictures_are_drawn_once_in_another_process_and_again_only_after_a_failure(tmp_path):
    async def test(session, root):
        assert (await session.get(f"{root}/art/b.png")).status == 503
        assert "--felt:green" in await (await session.get(f"{root}/styles/all.css")).text()
        (tmp_path / "mended").touch()
        names = ("a.png", "b.png", "b.png", "c.png")
        replies = await asyncio.gather(*(session.get(f"{root}/art/{name}") for name in names))
        assert [each.status for each in replies] == [200, 200, 200, 404]
        drawers = {await (await session.get(f"{root}/art/{name}")).text() for name in names[:3]}
        assert len(drawers) == 1 and drawers != {str(os.getpid())}

    on_a_host(tmp_path, test, partial(sketch, tmp_path / "mended"))


def test_a_ping_is_answered_and_a_new_name_is_checked(tmp_path):
    async def test(session, root):
        person = Person(session, "")
        await person.hello(game="hearts", page=True)
        await person.send("ping")
        assert await person.next("pong") == {"type": "pong"}
        await person.send("rename", name="x" * 41)
        assert (await person.next("error"))["code"] == "room.name_too_long"
        await person.send("rename", name=" A\0 ")
        while (await person.next("room"))["seats"][0]["name"] != "A":
            pass

    on_a_host(tmp_path, test)


@pytest.mark.soak
def test_a_host_that_is_handed_the_artwork_loads_no_pygame():
    code = "import sys, main, render.web.artwork, game.net.serve, game.hula.web.spec, game.hearts.web"
    assert not subprocess.call([sys.executable, "-c", f"{code}; sys.exit('pygame' in sys.modules)"], cwd=ROOT)


@pytest.mark.soak
def test_a_windows_own_host_serves_every_picture_that_the_page_names(tmp_path):
    names = [f"{folder}/{each}.png" for folder in ("cards", "small") for each in FULL_DECK]
    names += re.findall(r'art(?:/|\(")([\w/-]+\.\w+)', "".join(SOURCES.values()))
    names += [*(f"hands/{who}.png" for who in CHARACTERS), "logo-en.png", "logo-ko.png"]
    moods = ("calm", "happy", "sad")
    names += [
        f"{kind}/{who}-{mood}.png" for kind in ("faces", "busts") for who in CHARACTERS for mood in moods
    ]

    async def missing():
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
            root = await root_of(session)
            return [name for name in names if (await session.get(f"{root}/art/{name}")).status != 200]

    host = OwnHost()
    try:
        port = host.start(ServerSettings(tmp_path, port=0, artwork=ARTWORK))
        assert "back.png" in names and asyncio.run(missing()) == []
    finally:
        host.close()


@pytest.mark.soak
def test_a_windows_own_host_draws_before_any_phone_comes(tmp_path):
    host, artwork = OwnHost(), Artwork(partial(note_the_start, tmp_path / "begun"), tmp_path, ARTWORK.colours)
    try:
        host.start(ServerSettings(tmp_path, port=0, artwork=artwork))
        wait_until((tmp_path / "begun").exists)
    finally:
        host.close()


def test_every_face_that_a_room_can_give_a_seat_is_drawn():
    for size in (2, 3, 4):
        for people in range(1, 2**size):
            seating = Seating(tuple(Seat("", None if people >> n & 1 else "easy") for n in range(size)))
            assert set(map(seating.character, range(size))) <= set(CHARACTERS)


@pytest.mark.parametrize("name", ["QS", "X1"])
def test_a_card_on_the_page_is_the_windows_own(name):
    face = draw_face(card(name), CARD, DeckStyle())
    served = pygame.image.load(io.BytesIO(indexed_png(face)), "card.png")
    ours, theirs = (pygame.surfarray.array3d(each)[8:-8, 8:-8].astype(int) for each in (served, face))
    assert np.abs(ours - theirs).mean() < 1


def test_every_style_sheet_is_served():
    assert sorted(STYLE_SHEETS) == sorted(path.stem for path in SOURCES if path.suffix == ".css")


def test_the_style_sheets_take_every_colour_from_the_windows_palettes():
    styles = "".join(text for path, text in SOURCES.items() if path.suffix == ".css")
    assert set(re.findall(r"#[0-9a-f]{3,8}\b|(?:rgb|hsl)a?\([\d ,]+", styles)) == {"rgb(0 0 0 "}  # shadows
    given = set(re.findall(r"--([\w-]+):", style_sheet() + styles))
    set_by_scripts = {"small", "tilt", "sink", "drag", "turn", "index"}
    assert set(re.findall(r"var\(--([\w-]+)", styles)) - given <= set_by_scripts
