"""Match classes and columns by name, where the input has names.

Mappings have names, and so do pandas objects, which are recognised without importing pandas.
"""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import COVARIANCE, LOSS, MEAN, Floats, Labels, Quantity, as_floats, as_labels, as_points
from gda.errors import InputError
from gda.messages import Message

Names: TypeAlias = tuple[Hashable, ...]
PerClass: TypeAlias = ArrayLike | Mapping[Any, ArrayLike]


def row_names(values: object) -> Names | None:
    """The keys of a mapping, or the index of a Series or DataFrame."""
    if isinstance(values, Mapping):
        return tuple(values)
    index = getattr(values, "index", None)
    # The `index` of a list is a method, not a list of names.
    return None if index is None or callable(index) else tuple(index)


def entries_of(values: PerClass) -> ArrayLike:
    """The values in the order that they came in, without their names."""
    entries: Any = values
    if row_names(values) is not None:
        entries = list(values.values() if isinstance(values, Mapping) else np.asarray(values))
    return cast("ArrayLike", entries)


@dataclass(frozen=True)
class ClassOrder:
    """The classes' labels in order. It puts values that have names into that order."""

    labels: Names
    aliases: Names | None = None  # other names for the same classes, in the same order
    source_rows: Names | None = None  # the index of the Series that the labels came in
    required: bool = True  # if not, a Series with other names is taken by position

    def arrange(self, values: PerClass, quantity: Quantity) -> ArrayLike:
        """One value for each class, in order. Values without names keep their order."""
        given, is_mapping = row_names(values), isinstance(values, Mapping)
        if given is None or (given == self.source_rows and not is_mapping):
            return entries_of(values)
        for names in (self.labels, self.aliases):
            if names is not None and _same_names(given, names):
                entries: Any = entries_of(values)
                return [entries[given.index(name)] for name in names]
        if not is_mapping and (_is_default_index(given) or not self.required):
            return entries_of(values)
        quoted = _quoted(self.labels)
        for name in given:
            if name not in self.labels:
                raise InputError(
                    "There is no class {name}. Use one of: {names}.", name=repr(name), names=quoted
                )
            if given.count(name) > 1:
                raise InputError(
                    "Class {name} has more than one {quantity}. Give one for every class.",
                    name=str(name),
                    quantity=quantity.singular,
                )
        missing = next(label for label in self.labels if label not in given)
        raise InputError(
            "Class {name} has no {quantity}. Give one for every class.",
            name=str(missing),
            quantity=quantity.singular,
        )


def class_order(labels: ArrayLike | None, means: PerClass, count: int) -> tuple[Labels, ClassOrder]:
    """The labels of a new model, and the order of its parameters."""
    rows = row_names(means)
    if labels is None and isinstance(means, Mapping):
        labels = list(means)
    checked = as_labels(labels, count)
    names = tuple(checked.tolist())
    # A table of means may use other names than the labels. Other parameters may then use those names too.
    aliases = rows if rows and (labels is None or set(rows).isdisjoint(names)) else None
    required = labels is not None or (rows is not None and not _is_default_index(rows))
    return checked, ClassOrder(names, aliases, row_names(labels), required)


def losses_in_order(losses: PerClass, order: ClassOrder) -> ArrayLike:
    """A loss table with its rows, the true classes, and its columns, the decisions, both in order."""
    table: Any = losses
    down, across = row_names(table), _frame_columns(table)
    if down is not None and across is not None:
        if _is_default_index(down) and len(down) == len(across) and set(down).isdisjoint(across):
            # Rows that have no names follow the columns, as in a covariance.
            down = across
        table = type(table)(np.transpose(order.arrange(table.T, LOSS)), index=list(down))
    rows: Any = order.arrange(table, LOSS)
    if isinstance(rows, list | tuple):
        rows = [order.arrange(row, LOSS) for row in rows]
    return cast("ArrayLike", rows)


