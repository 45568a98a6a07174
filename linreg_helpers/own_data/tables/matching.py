"""Weigh the evidence, in bits, that a row holds some statistic of other rows."""

import numpy as np

NO_MATCH = -3.0


def match(values: np.ndarray, covered: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each row's evidence of being any statistic, of being a sum, and of being odd.

    `values[i]` is a row, and `covered[j]` is a column of the rows that it may summarise.
    """
    ranked = np.sort(covered)
    count = (known := np.isfinite(ranked)).sum(axis=1)
    mean = (total := ranked.sum(axis=1, where=known)) / count
    squares = ((ranked - mean[:, None]) ** 2).sum(axis=1, where=known)
    sd = np.sqrt(squares / np.maximum(count - 1, 1))
    places, columns = np.outer([0, 0.25, 0.5, 0.75, 1], count - 1), np.arange(len(ranked))
    below, above = (ranked[columns, end(places).astype(int)] for end in (np.floor, np.ceil))
    low, lower, median, upper, high = below + places % 1 * (above - below)
    size = np.where(high == count - 1, np.nan, count)  # An index from 0 is no count.
    rarer = [lower, upper, sd, np.sqrt(squares / count), sd**2, sd / np.sqrt(count), high - low]
    statistics = np.array([total, size, mean, low, high, median, *rarer])[:, None]

    # A real value seldom lies beyond all the others, or has more decimals than they have.
    is_finer = (slack := rounding(values)) < rounding(covered[:, -100:]).min(axis=1)
    slack += 1e-9 * np.abs(values)
    surprise = np.log2((count + 1) / 2) * ((values < low) | (values > high)) + 3 * is_finer
    # It is no great coincidence to be 0, or to repeat a common value or the only one.
    repeats = (ranked == values[..., None]).sum(axis=2)
    is_common = (repeats > 1) | (values == high) & (total == high)
    most = np.where(values == 0, 0, np.where(is_common, np.log2(count / repeats), np.inf))
    errors, spread = np.abs(values - statistics), 2.5 * sd + np.abs(values - mean)
    bits = np.minimum(np.log2(1 + spread / (2 * np.maximum(errors, slack))) + surprise, most)
    # On a short scale, such as 1 to 5, a real answer often matches in every column at once.
    bits[2:] = np.where(bits[2:] < 3, 0, bits[2:] - 1)
    bits[0] += 3 * ((values > 2 * high) & (count > 3))  # Few real rows are twice any other.
    # A published total may differ a little from the sum of its rounded parts.
    errors[0] *= ~((values > 2 * high) & (errors[0] <= 0.01 * total))
    bits[~(errors <= slack)] = np.nan
    # A total may include a part that is not shown.
    bits[0][np.isnan(bits[0]) & (count < covered.shape[1]) & (values > total) & (low > 0)] = 0

    cells = (np.isfinite(values) & (count > 0)).sum(axis=1)
    sums, means, mixed = _in_row(np.array([bits[0], bits[2], np.fmax(bits[0], bits[2])]), cells)
    counts, _, lows, highs, medians, *others = _in_row(bits[1:], cells, may_miss=False)
    counts[~surprise.any(axis=1) & (cells < 2)] = NO_MATCH  # One cell can be the count by luck.
    ends = np.minimum(np.maximum(lows, highs), 7)  # A real row can be the largest in every column.
    best = np.max([sums, means, counts, medians, ends, np.max([mixed, *others], 0) - 2], axis=0)
    is_odd = is_finer | (np.isnan(values) & known.all(axis=1))
    return np.maximum(best, NO_MATCH), sums, 3 * np.minimum(is_odd.sum(axis=1), 2)


def without_copies(columns: np.ndarray) -> np.ndarray:
    """Drop each column that is a multiple of another. If hours match by luck, so does pay."""
    shares = columns / np.nansum(columns, axis=1, keepdims=True)
    kept = np.ones(len(columns), dtype=bool)
    for at in range(1, min(len(columns), 20)):
        alike = shares[:at]
        for rows in (slice(10), slice(None)):  # The first few rows rule out most.
            here = shares[at, rows]
            slack = 0.01 * np.abs(here - here.mean()).max()
            alike = alike[(np.abs(alike[:, rows] - here) <= slack).all(axis=1)]
        kept[at] = not len(alike)
    return columns if kept.all() else columns[kept]


def _in_row(bits: np.ndarray, cells: np.ndarray, may_miss: bool = True) -> np.ndarray:
    """Add up a row's evidence, less the luck in having any of its columns to match in."""
    misses = cells - (hits := np.isfinite(bits).sum(axis=2))
    summed = np.nansum(bits, axis=2) - misses / 2 - np.minimum(hits, misses) * np.log2(cells)
    return np.where((hits > 0) & ((misses == 0) | may_miss & (summed > 0)), summed, NO_MATCH)


def rounding(values: np.ndarray) -> np.ndarray:
    """Return how far each value may be from what it stands for: 0.005 for 4.67."""
    units = 10.0 ** -np.arange(10)
    steps = values[..., None] / units
    fits = np.abs(steps - steps.round()) <= 1e-13 * np.abs(steps)
    return (units * fits).max(axis=-1) / 2
