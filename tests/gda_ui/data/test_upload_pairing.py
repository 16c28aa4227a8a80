"""A test table is read for its training table: its columns and classes are paired with that one's."""

from dataclasses import replace

import numpy as np
import pytest

from gda_ui.data.matching import match_test_table
from gda_ui.data.upload.pairing import guess_class, read_test_table
from gda_ui.data.upload.reading import File, ReadRequest, read
from gda_ui.data.upload.state import DialogState

POINTS = [(1.5, 20.5), (2.5, 10.5), (4.5, 40.5), (3.5, 70.5), (7.5, 30.5), (6.5, 60.5)]


def table(header, row, classes=("cod", "hake")):
    lines = [row.format(u=u, v=v, k=classes[n % len(classes)], n=n) for n, (u, v) in enumerate(POINTS)]
    return (File("table.csv", "\n".join([header, *lines]).strip().encode()),)


def training(header="u,v,kind", row="{u},{v},{k}"):
    return read(ReadRequest(table(header, row)), None).dataset


def paired(files, against=None, label="kind", **answers):
    return read_test_table(ReadRequest(files, **answers), None, against or training(), label)


def assert_is_the_training_table(result, against=None):
    against = against or training()
    matched = match_test_table(against, result.dataset)
    np.testing.assert_array_equal(matched.features, POINTS)
    np.testing.assert_array_equal(matched.classes, against.classes)


def test_names_decide_in_any_order_and_case_and_ask_nothing():
    result = paired(table("Kind,extra,V,U", "{k},NA,{v},{u}", ("COD", "Hake")))
    assert_is_the_training_table(result)
    assert (result.pairing.columns, result.pairing.classes, result.pairing.doubts) == ({}, {}, ())


def test_the_class_column_is_the_one_that_the_training_table_has():
    assert_is_the_training_table(paired(table("kind,u,v,class", "{k},{u},{v},c{k}")))


@pytest.mark.parametrize("against", [training(), training("", "{u},{v},{k}")], ids=["named", "unnamed"])
def test_unnamed_columns_are_matched_by_order_with_a_doubt(against):
    result = paired(table("", "{k},{u},{v}"), against)
    assert_is_the_training_table(result, against)
    assert "by their order" in result.pairing.doubts[0]


def test_two_unnamed_tables_of_one_shape_ask_nothing():
    against = training("", "{u},{v},{k}")
    result = paired(table("", "{u},{v},{k}"), against, "Column 3")
    assert_is_the_training_table(result, against)
    assert (result.pairing.columns, result.pairing.doubts) == ({}, ())


def test_a_column_with_another_name_is_named_and_can_be_paired():
    files = table("w,u,kind", "{v},{u},{k}")
    result = paired(files)
    assert result.dataset is None
    assert "no column for “v”; its features are “w” and “u”" in result.problem
    assert result.pairing.columns == {"v": None}
    assert "“u” and “v” have the same column" in paired(files, column_pairs={"v": "u"}).problem
    assert_is_the_training_table(paired(files, column_pairs={"v": "w"}))


def test_abbreviated_classes_are_paired_with_a_doubt_and_can_be_left_out():
    files = table("u,v,kind", "{u},{v},{k}", ("c", "h"))
    result = paired(files)
    assert_is_the_training_table(result)
    assert "Check the pairs" in result.pairing.doubts[0]
    assert "3 test rows of “h”" in paired(files, class_pairs={"h": None}).pairing.doubts[-1]


def test_numbered_classes_are_never_guessed():
    files = table("u,v,kind", "{u},{v},{k}", ("2", "1"))
    assert "are “1” and “2”, but the training table’s are “cod” and “hake”" in paired(files).problem
    assert_is_the_training_table(paired(files, class_pairs={"2": "cod", "1": "hake"}))


def test_two_test_classes_can_be_one_training_class():
    files = table("u,v,kind", "{u},{v},{k}", ("cod", "hake", "torsk", "hake"))
    assert_is_the_training_table(paired(files, class_pairs={"torsk": "cod"}))


@pytest.mark.parametrize(
    ("name", "among", "expected"),
    [
        ("male_test", ["female_train", "male_train"], "male_train"),
        ("test1_male", ["FEMALE", "MALE"], "MALE"),
        ("class2_test", ["class1", "class2"], "class2"),
        ("test2", ["train1", "train2"], "train2"),
        ("测试集_男", ["女生", "男生"], "男生"),
        ("contestant", ["con ant", "judge"], None),
        ("v", ["versicolor", "virginica"], None),
        ("1", ["10", "20"], None),
        ("1", ["-1", "0"], None),
        ("not spam", ["spam", "ham"], None),
    ],
)
def test_a_class_is_guessed_only_where_one_fits(name, among, expected):
    assert guess_class(name, among) == expected


def state_with_test_table_in_use():
    state = DialogState(ReadRequest(table("u,v,kind", "{u},{v},{k}")))
    state.follow_training(training(), None)
    state.read()
    state.in_use = state.result
    return state


def test_the_test_files_stay_for_another_training_table_and_are_matched_again():
    state = state_with_test_table_in_use()
    state.follow_training(training("u,w,kind"), None)
    assert state.in_use is None
    assert state.needs_reading
    state.read()
    assert "no column for “w”" in state.result.problem


def test_the_test_files_in_use_go_with_an_unrelated_training_table():
    state = state_with_test_table_in_use()
    state.follow_training(training("p,q,kind"), None)
    assert state.request is None


def test_the_last_name_gets_the_last_class_once_another_was_guessed():
    files = table("u,v,kind", "{u},{v},{k}", ("c", "merlu"))
    assert_is_the_training_table(paired(files))
    assert paired(files, class_pairs={"c": "hake"}).pairing.classes == {"c": "hake", "merlu": "cod"}
    assert paired(files, class_pairs={"merlu": None}).pairing.classes["merlu"] is None


def test_an_unknown_class_among_known_names_is_left_out():
    assert paired(table("u,v,kind", "{u},{v},{k}", ("cod", "ling"))).pairing.classes == {"ling": None}


def test_a_test_table_starts_on_the_matrix_that_is_named_for_testing():
    text = b"""Xtrain = [1.5 2.5; 2.5 1.5; 3.5 7.5; 4.5 3.5; 6.5 0.5]
ytrain = [1 1 2 2 2]
Xtest = [0.5 4.5; 8.5 9.5; 5.5 6.5]
ytest = [1 2 2]"""
    files = (File("data.m", text),)
    result = read(ReadRequest(files), None)
    state = DialogState()
    state.follow_training(result.dataset, result)
    state.open_test_files(files)
    state.read()
    assert state.result.dataset.features.tolist() == [[0.5, 4.5], [8.5, 9.5], [5.5, 6.5]]
    assert not state.needs_reading
    state.update(lambda old: old.with_format(replace(old.format, sheet="Xtrain")))
    state.read()
    assert len(state.result.dataset.classes) == 5
