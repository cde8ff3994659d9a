import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.text.language import LANGUAGES, catalogue

SAMPLES = Path(__file__).parents[2] / "fixtures" / "format-1"
OPENING = 100_000_000_000


def told(store):
    """The kinds of the waiting notices, each of which must be sayable in every language."""
    store.wait_written()
    notices = store.take_notices()
    assert all(catalogue(language).say(notice) for notice in notices for language in LANGUAGES)
    return [notice.key.removeprefix("storage.") for notice in notices]


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def whole_history(store):
    store.history()
    wait_until(lambda: not store.history_unread)
    return store.history()


@contextmanager
def before_each_step(action):
    def watched(step):
        return lambda *arguments, **keywords: (action(), step(*arguments, **keywords))[1]

    with pytest.MonkeyPatch.context() as patch:
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, watched(getattr(os, name)))
        yield


def kills_during(work, folder):
    """The folder as a kill before each step would leave it, with any draft torn in half."""
    copies = []

    def copy():
        target = folder.with_name(f"{folder.name}-{len(copies)}")
        copies.append(shutil.copytree(folder, target, ignore=shutil.ignore_patterns("lock")))
        for draft in target.rglob("*.tmp"):
            os.truncate(draft, draft.stat().st_size // 2)

    with before_each_step(copy):
        work()
    return copies
