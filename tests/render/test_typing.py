"""The text field and our own keys, and names that the font cannot draw."""

import json
import string
from random import Random

import pygame
import pytest
from pygame.event import Event, post

from game.records.record import write_record
from game.text.language import LANGUAGES, catalogue
from render.art.cards import DeckStyle
from render.base import theme
from render.graphics import typeset
from render.ui.text_prompt import TextPrompt
from tests.render.audit import faults, glyphs
from tests.render.inspecting import shown_text
from tools.driver import played

LINK = "http://192.168.0.12:8080/r/Qx7_k?seat=2&name=a%20b#Zz-9"


def open_name(driver):
    for name in ("settings", "name"):
        driver.tap(name)
    return driver.scene.field


@pytest.fixture
def at_name(open_window):
    driver = open_window((480, 800))
    return driver, open_name(driver)


@pytest.fixture
def at_link(open_window):
    driver, kept = open_window((480, 800)), []
    driver.ui.stack.push(TextPrompt(driver.ui, "Link", "", 200, kept.append, hangul=False))
    driver.step()
    return driver, driver.scene.field, kept


def tap_keys(driver, *keys):
    for key in keys:
        driver.tap(f"key:{key}")


def test_touch_alone_types_a_name_in_both_scripts_and_it_is_kept(open_window):
    driver = open_window((480, 800), lang="ko")
    open_name(driver)
    tap_keys(driver, "shift", *"ㄲㅗㅊㄴㅣㅁ ", "latin", "shift", *"Jo2")
    driver.tap("ok")
    assert open_window().ui.settings.name == "꽃님 Jo2"


def test_our_keys_have_every_ascii_character_and_every_letter_of_the_korean_keyboard(at_name):
    driver, found = at_name[0], set()
    for key in ("latin", "shift", "hangul", "shift", "signs", "shift"):
        tap_keys(driver, key)
        names = [control.name.removeprefix("key:") for control in driver.scene.controls.all]
        assert len(names) == len(set(names))
        found |= {name for name in names if len(name) == 1}
    assert found >= {
        *string.printable.strip(),
        *" ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ",
    }
    assert all(typeset.drawable(letter) for letter in found)


def test_erasing_takes_a_letter_from_an_open_syllable_and_then_whole_syllables(at_name):
    driver, field = at_name
    tap_keys(driver, "hangul", *"ㅎㅏㄴㄷㅏㄹㄱ")
    seen = []
    for _ in range(6):
        tap_keys(driver, "erase")
        seen.append(field.text)
    assert seen == ["한달", "한다", "한ㄷ", "한", "", ""]


def test_a_full_field_still_finishes_its_last_syllable_and_says_that_it_is_full(at_name, monkeypatch):
    driver, field = at_name
    driver.type("x" * 11)
    tap_keys(driver, "hangul", *"ㅈㅜㄴ")
    assert (field.text, field.complaint) == ("x" * 11 + "준", None)
    for key in ("ㅣ", "1"):
        tap_keys(driver, key)
        assert field.text == "x" * 11 + "준"
        assert "room for 12 characters" in shown_text(driver, monkeypatch)


def test_tab_passes_over_our_keys(at_name):
    driver, visited = at_name[0], set()
    for _ in range(6):
        driver.press("tab")
        visited.add(driver.scene.controls.focus)
    assert visited == {"close", "paste", "ok"}


@pytest.mark.parametrize("commits_anyway", [False, True])
def test_clear_while_composing_leaves_nothing(at_name, monkeypatch, commits_anyway):
    (driver, field), stops = at_name, []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: stops.append(True))
    driver.type("홍길")
    driver.type("동", composing=True)
    driver.click("clear")
    assert stops, "the input method still holds the syllable"
    driver.type("", composing=True)
    if commits_anyway:
        driver.type("동")
    assert field.text == ""
    driver.type("동", composing=True)
    driver.type("동")
    assert field.text == "동"


