"""What must hold for every game, in every room, and for every level."""

import json
import pickle
from dataclasses import fields, replace
from random import Random

import pytest

from game.arena.outside import as_plain_data
from game.games import GAMES
from game.match import Match
from game.problem import Problem
from game.record import read_record, record_text
from game.rules import LEVELS

MOST_MOVES = 1000


def variants(rules):
    """The defaults, each ready-made room, and each other value of an option that has only a few."""
    plain = rules.options()
    found = {plain: "default"} | {room: name for name, room in rules.rooms.items()}
    for spec in fields(plain):
        for value in spec.metadata["allowed"] if len(spec.metadata["allowed"]) < 5 else ():
            try:
                found.setdefault(replace(plain, **{spec.name: value}), f"{spec.name}={value}")
            except Problem:  # it needs another option too, and a room has both
                continue
    return found


every_game = pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
every_variant = pytest.mark.parametrize(
    ("rules", "options"),
    [
        pytest.param(rules, options, id=f"{rules.name}-{name}")
        for rules in GAMES.values()
        for options, name in variants(rules).items()
    ],
)


def at_random(view, chance):
    return chance.choice(view.legal)


def steps(rules, options, seed, rounds, player=at_random):
    """The game after each deal and each move."""
    match = Match(rules, options)
    while len(match.rounds) < rounds and not match.over:
        match = match.deal(seed)
        yield match
        while (seat := match.turn) is not None:
            assert len(match.rounds[-1].moves) < MOST_MOVES, "the round does not end"
            match, _ = match.play(seat, player(match.position.view(seat), match.chance(seed, seat)))
            yield match


@every_variant
def test_rounds_end_and_only_then_score(rules, options):
    *_, last = played = list(steps(rules, options, 1, rounds=3))
    assert not any(any(match.position.scores) for match in played if match.turn is not None)
    assert last.scores == tuple(map(sum, zip(*(log.position.scores for log in last.rounds), strict=True)))
    assert not any(last.position.view(seat).legal for seat in range(len(last.scores)))


@every_game
def test_a_game_ends_with_a_winner(rules):
    *_, last = steps(rules, rules.options(), 2, rounds=100)
    best = (min if rules.lowest_wins else max)(last.scores)
    assert last.over
    assert [place == 1 for place in last.places] == [score == best for score in last.scores]


@every_variant
def test_a_record_reads_back_as_the_same_game(rules, options):
    played = list(steps(rules, options, 3, rounds=2))
    unfinished = next(match for match in reversed(played) if match.turn is not None)
    for match in (Match(rules, options), *played[::23], played[-1], unfinished.resign(1)):
        assert read_record(json.loads(record_text(match))) == match


@every_variant
def test_every_legal_move_is_listed_once_is_accepted_and_reads_back(rules, options):
    for match in steps(rules, options, 4, rounds=1):
        if (seat := match.turn) is not None:
            legal = match.position.view(seat).legal
            assert len(set(map(str, legal))) == len(legal) > 0
            for move in legal[:30]:
                assert rules.read_move(str(move)) == move
                assert match.position.apply(seat, move)[0] != match.position


@every_variant
def test_a_view_can_be_sent_to_another_process_or_program(rules, options):
    for match in list(steps(rules, options, 5, rounds=1))[::5]:
        view = match.position.view(0)
        assert pickle.loads(pickle.dumps(view)) == view
        assert json.loads(json.dumps(as_plain_data(view)))["hand"] == [str(held) for held in view.hand]


@every_game
def test_a_tally_counts_the_same_things_for_every_seat(rules):
    *_, last = steps(rules, rules.options(), 6, rounds=2)
    tallies = [rules.tally(log, seat) for log in last.rounds for seat in range(len(last.scores))]
    assert len({tuple(tally) for tally in tallies}) == 1
    assert any(count > 0 for tally in tallies for count in tally.values())


@pytest.mark.parametrize("level", LEVELS)
@every_variant
def test_a_level_moves_legally_and_the_same_dice_give_the_same_move(rules, options, level):
    choose = rules.level(level)
    if level == "master":  # it searches, so it gets a few positions from each part of a round
        played = list(steps(rules, options, 7, rounds=1))[::21]
    else:
        played = list(steps(rules, options, 7, rounds=4, player=choose))[::5] + list(
            steps(rules, options, 8, 2)
        )
    views = [match.position.view(match.turn) for match in played if match.turn is not None]
    moves = [choose(view, Random(0)) for view in views]
    assert all(move in view.legal for move, view in zip(moves, views, strict=True))
    assert [choose(view, Random(0)) for view in views[::-5]] == moves[::-5]
