"""Each fault draws its own caution, whose remedy works, and clean data seldom draw one."""

import numpy as np
import pytest
from statsmodels.datasets import grunfeld

from benchmarks import report_cautions as simulated
from linreg_helpers.data import load
from linreg_helpers.own_data import Report
from linreg_helpers.own_data.wording import span

pytestmark = pytest.mark.filterwarnings("error")


def noise(n):
    return np.random.default_rng(3).normal(size=n)


def spread_out(n, low=1, high=10):
    return np.random.default_rng(4).uniform(low, high, n)


def drawn(make, n, strength):
    sample = make(np.random.default_rng(0), n, strength)
    return sample.table, sample.predictors


X, G = spread_out(120), np.resize(["a", "b", "a"], 120)
DATES = (np.datetime64("2020-01-01") + np.timedelta64(7, "D") * np.arange(120)).astype(str)
AGES, SHUFFLE = spread_out(120, 20, 84).round(), X.argsort()
WANDERING = drawn(simulated.series, 120, 0.4)[0]["y"]
FAULTS = {
    "far row": (*drawn(simulated.one_far_row, 30, 100), {"leave_out": [30]}),
    "code": (*drawn(simulated.codes, 200, -999), {"missing": {"x": [-999]}}),
    "second curve": (*drawn(simulated.curve_in_second_predictor, 200, 10), {"square": ["t"]}),
    "series": (*drawn(simulated.series, 200, 0.5), {"blocks": 6}),
    "subjects": (*drawn(simulated.subjects, 30, 0.7), {"groups": ["x"]}),
    "subjects' id": (*drawn(simulated.subjects_with_an_id, 40, 0.7), {"groups": ["id"]}),
    "typing slip": ({"x": X, "y": X + noise(120) + 30 * (X[4] == X)}, ["x"], {"leave_out": [5]}),
    "log x": ({"x": 2**X, "y": X + noise(120) / 3}, ["x"], {"log": ["x"]}),
    "log y": ({"x": X, "y": np.exp(X / 3 + noise(120) / 5)}, ["x"], {"log": ["y"]}),
    "two slopes": (
        {"x": X, "g": G, "y": X * (G == "b") + noise(120)},
        ["x", "g"],
        {"separate_slopes": "g"},
    ),
    "years out of order": (
        {"x": 1900 + SHUFFLE, "y": WANDERING[SHUFFLE]},
        ["x"],
        {"blocks": 6},
    ),
    "unchosen years out of order": (
        {"x": np.sort(X)[SHUFFLE], "year": 1900 + SHUFFLE, "y": WANDERING[SHUFFLE]},
        ["x"],
        {"blocks": 6},
    ),
    "unchosen dates out of order": (
        {"x": np.sort(X)[SHUFFLE], "day": DATES[SHUFFLE], "y": WANDERING[SHUFFLE]},
        ["x"],
        {"blocks": 6},
    ),
    "a code near the real values": (
        {"x": np.where(np.arange(120) < 5, 99, AGES), "y": 2 * AGES + 10 * noise(120)},
        ["x"],
        {"missing": {"x": [99]}},
    ),
    "drift": (
        {"x": X, "day": DATES, "y": X + np.arange(120) / 10 + noise(120)},
        ["x"],
        {"trend": ["day"]},
    ),
}


@pytest.mark.parametrize(("table", "predictors", "remedy"), FAULTS.values(), ids=FAULTS)
def test_the_first_caution_names_a_remedy_that_ends_it(table, predictors, remedy):
    report = Report(table, "y", predictors)
    caution = report.cautions[0]
    assert caution.remedy == remedy
    assert str(caution) in report.reading() and str(caution) in report.prediction({})
    assert not Report(table, "y", predictors, **remedy).cautions


def test_a_curve_is_named_right_after_the_slope_that_it_weakens():
    table, predictors, _ = FAULTS["second curve"]
    paragraphs = Report(table, "y", predictors[::-1]).reading().split("\n\n")
    assert [text[:10] for text in paragraphs[2:5]] == ["Where 't' ", "Caution: T", "Where 'x' "]


