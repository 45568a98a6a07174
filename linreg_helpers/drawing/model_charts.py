"""The usual plots of a fit. They need only NumPy to describe, so they also draw in the page."""

from typing import Any

import numpy as np

from linreg_helpers.distributions import normal_quantile
from linreg_helpers.drawing.chart import Chart, Layer, show_chart
from linreg_helpers.fitting.model import Model, fit


def plot_fit(x: Any, y: Any, x_label: str = "x", y_label: str = "y") -> None:
    """Draw a scatter plot of `y` against one predictor `x`, with the least-squares line."""
    model = fit(x, y)
    if len(model.coefficients) != 2:
        raise ValueError(
            f"plot_fit draws one predictor, but x has {len(model.coefficients) - 1}. "
            "For several, use plot_diagnostics(fit(X, y))."
        )
    x, y = _one_column(x), _one_column(y)
    ends = np.array([x.min(), x.max()])
    # Show rounding error, such as the slope of a residual plot, as the 0 that it stands for.
    effects = np.abs(model.coefficients) * [1, np.abs(ends).max()]
    intercept, slope = np.where(effects < 1e-11 * np.abs(y).max(), 0, model.coefficients)
    equation = (
        f"fit: {_short(intercept)} {'−' if slope < 0 else '+'} {_short(abs(slope))} × {x_label}"
    )
    layers = [
        Layer("points", x, y),
        Layer("line", ends, intercept + slope * ends, role="fit", legend=equation),
    ]
    alt = (
        f"Scatter plot of {y_label} against {x_label}, with {model.n} points and a fitted line "
        f"of slope {slope:.3g}."
    )
    show_chart(Chart(alt, x_label, y_label, layers))


def plot_diagnostics(model: Model) -> None:
    """Draw the residual plot and the normal Q-Q plot of a model that `fit` returned.

    If the model's assumptions hold, the first is a level band with no pattern, and the points of
    the second lie near the dotted line.
    """
    if not isinstance(model, Model):
        raise TypeError("plot_diagnostics needs a fitted model, as in plot_diagnostics(fit(x, y)).")
    show_chart(residual_chart(model), qq_chart(model))


def residual_chart(model: Model) -> Chart:
    fitted = model.fitted
    layers = [
        Layer("line", [fitted.min(), fitted.max()], [0, 0], role="guide"),
        Layer("points", fitted, model.residuals, role="residual"),
    ]
    alt = f"Residual plot: the {model.n} residuals against the fitted values."
    return Chart(alt, "fitted value", "residual", layers, "Residual plot")


def qq_chart(model: Model) -> Chart:
    residuals = model.standardized_residuals
    residuals = np.sort(residuals[np.isfinite(residuals)])
    # In a large sample the points in the middle overlap, so only the tails are drawn in full.
    n = len(residuals)
    ranks = np.arange(n)
    ranks = ranks[(ranks < 200) | (ranks >= n - 200) | (ranks % (n // 500 + 1) == 0)]
    normal = np.asarray(normal_quantile((ranks + 0.5) / n))
    ends = normal[[0, -1]]
    layers = [
        Layer("line", ends, ends, role="guide"),
        Layer("points", normal, residuals[ranks], role="residual"),
    ]
    alt = "Q-Q plot: the sorted standardised residuals against the quantiles of a normal curve."
    return Chart(alt, "normal quantile", "standardised residual", layers, "Q-Q plot")


def _short(value: float) -> str:
    """Four significant digits, written out: 181,200 rather than 1.812e+05."""
    return f"{float(f'{value:.4g}'):,.12g}".replace("-", "−")


def _one_column(values: Any) -> np.ndarray:
    """The numbers in anything that `fit` accepts as a single column."""
    if isinstance(values, dict):
        (values,) = values.values()
    return np.asarray(values).astype(float).ravel()
