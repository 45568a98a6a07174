"""Give NumPy's whole numbers 64 bits, as in a notebook. In WebAssembly its default is 32.

That default is compiled into NumPy, so `rewriting` passes calls and results through here instead.
"""

import builtins
import contextlib
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from numpy._core import arrayprint

NARROW = np.dtype(np.int32)
NUMPY_VALUES = (np.ndarray, np.generic)


def is_narrow(value: Any) -> bool:
    return isinstance(value, NUMPY_VALUES) and value.dtype == NARROW


def wide(value: Any) -> Any:
    if isinstance(value, NUMPY_VALUES) and value.dtype == NARROW:
        return value.astype(np.int64)
    return value


def operate(name: str, left: Any, right: Any) -> Any:
    """NumPy's booleans become its default integers when they meet one of Python's."""
    if isinstance(left, NUMPY_VALUES) and left.dtype == bool:
        right = _as_wide(right)
    elif isinstance(right, NUMPY_VALUES) and right.dtype == bool:
        left = _as_wide(left)
    return getattr(operator, name)(left, right)


def wide_type(value: Any) -> Any:
    return np.int64 if value is int or value is np.int_ else value


def wide_call(function: Any) -> Any:
    """`function` itself unless it is NumPy's, so that `super()` and `locals()` still work."""
    if function is sum:
        return lambda *args, **keywords: wide(sum(*args, **keywords))
    if function is map:
        return lambda each, *args, **keywords: map(wide_call(each), *args, **keywords)  # noqa: B912
    owner = getattr(function, "__self__", None)  # of a method
    home = getattr(function, "__module__", None) or type(owner).__module__
    if not home.startswith("numpy"):
        return function
    return partial(_draw if home.startswith("numpy.random") else _compute, function)


def _compute(function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
    def call(convert: Callable[[Any], Any]) -> Any:
        return function(*map(convert, args), **{k: convert(v) for k, v in keywords.items()})

    named = keywords.get("dtype", args[0] if args and _name(function) == "astype" else None)
    if isinstance(named, str) and named == "int":
        args, keywords = args["dtype" not in keywords :], keywords | {"dtype": int}
    try:
        result = call(wide_type)
    except OverflowError:
        result = call(_as_wide)
    except TypeError as error:
        if "to dtype('int32')" not in str(error):
            raise
        result = call(_as_index)  # counts and positions, as in np.repeat, must have 32 bits here
    else:
        if is_narrow(result):  # it may have overflowed, so start again from 64 bits
            with contextlib.suppress(TypeError):
                result = call(_as_wide)
    if type(result) is tuple or (type(result) is list and result and is_narrow(result[0])):
        return type(result)(map(wide, result))
    return wide(result)


def _draw(function: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
    """Random numbers are drawn once only, or the stream would move on."""
    if "dtype" in keywords:
        keywords["dtype"] = wide_type(keywords["dtype"])
    elif _name(function) == "randint" and len(args) < 4:
        result = function(*args, **keywords, dtype=np.int64)
        return result if result.ndim else int(result)
    return wide(function(*args, **keywords))


def _name(function: object) -> str:
    return getattr(function, "__name__", "")


def _as_wide(value: Any) -> Any:
    if type(value) in (list, tuple):
        return type(value)(map(_as_wide, value))
    if type(value) is range:
        return np.array(value, np.int64)
    return np.int64(value) if type(value) is int else wide(wide_type(value))


def _as_index(value: Any) -> Any:
    if isinstance(value, NUMPY_VALUES) and value.dtype == np.int64:
        narrow = value.astype(np.intp)
        return narrow if np.array_equal(narrow, value) else value
    return wide_type(value)


def install() -> None:
    vars(builtins).update(__wide__=wide, __wide_type__=wide_type, __wide_call__=wide_call)
    vars(builtins).update(__operate__=operate)
    # Print array([1, 2]), not array([1, 2], dtype=int64). NumPy has no public setting for this.
    implied = vars(arrayprint)["_typelessdata"]
    implied[implied.index(np.int_)] = np.int64
