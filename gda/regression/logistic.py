"""Logistic regression: a posterior learnt by conditional maximum likelihood."""

from dataclasses import dataclass
from numbers import Real
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import LARGEST, Floats, Labels, check_pair, frozen
from gda.classifier import Classifier
from gda.errors import InputError
from gda.estimation.gaussian_fit import fit
from gda.estimation.scatter import as_sample
from gda.model import Model
from gda.name_matching import Columns
from gda.quadratic import Quadratics
from gda.regression.design_matrix import Features, features_of, term_count
from gda.regression.newton import descend
from gda.regression.separation import partly_separable, widest_margin

Separation = Literal["none", "partial", "complete"]

# Beyond these a fit would take more than several seconds.
_MOST_TERMS, _MOST_WEIGHTS, _MOST_NUMBERS, _MOST_WORK = 2_000, 700, 2e7, 4e9
# In pooled standard deviations from the row's class mean.
_FAR = 9.0
# Log-odds at which a row has all but no pull on logistic regression.
_DEEP = 8.0


@dataclass(frozen=True, eq=False, repr=False)
class Logistic(Classifier):
    """A fitted logistic regression. It cannot be changed.

    Attributes:
        separation: of the rows it was fitted to. "complete" if a boundary makes no mistake;
            "partial" if only some classes or rows can be split off, or some lie on the boundary.
        parameter_count: the weights and intercepts of every class but the first.
    """

    labels: Labels
    separation: Separation
    quadratic: bool
    parameter_count: int
    _surfaces: Quadratics
    columns: Columns | None = None

    def __repr__(self) -> str:
        count, dimension = self._surfaces.centres.shape
        return f"<gda.Logistic: {count} classes, {dimension} features, separation {self.separation}>"

    @property
    def separable(self) -> bool:
        """Whether the unpenalised likelihood has no finite maximum."""
        return self.separation != "none"

    @property
    def scores(self) -> Quadratics:
        return self._surfaces


def fit_logistic(X: ArrayLike, y: ArrayLike, *, quadratic: bool = False, penalty: float = 0.0) -> Logistic:
    """The softmax posterior of least cross-entropy on the labelled rows, sorted by label.

    The fit does not depend on the columns' units or offsets. Where completely separable classes
    leave no minimum, the boundary is the one of widest margin (or, beyond 200 weights, one that
    separates them), with odds of 999 to 1 at the nearest rows.

    Args:
        X: shape (n, d). Columns may be constant or collinear.
        y: shape (n,), of 2 or more classes.
        quadratic: also use the columns' squares and products.
        penalty: λ adds ½λ‖w‖² to the summed cross-entropy, for the weights w of the standardised
            terms. It is scikit-learn's 1/C. Intercepts are free.
    """
    if not isinstance(penalty, Real) or not 0 <= penalty <= LARGEST:
        raise InputError(f"The penalty is {penalty}. Use a finite number, 0 or more.")
    sample = as_sample(X, y)
    (size, dimension), count, classes = sample.points.shape, len(sample.labels), sample.classes
    terms = term_count(dimension, quadratic)
    _check_size(size, terms, count, quadratic)
    features = features_of(sample.points, quadratic)
    weights, separates, overlaps = descend(features.values, classes, count)
    separation: Separation = "complete" if separates else "none"
    if not separates and not overlaps and partly_separable(features.values, classes, weights):
        separation = "partial"
    if penalty:
        weights = descend(features.values, classes, count, float(penalty) * _ridge(features, count)).weights
    elif separates:
        weights = widest_margin(features, classes, weights)
    parameters = (count - 1) * (terms + 1)
    surfaces = features.surfaces(weights)
    return Logistic(frozen(sample.labels), separation, quadratic, parameters, surfaces, sample.columns)


