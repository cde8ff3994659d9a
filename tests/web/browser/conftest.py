"""These need Chromium, Playwright and `npm ci`. Without them they are skipped, unless CI is set."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.render.conftest import open_window  # noqa: F401

AXE = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
IS_EQUIPPED = bool(find_spec("playwright") and shutil.which("chromium") and AXE.exists())
collect_ignore_glob = [] if IS_EQUIPPED or os.environ.get("CI") else ["test_*.py"]


@pytest.fixture(scope="module")
def browser():
    """For a module only, as Playwright's event loop would be in the way of other tests' own."""
    from tools.phones import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def phones(browser):
    from tools.phones import Phone

    made = []

    def make(*arguments, **more):
        made.append(Phone(browser, *arguments, **more))
        return made[-1]

    yield make
    for phone in made:
        phone.close()


@pytest.fixture
def friends():
    from tests.render.friends import Friends

    friends = Friends()
    yield friends
    friends.close()
