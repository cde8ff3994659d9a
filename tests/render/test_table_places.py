"""What the table remembers, and where its panels stand."""

import pygame
import pytest
from pygame import FRect

from game.core.cards import Suit
from game.hearts.rules import QUEEN_OF_SPADES
from game.storage.settings import FELTS
from render.art.cards import DeckStyle, suit_colour
from render.base import theme
from render.base.palette import on_felt, on_paper
from render.graphics import typeset
from render.ui.controls import Role
from render.ui.question import Question
from render.ui.widgets.note import Note, draw_note
from tests.render.art.pixels import contrast
from tests.render.audit import faults
from tests.render.inspecting import shown_text
from tools.tours.staging import turn_in


def late(view):
    return len(view.tricks) > 7 and len(view.trick.cards) == 3 and max(view.points) > 13


@pytest.mark.parametrize("me", [0, 2])
def test_won_tricks_lie_by_their_taker_with_only_the_hearts_and_the_queen_showing(open_window, me):
    driver = open_window()
    board = driver.sit(turn_in("hearts", late, me=me)).board
    places = board.places()
    for trick in board.view.tricks:
        for card in trick.cards:
            assert board.layout.piles[board.side_of(trick.winner)].collidepoint(places[card][:2])
            assert places[card].face == (card.suit is Suit.HEARTS or card == QUEEN_OF_SPADES)


@pytest.mark.parametrize("size", [(1000, 660), (480, 780)])
@pytest.mark.parametrize("game", ["hearts", "hula"])
def test_a_notice_and_a_question_stand_clear_of_every_seat_and_card(open_window, monkeypatch, game, size):
    driver = open_window(size)
    driver.sit(turn_in(game, late if game == "hearts" else lambda view: len(view.melds) > 3))
    driver.ui.notices.show(driver.ui.words("friends.next_began"))
    driver.settle()
    assert driver.ui.words("friends.next_began")[:12] in shown_text(driver, monkeypatch)
    assert not faults(driver, monkeypatch)
    driver.ui.stack.push(Question(driver.ui, driver.ui.words("help.title"), driver.ui.words("help.text")))
    driver.settle()
    assert driver.ui.stack.question and not faults(driver, monkeypatch)


def test_a_control_is_found_by_its_label_and_role_and_names_its_key_only_in_a_tooltip(
    open_window, monkeypatch
):
    driver = open_window()
    driver.sit(turn_in("hearts", late))
    assert not driver.scene.controls.labelled("Counter", Role.SWITCH).chosen
    assert driver.scene.controls.labelled("Counter", Role.BUTTON) is None
    driver.tap("Counter")
    assert driver.scene.controls.labelled("Counter", Role.SWITCH).chosen
    assert "Key: C" not in shown_text(driver, monkeypatch)
    driver.step(60)
    driver.mouse(pygame.MOUSEMOTION, driver.where("Counter"))
    driver.step()
    assert "Key: C" in shown_text(driver, monkeypatch)


@pytest.mark.parametrize("four_colour", [False, True])
@pytest.mark.parametrize("ink", [theme.ON_DARK, theme.ON_LIGHT])
def test_a_suit_in_text_has_the_colour_that_it_has_on_the_cards(ink, four_colour):
    style = DeckStyle(four_colour)
    for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES):
        line = typeset.draw_line(suit.symbol, 60, True, ink, style)
        assert line.get_at(line.get_rect().center)[:3] == pytest.approx(suit_colour(suit, style), abs=3)


@pytest.mark.parametrize("felt", FELTS)
@pytest.mark.parametrize("ground", [on_felt, on_paper])
def test_every_ink_reads_on_every_panel_of_every_felt(felt, ground):
    def reads(ink, fill):
        ratio = contrast(ground(felt)[ink], ground(felt)[fill])
        return max(ratio, 1 / ratio)

    for ink in (theme.TEXT, theme.QUIET, theme.GAIN, theme.LOSS, theme.COACH):
        for fill in (theme.PANEL, theme.ROW, theme.ROW_BEST, theme.KEY):
            assert reads(ink, fill) >= 4.5, (ink, fill)
    for fill in (theme.TEXT, theme.CHOSEN, theme.GAIN, theme.LOSS, theme.COACH):
        assert reads(theme.INVERSE, fill) >= 4.5, fill


@pytest.mark.parametrize(("height", "is_shown"), [(120, True), (70, False)])
def test_a_note_explains_its_figures_only_if_some_of_them_fit(open_window, monkeypatch, height, is_shown):
    driver = open_window()
    note = Note("Advice", rows=[("A choice", "+3")], legend="The costs")
    monkeypatch.setattr(
        driver.scene, "draw", lambda canvas: draw_note(canvas, FRect(0, 0, 300, height), note)
    )
    text = shown_text(driver, monkeypatch)
    assert "Advice" in text
    assert ("The costs" in text, "+3" in text) == (is_shown, is_shown)
