"""Code questions, and `check` itself."""

import dataclasses
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pytest
from linreg_book.exercise_cells import read_exercises

from linreg_helpers import check
from linreg_helpers.exercises import keys, trials
from linreg_helpers.exercises.checks import topics
from linreg_helpers.exercises.questions import Code

CHAPTERS = Path(__file__).parents[2] / "chapters"
n = 3  # as a chapter might leave it


def cases():
    rng = np.random.default_rng(0)
    return [(rng.normal(size=(k, 2)), rng.normal(size=2), rng.normal(size=k)) for k in (9, 3, 5)]


def forgets_y(X, b, y):
    return -X @ b


RESIDUALS = Code(
    lambda X, b, y: y - X @ b,
    cases,
    mistakes=[(forgets_y, "Where is y?"), (lambda X, b, y: y - X * b, "Use @, not *.")],
)
SUMMARY = Code(lambda X, b, y: (y.mean(), b, y[0] > 0), cases)


def test_any_correct_method_passes():
    def with_loops(X, b, y):
        return [y[i] - sum(X[i, j] * b[j] for j in range(len(b))) for i in range(len(y))]

    def in_place(X, b, y):
        y -= X[..., :] @ b
        return y

    for function in (with_loops, in_place):
        assert RESIDUALS.judge(function) == (
            "correct",
            "Correct. Your function passed all 3 tests.",
        )
    as_list = SUMMARY.judge(lambda X, b, y: [float(sum(y) / len(y)), tuple(b), bool(y[0] > 0)])
    assert as_list.status == "correct"


def test_a_function_right_on_one_input_only_fails():
    first = RESIDUALS.reference(*cases()[0])
    assert RESIDUALS.judge(lambda X, b, y: first).status == "wrong"


def test_tolerance():
    def rough(X, b, y):
        return (y - X @ b) * 1.0001

    assert RESIDUALS.judge(rough).status == "wrong"
    assert dataclasses.replace(RESIDUALS, rtol=1e-3).judge(rough).status == "correct"
    assert trials.agree([1e-13, 5], np.array([0, 5]), rtol=1e-6)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda X, b, y: -(b @ X.T), "Where is y?"),
        (lambda X, b, y: (y - X @ b).round(4), "close, but not close enough"),
        (lambda X, b, y: y.sort(), "returned None"),
        (lambda X, b, y: y[:, None] - X @ b, "n × n"),
        (lambda X, b, y: 1.0, "a single number where an array of shape (3,) is needed"),
        (lambda X, b, y: y * 0 / 0, "nan or inf"),
        (lambda X, b, y: "residuals", "not this str"),
        (lambda X, b, y: y + X @ b, "its result is not right"),
        (lambda X, b, y: y - X @ x_bar, "uses x_bar, which it does not define"),  # noqa: F821
        (lambda X, b, y: y[:n] - X[:n] @ b, "takes n from outside itself"),
        (lambda X, b: b, "TypeError"),
        (lambda X, b, y: sys.exit(), "SystemExit"),
    ],
)
def test_feedback(function, words):
    verdict = RESIDUALS.judge(function)
    assert verdict.status == "wrong"
    assert words in verdict.message


def test_feedback_on_tuples():
    assert "should return 3 values" in SUMMARY.judge(lambda X, b, y: y.mean()).message
    assert SUMMARY.judge(lambda X, b, y: (y.mean(), b, y[0] < 0)).status == "wrong"
    assert "shape (2, 1)" in SUMMARY.judge(lambda X, b, y: (y.mean(), b[:, None], True)).message


def test_an_error_shows_the_smallest_input_and_only_the_readers_lines():
    def inverts(X, b, y):
        return np.linalg.inv(X)

    message = RESIDUALS.judge(inverts).message
    assert f"y = {np.array2string(cases()[1][2], precision=6, separator=', ')}" in message
    assert message.count("Line ") == 1
    assert "return np.linalg.inv(X)\nLinAlgError" in message


