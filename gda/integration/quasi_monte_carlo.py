"""The integrator for any rule in any dimension: the closed form on a line, averaged over many lines.

The lines are placed by scrambled Sobol sequences with a fixed seed, so a model always gets the same
result. The spread between the scramblings measures the error.
"""

import numpy as np

from gda.checks import Floats
from gda.integration.likelihood_ratio import standard_units
from gda.integration.lines import lines_through
from gda.model import Model
from gda.progress import steps
from gda.quadratic import Frames
from gda.rule import DecisionRule

_SCRAMBLINGS = 16
# In each scrambling, for each class. A loss table gets fewer lines, as each takes longer.
_LINES, _SEARCHED_LINES = 2**13, 2**10
# With 16 scramblings, Student's t exceeds this about once in 6,000 times.
_STANDARD_ERRORS = 5


def integrate_over_lines(rule: DecisionRule, truth: Model) -> tuple[Floats, float]:
    """The confusion matrix, and a bound on the error of its entries."""
    from scipy.special import ndtri
    from scipy.stats import qmc

    count, rng = len(truth.labels), np.random.default_rng(0)
    size = _LINES if rule.is_quadratic else _SEARCHED_LINES
    classes = [lines_through(rule, _deciding_axes(rule, truth, k)) for k in range(count)]
    estimates = np.empty((_SCRAMBLINGS, *rule.losses.shape))
    for estimate in steps(estimates):
        # Half a step of the sequence's 30 bits keeps a point away from 0, where ndtri is infinite.
        points = ndtri(qmc.Sobol(truth.dimension - 1, rng=rng).random(size) + 2.0**-31)
        estimate[:] = [lines.masses(points).mean(0) for lines in steps(classes)]
    standard_error = estimates.std(0, ddof=1).max() / np.sqrt(_SCRAMBLINGS)
    # A region that no line meets leaves no spread to measure. The rule of three bounds its probability.
    return estimates.mean(0), max(_STANDARD_ERRORS * float(standard_error), 3 / (_SCRAMBLINGS * size))


def _deciding_axes(rule: DecisionRule, truth: Model, k: int) -> Frames:
    """Class k's standard units, turned so that the earlier axes have the more effect on the decision."""
    frame, scores = standard_units(truth, k), rule.scores
    possible = np.flatnonzero(np.isfinite(scores.constant))
    usual = np.full(len(possible), scores(truth.means[k, None]).argmax())
    square, linear, constant = scores.differences(np.column_stack([usual, possible]), frame)
    # The mean of each difference's gradient times its transpose, beside the mean of its square.
    effects = linear[:, :, None] * linear[:, None] + 4 * square @ square
    sizes = effects.trace(0, 1, 2) + (constant + square.trace(0, 1, 2)) ** 2
    _, rotation = np.linalg.eigh((effects[sizes > 0] / sizes[sizes > 0, None, None]).sum(0))
    return Frames(frame.origin, frame.axes @ rotation[:, ::-1])
