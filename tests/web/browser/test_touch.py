"""How the page's table answers a finger, and what it tells a screen reader."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tools.page_scenes import show, stage
from tools.phones import PATIENCE_MS, hosting

pytestmark = pytest.mark.soak
expect.set_options(timeout=PATIENCE_MS)
# However slow the machine, any two taps then come as quickly as a double tap's.
STOP_THE_CLOCK = "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })"


@pytest.fixture
def open_scene(phones, tmp_path):
    """On a host of the test's own, since the test plays on in the room."""
    with ExitStack() as hosts:

        def open_scene(name, *arguments, **more):
            stage(tmp_path, [name])
            port = hosts.enter_context(hosting(tmp_path, "--speed", "instant", "--away-seconds", "9999"))
            phone = phones(*arguments, **more)
            show(phone, port, name)
            return phone

        yield open_scene


def test_a_tap_selects_a_refused_card_says_why_and_each_move_is_told(open_scene):
    phone = open_scene("trick")
    log, held = phone.page.get_by_role("log"), phone.hand.count()
    expect(phone.page).to_have_title(re.compile("It is your turn"))
    phone.tap_card(phone.page.get_by_role("button", name=re.compile(", not playable")).first)
    expect(log).to_contain_text("You must follow suit")
    card = phone.playable.first
    name = re.fullmatch(r"(\w+ of \w+), playable", card.get_attribute("aria-label"))[1]
    phone.swipe_card(card, distance=30)
    phone.tap_card(card)
    expect(card).to_have_attribute("aria-pressed", "true")
    expect(phone.page.get_by_role("button", name=f"Play {name}")).to_be_visible()
    assert phone.hand.count() == held
    phone.tap_card(card)
    expect(log).to_contain_text(re.compile(f"You play {name}.*takes? the trick"))
    expect(phone.hand).to_have_count(held - 1)


def test_a_tap_just_after_a_swipe_is_never_lost(open_scene):
    phone = open_scene("trick")
    for turn in range(12):  # only a quick swipe becomes a fling
        card = phone.playable.nth(turn % 2)
        phone.swipe_card(card, distance=40)
        phone.tap_card(card)
        expect(card).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize(("language", "is_still"), [("en", True), ("ko", False)])
def test_a_swipe_plays_at_once_and_reduced_motion_moves_nothing(open_scene, language, is_still):
    phone = open_scene("trick", language, is_still=is_still)
    held = phone.hand.count()
    phone.page.evaluate(
        """() => {
          const animate = Element.prototype.animate;
          window.moved = false;
          Element.prototype.animate = function (...all) { moved = true; return animate.apply(this, all); };
          addEventListener("transitionrun", () => { moved = true; });
        }"""
    )
    phone.swipe_card(phone.playable.first)
    expect(phone.hand).to_have_count(held - 1)
    assert phone.page.evaluate("moved") != is_still


def test_one_press_lays_a_meld_of_four(open_scene):
    phone = open_scene("suggestions")
    phone.page.get_by_role("button", name=re.compile(r"^Meld (\w+ of \w+ ?){4}$")).tap()
    expect(phone.hand).to_have_count(4)
    expect(phone.page.get_by_role("img", name=re.compile(r"^You: (\w+ of \w+(, )?){4}$"))).to_be_visible()


def test_a_joker_goes_where_the_player_says(open_scene):
    phone = open_scene("which-way")
    way = phone.page.get_by_role("dialog").get_by_role("button").nth(2)
    meld = way.get_by_role("img").first.get_attribute("aria-label")
    way.tap()
    expect(phone.page.get_by_role("region").get_by_role("img", name=meld, exact=True)).to_be_visible()


def test_a_quick_press_counts_when_a_card_was_touched_since_the_last(open_scene):
    phone = open_scene("pass")
    phone.page.evaluate(STOP_THE_CLOCK)
    phone.button("hearts.pass").tap()
    phone.tap_card(phone.playable.first)
    phone.page.get_by_role("button", name=re.compile("^Play ")).tap()
    expect(phone.hand).to_have_count(12)


def test_the_second_half_of_a_double_tap_presses_no_other_button(open_scene):
    phone = open_scene("selection")
    phone.page.evaluate(STOP_THE_CLOCK)
    prompt, discard = phone.page.locator(".prompt[data-trouble]"), phone.button("hula.button.discard")
    phone.button("hula.button.attach").tap(force=True)
    first_refusal = prompt.inner_text()
    discard.tap(force=True)
    phone.settle()
    assert prompt.inner_text() == first_refusal != phone.words("hula.why.select_one")
    discard.press("Enter")  # a key is never half of a double tap
    expect(prompt).to_have_text(phone.words("hula.why.select_one"))
