"""An amount of money as players read it: 1억 2000만, or 120M."""

from __future__ import annotations

_KOREAN_UNITS = ((10**16, "경"), (10**12, "조"), (10**8, "억"), (10**4, "만"), (1, ""))
_ENGLISH_UNITS = ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K"))
_LEAST_SHORTENED = 10_000


def exact_money(amount: int, language: str, *, signed: bool = False) -> str:
    """No digit is lost: 1억 2345만 6789; 125.44B, or 123,456,789. With `signed`, a gain carries its +."""
    size = abs(amount)
    if language == "ko":
        return _sign(amount, signed) + _in_korean(size, len(_KOREAN_UNITS))
    fits_two_decimals = size >= _LEAST_SHORTENED and size * 100 % _english_unit(size)[0] == 0
    return _sign(amount, signed) + (_in_english(size, len(str(size))) if fits_two_decimals else f"{size:,}")


def short_money(amount: int, language: str, *, signed: bool = False) -> str:
    """Cut, never rounded up, to two Korean units or four English digits: 1억 2345만, or 123.4M."""
    size = abs(amount)
    return _sign(amount, signed) + (_in_korean(size, 2) if language == "ko" else _in_english(size, 4))


def _sign(amount: int, signed: bool) -> str:
    if amount < 0:
        return "−"
    return "+" if signed and amount else ""


def _in_korean(size: int, most_units: int) -> str:
    parts = []
    for unit, name in [each for each in _KOREAN_UNITS if each[0] <= size][:most_units]:
        count, size = divmod(size, unit)
        if count:
            # The custom of the tables: 2000만, but 1,000억.
            parts.append(f"{count:,}{name}" if unit > 10**4 else f"{count}{name}")
    return " ".join(parts) or "0"


def _english_unit(size: int) -> tuple[int, str]:
    return next(each for each in _ENGLISH_UNITS if each[0] <= size)


def _in_english(size: int, most_digits: int) -> str:
    if size < _LEAST_SHORTENED:
        return f"{size:,}"
    unit, name = _english_unit(size)
    whole, rest = divmod(size, unit)
    decimals = f"{rest * 100 // unit:02}"[: max(0, most_digits - len(str(whole)))].rstrip("0")
    return f"{whole:,}.{decimals}{name}" if decimals else f"{whole:,}{name}"