def test_clear_works_on_a_first_syllable_that_is_still_open(at_name):
    driver, field = at_name
    driver.type("홍", composing=True)
    driver.click("clear")
    assert field.text == ""


def test_backspace_is_the_input_methods_even_while_it_composes_what_cannot_be_shown(at_name):
    driver, field = at_name
    driver.type("a")
    driver.type("金", composing=True)
    driver.press("backspace")
    assert field.text == "a"


def test_our_keys_and_an_input_method_take_turns_and_nothing_is_doubled(at_name):
    driver, field = at_name
    driver.type("홍", composing=True)
    tap_keys(driver, "hangul", *"ㄱㅣ")
    driver.type("", composing=True)
    driver.type("홍")
    tap_keys(driver, "ㄹ")
    driver.type("도", composing=True)
    driver.type("동")
    assert field.text == "홍길동"


def test_candidates_are_placed_at_the_caret_in_the_windows_own_measure(open_window, monkeypatch):
    driver, places = open_window((1920, 1200)), []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", lambda rect: places.append(pygame.Rect(rect)))
    field = open_name(driver)
    empty = places[-1]
    driver.type("민준")
    assert empty.h == theme.BUTTON * 1.5
    assert empty.centery == pytest.approx(field._rect.centery * 1.5, abs=1)
    assert places[-1].x - empty.x == pytest.approx(typeset.measure("민준", 30, True), abs=1)


@pytest.mark.parametrize(
    "way", [("v", pygame.KMOD_LCTRL), ("v", pygame.KMOD_LGUI), ("insert", pygame.KMOD_LSHIFT), None]
)
def test_a_link_is_pasted_whole_by_each_systems_keys_or_by_touch(at_link, way):
    driver, _, kept = at_link
    pygame.scrap.put_text(f"  {LINK}\r\n")
    driver.press(way[0], held=way[1]) if way else driver.tap("paste")
    driver.press("enter")
    assert kept == [LINK]


def test_paste_goes_by_the_keys_place_under_a_korean_layout_and_altgr_is_not_ctrl(at_name):
    driver, field = at_name
    pygame.scrap.put_text("\u1106\u1175\u11ab")  # 민, in parts, as a Mac may give it
    for held in (pygame.KMOD_LCTRL, pygame.KMOD_LCTRL | pygame.KMOD_RALT):
        post(Event(pygame.KEYDOWN, key=ord("ㅍ"), mod=held, scancode=pygame.KSCAN_V))
    driver.step()
    assert field.text == "민"


@pytest.mark.parametrize(
    ("clipboard", "text", "said"),
    [
        ("", "", "no text"),
        ("ab\n\tc" + "x" * 100_000, "ab cxxxxxxxx", "room for 12"),
        ("Jo👩‍👧", "Jo", "2 char"),
    ],
    ids=["empty", "huge", "emoji"],
)
def test_what_a_paste_leaves_out_is_said(at_name, monkeypatch, clipboard, text, said):
    driver, field = at_name
    pygame.scrap.put_text(clipboard)
    driver.tap("paste")
    assert field.text == text
    assert said in shown_text(driver, monkeypatch)


def test_the_caret_moves_by_keys_and_by_touch(at_name):
    driver, field = at_name
    driver.type("abcd")
    driver.press("left", "left", "backspace", "delete")
    driver.type("X")
    driver.press("home", "left", "right")
    driver.type("Y")
    driver.press("end")
    driver.type("Z")
    start = (field._rect.x + 4, field._rect.centery)
    driver.drag(start, start, touch=True)
    tap_keys(driver, "1")
    assert field.text == "1aYXdZ"


def test_a_long_text_scrolls_with_the_caret(at_link, monkeypatch):
    driver = at_link[0]
    driver.type(LINK)
    driver.settle()
    for key, seen, unseen in (("end", "Zz-9", "http"), ("left", "Zz-9", "http"), ("home", "http", "Zz-9")):
        driver.press(key)
        shown = shown_text(driver, monkeypatch)
        assert seen in shown and unseen not in shown
    assert not faults(driver, monkeypatch)


