import json
import re

import numpy as np
import pytest
import statsmodels.api as sm
from linreg_page.playground_challenges import BUNCHED, CHALLENGES
from linreg_page.playground_points import MOST_POINTS, SIZE, TEN_POINTS, starts
from linreg_page.playground_view import view

ARCH = [(x, 15 - (x - 10) ** 2 / 5) for x in range(3, 18, 2)]
SPREAD = [(1, 6), *BUNCHED[1:-1], (19, 15)]


def numbers(text):
    return np.array(re.findall(r"-?[\d.]+", text.replace("−", "-")), dtype=float)


@pytest.mark.parametrize("points", [p for p in starts().values() if p])
def test_the_picture_and_the_readings_agree_with_statsmodels(points):
    x, y = np.array(points, dtype=float).T
    expected = sm.OLS(y, sm.add_constant(x)).fit()
    without = np.polyfit(x[1:], y[1:], 1)
    shown = view(points, 0)
    texts, paths = shown["texts"], shown["paths"]

    assert numbers(texts["equation"]) == pytest.approx(expected.params[::-1], abs=0.0051)
    readings = {
        "r-squared": expected.rsquared,
        "rss": expected.ssr,
        "residual": expected.resid[0],
        "leverage": expected.get_influence().hat_matrix_diag[0],
        "slope-without": without[0],
    }
    assert {name: numbers(texts[name])[0] for name in readings} == pytest.approx(
        readings, abs=0.0051
    )
    for name, line in {"line": expected.params[::-1], "without": without}.items():
        ends = numbers(paths[name]).reshape(2, 2).T
        assert ends[1] == pytest.approx(np.polyval(line, ends[0]), abs=0.001)

    lower, upper = numbers(paths["band"]).reshape(2, -1, 2)
    band = expected.get_prediction(sm.add_constant(lower[:, 0])).conf_int()
    assert np.column_stack([lower[:, 1], upper[::-1, 1]]) == pytest.approx(band, abs=0.001)
    assert float(texts["width"]) == pytest.approx(np.diff(band).max(), abs=0.0051)

    _, bottom, width, height, _ = numbers(paths["squares"]).reshape(-1, 5).T
    assert width == pytest.approx(height)
    assert height == pytest.approx(abs(expected.resid), abs=0.001)
    assert bottom == pytest.approx(np.minimum(y, expected.fittedvalues), abs=0.001)


@pytest.mark.parametrize(
    ("points", "note", "has_line"),
    [
        ([], "no points", False),
        ([(1, 2)], "Add a second", False),
        ([(3, 1), (3, 5), (3, 9)], "same x", False),
        ([(1, 2), (3, 7)], "needs a third", True),
        ([(1, 0.1), (2, 0.1), (7, 0.1)], "same y", True),
        ([(0.1, 0.3), (0.2, 0.6), (0.7, 2.1)], "perfect fit", True),
        ([(9, 9), (3, 1), (3, 5)], "alone decides", True),
    ],
)
def test_awkward_points_get_a_sentence(points, note, has_line):
    shown = view(points, 0 if points else None)
    assert note in shown["texts"]["note"]
    assert note in shown["spoken"]
    assert bool(shown["paths"]["line"]) == has_line


def test_no_points_that_a_reader_can_place_raise_an_error():
    rng = np.random.default_rng(0)
    for count in [*range(1, 13)] * 8 + [MOST_POINTS]:
        pools = [[0, 0.01, SIZE], np.arange(1990, 2001) / 100, range(SIZE)]
        x, y = (rng.choice(pools[rng.integers(3)], count).tolist() for _ in "xy")
        for start in CHALLENGES:
            shown = json.dumps(view(list(zip(x, y, strict=True)), count - 1, start))
            assert not re.search(r"\b(nan|inf)\b", shown)


@pytest.mark.parametrize("name", CHALLENGES)
def test_no_challenge_is_met_at_its_start(name):
    assert not view(CHALLENGES[name].points, None, name)["met"]


@pytest.mark.parametrize(
    ("name", "points", "shortfall"),
    [
        ("Flip the slope", [*TEN_POINTS, (20, 0)], ""),
        ("Flip the slope", [*TEN_POINTS[:-1], (20, 0)], ""),
        ("Flip the slope", [*TEN_POINTS, (4.5, 0)], "below 0"),
        ("Flip the slope", [*TEN_POINTS, (20, 0), (20, 0)], "more than one"),
        ("Flip the slope", TEN_POINTS[1:3], "more than one"),
        ("Lift without tilting", [*TEN_POINTS, (4.5, 19)], ""),
        ("Lift without tilting", [*TEN_POINTS, (4.5, 15)], "higher"),
        ("Lift without tilting", [*TEN_POINTS, (2, 19)], "another x"),
        ("Lift without tilting", [(x, y + 2) for x, y in TEN_POINTS], "just one"),
        ("Leverage without influence", [*TEN_POINTS, (15, 19.2)], ""),
        ("Leverage without influence", [*TEN_POINTS, (15, 10)], "slope has changed"),
        ("Leverage without influence", [*TEN_POINTS, TEN_POINTS[0]], "gain more"),
        ("Hide a pattern from R²", ARCH, ""),
        ("Hide a pattern from R²", ARCH[1:], "8 different"),
        ("Hide a pattern from R²", [(x, y + x / 3) for x, y in ARCH], "mirror"),
        ("Hide a pattern from R²", [(x, 5 + x % 2) for x in range(9)], "not yet close"),
        ("Hide a pattern from R²", [(x, 5) for x in range(9)], "not yet close"),
        ("Narrow the band", SPREAD, ""),
        ("Narrow the band", [*SPREAD, (1, 6)], "exactly ten"),
        ("Narrow the band", [(x, x) for x, _ in BUNCHED], "RSS"),
        ("Narrow the band", [(x + 8, y) for x, y in BUNCHED], "below 6"),
    ],
)
def test_a_challenge_is_met_only_in_the_way_that_its_lesson_describes(name, points, shortfall):
    shown = view(points, None, name)
    assert shown["met"] == (not shortfall)
    assert shortfall in shown["texts"]["shortfall"]


def test_rounding_leaves_no_minus_sign_on_a_zero():
    for top in np.arange(11, 20, 0.25):
        assert ",0.000 " in view([(3, 1), (4, 5), (7, top)])["paths"]["line"]
