import runpy

import numpy as np
import pytest
from linreg_page import exercise_runs
from linreg_page.library_file import library_file

from linreg_helpers import library

RMSE = """
from math import sqrt
def helper(values):  # the mean square
    return np.mean(values ** 2)
print("a trial", 1 / 0)
def rmse(y, y_hat):
    return sqrt(helper(y - y_hat))
check("write-rmse", rmse)
"""
R_SQUARED = """
rmse = library("rmse")
def helper(y):
    return np.var(y)
def r_squared(y, y_hat):
    return 1 - rmse(y, y_hat) ** 2 / helper(y)
"""
PASSED = [
    {"id": "write-rmse", "source": RMSE, "certain": True},
    {"id": "mend-r-squared", "source": R_SQUARED, "certain": False},
    {"id": "rmse-by-hand", "source": "1.79", "certain": False},
]
Y, Y_HAT = np.array([0.0, 4.0]), np.array([1.0, 3.0])


def run(source, passed=PASSED, exercise="mend-r-squared", action="run"):
    sent = []
    verdict = exercise_runs.run(action, source, exercise, passed, lambda _, text: sent.append(text))
    return "".join(sent) or verdict[1]


def test_a_passed_function_keeps_its_own_names_and_its_trials_stay_silent():
    assert run("helper = None\nrmse(np.array([3, 3]), 0)") == "3.0\n"


def test_library_gives_the_readers_function_or_else_the_books():
    assert run("print(library('rmse').__module__)") == "__main__\n"
    assert run("print(library('rmse').__module__)", passed=[]).startswith("linreg_helpers")


def test_an_exercise_is_not_answered_by_its_own_earlier_pass():
    assert "must define a function" in run("# rmse", exercise="write-rmse", action="check")


def test_an_old_answer_that_no_longer_passes_is_left_out():
    spoilt = [{"id": "write-rmse", "source": "def rmse(y, y_hat): return 0", "certain": False}]
    assert "NameError" in run("rmse(1, 2)", spoilt)
    assert library_file(spoilt) is None


@pytest.mark.parametrize("passed", [PASSED, PASSED[1:]], ids=["own rmse", "the book's rmse"])
def test_the_file_works_silently_and_the_notebook_uses_it(passed, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my_library.py").write_text(library_file(passed))
    assert runpy.run_path("my_library.py")["r_squared"](Y, Y_HAT) == pytest.approx(0.75)
    assert library("r_squared").__code__.co_filename == "my_library.py"
    assert library("rmse")(Y, Y_HAT) == 1
    assert capsys.readouterr().out == ""


def test_a_plain_function_is_written_as_it_was_typed():
    source = "def rmse(y, y_hat):\n    return np.std(y - y_hat)  # my comment"
    text = library_file([{"id": "write-rmse", "source": source, "certain": True}])
    assert text.endswith(f"import numpy as np\n\n\n{source}\n")