def test_related_rows_do_not_hide_a_real_curve():
    reading = Report(load("cars"), "mpg", "weight_kg").reading()
    assert "have similar residuals" in reading and "curve with 'weight_kg'" in reading


def test_a_noisy_group_gets_wider_intervals_of_both_kinds():
    table, predictors = drawn(simulated.noisy_group, 1000, 4)
    report = Report(table, "y", predictors)
    assert "spread more where 'g' is 'small'" in report.reading()
    assert report.model.standard_errors[2] == pytest.approx((16 / 100 + 1 / 900) ** 0.5, rel=0.15)
    for group, sd in ("big", 1), ("small", 4):
        line = report.prediction({"x": 5, "g": group}).splitlines()[2]
        low, high = map(float, line.split(": ")[1].split(" to "))
        assert high - low == pytest.approx(2 * 1.96 * sd, rel=0.15)
    classical = Report(table, "y", predictors, errors="classical")
    assert classical.cautions[0].remedy == {"errors": "robust"}


def test_a_category_of_one_row_says_that_the_intervals_are_classical():
    report = Report({"g": ["lone", *G[1:]], "y": noise(120)}, "y", "g")
    assert report.model.errors == "classical" and "these are classical" in report.reading()
    assert report.cautions[-1].remedy == {"leave_out": [1]}


