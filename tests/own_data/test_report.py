"""The report on a reader's table."""

import io
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from matplotlib.text import Text
from statsmodels.stats.outliers_influence import variance_inflation_factor

from linreg_helpers import read_table
from linreg_helpers.data import example_file, load
from linreg_helpers.own_data import Report, describe_columns
from linreg_helpers.own_data.tables.reading import read_bytes
from linreg_helpers.own_data.wording import rounded, span

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def flats():
    stream = np.random.RandomState(0)
    area = stream.uniform(30, 120, 80).round()
    district = np.resize(["suburb", "centre", "suburb", "village"], 80)
    rent = 300 + 8 * area + 150 * (district == "centre") - 90 * (district == "village")
    return pd.DataFrame(
        {
            "Area": area,
            "Rooms": (area / 20 + stream.uniform(-0.5, 0.5, 80)).round(),
            "District": district,
            "Rent": rent + 30 * stream.randn(80),
        }
    )


def whole(report):
    """Every part of a report, with the figures drawn."""
    for figure in report.data_figure(), report.residual_figure():
        figure.savefig(io.BytesIO(), dpi=30)
    parts = [report.preparation, report.dropped_rows, report.diagnostics, report.reading]
    return "\n".join([*(part() for part in parts), report.prediction({})])


def test_the_numbers_agree_with_statsmodels():
    table = read_table(example_file()).set_axis(["km", "heat", "road", "energy"], axis=1)
    report = Report(table, "energy", ["km", "heat", "road"])
    theirs = sm.OLS.from_formula("energy ~ km + heat + C(road, Treatment('motorway'))", table)
    classical, theirs = theirs.fit(), theirs.fit(cov_type="HC3", use_t=True)
    order = [0, 3, 4, 1, 2]
    assert report.model.confidence_intervals() == pytest.approx(theirs.conf_int().values[order])

    as_released = Report(table, "energy", ["km", "heat", "road"], errors="classical").model
    assert as_released.confidence_intervals() == pytest.approx(classical.conf_int().values[order])

    case = {"road": "town", "km": 150, "heat": 3}
    row = theirs.get_prediction(pd.DataFrame([case])).summary_frame().iloc[0]
    text = report.prediction(case)
    assert f"'energy': {row['mean']:.1f}" in text
    assert f"one new case: {row.obs_ci_lower:.1f} to {row.obs_ci_upper:.1f}" in text
    assert f"such cases: {row.mean_ci_lower:.1f} to {row.mean_ci_upper:.1f}" in text
    assert "Caution" not in whole(report) + text

    vif = max(variance_inflation_factor(theirs.model.exog, j) for j in range(1, 5))
    cook = classical.get_influence().cooks_distance[0]
    assert f"VIF is {vif:.1f}" in report.diagnostics()
    number = table.dropna().index[cook.argmax()] + 1
    assert f"{cook.max():.3g}, in data row {number} " in report.diagnostics()


def test_only_gaps_in_chosen_columns_drop_rows(flats):
    flats.loc[[2, 5], "Area"] = flats.loc[5, "Rent"] = flats.loc[9, "Rooms"] = np.nan
    flats.loc[7, "District"] = None
    report = Report(flats, "Rent", ["Area", "District"])
    assert "Used 77 of 80 rows. Dropped 3." in report.preparation()
    assert "2 in 'Area', 1 in 'District', 1 in 'Rent'" in report.preparation()
    assert [line.split()[0] for line in report.dropped_rows().splitlines()[1:]] == ["3", "6", "8"]
    assert report.data.dropped.index.tolist() == [3, 6, 8]
    assert "'Rooms': numbers from 2 to 6; 1 missing" in describe_columns(flats)


def test_many_dropped_rows_are_counted_and_flagged(flats):
    flats.loc[:24, "Area"] = np.nan
    report = Report(flats, "Rent", "Area")
    assert report.dropped_rows().endswith("and 15 more rows")
    assert "Over a tenth" in report.preparation()


