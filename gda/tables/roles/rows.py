"""The rows that have every feature, and why the others are left out."""

from collections import defaultdict
from collections.abc import Mapping
from types import MappingProxyType

import numpy as np
from numpy.typing import NDArray

from gda.checks import Indices, Labels, frozen
from gda.messages import Message
from gda.phrases import quoted
from gda.tables.layouts.columns import Column
from gda.tables.layouts.parsing import ParsedFile
from gda.tables.limits import MAX_CLASSES
from gda.tables.roles.guesses import identifies_rows
from gda.tables.table import Rows

_MAX_GROUPINGS = 20


def are_complete(features: list[Column]) -> NDArray[np.bool_]:
    return np.asarray(np.all([~np.isnan(column.values) for column in features], axis=0))


def take_rows(
    parsed: ParsedFile, features: list[Column], keep: NDArray[np.bool_], class_column: Column | None = None
) -> Rows:
    """The features of the rows to keep, and their ids if another column holds some."""
    others = (column for column in parsed.columns if column not in (*features, class_column))
    key = next((column for column in others if identifies_rows(parsed, column)), None)
    return Rows(
        features=frozen(np.column_stack([column.values[keep] for column in features])),
        feature_names=tuple(column.name for column in features),
        rows=frozen(parsed.rows[keep]),
        ids=frozen(key.texts[keep].astype(object)) if key else None,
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
    return MappingProxyType({column.name: frozen(column.texts[keep].astype(object)) for column in offered})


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
