"""fit against exact rational arithmetic, on data that make floating point go wrong."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from benchmarks.exact_fit import ExactFit, fractions
from benchmarks.fit_accuracy import digits, made_problems
from linreg_helpers import fit

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
seeds = pytest.mark.parametrize("seed", range(12))


def assert_exact(X, y, intercept=True, weights=None, tolerance=1e-11):
    model, exact = fit(X, y, intercept, weights=weights), ExactFit(X, y, intercept, weights)
    coefficients, residuals, errors = exact.coefficients, exact.residuals, exact.standard_errors
    A, y, sigma = exact.design[:30], fractions(y), exact.residual_sd
    leverage = (A @ exact.inverse * A).sum(axis=1).astype(float)
    leverage *= 1 if weights is None else weights[:30]

    # A coefficient that is zero to within its standard error has no leading digits to get right.
    size = np.maximum(np.abs(coefficients.astype(float)), errors)
    assert_allclose((model.coefficients - coefficients.astype(float)) / size, 0, atol=tolerance)
    assert_allclose(model.standard_errors, errors, rtol=tolerance)
    assert_allclose(model.r_squared, exact.r_squared, rtol=0, atol=tolerance)
    assert_allclose(model.leverage[:30], leverage, rtol=tolerance)
    assert_allclose(model.residuals, residuals.astype(float), rtol=0, atol=10 * tolerance * sigma)
    for fitted in [model.fitted, model.predict(X)]:
        assert_allclose(fitted, (y - residuals).astype(float), rtol=1e-14, atol=tolerance * sigma)
    return model


@seeds
@pytest.mark.parametrize("intercept", [True, False])
def test_columns_in_wildly_different_units(seed, intercept):
    rng = np.random.default_rng(seed)
    p = rng.integers(1, 5)
    Z = rng.normal(size=(p + rng.integers(2, 20), p)) + 10 ** rng.uniform(-1, 6, p)
    y = Z @ rng.normal(size=p) + rng.normal(size=len(Z)) * 10 ** rng.uniform(-5, 2)
    assert_exact(Z * 10 ** rng.uniform(-50, 50, p), y * 10 ** rng.uniform(-50, 50), intercept)


@pytest.mark.parametrize("problem", list(made_problems()), ids=lambda problem: problem.name)
def test_hard_problems_keep_their_digits_in_any_row_order(problem):
    for seed in range(20):
        order = np.random.default_rng(seed).permutation(len(problem.y))
        model = fit(problem.X[order], problem.y[order])
        assert digits(model.coefficients, problem.coefficients) > 13
        assert digits(model.standard_errors, problem.standard_errors) > 12


@seeds
def test_weights_that_differ_widely(seed):
    rng = np.random.default_rng(seed)
    x, noise = rng.uniform(5, 9, 25), rng.normal(size=25)
    weights = 10 ** rng.uniform(-4, 4, 25)
    assert_exact(x[:, None] ** np.arange(1, 2 + seed % 6), x + noise, weights=weights)


@seeds
def test_tight_fits_of_many_rows(seed):
    rng = np.random.default_rng(seed)
    n, intercept = 4200 if seed == 0 else 200, seed % 3 < 2
    X, weights = rng.uniform(20, 100, (n, 2)), rng.uniform(1, 9, n) if seed % 2 else None
    y = X @ rng.uniform(1, 2, 2) + rng.normal(0, 10 ** -(1 + seed / 3), n)
    X *= 10 ** rng.uniform(-9, 9, 2)
    model, exact = fit(X, y, intercept, weights=weights), ExactFit(X, y, intercept, weights)
    assert digits(model.coefficients, exact.coefficients) > 12
    assert digits(model.standard_errors, exact.standard_errors) > 12


def test_robust_errors_of_ill_conditioned_powers():
    rng = np.random.default_rng(0)
    X, y = np.arange(1990.0, 2020)[:, None] ** [1, 2, 3, 4], rng.normal(size=30)
    exact = ExactFit(X, y)
    pulls = exact.design @ exact.inverse
    moves = pulls.T * exact.residuals / (1 - (pulls * exact.design).sum(axis=1))
    expected = (moves @ moves.T).astype(float)
    assert_allclose(fit(X, y, errors="robust").covariance, expected, rtol=1e-11)


@seeds
def test_nearly_dependent_columns(seed):
    rng = np.random.default_rng(seed)
    x, wobble, other, noise = rng.normal(size=(4, 25))
    assert_exact(np.column_stack([x, x + wobble * 10.0**-seed, other]), x + noise)


@pytest.mark.parametrize("unit", [1, 1e-40, 1e40])
@pytest.mark.parametrize("degree", [2, 3, 4, 5])
def test_polynomial_in_years(degree, unit):
    years = np.arange(1980.0, 2025)
    y = np.sin(years / 9) + np.random.default_rng(degree).normal(0, 0.1, len(years))
    assert_exact(years[:, None] ** np.arange(1, degree + 1), y * unit)


def test_degree_ten_polynomial():
    rng = np.random.default_rng(0)
    x = rng.uniform(-9, -3, 40)
    assert_exact(x[:, None] ** np.arange(1, 11), np.tanh(x + 6) + rng.normal(0, 0.01, 40))


def test_ill_conditioned_data_in_several_blocks():
    rng = np.random.default_rng(0)
    x = rng.integers(2000, 2025, 8500)
    assert_exact(x[:, None].astype(np.int64) ** [1, 2, 3], rng.integers(0, 100, len(x)))


def test_small_intercept_under_a_tight_fit_keeps_its_digits():
    x = np.linspace(1, 1000, 30)
    y = x + np.random.default_rng(0).normal(size=30)
    y += 1e-4 - fit(x, y).coefficients[0]
    exact_x, exact_y = fractions(x), fractions(y)
    centred = exact_x - exact_x.sum() / 30
    slope = (centred @ exact_y) / (centred @ centred)
    expected = float((exact_y - slope * exact_x).sum() / 30)
    assert_allclose(fit(x, y).coefficients[0], expected, rtol=1e-14)


@pytest.mark.parametrize("start", [1.7e9, 1.7e12, 1.7e15, 2**53 - 99])
def test_timestamps(start):
    rng = np.random.default_rng(0)
    steps = np.arange(40, dtype=np.int64)
    y = 0.5 * steps + rng.normal(size=40)
    model, near_zero = assert_exact(start + steps, y), fit(steps, y)
    assert_allclose(model.predict(start + 51), near_zero.predict(51), rtol=1e-12)
    assert_allclose(model.mean_interval(start + 51), near_zero.mean_interval(51), rtol=1e-12)
    assert_exact(y, start + steps)


def test_huge_whole_numbers_are_fitted_exactly_or_refused():
    steps, y = np.arange(20, dtype=np.int64), np.random.default_rng(0).normal(size=20)
    assert_exact((1_700_000_000 + steps) * 10**9, y)  # whole seconds, counted in nanoseconds
    for x in [1_700_000_000 * 10**9 + steps, np.uint64(2**64 - 99) + steps.astype(np.uint64)]:
        with pytest.raises(ValueError, match="too many digits.*Subtract"):
            fit(x, y)


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int16, np.float16, np.float32])
def test_narrow_types_neither_overflow_nor_round(dtype):
    table = np.random.default_rng(0).uniform(0, 127, (30, 3)).astype(dtype)
    assert_exact(table[:, :2], table[:, 2])


@pytest.mark.parametrize(
    ("x_unit", "y_unit"),
    [(1e-69, 1e69), (1e69, 1e-69), (1e69, 1e69), (1e-69, 1e-69)],
)
def test_a_change_of_units_changes_no_conclusion(x_unit, y_unit):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(30, 2))
    y = 1 + X @ [1, 0.1] + rng.normal(size=30)
    plain, scaled = fit(X, y), fit(X * [x_unit, 1], y * y_unit)
    factors = y_unit / np.array([1, x_unit, 1])
    assert_allclose(scaled.coefficients / factors, plain.coefficients, rtol=1e-11)
    assert_allclose(scaled.standard_errors / factors, plain.standard_errors, rtol=1e-11)
    assert_allclose(scaled.rmse / y_unit, plain.rmse, rtol=1e-11)
    bands = scaled.prediction_interval([x_unit, 1]) / y_unit, plain.prediction_interval([1, 1])
    assert_allclose(*bands, rtol=1e-11)
    for name in ["p_values", "r_squared", "leverage", "cooks_distance"]:
        assert_allclose(getattr(scaled, name), getattr(plain, name), rtol=1e-10)
    assert max(map(len, str(scaled).splitlines())) <= 80


@pytest.mark.parametrize("unit", [1e-300, 1e-71, 1e71, 1e300])
def test_columns_whose_variances_could_overflow_are_refused(unit):
    x, y = np.array([1.0, 2, 4]), np.array([1.0, 3, 2])
    for arguments in [(x * unit, y), (x, y * unit)]:
        with pytest.raises(ValueError, match="too (large|small).*units"):
            fit(*arguments)


@seeds
def test_whole_number_coefficients_are_recovered_exactly(seed):
    rng = np.random.default_rng(seed)
    X, truth = rng.integers(-50, 50, (12, 3)), rng.integers(-2, 3, 4)
    model = fit(X, truth[0] + X @ truth[1:])
    assert_array_equal(model.coefficients, truth)
    assert model.rss == 0
