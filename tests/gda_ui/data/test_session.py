import csv
import gc
import io
import json
import weakref
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gda_ui.data.bundled import load_bundled
from gda_ui.data.choice import DEFAULT_DRAWING
from gda_ui.data.picture import data_picture
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.session import DataSession
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.features.risk.board import RiskBoard
from gda_ui.limits import MAX_PLACED_POINTS, MAX_UNDO_STEPS
from gda_ui.scene import changes
from gda_ui.scene.examples import DEFAULT_SCENE
from gda_ui.scene.history import History
from gda_ui.scene.view import view_contains
from gda_ui.stage.edits import (
    AddPoint,
    ErasePoint,
    MovePoint,
    OpenLink,
    Redo,
    SetMean,
    SetView,
    Undo,
)
from gda_ui.stage.picture import UndoState
from gda_ui.views import ViewBoard
from gda_ui.views.choice import ViewChoice
from tests.support.boards import TABLES, Visit, contents, data_session, point_rows, predictions_csv


def risk_board(session):
    board = RiskBoard(session.data.history)
    return ViewBoard(board, board.subject, ViewChoice())


BOARDS = {"fit": FitBoard, "logistic": LogisticBoard, "risk": risk_board}
LINKS = json.loads((Path(__file__).parents[2] / "fixtures/page_links_format_1.json").read_text("utf-8"))[
    "links"
]
KEYS = {
    "data": ["drawn", "iris", "table", "skewed", "outliers", "<u>"],
    "n": ["2", "7", "0", "1e300"],
    "point": ["none", "0,0,1", "1e9,-1e9,12", "0,0,13", "1,1,1.5"],
    "moved": ["1e9,1e9,1", "0,0,2", "0,0,0"],
    "axes": ["fisher", "4,1", "1,1", "1,99"],
    "without": ["1", "2", "0", "1e300"],
    "log": ["1"],
    "draw": ["3", "-1", "1e300"],
    "model": ["qda", "spherical-own", ""],
    "phi": ["1e-320,1e9", "1,2,3", "0,1"],
    "dirichlet": ["1,1", "1e9,1"],
    "shrinkage": ["1", "1e-300", "2"],
    "cv": ["loo"],
    "tab": ["beat", "compare", "sigmoid", "slice", "reject"],
    "show": ["", "quadratic"],
    "line": ["0,0,1e-320,0", "1,1,1,1"],
    "slice": ["0,0,1e-320,0", "-1e9,0,1e9,0"],
    "reject": ["0.5", "0.999", "1"],
    "prior": ["1,0", "1,9"],
}
PARTS = [f"{key}={value}" for key, values in KEYS.items() for value in values]


def visit(link="", page="fit"):
    return Visit(BOARDS[page](data_session()), link)


def opens_or_changes_nothing(page, link):
    before = visit("", page).link
    opened = visit(link, page)
    assert opened.text()
    if opened.notice:
        assert opened.link == before
    else:
        again = visit(opened.link, page)
        assert (again.notice, again.link, contents(again)) == ("", opened.link, contents(opened))


@pytest.mark.parametrize("page", BOARDS)
@settings(max_examples=60)
@given(st.lists(st.sampled_from(PARTS), max_size=4))
def test_any_link_round_trips_or_gives_a_notice(page, parts):
    opens_or_changes_nothing(page, "&".join(parts))


@pytest.mark.parametrize(
    ("page", "link"),
    [
        ("fit", "prior=1,9&data=table"),
        ("fit", "prior=1,9&log=1"),
        ("fit", "data=drawn&point=1,1,1&log=1"),
        ("fit", "tab=beat&phi=1e-320,1e9"),
        ("fit", "phi=1e-320,1e9&fan=1&draw=1e300&data=few"),
        ("logistic", "data=skewed&moved=1e9,1e9,1&tab=sigmoid"),
        ("risk", "tab=beat&line=0,0,1e-320,0"),
        ("risk", "tab=slice&slice=0,0,1e-320,0"),
    ],
)
def test_a_hard_link_round_trips_or_gives_a_notice(page, link):
    opens_or_changes_nothing(page, link)


# The fixture is never edited, so it names the state by the attributes of the release that wrote it.
TODAYS_PATHS = {
    "desk.choice.logged": "data.choice.take_logs",
    "desk.choice.draw": "data.choice.resamples",
    "desk.plane.columns": "data.training.columns",
    "options.model": "model_id",
    "options.prior_rule": "priors.rule",
    "options.prior_values": "priors.values",
    "options.leave_one_out": "leave_one_out",
    "fan": "shows_other_samples",
    "settings.topic": "board.tab",
    "settings.sampled": "board.topics.errors.sampled",
    "settings.threshold": "board.topics.reject.threshold",
    "settings.line": "board.topics.beat.placed_ends",
    "settings.cut": "choice.slice_ends",
}


