"""Is each error related to the one before it, in time or in the file?"""

from collections.abc import Iterator

import numpy as np

from linreg_helpers.fitting.model import fit
from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.checking.related import Relation, beta_tail, is_clear, moments
from linreg_helpers.own_data.time_order import holds_dates, in_order, is_sorted
from linreg_helpers.own_data.variables import is_text, numbered

LEVEL, SHORT_LEVEL = 0.06, 0.1  # a short series shows little, so it gets the higher level
SHORT = 25
BLOCKS, FEW_BLOCKS = 6, 4


def related_neighbours(seen: Evidence, is_uneven: bool) -> Relation | None:
    """Durbin and Watson's test."""
    order, n, choices = in_order(seen.data.time, seen.data.xs), seen.n, seen.data.choices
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
    if is_uneven:  # Noisy rows that stand together make the test's statistic vary more.
        squares = residuals**2
        variance *= max(1, n * (squares[1:] @ squares[:-1]) / squares.sum() ** 2)

    def inflation(weights: np.ndarray) -> float:
        product = max(0, correlation) * (weights[order[1:]] @ weights[order[:-1]])
        return (1 + product) / (1 - product)

    p_value = beta_tail(1 - share, 1 - mean, variance)
    level = SHORT_LEVEL if n < SHORT else LEVEL
    if not is_clear(p_value, level, max(map(inflation, seen.pulls.T)), correlation):
        return None
    # Blocks are the remedy if each is several times as long as a run of similar residuals.
    length = len(seen.data.time.distinct) if seen.data.time else n
    most_blocks = length * (1 - correlation) / (4 * (1 + correlation))
    if not choices.blocks:
        return Relation(_about_neighbours(seen), inflation)
    return None if choices.blocks < most_blocks else Relation(_short_blocks(most_blocks), inflation)


def lucky_blocks(seen: Evidence) -> Iterator[Caution]:
    """Blocks are there to widen the intervals, but so few give only a rough standard error."""
    data = seen.data
    if data.choices.blocks:
        unblocked = fit(seen.design.columns, data.y.scaled(data.y.values), errors="robust")
        widths = [np.diff(model.confidence_intervals())[1:, 0] for model in (seen.model, unblocked)]
        if (ratios := widths[0] / np.maximum(widths[1], 1e-300)).min() < 2 / 3:
            name = list(seen.design.terms.values())[ratios.argmin()].x.name
            yield Caution(
                f"The interval for {name!r} is much narrower with blocks than without. With so few "
                "blocks that can be luck.",
                "Report the wider of the two",
                column=name,
            )


def _groups_hold_the_runs(residuals: np.ndarray, groups: np.ndarray) -> bool:
    """Whether each group's rows lie together, and one group's residuals say nothing of the next."""
    runs = np.cumsum(np.diff(groups, prepend=groups[0]) != 0)
    if runs[-1] >= len(runs) / 2:
        return False
    sums = np.bincount(runs, residuals)
    products = sums[1:] * sums[:-1]
    return bool(products.sum() <= 2 * np.linalg.norm(products))


def _short_blocks(most_blocks: float) -> Caution:
    text = "Similar residuals run on from one block into the next, so the blocks are related too, "
    text += "and the intervals may still be too narrow."
    if most_blocks > FEW_BLOCKS:
        return Caution(text, "Use fewer blocks", {"blocks": FEW_BLOCKS})
    return Caution(text, "Find a longer series, or fit the changes from each row to the next")


def _about_neighbours(seen: Evidence) -> Caution:
    data, choices = seen.data, seen.data.choices
    text = f"Each residual is related to the one before{data.reordered_by}, as in a series over "
    text += "time, so the intervals may be much too narrow."
    if data.time is None and is_sorted(data.y.values):
        return Caution(
            f"The file is sorted by {data.y.name!r}, which makes neighbouring residuals alike. So "
            "we cannot check whether the rows are related, as those of a series over time are.",
            "If you sorted it, put the rows back in the order in which they were collected",
        )
    for name in data.spare:
        if _splits_the_residuals(seen, data.column(name)):
            text = f"The rows come in runs of the same {name!r}, and the residuals differ between "
            return Caution(f"{text}them, so the fit may mislead.", f"Add {name!r} as a predictor")
    drifts = (
        abs(np.corrcoef(data.time.values if data.time else data.rows, seen.residuals)[0, 1]) > 0.3
    )
    if drifts and not any(x.is_date for x in data.xs):
        for name in data.spare:
            if holds_dates(data.column(name)):
                return Caution(text, f"Add {name!r} as a trend", {"trend": [*choices.trend, name]})
        if data.time and data.time.name in data.spare:
            return Caution(text, f"Add {data.time.name!r} as a predictor")
    advice = f"Treat the file as {BLOCKS} blocks of related rows" + " instead" * bool(
        choices.groups
    )
    return Caution(text, advice, {"blocks": BLOCKS} | ({"groups": []} if choices.groups else {}))


def _splits_the_residuals(seen: Evidence, values: np.ndarray) -> bool:
    """Whether this is a label, with too few values to group by, that holds a fifth of RSS."""
    if not is_text(values) or np.count_nonzero(values[1:] != values[:-1]) > 2:
        return False
    codes = numbered(values)[1]
    between = np.sum(np.bincount(codes, seen.residuals) ** 2 / np.bincount(codes))
    return bool(between > seen.residuals @ seen.residuals / 5)
