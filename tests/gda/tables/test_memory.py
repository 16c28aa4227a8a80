"""The reader takes little memory, and says beforehand how much."""

import io
import subprocess
import sys
import tracemalloc

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.io import savemat

from gda import InputError, read_table
from gda.memory import reserving_with
from gda.progress import reporting_to
from gda.tables import TableFormat, parse_file
from gda.tables.texts import Batch, Texts

DIGITS = np.random.default_rng(0).integers(1, 10, (8000, 25))
DIGITS[:, -1] %= 2


def lines(rows, separator=",", end="\n"):
    return "".join(separator.join(map(str, row)) + end for row in rows.tolist())


def matlab_file():
    file = io.BytesIO()
    savemat(file, {"X": DIGITS[:, :-1] * 1.0, "y": DIGITS[:, -1]}, do_compression=True)
    return file.getvalue()


def workbook(rows, first_row=1, first_column=1):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for i, row in enumerate(rows, first_row):
        for j, cell in enumerate(row, first_column):
            book.active.cell(i, j, cell)
    book.save(file)
    return file.getvalue()


FILES = {
    "rows": lines(DIGITS).encode(),
    "columns": lines(DIGITS.T).encode(),
    "pasted matrix": f"X = [{lines(DIGITS, ' ', ';')}]".encode(),
    "MATLAB": matlab_file(),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_parsed_file_of_digits_keeps_under_three_bytes_a_cell(kind):
    data = FILES[kind]
    parse_file(b"1,a\n2,b", TableFormat())  # for the imports
    tracemalloc.start()
    try:
        parsed = parse_file(data, TableFormat())
        before = tracemalloc.get_traced_memory()[0]
        values, memory = np.column_stack([column.values for column in parsed.columns]), parsed.memory
        del parsed
        kept = before - tracemalloc.get_traced_memory()[0] + values.nbytes
    finally:
        tracemalloc.stop()
    assert np.array_equal(values, DIGITS)
    assert kept < 3 * DIGITS.size
    assert memory == pytest.approx(kept, rel=0.2)


def test_the_features_are_reserved_before_they_are_made():
    asked = []
    with reserving_with(lambda least, most: asked.append(least) or most):
        table = read_table(FILES["rows"])
    assert table.features.nbytes < asked[-1] < 2 * table.features.nbytes


@given(st.lists(st.lists(st.text(st.characters(exclude_characters="\0")), min_size=1)), st.randoms())
def test_stored_cells_behave_as_a_list(batches, random):
    texts, cells = Texts(map(Batch.of, batches)), [cell for batch in batches for cell in batch]
    chosen = np.array([random.random() < 0.5 for _ in cells], bool)
    expected = [cell for cell, is_chosen in zip(cells, chosen, strict=True) if is_chosen]
    assert list(texts) == [texts[k] for k in range(len(texts))] == cells
    assert list(texts.select(chosen)) == texts.as_array(chosen).tolist() == expected
    assert texts.are_filled().tolist() == list(map(bool, cells))


def test_a_sheet_keeps_its_row_and_column_numbers_when_it_starts_far_from_a1():
    table = read_table(workbook([(1.5, "a"), (2.5, "a"), (7.5, "b"), (8.5, "b")], 4, 3))
    assert (table.rows.tolist(), table.feature_names) == ([4, 5, 6, 7], ("Column 3",))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process's memory.")
def test_a_workbook_that_lacks_memory_is_told_to_be_saved_as_csv():
    data = workbook([[1, *[None] * 24, 2]] + [[]] * 499_000 + [[1]])
    with reserving_with(lambda _least, most: most - 1), pytest.raises(InputError, match=r"more memory.*CSV"):
        read_table(data)


def test_a_cancelled_reading_ends_the_child_process(monkeypatch):
    children, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda *a, **k: children.append(start(*a, **k)) or children[-1])

    def cancel(_):
        if children:
            raise KeyboardInterrupt

    with reporting_to(cancel), pytest.raises(KeyboardInterrupt):
        read_table(FILES["MATLAB"])
    assert children[0].returncode not in (None, 0)
