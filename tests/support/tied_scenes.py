"""Families of seeded scenes with exact ties, and small perturbations of them."""

import numpy as np

from tests.support.hard_scenes import EYE, KINDS, SIMPLE, TOUCHING, generic, lattice, mapped, rotation, shared


def _from_leads(random, leads):
    """Classes whose discriminants are one Gaussian's plus the leads, 3 × 3 matrices on (x, y, 1)."""
    leads = np.array(leads, float)
    leads /= max(1, 4 * np.abs(leads[:, :2, :2]).sum(2).max())
    covariances = np.linalg.inv(EYE - 2 * leads[:, :2, :2])
    means = (covariances @ (2 * leads[:, :2, 2:]))[..., 0]
    log_priors = leads[:, 2, 2] + (means * leads[:, 2, :2]).sum(1) + np.log(np.linalg.det(covariances)) / 2
    return means + random.integers(-1, 2, 2), covariances, np.exp(log_priors)


def _product(first, second):
    """The conic that is two lines."""
    return (np.outer(first, second) + np.outer(second, first)) / 2


def _line(random):
    return np.r_[rotation(random.choice([0, np.pi / 4, random.uniform(0, 7)]))[0], random.integers(-2, 3) / 2]


def _conic(random):
    """Of any kind: general, a circle, a parabola, one line, or two that cross, run parallel or coincide."""
    first, second, one = _line(random), _line(random), np.array([0, 0, 1])
    general = random.normal(size=(3, 3))
    choices = [
        general + general.T,
        np.diag([1, 1, -1]),
        _product(first, first) + _product(second, one),
        _product(first, one),
        _product(first, second),
        _product(first, first + one),
        _product(first, first),
    ]
    return choices[random.integers(len(choices))]


def clusters(random, count):
    """Copies of a few classes."""
    distinct = random.integers(1, count)
    scene = (generic, shared, lattice)[random.integers(3)](random, distinct)
    copies = np.r_[np.arange(distinct), random.integers(distinct, size=count - distinct)]
    return [part[copies] for part in scene]


def one_line(random, count):
    """Classes of one covariance whose boundaries are all the same line."""
    line = _product(_line(random), [0, 0, 1])
    return _from_leads(random, [k * line for k in range(count)])


def one_conic(random, count):
    """Every pair has the same boundary."""
    conic = _conic(random)
    return _from_leads(random, [k * conic for k in random.choice(np.arange(-6, 7) / 4, count, replace=False)])


def common_line(random, count):
    """Every pair's boundary is two lines, of which one is the same for all."""
    line = _line(random)
    return _from_leads(random, [_product(line, _line(random) * random.integers(-2, 3)) for _ in range(count)])


def common_junctions(random, count):
    """All the classes tie wherever two conics meet."""
    conics = np.array([_conic(random), _conic(random)])
    return _from_leads(random, np.tensordot(random.integers(-2, 3, (count, 2)) / 2, conics, 1))


def ring(random, count):
    """Classes round a point at which they all meet."""
    turns = np.array([rotation(2 * np.pi * k / count) for k in range(count)])
    return turns[:, :, 0], turns @ SIMPLE[random.integers(len(SIMPLE))] @ turns.mT, np.ones(count)


def tangent(random, count):
    """Boundaries that all touch at one point, with contact of the second, third or fourth order."""
    parabola = np.array([[1, 0, 0], [0, 0, -0.5], [0, -0.5, 0]])
    others = [[1, 0, 0], [1, 0, 0]], [[1, 0, 0], [0, 1, 0]], [[0, 1, 0], [0, 1, 0]]
    other = _product(*others[random.integers(3)])
    return _from_leads(random, [a * parabola + b * other for a, b in random.integers(-2, 3, (count, 2))])


def degenerate_pair(random, count):
    """A pair whose conic is about to change its kind, with copies of its classes and other classes."""
    pairs = [*KINDS.values(), *TOUCHING]
    pool = zip(pairs[random.integers(len(pairs))], lattice(random, 2), strict=True)
    picks = np.r_[0, 1, random.integers(4, size=count - 2)]
    return [np.concatenate(parts)[picks] for parts in pool]


TIED_FAMILIES = [
    clusters,
    one_line,
    one_conic,
    common_line,
    common_junctions,
    ring,
    tangent,
    degenerate_pair,
    lattice,
]


def perturbed(random, scene, size):
    """The scene with some of its numbers moved by up to about the size: all alike, or each class its own."""
    means, covariances, priors = (np.array(part, float) for part in scene)
    sizes = size * 10 ** -(random.choice([0, 6]) * random.random(len(means)))

    def noise(part):
        steps = random.normal(size=part.shape) if random.integers(2) else random.integers(-1, 2, part.shape)
        return (steps.T * sizes).T if random.random() < 0.7 else np.zeros(part.shape)

    stretch = noise(covariances)
    return means + noise(means), covariances + (stretch + stretch.mT) / 2, priors * (1 + noise(priors))


def placed(random, scene):
    """The scene in a random order, perhaps turned, scaled and moved, and a view that holds it."""
    order = random.permutation(len(scene[0]))
    scale = 10 ** random.choice([0, random.uniform(-4, 4)])
    turn = rotation(random.choice([0, random.uniform(0, 7)]))
    shift = scale * random.choice([0, 0, 3, 1000]) * random.normal(size=2)
    view = np.repeat(shift, 2) + scale * np.array([-6.1, 6.3, -5.7, 6.9])
    return mapped([np.asarray(part)[order] for part in scene], scale * turn, shift), view
