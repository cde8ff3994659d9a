import pytest

from game.hula.money import exact_money, short_money


@pytest.mark.parametrize(
    ("amount", "korean", "english"),
    [
        (0, "0", "0"),
        (9_999, "9999", "9,999"),
        (84_800, "8만 4800", "84.8K"),
        (20_000_000, "2000만", "20M"),
        (120_000_000, "1억 2000만", "120M"),
        (123_456_789, "1억 2345만", "123.4M"),
        (100_000_001, "1억", "100M"),
        (999_999_999, "9억 9999만", "999.9M"),
        (1_050_000_000, "10억 5000만", "1.05B"),
        (1_200_000_000, "12억", "1.2B"),
        (100_000_000_000, "1,000억", "100B"),
        (2 * 10**16 + 10**12, "2경 1조", "20,001T"),
        (-50_000_000, "−5000만", "−50M"),
    ],
)
def test_the_short_form_is_never_rounded_up(amount, korean, english):
    assert (short_money(amount, "ko"), short_money(amount, "en")) == (korean, english)


@pytest.mark.parametrize(
    ("amount", "korean", "english"),
    [
        (0, "0", "0"),
        (20_000_000, "2000만", "20M"),
        (125_440_000_000, "1,254억 4000만", "125.44B"),
        (125_441_000_000, "1,254억 4100만", "125,441,000,000"),
        (123_456_789, "1억 2345만 6789", "123,456,789"),
        (-100_000_001, "−1억 1", "−100,000,001"),
    ],
)
def test_the_exact_form_keeps_every_digit(amount, korean, english):
    assert (exact_money(amount, "ko"), exact_money(amount, "en")) == (korean, english)


def test_a_signed_gain_has_a_plus_and_zero_has_none():
    assert [short_money(amount, "en", signed=True) for amount in (10**6, 0, -(10**6))] == ["+1M", "0", "−1M"]
