"""Refuse columns that can be made from one another, and say which they are."""

import numpy as np

from linreg_helpers.fitting.columns import Columns
from linreg_helpers.fitting.inputs import quoted


def invert(R: np.ndarray, lengths: list, blur: list, data: Columns) -> tuple[np.ndarray, float]:
    """R⁻¹ and a rough condition number. `blur` is how far rounding may have moved each column."""
    if all(abs(R.item(j, j)) > blur[j] for j in range(len(R))):
        inverse = np.linalg.inv(R)
        blurs, conditions = np.array([blur, lengths]).dot(abs(inverse)).tolist()
        if max(blurs) < 1:  # the same test as below, for every column at once
            return inverse, max(conditions)

    # |R[j, j]| is the distance from column j to the nearest mix of the columns before it.
    # If rounding alone could account for that distance, the column brings nothing new.
    for j in range(len(R)):
        mix = np.abs(np.linalg.solve(R[:j, :j], R[:j, j]))
        if abs(R[j, j]) <= blur[j] + mix @ blur[:j]:
            break
    used = mix * lengths[:j] > max(blur[j], 1e-6 * lengths[j])
    partners = [data.names[i] for i in range(data.intercept, j) if used[i]]
    raise DependentColumn(data.names[j], partners, data.intercept)


class DependentColumn(ValueError):
    """A `column` that its `partners`, or the intercept alone, already determine."""

    def __init__(self, column: str, partners: list[str], intercept: bool) -> None:
        self.column, self.partners, self.intercept = column, partners, intercept

    def __str__(self) -> str:
        if self.partners:
            return (
                f"The columns are linearly dependent: to within rounding, {self.column!r} can be "
                f"made from {quoted(self.partners)}{' and a constant' * self.intercept}, so their "
                "effects cannot be told apart. Remove one. For dummies, leave one category out "
                "(drop_first=True). For powers of x, subtract its mean first, or lower the degree."
            )
        if self.intercept:
            return (
                f"Column {self.column!r} is constant, to within rounding, so it repeats the "
                "intercept. Remove it: fit adds its own column of ones unless intercept=False."
            )
        return f"Column {self.column!r} is constant at zero, so it explains nothing. Remove it."
