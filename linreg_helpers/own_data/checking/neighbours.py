"""Is each error related to the one before it, in time or in the file?"""

import numpy as np

from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.checking.related import Relation, beta_tail, is_clear, moments
from linreg_helpers.own_data.chosen import holds_dates

LEVEL, SHORT_LEVEL = 0.06, 0.1  # a short series shows little, so it gets the higher level
SHORT = 25
BLOCKS = 6


def related_neighbours(seen: Evidence) -> Relation | None:
    """Durbin and Watson's test."""
    order, n, choices = seen.data.series_order(), seen.n, seen.data.choices
    q, residuals = seen.q[order], seen.residuals[order]
    if choices.groups and _groups_hold_the_runs(
        residuals, seen.data.shared_values(choices.groups)[order]
    ):
        return None
    steps = np.diff(q, axis=0) / 2
    bends = np.diff(steps, axis=0, prepend=0, append=0) / 2
    share = np.sum(np.diff(residuals) ** 2) / (4 * residuals @ residuals)
    mean, variance = moments(q, (n - 1) / 2, (3 * n - 4) / 8, steps.T @ steps, np.sum(bends**2))
    correlation = 1 - share / mean

    def inflation(weights: np.ndarray) -> float:
        product = max(0, correlation) * (weights[order[1:]] @ weights[order[:-1]])
        return (1 + product) / (1 - product)

    p_value = beta_tail(1 - share, 1 - mean, variance)
    level = SHORT_LEVEL if n < SHORT else LEVEL
    if not is_clear(p_value, level, max(map(inflation, seen.pulls.T)), correlation):
        return None
    # Blocks are the remedy if each is several times as long as a run of similar residuals.
    length = len(seen.data.time.distinct) if seen.data.time else n
    if choices.blocks and length / choices.blocks * (1 - correlation) > 4 * (1 + correlation):
        return None
    return Relation(_about_neighbours(seen), inflation)


def _groups_hold_the_runs(residuals: np.ndarray, groups: np.ndarray) -> bool:
    """Whether each group's rows lie together, and one group's residuals say nothing of the next."""
    runs = np.cumsum(np.diff(groups, prepend=groups[0]) != 0)
    if runs[-1] >= len(runs) / 2:
        return False
    sums = np.bincount(runs, residuals)
    products = sums[1:] * sums[:-1]
    return products.sum() <= 2 * np.linalg.norm(products)


def _about_neighbours(seen: Evidence) -> Caution:
    data, choices = seen.data, seen.data.choices
    if choices.blocks:
        return Caution(
            "Similar residuals run on from one block into the next, so the blocks are related too, "
            "and the intervals may still be too narrow.",
            "Use fewer blocks"
            if choices.blocks > 4
            else "Find a longer series, or fit the changes from each row to the next",
        )
    text = "Each residual is related to the one before, as in a series over time, so the intervals "
    text += "may be much too narrow."
    if data.time is None and len(set(np.diff(data.y.values) >= 0)) == 1:
        return Caution(
            f"The file is sorted by {data.y.name!r}, which makes neighbouring residuals alike. So "
            "we cannot check whether the rows are related, as those of a series over time are.",
            "If you sorted it, put the rows back in the order in which they were collected",
        )
    drifts = abs(np.corrcoef(data.rows, seen.residuals)[0, 1]) > 0.3
    if drifts and not any(x.is_date for x in data.xs):
        for name in data.spare:
            if holds_dates(data.column(name)):
                return Caution(text, f"Add {name!r} as a trend", {"trend": [*choices.trend, name]})
    advice = f"Treat the file as {BLOCKS} blocks of related rows" + " instead" * bool(
        choices.groups
    )
    return Caution(text, advice, {"blocks": BLOCKS} | ({"groups": []} if choices.groups else {}))
