import numpy as np
import pytest
from scipy import linalg, stats

import gda
from gda.geometry.slices import along, ellipse, landscape, on_fisher_direction, running_error, whitened
from tests.support.two_classes import AWKWARD, EYE, THIN, random_model, reweighted

VIEW = (-5, 5, -4, 4)


def weighted_densities(model, points):
    normals = zip(model.means, model.covariances, strict=True)
    return model.priors * np.stack([stats.multivariate_normal(*n).pdf(points) for n in normals], -1)


@pytest.mark.parametrize("seed", range(10))
def test_a_profile_follows_the_model(seed):
    model = random_model(seed, count=4, costs=[1, 2, 1, 3])
    start, direction = np.array([-3, -4]), np.array([0.6, 0.8])
    profile = along(model, start, [3, 4])
    densities = weighted_densities(model, start + profile.t[:, None] * direction)
    assert profile.densities == pytest.approx(densities)
    assert profile.posteriors == pytest.approx(densities / densities.sum(1, keepdims=True))
    fine = np.linspace(0, 10, 20_001)
    changes = np.diff(model.predict(start + fine[:, None] * direction)) != 0
    assert profile.thresholds == pytest.approx(fine[1:][changes], abs=5e-4)
    best = np.sort(model.discriminants(start + profile.thresholds[:, None] * direction))
    assert best[:, -1] == pytest.approx(best[:, -2], abs=1e-10)


def test_a_narrow_class_is_not_missed():
    model = AWKWARD["speck"]
    profile, hills = along(model, [-5, 0], [4.3, 0]), landscape(model, VIEW)
    assert len(profile.thresholds) == 2
    assert [profile.densities.max(), hills.heights.max()] == pytest.approx([1e12 / (4 * np.pi)] * 2)


@pytest.mark.parametrize("seed", range(10))
def test_the_shadows_errors_are_its_areas_and_no_less_than_bayes(seed):
    model = random_model(seed)
    shadow = on_fisher_direction(model)
    w = np.linalg.solve(np.tensordot(model.priors, model.covariances, 1), model.means[0] - model.means[1])
    assert shadow.direction == pytest.approx(w / np.linalg.norm(w))
    assert np.isin(shadow.thresholds, shadow.t).all()
    strips = np.diff(shadow.t)[:, None] * (shadow.densities[1:] + shadow.densities[:-1]) / 2
    assert shadow.errors == pytest.approx((strips * (shadow.decisions[:-1, None] != (0, 1))).sum(0), abs=3e-4)
    assert shadow.errors.sum() >= gda.error_rate(model) - 1e-9


def test_with_one_covariance_the_shadow_loses_nothing():
    model = gda.Model([[0, 0], [1, 2]], [[[2, 1], [1, 3]]] * 2, [0.3, 0.7], costs=[2, 1])
    misses = 1 - gda.confusion(model).diagonal()
    assert on_fisher_direction(model).errors == pytest.approx(model.priors * misses, abs=1e-10)


def test_the_landscape_and_its_ridges_have_the_densities_heights():
    model = random_model(4, count=3)
    x, y, heights, ridges = landscape(model, VIEW)
    assert np.moveaxis(heights, 0, -1) == pytest.approx(
        weighted_densities(model, np.dstack(np.meshgrid(x, y)))
    )
    assert len(ridges) == len(gda.boundary(model, VIEW)) > 0
    for ridge in ridges:
        assert ridge[:, 2] == pytest.approx(weighted_densities(model, ridge[:, :2]).max(1))
        assert np.abs(np.diff(ridge[:, 0])).max() <= np.diff(x).max() + 1e-12


def test_whitening_is_symmetric_and_keeps_the_errors():
    model = random_model(5, count=3, costs=[1, 2, 3])
    root = linalg.sqrtm(np.tensordot(model.priors, model.covariances, 1))
    assert whitened(model).means @ root == pytest.approx(model.means - model.priors @ model.means)
    assert gda.confusion(whitened(model)) == pytest.approx(gda.confusion(model), abs=1e-9)
    assert whitened(gda.Model(EYE, [THIN, THIN])).case == 1


def test_an_ellipse_is_closed_and_at_its_radius():
    model = random_model(6)
    offsets = ellipse(model, 1, 2) - model.means[1]
    assert (offsets[0] == offsets[-1]).all()
    assert (offsets @ np.linalg.inv(model.covariances[1]) * offsets).sum(1) == pytest.approx(4)


def test_the_running_error_counts_the_sample():
    model = random_model(7)
    sizes, errors, low, high = running_error(model, 5000, 3)
    points, labels = model.sample(5000, 3)
    assert (sizes[0], sizes[-1]) == (10, 5000)
    assert errors == pytest.approx([np.mean(model.predict(points[:m]) != labels[:m]) for m in sizes])
    assert np.array([low, high]) * sizes == pytest.approx(
        np.array(stats.binom.interval(0.95, sizes, gda.error_rate(model)))
    )


@pytest.mark.parametrize("model", AWKWARD.values(), ids=AWKWARD)
def test_awkward_scenes_give_finite_views(model):
    hills = landscape(model, VIEW)
    parts = [*along(model, [-5, 0], [5, 0]), *hills[:3], *hills.ridges, *running_error(model, 50, 0)]
    assert all(np.isfinite(part).all() for part in parts)
    assert gda.error_rate(whitened(model)) == pytest.approx(gda.error_rate(model), abs=1e-9)
    if (model.means[0] == model.means[1]).all():
        with pytest.raises(gda.InputError, match="means are equal"):
            on_fisher_direction(model)
    else:
        shadow = on_fisher_direction(reweighted(model, model.priors))
        assert all(np.isfinite(part).all() for part in shadow)
        assert 0 <= shadow.errors.sum() <= model.priors.min() + 1e-12
