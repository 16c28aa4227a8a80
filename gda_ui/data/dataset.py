"""Labelled points, from any source."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

import gda
from gda.checks import Floats, Indices
from gda.messages import Message
from gda.simulation import GaussianPopulation, LogNormalPopulation, Population


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows of features, each with its class. Names and notes are Messages, or a user's plain text."""

    kind: Literal["sample", "drawn", "table"]  # The bundled data sets are tables too.
    features: Floats  # (n, d)
    classes: Indices  # (n,), positions in class_names
    class_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    notes: tuple[str, ...] = ()  # who collected the data, or how the file was read
    row_numbers: Indices | None = None  # (n,), in the file, from 1
    population: Population | None = None  # what the rows were drawn from, if that is known
    version: str = field(default_factory=lambda: secrets.token_hex(4), init=False)

    @property
    def true_model(self) -> gda.Model | None:
        """The Gaussian classes that the rows were drawn from, if they were."""
        return self.population.model if isinstance(self.population, GaussianPopulation) else None

    @property
    def is_positive(self) -> bool:
        """Whether every value is positive, including any that a new sample could give."""
        stays_positive = self.population is None or isinstance(self.population, LogNormalPopulation)
        return stays_positive and bool((self.features > 0).all())

    def logarithms(self) -> "Dataset":
        """The same rows with the logarithm of every feature."""
        names = tuple(Message("ln {name}", name=name) for name in self.feature_names)
        logged = self.population.log_population if isinstance(self.population, LogNormalPopulation) else None
        return replace(self, features=np.log(self.features), feature_names=names, population=logged)
