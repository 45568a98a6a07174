"""Is the noise the same size everywhere? If not, say how large it is near a new case."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from linreg_helpers.distributions import f_tail
from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.column_values import FEW_ROWS
from linreg_helpers.own_data.checking.evidence import Evidence, standardised
from linreg_helpers.own_data.variables import Variable

LEVEL = 0.02  # shared among the tests
LEAST_RATIO = 1.4  # of the largest spread to the smallest


@dataclass(frozen=True)
class Spread:
    """The spread changes with the predictor `x`, or with the fitted value if `x` is None."""

    x: Variable | None
    mix: np.ndarray  # a row of X times this gives that quantity
    keys: np.ndarray  # that quantity in each fitted row
    expected: np.ndarray  # the smoothed size of each row's residual
    p_value: float

    def variances(self, new_columns: np.ndarray, residuals: np.ndarray) -> np.ndarray:
        """For each new row, the mean square of `residuals` in the fitted rows most like it."""
        keys, places = np.unique(self.mix @ new_columns, return_inverse=True)
        return np.array([np.mean(residuals[self._near(key)] ** 2) for key in keys])[places]

    def _near(self, key: float) -> np.ndarray:
        distances = np.abs(self.keys - key)
        if self.x and self.x.categories:
            return (distances == 0) | (np.count_nonzero(distances == 0) < FEW_ROWS)
        count = min(max(len(distances) // 5, 10), 200, len(distances) - 1)
        return distances <= np.partition(distances, count)[count]

    def caution(self, seen: Evidence) -> Caution:
        x, y, choices = self.x, seen.data.y, seen.data.choices
        most, least = self.expected.argmax(), self.expected.argmin()
        if x and x.categories:
            high, low = x.write(x.values[most]), x.write(x.values[least])
            text = f"The residuals spread more where {x.name!r} is {high} than where it is {low}."
        else:
            grows = self.keys[least] <= np.quantile(self.keys, 0.25) < self.keys[most]
            how = "The residuals fan out" if grows else "The spread of the residuals changes"
            text = f"{how} with {repr(x.name) if x else 'the fitted value'}."
        if seen.model.errors == "classical":
            remedy = {"errors": "robust"} if choices.errors == "classical" else {}
            text += " Classical intervals do not allow for that, and some will be too narrow."
            return Caution(text, "Use robust intervals" if remedy else "", remedy)
        text += (
            " The robust intervals allow for that. A prediction interval takes its spread from the "
            "rows most like the case, so it is rough."
        )
        if y.can_log and seen.has_slope and _log_levels_it(seen):
            advice = f"Use the logarithm of {y.name!r}"
            return Caution(text, advice, {"log": [*choices.log, y.name]})
        return Caution(text)


def unequal_spread(seen: Evidence) -> Spread | None:
    # Sizes are measured from the median, or skewed noise would pass for unequal spread.
    scaled, free = seen.residuals / seen.spare**0.5, seen.spare > 1e-8
    sizes = np.abs(scaled - np.median(scaled[free]))
    sizes = np.where(free, sizes, sizes[free].mean())
    if sizes.std() < 1e-9:
        return None
    trials = list(_trials(seen, sizes))
    found = [
        each
        for each in trials
        if each.p_value < LEVEL / len(trials)
        and each.expected.max() > LEAST_RATIO * each.expected.min()
    ]
    return min(found, key=lambda each: (each.p_value, -each.expected.var()), default=None)


def _trials(seen: Evidence, sizes: np.ndarray) -> Iterator[Spread]:
    """Levene's F test across categories, and the same against a parabola in each number."""
    design = seen.design
    mixes: list[tuple[Variable | None, np.ndarray]] = [(x, design.mix(x)) for x in design.free]
    if len(mixes) > 1 and seen.has_slope:
        mixes.append((None, seen.model.coefficients[1:]))
    for x, mix in mixes:
        keys = mix @ seen.columns
        if x and x.categories:
            means = np.bincount(x.values, sizes) / x.counts
            expected, terms = means[x.values], len(means) - 1
        else:
            expected, terms = _parabola(keys, sizes)
        if (df := seen.n - terms - 1) > 2:
            left = max(np.sum((sizes - expected) ** 2), 1e-20)
            if seen.data.groups is not None:  # related rows count for less
                left = max(left, np.sum(np.bincount(seen.data.groups, sizes - expected) ** 2))
            f = (seen.n * expected.var() / terms) / (left / df)
            yield Spread(x, mix, keys, expected, f_tail(f, terms, df))


def _parabola(values: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, int]:
    # Ranks stop a few far rows from deciding the shape.
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    rank = standardised((np.cumsum(counts) - counts / 2)[places])
    expected = sizes.mean() + rank * np.mean(rank * sizes)
    if len(counts) == 2:
        return expected, 1
    square = rank * rank
    square = standardised(square - rank * np.mean(rank * square))
    return expected + square * np.mean(square * sizes), 2


def _log_levels_it(seen: Evidence) -> bool:
    """Whether the spread grows with the fitted value, and does so much less for log y."""
    fitted, logs = seen.model.fitted, seen.unexplained(np.log(seen.data.y.values))
    if logs.std() < 1e-12:
        return True
    now, after = (np.corrcoef(fitted, np.abs(each))[0, 1] for each in (seen.residuals, logs))
    return abs(after) < now / 2
