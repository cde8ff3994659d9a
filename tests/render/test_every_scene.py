import pytest
from pygame import FRect

from game.text.language import LANGUAGES
from render.base import theme
from render.ui.controls import Control
from render.ui.scene import Scene
from render.ui.widgets.buttons import chip
from tests.render.audit import faults
from tests.render.players import wait_for_player
from tools.screens import SIZES, TOURS, walk

SMALLEST = (theme.LEAST_WIDE, theme.LEAST_TALL)


@pytest.mark.soak
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
def test_text_is_whole_and_legible_and_buttons_fit_a_finger(
    open_window, remembering_coach, monkeypatch, tour, language
):
    driver = open_window(coach=tour == "coach", lang=language)
    found = {name: faults(driver, monkeypatch) for name in walk(driver, TOURS[tour], SIZES + SMALLEST)}
    assert found
    report = [f"{name}: {fault}" for name, wrong in found.items() for fault in wrong]
    assert not report, "\n".join(report)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda canvas: canvas.text("A very long label", (200, 200), width=30), "clipped"),
        (lambda canvas: canvas.text("At the edge", (0, 200)), "clipped"),
        (lambda canvas: [canvas.text(word, (200, 200)) for word in ("One", "Other")], "overlap"),
        (lambda canvas: canvas.text("ก", (200, 200)), "no glyph"),
        (lambda canvas: canvas.text("Faint", (200, 200), colour=theme.KEY_BRIGHT), "contrast"),
        (
            lambda canvas: (canvas.text("Under", (200, 200)), canvas.box(FRect(190, 180, 60, 60), theme.KEY)),
            "covered",
        ),
        (
            lambda canvas: (
                canvas.box(FRect(180, 180, 40, 40), theme.KEY),
                canvas.text("Far too wide", (200, 200)),
            ),
            "spills",
        ),
        (
            lambda canvas: canvas.controls.add(Control("tiny", "Tiny", FRect(9, 9, 43, 60), print)),
            "too small",
        ),
        (lambda canvas: canvas.controls.add(Control("bare", "", FRect(9, 9, 60, 60), print)), "no label"),
    ],
)
def test_the_audit_finds_each_kind_of_fault(open_window, monkeypatch, draw, fault):
    driver = open_window()
    scene = Scene(driver.ui)
    scene.draw = draw
    driver.ui.stack.push(scene)
    driver.settle()
    assert any(found.startswith(fault) for found in faults(driver, monkeypatch))


@pytest.mark.parametrize(
    ("where", "what"),
    [
        (lambda board: board.layout.seats[1].centre, "seat 1"),
        (lambda board: board.layout.seats[2].plate.center, "seat 2"),
        (lambda board: board.sprites[board.hand[-1]].pose[:2], "the "),
    ],
)
def test_the_audit_finds_a_mark_on_a_seat_or_a_card(open_window, monkeypatch, where, what):
    driver = open_window(game="hearts")
    wait_for_player(driver)
    driver.settle()
    assert not faults(driver, monkeypatch)
    driver.scene.table.company.draw = lambda canvas: chip(canvas, "", where(driver.scene.board))
    assert any(found.startswith("covers") and what in found for found in faults(driver, monkeypatch))