@pytest.mark.parametrize(
    ("response", "predictors", "message"),
    [
        ("rent", ["Area"], "no column 'rent'. Did you mean 'Rent'"),
        ("Rent", ["Aera"], "no column 'Aera'. Did you mean 'Area'"),
        ("District", ["Area"], "must hold numbers, but 'District' holds text"),
        ("Rent", [], "at least one predictor"),
        ("Rent", ["Area", "Rent"], "cannot be a predictor too"),
        ("Rent", ["Name"], "'Name' has 80 different values in 80 rows.*groups="),
        ("Rent", ["Town"], "'Town' is 'Ely' in every complete row"),
        ("Rent", ["Year"], "'Year' is 2024 in every complete row"),
        ("Year", ["Area"], "'Year' is 2024 in every complete row"),
        ("Rent", ["Blank"], "'Blank' is empty"),
        ("Rent", ["Sparse"], "2 complete rows.*78 in 'Sparse'"),
        ("Rent", ["Area", "Feet"], "'Feet' can be made from 'Area'.*Remove one of them.$"),
    ],
)
def test_a_choice_that_cannot_work_is_explained(flats, response, predictors, message):
    names = [f"flat {number}" for number in range(80)]
    table = flats.assign(Name=names, Town="Ely", Year=2024, Blank=np.nan, Feet=flats.Area * 10.76)
    with pytest.raises(ValueError, match=message):
        Report(table.assign(Sparse=flats.Area[:2]), response, predictors)


def test_too_few_rows_and_too_many_categories_are_explained(flats):
    with pytest.raises(ValueError, match="at least 4 complete rows, and there are 3"):
        Report(flats[:3], "Rent", ["Area", "Rooms"])
    table = pd.DataFrame({"day": [f"d{i % 365}" for i in range(2000)], "y": range(2000)})
    with pytest.raises(ValueError, match="'day' has 365 different values"):
        Report(table, "y", "day")


def test_the_reading_gives_directions_only_where_the_interval_does(flats):
    reading = Report(flats, "Rent", ["Area", "Rooms", "District"]).reading()
    _, fixed, area, rooms, centre, village, why, ending = reading.split("\n\n")
    assert "other predictors fixed" in fixed and "associations" in ending
    assert "higher (95%" in area
    assert "do not settle" in rooms and "includes 0" in rooms and "10): 'Rooms'." in why
    assert "'centre' rather than 'suburb' (the baseline)" in centre and "higher (95%" in centre
    assert "lower (95%" in village and "-" not in village
    assert "fixed" not in Report(flats, "Rent", "Area").reading()


def test_a_tiny_column_is_described_by_a_step_within_its_range(flats):
    report = Report(flats.assign(Area=flats.Area / 10_000), "Rent", ["Area", "District"])
    per_step = report.model.coefficients[1] / 10_000
    assert f"higher by 0.0001, 'Rent' is on average {per_step:.2f}" in report.reading()


def test_an_exact_fit_claims_nothing_from_rounding(flats):
    text = whole(Report(flats.assign(Rent=0.1 * flats.Area + 0.7), "Rent", ["Area", "Rooms"]))
    assert "The fit is exact" in text and "nan" not in text
    assert "'Rooms' is higher by 1, 'Rent' is the same." in text


def test_rounding_keeps_ends_apart_and_off_zero():
    assert span(1000000.12, 1000000.57) == "1000000.12 to 1000000.57"
    assert span(0.0004, 12) == "0.00040 to 12"
    assert span(5.84, 117) == "5.8 to 120"
    assert rounded(123456, 5000) == "123500"


@pytest.mark.parametrize(
    ("case", "caution"),
    [
        ({"Area": 500}, "Area = 500 is outside the data, which run from 32 to 119"),
        ({"Area": 35, "Rooms": 6}, "together they are unusual"),
        ({"Area": -90}, "reaches below 0"),
    ],
)
def test_a_doubtful_prediction_says_so(flats, case, caution):
    assert caution in Report(flats, "Rent", ["Area", "Rooms", "District"]).prediction(case)


