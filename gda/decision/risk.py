"""The risk of a decision rule, which is its expected loss."""

import numpy as np

from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.decision.ratio_test import least_losses_and_costs
from gda.integration import LogLikelihoodRatio, confusion, log_likelihood_ratio, match_truth
from gda.model import Model
from gda.rule import ratio_thresholds


def bayes_risk(model: Classifier, truth: Model | None = None) -> float:
    """The expected loss, Σ Pᵢ λᵢⱼ P(decide j | i) (Duda, Hart and Stork, 2001, section 2.2).

    Parameters
    ----------
    model, truth : as for `confusion`. The priors and losses are the truth's.

    Examples
    --------
    >>> round(gda.bayes_risk(gda.Model([[0, 0], [2, 0]], [np.eye(2)] * 2, costs=[2, 2])), 6)
    0.317311
    """
    source, order = match_truth(model, truth)
    losses = source.losses[np.ix_(order, order)]
    return float(source.priors[order] @ (confusion(model, truth) * losses).sum(1))


def average_loss(losses: Floats, classes: Indices, decisions: Indices) -> float:
    """The mean loss of some decisions on rows of known classes, which is the empirical risk."""
    return float(losses[classes, decisions].mean())


def risk_against_prior(model: Model, count: int = 121) -> tuple[Floats, Floats]:
    """About `count` priors of the first of two classes, from 0 to 1, and the Bayes risk at each."""
    ratio, (least_losses, costs) = log_likelihood_ratio(model), least_losses_and_costs(model)
    # The points are closer at the ends, where the curve is steep.
    spaced = np.round((1 - np.cos(np.linspace(0, np.pi, count))) / 2, 6)
    # For similar classes the curve has a corner at the prior that balances the costs.
    priors = np.union1d(spaced, costs[1] / (costs.sum() or 1))
    both = np.column_stack([priors, 1 - priors])
    return priors, both @ least_losses + least_risks(ratio, both, costs)


def least_risks(ratio: LogLikelihoodRatio, priors: Floats, costs: Floats) -> Floats:
    """The Bayes risk of two classes for each row of priors, which have shape (n, 2)."""
    miss_rates = np.column_stack(ratio.miss_rates(ratio_thresholds(priors, costs)))
    return np.asarray((priors * miss_rates) @ costs)
