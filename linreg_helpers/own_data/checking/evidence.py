"""What every check looks at: the chosen data, the fit and its residuals."""

from copy import copy
from functools import cached_property

import numpy as np

from linreg_helpers.fitting.model import Model
from linreg_helpers.own_data.chosen import Chosen
from linreg_helpers.own_data.design import Design


class Evidence:
    """`residuals` are in units of the RMSE, and the columns of `q` are orthonormal and span X."""

    def __init__(self, data: Chosen, design: Design, model: Model) -> None:
        self.data, self.design, self.model = data, design, model
        self.n, self.df = model.n, model.degrees_of_freedom
        self.residuals = model.residuals / model.rmse
        # Fitted values that differ by rounding alone hold no pattern.
        self.has_slope = model.r_squared > 1e-9
        self.columns = np.array(list(design.columns.values()))
        X = self.columns.T
        self._means, self._scales = X.mean(axis=0), X.std(axis=0)
        scaled = (X - self._means) / self._scales
        self.q, self._r = np.linalg.qr(np.column_stack([np.ones(self.n), scaled]))
        self.spare = np.maximum(1 - model.leverage, 1e-10)  # 1 − h

    @cached_property
    def pulls(self) -> np.ndarray:
        """How much each row's y counts in each slope. Each column has length 1."""
        pulls = self.q[:, : len(self._r)] @ np.linalg.inv(self._r)[1:].T
        return pulls / np.linalg.norm(pulls, axis=0)

    @property
    def inflation_factors(self) -> np.ndarray:
        """Each slope's VIF."""
        return self.n * np.sum(np.linalg.inv(self._r)[1:] ** 2, axis=1)

    def is_beyond(self, row: np.ndarray) -> bool:
        """Whether a new row of X has more leverage than every fitted row that has less than 1."""
        scaled = np.concatenate([[1], (row - self._means) / self._scales])
        leverage = np.sum(np.linalg.solve(self._r.T, scaled) ** 2)
        return leverage > (1 - self.spare[self.spare > 1e-8].min()) * (1 + 1e-6)

    def allowing_for(self, terms: list[np.ndarray]) -> "Evidence":
        """The evidence if the model had these terms too, so that one fault is not found twice."""
        wider = copy(self)
        for term in terms:
            if (direction := wider.new_direction(term)) is not None:
                wider.q, wider.df = np.column_stack([wider.q, direction]), wider.df - 1
                wider.residuals = wider.residuals - direction * (direction @ wider.residuals)
                wider.spare = np.maximum(wider.spare - direction**2, 1e-10)
        return wider

    def without_row(self, at: int) -> "Evidence":
        return self.allowing_for([(np.arange(self.n) == at).astype(float)])

    def new_direction(self, term: np.ndarray) -> np.ndarray | None:
        """The part of a term that X cannot make, with length 1, if there is any."""
        direction = self.unexplained(term)
        length = np.linalg.norm(direction)
        return direction / length if length > 1e-7 * np.linalg.norm(term) else None

    @property
    def has_noise(self) -> bool:
        """Whether enough is left in the residuals to test."""
        return self.df >= 3 and self.residuals.std() > 1e-7

    @property
    def sizes(self) -> np.ndarray:
        """How large each residual is, allowing for its leverage."""
        return np.abs(self.residuals) / self.spare**0.5

    def unexplained(self, values: np.ndarray) -> np.ndarray:
        """The residuals that `values` would leave as the response."""
        return values - self.q @ (values @ self.q)


def standardised(values: np.ndarray) -> np.ndarray:
    centred = values - values.mean()
    return centred / centred.std()
