import codecs
import csv
import io
from dataclasses import replace
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings
from scipy.stats import norm

import gda
from gda.estimation.options import NAMED_MODELS
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.priors import even_priors
from gda_ui.features.fit.tabs import TABS
from gda_ui.stage.edits import (
    MovePoint,
    SetCovariance,
    SetLoss,
    SetMean,
    SetPriors,
    SetView,
)
from gda_ui.stage.marks import GRID, Boundary, Curve, Fan
from gda_ui.text import ENGLISH, set_language
from gda_ui.text.spreadsheets import spreadsheet_text
from tests.support.boards import TABLES, Visit, data_session, in_capitals, point_rows, predictions_csv, table
from tests.support.scenes import scenes

# Options, the rule for the priors, and whether to leave one out.
VARIATIONS = (({"unbiased": True}, "hand", False), ({"shrinkage": 0.3}, "map", True))


def visit(link=""):
    opened = Visit(FitBoard(data_session()), link)
    assert not opened.notice
    return opened


def boards_on(data):
    """A board for each model, on two features and on all."""
    for axes in ((0, 1), None)[: 1 + (data.features.shape[1] > 2)]:
        for model in NAMED_MODELS:
            board = FitBoard(data_session(data))
            try:
                board.data.choose(axes=axes)
            except gda.InputError:
                assert board.data.choice.axes == (0, 1)
            board.use_model(model)
            yield board


@pytest.mark.parametrize("name", TABLES)
def test_awkward_data_give_a_fit_or_a_reason_in_every_tab(name):
    for n, board in enumerate(boards_on(TABLES[name])):
        for tab in TABS if board.model_id in ("lda", "qda") else ["estimates"]:
            board.tab = tab
            assert bool(Visit(board).picture().classes) != bool(board.result.failure)
        board.tab = "confusion"
        options, rule, board.leave_one_out = VARIATIONS[n % 2]
        board.change_options(**options)
        board.use_priors(even_priors(rule, len(board.result.class_names)))
        assert str(board.result.failure or "Training error") in Visit(board).text()


@pytest.mark.parametrize("tab", ["estimates", "beat"])
@pytest.mark.parametrize("name", TABLES)
def test_every_remedy_cures(name, tab):
    for board in boards_on(TABLES[name]):
        board.tab, choice, options = tab, board.data.choice, board.options
        Visit(board).picture()
        offered = board.remedies
        if tab == "estimates" and len(board.result.training.present_classes) > 1:
            assert board.result.model or offered
        for remedy in offered:
            board.apply_remedy(remedy)
            assert board.result.model, remedy.label
            assert Visit(board).picture().classes
            board.data.use(choice)
            board.change_options(**vars(options))


@settings(max_examples=20)
@given(scenes(most=5))
def test_a_sample_of_any_scene_is_shown(scene):
    board = FitBoard(data_session(scene=scene))
    board.use_model(list(NAMED_MODELS)[scene.seed % 6])
    for board.tab in ("estimates", "beat"):
        assert len(point_rows(Visit(board)).points) == 100


@pytest.mark.parametrize("model", NAMED_MODELS)
@pytest.mark.parametrize(
    "data",
    [
        "data=sample",
        "data=penguins",
        "data=drawn&point=0,0,3&point=1,2,3&point=3,1,3&point=2,0,1&point=4,3,1&point=5,1,1",
    ],
)
def test_the_maximum_cannot_be_beaten(model, data):
    page = visit(f"{data}&model={model}&tab=beat&divisor=unbiased&shrinkage=0.5")
    board, rng = page.board, np.random.default_rng(1)
    board.use_priors(even_priors("hand", len(board.result.class_names)))

    def likelihood():
        mine = board.scene().model
        return np.r_[
            mine.log_likelihood_terms(
                board.result.training.features, mine.labels[board.result.training.classes]
            )
        ].sum()

    best, start = likelihood(), board.scene()
    for k, c in enumerate(start.classes):
        a, b, d = c.cov
        edits = [
            SetMean(k, (c.mean + 0.01 * rng.normal(size=2) * np.sqrt([a, d])).tolist()),
            SetPriors((start.priors + 0.02 * rng.random(len(start.classes))).tolist()),
            *(SetCovariance(k, (a * s, b * s, d * s)) for s in (0.98, 1.02)),
            *(SetCovariance(k, (a, b + s * (a * d) ** 0.5, d)) for s in (-0.02, 0.02)),
            *(SetCovariance(k, (a * s, b, d / s)) for s in (0.98, 1.02)),
        ]
        for edit in edits:
            refusal = page.send(edit)
            assert likelihood() <= best + 1e-9
            assert not refusal or (
                isinstance(edit, SetCovariance) and NAMED_MODELS[model].covariance != "full"
            )
            board.return_to_maximum()
    page.send(SetPriors((1, *(0 for _ in start.classes[1:]))))
    assert "−∞" in page.text()