def test_no_fitted_row_counts_as_extrapolation(flats):
    report = Report(flats, "Rent", ["Area", "Rooms", "District"])
    for case in flats.drop(columns="Rent").to_dict("records"):
        assert "Caution" not in report.prediction(case)


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ({"District": "Centre"}, "no fitted row has 'District' equal to 'Centre'.*mean 'centre'"),
        ({"Areas": 50}, "no predictor 'Areas'. Did you mean 'Area'"),
        ({"Area": "big"}, "'Area' needs a number"),
        ({"Area": np.nan}, "'Area' needs a number"),
    ],
)
def test_an_impossible_case_is_refused(flats, case, message):
    with pytest.raises(ValueError, match=message):
        Report(flats, "Rent", ["Area", "District"]).prediction(case)


@pytest.mark.parametrize("values", [[1, 2], [False, True]])
def test_a_category_can_be_given_without_quotes(flats, values):
    report = Report(flats.assign(Zone=list(map(str, values)) * 40), "Rent", "Zone")
    assert report.prediction({"Zone": values[1]}) == report.prediction({"Zone": str(values[1])})


def test_letters_that_the_usual_font_lacks_are_drawn_in_another(flats):
    # DejaVu Sans has no script g, and STIX, which also comes with matplotlib, has one.
    report = Report(flats.rename(columns={"Area": "ℊ"}), "Rent", "ℊ")
    assert "ℊ" in whole(report)  # a missing letter would raise a warning
    usual, other = report.data_figure().axes[0].xaxis.label.get_fontfamily()
    assert usual == "DejaVu Sans" and "Resort" not in other


def test_years_are_marked_whole():
    table = pd.DataFrame({"Year": range(2011, 2020), "y": [3, 1, 4, 1, 5, 9, 2, 6, 5]})
    assert not (Report(table, "y", "Year").data_figure().axes[0].get_xticks() % 1).any()


def test_a_category_that_was_dropped_cannot_be_predicted(flats):
    flats.loc[flats.District == "village", "Rent"] = np.nan
    with pytest.raises(ValueError, match="no fitted row"):
        Report(flats, "Rent", "District").prediction({"District": "village"})


def test_doubtful_columns_are_flagged(flats):
    flats.loc[0, "District"] = "Suburb"
    report = Report(flats.assign(ID=range(101, 181)), "Rent", ["Area", "District", "ID"])
    text = whole(report)
    assert "fewer than 5 rows: 'Suburb'" in text and "apart: 'suburb', 'Suburb'" in text
    assert "'ID' goes up by 1" in text and "pass through data row 1, because" in text
    assert "rests on only 1 row" in report.prediction({"District": "Suburb"})
    assert "only two values" in whole(Report(flats.assign(y=[0, 1] * 40), "y", "Area"))


@pytest.mark.parametrize(
    ("fault", "word"),
    [
        (lambda x, noise: x**2 + noise, "curve"),
        (lambda x, noise: 9 * x + x * noise, "fan out"),
        (lambda x, noise: x + noise.cumsum(), "the one before"),
    ],
)
def test_a_pattern_in_the_residuals_is_named(fault, word):
    stream = np.random.RandomState(0)
    x = stream.uniform(0, 10, 200)
    report = Report(pd.DataFrame({"x": x, "y": fault(x, stream.randn(200))}), "y", "x")
    for text in report.diagnostics(), report.reading(), report.prediction({}):
        assert word in text


@pytest.mark.parametrize("chosen", [[0], [2], [0, 1, 2]])
def test_odd_names_stay_text_in_the_figures(flats, chosen):
    names = [r"_cost $\bad$", "intercept", "<b>$a_$</b>", "$ per $^"]
    table = flats.replace({"centre": "$x^$", "village": "_<i>"}).set_axis(names, axis=1)
    report = Report(table, names[3], [names[j] for j in chosen])
    assert names[3] in whole(report)  # drawing would fail if these were read as mathematics
    labels = {text.get_text() for text in report.data_figure().findobj(Text)}
    assert {names[3], *(names[j] for j in chosen)} <= labels


