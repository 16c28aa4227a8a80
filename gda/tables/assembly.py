"""The fast step of reading: choose the class column and the features, and keep the complete rows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from types import MappingProxyType

import numpy as np

from gda.checks import Indices, Labels, frozen
from gda.errors import InputError
from gda.messages import Message, plural
from gda.phrases import quoted, quoted_list, sentences
from gda.tables.classes import read_classes, too_many_classes
from gda.tables.columns import Column
from gda.tables.grid import row_numbers
from gda.tables.label_file import match_rows
from gda.tables.limits import MAX_CLASSES
from gda.tables.parsing import ParsedFile, Source, parse_file
from gda.tables.roles import feature_doubts, guess_class_column, why_an_id, why_not_a_feature
from gda.tables.table import Rows, Table, TableFormat
from gda.tables.vocabulary import is_id_name

_SEPARATED_BY = {
    ",": Message("Commas separate the cells."),
    ";": Message("Semicolons separate the cells."),
    "\t": Message("Tabs separate the cells."),
    " ": Message("Spaces separate the cells."),
    "|": Message("Vertical bars separate the cells."),
}


def build_table(
    parsed: ParsedFile,
    label: str | int | None = None,
    features: Iterable[str | int] | None = None,
    label_file: ParsedFile | None = None,
    match_case: bool = False,
) -> Table:
    """The table with this class column and these features. The options are those of `read_table`."""
    if len(parsed.rows) < 2:
        raise InputError("The table has fewer than two rows of data. Give each observation a row of its own.")
    doubts = list(parsed.doubts)
    if isinstance(features, str | int):
        features = [features]
    requested = None if features is None else list(dict.fromkeys(_column(parsed, key) for key in features))
    class_file = label_file or parsed
    if label is not None:
        class_column = _column(class_file, label)
    elif label_file and len(label_file.columns) == 1:
        class_column = label_file.columns[0]
    else:
        candidates = [column for column in class_file.columns if column not in (requested or ())]
        class_column = guess_class_column(class_file, candidates, doubts)
    classes, names = read_classes(class_column, parsed.format.missing, match_case, doubts)
    if label_file:
        classes = classes[match_rows(parsed, label_file)]
        class_note = Message("The classes come from the second file.")
    else:
        class_note = Message("The class is {name}.", name=quoted(class_column.name))
    chosen, columns_left_out = _choose_features(parsed, class_column, requested)
    doubts += [doubt for column in chosen for doubt in feature_doubts(column)]

    kept, rows_left_out = _complete_rows(parsed, chosen, classes)
    counts = np.bincount(classes[kept], minlength=len(names))
    present = [name for name, count in zip(names, counts, strict=True) if count]
    _check_classes(class_column, present, rows_left_out)
    doubts += _row_doubts(dict(zip(names, counts, strict=True)), len(parsed.rows))

    unlabelled = _rows(
        parsed, chosen, _complete_rows(parsed, chosen, np.where(classes < 0, 0, -1))[0], class_column
    )
    rows = _rows(parsed, chosen, kept, class_column)
    groupings = {
        column.name: _cells(column, kept)
        for column in parsed.columns
        if column is not class_column and 2 <= len(column.spellings or ()) <= MAX_CLASSES
    }
    classes = (np.cumsum(counts > 0) - 1)[classes[kept]]
    # Fixed-width strings would give every row the memory of the longest name.
    labels = np.array(present, dtype=str if max(map(len, present)) <= 40 else object)[classes]
    left_out = [
        *(_column_note(name, reason) for name, reason in columns_left_out.items()),
        *(_rows_note(numbers, reason) for reason, numbers in rows_left_out.items()),
    ]
    return Table(
        features=rows.features,
        ids=rows.ids,
        id_name=rows.id_name,
        unlabelled=unlabelled,
        groupings=MappingProxyType(groupings),
        restorable_rows=parsed.rows[:0],
        labels=frozen(labels),
        feature_names=tuple(column.name for column in chosen),
        notes=(describe_format(parsed.format), class_note, *doubts, *left_out),
        classes=frozen(classes),
        class_names=tuple(present),
        rows=frozen(parsed.rows[kept]),
        label_name=None if label_file else class_column.name,
        format=parsed.format,
        doubts=tuple(doubts),
        columns_left_out=MappingProxyType(columns_left_out),
        rows_left_out=MappingProxyType(rows_left_out),
    )


def read_rows(source: Source, feature_names: Iterable[str]) -> Rows:
    """Rows without classes. Columns are matched by name or, if the file names none, by order."""
    parsed, names = parse_file(source, TableFormat()), list(feature_names)
    unnamed = not parsed.format.header and len(parsed.columns) == len(names)
    chosen = list(parsed.columns) if unnamed else [_column(parsed, name) for name in names]
    kept, left_out = _complete_rows(parsed, chosen, np.zeros(len(parsed.rows), np.intp))
    rows = _rows(parsed, chosen, kept, None)
    return replace(rows, feature_names=tuple(names), doubts=parsed.doubts, rows_left_out=left_out)


def _cells(column: Column, kept: Indices) -> Labels:
    return frozen(np.array(list(column.cells()), dtype=object)[kept])


def _rows(parsed: ParsedFile, chosen: list[Column], kept: Indices, class_column: Column | None) -> Rows:
    others = (column for column in parsed.columns if column not in (*chosen, class_column))
    key = next((c for c in others if why_an_id(parsed, c) or is_id_name(c.name)), None)
    values = frozen(np.column_stack([column.values[kept] for column in chosen]))
    names = tuple(column.name for column in chosen)
    ids, id_name = (_cells(key, kept), key.name) if key else (None, None)
    return Rows(values, names, frozen(parsed.rows[kept]), ids, id_name, (), {})


def describe_format(found: TableFormat) -> Message:
    """How a file was read, in a few sentences."""
    if found.sheet:
        parts = [Message("Read from the sheet {name}.", name=quoted(found.sheet))]
    else:
        parts = [Message("Read as {encoding} text.", encoding=found.encoding)]
    if found.separator in _SEPARATED_BY:
        parts.append(_SEPARATED_BY[found.separator])
    elif found.separator and found.separator.isprintable():
        parts.append(Message("{separator} separates the cells.", separator=quoted(found.separator)))
    if found.decimal == ",":
        parts.append(Message("Numbers have decimal commas."))
    if found.header:
        parts.append(Message("The column names are in row {row}.", row=found.header))
    else:
        parts.append(Message("There is no row of column names."))
    return sentences(*parts)


def _column(parsed: ParsedFile, key: str | int) -> Column:
    """The column at this position or with this name. Letter case matters only if it has to."""
    columns = parsed.columns
    if isinstance(key, int | np.integer) and -len(columns) <= key < len(columns):
        return columns[key]
    if isinstance(key, str):
        similar = [column for column in columns if column.name.casefold() == " ".join(key.split()).casefold()]
        matches = [column for column in columns if column.name == key] or similar
        if len(matches) == 1:
            return matches[0]
    raise InputError(
        "There is no column {name}. Choose from {names}, or give a position from 0 to {last}.",
        name=quoted(key),
        names=quoted_list([column.name for column in columns]),
        last=len(columns) - 1,
    )


def _choose_features(
    parsed: ParsedFile, class_column: Column, requested: list[Column] | None
) -> tuple[list[Column], dict[str, Message]]:
    """The features, and why each other column is not one."""
    others = [column for column in parsed.columns if column is not class_column]
    reasons = {column.name: reason for column in others if (reason := why_not_a_feature(parsed, column))}
    chosen = [column for column in others if column.name not in reasons] if requested is None else requested
    for column in chosen:
        name = quoted(column.name)
        if column is class_column:
            raise InputError("{name} is the class, so it cannot be a feature. Leave it out.", name=name)
        if not len(column.numbers):
            refusal = Message("{name} cannot be a feature.", name=name)
            raise InputError(sentences(refusal, reasons[column.name], Message("Leave it out.")))
    if requested == []:
        raise InputError("No feature is chosen. Choose at least one.")
    if not chosen:
        refusal = Message("No column of numbers is left for a feature.")
        examples = [_column_note(name, reason) for name, reason in reasons.items()][:3]
        raise InputError(sentences(refusal, *examples, Message("Check the separator.")))
    unused = [column.name for column in others if column not in chosen]
    return chosen, {name: reasons.get(name, Message("It was not chosen.")) for name in unused}


def _complete_rows(
    parsed: ParsedFile, features: list[Column], classes: Indices
) -> tuple[Indices, dict[Message, Indices]]:
    """The positions of the rows with a class and every feature, and the other rows' numbers by reason."""
    left_out = dict(parsed.rows_left_out)
    keep = classes >= 0
    if not keep.all():
        left_out[Message("The class is missing.")] = parsed.rows[~keep]
    for column in features:
        name, text = quoted(column.name), keep & column.is_text
        if text.any():
            cell = quoted(column.cell(int(text.argmax())))
            reason = Message("{name} holds unusable values, such as {cell}.", name=name, cell=cell)
            left_out[reason] = parsed.rows[text]
        if (missing := keep & ~text & np.isnan(column.values)).any():
            left_out[Message("{name} is missing.", name=name)] = parsed.rows[missing]
        keep &= ~(text | missing)
    return np.flatnonzero(keep), left_out


