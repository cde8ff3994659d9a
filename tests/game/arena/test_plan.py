import subprocess
import sys
from collections import Counter

import pytest

from game.arena.plan import Entrant, read_plan
from game.text.errors import UserError
from game.text.language import catalogue
from tests.game.arena.running import ROOT, parse

FOUR = "easy easy easy easy"


def plan(line):
    return read_plan(parse(*line.split()))


@pytest.mark.parametrize(
    ("line", "count"),
    [(FOUR, 1), ("hard easy easy easy", 4), ("hard hard easy easy", 6), ("hard normal easy a=b", 24)],
)
def test_every_distinct_seating_is_played_so_no_seat_is_favoured(line, count):
    seatings = plan(line).seatings
    assert len(set(seatings)) == len(seatings) == count
    by_seat = [Counter(seating[seat] for seating in seatings) for seat in range(4)]
    assert by_seat == [by_seat[0]] * 4


def test_an_outside_program_is_named_once_and_may_sit_again():
    table = read_plan(parse("mine", "mine=run --depth=2 'my bot'", "easy", "easy")).table
    assert table[:2] == (Entrant("mine", ("run", "--depth=2", "my bot")),) * 2


def test_options_are_laid_over_the_room():
    options = plan(f"--game hula --room battle --option payout=score --option stake=10 {FOUR}").options
    assert (options.battle, options.payout, options.stake) == (True, "score", 10)


def test_rules_are_named_in_hearts_too():
    options = plan(f"--rules comeback --option sun=false {FOUR}").options
    assert (options.moon, options.exact_reset, options.sun) == ("best", True, False)


def test_five_seats_take_five_entrants():
    assert len(plan(f"--game hula --rules home --option players=5 hard {FOUR}").seatings) == 5


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("easy easy easy", "4 entrants, not 3"),
        (f"--game hula --room two_player {FOUR}", "2 entrants, not 4"),
        ("easy easy easy expert", "expert"),
        ("easy easy easy hard=bot", "“hard” is taken"),
        ("easy easy a=one a=two", "“a” is taken"),
        ("easy easy easy a=", "“a=”"),
        ("easy easy easy =bot", "“=bot”"),
        ("easy easy easy a='bot", "unclosed quote"),
        (f"--game poker {FOUR}", "poker"),
        (f"--room battle {FOUR}", "battle.*hearts.*standard"),
        (f"--game hula --room attic {FOUR}", "attic.*classic"),
        (f"--option moon {FOUR}", "NAME=VALUE"),
        (f"--option moons=add {FOUR}", "moons"),
        (f"--option target=0 {FOUR}", "target"),
        (f"--deals 0 {FOUR}", "--deals"),
        (f"--games -1 {FOUR}", "--games"),
        (f"--deals {10**30} {FOUR}", "--deals must be at most"),
        (f"--games {10**400} {FOUR}", "--games must be at most"),
        (f"--jobs 0 {FOUR}", "--jobs"),
        (f"--timeout nan {FOUR}", "--timeout"),
        (f"--timeout inf {FOUR}", "--timeout"),
    ],
)
def test_a_wrong_argument_is_named(line, named):
    with pytest.raises(UserError, match=named) as refused:
        plan(line)
    assert refused.value.say(catalogue("ko")) != str(refused.value)


def test_the_arguments_load_without_the_arena():
    code = "import sys, game.arena.arguments; print(*(m for m in sys.modules if m.startswith('game.')))"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True, check=True
    )
    assert sorted(loaded.stdout.split()) == ["game.arena", "game.arena.arguments"]
