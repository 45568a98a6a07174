"""Fit the chosen columns of a table, and put the results into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from linreg_helpers.drawing.chart import Chart, show_chart
from linreg_helpers.own_data import report_charts, sections
from linreg_helpers.own_data.blocks import Block, Caution, Heading, Words, as_text
from linreg_helpers.own_data.checking.column_values import column_cautions
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.checking.findings import Findings, examine
from linreg_helpers.own_data.checking.influence import entangled_slopes, influence_facts
from linreg_helpers.own_data.chosen import Choices, Chosen
from linreg_helpers.own_data.design import Design, fit_design
from linreg_helpers.own_data.prediction import CheckedModel, Predictor
from linreg_helpers.own_data.wording import listed

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Names = str | Sequence[str]


class Report:
    """A fit of the column `response` on the columns `predictors`, and what there is to say of it.

    `table` is what `read_table` or `load` returns, any DataFrame, or a dict of columns. Text
    becomes categories, dates become a trend, and rows with a gap in a chosen column are dropped.
    A choice that cannot be fitted raises a `ValueError` that says why. `report.model` is the
    `Model` whose numbers the text quotes.

    A line that begins *Caution* names a doubt and, where it can, one of these remedies:

    - `log`: columns to replace by their logarithms. The text then gives percentages.
    - `square`: predictors whose square is added, to fit a curve.
    - `trend`: columns of dates to use as predictors.
    - `baseline`: the category to compare with, as in `{"Road": "town"}`. The default is the
      commonest.
    - `separate_slopes`: a predictor whose categories each get their own slopes.
    - `groups`: the column that marks related rows, such as a person's ID.
    - `blocks`: for a series over time, a number of equal stretches to treat as groups. They follow
      a column of dates or years if there is one, and otherwise the order of the rows.
    - `missing`: codes that mean "unknown", as in `{"Age": [-999]}`.
    - `leave_out`: the numbers of data rows to fit without. The first is 1.
    - `errors`: `"robust"` intervals allow for unequal spread, and `"classical"` ones do not.
    """

    def __init__(
        self,
        table: Any,
        response: str,
        predictors: Names,
        *,
        log: Names = (),
        square: Names = (),
        trend: Names = (),
        baseline: Mapping[str, Any] | None = None,
        separate_slopes: str | None = None,
        groups: Names = (),
        blocks: int | None = None,
        missing: Mapping[str, Any] | None = None,
        leave_out: int | Sequence[int] = (),
        errors: str = "robust",
    ) -> None:
        choices = Choices(
            _one_name(response, "The response"),
            _names([*_names(predictors), *_names(trend)]),
            _names(log),
            _names(square),
            _names(trend),
            {name: str(category) for name, category in _by_column(baseline, "baseline").items()},
            None if separate_slopes is None else _one_name(separate_slopes, "separate_slopes="),
            _names(groups),
            blocks,
            {name: _several(codes) for name, codes in _by_column(missing, "missing").items()},
            _several(leave_out),
            errors,
        )
        self.data = data = Chosen(table, choices)
        self.design = design = Design(data)
        self._fit = fit_design(data, design)
        self._seen = Evidence(data, design, self._fit) if self._fit.rmse else None

    def __repr__(self) -> str:
        return self.reading()

    @cached_property
    def model(self) -> CheckedModel:
        """The `Model` whose numbers the text quotes. Its `y` is the logarithm, if one was taken."""
        robust = self.data.choices.errors == "robust"
        return CheckedModel(self._fit, self._findings.spread if robust else None)

    def preparation(self) -> str:
        """How many rows were used and dropped, each baseline, and any doubts about the columns."""
        return as_text([*sections.preparation(self.data, self.design), *self._column_cautions])

    def dropped_rows(self) -> str:
        """The first few dropped rows, as a table. `report.data.dropped` holds them all."""
        return as_text(sections.dropped_rows(self.data)) or "No chosen column has a missing value."

    def plot_data(self) -> None:
        """Draw the response against each predictor, and against its fitted value."""
        show_chart(*self._data_charts)

    def plot_residuals(self) -> None:
        """Draw the residual plot, the Q-Q plot, the residuals in order and Cook's distances."""
        show_chart(*self._residual_charts)

    def data_figure(self) -> Figure:
        """What `plot_data` draws, as a matplotlib figure."""
        return _figure(self._data_charts)

    def residual_figure(self) -> Figure:
        """What `plot_residuals` draws, as a matplotlib figure."""
        return _figure(self._residual_charts)

    def diagnostics(self) -> str:
        """The most influential row, the largest VIF and any pattern in the residuals."""
        return as_text(self._diagnostics(self._residual_cautions))

    def reading(self) -> str:
        """What the fit says, in plain words, with each caution beside the claim that it weakens."""
        return as_text(self._reading(), between="\n\n")

    def prediction(self, case: Mapping[str, Any]) -> str:
        """Predict one new case, given as `{predictor: value}`, with both kinds of interval.

        Give the values in their own units, and the report takes any logarithms and squares. A
        predictor that is left out takes a typical value, and the text says so.
        """
        return as_text(self.prediction_content(case))

    @cached_property
    def cautions(self) -> list[Caution]:
        """Every doubt about the fit. Each has a `text`, and a `remedy`: a dict of keywords."""
        return [*self._column_cautions, *self._residual_cautions]

    def content(self) -> list[Block]:
        """The whole report as plain data: headings, paragraphs, cautions, tables and charts."""
        return [
            Heading("Rows and columns"),
            *sections.preparation(self.data, self.design),
            *sections.dropped_rows(self.data),
            Heading("The data"),
            self._data_charts,
            *sections.about_the_plots(self.data),
            Heading("In plain words"),
            *self._reading(),
            Heading("Coefficients"),
            *sections.coefficients(self.model),
            Heading("Diagnostics"),
            self._residual_charts,
            *self._diagnostics([]),
        ]

    def prediction_content(self, case: Mapping[str, Any]) -> list[Words]:
        """What `prediction` says, as plain data."""
        return [*self._predictor.words(case), *self.cautions]

    def _reading(self) -> Iterator[Words]:
        remarks = entangled_slopes(self._seen) if self._seen else ()
        return sections.reading(self.data, self.design, self.model, self.cautions, remarks)

    def _diagnostics(self, cautions: list[Caution]) -> list[Words]:
        if self._seen is None:
            return ["The fit is exact, so there are no residuals to examine."]
        ending = "The checks can overlook a fault, so look at the plots too."
        return [*influence_facts(self._seen), *cautions, ending]

    @cached_property
    def _column_cautions(self) -> list[Caution]:
        return list(map(self._tried, column_cautions(self.data, self._seen)))

    @cached_property
    def _residual_cautions(self) -> list[Caution]:
        return list(map(self._tried, self._findings.cautions))

    def _tried(self, caution: Caution) -> Caution:
        """The caution, without its remedy if that would leave nothing to fit."""
        try:
            if caution.remedy:
                Report(self.data.table, **(vars(self.data.choices) | dict(caution.remedy)))
        except ValueError as error:
            text = f"{caution.text} The usual remedy ({caution.keywords}) fails here: {error}"
            return replace(caution, text=text, advice="", remedy={})
        return caution

    @cached_property
    def _findings(self) -> Findings:
        return examine(self._seen)

    @cached_property
    def _predictor(self) -> Predictor:
        return Predictor(self.design, self.data.y, self.model, self._seen)

    @cached_property
    def _data_charts(self) -> list[Chart]:
        return report_charts.data_charts(self.data, self._predictor)

    @cached_property
    def _residual_charts(self) -> list[Chart]:
        return report_charts.residual_charts(self.data, self.model)


def _several(given: Any) -> list[Any]:
    if isinstance(given, np.ndarray):
        return given.tolist()
    if isinstance(given, Iterable) and not isinstance(given, str):
        return list(given)
    return [] if given is None else [given]


def _names(given: Names) -> list[str]:
    items = _several(given)
    names = list(dict.fromkeys(map(str, items)))
    # An array of names has no fractions and no repeats.
    if hasattr(given, "dtype") and (len(names) < len(items) or given.dtype.kind == "f"):
        raise ValueError("Report takes the name of each column, in quotes, and not its values.")
    return names


def _one_name(given: Names, role: str) -> str:
    if len(names := _names(given)) != 1:
        raise ValueError(f"{role} needs the name of one column, and got {listed(names) or 'none'}.")
    return names[0]


def _by_column(given: Mapping[str, Any] | None, keyword: str) -> dict[str, Any]:
    if not isinstance(given, Mapping | None):
        raise ValueError(f"{keyword}= must name its column, as in {{'my column': {given!r}}}.")
    return {str(name): value for name, value in (given or {}).items()}


def _figure(panels: list[Chart]) -> Figure:
    from linreg_helpers.drawing.chart_figure import chart_figure

    return chart_figure(*panels)
