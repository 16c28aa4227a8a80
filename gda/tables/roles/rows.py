"""The rows that have every feature, and why the others are left out."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from gda.checks import Indices, Labels, frozen
from gda.memory import reserve_memory
from gda.messages import Message
from gda.phrases import quoted
from gda.progress import checkpoint
from gda.tables.layouts.columns import Column
from gda.tables.layouts.parsing import ParsedFile
from gda.tables.limits import MAX_CLASSES
from gda.tables.roles.guesses import identifies_rows
from gda.tables.table import Rows
from gda.tables.texts import Texts

_MAX_GROUPINGS = 20
# For its number, its class and its id, and for the arrays and lists that these are found with.
_BYTES_A_ROW = 100


class _Groupings(Mapping[str, Labels]):
    """Columns that are unpacked only when asked for, since most are never used."""

    def __init__(self, columns: dict[str, Texts], keep: NDArray[np.bool_]) -> None:
        self._columns, self._keep = columns, keep

    def __getitem__(self, name: str) -> Labels:
        return frozen(self._columns[name].as_array(self._keep))

    def __iter__(self) -> Iterator[str]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


def reserve_features(parsed: ParsedFile, features: list[Column]) -> None:
    reserve_memory(len(parsed.rows) * (8 * len(features) + _BYTES_A_ROW))


def are_complete(features: list[Column]) -> NDArray[np.bool_]:
    complete = np.ones(len(features[0].texts), bool)
    for column in features:
        complete &= ~np.isnan(column.values)
    return complete


def take_rows(
    parsed: ParsedFile, features: list[Column], keep: NDArray[np.bool_], class_column: Column | None = None
) -> Rows:
    """The features of the rows to keep, and their ids if another column holds some."""
    others = (column for column in parsed.columns if column not in (*features, class_column))
    key = next((column for column in others if identifies_rows(parsed, column)), None)
    values = np.empty((int(keep.sum()), len(features)))
    for j, column in enumerate(features):
        checkpoint()
        values[:, j] = column.values[keep]
    return Rows(
        features=frozen(values),
        feature_names=tuple(column.name for column in features),
        rows=frozen(parsed.rows[keep]),
        ids=frozen(key.texts.as_array(keep)) if key else None,
        id_name=key.name if key else None,
        doubts=(),
        rows_left_out=MappingProxyType({}),
    )


def groupings(
    parsed: ParsedFile, features: list[Column], keep: NDArray[np.bool_], class_column: Column
) -> Mapping[str, Labels]:
    """The cells of the other columns that have few values. Those that are features come last."""
    others = [column for column in parsed.columns if column is not class_column]
    few = [column for column in others if 2 <= len(column.spellings) <= MAX_CLASSES]
    offered = sorted(few, key=lambda column: column in features)[:_MAX_GROUPINGS]
    return _Groupings({column.name: column.texts for column in offered}, keep)


def rows_left_out(
    parsed: ParsedFile, features: list[Column], has_class: NDArray[np.bool_]
) -> Mapping[Message, Indices]:
    """The rows' numbers by the first reason to leave them out, in the order of the file."""
    left_out: dict[Message, list[int]] = defaultdict(list)
    for row, reason in parsed.left_out.items():
        left_out[reason].append(row)
    left_out[Message("The class is missing.")] = parsed.rows[~has_class].tolist()
    remaining = has_class.copy()
    for column in features:
        is_text, is_absent = remaining & column.is_text, remaining & np.isnan(column.values)
        name, cell = quoted(column.name), quoted(column.texts[is_text.argmax()])
        unusable = Message("{name} holds unusable values, such as {cell}.", name=name, cell=cell)
        left_out[unusable] = parsed.rows[is_text].tolist()
        left_out[Message("{name} is missing.", name=name)] = parsed.rows[is_absent & ~is_text].tolist()
        remaining &= ~is_absent
    found = {reason: np.unique(rows) for reason, rows in left_out.items() if rows}
    return MappingProxyType(dict(sorted(found.items(), key=lambda item: item[1][0])))
