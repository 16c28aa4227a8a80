"""The quantities that a lesson can make a claim about. `gda` computes each of them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

import gda
from gda import InputError
from gda.checks import Floats
from gda.decision import BayesRuleAtPoint, NeymanPearson, RejectionRisk, bayes_rule_at, ratio_test
from gda.estimation import Learner
from gda.geometry import (
    LinearBoundary,
    count_branches,
    ellipse_mass,
    line_between,
    pair_equation,
    winning_classes,
)
from gda.regression import Logistic
from gda.simulation import learning_curves
from gda_ui.features.lessons.demo import Demo
from gda_ui.features.logistic import LogisticBoard, ModelComparison
from gda_ui.links import SceneKeys

# Posteriors this close count as a tie, so that a point on a boundary can be written to 3 decimals.
_TIE = 1e-3
_SAMPLES_AVERAGED = 400


class Subject(NamedTuple):
    """What a claim is about: the demo, and a class, a point and a radius in it."""

    demo: Demo
    k: int
    at: tuple[float, ...] | None
    radius: float

    @property
    def model(self) -> gda.Model:
        return self.demo.model

    @property
    def point(self) -> tuple[float, ...]:
        """The claim's point, or else the probe."""
        return self.at or self.demo.scene.probe

    @property
    def rule(self) -> BayesRuleAtPoint:
        return bayes_rule_at(self.model, self.point)

    @property
    def kind(self) -> str:
        """The kind of boundary between the scene's pair of classes."""
        return pair_equation(self.model, *self.demo.scene.pair).kind

    @property
    def products(self) -> Floats:
        """Each class's likelihood times its prior, at the point."""
        return np.exp(self.rule.log_likelihoods) * self.model.priors

    @property
    def line(self) -> LinearBoundary:
        if self.kind != "line":
            raise InputError("The boundary is not a line.")
        return line_between(self.model, *self.demo.scene.pair)

    @property
    def comparison(self) -> ModelComparison:
        if not isinstance(self.demo.board, LogisticBoard):
            raise InputError("This needs the stage “versus”.")
        return self.demo.board.comparison

    @property
    def logistic(self) -> Logistic:
        return gda.fit_logistic(self.comparison.features, self.comparison.classes)


def semi_axes(model: gda.Model, k: int, radius: float = 1) -> Floats:
    """The half-lengths of a class's ellipse, the longer first."""
    return np.asarray(radius * np.sqrt(np.linalg.eigvalsh(model.covariances[k]))[::-1])


def missed_share(demo: Demo, k: int) -> float:
    """The share of a class that the stage's rule takes for another class."""
    return float(np.delete(gda.confusion(demo.classifier, demo.model)[k, : demo.class_count], k).sum())


def rejection(demo: Demo) -> RejectionRisk:
    if demo.scene.reject_loss is None:
        raise InputError("This needs “{key}” in the scene.", key=SceneKeys.reject_loss.name)
    return gda.reject_with_loss(demo.risk_model, demo.scene.reject_loss)


def least_risk(demo: Demo) -> float:
    """The risk of the best rule, which may reject if the stage shows a loss for that."""
    rejects = demo.tab == "reject" and demo.scene.reject_loss is not None
    return rejection(demo).risk if rejects else gda.bayes_risk(demo.risk_model)


def fixed_alpha_rule(demo: Demo) -> NeymanPearson:
    if demo.scene.alpha is None:
        raise InputError("This needs “{key}” in the scene.", key=SceneKeys.alpha.name)
    return gda.neyman_pearson(demo.model, demo.scene.alpha)


def _on_boundary(s: Subject) -> bool:
    second, first = np.sort(s.rule.posteriors * s.model.costs)[-2:]
    return bool(first - second < _TIE)


def _likelihood_gap(s: Subject) -> float:
    """The joint log-likelihood of the model on the stage, minus that of the fit with one shared Σ."""
    X, y = s.demo.data.training.features, s.demo.data.training.classes
    return float(s.model.log_likelihood(X, s.model.labels[y]) - gda.fit(X, y).log_likelihood(X, y))


def _lda_lead(s: Subject) -> float:
    """Logistic regression's error on unseen data, minus LDA's."""
    lda, logistic = s.comparison.expected_error("lda"), s.comparison.expected_error("logistic")
    if lda is None or logistic is None:
        raise InputError("LDA and logistic regression cannot both be scored on these data.")
    return logistic - lda


