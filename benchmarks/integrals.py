"""The Bayes risk in each dimension, beside sampling to the same accuracy and beside gx2."""

import statistics
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

import gda
from benchmarks.results import Row
from gda.checks import Floats

_Result = TypeVar("_Result")

_SCENES, _SAMPLE_SIZE = 20, 30_000
_VIEW = (-6, 6, -6, 6)
_TIME_UNITS = [("years", 365 * 86_400.0), ("days", 86_400.0), ("h", 3600.0), ("s", 1.0), ("ms", 1e-3)]


class Problem(NamedTuple):
    """A kind of random scene."""

    name: str
    classes: int
    features: int
    has_losses: bool = False

    def model(self, seed: int) -> gda.Model:
        """Overlapping classes with covariances of their own. Losses are at most 1, like an error."""
        random, count, dimension = np.random.default_rng(seed), self.classes, self.features
        roots = random.normal(size=(count, dimension, dimension))
        covariances = roots @ roots.mT / dimension + 0.2 * np.eye(dimension)
        means = 2 * random.normal(size=(count, dimension)) / np.sqrt(dimension)
        losses = random.uniform(0.2, 1, (count, count)) * (1 - np.eye(count)) if self.has_losses else None
        return gda.Model(means, covariances, random.uniform(0.3, 1, count), losses=losses)


_TWO_CLASSES = [Problem(f"2 classes, d = {dimension}", 2, dimension) for dimension in (1, 3, 6, 20)]
_FIVE_WITH_LOSSES = Problem("5 classes with a loss table, d = 2", 5, 2, has_losses=True)
_MORE_CLASSES = [
    Problem("5 classes, d = 1", 5, 1),
    Problem("3 classes, d = 3", 3, 3),
    Problem("5 classes, d = 3", 5, 3),
    Problem("4 classes, d = 6", 4, 6),
    Problem("3 classes with a loss table, d = 2", 3, 2, has_losses=True),
    _FIVE_WITH_LOSSES,
    Problem("3 classes with a loss table, d = 3", 3, 3, has_losses=True),
]


def _timed(work: Callable[[], _Result]) -> tuple[_Result, float]:
    """The result, and the seconds of CPU that it took."""
    start = time.process_time()
    return work(), time.process_time() - start


def _spread(seconds: list[float]) -> str:
    """The median and the range."""
    median = statistics.median(seconds)
    name, unit = next((pair for pair in _TIME_UNITS if median >= pair[1]), _TIME_UNITS[-1])
    middle, least, most = (float(f"{value / unit:.2g}") for value in (median, min(seconds), max(seconds)))
    return f"{middle:,g} {name} ({least:,g} to {most:,g})"


def _least_risks(model: gda.Model, points: Floats) -> Floats:
    return np.asarray(model.risks(points).min(1))


def _sampled_variance(model: gda.Model) -> float:
    """The variance of one point's least conditional risk, which is less than that of its counted loss."""
    points, _ = model.sample(_SAMPLE_SIZE, seed=0)
    return float(_least_risks(model, points).var())


def _beside_sampling(problem: Problem) -> Row:
    ours, sampling, accuracies = [], [], []
    gda.bayes_risk(problem.model(_SCENES))  # The first call imports SciPy.
    for seed in range(_SCENES):
        model = problem.model(seed)
        ours.append(_timed(partial(gda.bayes_risk, model))[1])
        accuracies.append(gda.integration_accuracy(model))
        variance, seconds = _timed(partial(_sampled_variance, model))
        # The number of points at which two standard errors equal the accuracy.
        sampling.append(seconds / _SAMPLE_SIZE * 4 * variance / accuracies[-1] ** 2)
    work = f"Bayes risk of {problem.name}, to {statistics.median(accuracies):.0e}"
    return Row(work, _spread(ours), f"sampling, extrapolated: {_spread(sampling)}")


def _gx2_error(model: gda.Model) -> float:
    import gx2

    means, covariances, priors = model.means, model.covariances, model.priors
    precisions = np.linalg.inv(covariances)
    weights: Floats = (precisions @ means[..., None])[..., 0]
    biases = np.log(priors) - ((weights * means).sum(1) + np.linalg.slogdet(covariances)[1]) / 2
    quad = {
        "q2": (precisions[1] - precisions[0]) / 2,
        "q1": weights[0] - weights[1],
        "q0": biases[0] - biases[1],
    }
    # At its defaults it can warn that it has not converged; the row gives how far off it is.
    with warnings.catch_warnings(action="ignore"):
        error = gx2.norm_err(means[0], covariances[0], means[1], covariances[1], quad, *priors)
    return float(np.ravel(error)[0])


def _beside_gx2(problem: Problem) -> Row:
    ours, peer, gaps = [], [], []
    _gx2_error(problem.model(_SCENES))  # The first call imports it.
    for seed in range(_SCENES):
        model = problem.model(seed)
        (error, seconds), (peer_error, peer_seconds) = (
            _timed(partial(f, model)) for f in (gda.error_rate, _gx2_error)
        )
        ours.append(seconds)
        peer.append(peer_seconds)
        gaps.append(abs(error - peer_error))
    agreement = f"agrees to {statistics.median(gaps):.0e}, at worst {max(gaps):.0e}"
    return Row(f"Bayes error of {problem.name}", _spread(ours), f"gx2: {_spread(peer)}; {agreement}")


def _edit(model: gda.Model) -> float:
    """What a finished drag needs: the boundary and the risk."""
    gda.boundary(model, _VIEW)
    return gda.bayes_risk(model)


def _edit_beside_grid(problem: Problem) -> Row:
    ticks = np.linspace(*_VIEW[:2], 500)
    grid = np.dstack(np.meshgrid(ticks, ticks)).reshape(-1, 2)
    ours, peer = [], []
    for seed in range(_SCENES):
        model = problem.model(seed)
        ours.append(_timed(partial(_edit, model))[1])
        peer.append(_timed(partial(_least_risks, model, grid))[1])
    work = f"Boundary and risk of {problem.name}"
    return Row(work, _spread(ours), f"only the least risks on a 500 × 500 grid: {_spread(peer)}")


def run() -> Iterator[Row]:
    """Each row has the median CPU time over seeded scenes, with the least and the most."""
    yield from map(_beside_sampling, _TWO_CLASSES + _MORE_CLASSES)
    yield _edit_beside_grid(_FIVE_WITH_LOSSES)
    yield from map(_beside_gx2, _TWO_CLASSES)
