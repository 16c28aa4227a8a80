"""The same classes with fewer or more features."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from gda_ui.scene.gaussian import Gaussian, cov_matrix, upper_triangle
from gda_ui.scene.scene import Scene, check_dimension


def with_dimension(scene: Scene, dimension: int) -> Scene:
    """The scene with so many features, all in view. Names, priors, costs, losses and the case stay.

    Fewer features give the marginal distributions. A new feature is independent of the others and the same
    in every class, so the decisions and the error do not change until it is edited.
    """
    check_dimension(dimension)
    if dimension == scene.dimension:
        return scene
    if dimension < scene.dimension:
        choices = combinations(range(scene.dimension), dimension)
        kept = max(choices, key=lambda features: _count_distinct(scene.classes, features))
        classes = tuple(_marginal(c, kept) for c in scene.classes)
    else:
        classes, variance = scene.classes, scene.classes[0].variances[0]
        for _ in range(dimension - scene.dimension):
            classes = tuple(_with_feature(c, variance) for c in classes)
    framed = Scene.from_classes(classes, scene.case)
    return replace(scene, classes=classes, view=framed.view, probe=framed.probe, set_aside=(), pinned=())


def _marginal(c: Gaussian, features: Sequence[int]) -> Gaussian:
    matrix = cov_matrix(c.cov)
    cov = upper_triangle([matrix[i][j] for j in features] for i in features)
    return c._replace(mean=tuple(c.mean[i] for i in features), cov=cov)


def _count_distinct(classes: tuple[Gaussian, ...], features: Sequence[int]) -> int:
    """How many of the classes these features can tell apart."""
    marginals = (_marginal(c, features) for c in classes)
    return len({(c.mean, c.cov) for c in marginals})


def _with_feature(c: Gaussian, variance: float) -> Gaussian:
    rows = [[*row, 0.0] for row in cov_matrix(c.cov)]
    return c._replace(mean=(*c.mean, 0.0), cov=upper_triangle([*rows, [0.0] * len(rows) + [variance]]))
