"""Bayes decision theory: what a rule risks, and other ways to choose one.

- posteriors: Bayes' rule at one point, step by step.
- risk: the Bayes risk, how it changes with the prior, and the average loss on rows.
- ratio_test: a loss table of two classes as a threshold on the likelihood ratio.
- fixed_error: the Neyman–Pearson rule.
- minimax: the least favourable prior.
- roc_curve: the ROC curve and its area, exact or from rows.
- rejection, reject_loss: the reject option, by a threshold on the posterior or by a loss.
- bounds: the Chernoff and Bhattacharyya bounds, and d′.
- baselines: simple classifiers to compare with the Bayes rule.
- single_threshold: one threshold on one feature, placed by hand.
"""

from gda.decision.baselines import line_classifier, minimum_distance_classifier
from gda.decision.bounds import bhattacharyya_bound, chernoff_bound, d_prime
from gda.decision.fixed_error import NeymanPearson, neyman_pearson
from gda.decision.minimax import Minimax, minimax_prior
from gda.decision.posteriors import BayesRuleAtPoint, bayes_rule_at
from gda.decision.ratio_test import RatioTest, ratio_classifier, ratio_test
from gda.decision.reject_loss import (
    RejectionRisk,
    largest_useful_reject_loss,
    reject_with_loss,
    rejecting_classifier,
)
from gda.decision.rejection import Rejection, reject_band_classifiers, reject_option
from gda.decision.risk import average_loss, bayes_risk, risk_against_prior
from gda.decision.roc_curve import Roc, empirical_roc, roc, spaced_roc
from gda.decision.single_threshold import SingleThreshold, best_single_threshold_error, single_threshold

__all__ = [
    "BayesRuleAtPoint", "Minimax", "NeymanPearson", "RatioTest", "Rejection", "RejectionRisk", "Roc",
    "SingleThreshold", "average_loss", "bayes_risk", "bayes_rule_at", "best_single_threshold_error",
    "bhattacharyya_bound", "chernoff_bound", "d_prime", "empirical_roc", "largest_useful_reject_loss",
    "line_classifier", "minimax_prior", "minimum_distance_classifier", "neyman_pearson", "ratio_classifier",
    "ratio_test", "reject_band_classifiers", "reject_option", "reject_with_loss", "rejecting_classifier",
    "risk_against_prior", "roc", "single_threshold",
    "spaced_roc",
]  # fmt: skip
