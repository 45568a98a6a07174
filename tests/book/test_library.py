"""The functions that the reader writes across the book work together as a library."""

import re
import sys
from pathlib import Path
from types import ModuleType

import nbformat
from linreg_book.exercise_cells import PYTHON_BLOCK, read_exercises
from numpy.testing import assert_allclose

from linreg_helpers import fit
from linreg_helpers.exercises import keys
from linreg_helpers.exercises.checks import topics

CHAPTERS = Path(__file__).parents[2] / "chapters"
GUIDE = (CHAPTERS / "formulas.md").read_text().partition("## Your library")[2]
KEYS = {name: key for topic in topics(keys) for name, key in topic.EXERCISES.items()}
# The chapter's file, the function's name and the exercise.
FUNCTIONS = [
    (path.name, name, exercise)
    for path in sorted(CHAPTERS.glob("*.ipynb"))
    for exercise in read_exercises(nbformat.read(path, 4))
    if (name := getattr(KEYS.get(exercise.id), "library", None))
]


def test_the_guide_lists_every_function_under_its_chapter():
    rows = re.findall(r"(?m)^\| \[.*?\]\((.*?)#.*?\) \|(.*?)\|", GUIDE)
    listed = {(chapter, name) for chapter, names in rows for name in re.findall(r"`(\w+)`", names)}
    written = {(chapter, name) for chapter, name, _ in FUNCTIONS}
    changes = [f"add `{name}` to the row for {chapter}" for chapter, name in written - listed]
    changes += [
        f'take `{name}` from the row for {chapter}, or give its key library="{name}"'
        for chapter, name in listed - written
    ]
    assert not changes, f"In chapters/formulas.md, under Your library: {'; '.join(changes)}."


def test_the_guides_example_agrees_with_fit(monkeypatch):
    mine, example = ModuleType("my_library"), {}
    mine.library = vars(mine).get
    exec("\n".join(["import numpy as np", *(e.reference_code for *_, e in FUNCTIONS)]), vars(mine))
    monkeypatch.setitem(sys.modules, "my_library", mine)
    exec(PYTHON_BLOCK.search(GUIDE)[1], example)

    X, y, model = example["X"], example["y"], fit(example["predictors"], example["y"])
    assert_allclose(example["beta_hat"], model.coefficients)
    assert_allclose(mine.standard_errors(X, y), model.standard_errors)
    assert_allclose(mine.rmse(y, example["y_hat"]), model.rmse)
    assert_allclose(mine.leverage(X), model.leverage)
