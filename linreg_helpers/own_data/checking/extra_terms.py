"""Test whether the residuals follow a term that the model lacks."""

from typing import NamedTuple

import numpy as np

from linreg_helpers.distributions import t_tail
from linreg_helpers.own_data.checking.evidence import Evidence

LEAST_SHARE = 0.005  # of RSS; a term that removes less does not matter, however sure it is
# A few groups make the test weak, so a term that removes this much then needs less evidence.
LARGE_SHARE, LARGE_LEVEL = 0.25, 0.1


class Trial(NamedTuple):
    t_squared: float
    share: float  # of RSS, that the term would remove
    term: np.ndarray
    direction: np.ndarray  # the part of the term that X cannot make


def try_term(seen: Evidence, term: np.ndarray, level: float) -> Trial | None:
    """A t test of one more term, by the larger of its classical and robust standard errors."""
    if not seen.has_noise or (direction := seen.new_direction(term)) is None:
        return None
    effect = direction @ seen.residuals
    if (share := effect**2 / (seen.residuals @ seen.residuals)) < LEAST_SHARE:
        return None
    left = seen.residuals - effect * direction
    scores = direction * left / np.sqrt(np.maximum(seen.spare - direction**2, 1e-10))
    if seen.data.groups is not None:
        scores = np.bincount(seen.data.groups, scores)
        level = max(level, LARGE_LEVEL * (share > LARGE_SHARE))
    variance = max(left @ left / (seen.df - 1), scores @ scores, 1e-20)
    p_value = 2 * t_tail(abs(effect) / variance**0.5, min(seen.df, len(scores)) - 1)
    return Trial(effect**2 / variance, share, term, direction) if p_value < level else None
