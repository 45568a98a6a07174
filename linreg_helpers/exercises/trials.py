"""Try a reader's function on an input, and compare what it gives."""

import copy
import dis
import inspect
import warnings
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

import numpy as np
from numpy.typing import NDArray

Function = Callable[..., Any]
Case = tuple[Any, ...]


def attempt(function: Function, case: Case) -> Any:
    """What `function` returns or raises. It gets copies, so it cannot spoil the case."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return function(*copy.deepcopy(case))
        except (Exception, SystemExit) as error:
            return error


def size(case: Case) -> int:
    return sum(array.size for array in map(as_numbers, case) if array is not None)


def as_numbers(value: Any) -> NDArray[np.float64] | None:
    """`value` as an array of floats, or None if it is not made of real numbers."""
    try:
        array = np.real_if_close(np.asarray(value))
        if array.dtype.kind == "O":  # fractions, say
            return np.array([float(item) for item in array.flat]).reshape(array.shape)
    except (TypeError, ValueError, OverflowError):
        return None
    return array.astype(float) if array.dtype.kind in "biuf" else None


def pairs(result: Any, expected: Any) -> list[tuple[Any, Any]] | None:
    """Each expected value beside the reader's, or None if their number differs."""
    if not isinstance(expected, tuple):
        return [(result, expected)]
    is_sequence = isinstance(result, tuple | list | np.ndarray) and getattr(result, "ndim", 1) > 0
    if not is_sequence or len(result) != len(expected):
        return None
    return list(zip(result, expected, strict=True))


def same_shape(theirs: NDArray[np.float64], ours: NDArray[np.float64]) -> bool:
    """An array that holds one value may stand for a number."""
    return theirs.shape == ours.shape or (ours.ndim == 0 and theirs.size == 1)


def agree(result: Any, expected: Any, rtol: float) -> bool:
    """Whether two outcomes match: the same values and shapes, or the very same error."""
    if expected is None or isinstance(expected, BaseException):
        return type(result) is type(expected) and str(result) == str(expected)
    both = pairs(result, expected)
    return both is not None and all(_close(*pair, rtol) for pair in both)


def _close(result: Any, expected: Any, rtol: float) -> bool:
    theirs, ours = as_numbers(result), as_numbers(expected)
    if ours is None or theirs is None or not same_shape(theirs, ours):
        return False
    # An entry that should be zero carries the rounding error of the largest entry.
    atol = 1e-3 * rtol * np.max(np.abs(ours), initial=1, where=np.isfinite(ours))
    return bool(np.allclose(theirs, ours, rtol=rtol, atol=atol, equal_nan=True))


def is_evidence(result: Any) -> bool:
    """Many different mistakes give the same error, or nan. Only numbers tell them apart."""
    parts = map(as_numbers, result if isinstance(result, tuple) else [result])
    return all(part is not None and np.isfinite(part).all() for part in parts)


def _instructions(function: Function) -> Iterator[dis.Instruction]:
    """The bytecode of a function, and of the functions and comprehensions inside it."""
    waiting = [function.__code__] if inspect.isfunction(function) else []
    for code in waiting:
        waiting += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
        yield from dis.get_instructions(code)


def is_unfinished(function: Function, result: Any) -> bool:
    """Whether `result` shows that three dots still stand for a value, or for the whole body."""
    if isinstance(result, BaseException):
        return "'ellipsis'" in str(result)
    if result is None:
        # Each version of Python has its own bytecode for a function that does nothing.
        empty = {"NOP", *(step.opname for step in _instructions(lambda: None))}
        return all(step.opname in empty for step in _instructions(function))
    return any(part is ... for part in (result if isinstance(result, tuple) else [result]))


def outside_values(function: Function) -> list[str]:
    """The names of the data that a function takes from around it, and not from its arguments."""
    around = getattr(function, "__globals__", {})
    loaded = [step.argval for step in _instructions(function) if step.opname == "LOAD_GLOBAL"]
    return sorted({name for name in loaded if as_numbers(around.get(name)) is not None})


def names_used(function: Function) -> set[str]:
    """The names in a function, in the reader's own functions that it calls, and their aliases."""
    names: set[str] = set()
    waiting = [function]
    around: dict[str, Any] = getattr(function, "__globals__", {})
    for each in waiting:
        names.add(getattr(each, "__name__", ""))
        if getattr(each, "__globals__", 0) is not around:
            continue
        for step in _instructions(each):
            if step.opcode in dis.hasname:
                names.add(step.argval)
                called = around.get(step.argval) if step.opname == "LOAD_GLOBAL" else None
                if callable(called) and called not in waiting:
                    waiting.append(called)
    return names
