from dataclasses import dataclass

import pytest

from game.core.options import Options, option
from game.text.errors import UserError


@dataclass(frozen=True)
class Sample(Options):
    target: int = option(100, range(1, 1001))
    stake: int = option(2, range(2, 11, 2))
    moon: str = option("add", ("add", "subtract"))
    wrap: bool = option(True)


def test_a_missing_option_has_its_default():
    assert Sample.read({"target": 50}) == Sample(50, 2, "add", True)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        ({"trumps": 1}, "Unknown option “trumps”. The options are: target, stake, moon, wrap."),
        ({"target": 0}, "a whole number from 1 to 1000"),
        ({"target": True}, "“target” cannot be true"),
        ({"target": "50"}, '“target” cannot be "50"'),
        ({"stake": 3}, "an even whole number from 2 to 10"),
        ({"moon": "double"}, 'one of "add", "subtract"'),
        ({"wrap": 1}, "one of false, true"),
        ([], "“options” must be a JSON object"),
    ],
)
def test_a_bad_option_is_refused_with_what_is_allowed(raw, cause):
    with pytest.raises(UserError) as refusal:
        Sample.read(raw)
    assert cause in str(refusal.value)
