"""The same points, in each layout that courses hand out, read the same."""

import contextlib
import io
import random

import numpy as np
import openpyxl
import pytest
from scipy.io import savemat

import gda
from gda.tables import LAYOUT_NAMES, TableFormat, build_table, parse_file, read_rows

A = [[0.5, 1.0], [2.0, -0.25], [2.5, 3.0], [-1.0, 2.0], [1.5, 0.0]]
B = [[4.0, 4.5], [7.0, 4.0], [6.25, 6.0], [4.5, 7.0], [5.5, 5.0]]
X, Y = np.array(A + B), [1] * 5 + [2] * 5
LABELLED = [[*x, y] for x, y in zip(A + B, Y, strict=True)]
BESIDE = [a + b for a, b in zip(A, B, strict=True)]
NUMBERED = [[n, *row] for n, row in enumerate(BESIDE, 1)]


def lines(rows, separator=",", end="\n"):
    return end.join(separator.join(map(str, row)) for row in rows)


def points(rows, form="({} {})T"):
    return ", ".join(form.format(*row) for row in rows)


def assert_is_the_table(table, names=("1", "2")):
    assert table.features.tolist() == A + B
    assert table.labels.tolist() == [names[y - 1] for y in Y]


NAMED_ROWS = [["u", *X[:, 0]], ["v", *X[:, 1]], ["class", *Y]]
SPACED, SEMICOLONS = lines(LABELLED, " "), lines(LABELLED, " ", "; ")
TEXTS = {
    "named rows": ("columns", lines(NAMED_ROWS, " ")),
    "class row first": ("columns", lines(NAMED_ROWS[2:] + NAMED_ROWS[:2], "\t")),
    "named rows under a title": ("columns", "Our data,,\n\n" + lines(NAMED_ROWS)),
    "unnamed rows": ("columns", lines(row[1:] for row in NAMED_ROWS)),
    "repeated names": ("side_by_side", "u,v,u,v\n" + lines(BESIDE)),
    "names above": ("side_by_side", ",1,,2,\nsample,u,v,u,v\n" + lines(NUMBERED)),
    "names above, in spaces": ("side_by_side", "1 2\nn u v u v\n" + lines(NUMBERED, " ")),
    "an empty column between": ("side_by_side", "u,v,,u,v\n" + lines([*r[:2], "", *r[2:]] for r in BESIDE)),
    "MATLAB": ("rows", f"% homework\npts = [{SEMICOLONS}];  % 10 rows"),
    "MATLAB without a name": ("rows", f"[{SPACED}]"),
    "MATLAB, transposed": ("rows", "D = [" + lines((r[1:] for r in NAMED_ROWS), ", ", ";\n") + "]';"),
    "MATLAB X and y": ("rows", f"X = [{lines(X, ' ')}];\ny = [{lines([Y], ' ')}]';"),
    "MATLAB vectors": ("rows", "\n".join(f"{r[0]} = [{lines([r[1:]], ' ')}];" for r in NAMED_ROWS)),
    "MATLAB's display": ("rows", f"pts =\n\n{SPACED}"),
    "NumPy": ("rows", f"X = np.array({X.tolist()})\ny = np.array({Y})"),
    "braces without names": ("parts", f"{{{points(A)}}}\n{{{points(B)}}}"),
    "Markdown": ("rows", "u | v | class\n:--|--:|:---:\n" + lines(LABELLED, " | ")),
    "Markdown with short rules": ("rows", "|u|v|class|\n|-|-|-|\n|" + lines(LABELLED, "|", "|\n|") + "|"),
    "LaTeX": (
        "rows",
        "\\begin{tabular}{cc|c}\n\\toprule\n$u$ & \\textbf{v} & class \\\\ \\hline\n"
        + lines(LABELLED, " & ", " \\\\\n")
        + "\n\\end{tabular}",
    ),
}


@pytest.mark.parametrize("form", TEXTS)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_layouts_of_text(form, line_end):
    layout, text = TEXTS[form]
    table = gda.read_table(text.replace("\n", line_end).encode())
    assert_is_the_table(table)
    assert table.format.layout == layout


@pytest.mark.parametrize(
    "text",
    [
        f"ω1: {{{points(A)}}}\nω2: {{{points(B)}}}",
        f"Exercise 3\nω1 = {{{points(A, '({}, {})^T')}}}, ω2 = {{{points(B, '[{}; {}]ᵀ')}}}.",
        f"ω1：｛{points(A, '（{}，{}）')}｝\nω2：｛{points(B, '（{}，{}）')}｝",
        f"ω1: {points(A, '({},{})')}\nω2: {points(B, '({},{})')}",
        f"ω1 = [{lines(A, ' ', ';')}]; ω2 = [{lines(B, ' ', ';')}];",
        f"ω1 = [{lines(X[:5].T, ' ', ';')}]; ω2 = [{lines(X[5:].T, ' ', ';')}];",
        "ω1,,ω2,\n" + lines(BESIDE),
    ],
)
def test_named_sets(text):
    assert_is_the_table(gda.read_table(text.encode()), ("ω1", "ω2"))


