"""What cannot be read is refused with its cause, and nothing else is ever raised."""

import io
import random
import zipfile

import numpy as np
import pytest

import gda
from gda.tables.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED

GOOD = b"u,v,kind\n1.5,2,a\n2.5,1,a\n3.5,4,b\n4.5,3,b\n"
REFUSED = {
    "is empty": b" \n,,\n",
    "fewer than two rows": b"u,v,kind\n",
    "not a table": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
    "Save the data as CSV": b'[{"u": 1, "kind": "a"}]',
    "Row 3 holds a NUL": GOOD.replace(b"2.5", b"2\0.5") + GOOD * 3,
    "cannot be read as a workbook": b"\xd0\xcf\x11\xe0" + bytes(600),
    "damaged": b"PK\x03\x04 and no more",
    "row 3 is never closed": GOOD.replace(b"1,a", b'1,"a'),
    "save the file with semicolons": b"u,v,kind\n1,5,2,5,a\n2,5,1,5,a\n3,5,4,5,b\n",
    "Most rows have 3 cells": GOOD + b"1,2\n1,2,3,a\n1,2,3,4,b\n",
    "only the class “a”": GOOD.replace(b"b", b"a"),
    "No column looks like a class": b"1.5,2.1\n2.5,1.2\n3.5,4.3\n",
    "No column of numbers": b"colour,kind\nred,a\nblue,a\nred,b\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_bad_files(cause):
    with pytest.raises(gda.InputError, match=cause):
        gda.read_table(REFUSED[cause])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"label": "w"}, "no column “w”"),
        ({"label": 3}, "from 0 to 2"),
        ({"label": "kind", "features": ["kind"]}, "is the class"),
        ({"features": []}, "No feature"),
        ({"encoding": "morse"}, "not a text encoding"),
        ({"separator": ",,"}, "one character"),
        ({"decimal": ";"}, "point or a comma"),
        ({"header": 99}, "no rows of data"),
        ({"label_source": "no such file"}, "Cannot open"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(gda.InputError, match=cause):
        gda.read_table(GOOD, **options)


def test_limit_on_bytes():
    with pytest.raises(gda.InputError, match="25 MB"):
        gda.read_table(bytes(MAX_BYTES + 1))


def test_limit_on_rows():
    data = b"1.5,a\n2.5,b\n" * (MAX_ROWS // 2)
    assert len(gda.read_table(data).labels) == MAX_ROWS
    with pytest.raises(gda.InputError, match="500,000 rows"):
        gda.read_table(data + b"3.5,a\n")


def test_limit_on_columns():
    def wide(columns):
        return b"".join(b"1.5," * (columns - 1) + label for label in [b"a\n", b"b\n"] * 2)

    assert gda.read_table(wide(MAX_COLUMNS)).features.shape == (4, MAX_COLUMNS - 1)
    with pytest.raises(gda.InputError, match="500 columns"):
        gda.read_table(wide(MAX_COLUMNS + 1))


def test_limit_on_classes():
    def classes(count):
        return "".join(f"{n}.5,k{n % count}\n" for n in range(40)).encode()

    assert len(gda.read_table(classes(12)).class_names) == 12
    with pytest.raises(gda.InputError, match="12 classes"):
        gda.read_table(classes(13))


def test_limit_on_unpacked_size():
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("xl/worksheets/sheet1.xml", "")
        archive.infolist()[0].file_size = MAX_UNPACKED + 1
    with pytest.raises(gda.InputError, match="unpacks"):
        gda.read_table(saved.getvalue())


PIECES = [
    *(piece.encode() for piece in ",;\t |\n\n\r\"'#%@.-?²é密\0"),
    *b"1 2.5 1,5 1e999 nan NA a Total id class sep= \xff\xfe \xe9 \x81 @attribute".split(),
]


def damaged(rng):
    if rng.random() < 0.1:
        return rng.randbytes(rng.randrange(60))
    data = bytearray(rng.choice([GOOD, GOOD[9:], GOOD.replace(b",", b" "), GOOD.replace(b",", b"\t"), b""]))
    for _ in range(rng.choice([1, 3, 20])):
        at = rng.randint(0, len(data))
        data[at : at + rng.randrange(4)] = rng.choice(PIECES)
    return bytes(data)


@pytest.mark.parametrize("seed", range(4))
def test_any_bytes_give_a_table_or_a_refusal(seed):
    rng = random.Random(seed)
    tables = 0
    for _ in range(500):
        options = rng.choice(
            [{}, {}, {"header": rng.randrange(3)}, {"label": 0}, {"label_source": damaged(rng)}]
        )
        try:
            table = gda.read_table(damaged(rng), **options)
        except gda.InputError:
            continue
        tables += 1
        assert table.features.shape == (len(table.labels), len(table.feature_names))
        assert np.isfinite(table.features).all()
        assert set(table.labels) == set(table.class_names)
        assert not any(np.isin(rows, table.rows).any() for rows in table.rows_left_out.values())
    assert tables > 50
