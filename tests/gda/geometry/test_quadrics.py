from typing import get_args

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.spatial import KDTree
from scipy.stats import chi2

import gda
from gda.geometry import QuadricKind, boundary_meshes, ellipsoid_mass, ellipsoid_mesh, quadric_kind
from tests.support.quadric_scenes import QUADRICS, against_standard, moved, random_losses, random_model

BOX = (-4, 4, -3, 3, -3.5, 4)


def area(mesh):
    a, b, c = mesh.vertices[mesh.triangles.T]
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2


def test_every_kind_has_a_scene():
    assert [quadric_kind(model) for model in QUADRICS.values()] == list(QUADRICS)
    assert set(QUADRICS) == set(get_args(QuadricKind))


@pytest.mark.parametrize("kind", QUADRICS)
def test_the_kind_does_not_depend_on_units_position_or_rotation(kind):
    rng = np.random.default_rng(0)
    for _ in range(20):
        units, rotation = 10 ** rng.uniform(-5, 5, 3), np.linalg.qr(rng.normal(size=(3, 3)))[0]
        model = moved(QUADRICS[kind], units[:, None] * rotation, units * rng.normal(0, 30, 3))
        assert quadric_kind(model, 1, 0) == kind.replace("sphere", "ellipsoid")


@pytest.mark.parametrize(("priors", "kind"), [([1, 0, 1], "none"), ([0, 0, 1], "tie")])
def test_a_class_that_cannot_occur_has_no_surface(priors, kind):
    model = gda.Model(np.eye(3), [np.eye(3)] * 3, priors)
    assert quadric_kind(model) == kind
    assert not [pair for pair in boundary_meshes(model, BOX) if 1 in pair]


def test_other_dimensions_are_refused():
    with pytest.raises(gda.InputError, match="3 features, not 2"):
        quadric_kind(random_model(0, 2, 2))


SCENES = {
    **QUADRICS,
    "four classes": random_model(0, 4, 3),
    "shared": random_model(1, 5, 3, shared=True),
    "losses": random_model(2, 3, 3, losses=random_losses(2, 3)),
    "shared with losses": random_model(3, 4, 3, shared=True, losses=random_losses(3, 4)),
}


@pytest.mark.parametrize("name", SCENES)
def test_the_meshes_lie_on_the_boundary_and_miss_none_of_it(name):
    model, (low, high) = SCENES[name], np.reshape(BOX, (3, 2)).T
    meshes = boundary_meshes(model, BOX)
    grid = np.stack(np.meshgrid(*np.linspace(low, high, 30).T, indexing="ij"), -1)
    decisions = model.predict(grid.reshape(-1, 3)).reshape(30, 30, 30)
    changes = np.concatenate([grid[*np.nonzero(np.diff(decisions, axis=axis))] for axis in range(3)])
    assert bool(meshes) == (name not in ("none", "tie"))
    nearby = 0.06 * np.random.default_rng(0).normal(size=(600, 3))
    for pair, (vertices, _) in meshes.items():
        assert ((low - 1e-9 <= vertices) & (vertices <= high + 1e-9)).all()
        around = model.predict((vertices[::5, None] + nearby).reshape(-1, 3)).reshape(-1, len(nearby))
        assert min((around == k).any(1).mean() for k in pair) > 0.97
    if meshes:
        assert KDTree(np.vstack([mesh.vertices for mesh in meshes.values()])).query(changes)[0].max() < 0.7


@pytest.mark.parametrize("variance", [0.25, 1e-6])
@pytest.mark.parametrize("losses", [None, [[0, 1, 9], [1, 0, 8], [1, 2, 0]]])
def test_a_sphere_of_any_size_has_its_area(variance, losses):
    covariances = [np.eye(3), variance * np.eye(3), np.eye(3)]
    model = gda.Model([[0.3, 0, 0], [0.3, 0, 0], [40, 0, 0]], covariances, losses=losses)
    squared_radius = 3 * np.log(variance) / (1 - 1 / variance)
    assert area(boundary_meshes(model, BOX)[0, 1]) == pytest.approx(4 * np.pi * squared_radius, rel=0.04)


def test_a_plane_fills_the_box_and_a_twin_class_gets_none_of_it():
    meshes = boundary_meshes(gda.Model([[0, 0, 0], [2, 0, 0], [2, 0, 0]], [np.eye(3)] * 3), BOX)
    assert {pair: area(mesh) for pair, mesh in meshes.items()} == {(0, 1): pytest.approx(6 * 7.5)}


def test_a_surface_outside_the_box_has_no_mesh():
    assert boundary_meshes(against_standard([30, 0, 0], [0.5, 0.5, 0.5]), BOX) == {}


def test_an_ellipsoid_is_closed_and_at_its_mahalanobis_distance():
    model = random_model(0, 2, 3)
    vertices, triangles = ellipsoid_mesh(model, 1, 2.0)
    assert_allclose(model.covariance_of(1).squared_distance(vertices - model.means[1]), 4)
    edges = {(a, b) for row in triangles.tolist() for a, b in zip(row, row[1:] + row[:1], strict=True)}
    assert edges == {(b, a) for a, b in edges}
    assert ellipsoid_mass(2.0) == pytest.approx(chi2.cdf(4, 3))
