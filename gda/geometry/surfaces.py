"""The shapes of a model of three features, as meshes: its deciding surfaces and its ellipsoids."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations, product
from typing import TypeAlias

import numpy as np

from gda.checks import Floats
from gda.classifier import Classifier
from gda.geometry.meshes import Field, Mesh, clip, unit_sphere, zero_surface
from gda.geometry.pieces import quadratic_roots
from gda.geometry.quadrics import check_three_features
from gda.model import Model
from gda.progress import steps
from gda.quadratic import Expansion, Frames
from gda.rule import DecisionRule, log_weights

# For classes i and j, a field on the cube [−1, 1]³ that is positive where deciding i is the better.
_Advantage: TypeAlias = Callable[[int, int], Field]

_CELLS = 24
_CORNERS = np.array(list(product([-1.0, 1.0], repeat=3)))
# In cells: extra ticks at a quadric's plane of symmetry, where it can have a tip or a crossing.
_AROUND_VERTEX = np.array([-0.3, -0.03, 0, 0.03, 0.3])
# In standard deviations: extra ticks around a narrow class, under a loss table. Few get them, for speed.
_AROUND_NARROW, _MAX_NARROW_CLASSES = np.linspace(-6, 6, 9), 3
_SPHERE = unit_sphere()


def boundary_meshes(model: Classifier, box: Sequence[float]) -> dict[tuple[int, int], Mesh]:
    """Where the decision changes within the box (x0, x1, y0, y1, z0, z1), for each pair i < j that meets."""
    check_three_features(model.dimension)
    low, high = np.reshape(box, (3, 2)).T
    cube = Frames((low + high) / 2, np.diag((high - low) / 2))
    rule = model.rule
    advantage = partial(_advantage, rule, cube)
    classes = rule.admissible.tolist()
    meshes = {}
    for i, j in steps(combinations(classes, 2)):
        if rule.is_quadratic:
            mesh = _quadric_in_cube(rule.discriminants.differences(np.array([i, j]), cube))
        else:
            mesh = _within_cube(zero_surface(advantage(i, j), _ticks_for_classes(rule, cube)))
        for rival in classes:
            if rival not in (i, j) and len(mesh.triangles):
                mesh = _where_rival_loses(mesh, advantage, (i, j), rival)
        if len(mesh.triangles):
            meshes[i, j] = Mesh(cube.origin + mesh.vertices @ cube.axes, mesh.triangles)
    return meshes


def ellipsoid_mesh(model: Model, k: int, radius: float) -> Mesh:
    """The points at a Mahalanobis distance from class k."""
    check_three_features(model.dimension)
    return Mesh(
        model.means[k] + model.covariance_of(k).colourise(radius * _SPHERE.vertices), _SPHERE.triangles
    )


def ellipsoid_mass(radius: float) -> float:
    """The probability that a 3-D Gaussian is within a Mahalanobis distance of its mean."""
    return math.erf(radius / math.sqrt(2)) - math.sqrt(2 / math.pi) * radius * math.exp(-radius * radius / 2)


def _advantage(rule: DecisionRule, cube: Frames, i: int, j: int) -> Field:
    if rule.is_quadratic:
        return partial(_evaluate, rule.discriminants.differences(np.array([i, j]), cube))
    scores = rule.scores.subset(rule.possible_classes)
    savings = (rule.losses[:, j] - rule.losses[:, i])[rule.possible_classes]
    weighted = scores.plus(log_weights(np.abs(savings)))

    def log_ratio(points: Floats) -> Floats:
        """Of what i is expected to save, to what it is expected to cost. It is nearly a quadratic."""
        terms = weighted.evaluate_many(cube.origin + points @ cube.axes).T
        return np.asarray(np.logaddexp.reduce(terms[savings > 0]) - np.logaddexp.reduce(terms[savings < 0]))

    return log_ratio


def _ticks_for_classes(rule: DecisionRule, cube: Frames) -> list[Floats]:
    """An even grid, with more ticks around each class whose region could fall between them."""
    scores = rule.scores.subset(rule.possible_classes)
    centres = (scores.centres - cube.origin) / cube.axes.diagonal()
    deviations = np.linalg.norm(np.linalg.inv(scores.whiteners @ cube.axes), axis=2)
    even, step = np.linspace(-1.1, 1.1, _CELLS + 4, retstep=True)
    ticks = []
    for centre, deviation in zip(centres.T, deviations.T, strict=True):
        narrow = np.flatnonzero(deviation < step / 2)
        narrow = narrow[deviation[narrow].argsort()[:_MAX_NARROW_CLASSES]]
        extra = centre[narrow, None] + deviation[narrow, None] * _AROUND_NARROW
        ticks.append(np.union1d(even, extra[np.abs(extra) < 1]))
    return ticks


def _evaluate(quadric: Expansion, points: Floats) -> Floats:
    return np.asarray(
        np.einsum("na,na->n", points @ quadric.square + quadric.linear, points) + quadric.constant
    )


def _where_rival_loses(mesh: Mesh, advantage: _Advantage, pair: tuple[int, int], rival: int) -> Mesh:
    # On the surface the pair tie, so either can be compared with the rival. Taking the one that is more
    # like it keeps the mesh's own error from deciding between two classes that are nearly the same.
    fields = {k: advantage(k, rival) for k in pair}
    sizes = {k: np.abs(field(np.vstack([mesh.vertices, _CORNERS]))).max() for k, field in fields.items()}
    nearer = min(pair, key=sizes.__getitem__)
    is_earlier_twin = not sizes[nearer] and nearer < rival
    return mesh if is_earlier_twin else clip(mesh, fields[nearer])


def _quadric_in_cube(quadric: Expansion) -> Mesh:
    """The grid follows the quadric's own axes and extent, so that a small or thin one is not missed."""
    square, rotation = np.linalg.eigh(quadric.square)
    if not square.any():  # One axis of a plane's grid is its normal.
        rotation = np.linalg.eigh(np.outer(quadric.linear, quadric.linear))[1]
    # A reflection would turn the triangles over.
    rotation = rotation * np.sign(np.linalg.det(rotation))
    linear, constant = quadric.linear @ rotation, quadric.constant
    reach = np.abs(_CORNERS @ rotation).max(0)
    with np.errstate(all="ignore"):
        vertex = np.nan_to_num(-linear / (2 * square))
    low, high = _extent(square, linear, float(constant), reach, vertex)
    ticks = []
    for start, end, middle in zip(low, high, vertex, strict=True):
        step = (end - start) / (_CELLS - 3)
        even = np.linspace(start - 1.4 * step, end + 1.4 * step, _CELLS + 1)
        if even[0] < middle < even[-1]:
            even = np.union1d(even[np.abs(even - middle) > 0.5 * step], middle + step * _AROUND_VERTEX)
        ticks.append(even)
    vertices, triangles = zero_surface(
        partial(_evaluate, Expansion(np.diag(square), linear, constant)), ticks
    )
    return _within_cube(Mesh(vertices @ rotation.T, triangles))


