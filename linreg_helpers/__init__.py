"""Helpers for the book Linear Regression, Step by Step.

The chapters share `fitting`, `distributions`, `drawing`, `data`, `simulate`, `plot` and `explorer`.
Two more rooms build on those: `exercises` judges answers, and `own_data` analyses a reader's table.

Importing this package needs NumPy alone, because it also runs in the browser.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from linreg_helpers.fitting.f_tests import compare
from linreg_helpers.fitting.model import Model, fit

if TYPE_CHECKING:
    from linreg_helpers.drawing.model_charts import plot_diagnostics, plot_fit
    from linreg_helpers.exercises.checks import check
    from linreg_helpers.exercises.notebook_drill import practice
    from linreg_helpers.exercises.your_library import library
    from linreg_helpers.own_data.tables.reading import read_table

__all__ = [
    "Model",
    "check",
    "compare",
    "fit",
    "library",
    "plot_diagnostics",
    "plot_fit",
    "practice",
    "read_table",
]

# Imported on first use, so that code which only fits never loads the other two rooms.
_HOMES = {
    "check": "exercises.checks",
    "library": "exercises.your_library",
    "plot_diagnostics": "drawing.model_charts",
    "plot_fit": "drawing.model_charts",
    "practice": "exercises.notebook_drill",
    "read_table": "own_data.tables.reading",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
