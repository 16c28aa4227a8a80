"""Labelled points, from whatever source."""

import secrets
from dataclasses import dataclass, field, replace

import numpy as np

import gda
from gda.checks import Floats, Indices
from gda.simulation.populations import GaussianPopulation, LogNormal, Population


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows of features, each with its class. All its text is plain, and may be a user's."""

    name: str
    features: Floats  # (n, d)
    classes: Indices  # (n,), positions in class_names
    class_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    note: str = ""  # the credit, or how the file was read
    rows: Indices | None = None  # (n,), each row's number in its file, from 1
    population: Population | None = None  # what the rows were drawn from, if that is known
    version: str = field(default_factory=lambda: secrets.token_hex(4), init=False)

    @property
    def truth(self) -> gda.Model | None:
        """The Gaussian classes that the rows were drawn from, if they were."""
        return self.population.model if isinstance(self.population, GaussianPopulation) else None

    @property
    def can_be_logged(self) -> bool:
        """Whether every feature is positive, and so is every value that a new sample could give."""
        return (self.population is None or isinstance(self.population, LogNormal)) and bool(
            (self.features > 0).all()
        )

    def logged(self) -> "Dataset":
        """The same rows with the logarithm of every feature."""
        return replace(
            self,
            features=np.log(self.features),
            feature_names=tuple(f"ln {name}" for name in self.feature_names),
            population=self.population.logged if isinstance(self.population, LogNormal) else None,
        )
