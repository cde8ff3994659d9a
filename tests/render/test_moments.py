from collections import Counter
from random import Random
from types import SimpleNamespace

import pygame
import pytest

from game.core.seats import CAST, OPPONENTS, Seat, Seating
from game.text.language import LANGUAGES, catalogue
from render.art.moments.cel import Cel
from render.art.portraits import Mood
from render.base import theme
from render.graphics import typeset
from render.platform.loop import STEP
from render.table.moments import QUICK_EXIT, Moment, Moments
from render.table.roster import Roster
from render.table.staging.plans import PLANS
from render.table.talk import OCCASIONS, Talk, lines_of
from tests.render.audit import faults
from tools.big_moments import bring_about, sit_before

SMALL = [moment for moment in Moment if not PLANS[moment].is_grand]
TOPICS = sorted({topic for occasion in OCCASIONS.values() for topic in occasion[1:] if topic})
TABLE = SimpleNamespace(computers={1, 2, 3}, characters=("you", *OPPONENTS))


def reach(driver, moment):
    table = sit_before(driver, moment)
    bring_about(driver, table, moment)
    return table


def drawn_by_moments(driver, monkeypatch):
    """The items of the next frame that lie above the table's cards."""
    found, plain = [], Moments.draw

    def draw(self, canvas, layout):
        first = len(canvas.items)
        plain(self, canvas, layout)
        found[:] = canvas.items[first:]

    with monkeypatch.context() as patch:
        patch.setattr(Moments, "draw", draw)
        driver.loop.compose()
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_character_has_lines_of_its_own_for_everything_and_they_fit_a_plate(language):
    pygame.font.init()
    lines = [lines_of(catalogue(language), who, topic) for who in CAST for topic in TOPICS]
    every = [line for some in lines for line in some]
    assert min(map(len, lines)) >= 3
    assert len(set(every)) == len(every)
    assert [line for line in every if typeset.measure(line, 14, True) > 140 - theme.GAP] == []


def test_a_character_says_all_its_lines_before_it_repeats_one():
    talk, words = Talk(SimpleNamespace(computers={1}, characters=("you", "leo")), Random(1)), catalogue("en")
    lines = lines_of(words, "leo", "shot_moon")
    assert sorted(talk.remark(words, Moment.MOON, 1, None)[1] for _ in lines) == sorted(lines)


def test_a_line_follows_what_the_moment_means_to_its_speaker():
    talk, words = Talk(TABLE, Random(1)), catalogue("en")
    said = {talk.remark(words, Moment.HULA, 1, 2) for _ in range(200)}
    topics = {1: "won_whole", 2: "pays_for_all", 3: "beaten"}
    assert said == {(n, line) for n in topics for line in lines_of(words, OPPONENTS[n - 1], topics[n])}


def test_most_heart_breakings_pass_without_a_word():
    talk = Talk(TABLE, Random(1))
    spoke = Counter(bool(talk.remark(catalogue("en"), Moment.HEARTS_BROKEN, 1, None)) for _ in range(200))
    assert 0 < spoke[True] < spoke[False] / 2


def test_nothing_is_said_for_a_person_even_one_named_as_a_character(open_window):
    seating = Seating((Seat("A"), Seat("Mio"), Seat("Leo", "easy"), Seat("B")))
    talk = Talk(Roster(open_window().ui, seating, 0), Random(1))
    remarks = [talk.remark(catalogue("en"), moment, seat, None) for moment in Moment for seat in range(4)]
    assert {remark[0] for remark in remarks if remark} == {2}


@pytest.mark.parametrize(
    ("settings", "is_shown", "is_said"),
    [({}, True, True), ({"table_talk": False}, True, False), ({"speed": "instant"}, False, False)],
)
def test_talk_can_be_turned_off_and_with_no_pauses_nothing_is_shown(open_window, settings, is_shown, is_said):
    driver = open_window((480, 800), game="hearts", speed=settings.get("speed", "normal"))
    driver.ui.change_settings(**settings)
    board = driver.scene.board
    assert board.moments.stage(Moment.MOON, "Moon", 1) == PLANS[Moment.MOON].pause
    driver.ui.now += 1
    driver.loop.compose()
    assert (board.moments.shown is Moment.MOON, bool(board.people.speech)) == (is_shown, is_said)


def test_a_moment_makes_way_when_a_tap_hurries_the_game_to_the_players_turn(open_window):
    driver = open_window((480, 800), speed="normal")
    table = reach(driver, Moment.THANK)
    began = driver.ui.now
    while not table.can_move:
        table.hurry()
        driver.step()
    driver.step(round(QUICK_EXIT / STEP) + 2)
    assert driver.ui.now - began < PLANS[Moment.THANK].length / 2
    assert table.board.moments.shown is None


@pytest.mark.soak
def test_the_shooter_is_delighted_for_as_long_as_the_moon_is_up(open_window):
    driver = open_window((480, 800), speed="slow")
    board = reach(driver, Moment.MOON).board
    shooter, moods = board.view.points.index(26), set()
    until = driver.ui.now + PLANS[Moment.MOON].length * driver.ui.pace - 0.2
    while driver.ui.now < until:
        moods.add(board.people.mood(shooter))
        driver.loop.frame(3 * STEP)
    assert moods == {Mood.GRIN}


@pytest.mark.soak
@pytest.mark.parametrize("moment", Moment)
def test_after_the_chores_a_moment_has_nothing_left_to_paint(open_window, monkeypatch, moment):
    driver = open_window(speed="normal")
    table = sit_before(driver, moment)
    list(table.board.moments.chores(table.board.layout))
    painted, plain = [], Cel.painted
    monkeypatch.setattr(Cel, "painted", lambda cel, scale: painted.append(cel.name) or plain(cel, scale))
    bring_about(driver, table, moment)
    driver.until(lambda: table.board.moments.shown is not moment, stride=2)
    assert painted == []


@pytest.mark.soak
@pytest.mark.parametrize("moment", SMALL)
@pytest.mark.parametrize("size", [(1280, 800), (480, 800)])
def test_a_small_moment_never_rises_over_the_cards_on_the_table(open_window, monkeypatch, size, moment):
    driver = open_window(size, speed="normal")
    board, tops = reach(driver, moment).board, []
    while board.moments.shown is moment:
        items = drawn_by_moments(driver, monkeypatch)
        tops += [item.area[1] + item.image.get_bounding_rect(150).top for item in items if item.alpha > 150]
        driver.loop.frame(3 * STEP)
    assert min(tops) / driver.app.window.unit >= board.layout.prompt.top - theme.GAP - 2


@pytest.mark.soak
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("moment", Moment)
def test_the_still_version_holds_still_and_its_words_are_legible(open_window, monkeypatch, moment, language):
    driver = open_window(speed="normal", lang=language)
    driver.ui.change_settings(reduced_motion=True)
    show = reach(driver, moment).board.moments._show
    show.headline += "!"  # the table may have a sign of its own with the same words
    first = drawn_by_moments(driver, monkeypatch)
    driver.step(6)
    assert first and drawn_by_moments(driver, monkeypatch) == first
    for size in (theme.LEAST_WIDE, theme.LEAST_TALL):
        driver.resize(size)
        found = [
            fault for fault in faults(driver, monkeypatch) if not fault.startswith(("covers", "overlap"))
        ]
        assert [fault for fault in found if fault.endswith((repr(show.headline), repr(show.byline)))] == []
