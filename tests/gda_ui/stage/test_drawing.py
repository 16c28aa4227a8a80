import numpy as np
import pytest

import gda
from gda_ui.stage.drawing import construction_mark, trace_boundary
from gda_ui.stage.marks import GRID

MEANS, UNIT = [[-1, 0], [1, 0]], np.eye(2)


def test_a_tracing_is_on_a_grid_over_its_window():
    (path,) = trace_boundary(gda.Model(MEANS, [UNIT, UNIT]), (-1, 3, -2, 2)).paths
    x, y = np.reshape(path.coordinates, (-1, 2)).T
    assert (path.pair, set(x), y.min(), y.max()) == ((0, 1), {GRID // 4}, 0, GRID)


def test_the_construction_has_x0_and_w_of_a_linear_boundary():
    line = construction_mark(gda.Model(MEANS, [UNIT, UNIT], [0.8, 0.2]), (0, 1)).hyperplane
    assert (*line.w, *line.x0) == pytest.approx((-2, 0, np.log(4) / 2, 0))
    assert not line.through_midpoint


def test_costs_can_move_x0_back_to_the_midpoint():
    mark = construction_mark(gda.Model(MEANS, [UNIT, UNIT], [0.8, 0.2], costs=[1, 4]), (0, 1))
    assert (mark.uses_costs, mark.hyperplane.through_midpoint) == (True, True)


@pytest.mark.parametrize(
    "arguments",
    [(MEANS, [UNIT, 2 * UNIT]), (MEANS, [UNIT, UNIT], [1, 0]), ([[0, 0], [0, 0]], [UNIT, UNIT])],
    ids=["a circle", "a prior of 0", "equal means"],
)
def test_the_construction_has_no_hyperplane_without_a_line(arguments):
    assert construction_mark(gda.Model(*arguments), (0, 1)).hyperplane is None
