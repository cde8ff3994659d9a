"""Whole games under random options, through the record, the engine, the wire and the page."""

import json
from random import Random

import pytest

from game.bots.playout import play_game
from game.cli.engine import reply_to
from game.core.match import Match
from game.core.seats import Seating
from game.net import protocol as wire
from game.net.states import read_state, write_state
from game.net.web.table import sight_of, table_of
from game.records.record import read_record, write_record
from game.registry import GAMES, web_of
from game.storage.store import Store
from game.table.messages import State
from game.text.language import LANGUAGES, catalogue
from tests.game.played import finished, random_options

SHORT = {"hearts": {"target": 21}, "hula": {"rounds": 2}}
FIRST_RELEASE = {
    "hearts": ["target", "queen_breaks", "first_trick_points", "jack_diamonds", "moon"],
    "hula": ["players", "jokers", "battle", "hula_only", "payout", "stake", "wrap", "no_meld", "rounds"],
}


@pytest.fixture(scope="module", params=[(game, seed) for game in GAMES for seed in range(16)], ids=str)
def course(request):
    """Each move is by any of Easy, Normal and Hard."""
    (game, seed), rng = request.param, Random(request.param[1])
    spec = GAMES[game]

    def choose(match, seat):
        return spec.level(rng.choice(("easy", "normal", "hard")))(match.position.view(seat), rng)

    return list(play_game(Match(spec, random_options(game, seed, **SHORT[game])), seed, choose))


def test_the_record_and_the_engine_give_the_same_game(course):
    match = course[-1]
    record = json.loads(json.dumps(write_record(match)))
    assert read_record(record) == match
    reply = reply_to(json.dumps({"record": record}).encode())
    assert (reply["scores"], reply["over"]) == (list(match.scores), True)


def test_a_total_is_the_sum_of_the_rounds_less_what_resets_forgave(course):
    match = course[-1]
    for seat, total in enumerate(match.scores):
        resets = sum(match.spec.tally(log.position, seat).get("resets", 0) for log in match.rounds)
        assert total == match.scored_by(seat) - 11 * resets


def test_every_view_crosses_the_wire_and_is_worded_for_the_page(course):
    for number, match in enumerate(course):
        if match.turn is not None and match.rounds[-1].moves and number % 5:
            continue
        seat, options = match.turn or 0, match.options
        view, language = match.position.view(seat), LANGUAGES[number % 2]
        ask = None if match.turn is None else 1
        state = State(
            view, (), ask, tuple(view.legal), match.scores, ask is None, match.over, False, False, False
        )
        news = wire.read_from_host(write_state(state, None, None))
        assert read_state(news, match.spec, options, seat) == state
        page = table_of(match.spec, sight_of(state, Seating.read({}, options.seats), language))
        assert (len(page.plates), bool(page.results)) == (options.seats, state.round_over)
        assert web_of(match.spec.name).describe(catalogue(language), options)


@pytest.mark.parametrize("game", GAMES)
def test_an_ordinary_game_is_stored_with_only_the_options_of_the_first_release(game, tmp_path):
    match, store = finished(game), Store(tmp_path)
    store.change_settings(options={game: vars(match.options)})
    store.close()
    stored = json.loads((tmp_path / "settings.json").read_text(encoding="utf-8"))
    assert list(write_record(match)["options"]) == list(stored["options"][game]) == FIRST_RELEASE[game]


@pytest.mark.parametrize(("game", "known_as"), [("hearts", "faded7e05777a5dc"), ("hula", "8c22ac3edd29c6a6")])
def test_a_game_with_no_id_keeps_the_one_that_earlier_versions_gave_it(game, known_as):
    assert Match(GAMES[game], GAMES[game].options()).id == known_as
