"""Test data: where they come from, and that nothing is learned from them."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.metrics import confusion_matrix

from gda import InputError
from gda.tables import read_table
from gda_ui.data.dataset import Dataset
from gda_ui.data.holdout import Marker, evident_markers
from gda_ui.data.matching import match_test_table
from gda_ui.data.upload.reading import as_dataset
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.features.logistic.models import MODELS
from gda_ui.stage.edits import MovePoint
from gda_ui.stage.marks import CircledPoints, HeldOutPoints
from tests.support.boards import TABLES, Visit, contents, data_session, point_rows, words

CLASSES = np.arange(90) % 3
FEATURES = np.exp(np.random.default_rng(0).normal(size=(90, 3)) / 2 + CLASSES[:, None] * [0.5, -0.3, 0.1])
IS_TEST = np.arange(90) >= 60


def dataset(rows=slice(None), features=FEATURES, names="uvw", class_names="abc"):
    return Dataset("table", features[rows], CLASSES[rows], tuple(class_names), tuple(names))


def marked(column, training, test, features=FEATURES):
    """The table as the dialog reads it, with a first column that marks the last third."""
    lines = [f"{column},u,v,w,class"]
    for is_test, (u, v, w), k in zip(IS_TEST, features.tolist(), CLASSES, strict=True):
        lines.append(f"{test if is_test else training},{u},{v},{w},{'abc'[k]}")
    return as_dataset(read_table("\n".join(lines).encode(), label="class"))


def session_with(table, test_table=None):
    session = data_session()
    session.data.use_table(table)
    if test_table:
        session.data.use_test_table(test_table)
    return session


def held_out_by(method, features):
    if method == "table":
        return session_with(dataset(~IS_TEST, features), dataset(IS_TEST, features))
    if method == "column":
        return session_with(marked("is_train", 1, 0, features))
    session = session_with(dataset(features=features))
    session.data.hold_out(method="share")
    return session


def everything_learned(session):
    fit, logistic = FitBoard(session).result, LogisticBoard(session).comparison
    learned = [fit.model.means, fit.model.covariances, fit.model.priors, fit.validation.errors]
    learned += [logistic.model(key).predict_proba(FEATURES) for key in MODELS]
    return [*learned, logistic.expected_error("logistic"), session.data.training.plot.points]


@pytest.mark.parametrize("take_logs", [False, True])
@pytest.mark.parametrize("method", ["share", "column", "table"])
def test_nothing_is_learned_from_the_test_rows(method, take_logs):
    session = held_out_by(method, FEATURES)
    is_test = ~np.isin(FEATURES[:, 0], session.data.training.features[:, 0])
    assert is_test.sum() == (27 if method == "share" else 30)
    changed = held_out_by(method, np.where(is_test[:, None], 50 / FEATURES, FEATURES))
    sessions = session, changed, session_with(dataset(~is_test))
    for each in sessions:
        each.data.choose(take_logs=take_logs)
    for first, *others in zip(*map(everything_learned, sessions), strict=True):
        assert all(np.array_equal(first, other) for other in others)


@pytest.mark.parametrize("method", ["column", "table"])
def test_the_test_error_follows_logs_and_chosen_features(method):
    session = held_out_by(method, FEATURES)
    session.data.choose(take_logs=True, axes=(2, 0))
    X = np.log(FEATURES[:, [2, 0]])
    decisions = LinearDiscriminantAnalysis().fit(X[~IS_TEST], CLASSES[~IS_TEST]).predict(X[IS_TEST])
    visit = Visit(LogisticBoard(session))
    assert f"LDA, test error {np.mean(decisions != CLASSES[IS_TEST]):.1%}" in visit.text()
    visit.board.tab = "confusion"
    counts = confusion_matrix(CLASSES[IS_TEST], decisions)
    rows = " ".join(f"{name} {a} {b} {c}" for name, (a, b, c) in zip("abc", counts, strict=True))
    assert words(visit.picture().readouts["details"]).endswith(rows)
    [hollow] = visit.picture().marks_of(HeldOutPoints)
    assert np.allclose(hollow.rows.make().points, X[IS_TEST], atol=1e-5)
    assert (hollow.training_label, hollow.test_label) == ("60 training", "30 test")


@pytest.mark.parametrize(
    ("column", "training", "test"),
    [
        ("is_train", 1, 0),
        ("isTest", 0, 1),
        ("train", "T", "F"),
        ("Test set", "no", "yes"),
        ("split", "Train", "Test"),
        ("part", "train", "val"),
        ("用途", "训练集", "测试集"),
    ],
)
def test_a_column_that_says_so_marks_the_test_rows_and_is_never_a_feature(column, training, test):
    data = session_with(marked(column, training, test)).data
    assert np.allclose(data.training.test.features, FEATURES[IS_TEST])
    data.hold_out(method="none")
    assert (data.training.feature_names, len(data.training.classes)) == (list("uvw"), 90)


def test_another_column_is_a_feature_except_while_it_marks_the_test_rows():
    table = marked("batch", 1, 2)
    assert not evident_markers(table)
    data = session_with(table).data
    data.choose(axes=(3, 1))
    data.hold_out(method="column", marker=Marker("batch", "2").checksum)
    assert (data.dataset.feature_names, data.training.feature_names) == (tuple("uvw"), ["w", "u"])
    assert data.training.test.dataset.row_numbers.tolist() == list(range(62, 92))
    data.hold_out(method="none")
    assert (data.dataset.feature_names, data.training.feature_names) == (("batch", *"uvw"), ["w", "u"])


def test_a_link_names_the_marked_rows_without_their_names_and_waits_for_the_table():
    visit = Visit(FitBoard(session_with(marked("batch", 1, 2))))
    visit.board.data.hold_out(method="column", marker=Marker("batch", "2").checksum)
    assert visit.link.endswith("data=table&test=column&test_marker=1432ab4d")
    reloaded = Visit(FitBoard(data_session()), visit.link)
    reloaded.board.data.use_table(marked("batch", 1, 2))
    assert contents(reloaded) == contents(visit)
    other = Visit(FitBoard(data_session()), visit.link)
    other.board.data.use_table(marked("site", 1, 2))
    assert other.board.data.training.test is None


def test_a_class_with_only_test_rows_is_named_and_counted_as_errors():
    table = replace(dataset(), groupings={"set": np.where(CLASSES == 2, "test", "train")})
    text = Visit(LogisticBoard(session_with(table))).text()
    assert "LDA, test error 100%" in text
    assert "Only test rows are of “c”" in text


def test_a_test_error_far_above_the_cross_validated_one_is_explained():
    apart = FEATURES + 20 * CLASSES[:, None]
    for shift, is_explained in ((0, False), (20, True)):
        session = session_with(dataset(~IS_TEST, apart), dataset(IS_TEST, apart + shift))
        assert ("Trust the test error" in Visit(LogisticBoard(session)).text()) == is_explained


def test_columns_and_classes_are_matched_by_name():
    features = np.c_[FEATURES[:, ::-1], CLASSES]
    test = dataset(features=features, names=["W", "v ", "u", "extra"], class_names=["C", "z", "a"])
    matched = match_test_table(dataset(), test)
    assert np.array_equal(matched.features, FEATURES[CLASSES != 1])
    assert matched.classes.tolist() == [2, 0] * 30
    assert matched.notes == (
        "Left out 30 test rows of “z”, which the training table lacks.",
        "Only the test table has “extra”: not used.",
    )


@pytest.mark.parametrize(
    ("test_table", "message"),
    [
        (dataset(names="uvx"), "lacks “w”; its features are “u”, “v” and “x”"),
        (dataset(class_names="xyz"), "classes are “x”, “y” and “z”, but"),
        (dataset(features=-FEATURES), "no logarithm"),
    ],
)
def test_a_refused_test_table_loses_nothing(test_table, message):
    data = held_out_by("table", FEATURES).data
    data.choose(take_logs=True)
    with pytest.raises(InputError, match=message):
        data.use_test_table(test_table)
    assert np.array_equal(data.training.test.features, np.log(FEATURES[IS_TEST]))


def test_logs_are_not_offered_if_a_test_row_has_none():
    assert not session_with(dataset(), dataset(features=-FEATURES)).data.can_take_logs


def test_a_test_table_outlasts_a_look_at_other_data_but_not_another_table():
    session = held_out_by("table", FEATURES)
    session.use_source("iris")
    assert session.data.training.test is None
    session.use_source("table")
    assert len(session.data.training.test.classes) == 30
    session.data.use_table(dataset(names="xyz"))
    assert session.data.training.test is None


def test_a_link_keeps_its_test_rows():
    visit = Visit(LogisticBoard(data_session()), "data=iris&test=share&test_share=4&test_seed=5")
    assert visit.board.data.training.test.dataset.row_numbers.tolist() == [32, 49, 89, 100, 113, 130]
    assert contents(Visit(LogisticBoard(data_session()), visit.link)) == contents(visit)


@pytest.mark.parametrize(
    "link", ["data=iris&test=table", "data=drawn&test=share", "test=share&test_share=100"]
)
def test_a_link_with_impossible_test_data_is_refused(link):
    assert "“test" in Visit(FitBoard(data_session()), link).notice


def test_the_point_that_is_dragged_is_the_one_that_moves():
    visit = Visit(LogisticBoard(data_session()), "test=share&test_share=50")
    data, before = visit.board.data, point_rows(visit).points
    test_features = data.training.test.features
    assert not visit.send(MovePoint(40, (2.0, 1.0)))
    assert point_rows(visit).points == [*before[:40], [2, 1], *before[41:]]
    assert visit.picture().marks_of(CircledPoints)[0].rows == (40,)
    assert np.array_equal(data.training.test.features, test_features)
    assert point_rows(Visit(LogisticBoard(data_session()), visit.link)) == point_rows(visit)
    row = data.dataset.row_numbers[40] - 1
    data.hold_out(method="none")
    assert point_rows(visit).points[row] == [2, 1]


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("percent", [1, 50, 99])
def test_awkward_tables_can_be_split(name, percent):
    session = session_with(TABLES[name])
    session.data.hold_out(method="share", percent=percent)
    training, visit = session.data.training, Visit(LogisticBoard(session))
    held_out = len(training.test.classes) if training.test else 0
    assert len(training.classes) + held_out == len(TABLES[name].classes)
    assert ("test error" in visit.text()) == bool(held_out)
    visit.board.tab = "confusion"
    visit.picture()
    Visit(FitBoard(session)).picture()


def test_a_column_is_not_said_to_mark_the_test_rows_of_a_share():
    data = session_with(marked("is_train", 1, 0)).data
    data.hold_out(method="share")
    assert data.dataset.notes[-1] == "“is_train” is not used as a feature."


@pytest.mark.parametrize(("tested", "unused"), [("Test", "val"), ("val", "Test")])
def test_of_three_parts_only_the_training_rows_are_fitted(tested, unused):
    parts = np.repeat(["train", "val", "Test"], 30)
    data = session_with(replace(dataset(), groupings={"set": parts})).data
    data.hold_out(marker=Marker("set", tested).checksum)
    assert np.array_equal(data.training.features, FEATURES[:30])
    assert np.array_equal(data.training.test.features, FEATURES[parts == tested])
    assert data.training.test.dataset.notes == (f"30 rows of “{unused}” are neither fitted nor tested.",)


def two_files(training_name, test_name):
    def text(rows):
        lines = [f"{u},{v},{w},{k}" for (u, v, w), k in zip(FEATURES[rows], CLASSES[rows], strict=True)]
        return "\n".join(["u,v,w,class", *lines]).encode()

    return as_dataset(read_table([(test_name, text(IS_TEST)), (training_name, text(~IS_TEST))]), 2)


@pytest.mark.parametrize(
    "names", [("a_train.csv", "a_test.csv"), ("latest.csv", "TestSet.csv"), ("训练数据.csv", "测试数据.csv")]
)
@pytest.mark.parametrize("before", ["nothing", "the empty page", "the training file"])
def test_a_test_file_that_is_chosen_with_the_training_file_is_held_out(names, before):
    data = data_session().data
    if before == "the empty page":
        data.use_source("table")
    elif before == "the training file":
        data.use_table(dataset(~IS_TEST))
    data.use_table(two_files(*names))
    assert np.allclose(data.training.features, FEATURES[~IS_TEST])
    assert np.allclose(data.training.test.features, FEATURES[IS_TEST])


def test_other_test_data_stay_when_a_marked_table_is_used_again():
    data = session_with(marked("is_train", 1, 0)).data
    data.hold_out(method="share")
    data.use_table(marked("is_train", 1, 0))
    assert data.choice.holdout.method == "share"
