"""Win back the digits that QR loses on hard data, with products that round far less."""

import math

import numpy as np

from linreg_helpers.fitting.columns import Columns
from linreg_helpers.fitting.solver import Solution, triangle_of


def refine(plain: Solution) -> Solution:
    """The same solution, made more exact if QR may have lost more than a few of its 16 digits."""
    noise, signal = math.sqrt(plain.rss), plain.lengths[-1]
    if plain.condition > 100 or signal >= 1e8 * noise:
        return Refined(plain)
    if signal > 100 * noise:
        # A tight fit pins down even a small intercept, found as the difference of large numbers.
        moved = abs(plain.centre[:-1]) @ abs(plain.b)
        if signal > 1e4 * noise or moved > 100 * abs(plain.coefficients[0]):
            far = abs(plain.centre) * plain.total_weight**0.5 > 1e4 * np.array(plain.lengths)
            return Refined(plain) if plain.n < 50 or far.any() else _sharpen(plain)
    return plain


def _sharpen(fit: Solution) -> Solution:
    """One quick correction: find the residuals to 23 digits, and fit what they still hold."""
    mix, weigh = np.append(-fit.coefficients, 1), fit.data.weigh
    tops = np.ldexp(1.0, np.frexp(fit.data.peaks)[1])
    (coarse_mix, fine_mix), sums, rss = _split(mix, abs(mix) @ tops / tops), np.zeros(fit.k), 0.0
    for rows in fit.data.blocks:
        coarse, fine = _split(block := fit.data.values[:, rows], tops[:, None])
        e = weigh(coarse_mix @ coarse + (coarse_mix @ fine + fine_mix @ block), rows)
        sums, rss = sums + block[:-1] @ weigh(e, rows), rss + e @ e
    missed = sums @ fit.root
    fit.coefficients, fit.rss = fit.coefficients + fit.root @ missed, float(rss - missed @ missed)
    return fit


class Refined(Solution):
    """A second fit, of the first one's residuals e to its Q. That problem is an easy one."""

    def __init__(self, plain: Solution) -> None:
        vars(self).update(vars(plain))
        k, weigh, sums = self.k, self.data.weigh, []
        self.turn = np.eye(k + 1)  # this times a row of the data gives its row of [Q e]
        self.turn[:k, :k], self.turn[k, :k] = plain.root.T, -plain.coefficients

        def turned(rows: slice) -> np.ndarray:
            # Qᵀe is nearly zero, so under loud noise it needs the extra digits too.
            high, low = _product(self.turn, self.data.values[:, rows])
            e, e_low = np.array([high[k], low[k]]) * weigh(weigh(1.0, rows), rows)
            sums.extend([*_product(high[:k], e[:, None])[..., 0], low[:k] @ e + high[:k] @ e_low])
            return weigh(high, rows).T

        triangle = triangle_of(map(turned, self.data.blocks))
        self.inverse, self.leverage_rounding = np.linalg.inv(triangle[:k, :k]), 1e-14
        self.b = self.inverse @ (list(map(math.fsum, np.transpose(sums))) @ self.inverse)
        self.coefficients = plain.coefficients + plain.root @ self.b
        self.root, self.rss = plain.root @ self.inverse, float(triangle[-1, k]) ** 2
        if self.n == k or self.tss == 0 or math.sqrt(self.rss) <= self.y_rounding():
            self.rss = 0.0  # all that is left is rounding
            blur = 1e-25 * self.data.peaks[k] * self.total_weight**0.5
            self.coefficients[abs(self.coefficients) <= blur * np.hypot.reduce(self.root.T)] = 0

    def centred(self, columns: Columns, rows: slice) -> np.ndarray:
        return _product(self.turn, columns.values[:, rows])[0]


def _product(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """a @ b to 29 digits, as the nearest floats and what they leave out (Ozaki's method)."""
    tops = np.ldexp(1.0, np.frexp(abs(b).max(axis=1, initial=1e-200))[1])  # powers of 2
    a, b = a * tops, b / tops[:, None]
    size = abs(a).sum(axis=1, keepdims=True)
    (a1, a_rest), (b1, b_rest) = _split(a, size), _split(b, 1.0)
    (a2, a3), (b2, b3) = _split(a_rest, size / 2**23), _split(b_rest, 2.0**-23)
    high, low = _two_sum(a1 @ b1, a1 @ b2 + a2 @ b1)
    return np.array(_two_sum(high, low + (a1 @ b3 + a2 @ b_rest + a3 @ b)))


def _split(values: np.ndarray, size: np.ndarray | float) -> tuple[np.ndarray, np.ndarray]:
    """Values rounded to a grid of 23 bits, where products add up exactly, and the remainder."""
    coarse = values + 2**30 * size
    coarse -= 2**30 * size
    return coarse, values - coarse


def _two_sum(a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """a + b and its exact rounding error (Knuth's method)."""
    b_as_added = (total := a + b) - a
    return total, (a - (total - b_as_added)) + (b - b_as_added)
