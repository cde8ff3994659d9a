"""A reload, or a minute with no network, at any moment: the same seat, and the state that the host has."""

import asyncio
import re
import time
from random import Random

import pytest
from playwright.sync_api import expect

from game.core.cards import as_hand, card
from game.net.journal import read_journal
from tests.web.browser.network import Network
from tests.web.browser.playing import ByTouch
from tools.phones import PATIENCE_MS, hosting

pytestmark = pytest.mark.soak
expect.set_options(timeout=PATIENCE_MS)
OFFLINE_SECONDS = 60  # twice as long as it takes the computer to take the seat
RULES = [("hearts", {"target": 1000}), ("hula", {"rounds": 1000, "jokers": True})]
SHOWN = """() => ({
  seat: Number(document.querySelector(".own")?.dataset.seat ?? -1),
  hand: [...document.querySelectorAll(".held img")].map((each) => each.dataset.card),
  table: [...document.querySelectorAll(".spread [data-card], .trick:not([data-taken-to]) [data-card]")]
    .map((each) => each.dataset.card),
  isAsked: document.title.startsWith("●"),
  hasResults: Boolean(document.querySelector(".results")),
  isInTrouble: Boolean(document.querySelector("[data-trouble], .trouble")),
})"""


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    with hosting(folder, "--speed", "instant") as port:
        yield folder, port


class Seat:
    """A page in seat 1, beside a scripted friend who is ready for a round only once the page is."""

    def __init__(self, phone, friends, host, port, game, options):
        self.phone, self.page, self.player = phone, phone.page, ByTouch(phone)
        friend = friends.create(f"http://127.0.0.1:{host[1]}", game, options=options)
        self.code = friend.welcome["room"]
        self.path = host[0] / "rooms" / f"{self.code}.room"
        friends.begin(self._keep_playing(friend))
        phone.open(port, self.code)
        phone.button("web.page.menu").wait_for()
        friends.do(friend.send("start", level="easy"))

    async def _keep_playing(self, friend):
        answered = None
        async for frame in friend.socket:
            news = frame.json()
            if news["type"] == "state" and news["ask"] not in (None, answered):
                answered = news["ask"]
                await asyncio.sleep(0.02)
                await friend.send("move", ask=answered, move=news["legal"][-1])
            elif news["type"] == "room" and news["seats"][1]["ready"] and not news["seats"][0]["ready"]:
                await friend.send("ready")

    def play(self, steps):
        goal, deadline = self.player.presses + steps, time.monotonic() + 120
        while self.player.presses < goal:
            self.player.take_turn()
            time.sleep(0.01)
            assert time.monotonic() < deadline

    def is_right(self):
        """Once the table has come to wait for this seat."""
        shown, (roll, match) = self.page.evaluate(SHOWN), read_journal(self.path)
        assert list(roll.people) == [0, 1], "it took another seat"
        if match is None or shown["isInTrouble"]:
            return False
        if match.turn is None:
            return shown["hasResults"]
        view = match.position.view(1)
        laid = (
            view.trick.cards
            if hasattr(view, "trick")
            else [each.card for m in view.melds for each in m.cards]
        )
        seen = [as_hand(map(card, shown[key])) for key in ("hand", "table")]
        is_asked = 1 in match.position.waiting
        return is_asked and shown["isAsked"] and (shown["seat"], *seen) == (1, view.hand, as_hand(laid))

    def comes_right(self):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self.is_right():
            assert time.monotonic() < deadline, self.page.evaluate(SHOWN)
            self.page.wait_for_timeout(50)


@pytest.mark.parametrize(("game", "options"), RULES)
def test_a_reload_at_25_random_moments_keeps_the_seat_and_the_state(phones, friends, host, game, options):
    rng, phone = Random(game), phones()
    seat = Seat(phone, friends, host, host[1], game, options)
    for _ in range(25):
        seat.play(rng.randint(0, 2))
        phone.page.wait_for_timeout(rng.uniform(0, 60))
        phone.page.reload(wait_until="domcontentloaded")
        seat.comes_right()
    assert phone.errors == []


def test_a_minute_offline_at_10_random_moments_keeps_the_seat_and_the_state(phones, friends, host):
    """Each in a room and a tab of its own, so that their minutes pass together."""
    rng, phone, seats = Random(1), phones(size=(360, 640)), []
    for number in range(10):
        phone.new_tab()
        network = Network(friends, host[1])
        seat = Seat(phone, friends, host, network.port, *RULES[number % 2])
        seat.play(rng.randint(0, 3))
        network.cut(is_silent=number % 4 < 2)
        if rng.random() < 0.5 and phone.playable.count():  # a move that is made into the void
            phone.swipe_card(phone.playable.first)
        seats.append((seat, network, time.monotonic() + OFFLINE_SECONDS))
    for seat, network, end in seats:
        seat.page.wait_for_timeout(max(0, end - time.monotonic()) * 1000)
        expect(seat.page.get_by_role("main")).to_contain_text("Reconnecting…")
        network.mend()
    for seat, network, _ in seats:
        seat.comes_right()
        network.close()
    assert [
        error for error in phone.errors if not re.match("WebSocket conn|Failed to load resource", error)
    ] == []


def test_a_phone_that_is_unlocked_does_not_wait_for_its_dead_socket(phones, friends, host):
    phone, network = phones(), Network(friends, host[1])
    phone.page.clock.install()
    seat = Seat(phone, friends, host, network.port, *RULES[0])
    seat.play(1)
    seat.comes_right()
    phone.tap_card(phone.playable.first)
    play = phone.page.get_by_role("button", name=re.compile("^Play "))
    play.wait_for()
    made = read_journal(seat.path)[1].rounds[0].moves_by(1)
    network.cut(is_silent=True)
    network.mend()
    play.tap()
    phone.page.clock.pause_at(time.time() + 2)  # so no timer of its own can come to the rescue
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while read_journal(seat.path)[1].rounds[0].moves_by(1) != made + 1:
        assert time.monotonic() < deadline, "the move was not sent again"
        time.sleep(0.05)
    network.close()


def test_pictures_that_were_lost_with_the_network_are_fetched_again(phones, friends, host):
    phone = phones()
    phone.page.route("**/cards/*", lambda route: route.abort())
    Seat(phone, friends, host, host[1], *RULES[0]).comes_right()
    count = "[...document.querySelectorAll('.held img')].filter((each) => each.naturalWidth).length"
    assert phone.page.evaluate(count) == 0
    phone.page.unroute("**/cards/*")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.page.wait_for_function(f"() => {count} === 13")
