"""The error counted on a growing sample, and the range that chance allows."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.integration import error_rate
from gda.model import Model

_FIRST_SIZE, _SIZE_COUNT = 10, 160


class RunningError(NamedTuple):
    """The error on the first m points for each size m, and the range that holds it 95% of the time."""

    sizes: Indices
    errors: Floats
    low: Floats
    high: Floats


def running_error(model: Model, n: int, seed: int | None = None) -> RunningError:
    """The error of a 2-D model on more and more of `model.sample(n, seed)`, for n of 1 or more."""
    exact = min(error_rate(model), 1.0)
    points, labels = model.sample(n, seed)
    sizes = np.unique(np.rint(np.geomspace(min(_FIRST_SIZE, n), n, _SIZE_COUNT)).astype(np.intp))
    mistakes = (model.predict(points) != labels).cumsum()[sizes - 1]
    low, high = (_binomial_quantile(level, sizes, exact) for level in (0.025, 0.975))
    return RunningError(sizes, mistakes / sizes, low / sizes, high / sizes)


def _binomial_quantile(level: float, trials: Indices, probability: float) -> Floats:
    """`scipy.stats.binom.ppf`, without the second that it takes to import `scipy.stats`."""
    from scipy.special import bdtr, bdtrik

    # bdtrik inverts the distribution function as if counts were continuous, and is undefined below 0.
    above_zero = np.ceil(bdtrik(level, trials, probability))
    return np.where(bdtr(0, trials, probability) >= level, 0, np.fmin(above_zero, trials))