def test_classes_side_by_side_may_differ_in_size():
    table = gda.read_table(f"a,,b,\nu,v,u,v\n{lines(BESIDE)}\n,,9,9\n,,8,7".encode())
    assert table.features.tolist() == [*A, *B, [9, 9], [8, 7]]
    assert table.rows.tolist() == [3, 4, 5, 6, 7, 3, 4, 5, 6, 7, 8, 9]


def test_the_layout_can_be_chosen():
    table = gda.read_table(b"men,women\n180.5,160.5\n175.5,165.5\n170.5,\n", layout="side_by_side")
    assert table.labels.tolist() == ["men"] * 3 + ["women"] * 2
    small = b"1.5 2.5 3.5 4.5\n2 1 4 3\n0 0 1 1"
    assert gda.read_table(small, layout="columns").features.tolist() == [
        [1.5, 2],
        [2.5, 1],
        [3.5, 4],
        [4.5, 3],
    ]


def test_a_transposed_table_may_hold_more_observations_than_the_limit_on_columns():
    rows = [np.arange(900) / 7, np.arange(900) % 2]
    assert gda.read_table(lines(rows).encode()).features[:, 0].tolist() == rows[0].tolist()


def test_wide_tables_are_not_transposed():
    rng = np.random.default_rng(0)
    for values in rng.integers(0, 2, (6, 30)), rng.integers(0, 5, (6, 30)), rng.random((6, 30)):
        for labels in "aaabbb", "111222":
            table = gda.read_table(lines([*row, y] for row, y in zip(values, labels, strict=True)).encode())
            assert table.format.layout == "rows"


def test_one_class_a_file(tmp_path):
    (tmp_path / "MALE.TXT").write_text("u\tv\n" + lines(A, "\t"))
    (tmp_path / "FEMALE.TXT").write_text("V;U\n" + lines([b[::-1] for b in B], ";").replace(".", ","))
    table = gda.read_table([tmp_path / "MALE.TXT", tmp_path / "FEMALE.TXT"])
    assert_is_the_table(table, ("MALE", "FEMALE"))
    assert (table.format.layout, table.feature_names) == ("parts", ("u", "v"))
    assert table.rows.tolist() == [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]


