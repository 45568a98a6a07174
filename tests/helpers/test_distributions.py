"""The normal, t and F distributions against SciPy, far into the tails."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

from linreg_helpers import distributions as d

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")
every_df = pytest.mark.parametrize("df", [0.5, 1, 2, 2.7, 5, 30, 333.3, 1999, 2001, 1e5, 1e7])


@every_df
def test_t_tail(df):
    t = np.r_[-40, -2, -1e-3, 0, 0.999, 1, 1.001, np.geomspace(1e-3, 1e9, 60)]
    assert_allclose(d.t_tail(t, df), stats.t.sf(t, df), rtol=1e-11, atol=1e-300)


@every_df
def test_t_quantile(df):
    p = np.array([1e-30, 1e-12, 1e-4, 0.025, 0.3, 0.499, 0.5, 0.6, 0.975, 1 - 1e-12])
    assert_allclose(d.t_quantile(p, df), stats.t.ppf(p, df), rtol=1e-10, atol=1e-15)


@every_df
@pytest.mark.parametrize("df1", [1, 2, 3.5, 12, 400])
def test_f_tail(df1, df):
    f = np.r_[-1, 0, 0.95, 1, 1.05, np.geomspace(1e-6, 1e6, 40)]
    assert_allclose(d.f_tail(f, df1, df), stats.f.sf(f, df1, df), rtol=1e-8, atol=1e-250)


def test_normal_quantile():
    p = np.r_[np.geomspace(1e-300, 0.4, 20), 0.975]
    assert_allclose(d.normal_quantile(p), stats.norm.ppf(p), rtol=1e-13)


def test_numbers_give_numbers_and_arrays_keep_their_shape():
    assert type(d.t_quantile(0.975, 10)) is type(d.t_tail(2, 10)) is float
    assert d.t_tail([[1], [2]], [3, 4, 5]).shape == (2, 3)
    assert_array_equal(d.t_tail([np.inf, -np.inf, np.nan], 4), [0, 1, np.nan])
    assert d.t_tail(np.int32(100_000), 1) == pytest.approx(1e-5 / np.pi)


@pytest.mark.parametrize(("p", "df"), [(0, 5), (95, 5), (0.9, 0), (0.9, -1), (0.9, np.nan)])
def test_impossible_arguments_are_refused(p, df):
    with pytest.raises(ValueError, match="must be"):
        d.t_quantile(p, df)
