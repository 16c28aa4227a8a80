"""A visitor's file and their corrections to how it is read. It lives in their session alone."""

import sys
from dataclasses import dataclass, field, replace

import gda
from gda.caching import cached_property
from gda.tables.assembly import assemble
from gda.tables.label_file import survey_labels
from gda.tables.surveying import Progress, Survey, survey
from gda.tables.table import Format, Table
from gda.tables.wording import counted
from gda_ui.data.dataset import Dataset


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True)
class Draft:
    """What the user asks for. None stands for "guess"."""

    file: File
    label_file: File | None = None
    format: Format = field(default_factory=Format)
    label: str | None = None
    features: tuple[str, ...] | None = None
    match_case: bool = False

    def with_format(self, form: Format) -> "Draft":
        """Another format may give other columns, so the choice among them starts afresh."""
        same_columns = replace(form, decimal=self.format.decimal, missing=self.format.missing) == self.format
        return replace(self, format=form) if same_columns else Draft(self.file, self.label_file, form)

    def with_label(self, label: str | None) -> "Draft":
        features = tuple(name for name in self.features or () if name != label)
        return replace(self, label=label, features=features or None)


@dataclass(frozen=True)
class Reading:
    """How far a draft could be read: to a table, or to a problem."""

    draft: Draft
    found: Survey | None = None
    labels: Survey | None = None
    table: Table | None = None
    problem: str = ""
    sheets: tuple[str, ...] = ()

    @cached_property
    def memory(self) -> int:
        """About how many bytes it holds, with the fit's copies of its features."""
        total = sum(len(file.data) for file in (self.draft.file, self.draft.label_file) if file)
        for found in filter(None, (self.found, self.labels)):
            for column in found.columns:
                total += column.values.nbytes + column.words.nbytes + sum(map(sys.getsizeof, column.blocks))
        if self.table:
            total += 2 * self.table.features.nbytes + self.table.labels.nbytes
        return total


def read(draft: Draft, earlier: Reading | None, progress: Progress) -> Reading:
    """Read a draft. Only a new file or format makes it go through the file again."""
    found = labels = None
    if earlier and earlier.draft.format == draft.format:
        found = earlier.found if earlier.draft.file is draft.file else None
        labels = earlier.labels if earlier.draft.label_file is draft.label_file else None
    try:
        found = found or survey(draft.file.data, draft.format, progress)
        if draft.label_file and not labels:
            labels = survey_labels(draft.label_file.data, draft.format.missing)
        table = assemble(found, draft.label, draft.features, labels, draft.match_case)
    except gda.InputError as error:
        # After a sheet that cannot be read, the others are still on offer.
        known = earlier.sheets if earlier and earlier.draft.file is draft.file else ()
        return Reading(draft, found, labels, problem=str(error), sheets=found.sheets if found else known)
    return Reading(draft, found, labels, table, sheets=found.sheets)


def as_dataset(name: str, table: Table) -> Dataset:
    dropped = sum(map(len, table.rows_left_out.values()))
    sizes = ((dropped, "row"), (len(table.columns_left_out), "column"))
    left_out = " and ".join(counted(count, noun) for count, noun in sizes if count)
    note = f"Classes from {f'“{table.label_name}”' if table.label_name else 'a second file'}."
    note += f" Left out {left_out}." if left_out else ""
    return Dataset(
        name, table.features, table.classes, table.class_names, table.feature_names, note, table.rows
    )
