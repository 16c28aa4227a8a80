"""What all classifiers here have in common: quadratic scores, posteriors and a decision rule."""

from collections.abc import Hashable

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_property
from gda.checks import Floats, Indices, Labels
from gda.errors import InputError
from gda.name_matching import Columns, points_in_order
from gda.quadratic import Quadratics
from gda.rule import DecisionRule

__all__ = ["Classifier"]


class Classifier:
    """A classifier with quadratic scores, such as a `Model` or a `Logistic`. X always has shape (n, d)."""

    columns: Columns | None = None

    def __init__(self, labels: Labels, scores: Quadratics) -> None:
        self.labels = labels
        self.scores = scores  # the log posteriors, up to a term common to all classes

    @cached_property
    def rule(self) -> DecisionRule:
        """How the posteriors become a decision. By default every miss costs the same."""
        return DecisionRule(self.scores, 1 - np.eye(len(self.labels)))

    @property
    def dimension(self) -> int:
        """The number of features, d."""
        return int(self.scores.centres.shape[1])

    def discriminants(self, X: ArrayLike) -> Floats:
        """Each class's gᵢ at each row of X, shape (n, K). The largest decides.

        Where a loss table has no quadratic discriminants, gᵢ is minus the conditional risk.
        """
        if not self.rule.is_quadratic:
            return -self.risks(X)
        return self.rule.discriminants.evaluate_many(self.checked_points(X))

    def risks(self, X: ArrayLike) -> Floats:
        """The conditional risk R(decide j | x) at each row of X, shape (n, K). The least decides."""
        return self.predict_proba(X) @ self.rule.losses

    def predict(self, X: ArrayLike) -> Labels:
        """The label decided at each row of X, shape (n,). A tie goes to the earlier class."""
        return np.asarray(self.labels[self.predict_indices(X)])

    def predict_indices(self, X: ArrayLike) -> Indices:
        """The position of the class decided at each row of X, shape (n,)."""
        return self.rule.decide(self.checked_points(X))

    def predict_log_proba(self, X: ArrayLike) -> Floats:
        """The logarithm of each class's posterior at each row of X, shape (n, K)."""
        scores = self.scores.evaluate_many(self.checked_points(X), relative=True)
        scores -= np.log(np.exp(scores).sum(1, keepdims=True))
        return scores

    def predict_proba(self, X: ArrayLike) -> Floats:
        """Each class's posterior at each row of X, shape (n, K)."""
        weights = self.scores.evaluate_many(self.checked_points(X), relative=True)
        np.exp(weights, out=weights)
        weights /= weights.sum(1, keepdims=True)
        return weights

    def checked_points(self, X: ArrayLike) -> Floats:
        """The checked rows of X, with the features in this classifier's order."""
        return points_in_order(X, self.columns, self.dimension)

    def class_indices(self, y: ArrayLike) -> Indices:
        """Each label's position among the classes."""
        known = {label: k for k, label in enumerate(self.labels.tolist())}
        # As objects, so that a list of numbers and text does not all become text.
        given = np.asarray(y, dtype=object).ravel().tolist()
        try:
            return np.array([known[label] for label in given], dtype=np.intp)
        except (KeyError, TypeError):
            unknown = next(label for label in given if not isinstance(label, Hashable) or label not in known)
            raise InputError(
                "There is no class {name}. Use one of: {names}.",
                name=str(unknown),
                names=tuple(map(str, known)),
            ) from None
