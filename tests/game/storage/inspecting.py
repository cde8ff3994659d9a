import time
from pathlib import Path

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
