"""What a host says in a whole game, and seeded damage to it."""

import copy
import json
from functools import cache
from random import Random
from unittest.mock import patch

from tests.game.net.rooms import Stage

KINDS = {
    "hearts": {"game": "hearts", "target": 30},
    "battle": {"game": "hula", "rounds": 2, "battle": True, "jokers": True},
    "two_player": {"game": "hula", "rounds": 2, "players": 2, "hula_only": True},
}
ODD_VALUES = [
    *(None, True, False, 0, 1, 2, 3, 4, 9, -1, 52, 10**12, 10**30, 0.5, 1e308),
    *("", "AS", "7H", "X1", "X1=5H", "ZZ", "play 2C", "meld 7H", "%s{0}<b>\u202e\x00", "\ud800", "가" * 3000),
    *([], [[]], [None], [0] * 500, ["AS"] * 60, {}, {"type": "Dealt"}),
]


def places(value):
    keys = range(len(value)) if isinstance(value, list) else value if isinstance(value, dict) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def mutated(message, rng):
    """As text. Places are drawn by their key, so that a long history does not take every draw."""
    message = copy.deepcopy(message)
    if rng.random() < 0.03:
        text = json.dumps(message)
        return rng.choice([text[: rng.randrange(len(text))], "[" * 100_000, "null", f"[{text}]"])
    by_key = {}
    for holder, key in places(message):
        by_key.setdefault(key if isinstance(key, str) else 0, []).append((holder, key))
    holder, key = rng.choice(rng.choice(list(by_key.values())))
    value, kind = holder[key], rng.randrange(4)
    if kind == 0:
        del holder[key]
    elif kind == 1 and isinstance(value, list) and value:
        holder[key] = rng.choice([value[1:], value[:-1], value[::-1], value + value[:1], value * 2])
    elif kind == 1 and isinstance(value, int):
        holder[key] = (not value) if isinstance(value, bool) else value + rng.choice([-1, 1])
    elif kind == 2:
        other, other_key = rng.choice(by_key[key if isinstance(key, str) else 0])
        holder[key] = copy.deepcopy(other[other_key])
    else:
        holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
    return json.dumps(message)


def spoiled(heard, rng, reach=60):
    """A stretch of a stay with one message, of any kind, damaged, lost, doubled or out of place."""
    kind = rng.choice(sorted({each["type"] for each in heard}) + ["state"] * 4)
    at = rng.choice([index for index, each in enumerate(heard) if each["type"] == kind])
    start = max(0, at - rng.randrange(2, 6))
    latest = {each["type"]: each for each in heard[:start]}
    before = [latest[kind] for kind in ("welcome", "room", "record") if kind in latest] + heard[start:at]
    stray = rng.choice(heard)
    changed = rng.choices([[mutated(heard[at], rng)], [], [heard[at]] * 2, [stray]], [20, 1, 1, 2])[0]
    return [*before, *changed, *heard[at + 1 : at + reach]]


@cache
def transcript(kind):
    """All that a room sends its maker in a seeded game of that kind, who then says hello and leaves."""
    rng = Random(3)
    with patch("game.table.policy.SystemRandom", lambda: rng):
        stage = Stage(**KINDS[kind])
        guests = stage.begun(2)
        for guest in guests:
            guest.plays(goes_on=True)
        stage.wait(until=lambda: guests[0].state["over"])
    guests[0].say("say", phrase="hello")
    guests[0].say("ready")
    guests[0].say("leave")
    return [message for _, message in guests[0].heard]
