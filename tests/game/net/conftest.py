from random import Random

import pytest


@pytest.fixture
def seeded_deals(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr("game.table.policy.SystemRandom", lambda: rng)