def _excess_ratio(s: Subject) -> float:
    """LDA's mean excess over the Bayes error, divided by logistic regression's, at this sample size."""
    population = s.comparison.population
    if population is None or population.bayes_error is None:
        raise InputError("This needs data from a known distribution.")
    learners: dict[str, Learner] = {"lda": gda.fit, "logistic": gda.fit_logistic}
    sizes = [len(s.comparison.classes)]
    curves = learning_curves(population, learners, sizes=sizes, repeats=_SAMPLES_AVERAGED, seed=0)
    lda, logistic = (np.nanmean(curves.errors[name]) - population.bayes_error for name in learners)
    return float(lda / logistic)


QUANTITIES: dict[str, Callable[[Subject], object]] = {
    "case": lambda s: s.model.case,
    "kind": lambda s: s.kind,
    "equation": lambda s: pair_equation(s.model, *s.demo.scene.pair).coefficients,
    "thresholds": lambda s: gda.thresholds(s.demo.classifier),
    "branches": lambda s: count_branches(s.model, *s.demo.scene.pair, s.demo.scene.view)[0],
    "error": lambda s: gda.error_rate(s.model),
    "mean": lambda s: s.model.means[s.k],
    "cov": lambda s: s.demo.scene.covs[s.k],
    "covariance": lambda s: s.model.covariances[s.k, 0, 1],
    "prior": lambda s: s.model.priors[s.k],
    "semi-axes": lambda s: semi_axes(s.model, s.k, s.radius),
    "mass": lambda s: ellipse_mass(s.radius),
    "wins-somewhere": lambda s: s.k in winning_classes(s.model),
    "holds-its-mean": lambda s: s.k in bayes_rule_at(s.model, s.model.means[s.k]).best,
    "winners": lambda s: len(winning_classes(s.model)),
    "decision": lambda s: s.rule.best[0] + 1,
    "on-boundary": _on_boundary,
    "distance": lambda s: s.rule.distances[s.k],
    "likelihood": lambda s: np.exp(s.rule.log_likelihoods[s.k]),
    "product": lambda s: s.products[s.k],
    "evidence": lambda s: s.products.sum(),
    "score": lambda s: s.rule.discriminants[s.k],
    "posterior": lambda s: s.rule.posteriors[s.k],
    "w": lambda s: s.line.w,
    "x0": lambda s: s.line.x0,
    "shift": lambda s: s.line.shift,
    "perpendicular": lambda s: s.line.perpendicular,
    "past-a-mean": lambda s: s.line.past_a_mean,
    "missed": lambda s: missed_share(s.demo, s.k),
    "risk": lambda s: least_risk(s.demo),
    "conditional-risk": lambda s: s.demo.risk_model.risks([s.point])[0, s.k],
    "action": lambda s: s.demo.classifier.predict_indices([s.point])[0] + 1,
    "ratio": lambda s: ratio_test(s.demo.risk_model).threshold,
    "conics": lambda s: s.demo.risk_model.rule.is_quadratic,
    "rejected": lambda s: rejection(s.demo).rejected,
    "power": lambda s: fixed_alpha_rule(s.demo).power,
    "counts": lambda s: np.bincount(s.demo.data.dataset.classes),
    "rows": lambda s: len(s.demo.data.dataset.classes),
    "likelihood-gap": _likelihood_gap,
    "lda-weights": lambda s: np.r_[s.comparison.weights((0, 1))[0]],
    "logistic-posterior": lambda s: s.logistic.predict_proba([s.point])[0, s.k],
    "separable": lambda s: s.logistic.separable,
    "lda-lead": _lda_lead,
    "excess-ratio": _excess_ratio,
    "seen": lambda s: s.demo.unknown_mean.seen,
    "ml-estimate": lambda s: s.demo.unknown_mean.average,
    "map-estimate": lambda s: s.demo.unknown_mean.gaussian("posterior")[0],
    "estimate-gap": lambda s: abs(s.demo.unknown_mean.gaussian("posterior")[0] - s.demo.unknown_mean.average),
    "prior-spread": lambda s: s.demo.unknown_mean.deviation("prior"),
    "posterior-spread": lambda s: s.demo.unknown_mean.deviation("posterior"),
    "predictive-spread": lambda s: s.demo.unknown_mean.deviation("predictive"),
    "known-spread": lambda s: np.sqrt(s.demo.unknown_mean.variance),
}
