"""The real program, playing as fast as it can, is killed at random moments and started again."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random

import pytest

from game.records.files import read_record_file
from game.storage.store import Store

KILLS = 200
OPENING_PURSE = 100_000_000_000
ROOT = Path(__file__).parents[2]
# A person at the real loop, who writes down each move before the game can know of it.
PLAYER = """
import json, os, sys
from pathlib import Path
from random import Random
from game.coach.analyst import Analyst
from game.records.record import write_record
from game.storage.store import Store
from render.table.results import ResultsScene
from tests.render.players import ByKeys, make, wait_for_player
from tools.driver import WindowDriver

Analyst.update = lambda self: False
save = Store.save_game
def tell(self, match):
    record = write_record(match)
    state = [record["id"], [each["moves"] for each in record["rounds"]], match.over]
    os.write(1, json.dumps(state).encode() + b"\\n")
    save(self, match)
Store.save_game = tell
driver = WindowDriver(Path(sys.argv[1]), (400, 400), game=sys.argv[2], speed="instant", seed=int(sys.argv[3]))
os.write(1, b"playing\\n")
while True:
    wait_for_player(driver)
    if isinstance(driver.scene, ResultsScene):
        driver.press("enter")
    else:
        table = driver.scene.table
        make(ByKeys(driver), table.game.spec.level("easy")(table.board.view, Random(0)))
"""


def play_until_killed(folder, game, seed, delay):
    """Every state that the game reached, as (id, moves by round, over)."""
    variables = {
        **os.environ,
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "PYTHONPYCACHEPREFIX": str(folder.parent / "compiled"),
    }
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-c", PLAYER, str(folder), game, str(seed)]
    with subprocess.Popen(command, cwd=ROOT, env=variables, stdout=subprocess.PIPE) as program:
        lines = list(iter(lambda: program.stdout.readline().strip() or b"playing", b"playing"))
        time.sleep(delay)
        assert program.poll() is None, "the game ended by itself"
        program.kill()
        lines += program.stdout.read().split(b"\n")[:-1]
    return [tuple(json.loads(line)) for line in lines]


def on_disk(folder, game):
    paths = [*folder.glob(f"{game}.json"), *folder.glob("history/*.json")]
    records = [json.loads(path.read_text(encoding="utf-8")) for path in paths]
    return [(record["id"], [each["moves"] for each in record["rounds"]]) for record in records]


@pytest.mark.soak
def test_200_kills_lose_one_move_at_most_and_count_each_game_once(tmp_path):
    folder, rng = tmp_path / "data", Random(4)
    store = Store(folder)
    store.change_settings(options={"hearts": {"target": 1}, "hula": {"rounds": 2}})
    store.close()
    reached = {"hearts": [], "hula": []}
    for kill in range(KILLS):
        game = rng.choice(list(reached))
        states = reached[game] = reached[game] + play_until_killed(folder, game, kill, rng.uniform(0, 0.35))
        kept = on_disk(folder, game)
        survivors = [state for state in states[-2:] if state[:2] in kept]
        assert survivors or len(states) < 2, f"kill {kill} lost more than the last move"
        reached[game] = states[: states.index(survivors[-1]) + 1] if survivors else []

    store = Store(folder)
    store.history()
    store.wait_written()
    while store.history_unread:
        time.sleep(0.05)
    finished = sorted(name for states in reached.values() for name, _, over in states if over)
    assert len(finished) >= 5
    assert sorted(entry.id for entry in store.history()) == finished
    hula = [read_record_file(path) for path in (*folder.glob("hula.json"), *folder.glob("history/*.json"))]
    assert store.purse() == OPENING_PURSE + sum(match.scores[0] for match in hula if match.spec.purse)
    assert not store.take_notices()
    store.close()
