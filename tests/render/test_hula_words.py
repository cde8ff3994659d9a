"""What the Hula table says and shows is true of the position."""

import pytest

from game.hula.money import exact_money
from game.hula.rules import Room
from game.hula.words import room_sign
from game.text.language import LANGUAGES, catalogue
from render.table.results import ResultsScene
from tests.game.hula.matches import hula
from tests.render.inspecting import shown_text
from tests.render.players import wait_for_player

OTHER = "2C 4D 6S 8C 9D TS JC"
THIRD = "2D 3S 5C 6D 8S TC QD"
LONG_RUN = "3H 4H 5H 6H 7H"
DOWN = ["0 draw", "0 meld 3H 4H 5H", "0 attach 6H 0", "0 attach 7H 0", "0 discard KS"]
STOP_BEATEN = hula(
    [f"{LONG_RUN} AS 4S", "9C 9D 9H 9S 7C AC AD", THIRD],
    "KS KH KD",
    [
        *DOWN,
        "1 draw",
        "1 meld 9C 9D 9H",
        "1 attach 9S 1",
        "1 meld 7C",
        "1 discard KH",
        "2 draw",
        "2 discard KD",
        "0 stop",
    ],
)
THANKED_OUT = hula(
    ["3H 4H 5H 6H 2H KH KD", OTHER, THIRD],
    "KS",
    ["2 draw", "2 discard KS", "0 thank KD KH KS", "0 meld 2H 3H 4H", "0 attach 5H 1", "0 attach 6H 1"],
    first=2,
)


def seated(open_window, match, **flags):
    driver = open_window(**flags)
    driver.sit(match)
    wait_for_player(driver)
    return driver


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("match", [STOP_BEATEN, THANKED_OUT], ids=["stop", "thank"])
def test_after_a_penalty_each_sum_ends_in_what_the_seat_pays(open_window, match, language):
    results = seated(open_window, match, lang=language).scene
    assert isinstance(results, ResultsScene) and results.settlement.penalty
    for payment in results.settlement.payments:
        assert results.sum_of(payment)[-1].figure == "= " + exact_money(-match.scores[payment.seat], language)


def test_a_seat_that_beats_a_stop_is_not_said_to_have_stopped(open_window, monkeypatch):
    text = shown_text(seated(open_window, STOP_BEATEN, lang="ko"), monkeypatch)
    assert "미오 승리!" in text and "나 스톱박! 2억 독박" in text
    assert "스톱 성공" not in text


def test_the_two_player_room_shows_the_total_that_decides_the_round(open_window, monkeypatch):
    match = hula(["KH KS KD JH QS AS 2S", OTHER], hula_only=True)
    text = shown_text(seated(open_window, match), monkeypatch)
    assert match.position.view(0).total == 65
    assert "Total 26" in text
    assert "all 65 would count" in text


@pytest.mark.parametrize(
    ("hand", "moves", "prompt"),
    [
        ("3H 4H 5H 9S KD QC 2S", [], "Meld or discard."),
        ("3H 4H 5H 6H KD QC 2S", ["0 meld 3H 4H 5H"], "Attach or discard."),
        ("3H 4H 5H 6H 7S QC 2S", ["0 meld 3H 4H 5H"], "Meld, attach or discard."),
        ("3H 4H 5H 9S KD QC 2S", ["0 meld 3H 4H 5H"], "Discard a card."),
    ],
)
def test_the_prompt_offers_only_moves_that_are_possible(open_window, hand, moves, prompt):
    driver = seated(open_window, hula([hand, OTHER], "JH", ["0 draw", *moves]))
    assert driver.scene.prompt() == f"You drew the J♥. {prompt}"


def brightness(driver, name):
    rect, unit = driver.scene.controls.named(name).rect, driver.app.window.unit
    return (
        driver.app.window.surface.get_at((round((rect.x + 6) * unit), round(rect.centery * unit)))
        .grayscale()
        .r
    )


def test_an_allowed_stop_is_as_bright_as_the_draw_beside_it(open_window):
    driver = seated(
        open_window, hula([f"{LONG_RUN} AS 4S", OTHER], "KS KH", [*DOWN, "1 draw", "1 discard KH"]), lang="ko"
    )
    driver.settle()
    assert brightness(driver, "stop") >= brightness(driver, "draw") > 4 * brightness(driver, "thank")
    assert driver.scene.prompt() == "스톱 가능! (5점)"


@pytest.mark.parametrize(
    ("room", "pays"),
    [
        (Room(), "2등 2000만 · 3등 4000만 · 4등 5000만"),
        (Room(players=3), "2등 2000만 · 3등 4000만"),
        (Room(players=2), "2등 2000만"),
        (Room(payout="score"), "점당 2000만"),
    ],
)
def test_the_rooms_sign_says_what_each_place_pays(room, pays):
    assert room_sign(catalogue("ko"), room).replace("\N{NO-BREAK SPACE}", " ").endswith(f"룰 · {pays}")


def test_the_sign_is_on_the_table(open_window, monkeypatch):
    driver = seated(open_window, hula([f"{LONG_RUN} AS 4S", OTHER, THIRD]))
    assert "2nd 20M · 3rd 40M" in shown_text(driver, monkeypatch)
