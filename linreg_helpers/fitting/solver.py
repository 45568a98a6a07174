"""Least squares by QR. This is the whole method for ordinary data.

Write A for the centred design matrix. The QR factorisation of [A y] has the triangle

    | R  Qᵀy |
    | 0   r  |

which holds the whole fit: the coefficients solve R b = Qᵀy, RSS is r², and (AᵀA)⁻¹ is R⁻¹R⁻ᵀ.
With weights, each row of [A y] is first multiplied by the square root of its weight.
"""

import math
from collections.abc import Iterable
from functools import cache

import numpy as np

from linreg_helpers.fitting.columns import EPSILON, Columns
from linreg_helpers.fitting.dependence import invert

QR_ROUNDING = 1000 * EPSILON  # a generous bound on what QR may lose, relative to a column's length
QR_VALUES = 8000  # QR is quickest on this many numbers at a time, and then needs no threads
lower_ones = cache(np.tri)


class Solution:
    """The fit of the last column of the data to the k columns before it."""

    def __init__(self, data: Columns) -> None:
        self.data, values, weights, intercept = data, data.values, data.weights, data.intercept
        self.k, self.n = k, n = len(values) - 1, values.shape[1]

        # 1. Centre. The means are rounded, so the column of ones stays to take up the difference.
        sums = np.add.reduce(values, axis=1) if weights is None else values.dot(weights)
        self.total_weight = sums.item(0) if intercept else n if weights is None else weights.sum()
        self.centre = sums / self.total_weight if intercept else np.zeros(k + 1)
        self.centre[0] = 0

        # 2. Factorise. QR turns the columns without stretching them, so their lengths survive.
        triangle = triangle_of(data.weigh(self.centred(data, rows), rows).T for rows in data.blocks)
        columns = triangle.T.tolist()
        self.lengths = [math.hypot(*column) for column in columns]
        self.rss = columns[k][k] ** 2 if n > k else 0.0
        spread = math.hypot(*columns[k][intercept:])  # y without its part along the ones
        self.tss = spread**2 if spread > QR_ROUNDING * self.lengths[k] else 0.0

        # 3. Check that no column can be made from the others.
        blur = self._blur(QR_ROUNDING)[:k]
        self.inverse, self.condition = invert(triangle[:k, :k], self.lengths[:k], blur, data)
        self.leverage_rounding = 50 * EPSILON * self.condition

        # 4. Solve. Centring moved the origin but not the slopes, so only the intercept moves back.
        self.b = self.inverse.dot(effects := triangle[:k, k])
        self.root = root = self.inverse.copy()  # F, where the coefficients' covariance is σ²FFᵀ
        root[0] -= self.centre[:k].dot(root)
        self.coefficients = root.dot(effects)
        self.coefficients[0] += self.centre[k]

    def centred(self, columns: Columns, rows: slice) -> np.ndarray:
        return columns.values[:, rows] - self.centre[:, None]

    def residuals(self, columns: Columns) -> np.ndarray:
        """y minus the fit, subtracted after centring so that a large y costs no digits."""
        blocks = (self.centred(columns, rows) for rows in columns.blocks)
        return np.concatenate([block[-1] - self.b.dot(block[:-1]) for block in blocks])

    def q_and_e(self, rows: slice = slice(None)) -> tuple[np.ndarray, np.ndarray]:
        """Rows of Q = AR⁻¹, transposed, and their weighted residuals."""
        A, y = (block := self.data.weigh(self.centred(self.data, rows), rows))[:-1], block[-1]
        return self.inverse.T.dot(A), y - self.b.dot(A) if self.rss else np.zeros_like(y)

    def y_rounding(self) -> float:
        """How long the residual vector can be from the rounding of y alone."""
        # The cap keeps real scatter in a y that is far from zero, or has few digits, as scatter.
        return min(self._blur(4 * EPSILON)[-1], 1e-10 * self.lengths[-1])

    def _blur(self, arithmetic: float) -> list[float]:
        """How far rounding may have moved each column: as it was stored, and in our arithmetic."""
        root_n = math.sqrt(self.total_weight)
        columns = zip(self.data.precision, self.lengths, self.centre.tolist(), strict=True)
        return [
            2 * precision * (length + abs(mean) * root_n) + arithmetic * length
            for precision, length, mean in columns
        ]


def triangle_of(blocks: Iterable[np.ndarray]) -> np.ndarray:
    """R from QR. The triangles of blocks of rows, stacked, have the same R as all the rows do."""
    triangles = list(map(_triangle, blocks))
    return triangles[0] if len(triangles) == 1 else _triangle(np.vstack(triangles))


def _triangle(rows: np.ndarray) -> np.ndarray:
    """What np.linalg.qr(rows, mode="r") gives, only faster."""
    n, width = rows.shape
    if n > 2 * (height := max(QR_VALUES // width, 8 * width)):
        triangles = np.linalg.qr(rows[n % height :].reshape(-1, height, width), mode="r")
        return _triangle(np.vstack([*triangles, rows[: n % height]]))
    return (np.linalg.qr(rows, mode="raw")[0][:, :width] * lower_ones(width)[:, :n]).T