def test_the_true_error_is_the_closed_form():
    page = visit("mean=-1,0&mean=1,1&cov=2,0.5,1&cov=1,0,3&prior=0.3,0.7&name=1&name=0&n=30")
    fitted, truth = page.board.result.model, page.board.data.history.scene.model
    lead = np.diff(fitted.discriminants([[0, 0], [1, 0], [0, 1]]))[:, 0]
    w, b = lead[1:] - lead[0], lead[0]
    z = (truth.means @ w + b) / np.sqrt(truth.covariances @ w @ w)
    assert f"true error {100 * truth.priors @ norm.cdf(z * [1, -1]):.2f}%" in page.text()


@pytest.mark.parametrize("name", ["iris", "wine", "penguins"])
@pytest.mark.parametrize("options", ["", "divisor=unbiased&phi=1,5,2", "shrinkage=0.5", "model=qda"])
def test_fishers_plane_says_whether_its_boundary_is_the_whole_one(name, options):
    page = visit(f"data={name}&axes=fisher&{options}")
    fit, boundaries = page.board.result, page.picture().marks_of(Boundary)
    flat = fit.training.plot.plotted_model(fit.model).predict_proba(fit.training.plot.points)
    whole = np.allclose(flat, fit.model.predict_proba(fit.training.features), atol=1e-6)
    assert any(mark.tracing.paths for mark in boundaries)
    assert whole == ("whole boundary" in page.text()) == ("in this plane alone" not in page.text())


def test_the_other_samples_come_from_the_chosen_data():
    picture = visit("mean=50,50&mean=60,50&cov=1,0,1&cov=1,0,1&data=few&n=2000&fan=1").picture()
    [fan] = picture.marks_of(Fan)
    paths = fan.curves.make().tracing.paths
    low, high = np.reshape(picture.window, (2, 2)).T
    ends = np.concatenate([np.reshape(path.coordinates, (-1, 2)) for path in paths])
    truth = visit("data=few").board.data.dataset.true_model
    assert len(paths) == 30
    assert np.abs(np.diff(truth.discriminants(low + ends / GRID * (high - low)))).max() < 1.5


def test_the_note_on_the_other_samples_is_sent_again_in_another_language():
    page = visit("data=few&fan=1")
    [english] = page.picture().marks_of(Fan)
    with in_capitals():
        [translated] = page.picture().marks_of(Fan)
    assert translated.curves.version != english.curves.version


def test_the_scene_of_a_fit_names_its_classes_in_the_present_language():
    page = visit("data=iris&axes=3,4&tab=beat")
    with in_capitals():
        assert page.send(SetMean(0, (1, 1))) == ""
        assert page.board.scene().names == ("SETOSA", "VERSICOLOR", "VIRGINICA")
    assert page.board.scene().names == ("setosa", "versicolor", "virginica")
    assert page.board.scene().classes[0].mean == (1, 1)


