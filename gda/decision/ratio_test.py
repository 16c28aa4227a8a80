"""Any loss table of two classes as a test of the likelihood ratio (Duda, Hart and Stork, 2001, 2.2.1)."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.classifier import Classifier
from gda.model import Model, check_two_classes
from gda.rule import ratio_thresholds


class RatioTest(NamedTuple):
    """Decide the first class where p(x | first) / p(x | second) reaches a threshold.

    The threshold is 0 if the first is always decided, and infinite if the second is.
    """

    log_threshold: float
    is_reversed: bool  # wrong decisions lose less than right ones, so the first is decided below it
    extra_losses: tuple[float, float]  # λ₁₂ − λ₁₁ and λ₂₁ − λ₂₂: a wrong decision's loss minus a right one's

    @property
    def threshold(self) -> float:
        with np.errstate(over="ignore"):
            return float(np.exp(self.log_threshold))


def ratio_test(model: Model) -> RatioTest:
    """The rule of least risk. Its threshold is (λ₂₁ − λ₂₂) P₂ / ((λ₁₂ − λ₁₁) P₁)."""
    check_two_classes(model)
    extra = _extra_losses(model)
    signs = np.sign(extra) * (model.priors > 0)
    if signs[0] == signs[1] != 0:
        log_threshold = float(ratio_thresholds(model.priors, np.abs(extra)))
    else:
        log_threshold = -np.inf if signs[0] >= signs[1] else np.inf
    return RatioTest(log_threshold, bool((signs < 0).all()), (float(extra[0]), float(extra[1])))


def ratio_classifier(model: Model, log_threshold: float) -> Classifier:
    """The classifier that decides the first class where the log-likelihood ratio reaches a threshold."""
    log_weights = np.minimum([-log_threshold, log_threshold], 0.0)
    classifier = Classifier(model.labels, model.log_densities.plus(log_weights))
    classifier.columns = model.columns
    return classifier


def least_losses_and_costs(model: Model) -> tuple[Floats, Floats]:
    """Each of two classes' least loss, and costs that add to those to give the Bayes risk at any prior."""
    extra = _extra_losses(model)
    # Unless the classes favour different decisions, one decision has the least loss for both.
    are_opposed = np.sign(extra).prod() > 0
    return model.losses.min(1), np.abs(extra) * are_opposed


def _extra_losses(model: Model) -> Floats:
    return np.asarray(model.losses[[0, 1], [1, 0]] - model.losses.diagonal())