@pytest.mark.parametrize("entry", LINKS, ids=lambda entry: entry["query"][:20])
def test_links_of_format_1_keep_their_meaning(entry):
    opened = visit(entry["query"], entry["page"])
    for board in (opened.board, visit(opened.link, entry["page"]).board):
        for path, expected in entry["state"].items():
            found = board
            for name in TODAYS_PATHS.get(path, path).replace("desk.", "data.").split("."):
                found = found[name] if isinstance(found, dict) else getattr(found, name)
            assert json.loads(json.dumps(found, default=sorted)) == expected, path


def test_points_are_added_moved_and_erased_and_a_drag_is_one_step():
    page = visit("data=drawn&point=none")
    session = page.board.session
    page.send(AddPoint(2, (1, 2)))
    page.send(MovePoint(0, (2, 2), final=False))
    page.send(MovePoint(0, (3, 2)))
    assert page.link.endswith("point=3,2,3")
    page.send(ErasePoint((1, 2)))
    page.send(ErasePoint((3, 2)))
    for expected in ((((3, 2), 2),), (((1, 2), 2),), ()):
        session.points.undo()
        assert session.data.choice.drawn == expected
    assert not session.data.point_steps.can_undo


@pytest.mark.parametrize(
    ("link", "edit"),
    [
        ("data=drawn", MovePoint(99, (0, 0))),
        ("data=drawn", AddPoint(12, (0, 0))),
        ("data=drawn", MovePoint(0, (1e10, 0))),
        ("data=drawn" + "&point=0,0,1" * MAX_PLACED_POINTS, AddPoint(0, (0, 0))),
        ("data=iris", MovePoint(0, (0, 0))),
        ("", ErasePoint((0, 0))),
        ("", SetMean(0, (0, 0))),
        ("", SetView((-1e308, 1e308, 0, 1))),
        ("", SetView((0, 1e-320, 0, 1e-320))),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_edit_changes_nothing(link, edit):
    page = visit(link)
    before = page.link, contents(page)
    assert page.send(edit)
    assert (page.link, contents(page)) == before


@pytest.mark.parametrize("name", ["tiny units", "huge units", "unlike units", "far from zero"])
def test_a_table_in_any_units_pans_and_stays_out_of_the_link(name):
    page = Visit(FitBoard(data_session(TABLES[name])))
    x0, x1, y0, y1 = page.picture().view
    assert not page.send(SetView(((x0 + x1) / 2, x1, y0, y1)))
    assert page.link == visit().link + "&data=table&axes=1,2"


def test_undo_and_caches_are_bounded():
    board = visit("data=drawn").board
    page, first_rows = Visit(board), weakref.ref(board.result.training.dataset)
    for x in range(MAX_UNDO_STEPS + 5):
        page.send(MovePoint(0, (x / 100, 0)))
    for _ in range(MAX_UNDO_STEPS):
        board.session.points.undo()
    assert not board.data.point_steps.can_undo
    assert board.data.choice.drawn[0][0] == (0.04, 0)
    gc.collect()
    assert first_rows() is None


def test_moves_are_forgotten_when_the_scene_changes_elsewhere():
    page = visit()
    session = page.board.session
    page.send(MovePoint(0, (9, 9)))
    session.data.follow_scene()
    assert session.points.moved_rows
    session.data.history.edit(changes.with_class(session.data.history.scene, 0, mean=(50, 50)))
    session.data.follow_scene()
    assert not session.points.moved_rows


def test_a_link_brings_its_points_into_view_and_other_data_spare_the_drawing():
    page = visit("data=drawn")
    page.picture()
    page.send(OpenLink("data=drawn&point=100,100,1&point=120,90,2"))
    assert view_contains(page.picture().view, (120, 90))
    page.send(OpenLink("data=iris"))
    page.board.session.use_source("drawn")
    assert page.board.data.choice.drawn != DEFAULT_DRAWING


def test_a_larger_sample_is_all_in_view():
    session = visit("data=outliers&n=6").board.session
    assert session.viewport.view
    session.data.choose(size=500)
    assert np.all(
        [view_contains(session.viewport.view, point) for point in session.data.training.plot.points]
    )


def test_an_undone_move_can_be_made_again_until_another_is_made():
    session = DataSession(History(DEFAULT_SCENE))
    session.apply(MovePoint(3, (4, 4)))
    session.apply(Undo())
    assert data_picture(session, 1).undo == UndoState(can_undo=False, can_redo=True)
    session.apply(Redo())
    assert session.data.dataset.features[3].tolist() == [4, 4]
    session.apply(Undo())
    session.apply(MovePoint(5, (1, 1)))
    assert data_picture(session, 1).undo == UndoState(can_undo=True, can_redo=False)


IRIS = load_bundled("iris")


def test_a_table_is_fitted_and_exported_with_all_its_features():
    board = visit().board
    board.data.use_table(IRIS)
    head, *rows = csv.reader(io.StringIO(predictions_csv(board).decode()))
    assert tuple(head[1:5]) == IRIS.feature_names
    # Fisher's well-known three errors. The first two features alone make thirty.
    assert sum(row[5] != row[6] for row in rows) == 3
    board.session.use_source("wine")
    board.session.use_source("table")
    assert board.data.training.columns == [0, 1, 2, 3]


@pytest.mark.parametrize("page", ["fit", "logistic"])
@pytest.mark.parametrize("name", TABLES)
def test_any_table_can_be_used(page, name):
    opened = visit(page=page)
    opened.board.data.use_table(TABLES[name])
    has_no_projection = name in ("all constant", "one class")
    count = 2 if has_no_projection else TABLES[name].features.shape[1]
    assert len(opened.board.data.training.columns) == count
    assert len(point_rows(opened).points) == len(TABLES[name].classes)


@pytest.mark.parametrize("axes", [None, (0, 1), (3, 1)])
def test_a_table_used_again_keeps_its_options_until_its_features_change(axes):
    session = data_session(IRIS)
    session.data.choose(axes=axes, take_logs=True)
    before = session.data.choice
    session.data.use_table(replace(IRIS, features=IRIS.features + 1))
    assert session.data.choice == before
    session.data.use_table(replace(IRIS, features=IRIS.features[:, 1:], feature_names=IRIS.feature_names[1:]))
    assert session.data.training.feature_names == list(IRIS.feature_names[1:])


@pytest.mark.parametrize(
    ("page", "options"),
    [
        ("fit", ""),
        ("fit", "&axes=1,2"),
        ("fit", "&axes=4,2&log=1&model=qda&shrinkage=0.2&tab=confusion"),
        ("fit", "&without=2&tab=beat"),
        ("fit", "&phi=1,2,5"),
        ("logistic", "&axes=3,4&show=lda,quadratic&tab=sigmoid"),
    ],
)
def test_a_links_options_wait_for_its_table(page, options):
    link = f"{visit().link}&data=table{options}"
    opened = visit(link, page)
    assert (opened.notice, opened.link) == ("", link)
    assert opened.board.data.table_is_missing
    assert point_rows(opened).points == []
    opened.board.data.use_table(IRIS)
    # Priors now belong to this table's classes, which the link records.
    assert opened.link == (f"{link}&classes=c6bb2209" if "phi" in options else link)
    assert opened.text() == Visit(BOARDS[page](data_session(IRIS)), link).text()


def test_waiting_options_that_do_not_suit_the_table_lapse():
    session = visit("data=table&axes=9,1").board.session
    session.data.use_table(IRIS)
    assert session.data.training.columns == [0, 1, 2, 3]
    session = visit("data=table&axes=2,1&log=1").board.session
    session.data.use_table(replace(IRIS, features=-IRIS.features))
    assert session.data.training.features.tolist() == (-IRIS.features[:, [1, 0]]).tolist()


def test_two_features_of_a_table_are_two_that_vary():
    assert data_session(TABLES["constant columns"]).data.training.columns == [0, 4]


@pytest.mark.parametrize("key", SCENARIOS)
def test_a_scenarios_link_opens_the_sample_of_its_button(key):
    pressed = visit(page="logistic")
    pressed.board.open_scenario(key)
    linked = visit(f"data={key}", "logistic").board.data
    assert len(linked.dataset.classes) == SCENARIOS[key].size
    assert np.array_equal(linked.dataset.features, pressed.board.data.dataset.features)
    pressed.board.data.choose(size=100)
    assert len(visit(pressed.link, "logistic").board.data.dataset.classes) == 100


@pytest.mark.parametrize(
    ("link", "size"), [("data=few", 24), ("mean=0,0&mean=2,0&cov=1,0,1&cov=1,0,1&data=few", 100)]
)
def test_a_named_scenario_has_its_own_size_and_a_link_from_the_address_bar_keeps_100(link, size):
    page = visit(link)
    assert page.board.data.choice.size == size
    assert visit(page.link).board.data.choice.size == size
