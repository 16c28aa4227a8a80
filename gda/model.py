"""The Gaussian Bayes classifier."""

import numpy as np
from numpy.typing import ArrayLike

from gda import checks
from gda.blocks import blocks
from gda.caching import cached_property
from gda.checks import COST, MEAN, PRIOR, Floats, Labels, as_floats, as_weights, frozen
from gda.class_matrices import ClassMatrices
from gda.classifier import Classifier
from gda.covariance import Covariance
from gda.densities import gaussian_log_densities
from gda.errors import InputError
from gda.messages import Message
from gda.name_matching import Columns, PerClass, class_order, entries_of, losses_in_order, parameters_in_order
from gda.quadratic import Quadratics
from gda.rule import DecisionRule, log_weights, losses_from_costs
from gda.sampling import draw_noise

# Matrices this close, relative to their own size, count as equal.
_EQUAL_TOLERANCE = 1e-10


class Model(Classifier):
    """K Gaussian classes in d dimensions, and the Bayes rule for them. It cannot be changed.

    See Duda, Hart and Stork (2001), section 2.6. Parameters in a mapping, a Series or a DataFrame
    are matched to the classes by name.

    Parameters
    ----------
    means : array-like of shape (K, d)
    covariances : array-like of shape (K, d, d), each symmetric and positive definite
    priors : array-like of shape (K,), normalised here; equal by default
    labels : array-like of K distinct labels; 0 to K − 1 by default
    costs : array-like of shape (K,), the cost of missing each class; 1 by default
    losses : array-like of shape (K, K), instead of costs
        [i, j] is the loss of deciding j when the class is i. None may be negative.

    Examples
    --------
    >>> model = gda.Model([[0, 0], [2, 0]], [np.eye(2), np.eye(2)], labels=["cod", "hake"])
    >>> model.case, model.predict([[0.9, 5], [1.1, 5]]).tolist()
    (1, ['cod', 'hake'])
    """

    means: Floats
    stored_covariances: ClassMatrices
    priors: Floats
    losses: Floats

    def __init__(
        self,
        means: PerClass,
        covariances: PerClass | ClassMatrices,
        priors: PerClass | None = None,
        *,
        labels: ArrayLike | None = None,
        costs: PerClass | None = None,
        losses: PerClass | None = None,
    ) -> None:
        shape = as_floats(entries_of(means), MEAN.subject).shape
        if len(shape) != 2 or shape[0] < 2 or not shape[1]:
            raise InputError(
                "The means have shape {shape}. Give one row each for 2 or more classes.", shape=str(shape)
            )
        labels, order = class_order(labels, means, shape[0])
        if isinstance(covariances, ClassMatrices):
            # They come from a fit or from another model, so they are positive definite and in order.
            means, stored, columns = np.asarray(means), covariances, None
            checks.check_ranges(means, stored.diagonals, labels)
        else:
            means, matrices, columns = parameters_in_order(means, covariances, order)
            checks.check_gaussians(means, matrices, labels)
            stored = ClassMatrices((matrices + matrices.mT) / 2, len(labels))
        ones = np.ones(len(labels))
        priors = ones if priors is None else as_weights(order.arrange(priors, PRIOR), labels, PRIOR)
        priors = priors / priors.sum()
        if losses is None:
            costs = ones if costs is None else as_weights(order.arrange(costs, COST), labels, COST)
            checks.check_some_cost(priors, costs)
            losses = losses_from_costs(costs)
        elif costs is None:
            losses = checks.as_losses(losses_in_order(losses, order), labels)
        else:
            raise InputError("Both costs and losses were given. Give only one of them.")
        vars(self).update(
            means=frozen(means.copy()),
            stored_covariances=stored,
            priors=frozen(priors),
            labels=frozen(labels),
            losses=frozen(losses),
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
        return f"<gda.Model: {len(self.labels)} classes, {self.dimension} features, case {self.case}>"

    @cached_property
    def covariances(self) -> Floats:
        """Each class's covariance, shape (K, d, d)."""
        return frozen(self.stored_covariances.full())

    @property
    def dimension(self) -> int:
        return int(self.means.shape[1])

    @cached_property
    def log_densities(self) -> Quadratics:
        """Each class's ln p(x | ωᵢ)."""
        return gaussian_log_densities(self.means, self.stored_covariances)

    @cached_property
    def scores(self) -> Quadratics:
        return self.log_densities.plus(log_weights(self.priors))

    @cached_property
    def rule(self) -> DecisionRule:
        return DecisionRule(self.scores, self.losses)

    @property
    def costs(self) -> Floats:
        """How much more is lost by missing each class than by deciding it, where that is one number."""
        if self.rule.costs is None:
            raise InputError("This loss table has no single cost for missing each class. Use the losses.")
        return self.rule.costs

    def covariance_of(self, k: int) -> Covariance:
        return Covariance(self.stored_covariances.subset([k]).full()[0])

    @cached_property
    def case(self) -> int:
        """1 if every covariance is the same σ²I, 2 if they are all the same, and otherwise 3."""
        stored = self.stored_covariances
        first = stored.entries[0]

        def all_equal(matrix: Floats) -> bool:
            # Judged in the first class's standard units, so that the user's units play no part.
            if stored.is_diagonal:
                return bool(np.abs((stored.entries - matrix) / first).max() <= _EQUAL_TOLERANCE)
            whitener = self.log_densities.whiteners[0]
            gaps = (whitener @ (stored.entries[block] - matrix) @ whitener.T for block in stored.blocks())
            return all(np.abs(gap).max() <= _EQUAL_TOLERANCE for gap in gaps)

        if not all_equal(first):
            return 3
        identity = np.ones(self.dimension) if stored.is_diagonal else np.eye(self.dimension)
        return 1 if all_equal(first.flat[0] * identity) else 2

    def sample(self, n: int, seed: int | np.random.Generator | None = None) -> tuple[Floats, Labels]:
        """n labelled points, shapes (n, d) and (n,). With one seed, a larger sample extends a smaller."""
        uniforms, points = draw_noise(n, self.means.shape[1], seed)
        totals = self.priors.cumsum()
        classes = np.searchsorted(totals / totals[-1], uniforms, side="right")
        for k, mean in enumerate(self.means):
            members = classes == k
            points[members] = mean + self.covariance_of(k).colourise(points[members])
        return points, self.labels[classes]

    def log_likelihood(self, X: ArrayLike, y: ArrayLike) -> float:
        """The joint log-likelihood of points X (n, d) with labels y (n,): Σ ln p(x | y) + Σ ln P(y)."""
        by_class, of_labels = self.log_likelihood_terms(X, y)
        return float(by_class.sum() + of_labels)

    def log_likelihood_terms(self, X: ArrayLike, y: ArrayLike) -> tuple[Floats, float]:
        """The parts of the joint log-likelihood: Σ ln p(x | y) for each class, shape (K,), and Σ ln P(y)."""
        points, classes = self.checked_points(X), self.class_indices(y)
        checks.check_lengths(points, classes)
        by_class = np.zeros(len(self.labels))
        for k in range(len(self.labels)):
            density, members = self.log_densities.subset([k]), np.flatnonzero(classes == k)
            for block in blocks(len(members), self.dimension):
                by_class[k] += density(points[members[block]]).sum()
        return by_class, float(log_weights(self.priors)[classes].sum())

    def with_columns(self, columns: Columns | None) -> "Model":
        """The same model, with names for its features."""
        named = object.__new__(Model)
        vars(named).update(vars(self), columns=columns)
        return named

    def as_truth_for(self, model: Classifier) -> "Model":
        """The same classes with the features in another model's order, if both have names for them."""
        if not (model.columns and self.columns):
            return self
        wanted = Columns(model.columns.names, model.columns.required and self.columns.required)
        order = wanted.positions_in(self.columns.names, Message("The truth"))
        if order is None:
            return self
        covariances = self.covariances[:, order][:, :, order]
        return Model(self.means[:, order], covariances, self.priors, labels=self.labels, losses=self.losses)


def check_is_model(model: Classifier) -> None:
    if not isinstance(model, Model):
        raise InputError("This model does not say how the data are distributed. Pass a gda.Model.")


def check_two_classes(model: Model) -> None:
    check_is_model(model)
    if len(model.labels) != 2:
        raise InputError("This needs 2 classes, not {count}. Pick a pair of them.", count=len(model.labels))
