"""Whole games on the page, from making the room to the standings."""

import re
import time

import pytest
from playwright.sync_api import expect

from render.platform.loop import STEP
from render.table.finale import Finale
from tests.render.friends import make_screen, take_turn, wait_for_lobby
from tests.render.players import ByMouse
from tests.web.browser.playing import ByKeys, ByTouch
from tools.phones import NAME, PATIENCE_MS, hosting

pytestmark = pytest.mark.soak
expect.set_options(timeout=PATIENCE_MS)
HOST_FLAGS = ("--speed", "instant", "--away-seconds", "9999")
BYTES_FETCHED = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with hosting(tmp_path_factory.mktemp("host"), *HOST_FLAGS) as port:
        yield port


def finish(*steps):
    deadline = time.monotonic() + 600
    while sum(step() for step in steps) < len(steps):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def make_room(phone, port, game, **choices):
    """Through the start page. Gives the room's code."""
    page, words = phone.page, phone.words
    phone.open(port)
    page.get_by_role("radio", name=re.compile(f"^{words(f'{game}.name')}")).tap()
    page.get_by_text(words("web.page.options")).tap()
    for name, choice in choices.items():
        label = words(f"{game}.option.{name}")
        if choice is True:
            page.get_by_role("switch", name=label).tap()
        else:
            page.get_by_role("combobox", name=label).select_option(label=choice)
    phone.button("friends.make").tap()
    page.get_by_role("combobox", name=words("web.page.level")).select_option(label=words("level.easy"))
    return page.url[-6:]


def test_the_start_page_makes_the_room_that_was_chosen(phones, port):
    phone = phones()
    make_room(phone, port, "hula", rounds="3", hula_only=True, jokers=True)
    expect(phone.page.get_by_role("main")).to_contain_text(
        re.compile(r"Hula\sroom · Jokers.*2\sseats,\s3\srounds")
    )
    expect(phone.page.get_by_role("listitem").last).to_contain_text("Or the computer, Easy")


@pytest.mark.parametrize(
    ("game", "options"), [("hearts", {"target": 20}), ("hula", {"rounds": 2, "battle": True, "jokers": True})]
)
def test_two_pages_a_window_and_the_computer_play_a_whole_game(
    phones, port, friends, open_window, game, options
):
    maker, guest = phones("en", (360, 640), is_still=False), phones("ko", (844, 390))
    fetched, made = [], friends.create(f"http://127.0.0.1:{port}", game, options=options, name="A").welcome
    maker.page.on("request", lambda request: fetched.append(request.url))
    code = made["room"]
    maker.open(port, code, made["token"])
    maker.page.get_by_role("combobox", name=maker.words("web.page.level")).select_option(label="Easy")
    guest.open(port, code.lower())
    guest.page.get_by_role("textbox", name=guest.words("settings.name")).fill("B")
    guest.page.keyboard.press("Enter")
    maker.button("web.page.remove", name="B").wait_for()
    window = open_window(join=f"127.0.0.1:{port}/r/{code}", ports=[port])
    session = wait_for_lobby(window)
    maker.button("new_game.start").tap()
    finish(ByTouch(maker).take_turn, ByTouch(guest).take_turn, lambda: take_turn(ByMouse(window)))
    record = session.record
    assert record.over and [seat.level for seat in record.seating.seats] == [None, None, None, "easy"]
    for phone in (maker, guest):
        for seat, name in enumerate("AB"):
            row = phone.page.get_by_role("listitem").filter(has_text=re.compile(f"^{name} "))
            expect(row).to_contain_text(phone.words(f"place.{record.places[seat]}"))
    assert maker.errors + guest.errors == []
    assert {url.split("/")[2] for url in fetched} == {f"{NAME}:{port}"}
    assert not maker.page.evaluate("isSecureContext")
    first = maker.page.evaluate(BYTES_FETCHED)
    maker.page.reload()
    maker.button("results.standings").wait_for()
    print(f"{game}: {first:,} bytes for a first game, and {maker.page.evaluate(BYTES_FETCHED):,} after")
    assert 500_000 < first <= 1_200_000 and maker.page.evaluate(BYTES_FETCHED) < 30_000


@pytest.mark.parametrize(("game", "options"), [("hearts", {"target": 1}), ("hula", {"rounds": 1})])
def test_two_phones_play_a_whole_game_at_a_window_that_is_the_table(phones, open_window, game, options):
    window, people = open_window(), [phones("en"), phones("ko")]
    session = make_screen(window, game, **options)
    for phone in people:
        phone.open(int(session.link.address.rpartition(":")[2]), session.link.code)
    window.until(lambda: session.room.seats[1].status == "here")
    window.step()
    window.click("start")

    def has_crowned_a_winner():
        window.loop.frame(6 * STEP)
        return isinstance(window.scene, Finale)

    finish(*(ByTouch(phone).take_turn for phone in people), has_crowned_a_winner)
    assert session.record.over and not any(phone.errors for phone in people)
    with people[0].page.expect_response("**/cards/QS.png") as queen:
        people[0].page.reload()
    assert queen.value.ok


@pytest.mark.parametrize(
    ("game", "options"), [("hearts", {"target": 1}), ("hula", {"rounds": 1, "jokers": True})]
)
def test_a_whole_game_needs_only_the_keyboard_and_the_focus_is_never_lost(
    phones, port, friends, game, options
):
    maker = friends.create(f"http://127.0.0.1:{port}", game, options=options)
    phone = phones("en", (1280, 800))
    phone.open(port, maker.welcome["room"], maker.welcome["token"])
    player = ByKeys(phone)
    phone.button("new_game.start").wait_for()
    player.press(phone.button("new_game.start"))

    def step():
        assert phone.page.evaluate("document.activeElement !== document.body")
        return player.take_turn()

    finish(step)
    assert phone.errors == []


def test_phrases_a_change_of_language_and_a_second_tab(phones, port):
    maker, guest = phones(), phones()
    code = make_room(maker, port, "hearts")
    guest.open(port)
    guest.page.get_by_role("textbox", name="Room code").fill(f" {code.lower()}")
    guest.button("friends.join").tap()
    maker.button("web.page.remove", name="Player 2").wait_for()
    maker.button("new_game.start").tap()
    guest.button("web.page.say").tap()
    guest.button("saying.hello").tap()
    expect(maker.page.get_by_role("log")).to_contain_text("Player 2: Hello!")
    guest.button("web.page.menu").tap()
    guest.page.get_by_role("combobox", name="Language").select_option(label="한국어")
    expect(guest.page.locator("h1")).to_have_text("1판째 · 100점까지")
    first = maker.page
    maker.new_tab()
    maker.open(port, code)
    expect(maker.hand).to_have_count(13)
    first.get_by_role("button", name="Take my seat back").tap()
    expect(maker.page.get_by_role("heading")).to_have_text("You are out of the room")
    assert maker.errors + guest.errors == []
