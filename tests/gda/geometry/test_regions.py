import pytest

import gda
from gda.geometry.regions import count_branches, winning_classes
from tests.support.two_classes import EYE, random_model


@pytest.mark.parametrize(
    ("variances", "priors", "expected"),
    [
        ((1, 1e-12), (0.5, 0.5), {0, 1}),
        ((1, 2), (0.1, 0.9), {1}),
        ((1, 2), (1 / 3, 2 / 3), {1}),
        ((1, 1), (0.5, 0.5), {0}),
        ((1, 2), (1, 0), {0}),
    ],
    ids=["tiny region", "outweighed", "touching", "tie", "prior 0"],
)
def test_the_classes_that_win_somewhere(variances, priors, expected):
    assert winning_classes(gda.Model([(0, 0)] * 2, [v * EYE for v in variances], priors)) == expected


@pytest.mark.parametrize("seed", range(30))
def test_branches_are_the_arcs_in_a_huge_view(seed):
    model, near = random_model(seed), (-2, 2, -2, 2)
    huge = (-1e4, 1e4, -1e4, 1e4)
    count = len(gda.boundary(model, huge))
    assert count_branches(model, 0, 1, huge) == (count, count)
    on_boundary, visible = count_branches(model, 1, 0, near)
    arcs = len(gda.boundary(model, near))
    assert on_boundary == count
    assert min(arcs, 1) <= visible <= arcs
