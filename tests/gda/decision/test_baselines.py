import numpy as np
import pytest
from scipy.stats import norm

import gda
from gda.decision.baselines import line_classifier, minimum_distance_classifier
from tests.support.two_classes import AWKWARD, random_model, reweighted


@pytest.mark.parametrize("model", [*map(random_model, range(20)), *AWKWARD.values()])
def test_a_line_has_its_closed_form_error_and_never_beats_bayes(model):
    least = gda.error_rate(reweighted(model, model.priors))
    # A line through both classes carries the rounding of its angle over the distance between them.
    tolerance = 1e-9 + 1e-15 * gda.d_prime(model)
    for p, q in model.sample(12, 0)[0].reshape(6, 2, 2):
        normal = (q - p)[::-1] * (-1, 1)
        z = (model.means - p) @ normal / np.sqrt(normal @ model.covariances @ normal)
        one_way = model.priors @ norm.cdf(z * (1, -1))
        error = gda.error_rate(line_classifier(p, q, model), model)
        assert error == pytest.approx(min(one_way, 1 - one_way), abs=tolerance)
        assert error >= least - 1e-9


def test_a_line_classifier_draws_its_line_and_keeps_the_labels():
    truth = gda.Model([[0, 3], [0, -3]], random_model(0).covariances, labels=["up", "down"])
    rule = line_classifier([0, 1], [2, 2], truth)
    (arc,) = gda.boundary(rule, (-5, 5, -5, 5))
    assert arc.points[:, 1] == pytest.approx(1 + arc.points[:, 0] / 2)
    assert rule.predict(truth.means).tolist() == ["up", "down"]


def test_a_line_needs_two_points():
    with pytest.raises(gda.InputError, match="Move them apart"):
        line_classifier([1, 1], [1, 1], random_model(0))


def test_minimum_distance_picks_the_nearest_mean():
    model = random_model(2, count=4, costs=[1, 2, 3, 4])
    points, _ = model.sample(300, 0)
    nearest = np.linalg.norm(points[:, None] - model.means, axis=2).argmin(1)
    assert (minimum_distance_classifier(model).predict(points) == nearest).all()
