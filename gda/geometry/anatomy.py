"""What a learner reads off a model: Bayes' rule at a point, and the anatomy of a boundary."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, as_points
from gda.classifier import Classifier
from gda.geometry.canonical_form import diagonalise
from gda.geometry.pieces import Pieces
from gda.model import Model

_CLOSE = 1e-9


class BayesRule(NamedTuple):
    """Bayes' rule at one point. The arrays have one entry for each class."""

    distances: Floats  # Mahalanobis
    log_likelihoods: Floats
    discriminants: Floats
    posteriors: Floats
    best: list[int]  # more than one class on a boundary


class LinearBoundary(NamedTuple):
    """The boundary wᵀ(x − x₀) = 0 of two classes with one covariance."""

    w: Floats
    x0: Floats
    midpoint: Floats
    shift: float  # from the midpoint to x₀; positive toward the second class
    past_a_mean: bool
    perpendicular: bool  # to the line of means


def bayes_rule(model: Model, point: ArrayLike) -> BayesRule:
    """Each step from a point to the decision there."""
    x = as_points(point, model.means.shape[1])
    z = (model.log_densities.whiteners @ (x - model.means)[..., None])[..., 0]
    g = model.discriminants(x)[0]
    # Far out, the scores are too large for their difference to show; the posteriors keep it.
    posteriors = model.predict_proba(x)[0]
    stakes = posteriors * model.costs
    best = np.flatnonzero(stakes >= stakes.max() * (1 - 1e-12)).tolist()
    return BayesRule(np.linalg.norm(z, axis=1), model.log_densities(x)[0], g, posteriors, best)


def pair_of(model: Model, i: int, j: int) -> Model:
    """Two of the classes by themselves, with their priors in the same ratio."""
    pair = [i, j]
    priors, costs = model.priors[pair], model.costs[pair]
    if not (priors * costs).any():
        priors, costs = np.ones(2), np.ones(2)
    return Model(model.means[pair], model.covariances[pair], priors, labels=model.labels[pair], costs=costs)


def line_between(model: Model, i: int, j: int) -> LinearBoundary:
    """The line of two classes with one covariance, different means and positive priors."""
    delta, midpoint = model.means[i] - model.means[j], (model.means[i] + model.means[j]) / 2
    w = model.log_densities.precisions[i] @ delta
    weights = model.priors * model.costs
    log_ratio, squared_distance = float(np.log(weights[i]) - np.log(weights[j])), float(delta @ w)
    share = log_ratio / squared_distance
    length = float(np.linalg.norm(delta))
    aslant = np.linalg.norm(w / np.linalg.norm(w) - delta / length)
    # Between means that nearly coincide, the least difference in the priors moves the line far.
    shifted = abs(log_ratio) > min(1e-12, _CLOSE * squared_distance**0.5)
    shift = share * length if shifted else 0.0
    return LinearBoundary(
        w, midpoint - share * delta, midpoint, shift, abs(share) > 0.5 + _CLOSE, bool(aslant < _CLOSE)
    )


def narrower(model: Model, i: int, j: int) -> int:
    """Of two classes, the one whose ellipses have the smaller area."""
    return i if model.log_densities.levels[i] > model.log_densities.levels[j] else j


def winners(model: Model) -> set[int]:
    """The classes that are decided somewhere in the plane."""
    found = set(model._pieces.classes.ravel().tolist())
    # With no boundary one class wins everywhere, but for a point or a line where another touches it.
    rivals = model._contest.rivals
    anywhere = model.means[0] + model._factors[0] @ (0.613, 0.287)
    return found or {rivals[model._rule.subset(rivals).below_best(anywhere[None]).argmax()]}


def stronger(model: Model, i: int, j: int) -> int:
    """Of two classes with no curve between them, the one that beats the other."""
    levels = model._rule.levels
    if not np.isfinite(levels[[i, j]]).all():
        return i if levels[i] > levels[j] else j
    return i if diagonalise(model._rule, np.array([[i, j]])).mean_leads()[0] > 0 else j


@np.errstate(all="ignore")
def count_branches(model: Classifier, i: int, j: int, view: ArrayLike) -> tuple[int, int]:
    """How many branches of a pair's conic decide somewhere, and how many of them do so in view."""
    pair = np.array([sorted((i, j))])
    pieces = model._pieces.take(np.flatnonzero((model._pieces.classes == pair).all(1)))
    if not len(pieces.pair):
        return 0, 0
    low, high = np.reshape(view, (2, 2)).T
    seen, _ = pieces.seen_from((low + high) / 2, np.diag(2 / (high - low))).clip(1.0)
    if model._contest.kinds[min(i, j), max(i, j)] not in ("hyperbola", "parallel lines"):
        return 1, min(len(seen.pair), 1)

    def branches(parts: Pieces) -> int:
        # The two branches lie on either side of the turning point of one principal axis.
        a, b, d, e, f, side = parts.equation.T
        t = parts.witness()[:, 0]
        flat = np.minimum(np.abs(a), np.abs(b)) < _CLOSE * np.maximum(np.abs(a), np.abs(b))
        across_t = np.where(flat, np.abs(a) > np.abs(b), a * (f - d * d / (4 * a) - e * e / (4 * b)) < 0)
        return len(set(np.where(across_t, np.sign(2 * a * t + d), side).tolist()))

    return branches(pieces), branches(seen)


def ellipse_mass(radius: float) -> float:
    """The mass of a 2-D Gaussian within a Mahalanobis radius."""
    return float(-np.expm1(-radius * radius / 2))


def pooled_covariance(model: Model, *, spherical: bool = False) -> Floats:
    """The prior-weighted mean of the covariances, or the σ²I of the same total variance."""
    pooled = np.tensordot(model.priors, model.covariances, 1)
    return np.eye(len(pooled)) * pooled.diagonal().mean() if spherical else pooled
