"""One small table, saved in many ways, always reads the same."""

import codecs
import io
import subprocess
import sys
import zipfile

import numpy as np
import openpyxl
import pytest

import gda
from tests.support.server import ROOT

X = [[1.5, -2.25], [2.5, 1.0], [3.75, 0.5], [1204.5, 3.0], [5.0, 4.5], [6.5, 7.125]]
Y = ["a", "a", "b", "b", "a", "b"]
BODY = "".join(f"{u},{v},{y}\n" for (u, v), y in zip(X, Y, strict=True))
HEAD = "u,v,kind\n"
TEXT = HEAD + BODY
LINES = BODY.splitlines()


def numbered(pattern):
    return "".join(pattern.format(n=n, line=line) + "\n" for n, line in enumerate(LINES, 1))


def assert_is_the_table(table, names=("u", "v")):
    assert table.features.tolist() == X
    assert table.labels.tolist() == Y
    assert table.feature_names == names


NAMED = {
    "plain": TEXT,
    "tabs": TEXT.replace(",", "\t"),
    "doubled tab": TEXT.replace(",", "\t").replace("0.5\t", "0.5\t\t"),
    "aligned": TEXT.replace(",", "    "),
    "stray spaces": TEXT.replace(",", " ,  "),
    "decimal commas": TEXT.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": TEXT.replace(",", " ").replace(".", ","),
    "quoted decimal commas": HEAD
    + "".join('"' + line.replace(",", '","').replace(".", ",") + '"\n' for line in LINES),
    "thousands": TEXT.replace("1204.5", '"1,204.5"'),
    "thousands with points": TEXT.replace(",", ";").replace(".", ",").replace("1204", "1.204"),
    "thousands with spaces": TEXT.replace(",", "\t").replace("1204", "1 204"),
    "typeset minus": TEXT.replace("-", "−"),
    "trailing minus": TEXT.replace("-2.25", "2.25-"),
    "full-width digits": TEXT.replace("1.5", "１．５"),
    "Chinese full stops": TEXT.replace(".", "。").replace("-", "——"),
    "Chinese commas": TEXT.replace(",", "，"),
    "Chinese commas and spaces": TEXT.replace(",", "， "),
    "Chinese commas in the header": HEAD.replace(",", "，") + BODY,
    "Chinese commas in one row": TEXT.replace("5.0,4.5,", "5.0，4.5，"),
    "Chinese list commas": TEXT.replace(",", "、"),
    "Chinese semicolons and decimal commas": TEXT.replace(",", "；").replace(".", "，"),
    "Chinese decimal commas and tabs": TEXT.replace(",", "\t").replace(".", "，"),
    "Chinese thousands": TEXT.replace("1204.5", "１，２０４．５"),
    "ideographic spaces": TEXT.replace(",", "\u3000"),
    "declared separator": "sep=:\n" + TEXT.replace(",", ":"),
    "carriage returns": TEXT.replace("\n", "\r"),
    "doubled returns": TEXT.replace("\n", "\r\r\n"),
    "title": "Measured in May, by the lake\n\n" + TEXT,
    "padded title": "Survey,,\nYear,2024,\n,,\n" + TEXT,
    "title of three words": "Our field data\n" + TEXT.replace(",", " "),
    "comments": '# a "lone quote, here\n' * 300 + TEXT.replace("5.0,", "# 9.0,9.0,a\n5.0,"),
    "header in a comment": "# made by a script\n# " + TEXT,
    "header in a comment, spaces": "# " + TEXT.replace(",", " "),
    "arff": "% about\n@relation r\n@attribute u real\n@attribute 'v' real\n@attribute kind {a,b}\n@data\n"
    + BODY,
    "units": HEAD + "(cm),(kg),\n" + BODY,
    "units in every column": HEAD + "cm,kg,-\n" + BODY,
    "repeated header": TEXT.replace("5.0,", HEAD + "5.0,"),
    "footer": TEXT + "\nSource: our own work\n",
    "totals": TEXT + "1223.75,13.875,Total\n203.9,2.3,Mean\n",
    "trailing commas": HEAD + BODY.replace("a\n", "a,\n"),
    "empty columns": "," + HEAD + numbered(",{line},,"),
    "write.csv": '"",' + HEAD + numbered('"{n}",{line}'),
    "write.table": (HEAD + numbered('"{n}",{line}')).replace(",", " "),
    "write.table with names": HEAD + numbered("car {n},{line}"),
    "pandas twice": ",Unnamed: 0," + HEAD + numbered("{n},{n},{line}"),
    "id": "PassengerId," + HEAD + numbered("{n}7,{line}"),
    "hash ids": "#," + HEAD + numbered("#{n},{line}"),
    "quoted newline": "note," + HEAD + numbered('"seen {n}\ntwice, or more",{line}'),
    "optional last cell": "u,v,kind,note\n" + BODY.replace("0.5,b", "0.5,b,odd"),
    "whole lines in quotes": '"u,v,kind"\n' + numbered('"{line}"'),
    "markdown": ("|u,v,kind|\n|---|---|---|\n" + numbered("| {line} |")).replace(",", " | "),
}