def test_several_series_are_each_followed_through_time():
    series = [simulated.series(np.random.default_rng(seed), 40, 0.7).table for seed in range(3)]
    y = np.column_stack([each["y"] for each in series]).ravel()
    table = {"week": np.arange(120) // 3, "shop": np.resize(list("abc"), 120), "y": y}
    assert {"blocks": 6} in [each.remedy for each in Report(table, "y", ["week", "shop"]).cautions]


@pytest.mark.parametrize("order", [np.arange(120), SHUFFLE])
def test_years_of_birth_do_not_hide_the_order_of_time(order):
    series = {"x": np.sort(X), "y": WANDERING}
    years = {"born": 1880 + np.arange(120) * 37 % 120, "year": 1900 + np.arange(120)}
    table = {name: values[order] for name, values in (years | series).items()}
    assert Report(table, "y", "x").cautions[0].remedy == {"blocks": 6}
    blocked, expected = (Report(each, "y", "x", blocks=6) for each in (table, series))
    assert blocked.model.standard_errors == pytest.approx(expected.model.standard_errors)
    assert ("blocks in the order of 'year'" in blocked.reading()) == (order is SHUFFLE)


@pytest.mark.parametrize(("times", "gap"), [(1900.0 + np.arange(120), np.nan), (DATES, "")])
def test_a_missing_or_repeated_time_does_not_hide_a_series(times, gap):
    times = times[SHUFFLE]
    times[3], times[5] = gap, times[6]
    table = {"x": np.sort(X)[SHUFFLE], "when": times, "y": WANDERING[SHUFFLE]}
    assert "in the order of 'when'" in Report(table, "y", "x").reading()


def test_years_that_the_residuals_follow_are_offered_as_a_predictor():
    born = 1880 + np.arange(120) * 37 % 120
    table = {"x": X, "born": born, "y": X + born / 10 + noise(120)}
    assert "Add 'born' as a predictor" in Report(table, "y", "x").reading()


@pytest.mark.parametrize("direction", [1, -1])
def test_a_file_sorted_by_a_response_with_ties_is_called_so(direction):
    y = np.sort((3 * noise(120)).round())[::direction]
    assert "sorted by 'y'" in Report({"x": X, "y": y}, "y", "x").reading()


def test_a_remedy_that_leaves_nothing_to_fit_is_not_offered():
    x = np.where(np.arange(20) == 7, 19, 8)
    (caution,) = Report({"x": x, "y": noise(20)}, "y", "x").cautions
    assert not caution.remedy and "(leave_out=[8]) fails here: 'x' is 8 in every" in caution.text


def test_zeros_are_a_code_only_if_they_break_the_fit():
    hours = np.where(np.arange(120) % 5 == 0, 0, spread_out(120, 30, 50))
    assert not Report({"x": hours, "y": 2 * hours + noise(120)}, "y", "x").cautions
    coded = Report({"x": hours, "y": 2 * spread_out(120, 30, 50) + noise(120)}, "y", "x")
    assert coded.cautions[0].remedy == {"missing": {"x": [0]}}


def test_a_row_of_a_noisy_category_is_no_outlier():
    table = {"g": ["big"] * 35 + ["small"] * 5, "y": np.r_[noise(35) / 2, -3, 4, 12, -4, 2]}
    (caution,) = Report(table, "y", "g").cautions
    assert "spread more where 'g' is 'small'" in caution.text


def test_a_file_sorted_by_its_response_is_called_so():
    order = (y := X / 3 + noise(120)).argsort()
    (caution,) = Report({"x": X[order], "y": y[order]}, "y", "x").cautions
    assert "sorted by 'y'" in caution.text and not caution.remedy


def test_slopes_that_are_unsettled_by_each_other_are_explained():
    table = {"x": X, "z": X + noise(120)[::-1] / 50, "y": X + noise(120)}
    assert "VIF over 10): 'x', 'z'" in Report(table, "y", ["x", "z"]).reading()
    assert "VIF" not in Report(table | {"z": X[::-1]}, "y", ["x", "z"]).reading()


def test_a_case_in_a_wide_gap_or_at_odds_with_itself_is_cautioned():
    x = np.append(X, [50, 52])
    report = Report({"x": x, "x2": x**2, "y": x + noise(122)}, "y", ["x", "x2"])
    assert "No row has x between 9.85738 and 50" in report.prediction({"x": 30})
    assert "would be about 9." in report.prediction({"x": 3, "x2": 500})
    assert "Caution" not in report.prediction({"x": 3, "x2": 9})


def test_blocks_that_are_too_short_are_named():
    table, predictors = drawn(simulated.series, 60, 0.9)
    assert "the blocks are related too" in Report(table, "y", predictors, blocks=6).reading()


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([1, 2, 3, 4, 5, 9, 9], [9]),
        ([21, 34, 45, 58, 63, 998, 999], [999, 998]),
        ([-999, 21, 34, 45, 58, 63, 999], [-999, 999]),
        ([-99, 0, 12_000, 30_000, 45_000, 90_000], [-99]),
        ([-999.9, -3.5, 0.2, 8.1, 14.0], [-999.9]),
        ([61, 70, 77, 85, 92, 99], []),
        ([1, 1, 10, 10, 100, 100, 1000, 1000], []),
        ([-1, -1, 0, 1, 2, 3, 4, 5, 6], []),
        ([0, 0, 10, 10, 11, 12, 13], []),
    ],
)
def test_a_code_is_told_from_an_ordinary_extreme(values, codes):
    report = Report({"x": values, "y": noise(len(values))}, "y", "x")
    found = [each.remedy["missing"]["x"] for each in report.cautions if "missing" in each.remedy]
    assert found == ([codes] if codes else [])


@pytest.mark.parametrize(
    ("make", "n", "strength"),
    [
        (simulated.noisy_group, 100, 4),
        (simulated.spread_on_both_sides, 50, 1),
        (simulated.series, 30, 0.6),
        (simulated.subjects, 15, 0.5),
        (simulated.subjects_with_an_id, 15, 0.5),
        (simulated.curve_in_second_predictor, 100, 3),
        (simulated.one_far_row, 30, 40),
        (simulated.codes, 200, -1),
    ],
)
def test_a_fault_is_seldom_wrong_with_no_caution(make, n, strength):
    _, cautioned, silently_wrong, _ = simulated.rates(make, n, strength, samples=50)
    assert silently_wrong <= 0.1 and cautioned >= 0.8


