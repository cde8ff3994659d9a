"""The window as the client of one seat, any seat."""

import gc
from types import FunctionType, ModuleType

import pytest

from game.bots.computer import at_once
from game.core.cards import Card
from game.core.match import Match
from game.core.seats import Seating
from game.registry import GAMES
from game.table.client import TableClient
from game.table.host import Host, Unsaved
from game.table.link import LocalLink
from game.table.policy import Policy
from render.app.router import Router
from render.scenes.pause import PauseScene
from render.table.table import Mode
from render.ui.context import Context
from tests.render.inspecting import shown_text
from tests.render.players import ByKeys, make, play_to_the_end, wait_for_player
from tools.driver import match_at, played, players_turn

SHORT = {"hearts": {"target": 1}, "hula": {"rounds": 1, "battle": True}}


def cards_within_reach(root):
    """Of every object that the scene refers to, short of the link to the host and what all scenes share."""
    found, seen = [root], {id(root)}
    for each in found:
        for inner in gc.get_referents(each):
            if id(inner) not in seen and not isinstance(
                inner, type | ModuleType | FunctionType | LocalLink | Router | Context
            ):
                seen.add(id(inner))
                found.append(inner)
    return {each for each in found if isinstance(each, Card)}


@pytest.mark.parametrize("me", [0, 2])
@pytest.mark.parametrize("game", GAMES)
def test_the_window_holds_no_card_that_its_seat_has_not_seen(open_window, game, me):
    driver, spec = open_window((480, 800)), GAMES[game]
    table = driver.sit(Match(spec, spec.options(**SHORT[game])).with_info(id="a", me=me, seed=2))
    for _ in range(4):
        wait_for_player(driver)
        position, view = match_at(table).position, table.board.view
        hidden = {*(card for hand in position.hands for card in hand), *getattr(position, "stock", ())}
        hidden -= {*view.hand, *getattr(view, "passed", ())}
        assert len(hidden) > 20
        # A view lists the cards that it has not seen, as one pile that says nothing of where each is.
        for each in (view, table.client.state.view):
            vars(each).pop("unseen", None)
        held = cards_within_reach(driver.scene)
        assert held >= set(view.hand) and not held & hidden
        make(ByKeys(driver), spec.level("normal")(view, match_at(table).rng(0, me)))


@pytest.mark.parametrize("game", GAMES)
def test_seat_2_is_at_the_bottom_and_its_game_is_counted_as_its_own(open_window, game):
    driver, spec = open_window((480, 800)), GAMES[game]
    seating = Seating.alone(["easy", "hard", "normal"], me=2)
    table = driver.sit(driver.app.store.new_game(spec, spec.options(**SHORT[game]), seating, 4))
    board = table.board
    assert [board.roster.names[seat] for seat, _ in board.seats()] == ["You", "Mio", "Leo", "Noa"]
    assert max(board.seats(), key=lambda each: each[1].centre[1])[0] == 2
    assert set(board.hand) == set(match_at(table).position.hands[2])
    match = play_to_the_end(ByKeys(driver))
    [entry] = driver.app.store.history()
    assert (entry.level, entry.score, entry.place) == ("mixed", match.scores[2], match.places[2])


def test_a_played_card_flies_from_the_hand_of_its_seat(open_window):
    driver = open_window(speed="normal")
    table = driver.sit(
        played(
            "hearts",
            lambda match: (
                players_turn(match) and len(match.position.tricks) == 1 and not match.position.trick.cards
            ),
            me=2,
        )
    )
    driver.press("enter")
    driver.until(lambda: len(table.board.trick.cards) == 2)
    sprite, left = table.board.sprites[table.board.trick.cards[1]], table.board.layout.seats[1]
    assert sprite.origin.face == 0
    assert abs(sprite.origin.x - left.centre[0]) < left.diameter


def test_an_open_menu_does_not_stop_a_table_that_others_share(open_window):
    driver = open_window()
    match = played("hula", lambda match: match.turn == 1 and not match.position.view(1).begun)
    host = Host(match, {0, 3}, Unsaved(), at_once(), lambda: driver.ui.now, Policy(think=0.2))
    table = driver.app.router.sit(TableClient(LocalLink(host, 0)), Mode())
    driver.press("esc")
    driver.step(300)
    assert isinstance(driver.scene, PauseScene)
    assert table.board.view.turn == host.match.turn == 3


def test_each_opponents_level_is_chosen_and_remembered_for_each_game_apart(open_window, monkeypatch):
    driver = open_window()
    for name in ("play:hearts", "level:easy", "opponent:2", "opponent:2", "opponent:3", "start"):
        driver.click(name)
    assert match_at(driver.scene.table).seating.opponents == ("easy", "hard", "normal")
    driver.press("esc")
    assert "Mio Easy Leo Hard Noa Normal" in shown_text(driver, monkeypatch)
    driver = open_window()
    for name in ("play:hula", "room:two_player", "opponent:1", "start"):
        driver.click(name)
    assert match_at(driver.scene.table).seating.opponents == ("hard",)
    settings = open_window().ui.settings
    assert (settings.opponents("hearts"), settings.opponents("hula")) == (
        ("easy", "hard", "normal", "easy"),
        ("hard", "normal", "normal", "normal"),
    )


@pytest.mark.parametrize(
    ("flag", "opponents"),
    [
        (("hard",), ("hard",) * 3),
        (("easy", "hard"), ("easy", "hard", "master")),
        (("easy", "hard", "normal"),) * 2,
    ],
)
def test_the_flag_gives_levels_for_this_run_alone(open_window, flag, opponents):
    open_window().ui.change_settings(levels={"hearts": ["master"] * 4})
    assert match_at(open_window(game="hearts", level=flag).scene.table).seating.opponents == opponents
    assert open_window().ui.settings.opponents("hearts") == ("master",) * 4


def test_a_review_of_another_seat_shows_and_judges_that_seat(open_window, monkeypatch):
    match = played("hula", lambda match: match.turn is None)
    driver = open_window(review=match, seat=2)
    review = driver.scene
    assert set(review.board.hand) == set(match.rounds[0].deal.hands[2])
    assert {match.rounds[0].moves[index][0] for index in review.analysis.choices} == {2}
    assert "Player 1" in shown_text(driver, monkeypatch)
    driver.press("p")
    assert driver.scene.table.client.seat == 2
