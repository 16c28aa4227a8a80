import numpy as np
import pytest

import gda
from gda.estimation.cross_validation import cross_validate
from gda.estimation.holdout import held_out_error


@pytest.mark.parametrize("rows", [9, 60])
def test_refitting_agrees_with_the_gaussian_shortcut(rows):
    classes = np.arange(rows) % 3
    points = np.random.default_rng(0).normal(size=(rows, 2)) + classes[:, None]
    assert held_out_error(gda.fit, points, classes) == cross_validate(points, classes).error > 0


def test_a_fold_that_cannot_be_fitted_gives_no_error_rate():
    points = np.random.default_rng(0).normal(size=(4, 2))
    assert held_out_error(gda.fit, points, np.arange(4) % 2) is None
