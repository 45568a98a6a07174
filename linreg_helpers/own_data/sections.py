"""The paragraphs and tables of a report."""

from collections.abc import Iterable, Iterator

import numpy as np

from linreg_helpers.fitting.model import Model
from linreg_helpers.own_data.blocks import Caution, Grid, Words
from linreg_helpers.own_data.checking.neighbours import SHORT
from linreg_helpers.own_data.chosen import Chosen
from linreg_helpers.own_data.comparisons import Comparisons
from linreg_helpers.own_data.design import Design
from linreg_helpers.own_data.report_charts import MAX_POINTS, MAX_PREDICTORS
from linreg_helpers.own_data.sources import SHOWN_ROWS, some_rows
from linreg_helpers.own_data.wording import counted, listed, plain, rounded, span


def preparation(data: Chosen, design: Design) -> Iterator[str]:
    choices, used = data.choices, len(data.rows)
    yield f"Used {used:,} of {data.total:,} rows. Dropped {data.total - used:,}."
    if len(data.gap_places):
        yield f"Missing values: {data.gaps()}."
    for name, codes in choices.missing.items():
        yield f"In {name!r}, {' or '.join(map(plain, codes))} counts as missing."
    if choices.leave_out:
        yield f"Data rows left out at your request: {listed(choices.leave_out)}."
    for x in data.xs:
        if x.categories:
            which = "" if x.name in choices.baseline else "the commonest, "
            yield (
                f"{x.name!r} has {len(x.categories)} categories. The baseline is {which}"
                f"{x.write(0)}, with {counted(x.counts[0], 'row')}."
            )
        elif x.is_date:
            yield f"{x.name!r} is a trend over time, in days since {x.write(x.distinct[0])}."
        elif recipe := design.recipes.get(x.name):
            yield f"{x.name!r} is made from {listed(recipe.sources)}, so they change together."
        elif (np.diff(x.values) == np.diff(data.rows)).all():
            yield f"{x.name!r} goes up by 1 in each row. If it is only an ID, leave it out."


def dropped_rows(data: Chosen) -> Iterator[Words]:
    if len(data.gap_places):
        yield some_rows("Rows with a gap", data.table, data.names, data.gap_places)
    if (rest := len(data.gap_places) - SHOWN_ROWS) > 0:
        yield f"and {counted(rest, 'more row')}"


def about_the_plots(data: Chosen) -> Iterator[str]:
    if len(data.xs) > MAX_PREDICTORS:
        yield f"These are the first {MAX_PREDICTORS} of the {len(data.xs)} predictors."
    if len(data.rows) > MAX_POINTS:
        yield "Where points crowd together, the plots show only some of them. The fit uses all."


def coefficients(model: Model) -> Iterator[Words]:
    columns = (
        model.coefficients,
        model.standard_errors,
        model.confidence_intervals(),
        model.p_values,
    )
    rows = [
        [name, rounded(b, (high - low) / 10), span(low, high), rounded(error), _p_value(p)]
        for name, b, error, (low, high), p in zip(model.names, *columns, strict=True)
    ]
    yield Grid(
        "Coefficients", ["Term", "Coefficient", "95% interval", "Std error", "p-value"], rows
    )
    yield f"R² is {model.r_squared:.3f}, and adjusted R² is {model.adjusted_r_squared:.3f}."


def _p_value(p: float) -> str:
    return "" if np.isnan(p) else "<0.0001" if p < 1e-4 else f"{p:.4f}"


def reading(
    data: Chosen, design: Design, model: Model, cautions: list[Caution], remarks: Iterable[str]
) -> Iterator[Words]:
    yield _quality(data, model)
    names = [x.name for x in design.free]
    yield from (caution for caution in cautions if caution.column not in names)
    if len(names) > 1:
        made = f", but lets those made from them change: {listed(design.recipes)}"
        made *= bool(design.recipes)
        yield f"Each comparison below holds the other predictors fixed{_held_at(design)}{made}."
    comparisons, count = Comparisons(design, data.y, model), 0
    for x in design.free:
        sentences = list(comparisons.sentences(x))
        count += len(sentences)
        yield from sentences
        yield from (caution for caution in cautions if caution.column == x.name)
    yield from remarks
    if count >= 10:
        yield (
            "Even with no real differences, about 1 interval in 20 would leave out 0 by "
            f"chance, and there are {count} here."
        )
    yield (
        "These are associations, and do not show what would happen if you changed a predictor. "
        + _assumptions(data, model)
    )


def _quality(data: Chosen, model: Model) -> str:
    y = data.y
    share = f"{model.r_squared:.1%}".replace("100.0%", "over 99.9%" if model.rmse else "all")
    what, size = repr(y.name), rounded(model.rmse)
    if y.log:
        factor = np.exp(model.rmse)
        size += f", so a prediction of {what} is typically too high or too low by a factor of "
        size += rounded(factor, factor - 1)
        what = f"the logarithm of {what}"
    elif y.style.percent:
        size = f"{rounded(100 * model.rmse)} percentage points"
    return (
        f"In these {model.n:,} rows the fit accounts for {share} of the variation in {what}. "
        f"A typical residual (RMSE) is {size}."
    )


def _held_at(design: Design) -> str:
    """Where terms multiply two predictors, a comparison depends on the values that are held."""
    products = [recipe.sources for recipe in design.recipes.values() if len(recipe.sources) > 1]
    held = [
        f"{x.name} = {x.write(x.typical)}"
        for x in design.free
        if (design.by and not x.categories) or any(x.name in pair for pair in products)
    ]
    return f", at {', '.join(held)}" if held else ""


def _assumptions(data: Chosen, model: Model) -> str:
    if data.groups is not None:
        kind = "blocks" if data.choices.blocks else "groups"
        cut = data.reordered_by if data.choices.blocks else ""
        return (
            f"The intervals allow for unequal spread, and for related rows within each of the "
            f"{data.groups.max() + 1:,} {kind}{cut}. They assume that the {kind} are independent."
        )
    text = "The intervals assume independent rows with equal spread."
    if model.errors == "robust":
        text = "The intervals are robust to unequal spread, and assume independent rows."
    if model.n < SHORT:
        text += (
            f" With only {model.n} rows the checks miss a good deal. If the rows are a series over "
            "time, or repeat the same subjects, the intervals may be too narrow."
        )
    return text
