"""Labelled points, from any source."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

import gda
from gda.caching import cached_property
from gda.checks import Floats, Indices, Labels
from gda.memory import reserve_memory
from gda.messages import Message
from gda.simulation import GaussianPopulation, LogNormalPopulation, Population
from gda_ui.memory_budget import BUDGET

if TYPE_CHECKING:
    from gda.tables import Rows

# For each row's number, class and decisions, and for an id.
_BYTES_A_ROW, _BYTES_AN_ID = 24, 70


def memory_of(rows: "Dataset | Rows") -> int:
    """About how many bytes the rows take."""
    return rows.features.nbytes + len(rows.features) * (_BYTES_A_ROW + _BYTES_AN_ID * (rows.ids is not None))


def take_columns(features: Floats, columns: Sequence[int]) -> Floats:
    """These columns. A large table is not copied when all of it is used."""
    if list(columns) == list(range(features.shape[1])):
        return features
    reserve_memory(8 * len(features) * len(columns))
    taken = features[:, columns]
    BUDGET.count(taken, taken.nbytes)
    return taken


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows of features, each with its class. Names and notes are Messages, or a user's plain text."""

    kind: Literal["sample", "drawn", "typed", "table"]  # The bundled data sets are tables too.
    features: Floats  # (n, d)
    classes: Indices  # (n,), positions in class_names
    class_names: tuple[str, ...]
    feature_names: tuple[str, ...]
    notes: tuple[str, ...] = ()  # who collected the data, or how the file was read
    row_numbers: Indices | None = None  # (n,), in the file, from 1
    population: Population | None = None  # what the rows were drawn from, if that is known
    ids: Labels | None = None  # (n,), the cells of the column that identifies the rows
    id_name: str | None = None
    unlabelled: "Rows | None" = None  # the file's rows that have no class, never logged
    groupings: Mapping[str, Labels] = field(default_factory=dict)  # columns that could mark test rows
    unused_columns: tuple[str, ...] = ()  # the file's columns of numbers that are not features
    names_before_logs: tuple[str, ...] | None = None  # None unless the features are logarithms
    version: str = field(default_factory=lambda: secrets.token_hex(4), init=False)

    def __post_init__(self) -> None:
        if self.kind == "table":
            BUDGET.count(self.features, memory_of(self))
        if self.unlabelled:
            BUDGET.count(self.unlabelled.features, memory_of(self.unlabelled))

    @property
    def true_model(self) -> gda.Model | None:
        """The Gaussian classes that the rows were drawn from, if they were."""
        return self.population.model if isinstance(self.population, GaussianPopulation) else None

    @property
    def is_positive(self) -> bool:
        """Whether every value is positive, including any that a new sample could give."""
        stays_positive = self.population is None or isinstance(self.population, LogNormalPopulation)
        return stays_positive and bool(self.features.min(initial=1) > 0)

    @property
    def numeric_columns(self) -> list[str]:
        """The sorted names of all columns of numbers, which do not depend on the choice of features."""
        return sorted((*self.feature_names, *self.unused_columns))

    @cached_property
    def grouping_values(self) -> dict[str, list[str]]:
        """The different cells of each of the groupings, in order."""
        return {name: sorted(set(cells.tolist())) for name, cells in self.groupings.items()}

    def logarithms(self) -> "Dataset":
        """The same rows with the logarithm of every feature."""
        names = tuple(Message("ln {name}", name=name) for name in self.feature_names)
        logged = self.population.log_population if isinstance(self.population, LogNormalPopulation) else None
        reserve_memory(self.features.nbytes)
        return replace(
            self,
            features=np.log(self.features),
            feature_names=names,
            population=logged,
            names_before_logs=self.feature_names,
        )

    def subset(self, chosen: NDArray[np.bool_]) -> "Dataset":
        """Some of the rows. They keep their numbers, and the classes keep their positions."""
        numbers = np.arange(1, len(self.classes) + 1) if self.row_numbers is None else self.row_numbers
        reserve_memory(self.features[:1].nbytes * int(chosen.sum()))
        return replace(
            self,
            features=self.features[chosen],
            classes=self.classes[chosen],
            row_numbers=numbers[chosen],
            ids=None if self.ids is None else self.ids[chosen],
            groupings={},  # They serve only to choose such rows.
        )

    def without_feature(self, name: str) -> "Dataset":
        """The same rows with one column fewer."""
        kept = [k for k, other in enumerate(self.feature_names) if other != name]
        names, unlabelled = tuple(self.feature_names[k] for k in kept), self.unlabelled
        if unlabelled:
            unlabelled = replace(
                unlabelled, features=take_columns(unlabelled.features, kept), feature_names=names
            )
        return replace(
            self, features=take_columns(self.features, kept), feature_names=names, unlabelled=unlabelled
        )
