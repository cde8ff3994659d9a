"""People who play a page by touch or by keys, knowing only the roles and names of its controls."""

import re
import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as TooSlow

MOMENT_MS = 3000  # a control that has gone by then, as a thank does when its time is up, is let go
DOUBLE_TAP_SECONDS = 0.3


class ByTouch:
    def __init__(self, phone):
        self.phone, self.page, self.words, self.presses = phone, phone.page, phone.words, 0
        self._pressed_at = 0

    def press(self, control):
        time.sleep(max(0, self._pressed_at + DOUBLE_TAP_SECONDS - time.monotonic()))
        control.tap(timeout=MOMENT_MS)
        self._pressed_at = time.monotonic()

    def select(self, card):
        self.phone.tap_card(card)

    def play(self, card):
        """By turns with two taps, and with a swipe."""
        card = self.page.get_by_role("button", name=card.get_attribute("aria-label"), exact=True)
        if self.presses % 2:
            self.phone.swipe_card(card)
        else:
            self.select(card)
            self.select(card)

    def take_turn(self):
        """One step, if the page waits for one. Whether the game's last screen is showing."""
        if not self.page.evaluate(IS_WAITING):
            return False
        names = self.page.locator("body").aria_snapshot()
        buttons = re.findall(r'- button "(.*?)"(.*)', names)
        live = [name for name, rest in buttons if "disabled" not in rest]
        if self.words("friends.rematch") in live:
            return True
        with suppress(TooSlow):
            self._step(names, live, [name for name, _ in buttons])
        return False

    def _step(self, names, live, every):
        words, phone = self.words, self.phone
        ahead = [
            words(key) for key in ("results.next", "results.standings", "hula.call.hula", "hula.call.out")
        ]
        verbs = [words(f"hula.button.{verb}") for verb in ("thank", "meld", "attach", "draw", "decline")]
        wanted = [name for name in live if name in ahead] or [
            name
            for verb in verbs
            for name in live
            if name.startswith(verb) or name.rstrip("!").endswith(verb)
        ]
        before = self.page.evaluate(WHAT_IS_SHOWN)
        if "- dialog" in names:
            self.press(self.page.get_by_role("dialog").get_by_role("button").last)
        elif words("hearts.pass_count", count=0) in every:
            for place in range(3):
                self.select(phone.hand.nth(place))
            self.press(phone.button("hearts.pass"))
        elif wanted:
            self.press(self.page.get_by_role("button", name=wanted[0], exact=True))
        elif any(f", {words('web.playable')}" in name for name in live):
            self.play(phone.playable.last)
        else:
            return
        self.presses += 1
        self.page.wait_for_function(
            f"(before) => ({WHAT_IS_SHOWN})() !== before", arg=before, timeout=MOMENT_MS
        )


IS_WAITING = "document.title.startsWith('●') || Boolean(document.querySelector('.results [data-gold]'))"
# It changes with any move, and not with a selection.
WHAT_IS_SHOWN = """() => [...document.querySelectorAll(".held, h1, .foot, dialog[open]")]
  .map((each) => each.ariaLabel ?? each.textContent).join()"""


class ByKeys(ByTouch):
    def press(self, control):
        target = control.element_handle(timeout=MOMENT_MS)
        for _ in range(30):
            if target.evaluate("(each) => each === document.activeElement || !each.isConnected"):
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press(self._key_towards(target))
        raise AssertionError(f"the keyboard cannot reach {control}")

    def _key_towards(self, target):
        return target.evaluate(
            """(target) => {
              const here = document.activeElement;
              const isAhead = here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
              if ([here, target].every((each) => each.matches(".held")))
                return isAhead ? "ArrowRight" : "ArrowLeft";
              return isAhead ? "Tab" : "Shift+Tab";
            }"""
        )

    select = press

    def play(self, card):
        self.press(card)
        self.page.keyboard.press("Space")
