"""A sample's error as the sample grows, beside what chance allows."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices
from gda.errors import InputError
from gda.integration.confusion_matrix import error_rate
from gda.model import Model

_FIRST, _SIZES = 10, 160


class Running(NamedTuple):
    """The error on the first m points for each size m, and the range that holds it 95% of the time."""

    sizes: Indices
    errors: Floats
    low: Floats
    high: Floats


def running_error(model: Model, n: int, seed: int | None = None) -> Running:
    """The error of a 2-D model's rule on more and more of model.sample(n, seed)."""
    from scipy.special import bdtr

    exact = error_rate(model)
    points, labels = model.sample(n, seed)
    if not n:
        raise InputError("The sample is empty. Draw 1 point or more.")
    sizes = np.unique(np.rint(np.geomspace(min(_FIRST, n), n, _SIZES)).astype(np.intp))
    mistakes = (model.predict(points) != labels).cumsum()[sizes - 1]
    # Binomial quantiles by bisection, as scipy.stats takes too long to import for a click.
    short, enough = np.full((2, len(sizes)), -1), np.array([sizes, sizes])
    while (enough - short > 1).any():
        middle = (short + enough + 1) // 2
        reached = bdtr(middle, sizes, min(exact, 1.0)) >= np.array([[0.025], [0.975]])
        short, enough = np.where(reached, short, middle), np.where(reached, middle, enough)
    return Running(sizes, mistakes / sizes, enough[0] / sizes, enough[1] / sizes)
