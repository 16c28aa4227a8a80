"""Logistic regression: a posterior fitted by conditional maximum likelihood."""

from dataclasses import dataclass
from numbers import Real
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import LARGEST, Floats, Labels, frozen
from gda.classifier import Classifier
from gda.errors import InputError
from gda.estimation import as_sample
from gda.memory import reserve_memory
from gda.messages import Message
from gda.name_matching import Columns
from gda.phrases import sentences
from gda.quadratic import Quadratics
from gda.regression.design_matrix import DesignMatrix, design_matrix, term_count
from gda.regression.newton import minimise_cross_entropy
from gda.regression.separation import is_partly_separable, widest_margin

Separation = Literal["none", "partial", "complete"]

# Beyond these a fit would take more than several seconds.
_MAX_TERMS, _MAX_WEIGHTS, _MAX_ARRAY_SIZE, _MAX_OPERATIONS = 2_000, 700, 2e7, 4e9


@dataclass(frozen=True, eq=False, repr=False)
class Logistic(Classifier):
    """A fitted logistic regression. It cannot be changed.

    Attributes:
        separation: of the rows that it was fitted to. "complete" if a boundary makes no mistake;
            "partial" if only some classes or rows can be split off, or some lie on the boundary.
        parameter_count: the number of weights and intercepts, for every class but the first.
    """

    labels: Labels
    separation: Separation
    quadratic: bool
    parameter_count: int
    scores: Quadratics
    columns: Columns | None = None

    def __repr__(self) -> str:
        count, dimension = self.scores.centres.shape
        return f"<gda.Logistic: {count} classes, {dimension} features, separation {self.separation}>"

    @property
    def separable(self) -> bool:
        """Whether the likelihood, without the penalty, has no finite maximum."""
        return self.separation != "none"


def fit_logistic(X: ArrayLike, y: ArrayLike, *, quadratic: bool = False, penalty: float = 0.0) -> Logistic:
    """Fit a softmax posterior by minimising the cross-entropy (Bishop, 2006, sections 4.3.2 to 4.3.4).

    The classes are sorted by label, and the columns' units and offsets play no part. Without a penalty,
    completely separable classes have no minimum. They get the boundary with the widest margin (or, beyond
    200 weights, any that separates them), with odds of 999 to 1 at the nearest rows.

    Parameters
    ----------
    X, y : array-likes of shapes (n, d) and (n,). Columns may be constant or collinear.
    quadratic : whether to use the squares and products of the columns too
    penalty : λ, which is scikit-learn's 1/C
        It adds ½λ‖w‖² to the summed cross-entropy, for the standardised terms' weights w (no intercept).

    Examples
    --------
    >>> model = fit_logistic([[0], [0], [0], [0], [1], [1]], list("aaabab"))
    >>> model.predict_proba([[0], [1]]).round(2).tolist(), model.separable
    ([[0.75, 0.25], [0.5, 0.5]], False)
    """
    if not isinstance(penalty, Real) or not 0 <= penalty <= LARGEST:
        raise InputError("The penalty is {value}. Use a finite number, 0 or more.", value=str(penalty))
    sample = as_sample(X, y)
    (size, dimension), count, classes = sample.points.shape, len(sample.labels), sample.classes
    terms = term_count(dimension, quadratic)
    _check_size(size, terms, count, quadratic)
    # The design matrix, and the arrays of scores and posteriors in Newton's method.
    reserve_memory(8 * size * (terms + 1 + 6 * count))
    design = design_matrix(sample.points, quadratic)
    weights, separates, overlaps = minimise_cross_entropy(design.values, classes, count)
    separation: Separation = "complete" if separates else "none"
    if not separates and not overlaps and is_partly_separable(design.values, classes, weights):
        separation = "partial"
    if penalty:
        ridge = float(penalty) * _penalty_matrix(design, count)
        weights = minimise_cross_entropy(design.values, classes, count, ridge).weights
    elif separates:
        weights = widest_margin(design, classes, weights)
    parameter_count, scores = (count - 1) * (terms + 1), design.discriminants(weights)
    return Logistic(frozen(sample.labels), separation, quadratic, parameter_count, scores, sample.columns)


def _penalty_matrix(design: DesignMatrix, count: int) -> Floats:
    """The matrix of ‖w‖². Weights are measured from their mean over the classes, so no class is special."""
    between = np.eye(count - 1) - (1 / count if count > 2 else 0)
    return np.asarray(np.kron(between, np.diag(np.r_[0, design.deviations**-2])), float)


def _check_size(size: int, terms: int, count: int, quadratic: bool) -> None:
    weights = (count - 1) * min(terms + 1, size)
    too_wide = terms > _MAX_TERMS or weights > _MAX_WEIGHTS
    if too_wide and quadratic:
        remedy = Message("Use linear features, fewer columns or fewer classes.")
    elif too_wide:
        remedy = Message("Use fewer columns or fewer classes.")
    elif size * max(terms, count) > _MAX_ARRAY_SIZE or size * weights**2 > _MAX_OPERATIONS:
        remedy = Message("Use fewer rows, fewer columns or fewer classes.")
    else:
        return
    cause = Message(
        "Logistic regression would take too long to fit {weights:,} weights to {rows:,} rows.",
        weights=(count - 1) * (terms + 1),
        rows=size,
    )
    raise InputError(sentences(cause, remedy))
