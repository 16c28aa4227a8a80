"""Problems that ask for a posterior and the decision at one point (Duda, Hart and Stork, section 2.1).

Links name a problem by its seed. The options and the listed mistakes decide it, so they must never change.
"""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from gda.checks import Floats
from gda.covariance import Covariance
from gda.decision import bayes_rule_at
from gda.exercises.answer_keys import ChoiceKey, NumberKey
from gda.exercises.chooser import Chooser
from gda.model import Model

_TOLERANCE = 0.005
_VARIANCES = (0.25, 0.5, 1, 2, 4, 9)
_PRIORS = ("1/3", "2/3", "1/4", "3/4", "1/5", "4/5", "2/5", "3/5")
_MAX_SQUARED_DISTANCE = 5


def generate_posterior_problem(seed: int) -> tuple[Model, tuple[float, ...]]:
    """Two classes with one feature or two independent ones, and a point whose class is in some doubt."""
    chooser = Chooser("posterior", seed)
    point = tuple(float(chooser.pick(range(-1, 5))) for _ in range(chooser.pick((1, 2))))
    while True:
        means, variances = zip(*(_choose_class(chooser, point) for _ in range(2)), strict=True)
        prior = Fraction(chooser.pick(_PRIORS))
        if means[0] == means[1]:
            continue
        model = Model(means, [np.diag(diagonal) for diagonal in variances], [float(prior), float(1 - prior)])
        key = posterior_key(model, point)
        if 0.04 < abs(key.value - 0.5) < 0.42 and key.separates_mistakes:
            return model, point


def posterior_key(model: Model, point: Sequence[float]) -> NumberKey:
    """P(ω₁ | x), for any model."""
    posteriors, offsets = model.predict_proba([point])[0], np.subtract(point, model.means)
    covariance, log_likelihoods = (
        Covariance(model.covariances),
        model.log_densities(np.array([point], float))[0],
    )
    distances, log_determinants = covariance.squared_distance(offsets), covariance.log_det
    likelihood = float(np.exp(log_likelihoods[0]))
    mistakes = {
        "other class": float(posteriors[1]),
        "no priors": _first_posterior(log_likelihoods, np.ones(len(posteriors))),
        "no evidence": likelihood * float(model.priors[0]),
        "likelihood": likelihood,
    }
    if len(posteriors) == 2:
        mistakes["priors swapped"] = _first_posterior(log_likelihoods, model.priors[::-1])
    # What each mistake gives for −2 ln p(x | ω), but for a constant.
    exponents = {
        "no determinants": distances,
        "no root": distances + 2 * log_determinants,
        "no half": 2 * distances + log_determinants,
    }
    if model.dimension == 1:
        exponents["variance as deviation"] = distances / model.covariances[:, 0, 0] + 2 * log_determinants
    else:
        without_inverse = np.einsum("ki,kij,kj->k", offsets, model.covariances, offsets)
        exponents["no inverse"] = without_inverse + log_determinants
    mistakes |= {name: _first_posterior(-exponent / 2, model.priors) for name, exponent in exponents.items()}
    return NumberKey(float(posteriors[0]), _TOLERANCE, mistakes)


def point_decision_key(model: Model, point: Sequence[float]) -> ChoiceKey:
    """The decision at a point that is not on a boundary. The options are the classes' numbers."""
    rule, options = bayes_rule_at(model, point), tuple(str(k + 1) for k in range(len(model.priors)))
    scores = {
        "largest likelihood": rule.log_likelihoods,
        "largest prior": model.priors,
        "nearest mean": -np.linalg.norm(model.means - point, axis=1),
    }
    # A hint may call a class the best by some score only if no other class ties with it.
    mistakes = {name: options[s.argmax()] for name, s in scores.items() if np.sum(s == s.max()) == 1}
    return ChoiceKey(options, options[rule.best[0]], mistakes)


def _choose_class(chooser: Chooser, point: Sequence[float]) -> tuple[list[float], list[float]]:
    """A mean that is near the point but not at it, and the variance of each feature."""
    while True:
        offsets, variances = (
            [chooser.pick(options) for _ in point] for options in (range(-3, 4), _VARIANCES)
        )
        if 0 < sum(d**2 / v for d, v in zip(offsets, variances, strict=True)) <= _MAX_SQUARED_DISTANCE:
            return [x + offset for x, offset in zip(point, offsets, strict=True)], variances


def _first_posterior(log_likelihoods: Floats, priors: Floats) -> float:
    with np.errstate(divide="ignore"):
        scores = log_likelihoods + np.log(priors)
    weights = np.exp(scores - scores.max())
    return float(weights[0] / weights.sum())
