"""Are the errors related among rows that share a value, such as a person's ID or age?"""

from collections.abc import Iterator
from functools import partial

import numpy as np

from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.checking.related import Relation, beta_tail, is_clear, moments
from linreg_helpers.own_data.variables import is_text

LEVEL = 0.05  # shared among the groupings
LABEL_LEVEL = 0.1  # for an unchosen label, such as an ID, that fixes the value of a predictor
FEW_GROUPS = 4
FEW_VALUES = 12  # a column with no more may be a grade or a code, and not an ID


def related_groups(seen: Evidence) -> Relation | None:
    """An analysis of variance of the residuals, for each way of grouping the rows."""
    q, residuals, groupings = seen.q, seen.residuals, list(_groupings(seen))
    found = []
    for names, codes in groupings:
        sizes = np.bincount(codes)
        sums = np.column_stack([np.bincount(codes, column) for column in q.T])
        inner = (sums.T / sizes) @ sums
        mean, variance = moments(q, len(sizes), len(sizes), inner, np.trace(inner))
        share = np.sum(np.bincount(codes, residuals) ** 2 / sizes) / (residuals @ residuals)
        if not (1e-9 < mean < share and variance > 0):
            continue
        p_value, level = beta_tail(share, mean, variance), LEVEL
        is_spare = names[0] in seen.data.spare
        if is_spare and _fixes_a_predictor(seen, codes):
            level = LABEL_LEVEL
        else:
            p_value *= len(groupings)
        if p_value > level:
            continue
        correlation = (share - mean) / (1 - mean)
        inflation = partial(_group_inflation, codes, correlation)
        worst = max(map(inflation, seen.pulls.T))
        # With few groups, a harmless difference between them is just a predictor left out.
        harmless = correlation if len(sizes) >= 2 * FEW_GROUPS else 0
        if is_clear(p_value, level, worst, harmless) and _is_news(seen, codes):
            # A label explains more than a shared value does. Of those, the most harmful is named.
            found.append(((is_spare, round(worst, 6)), names, codes, inflation))
    if not found:
        return None
    _, names, codes, inflation = max(found, key=lambda each: each[0])
    return Relation(_about_groups(seen, names, codes), inflation)


def _about_groups(seen: Evidence, names: list[str], codes: np.ndarray) -> Caution:
    data, what = seen.data, " and ".join(map(repr, names))
    is_spare = names[0] in data.spare
    if data.groups is not None and not _is_fixed_within(codes, data.groups):
        # Regrouping would only bring back the caution that the present groups answer.
        return Caution(
            f"Rows with the same {what} have similar residuals too, and the intervals do not "
            "allow for that, so they may still be too narrow.",
            f"Try adding {what} as a predictor"
            if is_spare and codes.max() < FEW_VALUES
            else "Look for a missing predictor, or a curve in the residual plot",
        )
    instead = ""
    if is_spare:
        instead = "a size or a grade than an ID, add it as a predictor instead"
    elif len(names) == 1 and codes.max() < FEW_VALUES:
        instead = "a grade or a code than an ID, make it categories instead: name it in the text= "
        instead += "of read_table"
    return Caution(
        f"Rows with the same {what} have similar residuals, as when one person or place is "
        "measured several times. They count for less than independent rows, so the intervals may "
        "be much too narrow." + f" (If {what} is more like {instead}.)" * bool(instead),
        f"Group the rows by {what}",
        {"groups": names} | ({"blocks": None} if data.choices.blocks else {}),
    )


def _is_fixed_within(values: np.ndarray, codes: np.ndarray) -> bool:
    """Whether rows that share a code always share a value."""
    one_for_each = np.empty(codes.max() + 1, values.dtype)
    one_for_each[codes] = values
    return bool((one_for_each[codes] == values).all())


def _fixes_a_predictor(seen: Evidence, codes: np.ndarray) -> bool:
    return any(_is_fixed_within(x.values, codes) for x in seen.data.xs)


def _group_inflation(codes: np.ndarray, correlation: float, weights: np.ndarray) -> float:
    return 1 + correlation * (np.sum(np.bincount(codes, weights) ** 2) - 1)


def _groupings(seen: Evidence) -> Iterator[tuple[list[str], np.ndarray]]:
    """A column that was not chosen, a predictor, or all the predictors together."""
    data = seen.data
    spare = [[name] for name in data.spare if _may_be_labels(seen, data.column(name))]
    chosen = [[x.name] for x in seen.design.free if not x.categories]
    if len(seen.design.free) > 1 and all(len(x.distinct) < 0.8 * seen.n for x in data.xs):
        chosen.append([x.name for x in seen.design.free])
    known = set()
    for names in spare + chosen:
        codes = data.shared_values(names)
        count = codes.max() + 1
        if not FEW_GROUPS <= count < 0.8 * seen.n:
            continue
        # The same grouping under two names is tested once.
        first_rows = np.unique(codes, return_index=True)[1][codes].tobytes()
        if first_rows not in known:
            known.add(first_rows)
            yield names, codes


def _may_be_labels(seen: Evidence, values: np.ndarray) -> bool:
    """Text, or whole numbers that behave like IDs rather than like a measurement."""
    if is_text(values):
        return True
    if not (np.isfinite(values).all() and (values == values.round()).all() and np.ptp(values)):
        return False
    labels, codes = np.unique(values, return_inverse=True)
    if len(labels) <= 0.8 * np.ptp(values) and not _fixes_a_predictor(seen, codes):
        return False
    means = (np.bincount(codes, seen.residuals) / np.bincount(codes))[codes]
    return means.std() > 1e-9 and abs(np.corrcoef(values, means)[0, 1]) < 0.8


def _is_news(seen: Evidence, codes: np.ndarray) -> bool:
    """Whether rows that share a code are alike even when the fit has them in different groups."""
    if seen.data.groups is None:
        return True
    pairs = codes.astype(np.int64) * seen.n + seen.data.groups
    _, first_rows, cells = np.unique(pairs, return_index=True, return_inverse=True)
    sums = np.bincount(cells, seen.residuals)
    total, squares, fourths = (np.bincount(codes[first_rows], sums**power) for power in (1, 2, 4))
    products, variance = np.sum(total**2 - squares), 2 * np.sum(squares**2 - fourths)
    return bool(variance > 1e-6 and products > 3 * variance**0.5)