@pytest.mark.parametrize("form", NAMED)
def test_text_with_a_header(form):
    assert_is_the_table(gda.read_table(NAMED[form].encode()))


@pytest.mark.parametrize("top", ["", "A title\n", "% note\n", "6,2,a,b\n"])
def test_text_without_a_header(top):
    assert_is_the_table(gda.read_table((top + BODY).encode()), ("Column 1", "Column 2"))


def test_a_name_may_hold_the_space_that_separates_cells():
    table = gda.read_table(TEXT.replace(",", " ").replace("0.5 b", "0.5 red fox").encode())
    assert (table.features.tolist(), table.labels[2]) == (X, "red fox")


def test_numbers_can_be_a_header():
    assert_is_the_table(gda.read_table(("0,1,target\n" + BODY).encode()), ("0", "1"))
    assert_is_the_table(gda.read_table(("400,410,class\n" + BODY).encode()), ("400", "410"))
    digits = BODY.replace("a", "0").replace("b", "1")
    assert gda.read_table(("0,1,2\n" + digits).encode()).features.tolist() == X


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(
            (code, ("Größe", "密度"))
            for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        ("cp1252", ("Größe", "Länge")),
        ("cp1252", ("été", "µm²")),
        ("cp1252", ("preço €", "ação")),
        ("gbk", ("密度", "含糖率")),
        ("gbk", ("身高cm", "体重kg")),
        ("gbk", ("长度", "宽度")),
        ("cp1251", ("длина листа", "ширина")),
        ("cp932", ("がくの長さ", "花びらの幅")),
        ("cp949", ("길이", "몸무게")),
        ("cp1253", ("ύψος", "βάρος")),
    ],
)
def test_encodings(encoding, names):
    assert_is_the_table(gda.read_table(f"{names[0]},{names[1]},kind\n{BODY}".encode(encoding)), names)


@pytest.mark.parametrize(
    ("encoding", "names"), [("big5", ("長度", "寬度")), ("cp1250", ("długość", "szerokość"))]
)
def test_a_rarer_encoding_is_asked_for(encoding, names):
    data = f"{names[0]},{names[1]},kind\n{BODY}".encode(encoding)
    try:
        said = gda.read_table(data).doubts[0]
    except gda.InputError as error:
        said = str(error)
    assert "choose another encoding" in said.lower()
    assert_is_the_table(table := gda.read_table(data, encoding=encoding), names)
    assert not table.doubts


def test_a_guessed_encoding_is_named_with_the_words_as_read():
    text = "长度,宽度,高度,类别\n" + "".join(
        f"{n * n}.5,1.{n},{n % 3}.25,{'甲乙'[n % 2]}\n" for n in range(6)
    )
    [doubt] = gda.read_table(text.encode("gbk")).doubts
    assert "gb18030: “长度”, “宽度”, “高度”, “类别”, “甲” and “乙”" in doubt
    assert not gda.read_table(text.encode()).doubts


def test_every_guess_about_text_can_be_overridden():
    text = "1:2:3\n" + BODY.replace(",", ":").replace(".", ",").replace("a", "ż") + "-999:1:b\n"
    table = gda.read_table(
        text.encode("cp1250"), encoding="cp1250", separator=":", decimal=",", header=1, missing=["-999"]
    )
    assert (table.features.tolist(), table.class_names, table.feature_names) == (X, ("b", "ż"), ("1", "2"))


def test_an_ambiguous_decimal_mark_is_named():
    data = b"u;v;kind\n1,234;1;a\n2,500;2;a\n987;3;b\n3,125;1;b\n"
    table = gda.read_table(data)
    assert table.features[0, 0] == 1.234
    assert any("“1,234”" in doubt for doubt in table.doubts)
    assert gda.read_table(data, decimal=".").features[0, 0] == 1234


def test_rows_keep_their_numbers_in_the_file():
    table = gda.read_table(codecs.BOM_UTF8 + f"Title\n\n{TEXT}7,8\n?,1,a\n1,x,b\n1,2,\n".encode())
    assert_is_the_table(table)
    assert table.rows.tolist() == [4, 5, 6, 7, 8, 9]
    assert sorted(np.concatenate(list(table.rows_left_out.values()))) == [1, 10, 11, 12, 13]
    assert "Left out row 11. “u” is missing." in table.notes


