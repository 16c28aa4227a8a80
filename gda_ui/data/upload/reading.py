"""A visitor's file, their corrections to how it is read, and the result. It stays in their session."""

from dataclasses import dataclass, field, replace

import gda
from gda.caching import cached_property
from gda.messages import Message, plural
from gda.tables import ParsedFile, Progress, Table, TableFormat, build_table, parse_file, parse_label_file
from gda_ui.data.dataset import Dataset


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class ReadRequest:
    """A file and how to read it. Whatever is None is guessed."""

    file: File
    label_file: File | None = None
    format: TableFormat = field(default_factory=TableFormat)
    label: str | None = None
    features: tuple[str, ...] | None = None
    match_case: bool = False

    def with_format(self, new: TableFormat) -> "ReadRequest":
        """Another format may give other columns, and then the choice among them starts again."""
        same_columns = replace(new, decimal=self.format.decimal, missing=self.format.missing) == self.format
        return replace(self, format=new) if same_columns else ReadRequest(self.file, self.label_file, new)

    def with_label(self, label: str | None) -> "ReadRequest":
        """The class column cannot be a feature too."""
        features = tuple(name for name in self.features or () if name != label)
        return replace(self, label=label, features=features or None)


@dataclass(frozen=True)
class ReadResult:
    """A table, or a problem together with as much as could be read."""

    request: ReadRequest
    parsed: ParsedFile | None = None
    parsed_labels: ParsedFile | None = None
    table: Table | None = None
    problem: Message | None = None
    sheets: tuple[str, ...] = ()

    @cached_property
    def memory(self) -> int:
        """About how many bytes it holds, counting the training set's copy of the features."""
        total = sum(len(file.data) for file in (self.request.file, self.request.label_file) if file)
        total += sum(parsed.memory for parsed in (self.parsed, self.parsed_labels) if parsed)
        if self.table:
            total += 2 * self.table.features.nbytes + self.table.labels.nbytes
        return total


def read(request: ReadRequest, earlier: ReadResult | None, progress: Progress) -> ReadResult:
    """Read a file. It is parsed again only if it or its format has changed since the earlier result."""
    parsed = labels = None
    if earlier and earlier.request.format == request.format:
        parsed = earlier.parsed if earlier.request.file is request.file else None
        labels = earlier.parsed_labels if earlier.request.label_file is request.label_file else None
    try:
        parsed = parsed or parse_file(request.file.data, request.format, progress)
        if request.label_file and not labels:
            labels = parse_label_file(request.label_file.data, request.format.missing)
        table = build_table(parsed, request.label, request.features, labels, request.match_case)
    except gda.InputError as error:
        # After a sheet that cannot be read, the others can still be chosen.
        known = earlier.sheets if earlier and earlier.request.file is request.file else ()
        return ReadResult(request, parsed, labels, None, error.message, parsed.sheets if parsed else known)
    return ReadResult(request, parsed, labels, table, sheets=parsed.sheets)


def as_dataset(table: Table) -> Dataset:
    """The table's rows, with notes of where the classes come from and of what was left out."""
    if table.label_name:
        notes = [Message("Classes from “{column}”.", column=table.label_name)]
    else:
        notes = [Message("Classes from a second file.")]
    if rows := sum(map(len, table.rows_left_out.values())):
        notes.append(plural("Left out {count:,} row.", "Left out {count:,} rows.", count=rows))
    if columns := len(table.columns_left_out):
        notes.append(plural("Left out {count:,} column.", "Left out {count:,} columns.", count=columns))
    return Dataset(
        "table", table.features, table.classes, table.class_names, table.feature_names, (*notes,), table.rows
    )
