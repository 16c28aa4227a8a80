"""What every model here has in common: quadratic scores, and the decisions that follow from them."""

from abc import ABC, abstractmethod
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, Indices, InputError, Labels, as_points
from gda.pieces import Pieces, trace
from gda.surfaces import Surfaces

# Rows scored at once: few enough that the work stays in the processor's cache.
_BLOCK = 4096


class Classifier(ABC):
    """A rule that picks the class with the largest quadratic discriminant."""

    labels: Labels

    @property
    @abstractmethod
    def _scores(self) -> Surfaces:
        """The log posteriors, up to a term common to all classes."""

    @property
    def _rule(self) -> Surfaces:
        """The discriminants that decide."""
        return self._scores

    @cached_property
    def _pieces(self) -> Pieces:
        """The whole decision boundary, traced once for drawing and for integrating."""
        return trace(self._plane_rule())

    def _plane_rule(self) -> Surfaces:
        dimension = self._rule.centres.shape[1]
        if dimension != 2:
            raise InputError(f"This needs a model of 2 features, not {dimension}. Fit or build one on two.")
        return self._rule

    def discriminants(self, X: ArrayLike) -> Floats:
        """Each class's gᵢ at each row of X, shape (n, K). The largest decides."""
        return _evaluate(self._rule, X)

    def predict(self, X: ArrayLike) -> Labels:
        """The label decided at each row of X. A tie goes to the earlier class."""
        return self.labels[self.discriminants(X).argmax(1)]

    def predict_log_proba(self, X: ArrayLike) -> Floats:
        """The logarithm of each class's posterior at each row of X, shape (n, K)."""
        scores = self._scores_below_best(X)
        scores -= np.log(np.exp(scores).sum(1, keepdims=True))
        return scores

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each class's posterior at each row of X, shape (n, K)."""
        weights = np.exp(self._scores_below_best(X))
        weights /= weights.sum(1, keepdims=True)
        return weights

    def _scores_below_best(self, X: ArrayLike) -> Floats:
        scores = _evaluate(self._scores, X)
        scores -= scores.max(1, keepdims=True)
        return scores

    def _positions(self, y: ArrayLike) -> Indices:
        """Each label's position among the classes."""
        known = {label: k for k, label in enumerate(self.labels.tolist())}
        try:
            return np.array([known[label] for label in np.ravel(y).tolist()], dtype=np.intp)
        except KeyError as error:
            listed = ", ".join(map(str, known))
            raise InputError(f"There is no class {error.args[0]}. Use one of: {listed}.") from None


def _evaluate(surfaces: Surfaces, X: ArrayLike) -> Floats:
    points = as_points(X, surfaces.centres.shape[1])
    heights = np.empty((len(points), len(surfaces.levels)), order="F")
    for start in range(0, len(points), _BLOCK):
        heights[start : start + _BLOCK] = surfaces(points[start : start + _BLOCK])
    return heights
