import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import mahalanobis

import gda
from gda.geometry import anatomy as readings

UNIT = np.eye(2)


def random_model(seed, count=3, *, shared=False):
    rng = np.random.default_rng(seed)
    roots = rng.normal(size=(count, 2, 2))
    covariances = roots @ roots.transpose(0, 2, 1) + 0.2 * UNIT
    if shared:
        covariances[:] = covariances[0]
    return gda.Model(rng.normal(0, 2, (count, 2)), covariances, rng.dirichlet(np.ones(count)))


@pytest.mark.parametrize("seed", range(5))
def test_bayes_rule_agrees_with_scipy(seed):
    model, x = random_model(seed), (0.3, -1.2)
    rule = readings.bayes_rule(model, x)
    classes = list(zip(model.means, model.covariances, strict=True))
    logs = np.array([stats.multivariate_normal(*c).logpdf(x) for c in classes])
    joint = np.exp(logs) * model.priors
    np.testing.assert_allclose(rule.distances, [mahalanobis(x, m, np.linalg.inv(c)) for m, c in classes])
    np.testing.assert_allclose(rule.log_likelihoods, logs)
    np.testing.assert_allclose(rule.discriminants, np.log(joint))
    np.testing.assert_allclose(rule.posteriors, joint / joint.sum())
    assert rule.best == [joint.argmax()]


def test_a_point_on_the_boundary_is_a_tie():
    assert readings.bayes_rule(gda.Model([(0.1, 0), (0.5, 0)], [UNIT, UNIT]), (0.3, 7)).best == [0, 1]


def test_a_far_point_off_the_boundary_is_no_tie():
    model = gda.Model([(-1, 0), (1, 0)], [UNIT, UNIT])
    rule = readings.bayes_rule(model, (2, 1e8))
    assert rule.posteriors[1] == pytest.approx(1 / (1 + np.exp(-4)))
    assert rule.best == [1]


@pytest.mark.parametrize("seed", range(5))
def test_the_line_is_the_boundary(seed):
    model = random_model(seed, shared=True)
    line = readings.line_between(model, 2, 0)
    points = np.random.default_rng(seed).normal(size=(5, 2))
    scores = model.discriminants(points)
    np.testing.assert_allclose((points - line.x0) @ line.w, scores[:, 2] - scores[:, 0])
    toward = model.means[0] - model.means[2]
    np.testing.assert_allclose(line.midpoint + line.shift * toward / np.linalg.norm(toward), line.x0)
    assert line.past_a_mean == (abs(line.shift) > np.linalg.norm(toward) / 2)
    assert not line.perpendicular


def test_a_shared_matrix_gives_a_right_angle_along_its_own_axes():
    line = readings.line_between(gda.Model([(0, 0), (1, 1)], [[[2, 1], [1, 2]]] * 2), 0, 1)
    assert (line.perpendicular, line.shift) == (True, 0)


def test_a_pair_keeps_its_boundary():
    model = random_model(0)
    pair = readings.pair_of(model, 2, 1)
    np.testing.assert_allclose(gda.conic(pair).coefficients, gda.conic(model, 2, 1).coefficients)
    unlikely = gda.Model(model.means, model.covariances, (1, 0, 0))
    assert readings.pair_of(unlikely, 1, 2).priors.tolist() == [0.5, 0.5]


def test_narrower_compares_areas_whatever_the_priors():
    model = gda.Model([(0, 0), (1, 0)], [np.diag([9, 0.1]), UNIT], (0.01, 0.99))
    assert readings.narrower(model, 0, 1) == readings.narrower(model, 1, 0) == 0


@pytest.mark.parametrize(
    ("variances", "priors", "expected"),
    [
        ((1, 1e-12), (0.5, 0.5), {0, 1}),
        ((1, 2), (0.1, 0.9), {1}),
        ((1, 2), (1 / 3, 2 / 3), {1}),
        ((1, 1), (0.5, 0.5), {0}),
        ((1, 2), (1, 0), {0}),
    ],
    ids=["speck", "outweighed", "touching", "tie", "prior 0"],
)
def test_winners(variances, priors, expected):
    assert readings.winners(gda.Model([(0, 0)] * 2, [v * UNIT for v in variances], priors)) == expected


@pytest.mark.parametrize("seed", range(30))
def test_branches_are_the_arcs_in_a_vast_view(seed):
    model, near = random_model(seed, 2), (-2, 2, -2, 2)
    vast = (-1e4, 1e4, -1e4, 1e4)
    count = len(gda.boundary(model, vast))
    assert readings.count_branches(model, 0, 1, vast) == (count, count)
    deciding, seen = readings.count_branches(model, 1, 0, near)
    arcs = len(gda.boundary(model, near))
    assert deciding == count
    assert min(arcs, 1) <= seen <= arcs


@pytest.mark.parametrize("radius", [0, 1e-9, 1, 2, 3])
def test_an_ellipse_s_mass_is_chi_squared(radius):
    assert readings.ellipse_mass(radius) == pytest.approx(stats.chi2(2).cdf(radius**2), rel=1e-12, abs=0)


def test_pooling_weighs_by_the_priors():
    model = gda.Model([(0, 0), (1, 0)], [UNIT, [[5, 2], [2, 9]]], (0.75, 0.25))
    np.testing.assert_allclose(readings.pooled_covariance(model), [[2, 0.5], [0.5, 3]])
    np.testing.assert_allclose(readings.pooled_covariance(model, spherical=True), 2.5 * UNIT)
