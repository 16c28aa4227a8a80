"""What every model here has in common: quadratic scores, and the decisions that follow from them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_property
from gda.checks import Floats, Indices, Labels
from gda.errors import InputError
from gda.geometry.canonical_form import Contest, contest
from gda.geometry.pieces import Pieces
from gda.geometry.tracing import trace
from gda.name_matching import Columns, points_in_order
from gda.quadratic import Quadratics

# Numbers in one working array: few enough that the work stays in the processor's cache.
_BLOCK = 2**15
# Subtracting scores larger than this would cost the posteriors too many digits.
_DISTANT = 1e5


class Classifier(ABC):
    """A rule that picks the class with the largest quadratic discriminant."""

    labels: Labels
    columns: Columns | None = None

    @property
    @abstractmethod
    def scores(self) -> Quadratics:
        """The log posteriors, up to a term common to all classes."""

    @property
    def _rule(self) -> Quadratics:
        """The discriminants that decide."""
        return self.scores

    @cached_property
    def _contest(self) -> Contest:
        return contest(self._plane_rule())

    @cached_property
    def _pieces(self) -> Pieces:
        """The whole decision boundary, traced once for drawing and for integrating."""
        return trace(self._rule, self._contest)

    def _plane_rule(self) -> Quadratics:
        dimension = self._rule.centres.shape[1]
        if dimension != 2:
            raise InputError(f"This needs a model of 2 features, not {dimension}. Fit or build one on two.")
        return self._rule

    def discriminants(self, X: ArrayLike) -> Floats:
        """Each class's gᵢ at each row of X, shape (n, K). The largest decides."""
        return _evaluate(self._rule, self.checked_points(X))

    def predict(self, X: ArrayLike) -> Labels:
        """The label decided at each row of X. A tie goes to the earlier class."""
        return np.asarray(self.labels[self.predict_indices(X)])

    def predict_log_proba(self, X: ArrayLike) -> Floats:
        """The logarithm of each class's posterior at each row of X, shape (n, K)."""
        scores = _evaluate(self.scores, self.checked_points(X), below_best=True)
        scores -= np.log(np.exp(scores).sum(1, keepdims=True))
        return scores

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each class's posterior at each row of X, shape (n, K)."""
        weights = np.exp(_evaluate(self.scores, self.checked_points(X), below_best=True))
        weights /= weights.sum(1, keepdims=True)
        return weights

    def checked_points(self, X: ArrayLike) -> Floats:
        """The checked rows of X, with the features in this model's order."""
        return points_in_order(X, self.columns, self.scores.centres.shape[1])

    def predict_indices(self, X: ArrayLike) -> Indices:
        """The position of the class decided at each row of X."""
        return np.asarray(_evaluate(self._rule, self.checked_points(X), below_best=True).argmax(1))

    def class_indices(self, y: ArrayLike) -> Indices:
        """Each label's position among the classes."""
        known = {label: k for k, label in enumerate(self.labels.tolist())}
        # As objects, so that a list of numbers and text does not all become text.
        listed = np.asarray(y, dtype=object).ravel().tolist()
        try:
            return np.array([known[label] for label in listed], dtype=np.intp)
        except (KeyError, TypeError):
            stranger = next(
                label for label in listed if not isinstance(label, Hashable) or label not in known
            )
            choices = ", ".join(map(str, known))
            raise InputError(f"There is no class {stranger}. Use one of: {choices}.") from None


def _evaluate(surfaces: Quadratics, points: Floats, *, below_best: bool = False) -> Floats:
    heights = np.empty((len(points), len(surfaces.levels)), order="F")
    step = max(256, _BLOCK // surfaces.centres.size)
    for start in range(0, len(points), step):
        rows, block = points[start : start + step], heights[start : start + step]
        block[:] = surfaces.tabulate(rows).T
        if below_best:
            best = block.max(1)
            block -= best[:, None]
            distant = np.abs(best) > _DISTANT
            if distant.any():
                block[distant] = surfaces.below_best(rows[distant])
    return heights
