"""Run the checks on the residuals in an order that reports each fault once."""

from typing import NamedTuple

import numpy as np

from linreg_helpers.own_data.blocks import Caution
from linreg_helpers.own_data.checking.column_values import likely_codes
from linreg_helpers.own_data.checking.curves import form_faults
from linreg_helpers.own_data.checking.evidence import Evidence
from linreg_helpers.own_data.checking.influence import outliers, rows_fitted_exactly, ruling_rows
from linreg_helpers.own_data.checking.neighbours import lucky_blocks, related_neighbours
from linreg_helpers.own_data.checking.shared_values import related_groups
from linreg_helpers.own_data.checking.spread import Spread, unequal_spread

CLEAR_T_SQUARED = 5
FAR_SIZES = 7  # an outlier's residual is this many times the usual size, or about 5.6 SDs


class Findings(NamedTuple):
    cautions: list[Caution]
    spread: Spread | None = None


def examine(seen: Evidence | None) -> Findings:
    if seen is None:
        exact = "The fit is exact. Was the response calculated from these predictors?"
        return Findings([Caution(exact)])
    levers, far = (dict(find(seen)) if seen.has_noise else {} for find in (ruling_rows, outliers))
    coded = [
        variable.values == code
        for variable in [seen.data.y, *seen.data.xs]
        for code in likely_codes(variable, seen)
    ]
    lone = [np.arange(seen.n) == at for at in levers | far]
    cleaned = seen.allowing_for([rows.astype(float) for rows in coded + lone])
    faults = list(form_faults(seen, cleaned))
    straightened = cleaned.allowing_for([trial.term for trial, _ in faults])
    related, spread = None, None
    if straightened.has_noise:
        spread = unequal_spread(straightened)
        related = related_groups(straightened) or related_neighbours(straightened, bool(spread))

    if faults or spread:  # either one may explain a large residual
        curved = seen.allowing_for([trial.term for trial, _ in faults])
        usual = spread.expected if spread else np.full(seen.n, straightened.sizes.mean())
        far = {at: each for at, each in far.items() if curved.sizes[at] > FAR_SIZES * usual[at]}
    if related:  # related errors wander, and so look like a gentle curve
        faults = [
            (trial, caution)
            for trial, caution in faults
            if trial.t_squared > CLEAR_T_SQUARED * related.inflation(trial.direction)
        ]
    cautions = [
        *rows_fitted_exactly(seen),
        *(each for at, each in (far | levers).items() if not any(rows[at] for rows in coded)),
        *{str(caution): caution for _, caution in faults}.values(),
        *([related.caution] if related else lucky_blocks(seen)),
        *([spread.caution(seen)] if spread and not coded else []),
    ]
    return Findings(cautions, spread)
