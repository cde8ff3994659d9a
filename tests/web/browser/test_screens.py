"""Every screen of the page: it fits, it can be pressed, and axe-core finds no fault in it."""

from pathlib import Path

import pytest

from game.text.language import LANGUAGES
from tests.web.browser.conftest import AXE
from tools.page_scenes import HOST_FLAGS, LONG_NAME, NAMES, SCENES, SIZES, show, stage
from tools.phones import Phone, hosting

pytestmark = pytest.mark.soak
AUDIT = Path(__file__).with_name("audit.js").read_text(encoding="utf-8")
RUN_AXE = "async () => (await axe.run()).violations.map((v) => [v.id, v.nodes.map((node) => node.html)])"


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    stage(folder, list(SCENES))
    with hosting(folder, *HOST_FLAGS) as port:
        yield port


@pytest.fixture(scope="module", params=LANGUAGES)
def phone(request, browser):
    phone = Phone(browser, request.param)
    yield phone
    phone.close()


@pytest.mark.parametrize("name", NAMES)
def test_a_screen_fits_every_size_and_large_text_and_breaks_no_rule_of_axe(phone, port, name):
    phone.errors.clear()
    show(phone, port, name)
    faults = {}
    for size in SIZES:
        phone.resize(size)
        faults[size] = phone.page.evaluate(AUDIT, False)
    phone.page.evaluate(AXE.read_text(encoding="utf-8"))
    faults["axe"] = phone.page.evaluate(RUN_AXE)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    phone.resize(SIZES[1])
    faults["large text"] = phone.page.evaluate(AUDIT, True)
    assert ({key: found for key, found in faults.items() if found}, phone.errors) == ({}, [])


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".tool", "min-height: 0; height: 30px", "by 30"),
        (".prompt p", "translate: 0 120px; position: relative; z-index: 2", "is covered by"),
        (".own .plate", "height: 12px", "is clipped"),
        (".played", "translate: 0 -150px", "overlap"),
    ],
)
def test_the_audit_would_find_a_fault(phones, port, selector, style, fault):
    phone = phones()
    show(phone, port, "trick")
    phone.page.locator(selector).first.evaluate(
        "(element, style) => { element.style.cssText += style }", style
    )
    assert fault in str(phone.page.evaluate(AUDIT, False))


def test_a_name_is_only_ever_text(phones, port):
    phone = phones()
    show(phone, port, "lobby")
    assert phone.button("web.page.remove", name=LONG_NAME).count() == 1
    assert (phone.page.get_by_text(LONG_NAME).count(), phone.page.locator("b").count()) == (1, 0)
