import unicodedata

import pytest

from game.text.hangul import is_letter, with_letter, without_letter

SYLLABLES = [chr(code) for code in range(ord("가"), ord("힣") + 1)]
VOWEL_KEYS = {"WA": "O-A", "WAE": "O-AE", "OE": "O-I", "WEO": "U-EO", "WE": "U-E", "WI": "U-I", "YI": "EU-I"}


def typed(keys):
    text = ""
    for key in keys:
        text = text[:-1] + with_letter(text[-1:], key)
    return text


def keys_of(syllable):
    """From Unicode's own names for its parts, such as HANGUL JONGSEONG RIEUL-KIYEOK."""
    names = [unicodedata.name(part).split()[-1] for part in unicodedata.normalize("NFD", syllable)]
    letters = [letter for name in names for letter in VOWEL_KEYS.get(name, name).split("-")]
    return "".join(unicodedata.lookup(f"HANGUL LETTER {letter}") for letter in letters)


def test_every_syllable_can_be_typed_and_is_erased_a_key_at_a_time():
    for syllable in SYLLABLES:
        keys, left = keys_of(syllable), syllable
        assert typed(keys) == syllable
        assert all(map(is_letter, keys))
        for count in reversed(range(len(keys))):
            left = without_letter(left)
            assert left == typed(keys[:count])


def test_any_syllable_stays_whole_before_another():
    for first, second in zip(SYLLABLES, SYLLABLES[::-1], strict=True):
        assert typed(keys_of(first) + keys_of(second)) == first + second


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("ㅎㅗㅇㄱㅣㄹㄷㅗㅇ", "홍길동"),
        ("ㄷㅏㄹㄱㅏ", "달가"),
        ("ㅇㅣㅆㅓ", "이써"),
        ("ㅇㅏㅃ", "아ㅃ"),
        ("ㄱㄱㅏ", "ㄱ가"),
        ("ㄱㅏㅏ", "가ㅏ"),
        ("ㅗㅏㄴ", "ㅘㄴ"),
        ("ㅋㅋㅠㅠ", "ㅋ큐ㅠ"),
    ],
)
def test_a_letter_that_does_not_fit_begins_the_next_syllable(keys, text):
    assert typed(keys) == text
