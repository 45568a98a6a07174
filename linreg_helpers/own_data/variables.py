"""One chosen column, as numbers: how to write its values, and how to read a new one."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from linreg_helpers.own_data.tables.cells import Style
from linreg_helpers.own_data.tables.dates import as_days
from linreg_helpers.own_data.wording import check_known, plain

Case = dict[str, Any]  # a number, or an array of them, for each predictor


def is_text(values: np.ndarray) -> bool:
    return values.dtype == object


def present(values: np.ndarray) -> np.ndarray:
    return values != "" if is_text(values) else ~np.isnan(values)


def written(value: float, style: Style | None) -> str:
    return f"{plain(100 * value)}%" if style and style.percent else plain(value)


def numbered(values: np.ndarray) -> tuple[list[Any], np.ndarray]:
    """The different values in order, and each cell's place among them."""
    if not is_text(values):
        labels, codes = np.unique(values, return_inverse=True)
        return labels.tolist(), codes
    cells = values.tolist()  # sorting every cell, as np.unique does, is slow for text
    places = {label: place for place, label in enumerate(sorted(set(cells)))}
    return list(places), np.fromiter(map(places.__getitem__, cells), np.intp, len(cells))


@dataclass(eq=False)
class Variable:
    """`values` holds numbers, days since 1970, or places in `categories` (0 is the baseline)."""

    name: str
    values: np.ndarray
    style: Style = field(default_factory=Style)
    categories: list[str] = field(default_factory=list)
    is_date: bool = False
    log: bool = False
    square: bool = False

    @cached_property
    def counts(self) -> np.ndarray:
        """The number of rows in each category."""
        return np.bincount(self.values)

    @cached_property
    def distinct(self) -> np.ndarray:
        return np.unique(self.values)

    @cached_property
    def typical(self) -> float:
        """The baseline category, or a middle value that occurs in the column."""
        return 0 if self.categories else float(np.sort(self.values)[(len(self.values) - 1) // 2])

    @property
    def can_log(self) -> bool:
        return not (self.log or self.categories or self.is_date) and self.distinct[0] > 0

    @property
    def label(self) -> str:
        """The name of what `scaled` returns."""
        if self.is_date:
            return f"{self.name} (days since {self.write(self.distinct[0])})"
        return f"log({self.name})" if self.log else self.name

    def scaled(self, values: Any) -> Any:
        """Values as the model sees them."""
        if self.is_date:
            return values - self.distinct[0]
        return np.log(values) if self.log else values

    def write(self, value: float) -> str:
        if self.categories:
            return repr(self.categories[int(value)])
        if self.is_date:
            moment = str(np.datetime64(round(value * 86400), "s"))
            return moment.removesuffix("T00:00:00").replace("T", " ")
        if float(f"{value:.10g}") != value and (reach := self.distinct[-1] - self.distinct[0]):
            # So many digits came from arithmetic. Keep six of the column's range, or of the value.
            value = round(value, 5 - math.floor(math.log10(min(reach, abs(value)))))
        return written(value, self.style)

    def read(self, given: Any) -> float:
        """Check one value of a new case. Text is read as the column's own cells were."""
        if self.categories:  # a category is text, even when it is typed as 2 or True
            problem = f"No prediction is possible: no fitted row has {self.name!r} equal to"
            check_known(str(given), self.categories, problem)
            return self.categories.index(str(given))
        try:
            if self.is_date:
                value = as_days([str(given)], self.name)[0]
            else:
                value = self.style.read(given) if isinstance(given, str) else given
        except ValueError:
            value = None
        if not (isinstance(value, Real) and math.isfinite(value)):
            kind = "a date" if self.is_date else "a number"
            raise ValueError(f"{self.name!r} needs {kind}, such as {self.example}, not {given!r}.")
        if self.log and value <= 0:
            raise ValueError(f"{self.name!r} must be above 0, because its logarithm is used.")
        return float(value)

    @property
    def example(self) -> str:
        """The typical value, as `read` takes it."""
        if self.categories:
            return self.categories[0]
        if self.is_date:
            return self.write(self.typical)
        return self.write(self.typical).replace(".", self.style.decimal)
