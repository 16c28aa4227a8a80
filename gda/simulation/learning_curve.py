"""Learning curves: the mean true error of several learners against the size of their sample."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.errors import InputError
from gda.integration.confusion_matrix import ACCURACY
from gda.simulation.populations import Population

Learner = Callable[[Floats, Indices], Classifier]

_REPEATS, _FEWEST_REPEATS, _SIZES = 40, 5, 6


@dataclass(frozen=True, eq=False)
class Curves:
    """Each learner's results on the same samples. Every mapping is by the learner's name."""

    sizes: Indices
    repeats: int
    errors: Mapping[str, Floats]  # (sizes, repeats); NaN where the sample could not be fitted
    separable: Mapping[str, Indices]  # how many fits at each size found the classes separable
    refusals: Mapping[str, str]  # the last reason given by each learner that refused a sample

    @cached_property
    def unfit(self) -> dict[str, Indices]:
        """How many samples of each size could not be fitted. The means leave them out."""
        return {name: np.isnan(errors).sum(1) for name, errors in self.errors.items()}

    @cached_property
    def mean(self) -> dict[str, Floats]:
        """The mean error at each size; NaN where nothing could be fitted."""
        return {name: _interval(errors)[0] for name, errors in self.errors.items()}

    @cached_property
    def low(self) -> dict[str, Floats]:
        """The bottom of the mean's 95% band; 0 where there was only one fit."""
        return self._edge(-1)

    @cached_property
    def high(self) -> dict[str, Floats]:
        """The top of the mean's 95% band; 1 where there was only one fit."""
        return self._edge(1)

    def compare(self, a: str, b: str) -> Indices:
        """At each size, −1 where a errs less than b, +1 where it errs more, and 0 where it is unclear.

        This is a paired t-test at 5%, on the samples that both could fit.
        """
        gap, reach = _interval(self.errors[a] - self.errors[b])
        return np.where(np.abs(gap) > reach + ACCURACY, np.sign(gap), 0).astype(np.intp)

    def _edge(self, side: int) -> dict[str, Floats]:
        bands = {name: _interval(errors) for name, errors in self.errors.items()}
        return {name: np.clip(mean + side * reach, 0, 1) for name, (mean, reach) in bands.items()}


def learning_curves(
    population: Population,
    learners: Mapping[str, Learner],
    *,
    sizes: Sequence[int] | None = None,
    repeats: int | None = None,
    seed: int = 0,
    progress: Callable[[float], None] | None = None,
) -> Curves:
    """Fit every learner to the same seeded samples, and score each fit on the population.

    Args:
        learners: each takes X and y. One that raises InputError has that sample counted as unfit.
        sizes: by default about six, evenly spaced in their logarithm.
        repeats: samples of each size; by default 40, or fewer for many classes or features.
        progress: called with the share that is done, up to 1.
    """
    chosen = _default_sizes(population) if sizes is None else list(sizes)
    repeats = _default_repeats(population, chosen) if repeats is None else repeats
    for what, numbers, least in ("size", chosen, 1), ("number of repeats", [repeats], 1), ("seed", [seed], 0):
        if not numbers or not all(np.issubdtype(type(n), np.integer) and n >= least for n in numbers):
            raise InputError(f"The {what} must be a whole number, {least} or more.")
    errors = {name: np.full((len(chosen), repeats), np.nan) for name in learners}
    separable = {name: np.zeros(len(chosen), np.intp) for name in learners}
    refusals = {}
    for repeat in range(repeats):
        for row, size in enumerate(chosen):
            X, classes, error_of = population.trial(size, np.random.default_rng([seed, size, repeat]))
            for name, learn in learners.items():
                try:
                    model = learn(X, classes)
                except InputError as refusal:
                    refusals[name] = str(refusal)
                    continue
                errors[name][row, repeat] = error_of(model)
                separable[name][row] += getattr(model, "separable", False)
        if progress:
            progress((repeat + 1) / repeats)
    return Curves(np.array(chosen, np.intp), repeats, errors, separable, refusals)


def _default_sizes(population: Population) -> list[int]:
    smallest = max(5 * population.class_count, population.class_count + 2 * population.dimension)
    largest = min(32 * smallest, 2_000, population.largest or 2_000)
    smallest = min(smallest, max(2, largest // 4), largest)
    return sorted({round(size) for size in np.geomspace(smallest, largest, _SIZES).tolist()})


def _default_repeats(population: Population, sizes: list[int]) -> int:
    """Fewer as the work grows, by a formula rather than a clock, so that a seed gives one result."""
    count, dimension = population.class_count, population.dimension
    work = (count / 2) ** 1.25 * (1 + (dimension / 30) ** 2) * max(1, len(sizes) / _SIZES)
    return int(np.clip(round(_REPEATS / work), _FEWEST_REPEATS, _REPEATS))


def _interval(values: Floats) -> tuple[Floats, Floats]:
    """Each row's mean, leaving out NaN, and half the width of its 95% confidence interval."""
    from scipy.special import stdtrit

    counts = np.isfinite(values).sum(1)
    means = np.nansum(values, 1) / np.where(counts, counts, np.nan)
    freedom = np.maximum(counts - 1, 1)
    variances = np.nansum((values - means[:, None]) ** 2, 1) / freedom
    return means, np.where(counts > 1, stdtrit(freedom, 0.975) * np.sqrt(variances / (freedom + 1)), np.inf)
