"""All that the playground shows of a set of points: SVG paths in the data's units, and text."""

import math
from typing import Any

import numpy as np

from linreg_helpers.fitting.model import Model
from linreg_page.playground_challenges import CHALLENGES
from linreg_page.playground_points import SIZE, Points, fit_points, widest_band

ACROSS = np.linspace(0, SIZE, 41)
READINGS = ["r-squared", "rss", "width", "residual", "leverage", "slope-without"]


def view(points: Points, held: int | None = None, start: str = "") -> dict[str, Any]:
    """`held` is the place of the point in hand, and `start` may name a challenge."""
    model = fit_points(points)
    paths = dict.fromkeys(["band", "squares", "square", "without", "line"], "")
    texts = dict.fromkeys(READINGS, "–") | {"equation": "No line yet", "note": _note(points, model)}
    if model:
        intercept, slope = model.coefficients
        squares = list(map(_square, points, model.residuals.tolist(), strict=True))
        paths |= {"line": _line(model), "squares": "".join(squares)}
        sign = "−" if round(intercept, 2) < 0 else "+"
        texts["equation"] = f"ŷ = {_number(slope)}x {sign} {_number(abs(intercept))}"
        texts |= {"r-squared": _number(model.r_squared, 3), "rss": _number(model.rss)}
        if model.degrees_of_freedom:
            paths["band"], texts["width"] = _band(points, model), _number(widest_band(model))
        if held is not None:
            paths["square"] = squares[held]
            texts["residual"] = _number(model.residuals[held])
            texts["leverage"] = _number(model.leverage[held])
            if others := fit_points([*points[:held], *points[held + 1 :]]):
                paths["without"] = _line(others)
                texts["slope-without"] = _number(others.coefficients[1])
            elif not texts["note"]:
                texts["note"] = "This point alone decides the slope: the others share one x."

    challenge = CHALLENGES.get(start)
    shortfall = challenge.shortfall(points, model) if challenge and model else ""
    met = bool(challenge and model and not shortfall)
    texts["shortfall"] = shortfall
    return {"paths": paths, "texts": texts, "met": met, "spoken": _spoken(texts, model)}


def _note(points: Points, model: Model | None) -> str:
    if not points:
        return "There are no points yet. Add two to get a line."
    if len(points) == 1:
        return "Many lines pass through one point, and none fits better than another. Add a second."
    if not model:
        return "All the points have the same x, so no slope fits better than another. Move one."
    if len(points) == 2:
        return "A line fits two points exactly. The band needs a third, to estimate the noise."
    if math.isnan(model.r_squared):
        return "All the points have the same y. With no variation to explain, R² has no value."
    if not model.rss:
        return "A perfect fit: every residual is 0, so the squares and the band have vanished."
    return ""


def _spoken(texts: dict[str, str], model: Model | None) -> str:
    """For a screen reader, which would stumble over the equation."""
    intercept, slope = map(_number, model.coefficients) if model else ("–", "–")
    readings = {
        "Slope": slope,
        "Intercept": intercept,
        "R squared": texts["r-squared"],
        "Leverage": texts["leverage"],
    }
    said = [f"{name} {value}." for name, value in readings.items() if value != "–"]
    return " ".join(filter(None, [*said, texts["note"], texts["shortfall"]]))


def _number(value: float, places: int = 2) -> str:
    return "–" if math.isnan(value) else f"{value:z.{places}f}".replace("-", "−")


def _through(x: np.ndarray, y: np.ndarray) -> str:
    return "M" + " ".join(f"{a:z.4f},{b:z.3f}" for a, b in zip(x.tolist(), y.tolist(), strict=True))


def _line(model: Model) -> str:
    intercept, slope = model.coefficients
    ends = np.array([0, SIZE])
    if abs(slope) > 1:  # stop at the top and bottom, since a very long dashed line is slow to draw
        ends = (ends - intercept) / slope
    return _through(ends, intercept + slope * ends)


def _square(point: Any, residual: float) -> str:
    """It stands to the right of the residual, if there is room."""
    (x, y), side = point, abs(residual)
    left, bottom = x if x + side <= SIZE else x - side, min(y, y - residual)
    return f"M{left:z.3f},{bottom:z.3f}h{side:.3f}v{side:.3f}h-{side:.3f}z"


def _band(points: Points, model: Model) -> str:
    # The band bends most among the points, however close together they are.
    among = np.linspace(min(x for x, _ in points), max(x for x, _ in points), 9)
    x = np.sort(np.concatenate([ACROSS, among]))
    lower, upper = model.mean_interval(x).T
    return _through(np.concatenate([x, x[::-1]]), np.concatenate([lower, upper[::-1]])) + "z"
