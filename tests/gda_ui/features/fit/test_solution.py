"""The worked solution from points."""

import re

import numpy as np
import pytest

import gda
from gda import InputError
from gda.estimation import NAMED_MODELS
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.solution import fit_solution
from gda_ui.links.query import split_query
from gda_ui.solution.content import Formula
from gda_ui.solution.document import steps_latex
from gda_ui.solution.screen import steps_markdown
from gda_ui.stage.edits import SetLoss
from tests.gda_ui.solution.test_solution import BAD_TYPESETTING
from tests.support.boards import data_session
from tests.support.latex_arithmetic import sides, value

SQUARES = "data=typed&points=0,0+2,0+2,2+0,2&points=4,4+6,4+6,6+4,6"
CUBE = "data=typed&points=0,0,0+1,0,0+1,0,1+1,1,0&points=0,0,1+0,1,1+0,1,0+1,1,1"
ON_A_LINE = "data=typed&points=0,0+1,1+2,2&points=4,0+5,1+7,3"
OPTIONS = ("", "&divisor=unbiased&phi=1,2", "&shrinkage=0.25&dirichlet=2,3.5")


def opened(link):
    board = FitBoard(data_session())
    board.open(split_query(link))
    return board


def solution(link):
    """Each step's LaTeX, by its title."""
    return {step.title: steps_latex([step]) for step in fit_solution(opened(link))}


def random_points(seed, dimension):
    generator = np.random.default_rng(seed)
    classes = (generator.integers(-4, 5, (count, dimension)) + count for count in (5, 7))
    return "data=typed" + "".join(
        "&points=" + "+".join(",".join(map(str, point)) for point in points) for points in classes
    )


def matrix(*rows):
    return r"\begin{bmatrix} " + r" \\ ".join(rows) + r" \end{bmatrix}"


def test_two_squares_give_a_line_through_their_midpoint():
    steps = solution(SQUARES)
    assert list(steps)[:6] == [
        "Given", "Counts and priors", "The means", "The scatter", "The covariance", "Determinant and inverse",
    ]  # fmt: skip
    assert r"\phi_{1} = \frac{4}{8} = \frac{1}{2}" in steps["Counts and priors"]
    assert rf"\frac{{1}}{{4}}{matrix('20', '20')} = {matrix('5', '5')}" in steps["The means"]
    assert f"S = S_{{1}} + S_{{2}} = {matrix('8 & 0', '0 & 8')}" in steps["The scatter"]
    assert "Divide by $N$." in steps["The covariance"]
    assert matrix("1 & 0", "0 & 1") in steps["The covariance"]
    assert r"\formula{x_1 + x_2 = 6}" in steps["Answer"]
    assert "-4x_1 - 4x_2 + 24 > 0" in steps["Answer"]


@pytest.mark.parametrize(
    ("model", "divisor", "fraction"), [("lda", "N - K", r"\frac{1}{6}"), ("qda", "N_i - 1", r"\frac{1}{3}")]
)
def test_the_unbiased_divisor_is_named_and_used(model, divisor, fraction):
    steps = solution(f"{SQUARES}&divisor=unbiased&model={model}")
    assert f"Divide by ${divisor}$" in steps["The covariance"]
    assert fraction in steps["The covariance"]
    assert r"\tfrac{4}{3} & 0" in steps["The covariance"]
    assert "x_1 + x_2 = 6" in steps["Answer"]


def test_typed_priors_move_the_line():
    assert r"x_1 + x_2 = 6 + \frac{1}{4}\ln 3" in solution(f"{SQUARES}&phi=3/4,1/4")["Answer"]


def test_a_loss_table_moves_the_line_as_priors_do():
    board = opened(SQUARES)
    board.switch_losses(True)
    board.apply(SetLoss(0, 1, 3.0))
    assert r"x_1 + x_2 = 6 + \frac{1}{4}\ln 3" in steps_latex(fit_solution(board)[-1:])


def test_the_probe_is_classified_only_on_the_predict_tab():
    assert "Decide" not in "".join(solution(f"{SQUARES}&at=4,5/2").values())
    assert r"Decide $\omega_{2}$" in "".join(solution(f"{SQUARES}&tab=predict&at=4,5/2").values())
    assert r"Decide $\omega_{1}$" in "".join(solution(f"{SQUARES}&tab=predict&at=4,3/2").values())


