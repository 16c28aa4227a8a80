"""The probe on Fit: its numbers, its place on the plot, and its link."""

import numpy as np
import pytest
from scipy.stats import multivariate_normal

from gda_ui.data.bundled import load_bundled
from gda_ui.features.fit.board import FitBoard
from gda_ui.scene import view_contains
from gda_ui.stage.edits import MoveProbe, TypeProbe
from gda_ui.stage.marks import Probe, ProbeHandle
from tests.support.boards import TABLES, Visit, data_session, point_rows

IRIS = load_bundled("iris")


def visit(link, table=None):
    opened = Visit(FitBoard(data_session(table)), f"tab=predict&{link}")
    assert not opened.notice
    return opened


def probe_mark(page):
    [probe] = page.picture().marks_of(Probe)
    return probe


def field(page):
    return page.picture().readouts["probe-text"]


@pytest.mark.parametrize("logs", [0, 1])
def test_the_posteriors_are_those_of_bayes_rule_with_the_priors_and_the_logs(logs):
    page = visit(f"data=iris&axes=fisher&model=qda&phi=1,3,1&log={logs}")
    assert not page.send(TypeProbe("6.3, 2.8, 5.1, 1.5"))
    X, x = (np.log(v) if logs else v for v in (IRIS.features, [6.3, 2.8, 5.1, 1.5]))
    parts = [X[IRIS.classes == k] for k in range(3)]
    joint = np.multiply(
        [1, 3, 1], [multivariate_normal(p.mean(0), np.cov(p.T, ddof=0)).pdf(x) for p in parts]
    )
    assert f"0.6 {joint[1] / joint.sum():.1%}" in page.text()
    assert probe_mark(page).label == "probe: decide versicolor"
    assert field(page) == "6.3, 2.8, 5.1, 1.5"


@pytest.mark.parametrize("link", ["axes=fisher", "axes=fisher&log=1", "axes=4,1", "without=2&axes=fisher"])
def test_a_typed_row_is_drawn_where_that_row_is(link):
    page = visit(f"data=iris&{link}")
    assert not page.send(TypeProbe("\t".join(map(str, IRIS.features[77]))))
    np.testing.assert_allclose(probe_mark(page).at, point_rows(page).points[77], atol=1e-4)
    assert bool(page.picture().marks_of(ProbeHandle)) == ("fisher" not in link)


@pytest.mark.parametrize(
    "text",
    [
        "4.5,1.5",
        " 4.5 1.5 ",
        "(4.5, 1.5)ᵀ",
        "[9/2; 3/2]'",
        "4,5 1,5",
        "4,5;1,5",
        "４。５，１．５",
        "4.5、1.5,",
    ],
)
def test_the_numbers_can_be_written_in_many_ways(text):
    page = visit("data=iris&axes=3,4")
    assert not page.send(TypeProbe(text))
    assert probe_mark(page).at == (4.5, 1.5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs 2 numbers, not 0"),
        ("1, 2, 3", "not 3. Give “Petal length (cm)” and “Petal width (cm)”"),
        ("1, x", "“x” is not a number"),
        ("1, 1e101", "too far out"),
        ("1, 0", "positive"),
    ],
)
def test_bad_numbers_are_refused_and_the_probe_stays(text, cause):
    page = visit("data=iris&axes=3,4&log=1&at=4,1")
    assert cause in page.send(TypeProbe(text))
    assert field(page) == "4, 1"


def test_a_drag_among_logarithms_gives_short_measurements():
    page = visit("data=iris&axes=3,4&log=1")
    assert not page.send(MoveProbe((1.5, -0.5)))
    assert field(page) == "4.482, 0.607"


def test_the_probe_is_shown_only_in_its_tab_and_is_in_a_link_once_it_is_placed():
    page = visit("data=wine&axes=fisher")
    assert "&at=" not in page.link
    page.send(TypeProbe(" ".join(map(str, load_bundled("wine").features[9]))))
    assert probe_mark(Visit(FitBoard(data_session()), page.link)) == probe_mark(page)
    page.board.tab = "estimates"
    assert not page.picture().marks_of(Probe)


def test_a_measurement_stays_with_its_feature_and_goes_with_the_data():
    page = visit("data=iris&axes=fisher&at=1,2,3,4")
    page.board.data.choose(axes=(3, 1), take_logs=True)
    assert field(page) == "4, 2"
    page.board.session.use_source("penguins")
    assert "&at=" not in page.link


def test_a_measurement_with_no_logarithm_gives_way_to_the_default():
    page = visit("data=iris&axes=3,4&at=-1,2")
    page.board.data.choose(take_logs=True)
    assert field(page) == "5, 2"


def test_a_links_probe_waits_for_its_table():
    page = visit("data=table&at=1,2,3,4")
    assert "at=1,2,3,4" in page.link
    page.board.data.use_table(IRIS)
    assert field(page) == "1, 2, 3, 4"


def test_a_link_with_too_few_numbers_changes_nothing():
    page = Visit(FitBoard(data_session()), "data=iris&axes=fisher&at=1,2")
    assert "needs 4 numbers, not 2" in page.notice
    assert page.board.data.choice.source == "sample"


def test_the_view_widens_for_a_far_probe_and_comes_back():
    page = visit("data=iris&axes=3,4")
    first = page.picture().view
    page.send(TypeProbe("45, 1.5"))
    assert view_contains(page.picture().view, (45, 1.5))
    page.send(TypeProbe("4.5, 1.5"))
    assert page.picture().view == first


def test_the_explorer_gets_the_probe():
    assert visit("data=iris&axes=3,4&at=4,1").board.scene().probe == (4, 1)


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize("number", ["0", "-1e100"])
def test_any_probe_can_be_shown_on_awkward_data(name, number):
    page = Visit(FitBoard(data_session(TABLES[name])))
    page.board.tab = "predict"
    page.board.change_options(shrinkage=0.5)
    refusal = page.send(TypeProbe(" ".join([number] * page.board.data.training.dimension)))
    assert bool(page.picture().marks_of(Probe)) == (not refusal) == bool(page.board.result.model)


def test_the_probe_takes_the_least_risk():
    link = "data=iris&axes=fisher&at=6.3,2.8,5.1,1.7"
    assert probe_mark(visit(link)).label == "probe: decide virginica"
    page = visit(f"{link}&lambda=0,1,1&lambda=1,0,50&lambda=1,1,0")
    assert probe_mark(page).label == "probe: decide versicolor"
    assert "Risk R (α i | x )" in page.text()


def test_a_note_says_when_the_plane_decides_otherwise():
    page = visit("data=iris&axes=fisher&model=naive-bayes")
    result = page.board.result
    in_plane = result.plane_model.predict_indices(result.training.plot.points)
    for row in (0, np.flatnonzero(in_plane != result.decisions)[0]):
        page.send(TypeProbe(" ".join(map(str, IRIS.features[row]))))
        assert ("uses only this plane" in page.text()) == (row > 0)


def test_there_is_no_handle_where_a_drag_cannot_reach_the_data():
    page = visit("data=table&axes=1,2", TABLES["huge units"])
    assert probe_mark(page)
    assert not page.picture().marks_of(ProbeHandle)
