"""Read a fit out as comparisons between two cases that differ in one predictor."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from linreg_helpers.distributions import t_quantile
from linreg_helpers.fitting.model import Model
from linreg_helpers.own_data.design import Design, round_within
from linreg_helpers.own_data.variables import Case, Variable
from linreg_helpers.own_data.wording import plain, rounded, span


class Comparisons:
    def __init__(self, design: Design, y: Variable, model: Model) -> None:
        self.design, self.y = design, y
        # In an exact fit, a coefficient that is only rounding has no t-value.
        self.slopes = np.where(np.isnan(model.t_values), 0, model.coefficients)[1:]
        self.covariance = model.covariance[1:, 1:]
        self.t_star = t_quantile(0.975, model.test_degrees_of_freedom)

    def sentences(self, x: Variable) -> Iterator[str]:
        by = self.design.by
        for where, before, after in self._pairs(x):
            if by is None or x.categories:
                yield self._sentence(where, {x.name: before}, {x.name: after})
                continue
            for place in range(len(by.categories)):
                among = f"Among rows with {by.name} = {by.write(place)}, w{where[1:]}"
                held: Case = {by.name: place}
                yield self._sentence(among, held | {x.name: before}, held | {x.name: after})

    def _pairs(self, x: Variable) -> Iterator[tuple[str, float, float]]:
        where = f"Where {x.name!r} is"
        if x.categories:
            for place in range(1, len(x.categories)):
                yield f"{where} {x.write(place)} rather than {x.write(0)} (the baseline)", 0, place
        elif self.design.is_curved(x):
            for low, high in pairwise(_landmarks(x)):
                yield f"{where} {x.write(high)} rather than {x.write(low)}", low, high
        elif len(x.distinct) == 2 and np.ptp(x.distinct) == 1 and not x.is_date:
            low, high = x.distinct
            yield f"{where} {x.write(high)} rather than {x.write(low)}", low, high
        elif x.log:
            yield f"{where} 1.1 times as high (10% more)", x.typical, 1.1 * x.typical
        else:
            step, words = _step(x)
            yield f"{where} {words}", x.typical, x.typical + step

    def _sentence(self, where: str, before: Case, after: Case) -> str:
        change = self.design.row(after) - self.design.row(before)
        reach = self.t_star * abs(change @ self.covariance @ change) ** 0.5
        results = change @ self.slopes + np.array([0, -reach, reach])
        name, unit, points, usually = repr(self.y.name), "", "", "on average"
        if self.y.log:
            results, unit, usually = 100 * np.expm1(np.minimum(results, 700)), "%", "typically"
        elif self.y.style.percent:
            results, points = 100 * results, " percentage points"
        estimate, low, high = results
        if low == high == 0:
            return f"{where}, {name} is the same."
        if low <= 0 <= high:
            return (
                f"{where}, the data do not settle whether {name} is {usually} higher, lower or "
                f"the same. The 95% interval for the difference, {span(low, high, unit)}{points}, "
                "includes 0."
            )
        near, far = sorted([abs(low), abs(high)])
        return (
            f"{where}, {name} is {usually} {rounded(abs(estimate), high - low)}{unit}{points} "
            f"{'higher' if low > 0 else 'lower'} (95% interval: {span(near, far, unit)})."
        )


def _step(x: Variable) -> tuple[float, str]:
    """A difference worth describing: 1, or a power of ten if 1 is out of scale with the column."""
    reach = float(x.distinct[-1] - x.distinct[0])
    if x.is_date:
        steps = [(365.25, "a year"), (30, "30 days"), (1, "a day"), (1 / 24, "an hour")]
        step, words = next((s for s in steps if reach >= 2 * s[0]), (1 / 1440, "a minute"))
        return step, f"{words} later"
    scale = 100 if x.style.percent else 1
    reach = round(reach * scale, 12) or reach * scale
    fits = 2 <= reach <= 1000 or (reach == 1 and len(x.distinct) == 2)
    step = 1 if fits else 10.0 ** (math.floor(math.log10(reach)) - 1)
    unit = f" percentage point{'s' * (step != 1)}" if x.style.percent else ""
    return step / scale, f"higher by {plain(step)}{unit}"


def _landmarks(x: Variable) -> list[float]:
    """A low, a middle and a high value, for a curve that has no one slope."""
    values = np.quantile(x.values, [0.1, 0.5, 0.9], method="nearest").tolist()
    if len(set(values)) < 3:
        values = x.distinct[[0, len(x.distinct) // 2, -1]].tolist()
    neat = [round_within(value, min(np.diff(values))) for value in values]
    return values if x.is_date or (x.log and neat[0] <= 0) else neat