def test_dots_are_not_an_attempt():
    def empty(X, b, y):
        """The residuals."""
        ...

    def gapped(X, b, y):
        fitted = ...
        return y - fitted

    def started(X, b, y):
        ...
        y - X @ b

    def leftover(X, b, y):
        return y - X @ b
        return ...

    assert RESIDUALS.judge(leftover).status == "correct"
    assert [RESIDUALS.judge(f).status for f in (empty, gapped, ...)] == ["blank"] * 3
    assert "returned None" in RESIDUALS.judge(started).message


def test_a_buggy_starter_keeps_its_secret_until_it_behaves_differently():
    question = dataclasses.replace(RESIDUALS, starter=lambda X, b, y: y + X @ b)
    assert question.judge(lambda X, b, y: X @ b + y).message.startswith("Not mended yet")
    assert "Where is y?" in question.judge(forgets_y).message


@pytest.mark.parametrize("function", [lambda X, b, y: y - X * b, lambda X, b, y: y @ b])
def test_an_error_alone_names_no_mistake(function):
    message = RESIDUALS.judge(function).message
    assert message.startswith("Not yet. Your function stopped with an error.")
    assert "ValueError" in message


def test_two_mistakes_that_behave_alike_are_not_named():
    question = dataclasses.replace(RESIDUALS, mistakes=[(forgets_y, "One."), (forgets_y, "Two.")])
    assert "its result is not right" in question.judge(forgets_y).message


def test_an_array_of_one_value_stands_for_a_number():
    mean = Code(lambda X, b, y: y.mean(), cases)
    assert mean.judge(lambda X, b, y: y.mean(keepdims=True)).status == "correct"


def test_two_results_that_differ_never_print_alike():
    exact = Code(lambda X, b, y: y[:1], cases, rtol=1e-12)
    *_, returned, expected = exact.judge(lambda X, b, y: y[:1].round(6)).message.splitlines()
    assert returned.removeprefix("it returned ") != expected.removeprefix("instead of  ")


@pytest.mark.parametrize(
    "source",
    [
        "def mine(X, b, y): return np.linalg.lstsq(X, y)[0]",
        "from numpy.linalg import lstsq as solve\ndef mine(X, b, y): return solve(X, y)[0]",
        "def other(X, y): return np.linalg.lstsq(X, y)\ndef mine(X, b, y): return other(X, y)[0]",
    ],
)
def test_a_call_that_is_ruled_out_is_noticed(source):
    names = {"np": np}
    exec(source, names)
    question = Code(lambda X, b, y: np.linalg.pinv(X) @ y, cases)
    assert question.judge(names["mine"]).status == "correct"
    ruled = dataclasses.replace(question, forbidden=["lstsq"])
    assert "do without lstsq" in ruled.judge(names["mine"]).message


def test_every_key_has_one_exercise_in_the_book():
    notebooks = [nbformat.read(path, 4) for path in CHAPTERS.glob("*.ipynb")]
    in_book = [
        each.id for notebook in notebooks for each in read_exercises(notebook) if each.answer
    ]
    assert sorted(in_book) == sorted(key for topic in topics(keys) for key in topic.EXERCISES)


def test_a_value_in_place_of_the_function_gets_advice():
    assert "function's name" in RESIDUALS.judge(np.zeros(3)).message


def test_check_prints_its_verdict_and_returns_nothing(capsys):
    assert check("rmse-by-hand", ...) is None
    assert capsys.readouterr().out == "Not attempted yet.\n"
    with pytest.raises(ValueError, match="No exercise has the id 'no-such-thing'"):
        check("no-such-thing", 1)


def test_every_check_needs_numpy_alone():
    script = """
import sys, numpy.random
before = set(sys.modules)
from linreg_helpers.exercises import checks, drills, keys
[*checks.topics(keys), *checks.topics(drills)]
added = {name.split(".")[0] for name in set(sys.modules) - before}
added.discard("_missing_stdlib_info")  # Python's own, though its list leaves it out
print(*added - sys.stdlib_module_names - {"numpy"})
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"linreg_helpers"]
