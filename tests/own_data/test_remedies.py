"""The remedies fit the right model, and the text reads it in the table's own units."""

import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from linreg_helpers import fit
from linreg_helpers.own_data import Report

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def flats():
    rng = np.random.default_rng(0)
    area, zone = rng.uniform(30, 120, 90).round(), np.resize(["a", "b", "a"], 90)
    days = rng.permutation(900)[:90]
    rent = 40 * area**0.7 * np.where(zone == "b", 1.5, 1) * np.exp(rng.normal(0, 0.1, 90))
    date = pd.Timestamp("2020-01-01") + pd.to_timedelta(days, "D")
    columns = {"area": area, "zone": zone, "street": np.arange(90) % 10, "days": days}
    return pd.DataFrame(columns | {"date": date, "rent": rent + days / 5})


def theirs(formula, table):
    return smf.ols(formula, table).fit(cov_type="HC3", use_t=True)


def quoted(text, opening):
    """The numbers that follow `opening` on its line."""
    rest = text.split(opening)[1].splitlines()[0].replace("95%", "")
    return [float(number) for number in re.findall(r"-?\d+\.?\d*", rest)]


def close_to(estimate, low, high):
    return pytest.approx([estimate, low, high], abs=(high - low) / 19)


def test_logarithms_are_read_as_percentages_and_predicted_in_the_original_units(flats):
    report = Report(flats, "rent", ["area", "zone"], log=["rent", "area"])
    result = theirs("np.log(rent) ~ zone + np.log(area)", flats)
    zone, area = np.column_stack([result.params, result.conf_int()])[1:]
    reading = report.reading()
    assert quoted(reading, "(10% more), 'rent' is typically") == close_to(*100 * (1.1**area - 1))
    assert quoted(reading, "(the baseline), 'rent' is typically") == close_to(*100 * np.expm1(zone))

    case = {"area": 50, "zone": "b"}
    row = np.exp(result.get_prediction(pd.DataFrame([case])).summary_frame().iloc[0])
    text = report.prediction(case)
    mean = quoted(text, "'rent':") + quoted(text, "median of such cases:")
    assert mean == close_to(row["mean"], row.mean_ci_lower, row.mean_ci_upper)
    assert quoted(text, "new case:") == pytest.approx([row.obs_ci_lower, row.obs_ci_upper], abs=5)
    with pytest.raises(ValueError, match="'area' must be above 0"):
        report.prediction({"area": 0})


def test_a_square_is_read_between_two_values_and_built_for_a_new_case(flats):
    report = Report(flats, "rent", ["area", "zone"], square="area")
    result = theirs("rent ~ zone + area + I(area**2)", flats)
    reading = report.reading()
    high, low, *said = quoted(reading, "Where 'area' is")
    test = result.t_test([0, 0, high - low, high**2 - low**2])
    assert said == close_to(test.effect[0], *test.conf_int()[0])
    expected = result.predict(pd.DataFrame({"area": [110], "zone": ["a"]}))[0]
    assert quoted(report.prediction({"area": 110}), "'rent':") == pytest.approx([expected], abs=5)


@pytest.mark.parametrize(
    "make",
    [
        lambda t: t.area**2,
        lambda t: (t.area - 70) ** 2,
        lambda t: t.area**3,
        lambda t: np.log(t.area).round(3),
        lambda t: 1 / t.area,
        lambda t: t.area * t.days,
        lambda t: t.area / t.days,
    ],
)
def test_a_column_made_by_hand_follows_its_source(flats, make):
    report = Report(flats.assign(of_area=make(flats)), "rent", ["of_area", "area", "days"])
    case = {"area": 115, "days": 100}
    made = make(pd.DataFrame([case]))[0]
    expected = report.model.predict(case | {"of_area": made})
    assert quoted(report.prediction(case), "'rent':") == pytest.approx(expected, abs=6)
    assert "Where 'of_area'" not in report.reading()
    with pytest.raises(ValueError, match="'of_area' is made from 'area'"):
        report.prediction({"of_area": made})


@pytest.mark.parametrize("order", [1, -1])
def test_a_ratio_or_a_product_is_told_from_its_sources_whatever_its_name(flats, order):
    table = flats.assign(rooms=flats.street % 4 + 1)
    for made in table.area / table.rooms, table.area * table.rooms:
        report = Report(table.assign(z=made), "rent", ["area", "rooms", "z"][::order])
        assert "lets those made from them change: 'z'." in report.reading()