def workbook(change=lambda _: None, rows=None):
    book = openpyxl.Workbook()
    for row in rows or [
        ["Survey"],
        [],
        [None, "u", "v", "kind"],
        *([None, *x, y] for x, y in zip(X, Y, strict=True)),
    ]:
        book.active.append(row)
    change(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def test_workbook_under_any_name(tmp_path):
    (tmp_path / "data.csv").write_bytes(workbook(lambda book: book.active.merge_cells("D4:D5")))
    assert_is_the_table(gda.read_table(tmp_path / "data.csv"))


def test_workbook_with_a_line_in_each_cell():
    assert_is_the_table(gda.read_table(workbook(rows=[[line] for line in TEXT.splitlines()])))


def test_the_sheet_with_numbers_is_read():
    data = workbook(lambda book: book.create_sheet("About", 0).append(["Read me"]))
    assert_is_the_table(table := gda.read_table(data))
    assert "“About”" in table.doubts[0]
    assert_is_the_table(gda.read_table(data, sheet=1))
    with pytest.raises(gda.InputError, match="no sheet “Other”") as caught:
        gda.read_table(data, sheet="Other")
    assert caught.value.parameters == {"name": "“Other”", "names": "“About” and “Sheet”"}


def test_a_limit_found_by_the_child_process_keeps_its_template():
    with pytest.raises(gda.InputError) as caught:
        gda.read_table(workbook(lambda book: book.active.cell(1, 501, 1)))
    assert "more than {limit} columns" in caught.value.template
    assert caught.value.parameters == {"limit": 500}


def test_open_document():
    def cell(text):
        kind = f'"float" office:value="{text}"' if text[-1].isdigit() else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"

    rows = "".join(
        f"<table:table-row>{''.join(map(cell, line.split(',')))}</table:table-row>" for line in TEXT.split()
    )
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<table:table table:name="S">{rows}</table:table>')
    assert_is_the_table(gda.read_table(saved.getvalue()))


def test_a_far_cell_is_refused_without_a_crash():
    with pytest.raises(gda.InputError, match=r"too large|more than"):
        gda.read_table(workbook(lambda book: book.active.cell(1_000_000, 16_000, 1)))


@pytest.mark.parametrize("typo", ["<0.5,2,a", "?,?,a"])
@pytest.mark.parametrize("head", [HEAD, ""])
def test_a_typo_in_the_first_row_does_not_make_it_a_header(head, typo):
    table = gda.read_table(f"{head}{typo}\n{BODY}".encode())
    assert_is_the_table(table, ("u", "v") if head else ("Column 1", "Column 2"))
    (reason,) = table.rows_left_out
    assert reason.startswith(f"“{table.feature_names[0]}”")


def test_a_chinese_comma_inside_a_name_stays_there():
    text = TEXT.replace("u,", "长，厘米,").replace(",a", ",好，甜").replace(",b", ",坏、酸")
    table = gda.read_table(text.encode())
    assert table.features.tolist() == X
    assert table.feature_names == ("长，厘米", "v")
    assert set(table.labels) == {"好，甜", "坏、酸"}


@pytest.mark.parametrize("marker", ["？", "ＮＡ", "——", "－"])
def test_a_full_width_marker_is_a_missing_value(marker):
    marked, plain = (gda.read_table(f"{TEXT}{text},1,a\n".encode()) for text in (marker, "NA"))
    assert_is_the_table(marked)
    assert marked.notes == plain.notes


@pytest.mark.parametrize("extension", ["xlsx", "xls", "ods"])
def test_workbooks_saved_by_libreoffice(extension):
    """They hold a title, dates, money, formulas, an error, merged cells, an invisible mark and a total."""
    table = gda.read_table(ROOT / "tests/fixtures/tables" / f"fish.{extension}")
    assert table.feature_names == ("长度", "price")
    assert table.features.T.tolist() == [
        [1.234, 2.5, 3.75, 5, 6.5, 7.5],
        [1204.5, 980, 1010.25, 30100, 7.125, 8],
    ]
    assert table.labels.tolist() == ["cod"] * 3 + ["hake"] * 3
    assert table.ids.tolist() == ["F1", "F2", "F3", "F5", "F6", "F7"]
    assert [rows.tolist() for rows in table.rows_left_out.values()] == [[1], [7], [11]]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a process's memory.")
@pytest.mark.parametrize("rows", [None, [[]]])
def test_a_far_cell_takes_little_memory(tmp_path, rows):
    (path := tmp_path / "far.xlsx").write_bytes(workbook(lambda book: book.active.cell(2**20, 26, 1), rows))
    script = (
        "import gda, resource, sys\n"
        "try: gda.read_table(sys.argv[1])\n"
        "except gda.InputError: print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    assert int(subprocess.check_output([sys.executable, "-c", script, path], cwd=ROOT)) < 100 * 1024
