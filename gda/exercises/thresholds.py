"""Problems that ask for the thresholds of one feature."""

import math
from fractions import Fraction

import numpy as np

from gda.exercises.answer_keys import ChoiceKey, NumberSetKey, round_tolerance
from gda.exercises.chooser import Chooser
from gda.geometry import decision_intervals
from gda.model import Model

_VARIANCES = (0.25, 0.5, 1, 2, 4, 9)
_PRIORS = ("1/2", "1/3", "2/3", "1/4", "3/4", "1/5", "4/5")


def generate_thresholds_problem(seed: int) -> Model:
    """Two classes with one threshold or two, each near the classes and clear of the other."""
    chooser = Chooser("thresholds", seed)
    is_shared = chooser.pick((True, False))
    while True:
        means = [chooser.pick(range(-4, 7)) for _ in range(2)]
        variances = [chooser.pick(_VARIANCES) for _ in range(2)]
        # With one variance and equal priors, the midpoint would need no working.
        prior = Fraction(chooser.pick(_PRIORS[1:] if is_shared else _PRIORS))
        if (variances[0] == variances[1]) != is_shared or not 1 <= abs(means[0] - means[1]) <= 6:
            continue
        if not is_shared and _mistakes_look_alike(prior, variances):
            continue
        model = Model([[m] for m in means], [[[v]] for v in variances], [float(prior), float(1 - prior)])
        points, _ = decision_intervals(model)
        separation = abs(means[0] - means[1]) / max(variances) ** 0.5
        is_clear = len(points) == 1 if is_shared else len(points) == 2 and points[1] - points[0] > 1
        if is_clear and np.abs(points).max() < 15 and 0.5 <= separation <= 4:
            return model


def _mistakes_look_alike(prior: Fraction, variances: list[float]) -> bool:
    """Whether a mistake in ln P could give the same thresholds as one in ln σ, and so get the wrong hint."""
    ratio = abs(2 * math.log(prior / (1 - prior)) / math.log(variances[0] / variances[1]))
    return round(ratio, 9) in (0.5, 1, 2)


def thresholds_key(model: Model) -> NumberSetKey:
    """The thresholds of a model with one feature."""
    means, variances, priors = model.means[:, 0], model.covariances[:, 0, 0], model.priors
    deviations = np.sqrt(variances)
    # A mistake in a logarithm has the same effect as other priors.
    mistakes = {
        "no priors": (variances, np.ones(len(priors))),
        "prior sign": (variances, np.divide(1, priors, out=np.zeros(len(priors)), where=priors > 0)),
        "no deviations": (variances, priors * deviations),
        "deviation sign": (variances, priors * variances),
        "no half": (variances, priors / deviations),
        "no logarithms": (variances, deviations),
        "variance as deviation": (variances**2, priors),
        "deviation as variance": (deviations, priors / np.sqrt(deviations)),
        "no variance": (np.ones(len(priors)), priors),
    }
    results = {
        name: _thresholds(Model(means[:, None], spreads[:, None, None], weights / weights.sum()))
        for name, (spreads, weights) in mistakes.items()
    }
    return NumberSetKey(_thresholds(model), round_tolerance(deviations.min() / 40), results)


def left_decision_key(model: Model) -> ChoiceKey:
    """The class that is decided to the left of every threshold. The options are the classes' numbers."""
    options = tuple(str(k + 1) for k in range(len(model.priors)))
    mistakes = {
        "smallest mean": options[model.means[:, 0].argmin()],
        "largest prior": options[model.priors.argmax()],
    }
    return ChoiceKey(options, options[decision_intervals(model)[1][0]], mistakes)


def _thresholds(model: Model) -> tuple[float, ...]:
    return tuple(decision_intervals(model)[0].tolist())
