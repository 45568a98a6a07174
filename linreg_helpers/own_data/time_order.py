"""Find the column, if there is one, that puts the rows in the order of time."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import numpy as np

from linreg_helpers.own_data.tables.dates import as_days
from linreg_helpers.own_data.variables import Variable, is_text, present

YEARS = np.arange(1600, 2200)
LEAST_DISTINCT = 0.9  # of the rows: a series may have a few repeated or missing times


def find_time(
    xs: list[Variable], y: Variable, spare: Iterable[tuple[str, np.ndarray]]
) -> Variable | None:
    """A predictor of dates or years, or else whatever order makes neighbours most alike."""
    numbers = [x for x in xs if not x.categories]
    for x in numbers:
        if (x.is_date or _are_years(x.distinct)) and _seldom_repeats(x, xs):
            return x
    rising = (x for x in numbers if (np.diff(x.values) >= 0).all() and _seldom_repeats(x, xs))
    as_filed = next(rising, None)
    times = [time for time in _spare_times(spare) if _seldom_repeats(time, xs)]
    if not times:
        return as_filed
    # An unchosen column may hold years of birth, or areas. Only the residuals can tell.
    X = np.column_stack([np.ones(len(y.values)), *(x.scaled(x.values) for x in numbers)])
    residuals = y.scaled(y.values) - X @ np.linalg.lstsq(X, y.scaled(y.values))[0]
    candidates = [*([] if is_sorted(y.values) else [as_filed]), *times]
    return min(candidates, key=lambda time: np.sum(np.diff(residuals[in_order(time, xs)]) ** 2))


def in_order(time: Variable | None, xs: list[Variable]) -> np.ndarray:
    """The rows' places by time, one series after another, or else as in the file."""
    if time is None:
        return np.arange(len(xs[0].values))
    several = len(time.distinct) < LEAST_DISTINCT * len(time.values)
    return np.lexsort([time.values, *(x.values for x in xs if x.categories and several)])


def is_sorted(values: np.ndarray) -> bool:
    steps = np.diff(values)
    return not steps.min(initial=0) < 0 < steps.max(initial=0)


def holds_dates(values: np.ndarray) -> bool:
    """Whether the first filled cell is a date. `as_days` says what is wrong with any other."""
    first = next((cell for cell in values if cell), "") if is_text(values) else ""
    # Beside a day above 12, in either order, a date such as 01/02/2024 has only one reading.
    for witness in [first, "13/01/2024", "01/13/2024"]:
        try:
            return bool(first) and bool(len(as_days([first, witness])))
        except ValueError:
            continue
    return False


def _spare_times(spare: Iterable[tuple[str, np.ndarray]]) -> Iterator[Variable]:
    """Columns of years, or of dates that are out of order. Rows with a gap go last."""
    for name, values in spare:
        known = values[present(values)]
        if len(known) and not is_text(values) and _are_years(known):
            yield Variable(name, np.nan_to_num(values, nan=known.max()))
        elif holds_dates(values):
            with suppress(ValueError):  # Dates that cannot be read give no order.
                # Reading dates is slow, so a sample shows whether the rows are in order.
                if not is_sorted(as_days(known[:: 1 + len(known) // 300])):
                    days = as_days(values)
                    yield Variable(name, np.nan_to_num(days, nan=np.nanmax(days)), is_date=True)


def _seldom_repeats(time: Variable, xs: list[Variable]) -> bool:
    """Whether nearly every row has a time of its own within its category."""
    changes = np.diff(time.values[in_order(time, xs)])
    return bool(1 + np.count_nonzero(changes) >= LEAST_DISTINCT * len(time.values))


def _are_years(values: np.ndarray) -> bool:
    return bool(np.isin(values, YEARS).all())