@dataclass(frozen=True)
class Columns:
    """The names of a model's features. Unless they are required, other names are taken by position."""

    names: Names
    required: bool = True

    def positions_in(self, given: Names, subject: str) -> list[int] | None:
        """Where each of these features is among the given ones; None if they keep their order."""
        if given == self.names:
            return None
        if len(set(self.names)) == len(self.names) and all(given.count(name) == 1 for name in self.names):
            return [given.index(name) for name in self.names]
        if not self.required or _is_default_index(given) or _is_default_index(self.names):
            return None
        raise InputError(
            "{subject} has the columns {given}, but the model has {expected}. "
            "Use the model's names, each once, or give a plain array in the model's order.",
            subject=subject,
            given=_quoted(given),
            expected=_quoted(self.names),
        )


def columns_of(X: object, feature_names: Sequence[str] | None = None) -> Columns | None:
    """The columns of a DataFrame, or else the names that were given for those of an array."""
    if (names := _frame_columns(X)) is not None:
        return Columns(names)
    return None if feature_names is None else Columns(tuple(feature_names), required=False)


def points_in_order(X: ArrayLike, columns: Columns | None, dimension: int) -> Floats:
    """Checked points, with the columns of a DataFrame, or the entries of one of its rows, in order."""
    given = _frame_columns(X)
    if given is None and dimension > 1:
        given = _series_index(X)
    if columns is None or given is None or (positions := columns.positions_in(given, "X")) is None:
        return as_points(X, dimension)
    return as_points(np.asarray(X)[..., positions], dimension)


def parameters_in_order(
    means: PerClass, covariances: PerClass, order: ClassOrder
) -> tuple[Floats, Floats, Columns | None]:
    """The means and covariances, with classes and features in one order, and the features' names."""
    mean_rows: Any = order.arrange(means, MEAN)
    matrices: Any = order.arrange(covariances, COVARIANCE)
    mean_rows, matrices = (list(part) if isinstance(part, tuple) else part for part in (mean_rows, matrices))
    found = [_frame_columns(means)]
    if isinstance(mean_rows, list):
        found += map(_series_index, mean_rows)
    if isinstance(matrices, list):
        found += map(_frame_columns, matrices)
    columns = next((Columns(names) for names in found if names is not None), None)
    if columns and isinstance(mean_rows, list):
        mean_rows = [_features_in_order(row, columns, Message("A mean")) for row in mean_rows]
    if columns and isinstance(matrices, list):
        matrices = [_features_in_order(matrix, columns, Message("A covariance")) for matrix in matrices]
    return as_floats(mean_rows, MEAN.subject), as_floats(matrices, COVARIANCE.subject), columns


def _features_in_order(values: ArrayLike, columns: Columns, subject: str) -> ArrayLike:
    """A Series or a square DataFrame, with the features in order along each of its axes."""
    across = _frame_columns(values)
    down = _series_index(values) if across is None else row_names(values)
    if down is None:
        return values
    if across is not None and _is_default_index(down) and len(down) == len(across):
        # The rows of a covariance that have no names follow its columns.
        down = across
    array = np.asarray(values)
    for axis, names in enumerate((down, across)):
        if names is not None and (positions := columns.positions_in(names, subject)) is not None:
            array = array.take(positions, axis)
    return array


def _frame_columns(values: object) -> Names | None:
    # Look at the type, because pandas also offers a user's own names as attributes of the object.
    # An Arrow table has its data under `columns`, so `column_names` comes first.
    for attribute in ("column_names", "columns"):
        if hasattr(type(values), attribute):
            return tuple(getattr(values, attribute))
    return None


def _series_index(values: object) -> Names | None:
    return row_names(values) if getattr(values, "ndim", None) == 1 else None


def _same_names(given: Names, names: Names) -> bool:
    return len(given) == len(names) == len(set(names)) and set(given) == set(names)


def _is_default_index(names: Names) -> bool:
    """Whether these are only the numbers 0, 1, 2… that pandas gives when there are no names."""
    return names == tuple(range(len(names)))


def _quoted(names: Names) -> tuple[str, ...]:
    return tuple(map(repr, names))
