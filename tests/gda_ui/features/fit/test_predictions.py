"""Rows to predict, and the files that hold the predictions."""

import csv
import io
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from python_calamine import CalamineWorkbook
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis

import gda
from gda_ui.data.bundled import load_bundled
from gda_ui.data.upload.reading import as_dataset
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.predict.controls import all_predictions
from gda_ui.features.fit.predict.review import first_rows, summary
from gda_ui.text import ENGLISH, set_language
from gda_ui.text.spreadsheets import as_workbook, spreadsheet_text
from tests.support.boards import TABLES, Visit, data_session, predictions_csv, table, words

IRIS = load_bundled("iris")
NAMES = "Sepal length (cm),Sepal width (cm),Petal length (cm),Petal width (cm)"
NEW = np.array([[6.3, 2.8, 5.1, 1.5], [5.0, 3.4, 1.5, 0.2]])
SIGNS = """id,长度,宽度,类别
001,1.0,2.1,+
002,1.4,1.2,+
003,2.2,2.5,+
004,5.1,6.0,-
005,6.3,5.2,-
006,5.6,6.9,-
007,5.5,6.1,
"""


def board_of(link):
    page = Visit(FitBoard(data_session()), link)
    assert not page.notice
    return page.board


def own_table(text):
    return FitBoard(data_session(as_dataset(gda.read_table(text.encode()))))


def lines(board, name=None):
    found = csv.DictReader(io.StringIO(predictions_csv(board).decode("utf-8-sig")))
    return [line for line in found if name is None or line["set"] == name]


def numbers(found, start):
    return np.array(
        [[value for key, value in line.items() if key.startswith(start)] for line in found], float
    )


@pytest.mark.parametrize("logs", [0, 1])
@pytest.mark.parametrize("columns", [[0, 1, 2, 3], [3, 0]])
def test_new_rows_get_scikit_learns_posteriors_in_the_chosen_features(columns, logs):
    board = board_of("data=iris")
    board.predictor.use_file("new", b"6.3,2.8,5.1,1.5\n5.0,3.4,1.5,0.2")
    board.data.choose(axes=tuple(columns) if len(columns) == 2 else None, take_logs=bool(logs))
    X, new = (np.log(rows[:, columns]) if logs else rows[:, columns] for rows in (IRIS.features, NEW))
    peer = LinearDiscriminantAnalysis(solver="lsqr").fit(X, IRIS.classes)
    found = lines(board, "new")
    np.testing.assert_allclose(numbers(found, "P("), peer.predict_proba(new), rtol=1e-6)
    assert [line["predicted"] for line in found] == [IRIS.class_names[k] for k in peer.predict(new)]


@pytest.mark.parametrize(
    "text",
    [
        "5.1,1.5",
        "5.1 1.5\n\n",
        "5,1;1,5",
        "(5.1, 1.5)",
        "５.１，１.５",
        "6.3\t2.8\t5.1\t1.5",
        "petal width (cm),note,PETAL LENGTH (CM)\n1.5,x,5.1",
        f"{NAMES},Species\n6.3,2.8,5.1,1.5,",
        f"{NAMES}\n,,5.1,1.5",
    ],
)
def test_columns_match_by_name_or_else_by_position(text):
    board = board_of("data=iris&axes=3,4")
    board.predictor.use_file("new", text.encode())
    assert numbers(lines(board, "new"), "Petal").tolist() == [[5.1, 1.5]]


@pytest.mark.parametrize("head", ["花瓣宽度（cm）,花瓣长度（cm）", "Petal width (cm),Petal length (cm)"])
def test_bundled_features_are_known_in_both_languages(head):
    board = board_of("data=iris&axes=3,4")
    set_language("zh")
    try:
        board.predictor.use_file("new", f"{head}\n1.5,5.1".encode())
    finally:
        set_language(ENGLISH)
    assert numbers(lines(board, "new"), "Petal").tolist() == [[5.1, 1.5]]


def test_rows_without_a_header_are_never_taken_for_other_features():
    board = board_of("data=iris&axes=3,4")
    board.predictor.use_file("new", b"5.1,1.5")
    board.data.choose(axes=(3, 2))
    assert numbers(lines(board, "new"), "Petal").tolist() == [[1.5, 5.1]]
    board.data.choose(axes=(0, 2))
    sets, problem = board.predictor.sets_without_class()
    assert not sets
    assert "lack “Sepal length (cm)”" in problem
    board.session.use_source("wine")
    assert board.predictor.sets_without_class() == ([], None)


@pytest.mark.parametrize(
    ("text", "cause"), [("a,b\n1,2", "Petal length"), ("1,2,3", "3"), ("", "empty"), ("1,?", "No row")]
)
def test_a_refused_file_leaves_the_rows_that_there_were(text, cause):
    board = board_of("data=iris&axes=3,4")
    board.predictor.use_file("good", b"5.1,1.5")
    with pytest.raises(gda.InputError, match=cause):
        board.predictor.use_file("bad", text.encode())
    assert (board.predictor.file_name, len(lines(board, "new"))) == ("good", 1)