def test_clean_data_seldom_draw_a_caution():
    kinds = simulated.CLEAN_KINDS
    rates = [simulated.rates(simulated.clean, 40, k, 50, seed) for seed, k in enumerate(kinds)]
    wrong, cautioned, *_ = np.mean(rates, axis=0)
    assert cautioned <= 0.15 and wrong <= 0.08


def test_a_square_is_not_offered_for_a_curve_that_bends_both_ways():
    x = np.linspace(-3, 3, 120)
    (caution,) = Report({"x": x, "y": x**3 + noise(120)}, "y", "x").cautions
    assert "curve with 'x'" in caution.text and not caution.remedy


@pytest.mark.parametrize(
    ("sd", "words"), [(X, "fan out"), (11 - X, "changes"), (abs(X - 5.5), "changes")]
)
def test_only_a_growing_spread_is_said_to_fan_out(sd, words):
    assert f"{words} with 'x'" in Report({"x": X, "y": sd * noise(120)}, "y", "x").reading()


def test_a_far_row_is_named_only_if_the_slope_needs_it():
    x = np.append(spread_out(20), 30)
    agrees, decides = 5 * x + noise(21), np.append(noise(20), 8)
    assert "one row" not in Report({"x": x, "y": agrees}, "y", "x").reading()
    assert "rests mostly on one row" in Report({"x": x, "y": decides}, "y", "x").reading()


def test_one_far_row_is_not_taken_for_a_curve():
    stream, remedies = np.random.default_rng(0), []
    for height in np.linspace(3, 7, 100):
        x, y = stream.normal(size=(2, 29))
        table = {"x": np.append(x, 4), "y": np.append(y, height)}
        remedies += [each.remedy for each in Report(table, "y", "x").cautions]
    assert remedies.count({"square": ["x"]}) <= 8 and remedies.count({"leave_out": [30]}) >= 65


def test_a_fan_in_a_sorted_file_is_seldom_taken_for_a_series():
    stream, offered = np.random.default_rng(0), 0
    for _ in range(60):
        x = np.sort(stream.lognormal(0, 1.1, 300))
        cautions = Report({"x": x, "y": x * stream.normal(4, 1, 300)}, "y", "x").cautions
        offered += any("blocks" in each.remedy for each in cautions)
    assert offered <= 5


def test_blocks_that_narrow_an_interval_are_cautioned():
    report = Report({"x": np.arange(120), "y": np.tile(noise(20), 6)}, "y", "x", blocks=6)
    assert "much narrower with blocks than without" in report.reading()


def test_runs_of_a_label_are_not_taken_for_a_series():
    kind = np.repeat(list("abc"), 40)
    x = X + 5 * (kind == "b")
    table = {"x": x, "kind": kind, "y": x - 6 * (kind == "b") + noise(120)}
    assert "Add 'kind' as a predictor" in Report(table, "y", "x").reading()


def test_a_grade_with_uneven_steps_may_become_categories():
    grade = np.resize(np.arange(1, 6), 200)
    table = {"grade": grade, "y": np.array([0, 0, 3, 1, 4, 2])[grade] + noise(200)}
    assert "make it categories" in Report(table, "y", "grade").reading()


def test_grouping_does_not_hide_a_strong_curve():
    firms = grunfeld.load_pandas().data
    report = Report(firms, "invest", ["value", "capital"], log="invest", groups="firm")
    assert {"log": ["invest", "value"]} in [each.remedy for each in report.cautions]


def test_a_short_table_says_that_its_checks_are_weak():
    short, long = (Report({"x": X[:n], "y": noise(n)}, "y", "x").reading() for n in (15, 40))
    assert "With only 15 rows" in short and "With only" not in long


def test_numbers_are_written_as_a_reader_would():
    table = {"x": X, "member": np.resize([0, 1], 120), "y": X + noise(120)}
    report = Report(table, "y", ["x", "member"])
    assert "Where 'member' is 1 rather than 0" in report.reading()
    assert f"run from {X.min():.5f} to {X.max():.5f}." in report.prediction({"x": 20})
    assert span(0.000207, 0.15) == "0.00021 to 0.15"
