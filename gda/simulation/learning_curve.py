"""Learning curves: the mean true error of several learners against the size of their sample."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices, is_whole
from gda.errors import InputError
from gda.estimation import Learner
from gda.integration import ACCURACY
from gda.messages import Message
from gda.progress import steps
from gda.simulation.populations import Population

_MIN_REPEATS, _MAX_REPEATS, _SIZE_COUNT, _MAX_SIZE = 5, 40, 6, 2_000


@dataclass(frozen=True, eq=False)
class LearningCurves:
    """Each learner's results on the same samples. Every mapping is keyed by the learner's name."""

    sizes: Indices
    repeats: int
    errors: Mapping[str, Floats]  # (sizes, repeats); NaN where the sample could not be fitted
    separable: Mapping[str, Indices]  # how many samples of each size were separable
    refusals: Mapping[str, Message]  # why the learner last failed, if it ever did

    @cached_property
    def failures(self) -> dict[str, Indices]:
        """How many samples of each size could not be fitted. The means leave them out."""
        return {name: np.isnan(errors).sum(1) for name, errors in self.errors.items()}

    @cached_property
    def mean(self) -> dict[str, Floats]:
        """The mean error at each size; NaN where no sample could be fitted."""
        return {name: mean for name, (mean, _) in self._intervals.items()}

    @cached_property
    def low(self) -> dict[str, Floats]:
        """The bottom of the mean's 95% confidence interval; 0 where only one sample was fitted."""
        return {name: np.clip(mean - radius, 0, 1) for name, (mean, radius) in self._intervals.items()}

    @cached_property
    def high(self) -> dict[str, Floats]:
        """The top of that interval; 1 where only one sample was fitted."""
        return {name: np.clip(mean + radius, 0, 1) for name, (mean, radius) in self._intervals.items()}

    def compare(self, a: str, b: str) -> Indices:
        """At each size, −1 where a has the smaller error, +1 where b has, and 0 where it is unclear.

        This is a paired t-test at 5%, on the samples that both could fit.
        """
        difference, radius = _confidence_interval(self.errors[a] - self.errors[b])
        return np.where(np.abs(difference) > radius + ACCURACY, np.sign(difference), 0).astype(np.intp)

    @cached_property
    def _intervals(self) -> dict[str, tuple[Floats, Floats]]:
        return {name: _confidence_interval(errors) for name, errors in self.errors.items()}


def learning_curves(
    population: Population,
    learners: Mapping[str, Learner],
    *,
    sizes: Sequence[int] | None = None,
    repeats: int | None = None,
    seed: int = 0,
    progress: Callable[[float], None] | None = None,
) -> LearningCurves:
    """Fit every learner to the same seeded samples, and score each model on the population.

    By default there are about six `sizes`, evenly spaced on a log scale, and 40 `repeats` of each, or
    fewer for many classes or features. `progress` is called with the share that is done.
    """
    sizes = _default_sizes(population) if sizes is None else list(sizes)
    repeats = _default_repeats(population, len(sizes)) if repeats is None else repeats
    if not sizes or not all(is_whole(size, 1) for size in sizes):
        raise InputError("The size must be a whole number, 1 or more.")
    if not is_whole(repeats, 1):
        raise InputError("The number of repeats must be a whole number, 1 or more.")
    if not is_whole(seed):
        raise InputError("The seed must be a whole number, 0 or more.")
    errors = {name: np.full((len(sizes), repeats), np.nan) for name in learners}
    separable = {name: np.zeros(len(sizes), np.intp) for name in learners}
    refusals = {}
    for repeat in steps(range(repeats)):
        for row, size in enumerate(steps(sizes)):
            X, classes, error_of = population.trial(size, np.random.default_rng([seed, size, repeat]))
            for name, learn in steps(learners.items()):
                try:
                    model = learn(X, classes)
                except InputError as error:
                    refusals[name] = error.message
                    continue
                errors[name][row, repeat] = error_of(model)
                if getattr(model, "separable", False):
                    separable[name][row] += 1
        if progress:
            progress((repeat + 1) / repeats)
    return LearningCurves(np.array(sizes, np.intp), repeats, errors, separable, refusals)


def _default_sizes(population: Population) -> list[int]:
    smallest = max(5 * population.class_count, population.class_count + 2 * population.dimension)
    largest = min(32 * smallest, _MAX_SIZE, population.max_sample_size or _MAX_SIZE)
    smallest = min(smallest, max(2, largest // 4), largest)
    return sorted({round(size) for size in np.geomspace(smallest, largest, _SIZE_COUNT).tolist()})


def _default_repeats(population: Population, size_count: int) -> int:
    """Fewer as the work grows. A formula decides, not a clock, so that a seed gives one result."""
    count, dimension = population.class_count, population.dimension
    work = (count / 2) ** 1.25 * (1 + (dimension / 30) ** 2) * max(1, size_count / _SIZE_COUNT)
    return int(np.clip(round(_MAX_REPEATS / work), _MIN_REPEATS, _MAX_REPEATS))


def _confidence_interval(values: Floats) -> tuple[Floats, Floats]:
    """Each row's mean, leaving out NaN, and half the width of its 95% confidence interval."""
    from scipy.special import stdtrit

    counts = np.isfinite(values).sum(1)
    means = np.nansum(values, 1) / np.where(counts, counts, np.nan)
    freedom = np.maximum(counts - 1, 1)
    variances = np.nansum((values - means[:, None]) ** 2, 1) / freedom
    return means, np.where(counts > 1, stdtrit(freedom, 0.975) * np.sqrt(variances / (freedom + 1)), np.inf)
