"""The review's list, graph, switches and place for notices."""

import pytest

from game.core.cards import cards
from game.hearts.rules import HouseRules
from game.registry import GAMES
from game.text.language import catalogue
from render.coach.review_layout import review_layout
from render.coach.timeline import Timeline
from render.registry import ui_of
from render.ui.controls import Role
from tests.game.hula.matches import hula
from tests.render.inspecting import shown_text
from tools.driver import played

WIDE, TALL = (1280, 800), (480, 800)


def finished(game, options=None):
    return played(game, lambda match: match.turn is None, options, "easy")


def timeline_of(match, seat=0):
    return Timeline(match.rounds[0], seat, ui_of(match.spec.name).chapters, catalogue("en"), "ABCD")


def listed(driver):
    return [each for each in driver.scene.controls.all if each.role is Role.ITEM]


def test_hearts_is_listed_as_the_seats_own_pass_and_each_trick_with_its_taker():
    match = finished("hearts", HouseRules(jack_diamonds=True))
    view = match.position.view(2)
    passed, *tricks = (entry.chapter for entry in timeline_of(match, 2).entries)
    assert (passed.groups, passed.detail) == ((view.passed,), "to D")
    assert [(each.title, *each.groups) for each in tricks] == [
        ("ABCD"[trick.winner], trick.cards) for trick in view.tricks
    ]
    said = [int(each.detail.replace("−", "-").split()[1]) for each in tricks if each.detail != "took it"]
    assert sum(said) == 26 - 10


def test_hula_is_listed_by_turns_with_what_was_laid_and_thrown_and_only_ones_own_decline():
    hands = ["2C 3C 4C 8C 9D TS JC", "2D 3S 5C 6D 8S TC QD", "JH JS 2H 5H 8H KS AS"]
    moves = ["0 draw", "0 meld 2C 3C 4C", "0 discard JC", "2 decline", "1 draw", "1 discard QD"]
    match = hula(hands, "KD AC 9H", moves, battle=True)
    turns = [(1, "A", "melded", (cards("2C 3C 4C"), cards("JC"))), (2, "B", "discarded", (cards("QD"),))]
    assert [entry.chapter[1:5] for entry in timeline_of(match).entries] == turns
    turns.insert(1, (None, "C", "declined", ((),)))
    assert [entry.chapter[1:5] for entry in timeline_of(match, 2).entries] == turns


@pytest.mark.parametrize("game", GAMES)
def test_at_any_point_the_list_holds_every_move_shown_and_no_card_that_the_seat_has_not_seen(game):
    match = finished(game)
    for count in range(len(match.rounds[0].moves) + 1):
        part = match.rewound(0, count)
        timeline, view = timeline_of(part, 1), part.position.view(1)
        moves = [number for number, still in enumerate(timeline.stills) if still.shown is not None]
        assert [number for entry in timeline.entries for number in entry.stills] == moves
        shown = {card for entry in timeline.entries for group in entry.chapter.groups for card in group}
        assert shown & set(view.unseen) <= set(match.rounds[0].opening.hands[1])


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_taps_alone_walk_the_whole_list_which_follows_the_position(open_window, size):
    match = finished("hearts")
    driver = open_window(size, review=match)
    if size == TALL:
        driver.tap("tab:list")
    for number, trick in enumerate([None, *match.position.view(0).tricks]):
        driver.tap(f"entry:{number}")
        assert [each.name for each in listed(driver) if each.chosen] == [f"entry:{number}"]
        assert trick in (None, driver.scene.board.trick)
    driver.press("home", "down", "down", "down", "up")
    assert [each.name for each in listed(driver) if each.chosen] == ["entry:1"]


def test_a_drag_along_the_list_looks_further_and_leaves_the_position(open_window):
    driver = open_window(review=finished("hearts"))
    driver.drag(driver.where("entry:3"), driver.where("entry:0"), touch=True)
    assert (listed(driver)[0].name, driver.scene.at) == ("entry:3", 0)


def test_a_jump_lands_on_the_entrys_mistake_or_else_at_its_end():
    timeline = timeline_of(finished("hearts"))
    assert [timeline.stills[timeline.stop_in(1, wrong)].shown for wrong in ([], [5], [9])] == [7, 5, 7]


def test_the_switches_and_rounds_keep_their_keys_behind_another_tab(open_window):
    match = played("hearts", lambda match: len(match.rounds) == 2, level="easy")
    driver = open_window(TALL, review=match)
    driver.press("pageup", "pagedown", "pagedown", "l")
    assert (driver.scene.round_index, driver.scene.board.space.open_hands) == (1, True)
    driver.press("c")
    assert driver.scene.board.space.counter and driver.scene.board.layout.counter
    driver.tap("tab:table")
    assert driver.scene.controls.labelled("Counter", Role.SWITCH).chosen
    driver.tap("Earlier")
    assert driver.scene.round_index == 0
    assert not driver.ui.settings.counter


@pytest.mark.parametrize("size", [WIDE, TALL])
def test_a_notice_stands_in_the_panel_in_the_verdicts_place(open_window, monkeypatch, size):
    driver = open_window(size, review=finished("hearts"))
    assert "The deal" in shown_text(driver, monkeypatch)
    driver.press("m")
    canvas = driver.loop.compose()
    assert review_layout(canvas.size).panel.contains(canvas.note_place)
    assert "The deal" not in shown_text(driver, monkeypatch)


def test_the_list_follows_a_change_of_language(open_window, monkeypatch):
    driver = open_window(review=finished("hearts"))
    driver.ui.change_settings(language="ko")
    assert "미오에게" in shown_text(driver, monkeypatch)
