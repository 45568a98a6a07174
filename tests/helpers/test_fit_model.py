"""The model at its edges: perfect fits, printing, independence from the caller, and memory."""

import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from linreg_helpers import fit

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

x, y = np.arange(10.0), np.array([2.0, 5, 1, 6, 8, 10, 9, 8, 11, 13])


def test_perfect_fit():
    model = fit(x + 3, 0.1 * (x + 3))
    assert_allclose(model.coefficients, [0, 0.1], atol=1e-15)
    assert (model.r_squared, model.rmse) == (1, 0)
    assert_array_equal(model.p_values, [np.nan, 0])  # rounding is no evidence of an intercept
    for name in ["standard_errors", "residuals", "standardized_residuals", "cooks_distance"]:
        assert not getattr(model, name).any()
    assert_allclose(model.prediction_interval(20), [[2, 2]])
    assert "perfect" in str(model)


def test_perfect_fit_of_ill_conditioned_powers():
    powers = np.arange(21.0)[:, None] ** np.arange(1, 10)
    model = fit(powers, 1 + powers.sum(axis=1))
    assert_allclose(model.coefficients, 1, rtol=1e-14)
    assert not model.standard_errors.any()
    assert model.leverage.sum() == pytest.approx(10, rel=1e-13)


@pytest.mark.parametrize("value", [0, 0.1, 7, -1e60])
@pytest.mark.parametrize("n", [3, 7, 9000])
def test_constant_y(value, n):
    model = fit(np.sqrt(np.arange(n)), np.full(n, value))
    assert_array_equal(model.coefficients, [value, 0])
    assert_array_equal(model.fitted, value)
    assert model.rmse == 0
    assert np.isnan(model.r_squared) and np.isnan(model.p_values[1])
    assert "constant" in str(model)


def test_as_many_coefficients_as_rows():
    model = fit([1, 3], [2, 8])
    assert_array_equal(model.coefficients, [-1, 3])
    assert_allclose(model.leverage, 1)
    assert (model.degrees_of_freedom, model.rmse, model.r_squared) == (0, 0, 1)
    assert "noise cannot be estimated" in str(model)
    for name in ["standard_errors", "p_values", "cooks_distance", "adjusted_r_squared"]:
        with pytest.raises(ValueError, match="no degrees of freedom"):
            getattr(model, name)


def test_no_predictors_gives_the_mean():
    model = fit(np.empty((10, 0)), y)
    assert_allclose(model.coefficients, [y.mean()])
    assert_allclose(model.standard_errors, [y.std(ddof=1) / np.sqrt(10)])
    assert_allclose(model.predict(np.empty((2, 0))), [y.mean()] * 2)
    assert model.r_squared == 0


def test_rows_with_the_same_predictors_have_the_same_fitted_value():
    assert len(set(fit(x % 2, y / 7).fitted)) == 2


def test_a_row_with_its_own_dummy_has_no_standardized_residual():
    model = fit(np.c_[x, x == 4], y)
    assert_array_equal(np.isnan(model.standardized_residuals), x == 4)
    assert_array_equal(np.isnan(model.cooks_distance), x == 4)


def test_changing_inputs_or_results_leaves_the_model_alone():
    names = ["coefficients", "fitted", "residuals", "leverage", "standard_errors", "covariance"]
    X, response = x.copy(), y.copy()
    model, untouched = fit(X, response), fit(x, y)
    assert_array_equal([X, response], [x, y])
    X[:], response[:] = 0, 0
    for name in names:
        getattr(model, name)[:] = 0
    model.names.clear()
    for name in [*names, "names", "cooks_distance"]:
        assert_array_equal(getattr(model, name), getattr(untouched, name))


def test_printed_table():
    model = fit({"hours": x}, {"score": y})
    assert str(model) == repr(model)
    assert str(model).splitlines() == [
        "Fit of score: n = 10, degrees of freedom = 8",
        "",
        "           coefficient  std error  95% from      to     t  p-value",
        "intercept          2.2      1.062  -0.24967  4.6497  2.07   0.0721",
        "hours           1.1333      0.199   0.67447  1.5922  5.70   0.0005",
        "",
        "R² 0.8022, adjusted 0.7774, RMSE 1.617, residual SD 1.807",
        "F 32.44 on 1 and 8 degrees of freedom, p-value 0.0005",
    ]


def test_table_writes_millions_in_full():
    text = str(fit([1990, 2000, 2010, 2020], [5.1e6, 5.6e6, 5.95e6, 6.5e6]))
    assert "-85440000" in text and "RMSE 41080" in text


def test_table_keeps_long_names_whole_and_hides_rounding():
    name = "distance from the nearest railway station in km"
    text = str(fit({name: [-0.3, -0.1, 0.1, 0.3]}, [0.7, 0.1, 0.1, 0.7]))
    assert name in text and "e-1" not in text
    assert max(map(len, text.splitlines())) <= 80


def test_numpy_alone_is_enough_to_fit_and_print():
    code = """
import sys
sys.modules.update(dict.fromkeys(["scipy", "pandas", "matplotlib"]))
from linreg_helpers import fit
model = fit([1, 2, 3, 4], [3, 5, 6, 10])
print(model, model.predict(5), model.cooks_distance, model.p_values, model.mean_interval(5))
"""
    result = subprocess.run([sys.executable, "-X", "utf8", "-c", code], capture_output=True)
    assert b"[11.5]" in result.stdout, result.stderr


@pytest.mark.parametrize("offset", [0, 2000])
def test_memory_stays_in_proportion_to_the_data(offset):
    t, response = np.random.default_rng(0).normal(size=(2, 100_000))
    X = (t[:, None] + offset) ** [1, 2, 3]
    tracemalloc.start()
    model = fit(X, response)
    assert len(model.cooks_distance) == len(X)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6 * X.nbytes
