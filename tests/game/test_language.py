import re
import string
import tomllib

import pytest

from game.core.cards import card
from game.text.language import LANGUAGES, LOCALES, Phrase, _flatten, catalogue, with_particle


def blanks(text):
    return {re.split(r"[.\[]", name)[0] for _, name, _, _ in string.Formatter().parse(text) if name}


def test_both_languages_have_the_same_keys():
    assert catalogue("en").texts.keys() == catalogue("ko").texts.keys()


def test_korean_asks_for_no_value_that_english_does_not():
    english, korean = catalogue("en").texts, catalogue("ko").texts
    assert [key for key, text in english.items() if not blanks(korean.get(key, "")) <= blanks(text)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_file_overrides_the_key_of_another(language):
    tables = [tomllib.loads(path.read_text(encoding="utf-8")) for path in (LOCALES / language).glob("*.toml")]
    keys = [key for table in tables for key, _ in _flatten(table)]
    assert sorted(keys) == sorted(set(keys))


@pytest.mark.parametrize(("count", "word"), [(0, "cards"), (1, "card"), (2, "cards")])
def test_a_word_fits_its_number(count, word):
    assert f"has {count} {word}," in catalogue("en")("record.hand_size", seat=0, count=count, size=13)


@pytest.mark.parametrize(
    ("figure", "word"),
    [("1", "pt"), ("−1", "pt"), ("+1", "pt"), (-1, "pt"), ("1.0", "pts"), ("11", "pts"), ("0", "pts")],
)
def test_a_word_fits_a_figure_that_is_already_text(figure, word):
    assert catalogue("en")("hearts.cost", amount=figure) == f"{figure} {word}"


FIXED_LIMITS = {"record.too_deep", "record.number_too_long", "record.too_many_rounds", "arena.bad_timeout"}
ONLY_FOR_SEVERAL = {"storage.many_damaged", "storage.many_newer", "storage.many_unreadable"}
TABLE_SIZES = {"arena.wrong_count", "record.bad_hands"}  # a table has at least two seats
COUNTED = "pts|points|cards|spades|hearts|tricks|moves|rounds|games|deals|seats|seatings|players|entrants"
COUNTED += "|mistakes|files|lines|seconds|days|times|stakes|levels|digits|texts|bytes|characters"
BARE_PLURAL = re.compile(
    rf"\{{[^{{}}|]+\}} (?:(?:other|unseen|low|higher|more|or more|sure) )?(?:{COUNTED})\b"
)


@pytest.mark.parametrize("path", sorted((LOCALES / "en").glob("*.toml")), ids=lambda path: path.stem)
def test_no_english_plural_follows_a_figure_that_may_be_one(path):
    texts = _flatten(tomllib.loads(path.read_text(encoding="utf-8")))
    assert {
        key for key, text in texts if BARE_PLURAL.search(text)
    } <= FIXED_LIMITS | TABLE_SIZES | ONLY_FOR_SEVERAL


def test_the_search_for_bare_plurals_finds_them():
    assert all(map(BARE_PLURAL.search, ("{amount} pts", "Behind {count:,} other spades, it")))
    assert not BARE_PLURAL.search("{count} {count:card|cards}")


@pytest.mark.parametrize(
    "name", ["hula_rules", "hula_table", "coach", "reasons", "pages", "screens", "table"]
)
def test_korean_uses_the_words_of_the_table(name):
    text = (LOCALES / "ko" / f"{name}.toml").read_text(encoding="utf-8")
    assert not re.findall("더미|이어지는 패|등록 패|패 털기|안 보인 카드|도움 받은 게임", text)


def test_a_joker_is_called_by_its_name_in_a_sentence():
    assert catalogue("ko")("hula.prompt.drew", card=card("X1")) == "조커를 받았습니다."
    assert catalogue("en")("hula.prompt.drew", card=card("X2")) == "You drew the joker."


@pytest.mark.parametrize(
    ("word", "particles", "joined"),
    [
        ("미오", "이/가", "미오가"),
        ("민준", "이/가", "민준이"),
        ("서울", "으로/로", "서울로"),
        ("민준", "으로/로", "민준으로"),
        ("Tom", "은/는", "Tom은"),
        ("Leo", "은/는", "Leo는"),
        ("7", "을/를", "7을"),
        ("9", "을/를", "9를"),
    ],
)
def test_a_particle_fits_the_word_before_it(word, particles, joined):
    assert with_particle(word, *particles.split("/")) == joined


def test_a_phrase_inside_a_phrase_is_said_in_the_same_language():
    phrase = Phrase(
        "record.in_round", {"round": 2, "cause": Phrase("record.card_twice", {"cards": card("TH")})}
    )
    assert catalogue("ko").say(phrase) == "2번째 판: 두 번 이상 나온 카드: 10♥."