@pytest.mark.parametrize("top", [1, np.arange(10.0, 30)])
def test_a_comparison_never_divides_by_zero(top):
    a, b = np.arange(10.0, 30), np.array([-3, -2, -1, -1, -1, 1, 2, -1, -1, -2] * 2)
    table = {"a": a, "b": b, "r": top / b, "y": a + top / b + np.sin(a)}
    assert "nan" not in Report(table, "y", ["a", "b", "r"]).reading()


def test_columns_that_only_move_together_are_not_taken_for_one(flats):
    table = flats.assign(rooms=(flats.area / 20).round(), feet=(flats.area * 10.76).round())
    assert not Report(table, "rent", ["area", "rooms", "feet", "days"]).design.recipes


def test_separate_slopes_are_those_of_separate_fits(flats):
    reading = Report(flats, "rent", ["area", "zone"], separate_slopes="zone").reading()
    for zone, rows in flats.groupby("zone"):
        said = quoted(reading, f"zone = {zone!r}, where 'area' is higher by 1,")
        assert said[0] == pytest.approx(fit(rows.area, rows.rent).coefficients[1], abs=0.05)
    assert f"fixed, at area = {flats.area.sort_values().iloc[44]:g}." in reading


def test_groups_and_blocks_reach_the_model_and_the_text(flats):
    for keywords, labels in (
        ({"groups": "street"}, flats.street),
        ({"blocks": 6}, (flats.date.rank() - 1) // 15),
    ):
        report = Report(flats, "rent", "area", **keywords)
        model = fit(flats.area, flats.rent, groups=labels.to_numpy())
        expected = close_to(model.coefficients[1], *model.confidence_intervals()[1])
        assert quoted(report.reading(), "higher by 1,") == expected
        assert report.model.standard_errors == pytest.approx(model.standard_errors)


def test_a_chosen_baseline_turns_the_comparison_round(flats):
    usual, chosen = (Report(flats, "rent", "zone", baseline=b) for b in ({}, {"zone": "b"}))
    assert chosen.model.coefficients[1] == pytest.approx(-usual.model.coefficients[1])
    assert "'a' rather than 'b' (the baseline)" in chosen.reading()


@pytest.mark.parametrize("written", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", None])
def test_dates_become_a_trend(flats, written):
    table = flats.assign(date=flats.date.dt.strftime(written)) if written else flats
    report = Report(table, "rent", ["area", "date"])
    expected = Report(flats, "rent", ["area", "days"])
    assert report.model.coefficients[1:] == pytest.approx(expected.model.coefficients[1:])
    assert "Where 'date' is a year later" in report.reading()
    assert report.reading() == Report(table, "rent", "area", trend="date").reading()
    on_a_date, on_a_day = (
        report.prediction({"date": "2020-02-01"}),
        expected.prediction({"days": 31}),
    )
    assert on_a_date.splitlines()[2:5] == on_a_day.splitlines()[2:5]


def test_codes_and_rows_left_out_are_accounted_for(flats):
    flats.loc[[0, 1], "area"] = -999
    report = Report(flats, "rent", "area", missing={"area": -999}, leave_out=[3, 4])
    assert report.model.coefficients == pytest.approx(
        fit(flats.area[4:], flats.rent[4:]).coefficients
    )
    for words in "Used 86 of 90", "-999 counts as missing", "at your request: 3, 4":
        assert words in report.preparation()
    assert flats.area[0] == -999


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"log": "street"}, "'street' is 0 in data row 1"),
        ({"log": "Area"}, "log= needs a chosen column of numbers.*Did you mean 'area'"),
        ({"log": "zone"}, "log= needs a chosen column of numbers"),
        ({"square": "rent"}, "square= needs a predictor"),
        ({"trend": "zone"}, "'a' is not a date"),
        ({"baseline": {"zone": "c"}}, "No complete row has 'zone' equal to the baseline 'c'"),
        ({"baseline": "b"}, "baseline= must name its column"),
        ({"separate_slopes": "area"}, "needs a predictor that holds categories"),
        ({"groups": "zone"}, "One group alone decides"),
        ({"groups": "street", "blocks": 6}, "Choose one"),
        ({"groups": "street", "errors": "classical"}, "Classical errors ignore groups"),
        ({"blocks": 1}, "from 2 to 90"),
        ({"missing": {"zone": 9}}, "missing= needs a chosen column of numbers"),
        ({"missing": {"area": "none"}}, "missing= needs numbers"),
        ({"leave_out": 91}, "no data row 91"),
        ({"errors": "HC3"}, "errors= needs"),
    ],
)
def test_a_remedy_that_cannot_work_is_explained(flats, keywords, message):
    with pytest.raises(ValueError, match=message):
        Report(flats, "rent", ["area", "zone", "street"], **keywords)
