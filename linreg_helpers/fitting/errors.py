"""Robust and grouped errors, as a matrix L for which LᵀL is the covariance of Qᵀy.

That covariance is the sum of ddᵀ, where d is how far Qᵀy moves without one row or one group.
"""

import numpy as np

from linreg_helpers.fitting.solver import Solution, triangle_of


class Indispensable(ValueError):
    """One row or group alone decides a coefficient, so its noise cannot be seen."""


def robust_noise(fit: Solution) -> np.ndarray:
    """HC3. For a row q of Q, with residual e and leverage h, d is qe / (1 − h)."""

    def moves(rows: slice) -> np.ndarray:
        q, e = fit.q_and_e(rows)
        gaps = 1.0 - np.add.reduce(q * q)
        if gaps[row := gaps.argmin()] <= fit.leverage_rounding:
            raise Indispensable(
                f"Row {rows.start + row} (counting from 0) has leverage 1: it alone decides a "
                "coefficient, as a huge value or a category's only row does, so robust errors "
                'cannot see its noise. Drop it, merge rare categories, or use errors="classical".'
            )
        return (q * (e / gaps)).T

    blocks = map(moves, fit.data.blocks)  # the moves are such an L; their triangle is a smaller one
    return next(blocks) if fit.n <= 256 else triangle_of(blocks)


def grouped_noise(fit: Solution, groups: np.ndarray) -> np.ndarray:
    """The jackknife, CR3. For a group's own rows of Q and residuals e, d is (I − QᵀQ)⁻¹Qᵀe."""
    k, sizes = fit.k, np.bincount(groups)
    table = np.zeros((fit.n + 1, k + 1))  # [Q e], and a row of zeros to pad groups to one height
    for rows in fit.data.blocks:
        table[:-1].T[:k, rows], table[:-1][rows, k] = fit.q_and_e(rows)
    order, starts, by_size = groups.argsort(), sizes.cumsum() - sizes, sizes.argsort()

    def moves(batch: np.ndarray) -> np.ndarray:
        steps = np.arange(sizes[batch[-1, 0]])
        members = order.take(starts[batch] + steps, mode="clip")
        block = table.take(np.where(steps < sizes[batch], members, -1), axis=0)
        products = block[..., :k].transpose(0, 2, 1) @ block
        rest = np.eye(k) - products[..., :k]
        heavy = np.einsum("gii->g", rest) < k - 0.9  # with less leverage, `rest` is invertible
        gaps = np.linalg.eigvalsh(rest[heavy])[:, 0]
        if gaps.min(initial=1) <= 10 * fit.leverage_rounding:
            raise Indispensable(
                f"The group of row {members[heavy][gaps.argmin(), 0]} (counting from 0) alone "
                "decides a coefficient, so grouped errors cannot see its noise. Remove any column "
                "that singles out one group, or add groups."
            )
        return np.linalg.solve(rest, products[..., k:])[..., 0]

    # Groups are solved in batches of like size, small enough to stay in the processor's cache.
    keys = (k + sizes[by_size]).cumsum() // 4096 + np.log2(sizes[by_size]) // 5
    batches = np.split(by_size[:, None], (keys[1:] > keys[:-1]).nonzero()[0] + 1)
    return triangle_of(map(moves, batches)) * (1 - 1 / len(sizes)) ** 0.5