def _check_classes(class_column: Column, present: list[str], left_out: dict[Message, Indices]) -> None:
    if len(present) > MAX_CLASSES:
        raise too_many_classes(class_column, len(present))
    if len(present) >= 2:
        return
    name, only = quoted(class_column.name), quoted_list(present)
    if present:
        cause = Message("In the complete rows, {name} has only the class {only}.", name=name, only=only)
    else:
        cause = Message("In the complete rows, {name} has no class.", name=name)
    parts = [cause, Message("Two classes are needed.")]
    if left_out:
        reason = max(left_out, key=lambda reason: len(left_out[reason]))
        parts.append(_rows_note(left_out[reason], reason))
    raise InputError(sentences(*parts, Message("Choose another class column, or other features.")))


def _row_doubts(counts: dict[str, int], total: int) -> Iterator[Message]:
    """Doubts about how many complete rows each class has, out of the total of all rows."""
    if lost := [name for name, count in counts.items() if count == 0]:
        yield Message("No complete row is left of {names}.", names=quoted_list(lost))
    if single := [name for name, count in counts.items() if count == 1]:
        yield plural(
            "Only one row has the class {names}. Check for a typo.",
            "The classes {names} have only one row each. Check for typos.",
            count=len(single),
            names=quoted_list(single),
        )
    if (kept := int(sum(counts.values()))) < 0.9 * total:
        yield Message(
            "Only {kept:,} of {total:,} rows are complete. Fewer features may keep more.",
            kept=kept,
            total=total,
        )


def _column_note(name: str, reason: Message) -> Message:
    return sentences(Message("Left out the column {name}.", name=quoted(name)), reason)


def _rows_note(rows: Indices, reason: Message) -> Message:
    note = plural(
        "Left out row {rows}.", "Left out {count:,} rows ({rows}).", count=len(rows), rows=row_numbers(rows)
    )
    return sentences(note, reason)
