"""Choosing other features of one table keeps what the lab has set up."""

import numpy as np
import pytest

from gda_ui.data.holdout import markers
from gda_ui.data.upload.reading import File, ReadRequest, read
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.fit.priors import Priors
from tests.support.boards import data_session

ALL = ("height", "weight", "shoe")


def opened(features=None, seed=0, count=40):
    rng = np.random.default_rng(seed)
    rows = [f"{rng.normal(170, 8)},{rng.normal(60, 8)},{36 + k % 7},{'fm'[k % 2]}" for k in range(count)]
    file = File("people.csv", "\n".join(["height,weight,shoe,class", *rows]).encode())
    return read(ReadRequest((file,), features=features), None).dataset


@pytest.mark.parametrize(("method", "test_rows"), [("table", 10), ("share", 12)])
def test_priors_and_test_data_outlast_a_change_of_features(method, test_rows):
    board = FitBoard(data_session(opened()))
    board.data.use_test_table(opened(seed=1, count=10))
    board.data.hold_out(method=method)
    board.use_priors(Priors("hand", (1, 4)))
    for features in ("height",), ("weight",), ("weight", "shoe"), ALL:
        board.data.use_table(opened(features))
        assert tuple(board.data.training.feature_names) == features
        assert board.data.training.test.features.shape == (test_rows, len(features))
        np.testing.assert_allclose(board.result.model.priors, [0.2, 0.8])


def test_a_test_table_that_lacks_a_new_feature_is_asked_for_again():
    data = data_session(opened(("height", "weight"))).data
    data.use_test_table(opened(("height", "weight"), seed=1))
    data.use_table(opened(ALL))
    assert (data.choice.holdout.method, data.training.test) == ("table", None)


def test_a_feature_with_many_values_is_not_offered_as_marking_test_rows():
    assert not markers(opened(ALL))
    assert len(markers(opened(("height", "weight")))) == 7
