"""Pick the chosen rows and columns out of a table, or say why they cannot be fitted."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from linreg_helpers.own_data.sources import as_table, column_names
from linreg_helpers.own_data.tables.cells import Style
from linreg_helpers.own_data.tables.dates import as_days
from linreg_helpers.own_data.tables.table import Table
from linreg_helpers.own_data.time_order import find_time, holds_dates, is_sorted
from linreg_helpers.own_data.variables import Variable, is_text, numbered, present
from linreg_helpers.own_data.wording import check_known, counted, listed, plain

MAX_CATEGORIES = 60
MAX_SPARE_COLUMNS = 20  # searched for one that marks related rows


@dataclass(frozen=True)
class Choices:
    """The arguments of `Report`, each in one form."""

    response: str
    predictors: list[str]
    log: list[str]
    square: list[str]
    trend: list[str]
    baseline: Mapping[str, str]
    separate_slopes: str | None
    groups: list[str]
    blocks: int | None
    missing: Mapping[str, list[float]]
    leave_out: list[int]
    errors: str


class Chosen:
    """The response `y` and the predictors `xs` in the complete rows, whose numbers are `rows`."""

    def __init__(self, source: Any, choices: Choices) -> None:
        self.choices = choices
        self.names = list(dict.fromkeys([*choices.predictors, choices.response, *choices.groups]))
        every = Counter(column_names(source))
        self._check_names(list(every))
        spare = [name for name in every if every[name] == 1 and name not in self.names]
        self.spare = spare[:MAX_SPARE_COLUMNS]
        self.table = self._without_codes(as_table(source, [*self.names, *self.spare]))
        self._check_columns()

        self.total = len(self.table.row_numbers)
        has_gap = ~np.all([present(self.table.columns[name]) for name in self.names], axis=0)
        self.gap_places = np.flatnonzero(has_gap)
        self.rows = np.flatnonzero(~has_gap & ~self._left_out()) + 1
        if len(self.rows) < 3:
            gaps = f" Values are missing: {self.gaps()}." if has_gap.any() else ""
            raise ValueError(
                f"The chosen columns have {counted(len(self.rows), 'complete row')}, too few to "
                f"fit.{gaps} Add rows or choose other columns."
            )
        self.xs = [self._variable(name) for name in choices.predictors]
        self.y = self._variable(choices.response)
        self._check_keywords()
        self.groups = self._groups()

    @property
    def dropped(self) -> Any:
        """The rows with a gap, as a DataFrame."""
        columns = {name: self.table.columns[name][self.gap_places] for name in self.names}
        return Table(columns, self.gap_places).to_frame().set_axis(self.gap_places + 1)

    @cached_property
    def time(self) -> Variable | None:
        return find_time(self.xs, self.y, ((name, self.column(name)) for name in self.spare))

    @property
    def reordered_by(self) -> str:
        """Words to add where the order of time is not that of the file."""
        if self.time is None or is_sorted(self.time.values):
            return ""
        return f" in the order of {self.time.name!r}"

    def column(self, name: str) -> np.ndarray:
        return self.table.columns[name][self.rows - 1]

    def gaps(self) -> str:
        """Say how many values each column is missing."""
        counts = {name: np.sum(~present(self.table.columns[name])) for name in self.names}
        return ", ".join(f"{count:,} in {name!r}" for name, count in counts.items() if count)

    def describe_row(self, at: int) -> str:
        cells = ", ".join(f"{v.name} = {v.write(v.values[at])}" for v in [*self.xs, self.y])
        return f"data row {self.rows[at]} ({cells})"

    def shared_values(self, names: list[str]) -> np.ndarray:
        """A number for each row, which is the same where rows agree in all these columns."""
        codes = numbered(self.column(names[0]))[1]
        for name in names[1:]:
            pairs = codes.astype(np.int64) * len(codes) + numbered(self.column(name))[1]
            codes = numbered(pairs)[1]
        return codes

    def _check_names(self, every: list[str]) -> None:
        choices = self.choices
        for name in [choices.response, *self.names, *choices.missing]:
            check_known(name, every, "The table has no column")
        if not choices.predictors:
            raise ValueError("Choose at least one predictor.")
        if choices.response in choices.predictors:
            raise ValueError(
                f"{choices.response!r} is the response, so it cannot be a predictor too."
            )

    def _without_codes(self, table: Table) -> Table:
        columns = dict(table.columns)
        for name, codes in self.choices.missing.items():
            numbers = [each for each in self.names if not is_text(columns[each])]
            check_known(name, numbers, "missing= needs a chosen column of numbers, and got")
            if not all(isinstance(code, Real) for code in codes):
                raise ValueError(f"missing= needs numbers as its codes, and got {listed(codes)}.")
            columns[name] = np.where(np.isin(columns[name], codes), np.nan, columns[name])
        return replace(table, columns=columns)

    def _check_columns(self) -> None:
        for name in self.names:
            values = self.table.columns[name]
            if name in self.table.bad_cells and name not in self.choices.groups:
                raise ValueError(self.table.bad_cells[name])
            if not present(values).any():
                raise ValueError(f"The column {name!r} is empty. Choose another.")
            if not is_text(values) and np.isinf(values).any():
                row = np.isinf(values).argmax() + 1
                raise ValueError(
                    f"{name!r} is infinite in data row {row}. Mend or empty that cell."
                )
        if is_text(response := self.table.columns[self.choices.response]):
            raise ValueError(
                f"The response must hold numbers, but {self.choices.response!r} holds text: "
                f"{listed(dict.fromkeys(response[present(response)]), most=3)}. Choose a column of "
                "numbers. Predicting a category needs another method, such as logistic regression."
            )

    def _left_out(self) -> np.ndarray:
        numbers = np.arange(1, self.total + 1)
        if unknown := [
            row for row in self.choices.leave_out if row not in range(1, self.total + 1)
        ]:
            raise ValueError(
                f"There is no data row {unknown[0]!r} to leave out. The last is {self.total}."
            )
        return np.isin(numbers, self.choices.leave_out)

    def _variable(self, name: str) -> Variable:
        values, choices = self.column(name), self.choices
        if (values == values[0]).all():
            only = repr(values[0]) if is_text(values) else plain(values[0])
            raise ValueError(
                f"{name!r} is {only} in every complete row, so there is nothing to compare. "
                "Choose columns that vary."
            )
        variable = Variable(name, values, self.table.styles.get(name, Style()))
        if is_text(values) and name in choices.trend:
            variable = Variable(name, as_days(values, name), is_date=True)
        elif is_text(values):
            variable = self._from_text(name, values)
        if name in choices.log and not is_text(values) and not variable.can_log:
            raise ValueError(
                f"Only numbers above 0 have a logarithm, and {name!r} is "
                f"{variable.write(variable.values.min())} in data row "
                f"{self.rows[variable.values.argmin()]}."
            )
        return replace(variable, log=name in choices.log, square=name in choices.square)

    def _from_text(self, name: str, values: np.ndarray) -> Variable:
        """Categories if there are few enough, or else dates."""
        labels, codes = numbered(values)
        n = len(values)
        if len(labels) == n or len(labels) > min(MAX_CATEGORIES, max(10, n / 2)):
            if holds_dates(values):
                return Variable(name, as_days(labels, name)[codes], is_date=True)
            raise ValueError(
                f"{name!r} has {len(labels):,} different values in {n:,} rows "
                f"({listed(labels, most=2)}), which is too many for a coefficient each. Leave it "
                f"out, or merge its values into at most {min(MAX_CATEGORIES, max(2, n // 2))} "
                "categories. If it is the ID of a person or place that has several rows, use it "
                "as groups= instead."
            )
        order = np.argsort(-np.bincount(codes), kind="stable").tolist()
        if (baseline := self.choices.baseline.get(name)) is not None:
            check_known(baseline, labels, f"No complete row has {name!r} equal to the baseline")
            order.sort(key=lambda place: labels[place] != baseline)
        return Variable(name, np.argsort(order)[codes], categories=[labels[at] for at in order])

    def _check_keywords(self) -> None:
        choices = self.choices
        categories = [x.name for x in self.xs if x.categories]
        numbers = [x.name for x in self.xs if not x.categories]
        undated = [x.name for x in self.xs if not (x.categories or x.is_date)]
        slopes = [] if choices.separate_slopes is None else [choices.separate_slopes]
        for keyword, names, known, kind in [
            ("log", choices.log, [*undated, self.y.name], "a chosen column of numbers"),
            ("square", choices.square, numbers, "a predictor that holds numbers"),
            ("baseline", choices.baseline, categories, "a predictor that holds categories"),
            ("separate_slopes", slopes, categories, "a predictor that holds categories"),
        ]:
            for name in names:
                check_known(name, known, f"{keyword}= needs {kind}, and got")

    def _groups(self) -> np.ndarray | None:
        choices, n = self.choices, len(self.rows)
        if choices.blocks is None:
            return self.shared_values(choices.groups) if choices.groups else None
        if choices.groups:
            raise ValueError("groups= and blocks= both say which rows are related. Choose one.")
        if np.ndim(choices.blocks) or choices.blocks not in range(2, n + 1):
            raise ValueError(f"blocks= needs a whole number from 2 to {n}, not {choices.blocks!r}.")
        moments = numbered(self.time.values)[1] if self.time else np.arange(n)
        return numbered(moments * int(choices.blocks) // (moments.max() + 1))[1]
