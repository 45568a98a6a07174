"""Does one row rule the fit?"""

from collections.abc import Iterator

import numpy as np

from linreg_helpers.distributions import t_tail
from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.wording import listed, rounded

# Each level is for the most extreme of all the rows.
LEVEL = 0.005
# The more a row moves the fit, the less it takes to mention it. Skewed noise has far rows too.
DECISIVE_LEVEL, HARMLESS_LEVEL = 0.1, 0.0002
RULING_SHARE = 0.4  # of the information on a coefficient


def rows_fitted_exactly(seen: Evidence) -> Iterator[Caution]:
    data = seen.data
    if alone := data.rows[np.isnan(seen.model.cooks_distance)].tolist():
        yield Caution(
            f"The fit must pass through data row{'s' * (len(alone) > 1)} {listed(alone)}, because "
            "no other row has such predictors (leverage 1). So a mistake there would not show."
            + " Robust intervals cannot be made, so these are classical, and assume equal spread."
            * (seen.model.errors != data.choices.errors),
            "Fit without them" if len(alone) > 1 else "Fit without it",
            {"leave_out": [*data.choices.leave_out, *alone]},
        )


def about_row(seen: Evidence, at: int, text: str) -> Caution:
    data, row = seen.data, int(seen.data.rows[at])
    return Caution(
        f"{text}: {data.describe_row(at)}. Check it against its source, and if it is right, report "
        "the fit both with it and without."
        + " Leaving out row after row flatters a fit: a missing curve may be the real cause."
        * bool(data.choices.leave_out),
        f"Fit without data row {row}",
        {"leave_out": [*data.choices.leave_out, row]},
    )


def ruling_rows(seen: Evidence) -> Iterator[tuple[int, Caution]]:
    """A row so far out that it says more about a slope or a square than all the others together."""
    for pull, term in zip(seen.pulls.T, seen.design.terms.values(), strict=True):
        at = int(np.abs(pull).argmax())
        share, spare, residual = min(pull[at] ** 2, 1 - 1e-12), seen.spare[at], seen.residuals[at]
        if not (term.is_slope or term.is_square) or share < RULING_SHARE or spare < 1e-8:
            continue
        # The slope, in units of its classical standard error, with the row and without.
        t_with = pull @ seen.model.fitted / seen.model.residual_sd
        shift = pull[at] * residual / spare * (seen.df / seen.n) ** 0.5
        noise = max(seen.n - residual**2 / spare, 1e-12) / seen.n * seen.df / (seen.df - 1)
        t_without = (t_with - shift) / (noise * (1 + share / spare)) ** 0.5
        disagrees = abs(shift) > 2 and residual**2 / spare > 6 * noise * seen.n / seen.df
        # With few rows, some row must have a large share.
        p_value = 2 * seen.n * t_tail((seen.df * share / (1 - share)) ** 0.5, seen.df)
        decides = abs(t_without) < 2 < abs(t_with)
        if (decides and p_value < DECISIVE_LEVEL) or (
            term.is_slope and (disagrees or share > 0.9) and p_value < LEVEL
        ):
            what = f"The {'slope of' if term.is_slope else 'curve in'} {term.x.name!r}"
            yield at, about_row(seen, at, f"{what} rests mostly on one row")


def outliers(seen: Evidence) -> Iterator[tuple[int, Caution]]:
    """The row with the largest studentised residual, if it is both rare and harmful."""
    removed = seen.residuals**2 / seen.spare  # the fall in RSS if each row were left out
    at = int(removed.argmax())
    t = (removed[at] * (seen.df - 1) / max(seen.n - removed[at], 1e-12)) ** 0.5
    distance = seen.model.cooks_distance[at]
    level = LEVEL if distance > 1 else HARMLESS_LEVEL
    is_harmful = removed[at] > seen.n / 2 or distance > 0.5
    if is_harmful and 2 * seen.n * t_tail(t / _noise_of_its_kind(seen, at), seen.df - 1) < level:
        yield at, about_row(seen, at, "One row lies far from the pattern of the rest")


def _noise_of_its_kind(seen: Evidence, at: int) -> float:
    """How many times noisier than usual the other rows are, in its category or on its side.

    A far row is no surprise in a noisy category, or in the long tail of skewed noise.
    """
    others = seen.without_row(at)
    kinds = [x.values == x.values[at] for x in seen.data.xs if x.categories or len(x.distinct) == 2]
    if any(others.spare[alike].sum() < 1e-6 for alike in kinds):
        return np.inf  # Of a category's two rows, either may be the far one.
    squares, side = others.residuals**2, others.residuals * seen.residuals[at] >= 0
    noises = [squares[alike].sum() / max(others.spare[alike].sum(), 1) for alike in [*kinds, side]]
    return max(1, max(noises) * others.df / max(squares.sum(), 1e-20)) ** 0.5


def entangled_slopes(seen: Evidence) -> Iterator[str]:
    """Explain a slope that is unsettled because its predictor moves with others."""
    terms = zip(
        seen.design.terms.values(), seen.inflation_factors, seen.model.p_values[1:], strict=True
    )
    names = [term.x.name for term, vif, p in terms if term.is_slope and vif > 10 and p > 0.05]
    if names and not (seen.design.recipes or seen.design.by):
        yield (
            f"These move closely with other predictors (a VIF over 10): {listed(names)}. That "
            "makes their own slopes hard to settle, even when the predictors together fit well."
        )


def influence_facts(seen: Evidence) -> Iterator[str]:
    model, distances = seen.model, seen.model.cooks_distance
    at = int(np.nanargmax(distances))
    row = seen.data.describe_row(at)
    yield f"The largest Cook's distance is {rounded(distances[at])}, in {row}."
    if len(seen.data.xs) > 1:
        factors = seen.inflation_factors
        at = int(factors.argmax())
        advice = " It moves with other predictors, which widens its interval." * int(
            factors[at] > 5
        )
        yield f"The largest VIF is {factors[at]:.1f}, for {model.names[1 + at]!r}.{advice}"
