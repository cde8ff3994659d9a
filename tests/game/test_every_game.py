"""What must hold for every game, in every room, and for every level."""

import json
import pickle
from dataclasses import fields, replace
from random import Random

import pytest

from game.bots.playout import at_random, in_every_seat, play_game
from game.core.match import Match
from game.core.plain import json_text
from game.core.seats import LEVELS
from game.records.record import read_record, record_text
from game.registry import GAMES
from game.text.errors import UserError

MOST_MOVES = 1000


def variants(spec):
    """The defaults, each ready-made room, and each other value of an option that has only a few."""
    plain = spec.options()
    found = {plain: "default"} | {room: name for name, room in spec.rooms.items()}
    for option in fields(plain):
        for value in option.metadata["allowed"] if len(option.metadata["allowed"]) < 5 else ():
            try:
                found.setdefault(replace(plain, **{option.name: value}), f"{option.name}={value}")
            except UserError:  # it needs another option too, and a room has both
                continue
    return found


every_game = pytest.mark.parametrize("spec", GAMES.values(), ids=GAMES)
every_variant = pytest.mark.parametrize(
    ("spec", "options"),
    [
        pytest.param(spec, options, id=f"{spec.name}-{name}")
        for spec in GAMES.values()
        for options, name in variants(spec).items()
    ],
)


def steps(spec, options, seed, rounds, player=at_random):
    """The game after each deal and each move."""
    for match in play_game(Match(spec, options), seed, in_every_seat(player, seed)):
        assert len(match.rounds[-1].moves) < MOST_MOVES, "the round does not end"
        yield match
        if match.turn is None and len(match.rounds) == rounds:
            return


@every_variant
def test_rounds_end_and_only_then_score(spec, options):
    *_, last = played = list(steps(spec, options, 1, rounds=3))
    assert not any(any(match.position.scores) for match in played if match.turn is not None)
    assert last.scores == tuple(map(sum, zip(*(log.position.scores for log in last.rounds), strict=True)))
    assert not any(last.position.view(seat).legal for seat in range(len(last.scores)))


@every_game
def test_a_game_ends_with_a_winner(spec):
    *_, last = steps(spec, spec.options(), 2, rounds=100)
    best = (min if spec.lowest_wins else max)(last.scores)
    assert last.over
    assert [place == 1 for place in last.places] == [score == best for score in last.scores]


@every_variant
def test_a_record_reads_back_as_the_same_game(spec, options):
    played = list(steps(spec, options, 3, rounds=2))
    unfinished = next(match for match in reversed(played) if match.turn is not None)
    for match in (Match(spec, options), *played[::23], played[-1], unfinished.resign(1)):
        assert read_record(json.loads(record_text(match))) == match


@every_variant
def test_every_legal_move_is_listed_once_is_accepted_and_reads_back(spec, options):
    for match in steps(spec, options, 4, rounds=1):
        if (seat := match.turn) is not None:
            legal = match.position.view(seat).legal
            assert len(set(map(str, legal))) == len(legal) > 0
            for move in legal[:30]:
                assert spec.read_move(str(move)) == move
                assert match.position.apply(seat, move)[0] != match.position


@every_variant
def test_a_view_can_be_sent_to_another_process_or_program(spec, options):
    for match in list(steps(spec, options, 5, rounds=1))[::5]:
        view = match.position.view(0)
        assert pickle.loads(pickle.dumps(view)) == view
        assert json.loads(json_text(view))["hand"] == [str(held) for held in view.hand]


@every_variant
def test_a_view_counts_every_hand_and_the_seats_waited_for_have_moves(spec, options):
    for match in steps(spec, options, 9, rounds=2):
        position = match.position
        views = [position.view(seat) for seat in range(options.seats)]
        assert {view.counts for view in views} == {tuple(map(len, position.hands))}
        assert position.turn == next(iter(position.waiting), None)
        for seat in position.waiting:
            position.check(seat, views[seat].legal[-1])


@every_game
def test_a_tally_counts_the_same_things_for_every_seat(spec):
    *_, last = steps(spec, spec.options(), 6, rounds=2)
    tallies = [spec.tally(log.position, seat) for log in last.rounds for seat in range(len(last.scores))]
    assert len({tuple(tally) for tally in tallies}) == 1
    assert any(count > 0 for tally in tallies for count in tally.values())


@pytest.mark.parametrize("level", LEVELS)
@every_variant
def test_a_level_moves_legally_and_the_same_seed_gives_the_same_move(spec, options, level):
    choose = spec.level(level)
    if level == "master":  # it searches, so it gets a few positions from each part of a round
        played = list(steps(spec, options, 7, rounds=1))[::21]
    else:
        played = list(steps(spec, options, 7, rounds=4, player=choose))[::5] + list(
            steps(spec, options, 8, 2)
        )
    views = [match.position.view(match.turn) for match in played if match.turn is not None]
    moves = [choose(view, Random(0)) for view in views]
    assert all(move in view.legal for move, view in zip(moves, views, strict=True))
    assert [choose(view, Random(0)) for view in views[::-5]] == moves[::-5]
