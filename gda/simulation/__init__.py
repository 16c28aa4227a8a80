"""Experiments with random samples. A seed always gives the same result.

- populations: sources of samples, which also know a classifier's true error.
- learning_curve: that error against the size of the training sample.
- monte_carlo: the error counted on a growing sample, beside the exact error.
"""

from gda.simulation.learning_curve import LearningCurves, learning_curves
from gda.simulation.monte_carlo import running_error
from gda.simulation.populations import (
    EmpiricalPopulation,
    GaussianPopulation,
    LogNormalPopulation,
    MixturePopulation,
    Population,
)

__all__ = [
    "EmpiricalPopulation", "GaussianPopulation", "LearningCurves", "LogNormalPopulation", "MixturePopulation",
    "Population", "learning_curves", "running_error",
]  # fmt: skip
