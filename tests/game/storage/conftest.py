import pytest

from game.storage.store import Store


@pytest.fixture
def start(tmp_path):
    """Starts the game on a folder, after closing the copy that had it unless `beside` is true."""
    running = []

    def start(folder=tmp_path, *, beside=False, **keywords):
        if running and not beside:
            running[-1].close()
        running.append(Store(folder, **keywords))
        return running[-1]

    yield start
    for store in running:
        store.close()
