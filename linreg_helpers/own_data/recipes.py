"""Notice a predictor that the reader made from others, such as "Area squared"."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations, permutations
from typing import Any

import numpy as np

from linreg_helpers.own_data.variables import Case, Variable

Form = Callable[..., list[Any]]
# The ways in which readers make one column from others before they hand over their table.
FORMS: list[Form] = [
    lambda x: [x * x],
    lambda x: [x * x * x],
    lambda x: [np.log(x)],
    lambda x: [np.sqrt(x)],
    lambda x: [1 / _positive(x)],
    lambda x: [x * x, x * x * x],
]
MAX_SEARCHED, SAMPLE = 12, 100


@dataclass(frozen=True)
class Recipe:
    """How a predictor was made from others."""

    sources: tuple[str, ...]
    make: Callable[[Case], Any]


def find_recipes(xs: list[Variable]) -> dict[str, Recipe]:
    """Find the predictors that are a power, a logarithm, a product or a ratio of others.

    Such a column cannot be held fixed, or left typical, while its source changes.
    """
    xs = [x for x in xs if not x.categories][:MAX_SEARCHED]
    if len(xs) < 2:
        return {}
    sample = np.unique(np.linspace(0, len(xs[0].values) - 1, SAMPLE).astype(int))
    values = {x.name: x.values[sample] for x in xs}
    attempts: list[tuple[tuple[str, ...], Form]]
    attempts = [((name,), form) for form in FORMS for name in values]
    attempts += [(pair, lambda x, z: [x * z]) for pair in combinations(values, 2)]
    attempts += [(pair, lambda x, z: [x / _positive(z)]) for pair in permutations(values, 2)]
    found = [each for attempt in attempts for each in _try_form(values, *attempt)]
    recipes: dict[str, Recipe] = {}
    # A column made from two others usually has the most different values, or comes last.
    by_variety = [x.name for x in sorted(xs, key=lambda x: len(x.distinct))]

    def doubt(each: tuple[float, str, Recipe]) -> tuple[bool, int, float]:
        error, name, (source, *second) = *each[:2], each[2].sources
        # Either of x and 1/x can be made from the other. A name such as "1/Area" shows which was.
        is_unnamed = source.casefold() not in name.casefold()
        return is_unnamed, len(second) * (len(xs) - by_variety.index(name)), error

    found.sort(key=doubt)
    for _, name, recipe in found:
        used = {source for each in recipes.values() for source in each.sources}
        if name not in {*recipes, *used} and not recipes.keys() & recipe.sources:
            recipes[name] = recipe
    return recipes


def _positive(divisor: np.ndarray) -> np.ndarray:
    """A divisor with both signs gives no recipe, since a comparison could step onto its 0."""
    return np.where(divisor > 0, divisor, np.nan)


def _try_form(
    values: Case, sources: tuple[str, ...], form: Form
) -> list[tuple[float, str, Recipe]]:
    """The columns that this form reproduces, each with the error that is left."""

    def parts(case: Case) -> np.ndarray:
        inputs = np.broadcast_arrays(*(np.asarray(case[name], float) for name in sources))
        with np.errstate(all="ignore"):
            return np.stack([*inputs, *form(*inputs)], axis=-1)

    basis, names = parts(values), [name for name in values if name not in sources]
    if not (names and np.isfinite(basis).all() and basis.std(axis=0).all()):
        return []
    middle, scale = basis.mean(axis=0), basis.std(axis=0)
    basis = (basis - middle) / scale
    if (spare := len(np.unique(basis, axis=0)) - basis.shape[1] - 1) < 1:
        return []
    targets = np.column_stack([values[name] for name in names])
    means = targets.mean(axis=0)
    targets = targets - means
    straight = basis[:, : len(sources)]
    weights = np.linalg.lstsq(basis, targets)[0]
    left = (targets - basis @ weights).std(axis=0)
    left_by_line = (targets - straight @ np.linalg.lstsq(straight, targets)[0]).std(axis=0)
    # The allowance is for a column that was rounded. Few values, or one huge one, match by luck.
    allowance = 0.03 if spare >= 5 else 1e-6
    usual_range = np.diff(np.sort(targets, axis=0)[[len(targets) // 5, -1 - len(targets) // 5]].T)
    limit = allowance * np.minimum(left_by_line, usual_range[:, 0] + 1e-6 * left_by_line)

    def recipe(at: int) -> Recipe:
        return Recipe(
            sources, lambda case: means[at] + ((parts(case) - middle) / scale) @ weights[:, at]
        )

    return [
        (max(left[at] / left_by_line[at], 1e-6), names[at], recipe(int(at)))
        for at in np.flatnonzero((left < limit) & (left_by_line > 1e-9 * targets.std(axis=0)))
    ]