def linear_weights(model: Classifier, i: int = 0, j: int = 1) -> tuple[Floats, float]:
    """w and b such that ln P(j | x)/P(i | x) = w · x + b, for the classes at positions i and j."""
    check_pair((i, j), len(model.labels))
    scores = model.scores
    whitener, first, second = scores.whiteners[i], scores.centres[i], scores.centres[j]
    if isinstance(model, Model) and model.case < 3:
        w = whitener.T @ (whitener @ (second - first))
    elif isinstance(model, Logistic) and not model.quadratic:
        w = (scores.slopes[j] - scores.slopes[i]) @ whitener
    else:
        raise InputError("This model's log-odds are not linear. Use a shared covariance or linear features.")
    if not np.isfinite(scores.levels[[i, j]]).all():
        raise InputError("A class with prior 0 has no finite log-odds. Give both classes a positive prior.")
    return w, float(scores.levels[j] - scores.levels[i] - w @ (first + second) / 2)


def outlying_row(X: ArrayLike, y: ArrayLike, model: Classifier) -> tuple[int, Floats]:
    """A row that a 2-D model gets right, and a far place, deep on its own side, to move it to.

    Of several such places it is the one that turns LDA's line most. Logistic regression is all but
    certain of the row both before and after, so it hardly notices.
    """
    model._plane_rule()
    sample = as_sample(X, y)
    points, classes = sample.points, sample.classes
    lda, positions = fit(points, classes), model.class_indices(sample.labels)
    ahead = _own_lead(model, points, positions[classes])
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    ring = _FAR * np.c_[np.cos(angles), np.sin(angles)] @ lda._factors[0].T
    choices = []
    for k, mean in enumerate(lda.means):
        row = int(np.where(classes == k, ahead, -np.inf).argmax())
        depths = _own_lead(model, mean + ring, np.full(len(ring), positions[k]))
        if min(ahead[row], depths.max()) <= 0:
            continue
        rival = int(np.argsort(lda.log_densities(mean[None])[0])[-2])
        pair = (k, rival if rival != k else (k + 1) % len(lda.means))
        before = linear_weights(lda, *pair)[0] @ lda._factors[0] @ [1, 1j]
        deep = depths >= np.clip(_DEEP, 0.5 * depths.max(), 0.8 * depths.max())
        for place in mean + ring[deep]:
            moved = points.copy()
            moved[row] = place
            after = linear_weights(fit(moved, classes), *pair)[0] @ lda._factors[0] @ [1, 1j]
            # Positive data stay positive if they can, so that their logarithms can still be taken.
            in_range = points.min() <= 0 or place.min() > 0
            choices.append(((in_range, abs(np.angle(after * before.conjugate()))), row, place))
    if not choices:
        raise InputError("No class has a side of its own to move a point into. Use classes further apart.")
    return max(choices, key=lambda choice: choice[0])[1:]


def _own_lead(model: Classifier, points: Floats, positions: ArrayLike) -> Floats:
    """The log-odds of each point's own class against the likeliest other."""
    scores = model.predict_log_proba(points)
    own = np.asarray(positions)[:, None] == np.arange(len(model.labels))
    return np.asarray(scores[own] - np.where(own, -np.inf, scores).max(1))


def _ridge(features: Features, count: int) -> Floats:
    """The penalty's matrix. Weights count from their mean over classes, so that no class is special."""
    between = np.eye(count - 1) - (1 / count if count > 2 else 0)
    return np.asarray(np.kron(between, np.diag(np.r_[0, features.spreads**-2])), float)


def _check_size(size: int, terms: int, count: int, quadratic: bool) -> None:
    weights = (count - 1) * min(terms + 1, size)
    if terms > _MOST_TERMS or weights > _MOST_WEIGHTS:
        remedy = "linear features, fewer columns" if quadratic else "fewer columns"
    elif size * max(terms, count) > _MOST_NUMBERS or size * weights**2 > _MOST_WORK:
        remedy = "fewer rows, fewer columns"
    else:
        return
    raise InputError(
        f"Logistic regression would take too long to fit {(count - 1) * (terms + 1):,} weights "
        f"to {size:,} rows. Use {remedy} or fewer classes."
    )
