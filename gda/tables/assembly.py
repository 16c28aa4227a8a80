"""The quick half of reading: give the columns their roles, and keep the rows that are whole."""

from collections.abc import Iterable
from types import MappingProxyType

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.tables.classes import read_classes, too_many
from gda.tables.columns import Column
from gda.tables.label_file import match_rows
from gda.tables.limits import MAX_CLASSES
from gda.tables.roles import feature_doubts, guess_label, why_no_feature
from gda.tables.splitting import SEPARATORS
from gda.tables.surveying import Survey
from gda.tables.table import Format, Table
from gda.tables.wording import quoted, row_list, some


def assemble(
    found: Survey,
    label: str | int | None = None,
    features: Iterable[str | int] | None = None,
    labels: Survey | None = None,
    match_case: bool = False,
) -> Table:
    """The table with this class column and these features. With `labels`, `label` is a column of that."""
    if len(found.rows) < 2:
        raise InputError("The table has fewer than two rows of data. Give each observation a row of its own.")
    doubts = list(found.doubts)
    if isinstance(features, str | int):
        features = [features]
    asked = None if features is None else list(dict.fromkeys(_find(found, key) for key in features))
    home = labels or found
    if label is not None:
        target = _find(home, label)
    elif labels and len(labels.columns) == 1:
        target = labels.columns[0]
    else:
        target = guess_label(home, [column for column in home.columns if column not in (asked or ())], doubts)
    classes, names = read_classes(target, found.format.missing, match_case, doubts)
    if labels:
        classes = classes[match_rows(found, labels)]
    chosen, columns_left_out = _features(found, target, asked)
    doubts += [doubt for column in chosen for doubt in feature_doubts(column)]

    keep, rows_left_out = _whole_rows(found, chosen, classes)
    counts = np.bincount(classes[keep], minlength=len(names))
    present = [name for name, count in zip(names, counts, strict=True) if count]
    _check_classes(target, present, rows_left_out)
    if lost := [name for name in names if name not in present]:
        doubts.append(f"No whole row is left of {some(lost)}.")
    if lone := [name for name, count in zip(names, counts, strict=True) if count == 1]:
        doubts.append(f"Only one row has the class {some(lone)}. Check for a slip of the pen.")
    if len(keep) < 0.9 * len(found.rows):
        doubts.append(
            f"Only {len(keep):,} of {len(found.rows):,} rows are whole. Fewer features may keep more."
        )

    classes = (np.cumsum(counts > 0) - 1)[classes[keep]]
    values = np.empty((len(keep), len(chosen)))
    for j, column in enumerate(chosen):
        values[:, j] = column.values[keep]
    # Fixed-width strings would give every row the room of the longest name.
    texts = np.array(present, dtype=str if max(map(len, present)) <= 40 else object)[classes]
    rows = found.rows[keep]
    for array in (values, texts, classes, rows):
        array.flags.writeable = False
    notes = (
        describe(found.format),
        "The classes come from the second file." if labels else f"The class is {quoted(target.name)}.",
        *doubts,
        *(f"Left out the column {quoted(name)}: {why}." for name, why in columns_left_out.items()),
        *(f"Left out {row_list(numbers)}: {why}." for why, numbers in rows_left_out.items()),
    )
    return Table(
        features=values,
        labels=texts,
        feature_names=tuple(column.name for column in chosen),
        notes=notes,
        classes=classes,
        class_names=tuple(present),
        rows=rows,
        label_name=None if labels else target.name,
        format=found.format,
        doubts=tuple(doubts),
        columns_left_out=MappingProxyType(columns_left_out),
        rows_left_out=MappingProxyType(rows_left_out),
    )


def describe(form: Format) -> str:
    """How a file was read, in a sentence."""
    parts = [f"the sheet {quoted(str(form.sheet))}" if form.sheet else f"{form.encoding} text"]
    if form.separator and (form.separator in SEPARATORS or form.separator.isprintable()):
        parts.append(f"separated by {SEPARATORS.get(form.separator, quoted(form.separator))}")
    if form.decimal == ",":
        parts.append("with decimal commas")
    parts.append(f"with column names in row {form.header}" if form.header else "with no row of column names")
    return f"Read as {', '.join(parts)}."


def _find(found: Survey, key: str | int) -> Column:
    columns = found.columns
    if isinstance(key, int | np.integer) and -len(columns) <= key < len(columns):
        return columns[key]
    exact = [column for column in columns if column.name == key]
    loose = [column for column in columns if column.name.casefold() == " ".join(str(key).split()).casefold()]
    if isinstance(key, str) and len(exact or loose) == 1:
        return (exact or loose)[0]
    raise InputError(
        f"There is no column {quoted(str(key))}. Choose from {some([column.name for column in columns])}, "
        f"or give a position from 0 to {len(columns) - 1}."
    )


def _features(
    found: Survey, target: Column, asked: list[Column] | None
) -> tuple[list[Column], dict[str, str]]:
    """The features, and why each other column is not one."""
    others = [column for column in found.columns if column is not target]
    reasons = {column.name: why_no_feature(found, column) for column in others}
    chosen = [column for column in others if not reasons[column.name]] if asked is None else asked
    for column in chosen:
        if column is target:
            raise InputError(f"{quoted(column.name)} is the class, so it cannot be a feature. Leave it out.")
        if not len(column.numbers):
            raise InputError(
                f"{quoted(column.name)} cannot be a feature: {reasons[column.name]}. Leave it out."
            )
    if asked == []:
        raise InputError("No feature is chosen. Choose at least one.")
    if not chosen:
        why = "".join(f" {quoted(name)}: {reason}." for name, reason in list(reasons.items())[:3])
        raise InputError(f"No column of numbers is left for a feature.{why} Check the separator.")
    return chosen, {
        column.name: reasons[column.name] or "it was not chosen" for column in others if column not in chosen
    }


def _whole_rows(found: Survey, chosen: list[Column], classes: Indices) -> tuple[Indices, dict[str, Indices]]:
    """The positions of rows with a class and every feature, and the others' numbers by reason."""
    left_out = dict(found.rows_left_out)
    keep = classes >= 0
    if not keep.all():
        left_out["the class is missing"] = found.rows[~keep]
    for column in chosen:
        if (words := keep & column.words).any():
            example = quoted(column.cell(int(words.argmax())))
            left_out[f"{quoted(column.name)} holds no usable number, but for instance {example}"] = (
                found.rows[words]
            )
        if (gaps := keep & ~words & np.isnan(column.values)).any():
            left_out[f"{quoted(column.name)} is missing"] = found.rows[gaps]
        keep &= ~(words | gaps)
    return np.flatnonzero(keep), left_out


def _check_classes(target: Column, present: list[str], left_out: dict[str, Indices]) -> None:
    if len(present) > MAX_CLASSES:
        raise too_many(target, len(present))
    if len(present) < 2:
        has = f"only the class {quoted(present[0])}" if present else "no class"
        worst = max(left_out, key=lambda why: len(left_out[why]), default=None)
        cause = f" Left out {row_list(left_out[worst])}: {worst}." if worst else ""
        raise InputError(
            f"{quoted(target.name)} has {has} in the rows that are whole, and two are needed.{cause} "
            "Choose another class column, or other features."
        )
