"""Least squares by QR. This is the whole method for ordinary data.

Write A for the centred design matrix. The QR factorisation of [A y] has the triangle

    | R  Qᵀy |
    | 0   r  |

which holds the whole fit: the coefficients solve R b = Qᵀy, RSS is r², and (AᵀA)⁻¹ is R⁻¹R⁻ᵀ.
With weights, each row of [A y] is first multiplied by the square root of its weight.

Arrays of data are stored transposed, so that each column lies together in memory.
"""

import math

import numpy as np

from linreg_helpers.fitting.columns import EPSILON, Columns
from linreg_helpers.fitting.dependence import invert
from linreg_helpers.fitting.triangle import triangle_of_blocks

QR_ROUNDING = 1000 * EPSILON  # a generous bound on what QR may lose, relative to a column's length


class Solution:
    """The fit of the last column of the data to the k columns before it."""

    def __init__(self, data: Columns, intercept: bool, weights: np.ndarray | None) -> None:
        self.data, self.intercept, self.weights = data, intercept, weights
        self.k, self.n = k, n = len(data.values) - 1, data.values.shape[1]

        # 1. Centre. The means are rounded, so the column of ones stays to take up the difference.
        sums = np.add.reduce(data.values, axis=1) if weights is None else data.values.dot(weights)
        self.total_weight = float(sums[0] if intercept else n if weights is None else weights.sum())
        self.centre = sums / self.total_weight if intercept else np.zeros(k + 1)
        self.centre[0] = 0

        # 2. Factorise. QR turns the columns without stretching them, so their lengths survive.
        blocks = (self.weigh(self.centred(data, rows), rows).T for rows in data.blocks)
        triangle = triangle_of_blocks(blocks)
        columns = triangle.T.tolist()
        self.lengths = [math.hypot(*column) for column in columns]
        self.rss = columns[k][k] ** 2 if n > k else 0.0
        spread = math.hypot(*columns[k][intercept:])  # y without its part along the ones
        self.tss = spread**2 if spread > QR_ROUNDING * self.lengths[k] else 0.0

        # 3. Check that no column can be made from the others.
        self.inverse, self.condition = invert(
            triangle[:k, :k], self.lengths[:k], self._blur(QR_ROUNDING)[:k], data.names, intercept
        )
        self.leverage_rounding = 50 * EPSILON * self.condition

        # 4. Solve. Centring moved the origin but not the slopes, so only the intercept moves back.
        self.b = self.inverse.dot(triangle[:k, k])
        self.coefficients = self.b.copy()
        self.root = self.inverse.copy()  # F, where the coefficients' covariance is σ²FFᵀ
        self.coefficients[0] += self.centre[k] - self.centre[:k].dot(self.b)
        self.root[0] -= self.centre[:k].dot(self.inverse)

    def centred(self, columns: Columns, rows: slice) -> np.ndarray:
        return columns.values[:, rows] - self.centre[: len(columns.values), None]

    def weigh(self, values: np.ndarray, rows: slice = slice(None)) -> np.ndarray:
        """Multiply each row of the data by the square root of its weight."""
        return values if self.weights is None else values * np.sqrt(self.weights[rows])

    def predict(self, columns: Columns) -> np.ndarray:
        blocks = (self.centred(columns, rows)[: self.k] for rows in columns.blocks)
        return self.centre[self.k] + np.concatenate([self.b @ block for block in blocks])

    def residuals(self) -> np.ndarray:
        """y minus the fit, subtracted after centring so that a large y costs no digits."""
        blocks = (self.centred(self.data, rows) for rows in self.data.blocks)
        residuals = np.concatenate([block[-1] - self.b.dot(block[:-1]) for block in blocks])
        return residuals if self.rss else np.zeros(self.n)

    def coordinates(self, columns: Columns, rows: slice) -> np.ndarray:
        """aᵀR⁻¹ for some rows a, transposed. Its squared length is aᵀ(AᵀA)⁻¹a."""
        return self.inverse.T.dot(self.centred(columns, rows)[: self.k])

    def q(self, rows: slice = slice(None)) -> np.ndarray:
        """Rows of Q = AR⁻¹, transposed."""
        return self.weigh(self.coordinates(self.data, rows), rows)

    def y_rounding(self) -> float:
        """How long the residual vector can be from the rounding of y alone."""
        # The cap keeps real scatter in a y that is far from zero, or has few digits, as scatter.
        return min(self._blur(4 * EPSILON)[-1], 1e-10 * self.lengths[-1])

    def coefficient_rounding(self) -> np.ndarray:
        """How far the rounding of y could move each coefficient."""
        return self.y_rounding() * np.linalg.norm(self.root, axis=1)

    def _blur(self, arithmetic: float) -> list[float]:
        """How far rounding may have moved each column: as it was stored, and in our arithmetic."""
        root_n = math.sqrt(self.total_weight)
        columns = zip(self.data.precision, self.lengths, self.centre.tolist(), strict=True)
        return [
            2 * precision * (length + abs(mean) * root_n) + arithmetic * length
            for precision, length, mean in columns
        ]
