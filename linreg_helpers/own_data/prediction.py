"""Predict one new case in the response's own units, and say when it is unlike the fitted rows."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from linreg_helpers.fitting.model import Model
from linreg_helpers.own_data.blocks import Caution, Words
from linreg_helpers.own_data.checking.column_values import FEW_ROWS
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.checking.spread import Spread
from linreg_helpers.own_data.design import Design
from linreg_helpers.own_data.variables import Case, Variable
from linreg_helpers.own_data.wording import counted, listed, rounded, span

LARGEST_LOG = 700  # np.exp overflows just above this
IMPOSSIBLE = (
    "The prediction interval reaches {}, and no fitted row does. If that is impossible, the model "
    "suits this case badly."
)


class CheckedModel(Model):
    """A `Model` whose spread has been checked, so that it knows how noisy a new row is."""

    def __init__(self, model: Model, spread: Spread | None) -> None:
        vars(self).update(vars(model))
        self._spread = spread

    def prediction_interval(
        self, X_new: Any, level: float = 0.95, *, weights: Any = None
    ) -> np.ndarray:
        """A range for one new `y`. If the spread is unequal, it is that of the rows most alike."""
        if weights is None and self._spread:
            residuals = np.nan_to_num(self.standardized_residuals, nan=1)
            variances = self._spread.variances(self._read(X_new).values[1:-1], residuals)
            weights = 1 / np.maximum(variances, 1e-12)
        return super().prediction_interval(X_new, level, weights=1 if weights is None else weights)


class Predictor:
    def __init__(
        self, design: Design, y: Variable, model: CheckedModel, seen: Evidence | None
    ) -> None:
        self.design, self.y, self.model, self.seen = design, y, model, seen

    def numbers(self, given: Case) -> np.ndarray:
        """The prediction, the ends of its prediction interval, and those of the mean's."""
        case = self.design.complete(given)
        row = self.design.encode(case)
        if unmade := [name for name, value in case.items() if not np.isfinite(value)]:
            raise ValueError(f"{unmade[0]!r} cannot be worked out from these values.")
        (one,), (mean,) = self.model.prediction_interval(row), self.model.mean_interval(row)
        results = np.concatenate([self.model.predict(row), one, mean])
        return np.exp(np.clip(results, -LARGEST_LOG, LARGEST_LOG)) if self.y.log else results

    def words(self, values: Mapping[Any, Any]) -> Iterator[Words]:
        design, y = self.design, self.y
        given = design.read(values)
        case = design.complete(given)
        scale, unit = (100, "%") if y.style.percent else (1, "")
        numbers = self.numbers(given)
        if y.log and np.abs(np.log(numbers)).max() > LARGEST_LOG - 1:
            raise ValueError(
                "This case is so far from the data that its prediction is too large or too small "
                "to write. Check its values and their units."
            )
        no_scatter = not y.log and numbers[2] - numbers[1] < 1e-4 * self.model.rmse
        if no_scatter:  # all that tells the five numbers apart is rounding
            numbers[:] = numbers[0] * (abs(numbers[0]) > 1e-9 * self.model.rmse)
        middle, low, high, mean_low, mean_high = scale * numbers
        shown = [x for x in design.xs.values() if x in design.free or x.name in given]
        yield f"For {', '.join(f'{x.name} = {x.write(case[x.name])}' for x in shown)}:"
        if left_out := [x.name for x in design.free if x.name not in given]:
            yield f"(Not given, so set to a typical value: {listed(left_out)}.)"
        if made := [name for name in design.recipes if name not in given]:
            yield f"(Worked out from those values: {listed(made)}.)"
        yield f"Predicted {y.name!r}: {rounded(middle, mean_high - mean_low)}{unit}"
        yield f"95% prediction interval, for one new case: {span(low, high, unit)}"
        centre = "median" if y.log else "mean"
        yield (
            f"95% confidence interval, for the {centre} of such cases: "
            f"{span(mean_low, mean_high, unit)}"
        )
        if any(len(x.distinct) > 2 and not x.categories for x in design.free):
            yield f"(An unnoticed gentle curve could put the {centre} outside that range.)"
        doubts = [doubt for x in shown for doubt in _unlike_the_data(x, case[x.name])]
        for name in filter(given.__contains__, design.recipes):
            x, made_value = design.xs[name], float(design.recipes[name].make(case))
            if abs(made_value - given[name]) > 0.05 * x.values.std():
                doubts.append(
                    f"In the data, {name!r} is made from other predictors, and here it would be "
                    f"about {rounded(made_value)}. Leave it out, and it is worked out for you."
                )
        if not doubts and len(shown) > 1 and self.seen and self.seen.is_beyond(design.row(case)):
            doubts.append(
                "Each value is within the data, but together they are unusual (high leverage). "
                "Treat this as extrapolation."
            )
        if no_scatter:
            doubts.append(
                "The rows most like this case have no scatter, so the intervals have no width. A "
                "new case may still differ."
            )
        if low < 0 <= y.distinct[0]:
            doubts.append(IMPOSSIBLE.format("below 0"))
        if y.style.percent and high > 100 >= 100 * y.distinct[-1]:
            doubts.append(IMPOSSIBLE.format("above 100%"))
        yield from map(Caution, doubts)


def _unlike_the_data(x: Variable, value: float) -> Iterator[str]:
    if x.categories:
        if (count := x.counts[int(value)]) < FEW_ROWS:
            yield f"{x.name} = {x.write(value)} rests on only {counted(count, 'row')}."
    elif not x.distinct[0] <= value <= x.distinct[-1]:
        yield (
            f"{x.name} = {x.write(value)} is outside the data, which run from "
            f"{x.write(x.distinct[0])} to {x.write(x.distinct[-1])}. The intervals assume that "
            "the same model holds there, and nothing shows that it does."
        )
        if x.style.percent and x.distinct[0] <= value / 100 <= x.distinct[-1]:
            yield f'If you meant {x.write(value / 100)}, give it as "{x.write(value / 100)}".'
    elif len(x.distinct) > 10 and value not in x.distinct:
        ends = x.distinct[np.searchsorted(x.distinct, value) + np.array([-1, 0])]
        if np.ptp(x.scaled(ends)) > np.ptp(x.scaled(x.distinct)) / 2:
            yield (
                f"No row has {x.name} between {x.write(ends[0])} and {x.write(ends[1])}, so "
                "nothing shows that the model holds there."
            )
