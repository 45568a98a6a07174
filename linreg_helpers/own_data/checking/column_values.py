"""Doubts about the values in the chosen columns, such as codes and rare categories."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.checking.extra_terms import try_term
from linreg_helpers.own_data.chosen import Chosen
from linreg_helpers.own_data.variables import Variable
from linreg_helpers.own_data.wording import counted, listed, plain

FEW_ROWS = 5
CODE_LEVEL = 0.05
# 9, 99, 998, 9997, 99.9, 777 and the like, with either sign.
CODE = re.compile(r"-?(9|[9.]+[6-9]|([78])\2+)")


def column_cautions(data: Chosen, seen: Evidence | None) -> Iterator[Caution]:
    for variable in [data.y, *data.xs]:
        if variable.categories:
            yield from _category_cautions(variable)
        elif codes := likely_codes(variable, seen):
            rows = counted(int(np.isin(variable.values, codes).sum()), "row")
            values, missing = " or ".join(map(plain, codes)), data.choices.missing
            yield Caution(
                f"{variable.name!r} is {values} in {rows}, apart from its other values. If that is "
                'a code for "unknown", every result here may be wrong.',
                f"Treat {values} in {variable.name!r} as missing",
                {"missing": {**missing, variable.name: [*missing.get(variable.name, []), *codes]}},
            )
    if len(data.gap_places) > data.total / 10:
        yield Caution(
            "Over a tenth of the rows were dropped. If they differ from the rest, the fit may "
            "mislead.",
            "See whether you can do without the column that has the most gaps",
        )
    if len(data.y.distinct) == 2:
        yield Caution(
            f"{data.y.name!r} takes only two values, so its errors cannot be normal and "
            "prediction intervals will not hold.",
            "Logistic regression suits such a response",
        )


def _category_cautions(x: Variable) -> Iterator[Caution]:
    if rare := [name for name, n in zip(x.categories, x.counts, strict=True) if n < FEW_ROWS]:
        yield Caution(
            f"In {x.name!r}, these have fewer than {FEW_ROWS} rows: {listed(rare)}. The intervals "
            "that compare them are rough.",
            "If some of them belong together, give them one name in your file",
            column=x.name,
        )
    spellings = Counter(name.casefold() for name in x.categories)
    if alike := [name for name in x.categories if spellings[name.casefold()] > 1]:
        yield Caution(
            f"In {x.name!r}, only capitals tell these categories apart: {listed(alike)}.",
            "If they mean the same, spell them alike in your file",
            column=x.name,
        )


def likely_codes(variable: Variable, seen: Evidence | None) -> list[float]:
    """Up to three values at each end of the column that stand apart and look like codes."""
    if variable.categories or variable.is_date:
        return []
    codes = []
    for ordered in variable.distinct, variable.distinct[::-1]:
        for count in range(min(3, len(ordered) - 3), 0, -1):
            ends, rest = ordered[:count], ordered[count:]
            if all(_is_code(variable, value, rest, seen) for value in ends):
                codes += [int(value) if value.is_integer() else value for value in ends.tolist()]
                break
    return codes


def _is_code(variable: Variable, value: float, rest: np.ndarray, seen: Evidence | None) -> bool:
    # A code at the other end must not hide this one, so the range is that of the inner values.
    inner = rest[:-1] if len(rest) > 3 else rest
    gap = abs(value - rest[0]) / abs(inner[-1] - inner[0])
    rows, only_negative = variable.values == value, value < 0 <= rest.min() and value.is_integer()
    repeated = bool(np.count_nonzero(rows) > 1)

    def breaks_the_fit() -> bool:
        """A value that may well be real is a code only if its rows disagree with the others."""
        is_testable = repeated and len(rest) >= 15
        return bool(is_testable and seen and try_term(seen, rows.astype(float), CODE_LEVEL))

    if CODE.fullmatch(plain(value)):
        is_far = gap > (0.5 if repeated or abs(value) > 9 else 1) or (only_negative and value < -9)
        return is_far or (gap > 0.1 and abs(value) > 9 and breaks_the_fit())
    if only_negative:
        return repeated and gap > 0.25 and len(rest) >= 4
    if value == 0 < rest.min():
        return gap > 0.5 and breaks_the_fit()
    return repeated and gap > 10 and len(rest) >= 10
