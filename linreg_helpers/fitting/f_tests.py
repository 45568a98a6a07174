"""F tests: of all the slopes at once, and of one fit against a larger one."""

import math
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from linreg_helpers.distributions import f_tail
from linreg_helpers.fitting.summary import figures, p_value, table

if TYPE_CHECKING:
    from linreg_helpers.fitting.model import Model


class FTest(NamedTuple):
    """What `compare` and `Model.anova` return. Print it to see a table."""

    f_statistic: float
    p_value: float
    degrees_of_freedom: tuple[int, int]  # of the tested terms, and of the noise
    sums_of_squares: tuple[float, float, float] | None  # explained, residual, total; classical only
    source: str

    def __repr__(self) -> str:
        if (sums := self.sums_of_squares) is None:
            return f"Wald test of the {self.source}, using the fit's kind of errors\n{self.verdict}"
        df = [*self.degrees_of_freedom, sum(self.degrees_of_freedom)]
        columns = {"sum of squares": figures(sums, 6), "df": list(map(str, df))}
        columns["mean square"] = figures(np.divide(sums, df), 6)
        return f"{table([self.source, 'residual', 'total'], columns)}\n\n{self.verdict}"

    @property
    def verdict(self) -> str:
        (tested, df), f = self.degrees_of_freedom, figures([round(self.f_statistic, 9)], 4)[0]
        return f"F {f} on {tested} and {df} degrees of freedom, p-value {p_value(self.p_value)}"


def compare(smaller: "Model", larger: "Model") -> FTest:
    """Test whether the extra terms of `larger` explain more than chance would.

    The result has `f_statistic` and `p_value`, and prints as a table. Both fits need the same
    rows, response, weights and kind of errors, and `larger` must be able to make every column of
    `smaller`. With robust or grouped errors, this is a Wald test that uses them.
    """
    if not (hasattr(smaller, "_solution") and hasattr(larger, "_solution")):
        raise ValueError("compare takes two results of fit, as in compare(fit(x, y), fit(X, y)).")
    small, large = smaller._solution, larger._solution
    for what, first, second in [
        ("rows or responses", small.data.values[-1], large.data.values[-1]),
        ("weights", small.data.weights, large.data.weights),
        ("kinds of errors", smaller.errors, larger.errors),
        ("groups", smaller._groups, larger._groups),
    ]:
        if not np.array_equal(first, second):  # type: ignore[arg-type]
            raise ValueError(f"The fits have different {what}. Make both with the same ones.")
    if small.k >= large.k:
        raise ValueError(
            f"The second fit must have more coefficients than the first, but has {large.k} against "
            f"{small.k}. Put the smaller fit first. If neither holds the other, compare their aic."
        )
    (q_small, residuals), (q_large, _) = small.q_and_e(), large.q_and_e()
    shared = q_small @ q_large.T
    if (outside := np.linalg.norm(q_small - shared @ q_large, axis=1) > 1e-6).any():
        raise ValueError(
            f"The fits are not nested: the larger cannot make {smaller.names[outside.argmax()]!r} "
            "from its own columns. Add that term to it, or compare their aic instead."
        )
    extra = np.linalg.qr(shared.T, mode="complete")[0][:, small.k :].T
    return _wald_test(larger, extra, q_large @ residuals, "extra terms")


def overall_test(model: "Model") -> FTest:
    """Test whether all the slopes are zero."""
    if (fit := model._solution).k == model.has_intercept:
        raise ValueError("The fit has only an intercept, so F has no slope to test.")
    y = fit.data.weigh(fit.data.values[-1] - fit.centre[-1]) * (fit.tss > 0)
    effects = np.sum([fit.q_and_e(rows)[0] @ y[rows] for rows in fit.data.blocks], axis=0)
    return _wald_test(model, np.eye(fit.k)[model.has_intercept :], effects, "regression")


def _wald_test(model: "Model", directions: np.ndarray, effects: np.ndarray, source: str) -> FTest:
    """Test whether the effects, Qᵀy, are zero along some orthonormal directions."""
    tested, df, effects = len(directions), model.test_degrees_of_freedom, directions @ effects
    if tested > df and model.errors == "grouped":
        raise ValueError(
            f"Testing {tested} coefficients at once needs at least {tested + 1} groups, but there "
            f"are {df + 1}. Test fewer with compare, or add groups."
        )
    explained = float(effects @ effects)
    _, spreads, axes = np.linalg.svd(model._deviations(directions.T), full_matrices=False)
    if model.rss == 0:
        f = math.inf if explained > model._solution.y_rounding() ** 2 else math.nan
    elif spreads[-1] <= max(1e-12 * model.residual_sd, model._solution.y_rounding() / df**0.5):
        raise ValueError(
            f"The {model.errors} errors find no noise in some of the tested terms, as when y never "
            'varies within a category. Merge such categories, or use errors="classical".'
        )
    else:
        f = float(np.mean((axes @ effects / spreads) ** 2))
    sums = (explained, model.rss, explained + model.rss) if model.errors == "classical" else None
    return FTest(f, f_tail(f, tested, df), (tested, df), sums, source)
