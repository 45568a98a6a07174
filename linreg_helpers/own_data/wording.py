"""Put numbers and lists into sentences."""

import difflib
import math
from collections.abc import Iterable
from typing import Any


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Iterable[Any], most: int = 10) -> str:
    names = list(names)
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + rest


def plain(value: float) -> str:
    """Write a number from the table, with its digits but without the noise of arithmetic."""
    return f"{value:z.15g}"


def rounded(value: float, width: float = 0) -> str:
    """Write a result to the second digit of its interval's width, or else with three digits.

    A value smaller than the width keeps two digits of its own, or 5.8 to 117 would be 10 to 120.
    """
    if not (value and 0 < width < math.inf):
        return plain(float(f"{value:.3g}"))
    places = 1 - math.floor(math.log10(min(width, abs(value))))
    return f"{value:.{places}f}" if 0 <= places <= 10 else plain(round(value, places))


def span(low: float, high: float, unit: str = "") -> str:
    return f"{rounded(low, high - low)}{unit} to {rounded(high, high - low)}{unit}"


def check_known(name: Any, known: Iterable[str], problem: str) -> None:
    if name not in (known := list(known)):
        folded = {each.casefold(): each for each in known}
        close = difflib.get_close_matches(str(name).casefold(), folded, n=1)
        guess = f" Did you mean {folded[close[0]]!r}?" if close else ""
        choices = f" Choose from {listed(known, most=30)}." if known else ""
        raise ValueError(f"{problem} {name!r}.{guess}{choices}")