@np.errstate(all="ignore")
def _extent(square: Floats, linear: Floats, constant: float, reach: Floats, vertex: Floats) -> Floats:
    """For square · y² + linear · y + constant = 0 and |y| ≤ reach, bounds on each y, shape (2, 3)."""
    extremes = np.array([-reach, reach, vertex.clip(-reach, reach)])
    terms = (square * extremes + linear) * extremes
    # Each axis's term must cancel the others, so it lies between these two values.
    least, most = (-constant - others @ (1 - np.eye(3)) for others in (terms.max(0), terms.min(0)))
    roots = np.concatenate([quadratic_roots(square, linear, -value) for value in (least, most)])
    ends = np.where((least <= terms[:2]) & (terms[:2] <= most), extremes[:2], np.nan)
    limits = np.concatenate([np.where(np.abs(roots) <= reach, roots, np.nan), ends])
    low, high = np.fmin.reduce(limits), np.fmax.reduce(limits)
    # A plane at right angles to an axis has no extent along it, and a surface outside the cube has no limits.
    return np.where(high - low > 1e-9, [low, high], [-reach, reach])


def _within_cube(mesh: Mesh) -> Mesh:
    for normal in np.vstack([np.eye(3), -np.eye(3)]):
        mesh = clip(mesh, partial(_evaluate, Expansion(np.zeros((3, 3)), normal, np.array(1.0))))
    return mesh
