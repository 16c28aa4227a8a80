import numpy as np
import pytest
from scipy import stats

import gda
from gda.geometry.density_surface import density_grid
from gda.geometry.slices import on_fisher_direction, slice_along
from gda.transforms import (
    whitened_model,
)
from tests.support.two_classes import AWKWARD, random_model, reweighted

VIEW = (-5, 5, -4, 4)


def weighted_densities(model, points):
    normals = zip(model.means, model.covariances, strict=True)
    return model.priors * np.stack([stats.multivariate_normal(*n).pdf(points) for n in normals], -1)


@pytest.mark.parametrize("seed", range(10))
def test_a_slice_follows_the_model(seed):
    model = random_model(seed, count=4, costs=[1, 2, 1, 3])
    start, direction = np.array([-3, -4]), np.array([0.6, 0.8])
    section = slice_along(model, start, [3, 4])
    densities = weighted_densities(model, start + section.t[:, None] * direction)
    assert section.densities == pytest.approx(densities)
    assert section.posteriors == pytest.approx(densities / densities.sum(1, keepdims=True))
    fine = np.linspace(0, 10, 20_001)
    changes = np.diff(model.predict(start + fine[:, None] * direction)) != 0
    assert section.thresholds == pytest.approx(fine[1:][changes], abs=5e-4)
    best = np.sort(model.discriminants(start + section.thresholds[:, None] * direction))
    assert best[:, -1] == pytest.approx(best[:, -2], abs=1e-10)


def test_a_narrow_class_is_not_missed():
    model = AWKWARD["speck"]
    section, grid = slice_along(model, [-5, 0], [4.3, 0]), density_grid(model, VIEW)
    assert len(section.thresholds) == 2
    assert [section.densities.max(), grid.heights.max()] == pytest.approx([1e12 / (4 * np.pi)] * 2)


@pytest.mark.parametrize("seed", range(10))
def test_the_projected_errors_are_its_areas_and_no_less_than_bayes(seed):
    model = random_model(seed)
    projection = on_fisher_direction(model)
    w = np.linalg.solve(np.tensordot(model.priors, model.covariances, 1), model.means[0] - model.means[1])
    assert projection.direction == pytest.approx(w / np.linalg.norm(w))
    assert np.isin(projection.thresholds, projection.t).all()
    strips = np.diff(projection.t)[:, None] * (projection.densities[1:] + projection.densities[:-1]) / 2
    assert projection.errors == pytest.approx(
        (strips * (projection.decisions[:-1, None] != (0, 1))).sum(0), abs=3e-4
    )
    assert projection.errors.sum() >= gda.error_rate(model) - 1e-9


def test_with_one_covariance_the_projection_loses_nothing():
    model = gda.Model([[0, 0], [1, 2]], [[[2, 1], [1, 3]]] * 2, [0.3, 0.7], costs=[2, 1])
    misses = 1 - gda.confusion(model).diagonal()
    assert on_fisher_direction(model).errors == pytest.approx(model.priors * misses, abs=1e-10)


def test_the_grid_and_its_boundary_lines_have_the_height_of_the_densities():
    model = random_model(4, count=3)
    x, y, heights, lines, *_ = density_grid(model, VIEW)
    assert np.moveaxis(heights, 0, -1) == pytest.approx(
        weighted_densities(model, np.dstack(np.meshgrid(x, y)))
    )
    assert len(lines) == len(gda.boundary(model, VIEW)) > 0
    for line in lines:
        assert line[:, 2] == pytest.approx(weighted_densities(model, line[:, :2]).max(1))
        assert np.abs(np.diff(line[:, 0])).max() <= np.diff(x).max() + 1e-12


@pytest.mark.parametrize("model", AWKWARD.values(), ids=AWKWARD)
def test_awkward_scenes_give_finite_views(model):
    grid = density_grid(model, VIEW)
    parts = [*slice_along(model, [-5, 0], [5, 0]), *grid[:3], *grid.boundary_lines]
    assert all(np.isfinite(part).all() for part in parts)
    assert gda.error_rate(whitened_model(model)) == pytest.approx(gda.error_rate(model), abs=1e-9)
    if (model.means[0] == model.means[1]).all():
        with pytest.raises(gda.InputError, match="means are equal"):
            on_fisher_direction(model)
    else:
        projection = on_fisher_direction(reweighted(model, model.priors))
        assert all(np.isfinite(part).all() for part in projection)
        assert 0 <= projection.errors.sum() <= model.priors.min() + 1e-12
