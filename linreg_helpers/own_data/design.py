"""Build the model's columns from the predictors, in the same way for old rows and new cases."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from linreg_helpers.fitting.dependence import DependentColumn
from linreg_helpers.fitting.errors import Indispensable
from linreg_helpers.fitting.model import Model, fit
from linreg_helpers.own_data.chosen import Chosen
from linreg_helpers.own_data.recipes import find_recipes
from linreg_helpers.own_data.variables import Case, Variable
from linreg_helpers.own_data.wording import check_known, listed, plain


@dataclass(frozen=True)
class Term:
    """What one coefficient multiplies."""

    x: Variable
    build: Callable[[Case], Any]
    is_slope: bool = False
    is_square: bool = False
    place: int = 0  # of a dummy's category


class Design:
    def __init__(self, data: Chosen) -> None:
        self.xs = {x.name: x for x in data.xs}
        self.by = self.xs.get(data.choices.separate_slopes or "")
        self.terms: dict[str, Term] = {}
        for x in data.xs:
            self._add_terms(x)
        if len(data.rows) < len(self.terms) + 2:
            raise ValueError(
                f"Estimating {len(self.terms) + 1} coefficients and the noise takes at least "
                f"{len(self.terms) + 2} complete rows, and there are {len(data.rows)}. "
                "Add rows or choose fewer predictors."
            )
        self.columns = self.encode({x.name: x.values for x in data.xs})
        self.recipes = find_recipes(data.xs)
        self.free = [x for x in data.xs if x.name not in self.recipes]

    def encode(self, case: Case) -> dict[str, np.ndarray]:
        columns = np.broadcast_arrays(*(term.build(case) for term in self.terms.values()))
        return {
            label: np.atleast_1d(column).astype(float)
            for label, column in zip(self.terms, columns, strict=True)
        }

    def row(self, case: Case) -> np.ndarray:
        """One case's row of X, without the 1."""
        return np.concatenate(list(self.encode(self.complete(case)).values()))

    def complete(self, case: Case) -> Case:
        """Work out each predictor that is made from others, and let the rest be typical."""
        values = {name: x.typical for name, x in self.xs.items()} | case
        return values | {n: r.make(values) for n, r in self.recipes.items() if n not in case}

    def mix(self, x: Variable) -> np.ndarray:
        """A row of X times this gives `x` as the model sees it, or its category's place."""
        return np.array([(t.x is x) * (t.place or t.is_slope) for t in self.terms.values()], float)

    def read(self, given: Mapping[Any, Any]) -> Case:
        if not hasattr(given, "items"):
            example = {x.name: x.example for x in self.free}
            raise ValueError(f"Give each value with its predictor's name, as in {example}.")
        case = {}
        for name, value in given.items():
            check_known(str(name), self.xs, "The model has no predictor")
            case[str(name)] = self.xs[str(name)].read(value)
        for name in case.keys() & self.recipes.keys():
            if needed := [each for each in self.recipes[name].sources if each not in case]:
                raise ValueError(f"{name!r} is made from {listed(needed)}, so give that instead.")
        return case

    def is_curved(self, x: Variable) -> bool:
        return x.square or any(recipe.sources == (x.name,) for recipe in self.recipes.values())

    def _add_terms(self, x: Variable) -> None:
        for place, category in list(enumerate(x.categories))[1:]:
            self._add(f"{x.name}: {category}", Term(x, _dummy(x, place), place=place))
        if x.categories:
            return
        self._add(x.label, Term(x, lambda case: x.scaled(case[x.name]), is_slope=True))
        if not (x.square or self.by):
            return
        # Far from 0, as years are, a column and its plain square are almost the same column.
        centre = round_within(x.scaled(x.typical), np.ptp(x.scaled(x.distinct[[0, -1]])))
        centred = f"({x.label} {'+' if centre < 0 else '−'} {plain(abs(centre))})"

        def offset(case: Case) -> Any:
            return x.scaled(case[x.name]) - centre

        if x.square:
            self._add(f"{centred}²", Term(x, lambda case: offset(case) ** 2, is_square=True))
        if by := self.by:
            for place, category in list(enumerate(by.categories))[1:]:
                build = _product(offset, _dummy(by, place))
                self._add(f"{centred} × {by.name}: {category}", Term(x, build))

    def _add(self, label: str, term: Term) -> None:
        label = " ".join(label.split())
        while label in self.terms or label == "intercept":
            label += " (2)"
        self.terms[label] = term


def fit_design(data: Chosen, design: Design) -> Model:
    y, errors = {data.y.label: data.y.scaled(data.y.values)}, data.choices.errors
    if str(errors) not in ("robust", "classical"):
        raise ValueError(f'errors= needs "robust" or "classical", and got {errors!r}.')
    try:
        return fit(design.columns, y, errors=errors, groups=data.groups)
    except DependentColumn as error:
        made_from = listed(error.partners) or "a constant"
        raise ValueError(
            f"{error.column!r} can be made from {made_from}, so the fit cannot tell their effects "
            "apart. Remove one of them."
        ) from None
    except Indispensable:
        if data.groups is None:
            return fit(design.columns, y)  # and a caution names the rows that are to blame
        raise ValueError(
            "One group alone decides a coefficient, as when a category occurs in only that group. "
            "Leave out that predictor, or group the rows in another way."
        ) from None


def round_within(value: float, reach: float) -> float:
    """Round to the second digit of a column's range."""
    return round(float(value), 1 - int(np.floor(np.log10(reach))))


def _dummy(x: Variable, place: int) -> Callable[[Case], Any]:
    return lambda case: case[x.name] == place


def _product(first: Callable[[Case], Any], second: Callable[[Case], Any]) -> Callable[[Case], Any]:
    return lambda case: first(case) * second(case)