def test_bad_rows_are_named_and_the_others_are_shown():
    board = board_of("data=iris&axes=3,4&log=1")
    text = "id,Petal length (cm),Petal width (cm)\n<u>,1.4,0.2\nb,,1\nc,4,0\nd,1e200,1\n007,6,2.4"
    board.predictor.use_file("new", text.encode())
    predictions = all_predictions(board)
    rows = predictions.sets[-1]
    said, shown = words(summary("<u>", rows, predictions)), words(first_rows(rows, predictions))
    assert "2 rows setosa (1) virginica (1)" in said
    assert sorted(np.concatenate(list(rows.left_out.values()))) == [3, 4, 5]
    assert "Row 4: A value is not positive" in said
    assert "2 <u> setosa" in shown
    assert "6 007 virginica" in shown


def test_the_loss_table_decides_and_the_risks_are_given():
    board = board_of("data=iris&axes=fisher&lambda=0,1,1&lambda=1,0,50&lambda=1,1,0")
    board.predictor.use_file("new", b"6.3,2.8,5.1,1.5")
    [line] = found = lines(board, "new")
    posteriors = numbers(found, "P(")
    np.testing.assert_allclose(
        numbers(found, "R("), posteriors @ [[0, 1, 1], [1, 0, 50], [1, 1, 0]], rtol=1e-6
    )
    assert line["predicted"] == "versicolor"
    board.predictor.use_file("new", b"6.3,2.8,5.1,1.7")
    [line] = lines(board, "new")
    assert (line["predicted"], float(line["P(virginica)"]) > 0.5) == ("versicolor", True)


def test_test_rows_are_in_the_file_with_their_numbers():
    board = board_of("data=iris&axes=fisher&test=share")
    training, test = lines(board, "training"), lines(board, "test")
    assert len(test) == len(board.data.training.test.classes) > 0
    assert sorted(int(line["row"]) for line in training + test) == list(range(1, 151))
    assert all(line["class"] == IRIS.class_names[IRIS.classes[int(line["row"]) - 1]] for line in test)


def test_a_row_without_a_class_is_predicted_and_ids_and_signs_stay():
    found = lines(own_table(SIGNS))
    assert [line["id"] for line in found] == [f"00{n}" for n in range(1, 8)]
    assert "".join(line["predicted"] for line in found) == "+++----"
    assert [found[-1][key] for key in ("set", "row", "长度", "class")] == ["no class", "8", "5.5", ""]


def workbook_cells(board):
    predictions = all_predictions(board)
    file = io.BytesIO(as_workbook(predictions.head(), predictions.lines()))
    return CalamineWorkbook.from_filelike(file).get_sheet_by_index(0).to_python()


def test_a_workbook_has_text_as_text_and_numbers_as_numbers():
    head, *_, last = workbook_cells(own_table(SIGNS))
    assert head == ["set", "row", "id", "长度", "宽度", "class", "predicted", "P(+)", "P(-)"]
    assert last[:7] == ["no class", 8, "007", 5.5, 6.1, "", "-"]
    assert last[7] + last[8] == pytest.approx(1)


def test_a_formula_is_text_in_both_files():
    data = replace(TABLES["one feature"], ids=np.array(["=A1", "#N/A", "a\x01"] * 12), id_name="@id")
    board = FitBoard(data_session(data))
    head, *cells = workbook_cells(board)
    assert [head[1], cells[2][3], *(line[1] for line in cells[:3])] == [
        "@id",
        "=1+1",
        "=A1",
        "#N/A",
        "a\ufffd",
    ]
    assert (lines(board)[0]["'@id"], lines(board)[2]["class"]) == ("'=A1", "'=1+1")


@pytest.mark.parametrize("text", ["+", "-", "++", "+/-", "－", "+1", "-1e-3", "007", ">50K", "A+"])
def test_signs_and_numbers_are_not_marked(text):
    assert spreadsheet_text(text) == text


@pytest.mark.parametrize("text", ["+A1", "--1+1", "-cmd|'/c calc'!A0", "+\n=1", '=""'])
def test_a_sign_before_more_text_is_marked(text):
    assert spreadsheet_text(text).startswith("'")


def test_making_a_large_file_takes_little_more_memory_than_the_file():
    classes = np.arange(40_000) % 3
    board = FitBoard(data_session(table(np.random.default_rng(0).normal(size=(40_000, 2)), classes)))
    assert board.model()
    tracemalloc.start()
    try:
        file = predictions_csv(board)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert file.count(b"\n") == 40_001
    assert peak < 2 * len(file)


def test_a_header_typed_without_subscripts_matches_the_coordinates():
    board = board_of("")
    board.predictor.use_file("new", b"x2,X1\n1,2")
    assert numbers(lines(board, "new"), "x").tolist() == [[2, 1]]


def test_a_table_without_a_header_takes_named_rows_by_position():
    board = own_table(SIGNS.partition("\n")[2].replace("00", "s"))
    board.predictor.use_file("new", b"a,b\n5.5,6")
    assert numbers(lines(board, "new"), ("Column 2", "Column 3")).tolist() == [[5.5, 6]]