def test_a_column_named_like_a_dummy_keeps_its_own_coefficient(flats):
    table = flats.rename(columns={"Area": "District: centre"})
    report = Report(table, "Rent", ["District: centre", "District"])
    expected = Report(flats, "Rent", ["Area", "District"]).model.coefficients
    assert report.model.coefficients == pytest.approx(expected)


@pytest.mark.parametrize(
    "columns",
    [
        {"x": [1, 2, 4], "y": [1, 3, 2]},
        {"x": ["a", "a", "b", "b"], "y": [1, 2, 1, 2]},
        {"x": ["a", "a", "b"], "y": [1, 2, 5]},
        {"x": 1_700_000_000_000 + np.array([0, 5, 7, 20]), "y": [1e-9, 3e-9, 2e-9, 7e-9]},
        {"x": [True, False, True, False], "y": [1, 2, 4, 3]},
    ],
)
def test_small_and_strange_tables_get_a_whole_report(columns):
    text = whole(Report(pd.DataFrame(columns), "y", "x"))
    assert "Predicted 'y'" in text and "nan" not in text


def test_every_kind_of_table_gives_the_same_report():
    names = ["Distance (km)", "Temperature (°C)", "Road"]
    frame, array = read_table(example_file()), load("simulated_car_trips")
    tables = [frame, array, frame.to_dict("list"), read_bytes(example_file().read_bytes())]
    reports = [Report(table, "Energy used (kWh)", names) for table in tables]
    assert len({r.preparation() + r.reading() + r.dropped_rows() for r in reports}) == 1
    assert len(set(map(describe_columns, tables))) == 1


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (np.ones((5, 2)), "must have named columns"),
        ({"x": [1, 2, 3], "y": [1, 2]}, "same number of values"),
        ({"x": [1, 2, np.inf, 4], "y": [1, 2, 4, 3]}, "'x' is infinite in data row 3"),
        (pd.DataFrame(np.eye(4)[:, :3], columns=["x", "x", "y"]), "Two columns are called 'x'"),
    ],
)
def test_a_table_that_cannot_be_used_is_explained(table, message):
    with pytest.raises(ValueError, match=message):
        Report(table, "y", "x")


def test_percentages_are_read_in_percentage_points():
    table = read_table(io.BytesIO(b"Seen,Mark\n0%,40\n20%,51\n40%,58\n60%,72\n80%,79\n100%,90\n"))
    report = Report(table, "Mark", "Seen")
    assert "higher by 1 percentage point, 'Mark' is on average 0.497 higher" in report.reading()
    assert report.prediction({"Seen": "80%"}) == report.prediction({"Seen": 0.8})
    assert "For Seen = 80%" in report.prediction({"Seen": 0.8})
    backwards = Report(table, "Seen", "Mark")
    assert "2.00 percentage points higher" in backwards.reading()
    assert "Predicted 'Seen': 50.0%" in backwards.prediction({"Mark": 65})


def test_a_big_table_is_drawn_with_few_points_and_every_outlier():
    x, y = np.random.RandomState(0).randn(2, 20_000)
    x[7], y[9] = 9, -12
    charts = [b for b in Report({"x": x, "y": y}, "y", "x").content() if isinstance(b, list)]
    points = [layer for c in sum(charts, []) for layer in c.layers if layer.kind == "points"]
    assert len(points) == 5 and all(len(layer.x) < 1000 for layer in points)
    assert 9 in points[0].x and -12 in points[0].y


def test_the_report_and_the_pages_form_need_only_numpy():
    script = """
import sys
sys.modules.update(dict.fromkeys(["pandas", "matplotlib", "scipy", "IPython", "ipywidgets"]))
from linreg_helpers.own_data import say, short_errors
from linreg_helpers.own_data.forms import page_form
page_form.open_example()
entries = {"response": "Distance (km)", "predictors": ["Road"]}
assert all(page_form.show(part, entries)["goesOn"] for part in ["table", "report", "answer"])
short_errors()
say("done")
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "done\n"
