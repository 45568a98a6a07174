"""Answer keys: the lab on looks and teaching ratings."""

import numpy as np

from linreg_helpers import compare, fit
from linreg_helpers.data import load
from linreg_helpers.distributions import t_quantile
from linreg_helpers.exercises.questions import Choice, Number

COURSES = load("course_ratings")
RATING, BEAUTY, TEACHER = COURSES["rating"], COURSES["beauty"], COURSES["teacher"]
STUDENTS = COURSES["students_rating"]
BASIC = [
    BEAUTY,
    COURSES["age_years"],
    COURSES["gender"] == "male",
    COURSES["single_credit"] == "yes",
]
BACKGROUND = [COURSES[name] == "yes" for name in ["minority", "native_english", "tenure_track"]]
SMALLER, LARGER = np.column_stack(BASIC), np.column_stack(BASIC + BACKGROUND)

LINE, GROUPED = fit(BEAUTY, RATING), fit(BEAUTY, RATING, groups=TEACHER)
LOW, HIGH = LINE.confidence_intervals()[1]
ONE, OTHER = np.nonzero((TEACHER[:, None] == TEACHER) & ~np.eye(LINE.n, dtype=bool))
TEST = compare(fit(SMALLER, RATING, groups=TEACHER), fit(LARGER, RATING, groups=TEACHER))
RESIDUALS = fit(LARGER, RATING).residuals
RATIO = RESIDUALS[STUDENTS <= 15].var() / RESIDUALS[STUDENTS >= 40].var()


def false_alarms() -> int:
    """A slope's t value follows from the correlation, which is quicker than 200 fits."""
    fakes = np.random.RandomState(0).randn(200, 94)[:, TEACHER.astype(int) - 1]
    r = fakes @ (RATING - RATING.mean()) / (LINE.n * fakes.std(axis=1) * RATING.std())
    t = r * np.sqrt((LINE.n - 2) / (1 - r**2))
    return int(np.sum(abs(t) > t_quantile(0.975, LINE.n - 2)))


EXERCISES = {
    "ratings-classical-interval": Number(
        LOW,
        decimals=3,
        mistakes=[
            (HIGH, "That is the upper end."),
            (LINE.coefficients[1], "That is the slope itself."),
            (LINE.confidence_intervals()[0, 0], "That row belongs to the intercept."),
        ],
    ),
    "ratings-shared-errors": Number(
        np.corrcoef(LINE.residuals[ONE], LINE.residuals[OTHER])[0, 1],
        mistakes=[
            (1, "That pairs each value with itself. Use one on one side and other on the other.")
        ],
    ),
    "ratings-false-alarms": Number(
        false_alarms(),
        decimals=0,
        mistakes=[
            (10, "That is what a valid test would give on average. Count what this one gives."),
            (200, "That is every fit. Are you reading the intercept's p-value?"),
        ],
    ),
    "ratings-remedy": Number(
        GROUPED.confidence_intervals()[1, 0],
        decimals=3,
        mistakes=[
            (LOW, "That is still the classical interval."),
            (
                fit(BEAUTY, RATING, errors="robust").confidence_intervals()[1, 0],
                "That is the robust interval, which still treats the rows as independent.",
            ),
            (GROUPED.confidence_intervals()[1, 1], "That is the upper end."),
        ],
    ),
    "ratings-which-control": Choice(
        "C",
        feedback={
            "A": "Something that affects both the predictor and the response is a confounder.",
            "B": "Looks do not change a teacher's gender, and leaving it out could bias the slope.",
            "C": "It lies on a route from looks to the rating, so it is a mediator.",
            "D": "If looks do not affect the kind of course, it cannot be a mediator.",
        },
    ),
    "ratings-background-test": Number(
        TEST.p_value,
        mistakes=[
            (TEST.f_statistic, "That is the F statistic. Give its p-value."),
            (0, "The classical p-value is that small. Give both fits the groups."),
        ],
    ),
    "ratings-class-size": Number(
        RATIO,
        decimals=1,
        mistakes=[
            (1 / RATIO, "That is upside down. Put the small classes in the numerator."),
            (np.sqrt(RATIO), "That compares standard deviations. Compare variances."),
        ],
    ),
}
