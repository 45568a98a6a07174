"""What the two tests for related rows share: those of `neighbours` and of `shared_values`."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from linreg_helpers.distributions import f_tail
from linreg_helpers.own_data.blocks import Caution

# Related errors narrow a slope's interval only if its predictor is related in the same way.
# So the tests are eager where some slope's variance would be this many times too small.
HARMFUL = 1.2
HARMLESS_LEVEL = 0.002
LEAST_CORRELATION = 0.15  # worth a mention even where no slope is harmed


class Relation(NamedTuple):
    """`inflation` gives the factor by which it raises the variance of a weighted sum of errors."""

    caution: Caution
    inflation: Callable[[np.ndarray], float]  # the weights have length 1


def is_clear(p_value: float, level: float, inflation: float, correlation: float) -> bool:
    if inflation > HARMFUL:
        return p_value < level
    return p_value < HARMLESS_LEVEL and correlation > LEAST_CORRELATION


def moments(
    q: np.ndarray, trace: float, trace_of_square: float, inner: np.ndarray, length: float
) -> tuple[float, float]:
    """The mean and variance of eᵀAe / eᵀe, if the errors are independent and normal.

    It takes tr A, tr A², QᵀAQ and ‖AQ‖², so that the n × n matrix A is never made.
    """
    df = len(q) - q.shape[1]
    first = trace - np.trace(inner)
    second = trace_of_square - 2 * length + np.sum(inner**2)
    return first / df, 2 * (df * second - first**2) / (df**2 * (df + 2))


def beta_tail(share: float, mean: float, variance: float) -> float:
    """The chance of a larger share, in the beta distribution with this mean and variance."""
    size = mean * (1 - mean) / variance - 1
    if size <= 0:
        return 1
    f = (share / mean) / (max(1 - share, 1e-15) / (1 - mean))
    return f_tail(f, 2 * mean * size, 2 * (1 - mean) * size)
