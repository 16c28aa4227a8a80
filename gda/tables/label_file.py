"""Labels that come in a file of their own."""

from dataclasses import replace

import numpy as np

from gda.checks import Indices
from gda.errors import InputError
from gda.tables.columns import Column
from gda.tables.grid import RAGGED
from gda.tables.roles import id_reason
from gda.tables.splitting import ONE_COLUMN
from gda.tables.surveying import Source, Survey, survey
from gda.tables.table import Format
from gda.tables.vocabulary import is_id_name
from gda.tables.wording import counted, quoted


def survey_labels(source: Source, missing: tuple[str, ...] | None) -> Survey:
    given = Format(missing=missing)
    try:
        try:
            found = survey(source, given)
        except InputError:
            # Names of one word and of two look like rows of unlike lengths.
            return survey(source, replace(given, separator=ONE_COLUMN))
        if len(found.rows) == 1 and len(found.columns) > 2 and not found.format.header:
            return survey("\n".join(column.cell(0) for column in found.columns).encode(), given)
        if found.format.separator == " " and (found.rows_left_out or not _is_key(found.columns[0])):
            return survey(source, replace(given, separator=ONE_COLUMN))
    except InputError as error:
        raise InputError(f"In the file of labels: {error}") from None
    return found


def match_rows(data: Survey, labels: Survey) -> Indices:
    """For each row of data, the position of its label: by a shared id column, or else by order."""
    for key in labels.columns:
        twin = next((column for column in data.columns if column.name == key.name), None)
        if twin and key.named and (is_id_name(key.name) or id_reason(labels, key)) and _is_key(key):
            places = {cell: at for at, cell in enumerate(key.cells())}
            if absent := next((cell for cell in twin.cells() if cell not in places), None):
                raise InputError(
                    f"The file of labels has no {quoted(key.name)} {quoted(absent)}. Add its row."
                )
            if all(twin.cells()):
                return np.array([places[cell] for cell in twin.cells()], dtype=np.intp)
    # A broken row still has a label.
    rows = np.sort(np.concatenate([data.rows, data.rows_left_out.get(RAGGED, data.rows[:0])]))
    if len(rows) != len(labels.rows) or RAGGED in labels.rows_left_out:
        raise InputError(
            f"The table has {counted(len(rows), 'row')}, but the second file has "
            f"{counted(len(labels.rows), 'label')}. Give one label for each row, in the same order."
        )
    return np.searchsorted(rows, data.rows)


def _is_key(column: Column) -> bool:
    return len(set(column.cells())) == len(column.values)
