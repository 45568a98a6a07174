"""Copy the reader's columns into one float64 array, or say which value cannot go there."""

from decimal import Decimal
from functools import reduce
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

EPSILON = 2.0**-52  # the gap between 1 and the next float64
ROUNDING = {"e": 2.0**-10, "f": 2.0**-23, "d": EPSILON, "g": EPSILON}  # by NumPy's float codes
BLOCK_ROWS = 4096  # few enough to stay in the processor's cache
LARGEST = 1e70  # within this and its reciprocal, no square or variance can overflow
NUMBERS = "biuf"  # NumPy's codes for booleans, signed and unsigned integers, and floats


class Part(NamedTuple):
    """Columns of one type, as the reader gave them."""

    names: list[str]
    values: np.ndarray  # values[j] is column j
    labels: Any = None  # the index, if the columns came from pandas

    def refuse(self, bad: np.ndarray, cause: str, mend: str) -> None:
        """Raise an error that names the first bad value, if there is one."""
        if count := np.count_nonzero(bad):
            j, i = divmod(int(bad.argmax()), self.values.shape[1])
            label = "" if self.labels is None else f"; its index is {self.labels[i]}"
            where = f"row {i} (counting from 0{label})" + f", and {count - 1} more" * int(count > 1)
            raise ValueError(f"Column {self.names[j]!r} has {cause} in {where}. {mend}")

    def check_values(self) -> None:
        floats, mend = self.values.astype(float), "Correct it, or drop that row from every column."
        self.refuse(np.isnan(floats), "a missing value (NaN)", mend)
        self.refuse(np.isinf(floats), "an infinite value", mend)
        self.refuse(abs(floats) > LARGEST, f"a number too large (over {LARGEST})", "Change units.")
        if self.values.dtype.kind in "iu":
            rounded = self.values.astype(object) != floats.astype(object)
            mend = "Subtract a starting value, or accept the rounding with .astype(float)."
            self.refuse(rounded, "a whole number with too many digits for a float", mend)


class Columns:
    """A private copy of the data: ones if there is an intercept, the predictors, and then y."""

    def __init__(self, parts: list[Part], n: int, intercept: bool, weights: Any = None) -> None:
        self.intercept, self.names = intercept, ["intercept"] * intercept
        self.precision = [0.0] * intercept  # the relative rounding that each column arrived with
        for names, values, _ in parts:
            self.names += names
            self.precision += [ROUNDING.get(values.dtype.char, 0.0)] * len(names)
        if weights is not None:  # they are checked and copied as one more column
            parts = [*parts, number_column("weights", weights, n)]
        check_rows_match(parts, n)
        width = len(self.names)
        copy, size = np.empty((width + (weights is not None), n)), max(BLOCK_ROWS, 8 * width)
        self.blocks = [slice(start, start + size) for start in range(0, n or 1, size)]
        copy[:intercept], peaks = 1, []
        for rows in self.blocks:
            np.concatenate([part.values[:, rows] for part in parts], out=copy[intercept:, rows])
            peaks.append(np.maximum.reduce(abs(copy[:, rows]), axis=1, initial=0))
        peaks = reduce(np.maximum, peaks).tolist()
        if not sum(peaks) < 2**53:  # true for NaN too
            for part in parts:
                part.check_values()
        self.values, self.peaks = copy[:width], peaks[:width]
        self.weights = None if weights is None else copy[width]
        if self.weights is not None and n and self.weights[self.weights.argmin()] < 1 / LARGEST:
            parts[-1].refuse(self.weights <= 0, "zero or less", "Mend or drop that row.")
            parts[-1].refuse(self.weights < 1 / LARGEST, "a number too small", "Scale them all up.")

    def weigh(self, values: Any, rows: slice = slice(None)) -> Any:
        """Multiply each row of the data by the square root of its weight."""
        return values if self.weights is None else values * np.sqrt(self.weights[rows])


def check_rows_match(parts: list[Part], n: int) -> None:
    first: Any = None  # the first part that came with an index
    for part in parts:
        if (rows := part.values.shape[1]) != n:
            raise ValueError(f"The lengths differ: {part.names[0]!r} has {rows} rows, not {n}.")
        if part.labels is not None and not part.labels.equals((first := first or part).labels):
            raise ValueError(
                f"Columns {first.names[0]!r} and {part.names[0]!r} have different pandas indexes. "
                "Take both from one table, or use .to_numpy() to pair their rows by position."
            )


def as_array(data: Any, name: str) -> np.ndarray:
    try:  # in a masked array, tolist turns the masked cells into None
        array = np.asarray(data.tolist() if hasattr(data, "recordmask") else data)
    except ValueError:
        raise ValueError(f"{name!r} has rows of unequal lengths. Make them all alike.") from None
    if array.ndim > 2:
        raise ValueError(f"{name!r} has shape {array.shape}. Reshape it into rows and columns.")
    # One word in a list makes NumPy turn its numbers into text too.
    return np.array(data, dtype=object) if array.dtype.kind in "US" else array


def any_column(name: str, column: Any, n: int = 1) -> Part:
    """One column of any type. A single value stands for `n` copies of it."""
    if (array := as_array(column, name)).ndim > 1 or array.dtype.names:
        raise ValueError(f"{name!r} is a table of shape {array.shape}. Pass one flat column.")
    values = array[None] if array.ndim else np.full((1, n), array)
    return Part([name], values, column.index if hasattr(column, "iloc") else None)


def number_column(name: str, column: Any, n: int = 1) -> Part:
    """One column as booleans, integers or floats, with NaN where a value is missing."""
    part, dummies = any_column(name, column, n), "dummy columns of 0 and 1 (as by pd.get_dummies)"
    if hasattr(getattr(column, "dtype", None), "categories"):
        raise ValueError(f"Column {name!r} holds categories. Turn them into {dummies}.")
    if part.values.dtype.kind in NUMBERS:
        return part
    cells = [np.nan if is_missing(cell) else cell for cell in part.values[0]]
    for i, cell in enumerate(cells):
        if isinstance(cell, np.datetime64 | np.timedelta64) or hasattr(cell, "isoformat"):
            days = "(t - t.min()) / np.timedelta64(1, 'D')"
            raise ValueError(f"Column {name!r} holds dates or times. Turn them into days: {days}.")
        if not isinstance(cell, Real | Decimal | np.bool_):
            kind = f"the text {cell[:40]!r}" if isinstance(cell, str) else f"{cell!s:.40}"
            mend = f"Make each value a real number, and turn categories into {dummies}."
            part.refuse(np.arange(len(cells)) == i, kind, mend)
    if (array := np.array([cells])).dtype == object:  # a Python int can be too large for a float
        array = array.clip(-1e300, 1e300).astype(float)
    return part._replace(values=array)


def is_missing(cell: Any) -> bool:
    return cell is None or type(cell).__name__ == "NAType" or (np.isscalar(cell) and cell != cell)
