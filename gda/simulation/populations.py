"""Populations: sources of samples that can also give a classifier's true error.

Classes are the positions 0 to K − 1. A classifier must have those as its labels, but may lack some.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.errors import InputError
from gda.estimation import as_sample
from gda.integration import confusion, error_rate
from gda.model import Model

Seed = int | np.random.Generator | None

# The rows that score a classifier where no integral can. No user will pick their seed.
_TEST_ROWS, _TEST_SEED = 30_000, 2**61 - 1
# The most rows of real data that score a trial.
_MAX_HELD_OUT = 4_000


class Trial(NamedTuple):
    """A training sample, and a function that scores a model fitted to it."""

    X: Floats
    classes: Indices
    error_of: Callable[[Classifier], float]


class Population(Protocol):
    """Where samples come from."""

    class_count: int
    dimension: int
    exact: bool = False  # whether errors are integrated, not counted
    max_sample_size: int | None = None

    @property
    def bayes_error(self) -> float | None:
        """The least error that any classifier can have, if it is known."""

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        """n rows and their classes."""

    def error_of(self, model: Classifier) -> float:
        """The probability that the model decides wrongly."""

    def trial(self, n: int, seed: Seed) -> Trial:
        """A sample of n rows, and a score that does not use those rows."""
        return Trial(*self.sample(n, seed), self.error_of)


class MixturePopulation(Population):
    """Classes that are mixtures of Gaussians. Errors are exact in 2-D, and otherwise counted.

    `components` holds every Gaussian, with its share of the whole population as its prior, and
    `component_classes` gives the class of each.
    """

    def __init__(self, components: Model, component_classes: ArrayLike) -> None:
        self.components = Model(components.means, components.covariances, components.priors)
        classes = np.array(component_classes)
        distinct = np.unique(classes).tolist()
        if classes.shape != components.priors.shape or distinct != list(range(max(2, len(distinct)))):
            raise InputError("Give each component's class, numbering 2 or more classes from 0 without gaps.")
        self.component_classes = classes.astype(np.intp)
        self.class_count, self.dimension = len(distinct), components.dimension
        self.exact = self.dimension == 2
        self._groups_by_size: dict[int, list[tuple[Indices, Model]]] = {}

    @cached_property
    def bayes_error(self) -> float | None:
        """By the midpoint rule around each component, to about 1e-4. None unless 2-D."""
        if not self.exact:
            return None
        ticks = np.linspace(-6, 6, 241)
        grid = np.stack(np.meshgrid(ticks, ticks), -1).reshape(-1, 2)
        weights = np.exp(-(grid**2).sum(1) / 2)
        components, membership = self.components, np.eye(self.class_count)[self.component_classes]
        errors = []
        for k, mean in enumerate(components.means):
            posteriors = components.predict_proba(mean + components.covariance_of(k).colourise(grid))
            errors.append(weights @ (1 - (posteriors @ membership).max(1)))
        return float(components.priors @ errors / weights.sum())

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        X, components = self.components.sample(n, seed)
        return X, self.component_classes[components]

    def error_of(self, model: Classifier) -> float:
        if not self.exact:
            return _counted_error(model, *self._test_rows)
        error = 0.0
        for group, truth in self._groups(len(model.labels)):
            # `confusion` matches classes by label when it can, which may reorder its rows.
            order = model.labels if set(model.labels.tolist()) == set(truth.labels.tolist()) else truth.labels
            probabilities = confusion(model, truth)[np.argsort(order)][: len(group)]
            wrong = model.labels != self.component_classes[group, None]
            error += self.components.priors[group] @ np.where(wrong, probabilities, 0).sum(1)
        return float(error)

    def _groups(self, size: int) -> list[tuple[Indices, Model]]:
        """The components in groups, because `confusion` needs a truth with as many classes as the model.

        The last group's model is filled up by repeating its components.
        """
        if size not in self._groups_by_size:
            means, covariances = self.components.means, self.components.covariances
            groups = np.split(np.arange(len(means)), range(size, len(means), size))
            filled = [np.resize(group, size) for group in groups]
            truths = [Model(means[members], covariances[members]) for members in filled]
            self._groups_by_size[size] = list(zip(groups, truths, strict=True))
        return self._groups_by_size[size]

    @cached_property
    def _test_rows(self) -> tuple[Floats, Indices]:
        return self.sample(_TEST_ROWS, _TEST_SEED)


class GaussianPopulation(MixturePopulation):
    """One Gaussian for each class. `model` is the one given, labelled by position and without costs."""

    def __init__(self, model: Model) -> None:
        super().__init__(model, np.arange(len(model.labels)))
        self.model = self.components

    @cached_property
    def bayes_error(self) -> float | None:
        """Exact. None unless 2-D."""
        return error_rate(self.model) if self.exact else None


class LogNormalPopulation(Population):
    """Skewed, positive features whose logarithms follow the model."""

    def __init__(self, model: Model) -> None:
        self.log_population = GaussianPopulation(model)
        self.class_count, self.dimension = model.means.shape

    @property
    def bayes_error(self) -> float | None:
        """The same as the model's, because taking logarithms loses no information."""
        return self.log_population.bayes_error

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        logs, classes = self.log_population.sample(n, seed)
        return np.exp(logs), classes

    def error_of(self, model: Classifier) -> float:
        # The mean probability of a mistake at each row has less variance than a count of mistakes.
        X, posteriors = self._test_rows
        return float(1 - posteriors[np.arange(len(X)), model.predict(X)].mean())

    @cached_property
    def _test_rows(self) -> tuple[Floats, Floats]:
        logs, _ = self.log_population.sample(_TEST_ROWS, _TEST_SEED)
        return np.exp(logs), self.log_population.model.predict_proba(logs)


class EmpiricalPopulation(Population):
    """Real data. A trial is scored on other rows than its own: at least a quarter of all, or 4,000."""

    def __init__(self, X: ArrayLike, classes: ArrayLike) -> None:
        rows = as_sample(X, classes)
        self.X, self.classes = rows.points, rows.classes
        self.class_count, self.dimension = len(rows.labels), self.X.shape[1]
        self.max_sample_size = len(self.X) - min(_MAX_HELD_OUT, max(1, len(self.X) // 4))

    @property
    def bayes_error(self) -> None:
        return None

    def sample(self, n: int, seed: Seed) -> tuple[Floats, Indices]:
        return self.trial(n, seed)[:2]

    def error_of(self, model: Classifier) -> float:
        """On all the rows, including any that the model was fitted to."""
        return _counted_error(model, self.X, self.classes)

    def trial(self, n: int, seed: Seed) -> Trial:
        if not 0 <= n <= (self.max_sample_size or 0):
            raise InputError(
                "A sample of {size} leaves too few rows to score on. Use 0 to {limit}.",
                size=n,
                limit=self.max_sample_size,
            )
        total = len(self.X)
        drawn = np.random.default_rng(seed).choice(total, min(total, n + _MAX_HELD_OUT), replace=False)
        training, held_out = drawn[:n], (self.X[drawn[n:]], self.classes[drawn[n:]])
        return Trial(self.X[training], self.classes[training], lambda model: _counted_error(model, *held_out))


def _counted_error(model: Classifier, X: Floats, classes: Indices) -> float:
    return float((model.predict(X) != classes).mean())
