"""How much of each class falls in each decision region, without sampling."""

import numpy as np

from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.errors import InputError
from gda.integration.greens_theorem import flux
from gda.model import Model
from gda.quadratic import CLEAR

# What the results are promised to; smaller errors should be reported as a bound.
ACCURACY = 1e-9
# Less than this outside a region does not show which region it is outside of.
_TRACE = 1e-6
# Scattered points in standard units, for asking who wins where one region holds all of a class.
_VOTERS = np.array([[0.31, 0.17], [-0.83, 0.49], [0.59, -1.07], [-0.37, -0.71], [1.13, 0.79]])


def confusion(model: Classifier, truth: Model | None = None) -> Floats:
    """[i, j] = P(decide j | class i) for a 2-D model, with data drawn from truth or the model itself.

    Classes are matched by label when both have the same labels, and otherwise by position. Rows
    and columns follow the model's order.
    """
    source, order = _matched(model, truth)
    pieces, count = model._pieces, len(order)
    by_pair = pieces._replace(pair=pieces.classes[:, 0] * count + pieces.classes[:, 1])
    gains = flux(by_pair, source.log_densities, count * count).reshape(count, count, count)
    masses = (gains.sum(2) - gains.sum(1) + 0.25) % 1 - 0.25
    # Modulo 1, a region that holds most of a class shows as the negative of what it lacks.
    fullest = masses.argmin(1)
    short = masses.sum(1) < 0.5
    whole = np.flatnonzero(short & (masses.min(1) > -_TRACE))
    if len(whole):
        fullest[whole] = _winners(model, source, whole)
    masses[short, fullest[short]] += 1
    return np.asarray(np.clip(masses, 0, 1)[order])


def error_rate(model: Classifier, truth: Model | None = None) -> float:
    """The chance that a 2-D model decides wrongly, weighted by the priors of truth or of the model."""
    source, order = _matched(model, truth)
    wrong = confusion(model, truth) * (1 - np.eye(len(order)))
    return float(source.priors[order] @ wrong.sum(1))


def _winners(model: Classifier, source: Model, classes: Indices) -> list[int]:
    """The decision on the bulk of each of some classes."""
    rivals = model._contest.rivals
    rule, winners = model._rule.subset(rivals), []
    for k in classes:
        voters = _VOTERS @ source._factors[k].T, source.means[k]
        heights = rule(*voters)
        best = heights.max(1, keepdims=True)
        if np.count_nonzero(best - heights <= CLEAR * (1 + np.abs(best))) > len(_VOTERS):
            heights = rule.below_best(*voters)
        winners.append(rivals[np.bincount(heights.argmax(1)).argmax()])
    return winners


def _matched(model: Classifier, truth: Model | None) -> tuple[Model, Indices]:
    """The model that the data come from, and the position in it of each of this model's classes."""
    source = model if truth is None else truth
    if not isinstance(source, Model):
        raise InputError("This model does not say how the data are distributed. Pass a gda.Model as truth.")
    source = source.as_truth_for(model)
    source._plane_rule()
    if len(source.labels) != len(model.labels):
        raise InputError(
            f"The model has {len(model.labels)} classes and the truth {len(source.labels)}. "
            "Give both the same classes."
        )
    if set(source.labels.tolist()) == set(model.labels.tolist()):
        return source, source.class_indices(model.labels)
    return source, np.arange(len(model.labels))
