"""Find the columns in what the reader passes to `fit` and `predict`."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from linreg_helpers.fitting import columns
from linreg_helpers.fitting.columns import LARGEST, NUMBERS, Columns, Part, as_array, number_column


def read_data(X: Any, y: Any, intercept: bool, weights: Any, groups: Any) -> tuple[Columns, Any]:
    """The arguments of `fit`, checked and copied: the columns, and each row's group number."""
    predictors, response = _parts(X, "X"), _parts(y, "y")
    names = [name for part in predictors for name in part.names]
    if len(response) != 1 or len(response[0].names) != 1:
        raise ValueError(f"y must be one column, but has shape {np.shape(y)}. Pass one response.")
    n, terms, parts = response[0].values.size, len(names) + intercept, predictors + response
    if (rows := parts[0].values.shape[1]) != n:
        mend = "Use X.T or np.column_stack." if len(names) == n else "Give one y for each row."
        raise ValueError(f"The lengths differ: X has {rows} rows but y has {n}. {mend}")
    if terms == 0:
        raise ValueError("X has no columns and there is no intercept. Add a predictor.")
    if n == 0:
        raise ValueError("X and y have no rows. Check whether a filter has removed them all.")
    if n < terms:
        counts = f"fewer rows ({n}) than coefficients ({terms})"
        raise ValueError(f"With {counts}, many fits are equally good. Add rows or drop predictors.")
    if intercept and "intercept" in names:
        raise ValueError("X has a column named 'intercept'. Remove it, or pass intercept=False.")
    if isinstance(weights, (str, bool)) or isinstance(groups, (str, bool)):
        raise ValueError('weights and groups need a value for each row, as in groups=table["ID"].')
    data = Columns(parts, n, intercept, weights)
    for name, peak in zip(data.names, data.peaks, strict=True):
        if 0 < peak < 1 / LARGEST:
            raise ValueError(f"Column {name!r} is too small (under {1 / LARGEST}). Change units.")
    return data, None if groups is None else _group_numbers(groups, n, parts)


def _group_numbers(groups: Any, n: int, others: list[Part]) -> np.ndarray:
    columns.check_rows_match([*others, part := columns.any_column("groups", groups)], n)
    if (labels := part.values[0]).dtype == object:  # labels of mixed types cannot be sorted
        seen: dict[Any, int] = {}
        numbers = np.array([seen.setdefault(label, len(seen)) for label in labels])
        missing = np.array([columns.is_missing(label) or label == "" for label in seen])[numbers]
    else:
        numbers, missing = np.unique(labels, return_inverse=True)[1], labels != labels
    part.refuse(missing, "a missing label", "Label that row, or drop it from every column.")
    if not numbers.any():
        raise ValueError("Every row is in one group. Grouped errors need several to compare.")
    return numbers


def new_parts(X: Any, names: list[str], by_name: bool) -> tuple[list[Part], int]:
    """The columns given to `predict`, in the order of the model's predictors, and their length."""
    if _is_series(X) and _is_one_row(X, names):
        X = dict(X.items())
    elif _is_series(X) and by_name and X.name is not None:
        X = {X.name: X}
    if (labels := _labels(X)) is None:
        if (array := as_array(X, "X_new")).ndim < 2:
            array = array.reshape((-1, 1) if len(names) == 1 else (1, -1))
        if array.shape[1] != len(names):
            raise ValueError(f"Each row of X_new needs {len(names)} value(s), for {quoted(names)}.")
        return _array_parts(names, array), len(array)
    given = list(map(str, labels))
    if not (missing := [name for name in names if name not in given]):
        labels = [label for name in names for label in labels if str(label) == name]
    elif by_name or len(labels) != len(names):
        mend = "" if by_name else " The model's columns came without names: pass just those."
        raise ValueError(f"X_new has no column {quoted(missing)}. It has {quoted(given)}.{mend}")
    _check_unique(labels, "X_new")
    n = max((np.size(X[label]) for label in labels or _labels(X) or []), default=len(X))
    return [number_column(str(label), X[label], n) for label in labels], n


def has_names(X: Any) -> bool:
    return _labels(X) is not None or (_is_series(X) and X.name is not None)


def quoted(names: list[str]) -> str:
    return ", ".join(map(repr, names)) or "none"


def _is_series(values: Any) -> bool:
    return hasattr(values, "iloc") and values.ndim == 1


def _is_one_row(series: Any, names: list[str]) -> bool:
    """Whether a Series is a row labelled with column names, as `table.iloc[0]` is."""
    if len(names) == 1:
        return names[0] in series.index
    return series.index.dtype.kind not in "iu" or set(names) <= set(map(str, series.index))


def _labels(X: Any) -> list | None:
    """The column labels of a structured array or one row of it, a DataFrame or a dict."""
    if isinstance(X, (np.ndarray, np.void)):
        return X.dtype.names and list(X.dtype.names)  # type: ignore[return-value]
    if hasattr(type(X), "columns"):
        return np.asarray(X.columns, object).tolist()
    return list(X) if isinstance(X, Mapping) else None


def _check_unique(labels: list, role: str) -> None:
    if len(set(names := list(map(str, labels)))) < len(names):
        repeated = Counter(names).most_common(1)[0][0]
        raise ValueError(f"{role} has two columns named {repeated!r}. Rename or remove one.")


def _parts(data: Any, role: str) -> list[Part]:
    """The columns of X or y, named and known to hold numbers."""
    if (labels := _labels(data)) is not None:
        _check_unique(labels, role)
        types = set(data.dtypes.tolist()) if hasattr(data, "iloc") else set()
        if len(types) == 1 and all(isinstance(t, np.dtype) and t.kind in NUMBERS for t in types):
            return [Part(list(map(str, labels)), data.to_numpy().T, data.index)]  # the quick way
        return [number_column(str(label), data[label]) for label in labels]
    if _is_series(data):
        return [number_column(role.lower() if data.name is None else str(data.name), data)]
    if (array := as_array(data, role)).ndim == 0:
        raise ValueError(f"{role} must be a list, array or table, not one {type(data).__name__}.")
    if array.shape[1:] in [(), (1,)]:
        return _array_parts([role.lower()], array.reshape(-1, 1))
    return _array_parts([f"x{j + 1}" for j in range(array.shape[1])], array)


def _array_parts(names: list[str], array: np.ndarray) -> list[Part]:
    numeric = array.dtype.kind in NUMBERS
    return [Part(names, array.T)] if numeric else list(map(number_column, names, array.T))
