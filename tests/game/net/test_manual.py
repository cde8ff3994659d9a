"""docs/server.md says all that a client's author needs, and its example plays."""

import json
import re
import subprocess
import sys
from typing import get_args

import pytest

from game.net import protocol as wire
from game.registry import GAMES
from game.server_settings import Limits
from game.text.language import catalogue
from tests.game.net.clients import ROOT, serving

MANUAL = (ROOT / "docs" / "server.md").read_text(encoding="utf-8")


def test_its_example_plays_a_game(tmp_path):
    example = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    with serving(tmp_path, "--speed", "instant") as host:
        scores = json.loads(subprocess.check_output([sys.executable, "-c", example, host.url], timeout=120))
    assert len(scores) == 4 and max(scores) >= 100


@pytest.mark.parametrize("kind", [*get_args(wire.FromClient), *get_args(wire.FromHost)])
def test_it_gives_every_message_with_its_keys(kind):
    row = re.search(rf"^\|[^|]*`{kind.__struct_config__.tag}`[^|]*\|([^|]*)\|", MANUAL, re.MULTILINE)
    assert set(kind.__struct_fields__) <= set(re.findall(r"`(\w+)`", row[1]))


def test_it_names_every_event_limit_and_lasting_code():
    views = (ROOT / "docs" / "arena.md").read_text(encoding="utf-8")
    events = [kind.__name__ for spec in GAMES.values() for kind in spec.messages().events]
    assert [name for name in events if f"`{name}`" not in MANUAL + views] == []
    for name, usual in Limits._field_defaults.items():
        assert re.search(rf"{name.replace('_', '-')}\b[^\n]*\| [\d, ]*\b{usual}\b", MANUAL), name
    codes = re.findall(r"`(room\.\w+)`", MANUAL)
    assert len(codes) > 10 and all(catalogue("en")(code, theirs=2, ours=1) != code for code in codes)
