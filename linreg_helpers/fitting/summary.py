"""The printed tables, to few enough digits to match on any machine."""

import math
from collections.abc import Iterable
from contextlib import suppress
from textwrap import fill
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from linreg_helpers.fitting.model import Model

WIDTH = 80


def describe_model(model: "Model") -> str:
    # Digits this far below a coefficient's uncertainty differ between machines.
    clear = abs(model.coefficients) >= (1e-11 * model.standard_errors if model.rss else 0)
    columns = {"coefficient": figures(model.coefficients * clear, 5)}
    quality = f"{'' if model.has_intercept else 'Uncentred '}R² {model.r_squared:.4f}"
    if math.isnan(model.r_squared):
        quality = "R² undefined (the response is constant)"
    rmse, sd = figures([model.rmse, model.residual_sd if model.rss else 0], 4)
    notes = [f"{quality}, RMSE {rmse}", "The fit is perfect, so every standard error is 0."]
    if model.degrees_of_freedom == 0:
        notes[1] = "With as many coefficients as rows, the noise cannot be estimated."
    elif model.rss:
        lower, upper = model.confidence_intervals().T
        columns["std error"] = figures(model.standard_errors, 4)
        columns["95% from"], columns["to"] = figures(lower, 5), figures(upper, 5)
        columns["t"] = [f"{t:z.{'3g' if abs(t) > 1e4 else '2f'}}" for t in model.t_values]
        columns["p-value"] = list(map(p_value, model.p_values))
        adjusted = f"adjusted {model.adjusted_r_squared:z.4f}"
        notes = [f"{quality}, {adjusted}, RMSE {rmse}, residual SD {sd}"]
        with suppress(ValueError):  # asking for f_statistic says why there is none
            notes.append(model._overall_test.verdict)
    if model.errors == "robust":
        notes.append("Standard errors, intervals and tests are robust (HC3).")
    elif model.errors == "grouped":
        notes.append(f"Intervals and tests allow for {model.test_degrees_of_freedom + 1} groups.")
    kind = "Fit" if model._solution.data.weights is None else "Weighted fit"
    counts = f"n = {model.n}, degrees of freedom = {model.degrees_of_freedom}"
    title = fill(f"{kind} of {model._solution.data.names[-1]}: {counts}", WIDTH)
    return "\n".join([title, "", table(model.names, columns), "", *(fill(n, WIDTH) for n in notes)])


def table(names: list[str], columns: dict[str, list[str]]) -> str:
    headed = [[heading, *cells] for heading, cells in columns.items()]
    aligned = [[cell.rjust(max(map(len, cells))) for cell in cells] for cells in headed]
    rows = ["  ".join(cells) for cells in zip(*aligned, strict=True)]
    room = max(0, min(max(map(len, names)), WIDTH - len(rows[0]) - 2))
    # A name that is too long gets a line to itself, since cutting it could make two alike.
    heads = [name.ljust(room) if len(name) <= room else f"{name}\n{' ' * room}" for name in names]
    return "\n".join(map("{}  {}".format, [" " * room, *heads], rows))


def p_value(p: float) -> str:
    return "<0.0001" if p < 1e-4 else f"{p:.4f}"


def figures(values: Iterable[float], digits: int) -> list[str]:
    # Rounding twice stops the last bit from deciding a tie, such as 1.03125 to five figures.
    rounded = [float(f"{float(f'{value:.9e}'):.{digits}g}") + 0.0 for value in values]
    return [f"{value:.{10 if abs(value) < 1e10 else digits}g}" for value in rounded]
