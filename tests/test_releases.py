"""What a release stored, and what it told other programs, holds in every later one.

Each folder in `fixtures/` that has a `read.json` was made by the commit that it is named after: `data/` by
playing in its window, and the rest by its own code.
"""

import json
import shutil
from pathlib import Path

import pytest

from game.bots.workers import WorkerPool
from game.cli.engine import reply_to
from game.registry import GAMES
from game.solo import Solo
from game.storage.statistics import summarise
from game.storage.store import Store
from tests.game.arena.running import OTHERS, figures, requests
from tests.game.storage.inspecting import contents, told, whole_history

RELEASES = sorted(path.parent for path in Path(__file__).with_name("fixtures").glob("*/read.json"))
assert RELEASES
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=[each.name for each in RELEASES])


def loaded(path):
    return json.loads(path.read_text(encoding="utf-8"))


def plain(value):
    return json.loads(json.dumps(value))


def key_paths(value, at=""):
    if isinstance(value, dict):
        return {f"{at}.{key}" for key in value}.union(
            *(key_paths(v, f"{at}.{key}") for key, v in value.items())
        )
    return set().union(*(key_paths(each, at) for each in value)) if isinstance(value, list) else set()


@pytest.fixture
def store(release, tmp_path):
    shutil.copytree(release / "data", tmp_path / "data")
    store = Store(tmp_path / "data")
    yield store
    store.close()


def test_its_data_folder_opens_whole_and_unchanged(release, store):
    read = loaded(release / "read.json")
    history = [[e.id, e.level, e.score, e.place, e.resigned] for e in whole_history(store)]
    assert (history, store.purse()) == (read["history"], read["purse"])
    assert plain(store.daily_result("hula", read["day"])) == read["daily"]
    for game in GAMES:
        found = summarise(store, game)
        figures = [found.games, found.wins, found.rounds, found.mean_score, found.loss_series]
        assert plain(figures) == read["games"][game]["statistics"]
        assert store.settings.opponents(game) == (loaded(release / "data/settings.json")["level"],) * 4
    assert (store.settings.name, store.settings.felt, told(store)) == ("민준", "harbour", [])
    stored = {name: data for name, data in contents(release / "data").items() if name.endswith(".json")}
    assert stored.items() <= contents(store.folder).items()


@pytest.mark.parametrize("game", GAMES)
def test_its_saves_resume(release, store, game):
    read, workers = loaded(release / "read.json")["games"][game], WorkerPool()
    client = Solo(store, workers, lambda: 0).resume(game)
    while client.ask is None:
        store.wait_written()
        client.poll()
    state, before = client.state, len(store.saved_game(game).rounds[-1].moves)
    assert (client.seat, client.welcome.seating.level) == (0, read["level"])
    assert plain([state.scores, list(map(str, state.legal))]) == [read["scores"], read["legal"]]
    client.move(state.legal[0])
    store.wait_written()  # the host takes no move while the opening of the game is on its way to the disk
    client.poll()
    workers.close()
    assert len(store.saved_game(game).rounds[-1].moves) > before


def test_the_engine_gives_its_replies(release):
    cases = [json.loads(line) for line in (release / "engine.jsonl").read_text(encoding="utf-8").splitlines()]
    assert cases
    for case in cases:
        assert case["reply"].items() <= reply_to(json.dumps(case["request"]).encode()).items()


@pytest.mark.parametrize("game", GAMES)
def test_the_arena_has_its_keys(release, game, tmp_path):
    keys = loaded(release / "arena.json")[game]
    assert set(keys["request"]) <= key_paths(requests(tmp_path, "--game", game, "--deals", 3))
    assert set(keys["report"]) <= key_paths(figures("--game", game, "hard", *OTHERS, "--deals", 3))
