"""Fewer dimensions to integrate over, where a rule looks at only a few combinations of the features."""

from dataclasses import replace

import numpy as np

from gda.model import Model
from gda.quadratic import Quadratics
from gda.rule import DecisionRule

# A direction in which the classes differ this little, relative to the widest, is rounding error.
_NEGLIGIBLE = 1e-13


def reduced(rule: DecisionRule, truth: Model) -> tuple[DecisionRule, Model]:
    """A rule and a truth with the same confusion matrix, in as few dimensions as linear scores allow.

    With a shared covariance, K classes differ only within the span of their means, which has at most
    K − 1 dimensions. The same holds for the weights of a linear logistic regression.
    """
    scores = rule.scores
    whitener, curvature = scores.whiteners[0], scores.square[0, 0, 0]
    if (scores.whiteners != whitener).any() or (scores.square != curvature * np.eye(len(whitener))).any():
        return rule, truth
    centres = (scores.centres - scores.centres[0]) @ whitener.T
    slopes = scores.linear - 2 * curvature * centres
    _, spreads, directions = np.linalg.svd(slopes[1:] - slopes[0], full_matrices=False)
    rank = max(1, int(np.count_nonzero(spreads > _NEGLIGIBLE * spreads[0])))
    if rank == truth.dimension:
        return rule, truth
    basis, identities = directions[:rank].T, np.tile(np.eye(rank), (len(centres), 1, 1))
    in_span = Quadratics(
        centres @ basis, identities, scores.constant, scores.linear @ basis, curvature * identities
    )
    roots = [truth.covariance_of(k).colourise(np.eye(len(whitener))) for k in range(len(centres))]
    projected = roots @ whitener.T @ basis
    means = (truth.means - scores.centres[0]) @ whitener.T @ basis
    return replace(rule, scores=in_span), Model(means, projected.mT @ projected)
