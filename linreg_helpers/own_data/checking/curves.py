"""Is the model's form right? Add a term that it lacks, and see whether the residuals follow it."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.column_values import FEW_ROWS
from linreg_helpers.own_data.checking.evidence import Evidence, standardised
from linreg_helpers.own_data.checking.extra_terms import Trial, try_term
from linreg_helpers.own_data.checking.influence import RULING_SHARE, about_row
from linreg_helpers.own_data.variables import Variable

SQUARE_LEVEL, OTHER_LEVEL = 0.045, 0.01  # each is shared among its tests
REST_LEVEL = 0.2  # for the other rows to back up a curve that one row decides
MOST_SLOPE_TESTS = 40


def form_faults(seen: Evidence, cleaned: Evidence) -> Iterator[tuple[Trial, Caution]]:
    """The tests use `cleaned`, in which doubtful rows have no say."""
    numbers = [x for x in seen.design.free if len(x.distinct) > 2 and not x.categories]
    slopes = [] if seen.design.by else _slope_pairs(seen)
    jointly = len(seen.design.free) > 1 and seen.has_slope
    other_level = OTHER_LEVEL / max(1, len(numbers) + len(slopes) + jointly)
    test = partial(try_term, cleaned)
    faults = []
    for x in numbers:
        z = standardised(x.scaled(x.values))
        if trial := test(z * z, SQUARE_LEVEL / max(2, len(numbers))):
            square_helps = not seen.design.is_curved(x)
        elif trial := test(z * z * z, other_level):
            square_helps = False
        else:
            continue
        faults.append((trial, _bent_by_one_row(cleaned, x, trial) or _curve(seen, x, square_helps)))
    for x, by, place in slopes:
        if trial := test(standardised(x.scaled(x.values)) * (by.values == place), other_level):
            faults.append((trial, _unequal_slopes(seen, x, by)))
    if jointly and not faults:
        fitted = standardised(seen.model.fitted)
        if trial := test(fitted * fitted, other_level):
            text = (
                "The residuals curve with the fitted values, so one predictor's slope may depend "
                "on another, and predictions may be too high or too low."
            )
            faults.append((trial, _with_log(seen, text, seen.data.y)))
    yield from sorted(faults, key=lambda fault: -fault[0].share)[:3]


def _slope_pairs(seen: Evidence) -> list[tuple[Variable, Variable, int]]:
    """Each slope, with each category that might need one of its own."""
    free = seen.design.free
    return [
        (x, by, place)
        for by in free
        if by.categories and by.counts.min() >= FEW_ROWS
        for place in range(len(by.categories) == 2, len(by.categories))
        for x in free
        if not x.categories
    ][:MOST_SLOPE_TESTS]


def _bent_by_one_row(seen: Evidence, x: Variable, trial: Trial) -> Caution | None:
    at = int(np.abs(trial.direction).argmax())
    if trial.direction[at] ** 2 < RULING_SHARE * seen.spare[at]:
        return None
    if try_term(seen.without_row(at), trial.term, REST_LEVEL):
        return None
    return about_row(seen, at, f"The residuals curve with {x.name!r}, but only because of one row")


def _curve(seen: Evidence, x: Variable, square_helps: bool) -> Caution:
    why = "the slope is not the same at all its values"
    if seen.design.is_curved(x):
        why = "the fitted curve does not have quite the right shape"
    text = (
        f"The residuals curve with {x.name!r}, so {why}, and predictions may be too high or "
        "too low."
    )
    # The remedy is whichever leaves the smallest RSS. A logarithm saves a term, so it wins a tie.
    y, choices = seen.data.y, seen.data.choices
    rss = {"": 0.9 * seen.n}
    if square_helps:
        rss = {"square": _rss_with(seen, standardised(x.scaled(x.values)) ** 2) * (1 + 2 / seen.n)}
    if x.can_log and x.distinct[-1] > 3 * x.distinct[0]:
        rss["x"] = _rss_with(seen, np.log(x.values), without=x)
    if y.can_log:
        rss["y"] = _rss_of_log(seen)
    match min(rss, key=rss.__getitem__):
        case "square":
            remedy = {"square": [*choices.square, x.name]}
            return Caution(text, f"Add the square of {x.name!r}", remedy, x.name)
        case "x" | "y" as which:
            return _with_log(seen, text, x if which == "x" else y, x.name)
    return Caution(text, f"Try fitting a narrower range of {x.name!r}", column=x.name)


def _unequal_slopes(seen: Evidence, x: Variable, by: Variable) -> Caution:
    text = (
        f"The slope of {x.name!r} seems to differ between the categories of {by.name!r}, and the "
        "model gives them all the same one."
    )
    advice = f"Give each category of {by.name!r} its own slopes"
    return Caution(text, advice, {"separate_slopes": by.name}, x.name)


def _with_log(seen: Evidence, text: str, variable: Variable, column: str | None = None) -> Caution:
    if not variable.can_log:
        return Caution(text, "Try adding a column that is the product of two predictors")
    remedy = {"log": [*seen.data.choices.log, variable.name]}
    return Caution(text, f"Use the logarithm of {variable.name!r}", remedy, column)


def _rss_with(seen: Evidence, term: np.ndarray, without: Variable | None = None) -> float:
    """RSS with one more term, which may take the place of a predictor's slope."""
    residuals, direction = seen.residuals, seen.unexplained(term)
    if without:
        terms = seen.design.terms.values()
        pull = seen.pulls[:, [t.x is without and t.is_slope for t in terms].index(True)]
        residuals = residuals + pull * (pull @ seen.model.fitted) / seen.model.rmse
        direction = direction + pull * (pull @ term)
    return residuals @ residuals - (direction @ residuals) ** 2 / max(direction @ direction, 1e-300)


def _rss_of_log(seen: Evidence) -> float:
    """Times the geometric mean, log y is on the scale of y, as in Box and Cox's comparison."""
    logs = np.log(seen.data.y.values)
    residuals = seen.unexplained(logs) * np.exp(logs.mean()) / seen.model.rmse
    return residuals @ residuals
