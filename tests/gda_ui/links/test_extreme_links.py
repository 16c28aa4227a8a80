"""Extreme but allowed links give a result or a reason on Fit and Versus logistic."""

import pytest

import gda
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.tabs import TABS
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.features.logistic.models import MODELS
from gda_ui.stage.marks import PanelChart
from tests.support.boards import Visit, data_session

NARROW = "mean=1e9,1e9&mean=1e9,1e9&cov=1e-12,0,1e-12&cov=2e-12,0,2e-12"
CLOSE = "data=drawn&point=0,0,1&point=1e-200,1e-200,2"


def drawn(points, scale, offset=0):
    listed = (
        f"point={offset + x * scale},{offset + y * scale},{n % 2 + 1}" for n, (x, y) in enumerate(points)
    )
    return "&".join(["data=drawn", *listed])


SPREAD = [(0, 0), (2, 1), (1, 2), (3, 3), (2, 0), (1, 1)]
LINKS = {
    "narrow and far": NARROW,
    "two close points": CLOSE,
    "subnormal": drawn(SPREAD, 1e-320),
    "tiny": drawn(SPREAD, 1e-120),
    "small": drawn(SPREAD, 1e-39),
    "last digits": drawn(SPREAD, 1e-7, 9e8),
    "coincident": drawn(SPREAD, 0, 5),
    "collinear": drawn([(n, n) for n in range(6)], 1),
}


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_fit_gives_a_model_or_its_reason(link):
    for options in ("model=lda", "model=qda&shrinkage=0.1"):
        page = Visit(FitBoard(data_session()), f"{link}&{options}")
        assert not page.notice
        for page.board.tab in TABS:
            picture, failure = page.picture(), page.board.result.failure
            assert str(failure) in page.text() if failure else picture.classes


@pytest.mark.parametrize("link", LINKS.values(), ids=LINKS)
def test_logistic_gives_its_table_and_a_chart_or_a_reason(link):
    page = Visit(LogisticBoard(data_session()), f"{link}&show={','.join(MODELS)}")
    assert not page.notice
    assert "Maximises" in page.text()
    page.board.tab = "sigmoid"
    (chart,) = page.picture().marks_of(PanelChart)
    assert chart.figure or chart.note


def test_an_equation_that_rounding_spoils_is_not_written():
    assert "rounding would spoil" in Visit(FitBoard(data_session()), NARROW).text()


@pytest.mark.parametrize("learn", [gda.fit_logistic, gda.fit, gda.fisher_projection])
def test_a_feature_too_fine_to_square_is_not_taken_for_a_constant(learn):
    with pytest.raises(gda.InputError, match="feature 1 differ by less than 1e-150"):
        learn([[0], [1e-200], [2e-200], [3e-200]], [0, 0, 1, 1])
