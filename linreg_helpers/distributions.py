"""The normal, t and F distributions, without SciPy. Each function takes numbers or arrays."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np


def normal_quantile(p: Any) -> Any:
    """The value that a standard normal falls below with chance `p`."""
    from statistics import NormalDist  # not at the top, where it would slow the page's start

    return _each(NormalDist().inv_cdf, p)


def t_tail(t: Any, df: Any) -> Any:
    """The chance of a value above `t`, in the t distribution with `df` degrees of freedom."""
    half = f_tail(np.square(t, dtype=float), 1, df) / 2  # t² has an F distribution
    return _each(lambda t, half: half if t > 0 else 1 - half, t, half)


def t_quantile(p: Any, df: Any) -> Any:
    """The value that t falls below with chance `p`. For a 95% interval, `p` is 0.975."""
    return _each(_t_quantile, p, df)


def f_tail(f: Any, df1: Any, df2: Any) -> Any:
    """The chance of a value above `f`, in the F distribution with those degrees of freedom."""
    return _each(lambda f, *d: 1.0 if f <= 0 else math.exp(_logs(math.log(f), *d)[0]), f, df1, df2)


def _each(function: Callable[..., float], *arguments: Any) -> Any:
    cells = np.broadcast(*arguments)
    results = [function(*map(float, cell)) for cell in cells]
    return np.reshape(results, cells.shape) if cells.shape else results[0]


@lru_cache(maxsize=1024)
def _t_quantile(p: float, df: float) -> float:
    """Newton's method from the normal quantile. It converges, as log tail is concave in log t²."""
    if p == 0.5 or not 0 < p < 1:
        return normal_quantile(p)  # zero, or an error that gives the range of p
    log_f, step = 2 * math.log(abs(normal_quantile(p))), 1.0
    while abs(step) > 1e-9:
        log_tail, log_density = _logs(log_f, 1, df)
        step = (log_tail - math.log(2 * min(p, 1 - p))) * math.exp(log_tail - log_density)
        log_f += step
    return math.copysign(math.exp(log_f / 2), p - 0.5)


def _logs(log_f: float, df1: float, df2: float) -> tuple[float, float]:
    """The logs of the tail and the density of log F. The tail is the incomplete beta Iₓ(a, b)."""
    if not (0 < df1 < math.inf and 0 < df2 < math.inf):
        raise ValueError(f"Degrees of freedom must be positive and finite, not {df1:g}, {df2:g}.")
    a, b, log_odds = df2 / 2, df1 / 2, log_f + math.log(df1 / df2)
    shared = math.log1p(math.exp(-abs(log_odds)))
    log_x, log_y = -max(log_odds, 0) - shared, min(log_odds, 0) - shared  # y is 1 − x
    log_density = a * log_x + b * log_y - _log_beta(max(a, b), min(a, b))
    x, y = math.exp(log_x), math.exp(log_y)
    if log_f > 0:
        return log_density - math.log(_continued_fraction(a, b, x, y)), log_density
    return math.log1p(-math.exp(log_density) / _continued_fraction(b, a, y, x)), log_density


def _log_beta(a: float, b: float) -> float:
    if a < 1000:
        return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    # Stirling's series, since subtracting two huge log-gammas would cost digits.
    rise = (a - 0.5) * math.log1p(b / a) + b * math.log(a + b) - b - b / (12 * a * (a + b))
    return math.lgamma(b) - rise


def _continued_fraction(a: float, b: float, x: float, y: float) -> float:
    """xᵃyᵇ / (B(a, b) Iₓ(a, b)): DiDonato and Morris's fraction, summed by Lentz's method."""
    gap = a * y - b * x + 1
    value = c = a * gap / (a + 1)
    m, d = 0, 0.0
    while abs(c * d - 1) > 1e-15:
        m += 1
        shared = m * (b - m) * x / (a + 2 * m - 1)
        top = shared * x * (a + m - 1) * (a + b + m - 1) / (a + 2 * m - 1)
        bottom = m + shared + (a + m) * (gap + m * (1 + y)) / (a + 2 * m + 1)
        c, d = bottom + top / c, 1 / (bottom + top * d)
        value *= c * d
    return value