def test_the_corners_of_a_cube_give_a_plane():
    steps = solution(CUBE)
    assert r"\tfrac{3}{16} & \tfrac{1}{16} & \tfrac{1}{16}" in steps["The covariance"]
    assert matrix("8 & -4 & -4", "-4 & 8 & 4", "-4 & 4 & 8") in steps["Determinant and inverse"]
    assert "0.1875" not in steps["Determinant and inverse"]
    assert "2x_1 - 2x_2 - 2x_3 = -1" in steps["Answer"]


def test_the_points_of_duda_hart_and_stork_give_their_parabola():
    assert "x_2 = 3.514 - 1.125x_1 + 0.1875x_1^2" in solution("data=typed&model=qda")["Answer"]


def test_one_feature_gives_a_threshold():
    steps = solution("data=typed&points=1/2+3/2&points=4+6")
    assert r"\sigma^2 = \frac{S}{N} = {\frac{1}{4} \cdot \frac{5}{2}} = \frac{5}{8}" in steps["The variance"]
    assert "x < 3" in steps["Answer"]
    assert "takes the fitted Gaussians as true" in steps["Answer"]


def test_equal_scatter_gives_a_line_even_if_floats_differ():
    link = "data=typed&model=qda&points=0.1,0.2+0.3,0.1+0.2,0.7&points=1000.1,0.2+1000.3,0.1+1000.2,0.7"
    assert "is a line" in solution(link)["Answer"]


@pytest.mark.parametrize("dimension", [1, 2, 3])
@pytest.mark.parametrize("options", OPTIONS)
@pytest.mark.parametrize("model", NAMED_MODELS)
def test_the_printed_boundary_is_that_of_the_fit(model, options, dimension):
    board = opened(f"{random_points(dimension, dimension)}&model={model}{options}")
    steps = fit_solution(board)
    assert not BAD_TYPESETTING.search(steps_latex(steps))
    [boundary] = (step for step in steps if step.title == "The boundary")
    for x in board.data.training.features[::4]:
        first, second = np.log(board.result.model.predict_proba([x])[0])
        printed = value(sides(boundary.paragraphs[-1].latex)[-1], x)
        assert printed == pytest.approx(first - second, abs=0.05)
    for step in steps[1:5]:
        for statement in (s for p in step.paragraphs if isinstance(p, Formula) for s in p.statements):
            numbers = [number for side in sides(statement) if (number := value(side)) is not None]
            assert numbers == pytest.approx(numbers[:1] * len(numbers), rel=1e-3), statement


def test_a_singular_covariance_ends_the_working_with_its_cause():
    steps = solution(ON_A_LINE)
    assert "The covariance" in steps
    assert "Answer" not in steps
    assert r"|\Sigma| = 0" in steps["Why the solution stops here"]
    assert "collinear" in steps["Why the solution stops here"]
    assert r"$\omega$\textsubscript{1}" in steps["Why the solution stops here"]
    assert "Answer" in solution(f"{ON_A_LINE}&shrinkage=0.1")


def test_only_the_singular_class_is_blamed():
    last = solution("data=typed&model=qda&divisor=unbiased&points=0,0+1,0+0,1&points=4,4").popitem()[1]
    assert re.findall(r"\\Sigma_\{(\d)\}", last) == ["2"]


def test_a_table_has_its_names_and_no_long_lists():
    board = opened("data=iris")
    text = steps_markdown(fit_solution(board))
    assert "50 points, too many to list" in text
    assert "setosa" in text.lower()
    assert "Feature $x_2$ is" in text
    assert r"x - \mu_{1}" not in text
    assert text.count("$$") % 2 == 0
    means = gda.fit(board.data.training.features, board.data.training.classes).means
    assert matrix(*(f"{entry:.4g}" for entry in means[2])) in text


def test_four_features_are_refused_with_the_remedy():
    with pytest.raises(InputError, match="Two features"):
        fit_solution(opened("data=iris&axes=fisher"))


def test_a_class_without_points_starts_from_the_parameters():
    steps = solution("data=drawn&point=0,0,1&point=1,0,1&point=0,1,1&point=4,4,3&point=5,4,3")
    assert "The means" not in steps
    assert "Answer" in steps