@pytest.mark.parametrize("head", ["u,v,class\n", ""])
def test_files_with_a_class_column_are_joined(head):
    files = [(name, (head + lines(LABELLED)).encode()) for name in ("May.csv", "June.csv")]
    table = gda.read_table(files)
    assert (table.class_names, table.features.shape) == (("1", "2"), (20, 2))
    assert table.groupings["Source file"].tolist() == ["May"] * 10 + ["June"] * 10
    assert gda.read_table(files, layout="parts").class_names == ("June", "May")


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        ([("a.txt", b"1 2\n3 4"), ("b.txt", b"1 2 3\n4 5 6")], {}, "“a” and “b” have different columns"),
        ([("a.txt", b"1 2\n3 4"), ("b.txt", b"")], {}, "“b.txt” cannot be read. The file is empty"),
        ([bytes(13 * 2**20)] * 2, {}, "25 MB"),
        ([], {}, "path"),
        (b"A: {(1 2), (3)}\nB: {(1 2), (3 4)}", {}, "“A” must be given once, with the same number"),
        (b"+1 1:0.5 3:1\n-1 2:0.25\n", {}, "LIBSVM"),
        (b"# libsvm\n1 1:0.5 3:1\r\n2 2:0.25\r\n", {}, "LIBSVM"),
        (SPACED.encode(), {"layout": "parts"}, "only one file"),
        (SPACED.encode(), {"layout": "side_by_side"}, "groups of one size"),
        (SPACED.encode(), {"layout": "round"}, "layout must be one of"),
        (b"MATLAB 7.3 MAT-file" + bytes(600), {}, "save -v7"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(source, options, cause):
    with pytest.raises(gda.InputError, match=cause):
        gda.read_table(source, **options)


def mat(**variables):
    savemat(saved := io.BytesIO(), variables, do_compression=True)
    return saved.getvalue()


@pytest.mark.parametrize(
    ("variables", "names"),
    [
        ({"data": LABELLED}, "12"),
        ({"X": X, "y": Y, "note": "made up", "n": 10}, "12"),
        ({"X": X.T, "y": np.array(Y, float)}, "12"),
        ({"meas": X, "species": np.array(["a"] * 5 + ["b"] * 5, object)}, "ab"),
        ({"a": A, "b": B}, "ab"),
        ({"lab": {"X": X, "y": Y}}, "12"),
    ],
)
def test_matlab_files(variables, names):
    assert_is_the_table(gda.read_table(mat(**variables)), names)


def test_a_matlab_file_with_test_data():
    data = mat(Xtrain=X, ytrain=Y, Xtest=X + 1, ytest=Y[::-1])
    assert_is_the_table(table := gda.read_table(data))
    assert table.doubts[0] == "Only “Xtrain” was read, not “Xtest”."
    assert gda.read_table(data, sheet="Xtest").labels.tolist() == ["2"] * 5 + ["1"] * 5


def test_one_class_a_sheet():
    book = openpyxl.Workbook()
    for name, rows in ("a", A), ("b", B):
        sheet = book.create_sheet(name)
        for row in [["u", "v"], *rows]:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    assert_is_the_table(gda.read_table(saved.getvalue(), layout="parts"), "ab")
    with_numbers = gda.read_table(saved.getvalue(), label="u")
    assert "choose the layout “One class a file or set”" in with_numbers.doubts[0]


@pytest.mark.parametrize(("training", "test"), [("Xtrain", "Xtest"), ("X", "X_test"), ("训练集", "latest")])
def test_training_data_are_read_before_larger_test_data(training, test):
    book = openpyxl.Workbook()
    for name, rows in (test, LABELLED * 2), (training, LABELLED):
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    assert_is_the_table(gda.read_table(saved.getvalue()))
    pasted = f"{test} = {(A + B) * 2}\nz = {Y * 2}\n{training} = {A + B}\ny = {Y}"
    assert_is_the_table(gda.read_table(pasted.encode()))


def test_files_that_differ_only_in_their_extensions_keep_them():
    table = gda.read_table([(name, SPACED.encode()) for name in ("vowel.train", "vowel.test")])
    assert table.groupings["Source file"].tolist() == ["vowel.train"] * 10 + ["vowel.test"] * 10


def test_a_test_table_may_hold_one_row():
    table = build_table(parse_file(b"u,v,class\n1.5,2,a", TableFormat()), min_classes=1)
    assert (table.features.tolist(), table.class_names) == ([[1.5, 2]], ("a",))


@pytest.mark.parametrize(
    "text",
    [
        "1.5,2",
        "1.5 2",
        "(1.5, 2)",
        "[1.5 2]",
        "1.5，2",
        "1.5,9,2",
        "p1,1.5,2",
        "V,id, u\n2,p1,1.5",
        "u;v\n1,5;2",
    ],
)
def test_one_row_without_a_class(text):
    rows = read_rows(text.encode(), ["u", "v"], ["u", "w", "v"])
    assert (rows.features.tolist(), rows.feature_names) == ([[1.5, 2]], ("u", "v"))
    assert (rows.ids is not None and rows.ids.tolist() == ["p1"]) == ("p1" in text)


def test_rows_without_a_class_name_what_is_wrong():
    rows = read_rows(b"id,u\n007,1.5\n008,?\n009,x\n010,4", ["u"])
    assert (rows.ids.tolist(), rows.rows.tolist()) == (["007", "010"], [2, 5])
    assert [found.tolist() for found in rows.rows_left_out.values()] == [[3], [4]]
    with pytest.raises(gda.InputError, match="Each row has 3 values"):
        read_rows(b"1.5,2,3", ["u", "v"])
    with pytest.raises(gda.InputError, match="no column “v”"):
        read_rows(b"u,w\n1.5,2", ["u", "v"])


def test_rows_without_a_class_match_loosely():
    assert read_rows(b"X 2,x1\n1.5,2", ["x₁", "x₂"]).features.tolist() == [[2, 1.5]]
    made_up = gda.read_table(SPACED.encode()).feature_names
    assert read_rows(b"u,v\n1.5,2", made_up).features.tolist() == [[1.5, 2]]
    assert read_rows(b"1,2\n3", ["u", "v"]).rows.tolist() == [1]


def test_the_row_of_class_names_is_not_left_out():
    table = gda.read_table(f"Lab 2\na,,b,\nu,v,u,v\n{lines(BESIDE)}".encode())
    assert [rows.tolist() for rows in table.rows_left_out.values()] == [[1]]


def test_files_named_for_training_are_still_classes():
    files = [("train_a.txt", lines(A).encode()), ("train_b.txt", lines(B).encode())]
    assert_is_the_table(gda.read_table(files), ("train_a", "train_b"))


@pytest.mark.parametrize("seed", range(2))
def test_a_damaged_layout_gives_a_table_or_a_refusal(seed):
    rng = random.Random(seed)

    def damaged():
        text = rng.choice(list(TEXTS.values()))[1]
        for _ in range(rng.randrange(5)):
            at = rng.randrange(len(text) + 1)
            piece = rng.choice(
                [*"[](){},;:=&|'\"\n #", "", "Total", "Max", "-99", "NA", "nan", "1e999", "\n,,\n"]
            )
            text = text[:at] + piece + text[at + rng.choice([0, 1, 9, 200]) :]
        return text.encode()

    tables = 0
    for _ in range(400):
        source = damaged() if rng.random() < 0.7 else [damaged(), damaged()]
        layout = rng.choice([None, None, None, *LAYOUT_NAMES])
        with contextlib.suppress(gda.InputError):
            read_rows(source, ["u", "v"])
        with contextlib.suppress(gda.InputError):
            table = gda.read_table(source, layout=layout, keep_rows=[1, 2][: rng.randrange(3)])
            assert table.features.shape == (len(table.labels), len(table.feature_names))
            assert np.isfinite(table.features).all()
            tables += 1
    assert tables > 50
