import gc
import os

import pytest

# As in the game: Master's matrices are small, and more threads would only spin.
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="run the long soaks too")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--soak"):
        for item in items:
            if item.get_closest_marker("soak"):
                item.add_marker(pytest.mark.skip(reason="a long soak: run it with --soak"))


def pytest_collection_finish():
    gc.freeze()  # as the game does once it is loaded, so that a change of scene collects quickly
