"""Dividing the rows into training data and test data."""

import re
import zlib
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from gda import InputError
from gda.estimation import stratified_holdout
from gda.messages import Message, plural
from gda.phrases import quoted, quoted_list
from gda_ui.data.dataset import Dataset
from gda_ui.links import DataKeys

# What tables call the two parts, and how they write no and yes.
_TRAINING_WORDS = {"train", "training", "训练", "训练集"}
_TEST_WORDS = {"test", "testing", "holdout", "测试", "测试集"}
_VALIDATION_WORDS = {"val", "valid", "validation", "dev", "验证", "验证集"}
_NO = {"0", "0.0", "f", "false", "n", "no", "否"}
_YES = {"1", "1.0", "t", "true", "y", "yes", "是"}
# Training, validation and test. A feature with more values, such as a shoe size, marks no rows.
_MAX_PARTS = 3
_PART_NAME = re.compile(r"(?:is|in|是否)?[\W_]*(.*?)[\W_]*(?:set|data|flag)?")
# The column that the reader adds when it joins files that each have a class column.
SOURCE_FILE = Message("Source file")


@dataclass(frozen=True)
class Holdout:
    """How test data are obtained. The fields of the other methods wait until those are chosen."""

    method: str = DataKeys.test.default  # "none", "share", "column" or "table"
    percent: int = DataKeys.test_share.default
    seed: int = DataKeys.test_seed.default
    marker: str = DataKeys.test_marker.default  # the checksum of a Marker


class Marker(NamedTuple):
    """A column, and the value that its test rows have."""

    column: str
    value: str

    @property
    def checksum(self) -> str:
        """What stands for it in a link, which holds none of a table's names."""
        return f"{zlib.crc32(ascii(tuple(self)).encode()):08x}"


class Split(NamedTuple):
    training: Dataset
    test: Dataset | None = None


def is_named_for_testing(name: str) -> bool:
    """Whether the name of a file, a sheet or a matrix says that it holds test data.

    >>> [is_named_for_testing(name) for name in ("Xtest", "zipTest2", "testset", "latest", "testosterone")]
    [True, True, True, False, False]
    """
    return _has_word(name, _TEST_WORDS)


def _has_word(name: str, words: set[str]) -> bool:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()
    return any(re.search(rf"(?<![a-z])x?{word}(?:set|data|x)?(?![a-z])", spaced) for word in words)


def markers(table: Dataset) -> dict[str, Marker]:
    """Every way to mark a table's test rows, by its checksum. Those that say so themselves come first."""
    found = evident_markers(table)
    for column, values in table.grouping_values.items():
        is_measurement = column in table.feature_names and len(values) > _MAX_PARTS
        if len(values) > 1 and table.feature_names != (column,) and not is_measurement:
            found += [Marker(column, value) for value in values]
    return {marker.checksum: marker for marker in found}


def evident_markers(table: Dataset) -> list[Marker]:
    """The columns that can only mean training and test, such as is_train with 0 and 1."""
    found = []
    for column, values in table.grouping_values.items():
        value = _evident_test_value(column, values)
        if value is not None and table.feature_names != (column,):
            found.append(Marker(column, value))
    return found


def _evident_test_value(column: str, values: list[str]) -> str | None:
    if column == SOURCE_FILE:
        tests = [value for value in values if is_named_for_testing(value)]
        return tests[0] if len(tests) == 1 and len(values) > 1 else None
    by_word = {value.casefold(): value for value in values}
    if len(by_word) < len(values):
        return None
    words = set(by_word)
    name = _PART_NAME.fullmatch(column.casefold())
    is_flag = len(words) == 2 and words & _NO and words & _YES
    if words & _TRAINING_WORDS and words <= _TRAINING_WORDS | _TEST_WORDS | _VALIDATION_WORDS:
        test_words = words & _TEST_WORDS or words & _VALIDATION_WORDS
    elif is_flag and name and name[1] in _TRAINING_WORDS:
        test_words = words & _NO
    elif is_flag and name and name[1] in _TEST_WORDS:
        test_words = words & _YES
    else:
        return None
    return by_word[test_words.pop()] if len(test_words) == 1 else None


def chosen_marker(table: Dataset, holdout: Holdout) -> Marker:
    marker = markers(table).get(holdout.marker)
    if marker is None:
        raise InputError("This table has no such column to mark its test rows. Choose one under “Test data”.")
    return marker


def without_marker(table: Dataset, marker: Marker) -> Dataset:
    """The table without the column that marks its test rows, if that was a feature."""
    if marker.column not in table.feature_names:
        return table
    note = Message("{column} is not used as a feature.", column=quoted(marker.column))
    return replace(table.without_feature(marker.column), notes=(*table.notes, note))


def split_rows(dataset: Dataset, holdout: Holdout) -> Split:
    """The rows to fit, and those that a share or a column holds out."""
    if holdout.method == "share":
        held_out = stratified_holdout(dataset.classes, holdout.percent, holdout.seed)
        if held_out.any():
            return Split(dataset.subset(~held_out), replace(dataset.subset(held_out), notes=()))
    elif holdout.method == "column":
        return _split_by_marker(dataset, chosen_marker(dataset, holdout))
    return Split(dataset)


def _split_by_marker(dataset: Dataset, marker: Marker) -> Split:
    """The notes of the test rows name any rows that are in neither part."""
    cells, unused_values = dataset.groupings[marker.column], _unused_values(dataset, marker)
    held_out, unused = cells == marker.value, np.isin(cells, unused_values)
    test = replace(dataset.subset(held_out), notes=())
    if not unused_values:
        return Split(dataset.subset(~held_out), test)
    note = plural(
        "{count:,} row of {values} is neither fitted nor tested.",
        "{count:,} rows of {values} are neither fitted nor tested.",
        count=int(unused.sum()),
        values=quoted_list(unused_values),
    )
    return Split(dataset.subset(~held_out & ~unused), replace(test, notes=(note,)))


def _unused_values(dataset: Dataset, marker: Marker) -> list[str]:
    """Validation rows are not fitted while the test rows are held out, nor the other way round."""
    values = dataset.grouping_values[marker.column]
    reserved = [value for value in values if _has_word(value, _TEST_WORDS | _VALIDATION_WORDS)]
    if marker.value not in reserved or reserved == values:
        return []
    return [value for value in reserved if value != marker.value]