def test_names_that_clash_when_shortened_still_open_in_the_explorer():
    data = replace(TABLES["unlike units"], class_names=tuple("x" * 50 + end for end in "abc"))
    board = FitBoard(data_session(replace(data, features=data.features[:, 2:], feature_names=("u", "v"))))
    assert [name[:4] for name in board.scene().names] == ["1. x", "2. x", "3. x"]


def test_the_csv_holds_each_rows_decision_and_posteriors():
    data = replace(TABLES["absent classes"], row_numbers=np.arange(36) + 5)
    board = FitBoard(data_session(data))
    head, *rows = csv.reader(io.StringIO(predictions_csv(board).decode("utf-8-sig")))
    peer = gda.fit(data.features[:, :2], data.classes)
    names = np.array(["<u>", "$x_1$", "'=1+1", "d", "e"])
    cells = np.array(rows)
    assert head[:6] == ["row", "<u>", "$x_1$", "class", "predicted", "P(<u>)"]
    np.testing.assert_array_equal(cells[:, :3].astype(float), np.c_[data.row_numbers, data.features[:, :2]])
    np.testing.assert_array_equal(cells[:, 3:5].T, names[[data.classes, peer.predict(data.features[:, :2])]])
    np.testing.assert_allclose(cells[:, [5, 7, 8]].astype(float), peer.predict_proba(data.features[:, :2]))


def test_a_chinese_csv_has_the_mark_that_excel_needs():
    board = visit("data=iris").board
    set_language("zh")
    try:
        data = predictions_csv(board)
    finally:
        set_language(ENGLISH)
    assert data.startswith(codecs.BOM_UTF8)
    head, first, *_ = csv.reader(io.StringIO(data.decode("utf-8-sig")))
    assert not any(map(str.isascii, head))
    assert (head[0], *head[-5:-2]) == ("行号", "类别", "预测类别", "P(山鸢尾)")
    assert first[-5:-3] == ["山鸢尾", "山鸢尾"]


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("=1+1", "'=1+1"),
        (" @a", "' @a"),
        ("-1+2", "'-1+2"),
        ("a;=1", "a;'=1"),
        ("\tx", "'\tx"),
        ("-1", "-1"),
        ("a-b", "a-b"),
    ],
)
def test_no_cell_starts_a_formula(text, safe):
    assert spreadsheet_text(text) == safe


def test_a_large_table_is_fitted_whole_and_drawn_in_part():
    classes = np.r_[np.arange(4999) % 2, 2]
    board = FitBoard(data_session(table(np.random.default_rng(0).normal(size=(5000, 2)), classes)))
    rows = point_rows(Visit(board))
    assert (len(rows.points), set(rows.classes)) == (2000, {0, 1, 2})
    assert "5,000 rows" in Visit(board).text()


def test_priors_for_another_number_of_classes_are_refused():
    assert (
        "2 numbers for the priors of 3 classes" in Visit(FitBoard(data_session()), "data=iris&phi=1,9").notice
    )


@pytest.mark.parametrize("link", ["", "lambda=0,1&lambda=4,0&test=share"])
def test_cross_validation_waits_for_the_end_of_a_point_drag(link):
    page = visit(link)
    [bayes] = page.picture().marks_of(Curve)
    with patch("gda.cross_validate", wraps=gda.cross_validate) as cross_validate:
        assert not page.send(MovePoint(0, (3.0, 2.5), final=False))
        assert "Cross-validated …" in page.text()
        assert page.picture().marks_of(Curve)[0] is bayes
        assert cross_validate.call_count == 0
        assert not page.send(MovePoint(0, (3.0, 2.5)))
        assert cross_validate.call_count == 1
    assert "…" not in page.text()
    assert page.text() == visit(page.link).text()


def test_the_bayes_boundary_follows_the_losses_and_the_view():
    page = visit()
    seen = [page.picture().marks_of(Curve)]
    page.board.switch_losses(True)
    page.send(SetLoss(0, 1, 5))
    seen.append(page.picture().marks_of(Curve))
    page.send(SetView((-9, 9, -9, 9)))
    seen.append(page.picture().marks_of(Curve))
    assert seen[0] != seen[1] != seen[2]
