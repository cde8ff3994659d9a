"""Hangul syllables, built a letter at a time as on the standard two-set (두벌식) keyboard."""

from __future__ import annotations

# In Unicode's order, from which a syllable's code follows.
_INITIALS = tuple("ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ")
_VOWELS = tuple("ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ")
_FINALS = ("", *"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ")
_PAIRS = "ㅗㅏㅘ ㅗㅐㅙ ㅗㅣㅚ ㅜㅓㅝ ㅜㅔㅞ ㅜㅣㅟ ㅡㅣㅢ"
_CLUSTERS = "ㄱㅅㄳ ㄴㅈㄵ ㄴㅎㄶ ㄹㄱㄺ ㄹㅁㄻ ㄹㅂㄼ ㄹㅅㄽ ㄹㅌㄾ ㄹㅍㄿ ㄹㅎㅀ ㅂㅅㅄ"
_JOINED = {each[:2]: each[2] for each in f"{_PAIRS} {_CLUSTERS}".split()}
_KEYS_OF = {joined: keys for keys, joined in _JOINED.items()}


def is_letter(text: str) -> bool:
    return text in _INITIALS or text in _VOWELS


def with_letter(syllable: str, letter: str) -> str:
    """The open syllable, or none, with one more letter. Of two characters, the first is finished."""
    initial, vowel, final = _parts(syllable)
    if letter in _VOWELS:
        if final:  # its last consonant begins the next syllable: 닭 and ㅏ give 달가
            keys = _KEYS_OF.get(final, final)
            return _syllable(initial, vowel, keys[:-1]) + _syllable(keys[-1], letter)
        if (pair := _JOINED.get(vowel + letter, vowel + letter)) in _VOWELS:
            return _syllable(initial, pair)
    elif initial and vowel and (cluster := _JOINED.get(final + letter, final + letter)) in _FINALS:
        return _syllable(initial, vowel, cluster)
    return syllable + letter


def without_letter(syllable: str) -> str:
    """The open syllable as it was before its last key."""
    initial, vowel, final = _parts(syllable)
    if final:
        return _syllable(initial, vowel, _KEYS_OF.get(final, final)[:-1])
    return _syllable(initial, _KEYS_OF.get(vowel, vowel)[:-1]) if vowel else ""


def _parts(syllable: str) -> tuple[str, str, str]:
    if not "가" <= syllable <= "힣":
        return ("", syllable, "") if syllable in _VOWELS else (syllable, "", "")
    rest, final = divmod(ord(syllable) - ord("가"), len(_FINALS))
    initial, vowel = divmod(rest, len(_VOWELS))
    return _INITIALS[initial], _VOWELS[vowel], _FINALS[final]


def _syllable(initial: str, vowel: str, final: str = "") -> str:
    if not (initial and vowel):
        return initial + vowel
    block = _INITIALS.index(initial) * len(_VOWELS) + _VOWELS.index(vowel)
    return chr(ord("가") + block * len(_FINALS) + _FINALS.index(final))
