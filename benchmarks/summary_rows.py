"""Count how often `read_table` suspects a real row, and how often it keeps a summary as data."""

from collections import Counter
from collections.abc import Callable
from operator import itemgetter

import numpy as np

from linreg_helpers.own_data.tables.asking import Question
from linreg_helpers.own_data.tables.reading import read_bytes

Rows = list[list[object]]
rng = np.random.default_rng(0)

KINDS: dict[str, Callable[[int], np.ndarray]] = {
    "Digits, 2 columns": lambda n: rng.integers(0, 10, (n, 2)),
    "Likert, 12 related columns": lambda n: (
        (3 + rng.normal(size=(n, 1)) + rng.normal(0, 0.7, (n, 12))).round().clip(1, 5).astype(int)
    ),
    "Measurements, 3 columns": lambda n: rng.normal(50, 10, (n, 3)).round(1),
    "Skewed, 4 related columns": lambda n: np.exp(
        3 + rng.normal(size=(n, 1)) + rng.normal(0, 0.3, (n, 4))
    ).round(1),
    "Hours and pay": lambda n: rng.integers(1, 41, (n, 1)) * np.array([1, 12.5]),
    "Measurements, 100 columns": lambda n: rng.normal(50, 10, (n, 100)).round(1),
}


def named(values: np.ndarray) -> Rows:
    return [[f"p{at}", *row] for at, row in enumerate(values.tolist())]


def with_subtotals(values: np.ndarray, statistic: Callable[..., np.ndarray]) -> Rows:
    rows: Rows = []
    for at, group in enumerate(np.array_split(values, 3)):
        rows += [[f"g{at}", *row] for row in group.tolist()]
        rows.append([f"g{at} razem", *statistic(group, axis=0).round(2)])
    return rows


def with_block(values: np.ndarray, *statistics: np.ndarray) -> Rows:
    return [*named(values), *([f"wynik {at}", *row.round(2)] for at, row in enumerate(statistics))]


# Only one layout has a label that the reader knows, and only two have an empty line.
LAYOUTS: dict[str, Callable[[np.ndarray], Rows]] = {
    "None": named,
    "None, in groups": lambda v: [[f"g{rng.integers(4)}", *row] for row in v.tolist()],
    "None, in two batches": lambda v: [*named(v)[:-3], [], *named(v)[-3:]],
    "None, rising": lambda v: named(v.cumsum(axis=0).round(1)),
    "Sum below": lambda v: with_block(v, v.sum(axis=0)),
    "Sum above": lambda v: [["razem", *v.sum(axis=0).round(2)], *named(v)],
    "Mean": lambda v: with_block(v, v.mean(axis=0)),
    "Mean in a ranking": lambda v: sorted(with_block(v, v.mean(axis=0)), key=itemgetter(1)),
    "Count, mean and ends": lambda v: with_block(
        v, 0 * v[0] + len(v), v.mean(0), v.min(0), v.max(0)
    ),
    "Mean and SD": lambda v: with_block(v, v.mean(axis=0), v.std(axis=0, ddof=1)),
    "Mean and 95% margin": lambda v: with_block(v, v.mean(axis=0), 2 * v.std(0) / len(v) ** 0.5),
    "Highest and lowest": lambda v: with_block(v, v.max(axis=0), v.min(axis=0)),
    "Quartiles": lambda v: with_block(v, *np.quantile(v, [0.25, 0.5, 0.75], axis=0)),
    "Average that misses a row": lambda v: [*named(v), ["Average", *v[:-1].mean(0).round(2)]],
    "Results after an empty line": lambda v: [*named(v), [], ["a", rng.normal()], ["b", 0.125]],
    "Group sums": lambda v: with_subtotals(v, np.sum),
    "Group means": lambda v: with_subtotals(v, np.mean),
}


def outcome(rows: Rows, real: int) -> Counter[str]:
    """A question is answered with "drop" if there are summaries, and otherwise with "keep"."""
    lines: Rows = [[f"c{at}" for at in range(len(rows[0]))], *rows]
    content, asked = "\n".join(",".join(map(str, line)) for line in lines).encode(), 0
    try:
        table = read_bytes(content)
    except Question:
        answer = "drop" if sum(map(bool, rows)) > real else "keep"
        table, asked = read_bytes(content, summaries=answer), 1
    extra = len(table.row_numbers) - real
    return Counter(asked=asked, lost=int(extra < 0), kept=int(extra > 0))


def main(tables: int = 50) -> None:
    print(f"Of {tables} tables of 6 to 30 rows: asked / real rows left out / summaries kept\n")
    print("| Summaries |", " | ".join(KINDS), "|\n|" + " --- |" * (len(KINDS) + 1))
    for name, layout in LAYOUTS.items():
        cells = []
        for make in KINDS.values():
            counts: Counter[str] = Counter()
            for n in rng.integers(6, 31, tables).tolist():
                counts += outcome(layout(make(n)), n)
            cells.append(f"{counts['asked']} / {counts['lost']} / {counts['kept']}")
        print(f"| {name} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