def test_no_mix_of_edits_overfills_the_field_or_lets_in_a_box(at_name):
    (driver, field), rng = at_name, Random(1)
    texts = ["", "a", "민", "金", "😀", "\0", "\u200b", "にほんご" * 9]
    edits = [
        lambda: driver.type(rng.choice(texts), composing=rng.random() < 0.5),
        lambda: driver.press(rng.choice(["left", "right", "home", "end", "delete", "backspace"])),
        lambda: (field.type(rng.choice("ㄱㄹㅅㅗㅏㅣa")), driver.loop.compose()),
        field.erase,
    ]
    lengths = set()
    for _ in range(400):
        rng.choice(edits)()
        lengths.add(len(field.text))
        assert set(map(ord, field.text)) <= glyphs()
    assert max(lengths) == 12


@pytest.mark.parametrize("composing", [False, True])
@pytest.mark.parametrize(
    ("typed", "kept", "said"), [("金民俊", "", "3 characters were"), ("준😀", "준", "1 character was")]
)
def test_what_the_font_cannot_draw_is_said_as_it_is_typed(at_name, monkeypatch, composing, typed, kept, said):
    driver, field = at_name
    driver.type(typed, composing)
    assert field.text == kept
    assert f"{said} left out" in shown_text(driver, monkeypatch)
    driver.type("a")
    assert field.complaint is None


@pytest.mark.parametrize(("name", "shown"), [("金民俊", "You"), ("Jun 😀", "Jun")])
def test_a_name_in_the_settings_file_is_never_boxes(open_window, tmp_path, monkeypatch, name, shown):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text(json.dumps({"format": 1, "name": name}))
    driver = open_window(game="hearts")
    assert driver.scene.board.roster.names[0] == shown
    driver.app.router.settings()
    driver.step()
    assert set(map(ord, shown_text(driver, monkeypatch))) <= glyphs()
    driver.click("name")
    assert "left out" in shown_text(driver, monkeypatch)
    driver.press("esc")
    assert driver.ui.settings.name == name


def test_the_names_in_a_record_are_never_boxes(open_window, tmp_path):
    seats = [{"name": "金民俊"}, {"name": "😀"}, {"name": "ก", "level": "easy"}, {"name": "Zoë❤️‍🔥"}]
    path, driver = tmp_path / "game.json", open_window()
    path.write_text(
        json.dumps(write_record(played("hearts", lambda match: match.turn is None)) | {"seats": seats})
    )
    post(Event(pygame.DROPFILE, file=str(path)))
    driver.until(lambda: hasattr(driver.scene, "board"))
    assert driver.scene.board.roster.names == ("You", "Player 2", "Noa", typeset.drawable("Zoë❤"))


def test_any_other_text_gets_a_question_mark_and_not_a_box(open_window):
    open_window()
    one, other = (
        typeset.draw_line(text, 17, False, theme.ON_DARK, DeckStyle()) for text in ("金é😀.json", "?é?.json")
    )
    assert pygame.image.tobytes(one, "RGBA") == pygame.image.tobytes(other, "RGBA")


def test_a_character_is_drawable_exactly_when_the_fonts_own_table_has_it(open_window):
    open_window()
    codes = {*glyphs(), *range(0x3400), *range(0x4E00, 0x4F00), *range(0x1F000, 0x1F700)}
    visible = "".join(filter(str.isprintable, map(chr, sorted(codes))))
    assert set(typeset.drawable(visible)) == {each for each in visible if ord(each) in glyphs()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_of_ours_gets_a_question_mark(open_window, language):
    open_window()
    letters = set("".join(catalogue(language).texts.values()))
    assert not [each for each in letters - {"?"} if "?" in typeset._runs(each)]
