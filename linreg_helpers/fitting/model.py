"""`fit`, and the `Model` that it returns: the estimates, with how uncertain they are."""

import math
from functools import cached_property
from numbers import Real
from typing import Any

import numpy as np

from linreg_helpers.distributions import t_quantile, t_tail
from linreg_helpers.fitting.columns import Columns, Part
from linreg_helpers.fitting.errors import grouped_noise, robust_noise
from linreg_helpers.fitting.f_tests import FTest, overall_test
from linreg_helpers.fitting.inputs import has_names, new_parts, read_data
from linreg_helpers.fitting.refinement import refine
from linreg_helpers.fitting.solver import Solution
from linreg_helpers.fitting.summary import describe_model


def fit(
    X: Any,
    y: Any,
    intercept: bool = True,
    *,
    weights: Any = None,
    errors: str | None = None,
    groups: Any = None,
) -> "Model":
    """Find the coefficients that make the sum of squared residuals as small as it can be.

    `X` holds the predictors, with no column of ones: a list for one predictor, or a list of rows,
    an array, a table or a dict of columns. `y` holds the response, one number for each row.

    - `intercept=False` forces the fit through the origin.
    - `weights`, proportional to 1 / variance, make precise rows count for more.
    - `errors="robust"` allows for unequal variances (HC3), which `"classical"` errors do not.
    - `groups`, a label for each row, also allows for errors that are related within a group.

    ```python
    model = fit([1, 2, 3, 4], [3, 5, 6, 10])
    model.coefficients  # intercept 0.5, slope 2.2
    model.predict(5)    # an array holding 11.5
    ```

    When the data have no single best fit, you get a `ValueError` that says why and what to do.
    """
    if not isinstance(intercept, (bool, np.bool_)):
        raise ValueError(
            f"intercept must be True or False, not {type(intercept).__name__}. "
            "Several predictors go together in X, as in fit(np.column_stack([x1, x2]), y)."
        )
    if errors is not None and str(errors) not in ("classical", "robust"):
        raise ValueError('errors must be "classical" or "robust". For groups, pass groups=labels.')
    if groups is not None and errors == "classical":
        raise ValueError("Classical errors ignore groups. Leave out either errors= or groups=.")
    data, groups = read_data(X, y, bool(intercept), weights, groups)
    return Model(refine(Solution(data)), has_names(X), errors or "classical", groups)


