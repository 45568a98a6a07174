"""Drills: reading diagnostic plots."""

import numpy as np
from numpy.random import Generator

from linreg_helpers.distributions import normal_quantile
from linreg_helpers.drawing.chart import Chart, Layer
from linreg_helpers.exercises.problems import Problem, choose, drill, num, pick
from linreg_helpers.fitting.model import fit

RESIDUAL_SIGNS = {
    "No clear fault": "A healthy plot is a level band of even width, with no pattern.",
    "A curved relationship": "A curve shows as a single U or arch, with scatter around it.",
    "Unequal variance": "Unequal variance shows as a band that is much wider at one end.",
    "Autocorrelation": "Autocorrelation shows as wandering runs, each point near the one before.",
    "An outlier": "An outlier shows as one point far outside the band of all the others.",
}
QQ_SIGNS = {
    "Close to normal": "Normal errors follow the line, apart from small wiggles at the ends.",
    "Skewed to the right": "A long right tail makes a bow with both ends above the line.",
    "Skewed to the left": "A long left tail makes a bow with both ends below the line.",
    "Heavy tails": "Heavy tails put the left end below the line, and the right end above it.",
    "Light tails": "Light tails put the left end above the line, and the right end below it.",
}


def faults_in(e: np.ndarray) -> list[float]:
    """How strongly evenly spaced residuals show each fault: 1 is plain, and 0 is no sign."""
    x = np.linspace(-1, 1, len(e))
    rest = e - np.polyval(np.polyfit(x, e, 2), x)
    left, _, right = (np.mean(abs(third)) for third in np.array_split(rest, 3))
    second, largest = np.sort(abs(e))[-2:]
    return [
        (1 - rest.var() / e.var()) / 0.45,
        abs(np.log(right / left)) / 1.1,
        abs(rest[1:] @ rest[:-1] / (rest @ rest)) / 0.7,
        largest / second - 1,
    ]


def diagnosis(
    rng: Generator, statement: str, signs: dict[str, str], kind: int, chart: Chart
) -> Problem:
    """Ask which of `signs` the chart shows. The right one is number `kind`."""
    right = list(signs)[kind]
    question = choose(rng, right, signs, shuffle=False)
    return Problem(statement, question, f"{signs[right]} That is what we see here.", chart=chart)


@drill("read-a-residual-plot", "Diagnose a residual plot")
def read_a_residual_plot(rng: Generator) -> Problem | None:
    kind, side = int(rng.integers(5)), pick(rng, [-1, 1])
    x = np.linspace(-1, 1, 75)
    for _ in range(20):  # keep the kind, so that the rarely clear ones are not under-represented
        errors = rng.normal(size=len(x))
        if kind == 1:
            errors += side * rng.uniform(3.5, 5) * x**2
        elif kind == 2:
            errors *= 1.15 + side * x
        elif kind == 3:
            errors = np.convolve(errors, 0.85 ** np.arange(30))[: len(x)]
        elif kind == 4:
            errors[rng.integers(25, 50)] = side * rng.uniform(6, 8)
        e = errors - np.polyval(np.polyfit(x, errors, 1), x)
        signs = enumerate(faults_in(e), start=1)
        if all(sign > 1 if fault == kind else sign < 0.28 for fault, sign in signs):
            break
    else:
        return None
    fitted, e = (pick(rng, [30, 50, 80]) + 20 * x).round(1), (pick(rng, [1, 2, 4]) * e).round(2)
    layers = [Layer("line", fitted[[0, -1]], [0, 0], role="guide")]
    layers += [Layer("points", fitted, e, role="residual")]
    chart = Chart("75 residuals against their fitted values.", "fitted value", "residual", layers)
    statement = (
        "The rows behind this residual plot were collected in order, from left to right. Which"
        " fault does it show, if any?"
    )
    return diagnosis(rng, statement, RESIDUAL_SIGNS, kind, chart)


@drill("read-a-qq-plot", "Read a Q-Q plot")
def read_a_qq_plot(rng: Generator) -> Problem | None:
    kind, n = int(rng.integers(5)), 100
    normal = np.asarray(normal_quantile((np.arange(n) + 0.5) / n))
    for _ in range(20):
        z = np.sort(rng.normal(size=n))
        errors = [z, np.exp(0.6 * z), -np.exp(-0.6 * z), np.sinh(1.2 * z), np.tanh(z)][kind]
        errors = (errors - errors.mean()) / errors.std()
        # Where the three points at each end lie: above the line (1), below it (-1) or near it.
        ends = np.array([np.mean((errors - normal)[part]) for part in (slice(3), slice(-3, None))])
        wanted = [(0, 0), (1, 1), (-1, -1), (-1, 1), (1, -1)][kind]
        if (ends * wanted > 0.5).all() if kind else abs(errors - normal).max() < 0.3:
            break
    else:
        return None
    layers = [Layer("line", [-2.6, 2.6], [-2.6, 2.6], role="guide")]
    layers += [Layer("points", normal.round(2), errors.round(2), role="residual")]
    statement = "What does this Q-Q plot say about the shape of the errors?"
    chart = Chart(
        "A Q-Q plot of 100 residuals.", "normal quantile", "standardised residual", layers
    )
    return diagnosis(rng, statement, QQ_SIGNS, kind, chart)


@drill("most-influential-point", "Find the influential point")
def most_influential_point(rng: Generator) -> Problem | None:
    side, slope = pick(rng, [-1, 1]), pick(rng, [-0.6, -0.4, 0.4, 0.6])
    # Four marked points: far out and near the line, central and far off it, and two others.
    places = side * rng.uniform([30, -3, -27, 8], [38, 3, -18, 16])
    gaps = rng.choice([-1, 1], 4) * rng.uniform([0, 12, 0, 3], [9, 22, 16, 9])
    order = rng.permutation(4)
    offsets = np.append(places[order], rng.uniform(-14, 14, 20))
    x = (50 + offsets).round(1)
    y = (50 + slope * offsets + np.append(gaps[order], rng.normal(0, 1.5, 20))).round(1)
    model = fit(x, y)
    cook, h, e = model.cooks_distance, model.leverage, model.residuals
    best = int(np.argmax(cook))
    if best > 3 or cook[best] < 3 * np.sort(cook)[-2]:
        return None
    feedback = {
        f"Point {place + 1}": f"Its leverage is {h[place]:.2f} and its residual is"
        f" {e[place]:z.1f}, which give a Cook's distance of {cook[place]:.2f}."
        for place in range(4)
    }
    ends = np.array([x.min(), x.max()])
    layers = [
        Layer("points", x[4:], y[4:]),
        Layer("line", ends, model.predict(ends).round(2), role="fit"),
        Layer("points", x[:4], y[:4], role="highlight"),
        Layer("labels", x[:4], y[:4], texts=["1", "2", "3", "4"]),
    ]
    return Problem(
        "The line is fitted to all the points. Which numbered point has the most influence on it?",
        choose(rng, f"Point {best + 1}", feedback, shuffle=False),
        "Influence grows with the size of the residual, and with the distance from the mean of $x$."
        f" Point {best + 1} has a leverage of {num(h[best], 2)} and a residual of"
        f" ${num(e[best], 1)}$. Its Cook's distance is {num(cook[best], 2)}, and no other point's"
        f" is above {num(np.sort(cook)[-2] + 0.005, 2)}.",
        given={"x": x, "y": y},
        chart=Chart("A scatter plot with its line. Four points are numbered.", "x", "y", layers),
    )
