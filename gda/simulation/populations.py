"""Sources of samples that can also say how often a classifier errs on all that they hold.

Classes are positions, 0 to K − 1. A classifier must be labelled with those, though it may lack some.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.errors import InputError
from gda.estimation.scatter import as_sample
from gda.integration.confusion_matrix import confusion, error_rate
from gda.model import Model

Seed = int | np.random.Generator | None

# Rows that score a classifier where no integral does. Their seed is one that no user will pick.
_TEST_ROWS, _TEST_SEED, _HELD_OUT = 30_000, 2**61 - 1, 4_000


class Trial(NamedTuple):
    """A sample to fit, and how to score what was fitted to it."""

    X: Floats
    classes: Indices
    error_of: Callable[[Classifier], float]


class Population(Protocol):
    """Where samples come from."""

    class_count: int
    dimension: int
    exact: bool  # whether errors are integrals rather than counts
    largest: int | None = None  # the most rows that a sample can have

    @property
    def bayes_error(self) -> float | None:
        """The least error that any classifier can have, if it is known."""

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        """n rows and their classes."""

    def error_of(self, model: Classifier) -> float:
        """The chance that the model decides wrongly."""

    def trial(self, n: int, seed: Seed) -> Trial:
        """A sample, with a score that its own rows do not flatter."""
        return Trial(*self.sample(n, seed), self.error_of)


class Mixture(Population):
    """Classes that are mixtures of Gaussians. Errors are exact in 2-D, and otherwise counted.

    Args:
        components: every Gaussian, with its share of the whole population as its prior.
        owners: the class of each.
    """

    def __init__(self, components: Model, owners: ArrayLike) -> None:
        self.components = Model(components.means, components.covariances, components.priors)
        self.owners = np.array(owners)
        found = np.unique(self.owners).tolist()
        if self.owners.shape != components.priors.shape or found != list(range(max(2, len(found)))):
            raise InputError("Give each component's class, numbering 2 or more classes from 0 without gaps.")
        self.owners = self.owners.astype(np.intp)
        self.class_count, self.dimension = len(found), components.means.shape[1]
        self.exact = self.dimension == 2
        self._truths: dict[int, list[tuple[Indices, Model]]] = {}

    @cached_property
    def bayes_error(self) -> float | None:
        """By the midpoint rule around each component, to about 1e-4. None unless 2-D."""
        if not self.exact:
            return None
        ticks = np.linspace(-6, 6, 241)
        grid = np.stack(np.meshgrid(ticks, ticks), -1).reshape(-1, 2)
        weights = np.exp(-(grid**2).sum(1) / 2)
        parts, membership = self.components, np.eye(self.class_count)[self.owners]
        risks = [
            weights @ (1 - (parts.predict_proba(mean + grid @ factor.T) @ membership).max(1))
            for mean, factor in zip(parts.means, parts._factors, strict=True)
        ]
        return float(parts.priors @ risks / weights.sum())

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        X, picks = self.components.sample(n, seed)
        return X, self.owners[picks]

    def error_of(self, model: Classifier) -> float:
        if not self.exact:
            return _share_wrong(model, *self._test_rows)
        error = 0.0
        for group, truth in self._in_groups(len(model.labels)):
            # Classes are matched by label when they can be, which may reorder the rows.
            order = model.labels if set(model.labels.tolist()) == set(truth.labels.tolist()) else truth.labels
            masses = confusion(model, truth)[np.argsort(order)][: len(group)]
            wrong = model.labels != self.owners[group, None]
            error += self.components.priors[group] @ (masses * wrong).sum(1)
        return float(error)

    def _in_groups(self, count: int) -> list[tuple[Indices, Model]]:
        """The components as models of `count` classes, as `confusion` wants. The last is padded."""
        if count not in self._truths:
            parts, total = self.components, len(self.owners)
            groups = np.split(np.arange(total), range(count, total, count))
            self._truths[count] = [
                (group, Model(parts.means[padded], parts.covariances[padded]))
                for group in groups
                for padded in [np.resize(group, count)]
            ]
        return self._truths[count]

    @cached_property
    def _test_rows(self) -> tuple[Floats, Indices]:
        return self.sample(_TEST_ROWS, _TEST_SEED)


class GaussianPopulation(Mixture):
    """One Gaussian a class. `model` is the one given, labelled by position and without costs."""

    def __init__(self, model: Model) -> None:
        super().__init__(model, np.arange(len(model.labels)))
        self.model = self.components

    @cached_property
    def bayes_error(self) -> float | None:
        """Exact. None unless 2-D."""
        return error_rate(self.model) if self.exact else None


class LogNormal(Population):
    """Skewed, positive features whose logarithms, `logged`, follow the model."""

    def __init__(self, model: Model) -> None:
        self.logged = GaussianPopulation(model)
        self.class_count, self.dimension, self.exact = self.logged.class_count, self.logged.dimension, False

    @property
    def bayes_error(self) -> float | None:
        """The model's, as taking logarithms loses nothing."""
        return self.logged.bayes_error

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        X, classes = self.logged.sample(n, seed)
        return np.exp(X), classes

    def error_of(self, model: Classifier) -> float:
        # Averaging the true chance of a mistake at each row is steadier than counting mistakes.
        X, posteriors = self._test_rows
        return float(1 - posteriors[np.arange(len(X)), model.predict(X)].mean())

    @cached_property
    def _test_rows(self) -> tuple[Floats, Floats]:
        logs, _ = self.logged.sample(_TEST_ROWS, _TEST_SEED)
        return np.exp(logs), self.logged.model.predict_proba(logs)


class Rows(Population):
    """Real data. A trial fits some rows and scores others, of which it keeps a quarter or 4,000."""

    def __init__(self, X: ArrayLike, classes: ArrayLike) -> None:
        rows = as_sample(X, classes)
        self.X, self.classes = rows.points, rows.classes
        self.class_count, self.dimension, self.exact = len(rows.labels), self.X.shape[1], False
        self.largest = len(self.X) - min(_HELD_OUT, max(1, len(self.X) // 4))

    @property
    def bayes_error(self) -> None:
        return None

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        return self.trial(n, seed)[:2]

    def error_of(self, model: Classifier) -> float:
        """On all the rows, so including any that the model was fitted to."""
        return _share_wrong(model, self.X, self.classes)

    def trial(self, n: int, seed: Seed) -> Trial:
        if not 0 <= n <= (self.largest or 0):
            raise InputError(f"A sample of {n} leaves too few rows to score on. Use 0 to {self.largest}.")
        drawn = np.random.default_rng(seed).choice(len(self.X), min(len(self.X), n + _HELD_OUT), False)
        held_out = self.X[drawn[n:]], self.classes[drawn[n:]]
        return Trial(self.X[drawn[:n]], self.classes[drawn[:n]], lambda model: _share_wrong(model, *held_out))


def _share_wrong(model: Classifier, X: Floats, classes: Indices) -> float:
    return float((model.predict(X) != classes).mean())