class Model:
    """A fitted regression, as returned by `fit`. Print it to see a table.

    `n` counts the rows, and `degrees_of_freedom` is `n` minus the number of coefficients. `rss` is
    the sum of squared residuals, each times its weight. `has_intercept` is true or false.

    Standard errors, intervals and tests follow `errors`: `"classical"`, `"robust"` or `"grouped"`.
    Their `test_degrees_of_freedom` are one fewer than the groups, if there are any. All assume that
    the model has the right form and, in a small sample, that the errors are roughly normal.
    """

    def __init__(self, solution: Solution, named: bool, errors: str, groups: Any) -> None:
        self._solution, self.n, self.has_intercept = solution, solution.n, solution.data.intercept
        self.rss, self.degrees_of_freedom = solution.rss, solution.n - solution.k
        self.errors, self._named, self._groups = errors, named, groups
        self.test_degrees_of_freedom = self.degrees_of_freedom
        if groups is not None:
            self.errors, self.test_degrees_of_freedom = "grouped", int(groups.max())
            self._noise = grouped_noise(solution, groups)
        elif errors == "robust":
            self._noise = robust_noise(solution)

    def __repr__(self) -> str:
        return describe_model(self)

    @property
    def names(self) -> list[str]:
        """Each term's name: `"intercept"` first, and `x` or `x1`, `x2`, … for unnamed columns."""
        return self._solution.data.names[:-1]

    @property
    def coefficients(self) -> np.ndarray:
        """The intercept, then each slope: the change in `y` when only that predictor rises by 1."""
        return self._solution.coefficients.copy()

    @property
    def fitted(self) -> np.ndarray:
        """The model's prediction for each row that it was fitted to."""
        return self.predict(self._solution.data.values[self.has_intercept : -1].T)

    @property
    def residuals(self) -> np.ndarray:
        """`y` minus `fitted`: positive for a point above the fit."""
        return self._solution.residuals(self._solution.data) if self.rss else np.zeros(self.n)

    @property
    def rmse(self) -> float:
        """The size of a typical residual, √(RSS / n). With weights, their sum replaces n."""
        return math.sqrt(self.rss / self._solution.total_weight)

    @property
    def residual_sd(self) -> float:
        """The estimated SD of the noise (in a row of weight 1): √(RSS / degrees of freedom)."""
        return math.sqrt(self.rss / self._spare_rows())

    @property
    def r_squared(self) -> float:
        """The share of the variation in `y` that the fit explains, 1 − RSS / TSS.

        Without an intercept, TSS is measured from zero rather than from the mean, as in R, so the
        two kinds cannot be compared. When there is no variation to explain, the result is `nan`.
        """
        return max(0.0, 1 - self.rss / self._solution.tss) if self._solution.tss else math.nan

    @property
    def adjusted_r_squared(self) -> float:
        """R² with a penalty for each predictor, so that a useless one tends not to raise it."""
        return 1 - (1 - self.r_squared) * (self.n - self.has_intercept) / self._spare_rows()

    @property
    def aic(self) -> float:
        """−2 log-likelihood + 2 for each coefficient. Among fits of one `y`, lower is better."""
        self._spare_rows()  # refuses a fit that passes through every point by construction
        variance, weights = self.rss / self.n, self._solution.data.weights
        misfit = self.n * (math.log(2 * math.pi * variance) + 1) if variance else -math.inf
        return misfit - (0 if weights is None else math.fsum(np.log(weights))) + 2 * len(self.names)

    @property
    def bic(self) -> float:
        """Like `aic`, but each coefficient costs log n rather than 2."""
        return self.aic + (math.log(self.n) - 2) * len(self.names)

    @property
    def leverage(self) -> np.ndarray:
        """How strongly each row pulls the fit, from 0 to 1: the diagonal of the hat matrix."""
        return self._leverage.copy()

    @property
    def standardized_residuals(self) -> np.ndarray:
        """Each residual over its own estimated SD (`nan` at leverage 1). Most lie within ±2."""
        spread = (self.residual_sd or 1) * np.sqrt(self._one_minus_leverage())
        return self._solution.data.weigh(self.residuals) / spread

    @property
    def studentized_residuals(self) -> np.ndarray:
        """Like `standardized_residuals`, but each SD is estimated without the row itself."""
        r, df = self.standardized_residuals, self.degrees_of_freedom
        if df == 1:
            raise ValueError("Without one row, no degrees of freedom are left. Add rows.")
        with np.errstate(divide="ignore"):  # infinite if the other rows fit perfectly
            return r * np.sqrt((df - 1) / np.where(r**2 < df * (1 - 1e-13), df - r**2, 0))

    @property
    def cooks_distance(self) -> np.ndarray:
        """How far the fit would move without each row. Look closely at any near 1 or above."""
        pull = self._leverage / self._one_minus_leverage()
        return self.standardized_residuals**2 * pull / self._solution.k

    @property
    def standard_errors(self) -> np.ndarray:
        """How much each coefficient would typically vary from one sample to the next."""
        deviations = self._deviations(self._solution.root.T).T
        return np.sqrt(np.vecdot(deviations, deviations))

    @property
    def covariance(self) -> np.ndarray:
        """How the coefficients vary together. Its diagonal holds the squared standard errors."""
        return (deviations := self._deviations(self._solution.root.T)).T @ deviations

    @property
    def t_values(self) -> np.ndarray:
        """Each coefficient over its standard error. In a perfect fit, infinite, or `nan` for 0."""
        coefficients, errors = self.coefficients, self.standard_errors
        rounding = self._solution.y_rounding() * np.linalg.norm(self._solution.root, axis=1)
        exact = errors * self._spare_rows() ** 0.5 <= rounding
        limits = np.where(abs(coefficients) > rounding, np.copysign(np.inf, coefficients), np.nan)
        return np.divide(coefficients, errors, out=limits, where=~exact)

    @property
    def p_values(self) -> np.ndarray:
        """For each term, the chance of a t this far from 0 if its true coefficient were 0.

        This is not the chance that the coefficient is 0, nor a measure of how much it matters.
        """
        return 2 * t_tail(abs(self.t_values), self.test_degrees_of_freedom)

    @property
    def f_statistic(self) -> float:
        """The F statistic, which tests whether all the slopes are 0."""
        return self._overall_test.f_statistic

    @property
    def f_p_value(self) -> float:
        """The chance of an F this large if all the true slopes were 0."""
        return self._overall_test.p_value

    def anova(self) -> FTest:
        """The analysis of variance: a table that splits TSS into explained and residual parts."""
        if self.errors != "classical":
            raise ValueError(
                f"An ANOVA table assumes classical errors, but this fit has {self.errors} ones. "
                "Use f_statistic and f_p_value, or compare, which allow for them."
            )
        return self._overall_test

    def confidence_intervals(self, level: float = 0.95) -> np.ndarray:
        """Rows of (lower, upper) that hold each true coefficient in 95% of samples, or `level`."""
        return self._interval(self.coefficients, self.standard_errors, level)

    def predict(self, X_new: Any) -> np.ndarray:
        """The predicted `y` for each row of `X_new`, as an array even when there is one row.

        With one predictor, pass a number or a list. With several, pass one row or a list of rows.
        The columns of a table or dict are matched by name, and unused ones are ignored.
        """
        return 0 - self._solution.residuals(self._read(X_new))  # a minus sign alone can give -0.0

    def mean_interval(self, X_new: Any, level: float = 0.95) -> np.ndarray:
        """A range for the average `y` at each row of `X_new`, as rows of (lower, upper)."""
        return self._band(self._read(X_new), level, 0)

    def prediction_interval(
        self, X_new: Any, level: float = 0.95, *, weights: Any = None
    ) -> np.ndarray:
        """A range for one new `y` at each row of `X_new`, which brings normal noise of its own.

        Weighted, robust and grouped fits do not take every row to be equally noisy, so they need
        the new rows' `weights`. A row's noise has variance `residual_sd`² / weight.
        """
        is_even = self._solution.data.weights is None and self.errors == "classical"
        if weights is None and not is_even:
            raise ValueError(
                "This fit lets the noise differ between rows, so give the new row's weight with "
                "weights=. In an unweighted fit, weights=1 means as noisy as the average row."
            )
        columns = self._read(X_new, weights)
        return self._band(columns, level, (self.residual_sd / columns.weigh(1)) ** 2)

    @cached_property
    def _overall_test(self) -> FTest:
        return overall_test(self)

    @cached_property
    def _leverage(self) -> np.ndarray:
        blocks = map(self._solution.q_and_e, self._solution.data.blocks)
        return np.minimum(np.concatenate([(q * q).sum(axis=0) for q, _ in blocks]), 1)

    def _one_minus_leverage(self) -> np.ndarray:
        gap = 1 - self._leverage
        return np.where(gap > self._solution.leverage_rounding, gap, np.nan)

    def _spare_rows(self) -> int:
        if self.degrees_of_freedom == 0:
            raise ValueError(
                f"With as many coefficients as rows ({self.n}), there are no degrees of freedom "
                "left to estimate the noise. Add rows or use fewer predictors."
            )
        return self.degrees_of_freedom

    def _deviations(self, mixes: np.ndarray) -> np.ndarray:
        """For each column m, a column as long as the standard error of mᵀQᵀy."""
        return self.residual_sd * mixes if self.errors == "classical" else self._noise.dot(mixes)

    def _read(self, X_new: Any, weights: Any = None) -> Columns:
        """New rows, with 0 for y, so that their residuals are minus their predictions."""
        parts, n = new_parts(X_new, self.names[self.has_intercept :], self._named)
        return Columns([*parts, Part(["y"], np.zeros((1, n)))], n, self.has_intercept, weights)

    def _band(self, columns: Columns, level: float, noise: Any) -> np.ndarray:
        fit = self._solution
        blocks = (fit.inverse.T @ fit.centred(columns, rows)[:-1] for rows in columns.blocks)
        variances = np.concatenate([(self._deviations(a) ** 2).sum(axis=0) for a in blocks])
        return self._interval(0 - fit.residuals(columns), (variances + noise) ** 0.5, level)

    def _interval(self, middle: np.ndarray, errors: np.ndarray, level: float) -> np.ndarray:
        if not (isinstance(level, Real) and 0 < level < 1):
            raise ValueError(f"level must be between 0 and 1, such as 0.95 for 95%, not {level!r}.")
        reach = -t_quantile((1 - float(level)) / 2, self.test_degrees_of_freedom) * errors
        return np.column_stack([middle - reach, middle + reach])
