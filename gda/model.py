"""The Gaussian Bayes classifier."""

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_property
from gda.checks import LARGEST, Floats, Labels, as_floats, as_weights, check_covariance, frozen
from gda.classifier import Classifier
from gda.errors import InputError
from gda.name_matching import Columns, PerClass, class_order, entries_of, parameters_in_order
from gda.quadratic import Quadratics
from gda.sampling import draw_noise

# Matrices this close, relative to their own size, count as equal.
_SAME = 1e-10


class Model(Classifier):
    """K Gaussian classes in d dimensions, and the Bayes rule for them. It cannot be changed.

    Parameters in a mapping, a Series or a DataFrame are matched to the classes by name.

    Args:
        means: shape (K, d).
        covariances: shape (K, d, d), each symmetric and positive definite.
        priors: shape (K,), normalised here; equal by default.
        labels: K distinct labels; 0 to K − 1 by default.
        costs: shape (K,), the cost of missing each class; 1 by default.
    """

    means: Floats
    covariances: Floats
    priors: Floats
    costs: Floats

    def __init__(
        self,
        means: PerClass,
        covariances: PerClass,
        priors: PerClass | None = None,
        *,
        labels: ArrayLike | None = None,
        costs: PerClass | None = None,
    ) -> None:
        shape = as_floats(entries_of(means), "The means").shape
        if len(shape) != 2 or shape[0] < 2 or not shape[1]:
            raise InputError(f"The means have shape {shape}. Give one row each for 2 or more classes.")
        count, dimension = shape
        names, order = class_order(labels, means, count)
        centres, matrices, columns = parameters_in_order(means, covariances, order)
        if matrices.shape != (count, dimension, dimension):
            raise InputError(
                f"The covariances have shape {matrices.shape}. "
                f"Give one {dimension} × {dimension} matrix for each of the {count} classes."
            )
        for name, centre, matrix in zip(names, centres, matrices, strict=True):
            if not np.abs(centre).max() <= LARGEST:
                raise InputError(f"The mean of class {name} must be finite numbers within ±{LARGEST:g}.")
            check_covariance(matrix, f"The covariance of class {name}")
        weights = (
            np.ones(count) if priors is None else as_weights(order.arrange(priors, "prior"), names, "prior")
        )
        weights /= weights.sum()
        losses = np.ones(count) if costs is None else as_weights(order.arrange(costs, "cost"), names, "cost")
        if not ((weights > 0) & (losses > 0)).any():
            raise InputError("Every class that can occur costs 0 to miss. Give one of them a positive cost.")
        vars(self).update(
            means=frozen(centres.copy()),
            covariances=frozen((matrices + matrices.mT) / 2),
            priors=frozen(weights),
            labels=frozen(names),
            costs=frozen(losses),
            columns=columns,
        )

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A Model cannot be changed. Build a new one with other {name}.")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

    def __setstate__(self, state: dict[str, object]) -> None:
        # Copies and unpickled arrays come back writable.
        vars(self).update({k: frozen(v) if isinstance(v, np.ndarray) else v for k, v in state.items()})

    def __repr__(self) -> str:
        count, dimension = self.means.shape
        return f"<gda.Model: {count} classes, {dimension} features, case {self.case}>"

    @cached_property
    def case(self) -> int:
        """1 if every covariance is the same σ²I, 2 if they are all the same, and otherwise 3."""
        whitener = self.log_densities.whiteners[0]

        def all_equal(matrix: Floats) -> bool:
            # Judged in the first class's standard units, so that the user's units play no part.
            return bool(np.abs(whitener @ (self.covariances - matrix) @ whitener.T).max() <= _SAME)

        first = self.covariances[0]
        if not all_equal(first):
            return 3
        return 1 if all_equal(first[0, 0] * np.eye(len(first))) else 2

    def sample(self, n: int, seed: int | np.random.Generator | None = None) -> tuple[Floats, Labels]:
        """n labelled points, shapes (n, d) and (n,). With one seed, a larger sample extends a smaller."""
        picks, points = draw_noise(n, self.means.shape[1], seed)
        totals = self.priors.cumsum()
        classes = np.searchsorted(totals / totals[-1], picks, side="right")
        for k, (mean, factor) in enumerate(zip(self.means, self._factors, strict=True)):
            members = classes == k
            points[members] = mean + points[members] @ factor.T
        return points, self.labels[classes]

    def log_likelihood(self, X: ArrayLike, y: ArrayLike) -> float:
        """The joint log-likelihood of the labelled points: the sum of ln p(x | y) + ln P(y)."""
        by_class, of_labels = self.log_likelihood_terms(X, y)
        return float(by_class.sum() + of_labels)

    def log_likelihood_terms(self, X: ArrayLike, y: ArrayLike) -> tuple[Floats, float]:
        """The parts of the joint log-likelihood: Σ ln p(x | y) for each class, and Σ ln P(y)."""
        points, classes = self.checked_points(X), self.class_indices(y)
        if len(points) != len(classes):
            raise InputError(f"X has {len(points)} rows but y has {len(classes)} labels. Give one for each.")
        by_class = [
            self.log_densities.subset([k])(points[classes == k]).sum() for k in range(len(self.labels))
        ]
        return np.array(by_class), float(_log(self.priors)[classes].sum())

    def with_columns(self, columns: Columns | None) -> "Model":
        """This new model, now knowing the names of its features."""
        vars(self)["columns"] = columns
        return self

    def as_truth_for(self, model: Classifier) -> "Model":
        """The same classes with the features in a model's order, if both know their names."""
        if not (model.columns and self.columns):
            return self
        wanted = Columns(model.columns.names, model.columns.required and self.columns.required)
        order = wanted.positions_in(self.columns.names, "The truth")
        if order is None:
            return self
        covariances = self.covariances[:, order][:, :, order]
        return Model(self.means[:, order], covariances, self.priors, labels=self.labels, costs=self.costs)

    @cached_property
    def _factors(self) -> Floats:
        return np.asarray(np.linalg.cholesky(self.covariances), float)

    @cached_property
    def log_densities(self) -> Quadratics:
        """ln p(x | ωᵢ) = −½ ‖z‖² − (d/2) ln 2π − ½ ln|Σᵢ|."""
        count, dimension = self.means.shape
        # Scaling the rows first keeps the inverse accurate when the features have unlike units.
        scales = np.sqrt(self.covariances.diagonal(0, 1, 2))
        whiteners = np.linalg.inv(self._factors / scales[..., None]) / scales[:, None]
        levels = -np.log(self._factors.diagonal(0, 1, 2)).sum(1) - dimension / 2 * np.log(2 * np.pi)
        bends = np.zeros((count, 1, 1)) - np.eye(dimension) / 2
        return Quadratics(self.means, whiteners, levels, np.zeros((count, dimension)), bends)

    @cached_property
    def scores(self) -> Quadratics:
        return self.log_densities.raised(_log(self.priors))

    @cached_property
    def _rule(self) -> Quadratics:
        return self.scores.raised(_log(self.costs))


def _log(weights: Floats) -> Floats:
    with np.errstate(divide="ignore"):
        return np.log(weights)
