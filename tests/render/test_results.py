"""The ceremony after a round, and the end of a game."""

from functools import cache
from itertools import combinations, product

import pygame
import pytest
from pygame import FRect

from audio.cues import Cue
from game.hearts.rules import HouseRules, moon_shooter
from game.text.language import LANGUAGES
from render.base import theme
from render.coach.review import ReviewScene
from render.scenes.menu import MenuScene
from render.table.finale import Finale
from render.table.podium import podium_for
from render.table.scene import TableScene
from render.table.story import ticks
from tests.game.hula.matches import hula
from tests.render.audit import faults
from tests.render.inspecting import shown_text
from tests.render.test_hula_words import STOP_BEATEN, THANKED_OUT
from tools.driver import match_at, played
from tools.tours.staging import show_results

SMALL = theme.LEAST_TALL
LOW_AT_THE_DEAL = ["AC AH AS 2H 2S 3H 3D", "2C 4D 6S 8C 9D TS JC"]


@cache
def hearts_round(target=100):
    return played("hearts", lambda match: match.turn is None, HouseRules(target=target), "easy")


def at_results(open_window, match, **flags):
    driver = open_window(SMALL, **flags)
    show_results(driver, match)
    return driver


@pytest.mark.parametrize(
    "hurry",
    [
        lambda driver: driver.press("enter"),
        lambda driver: driver.click("next"),
        lambda driver: driver.tap("next"),
    ],
    ids=["key", "mouse", "finger"],
)
def test_a_press_hurries_the_ceremony_and_only_the_next_one_goes_on(open_window, hurry):
    driver = at_results(open_window, THANKED_OUT, speed="normal")
    results = driver.scene
    assert not results.ceremony.is_over
    hurry(driver)
    assert driver.scene is results and results.ceremony.is_over
    hurry(driver)
    assert isinstance(driver.scene, TableScene)


@pytest.mark.parametrize("game", ["hula", pytest.param("hearts", marks=pytest.mark.soak)])
def test_a_ceremony_ends_in_the_picture_that_reduced_motion_gets_at_once_and_stays_there(open_window, game):
    match = hula(LOW_AT_THE_DEAL, rounds=1) if game == "hula" else hearts_round(1)
    ends = []
    for is_reduced in (False, True):
        driver = open_window(SMALL, fresh=True, speed="fast")
        driver.ui.change_settings(reduced_motion=is_reduced)
        show_results(driver, match)
        for _ in ("round", "game"):
            assert driver.scene.awaits_player == is_reduced
            driver.until(lambda: driver.scene.awaits_player, stride=6)  # noqa: B023
            driver.settle()
            sheet = driver.scene.controls.named("next").rect
            ends.append(
                pygame.image.tobytes(
                    driver.app.window.surface.subsurface(20, 20, 440, sheet.bottom - 20), "RGB"
                )
            )
            assert not any(driver.loop.frame(theme.FRAME) for _ in range(30))
            driver.press("enter")
    assert ends[:2] == ends[2:]


def test_each_stamp_lands_with_a_sound_of_its_own_before_the_money_goes(open_window, monkeypatch):
    driver, heard = at_results(open_window, STOP_BEATEN, speed="fast"), []
    monkeypatch.setattr(driver.ui.speaker, "play", lambda cue, pan=0: heard.append(cue))
    driver.until(lambda: driver.scene.awaits_player, stride=3)
    # The third seat never melded, and the first pays for all after its stop.
    assert heard == [Cue.STAMP, Cue.STAMP, Cue.COINS]


@pytest.mark.soak
def test_the_headline_names_whoever_shot_the_moon_and_else_whoever_took_least(open_window, monkeypatch):
    def alone_least(match):
        return match.turn is None and match.position.scores.count(min(match.position.scores)) == 1

    for shot in (False, True):
        match = played(
            "hearts",
            lambda match: alone_least(match) and (moon_shooter(match.position.tricks) is not None) == shot,  # noqa: B023
            level="easy",
        )
        driver, scores = at_results(open_window, match), match.position.scores
        name = driver.scene.roster.names[scores.index(min(scores))]
        assert f"{name} {'shot the moon' if shot else 'took least'}" in shown_text(driver, monkeypatch)


@pytest.mark.soak
def test_a_games_end_is_a_whole_screen_that_leads_to_the_review_and_the_menu(open_window, monkeypatch):
    match = hearts_round(1)
    driver = at_results(open_window, match)
    driver.click("next")
    finale = driver.scene
    assert isinstance(finale, Finale) and driver.ui.stack.floor is finale
    assert all(f"{score} point" in shown_text(driver, monkeypatch) for score in match.scores)
    driver.click("review")
    assert isinstance(driver.scene, ReviewScene)
    driver.press("esc")
    assert driver.scene is finale
    driver.click("menu")
    assert isinstance(driver.scene, MenuScene)


@pytest.mark.soak
def test_playing_again_keeps_the_rules(open_window):
    driver = at_results(open_window, hearts_round(1))
    driver.press("enter", "enter")
    again = match_at(driver.scene.table)
    assert again.options == HouseRules(target=1) and not again.over


@pytest.mark.soak
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("size", [theme.LEAST_TALL, theme.LEAST_WIDE])
def test_four_payers_with_long_sums_fit_the_smallest_windows(open_window, monkeypatch, size, language):
    hands = ["3H 4H 5H 6H 2H KH KD", "7C X1 6S 8C 9D TS JC", "7D X2 5C 6D 8S TC QD", "7S 2C 4D 9S JD QC AS"]
    moves = [
        "3 draw",
        "3 discard KS",
        "0 thank KD KH KS",
        "0 meld 2H 3H 4H",
        "0 attach 5H 1",
        "0 attach 6H 1",
    ]
    driver = open_window(size, lang=language)
    show_results(driver, hula(hands, "KS", moves, first=3, jokers=True, payout="score"))
    driver.scene.bills.append(driver.scene.bills[0])
    driver.loop.stale = True
    driver.settle()
    assert not faults(driver, monkeypatch)


@pytest.mark.parametrize(
    "window", [theme.LEAST_TALL, theme.USUAL_TALL, theme.LEAST_WIDE, (1422, 800), (800, 780)]
)
def test_the_podium_has_a_place_for_each_of_up_to_five_seats(window):
    for winners, others in product(range(1, 6), range(5)):
        if 2 <= winners + others <= 5:
            podium = podium_for(window, winners, others)
            plates = [seat.plate for seat in (podium.winners[0], *podium.others)]
            parts = [*plates, podium.ribbon, podium.story, podium.farewell, *podium.buttons]
            assert (len(podium.winners), len(podium.others)) == (winners, others)
            assert all(FRect((0, 0), window).contains(part) for part in parts)
            assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
            assert podium.story.h > 140


@pytest.mark.parametrize(
    ("low", "high", "most", "marks"),
    [
        (0, 113, 3, [0, 50, 100]),
        (-130, 200, 4, [-100, 0, 100, 200]),
        (1, 1, 5, [1]),
        (1, 1000, 2, [500, 1000]),
    ],
)
def test_an_axis_is_marked_in_round_figures(low, high, most, marks):
    assert list(ticks(low, high, most)) == marks
