"""Families of seeded scenes, each awkward in its own way. Every one gives means, covariances, priors."""

import numpy as np

EYE = np.eye(2)
VIEW = np.array([-9.1, 10.3, -8.7, 10.9])
SIMPLE = np.array(
    [
        EYE,
        2 * EYE,
        4 * EYE,
        np.diag([1, 4]),
        np.diag([4, 1]),
        np.diag([1, 2]),
        [[2, 1], [1, 2]],
        [[2, -1], [-1, 2]],
    ]
)
# One pair of each kind.
KINDS = {
    "line": ([[0, 0], [2, 1]], [SIMPLE[6], SIMPLE[6]], [1, 2]),
    "parallel lines": ([[0, 1], [1, 1]], [EYE, np.diag([4, 1])], [1, 1]),
    "crossing lines": ([[1, 2], [1, 2]], [np.diag([1, 4]), np.diag([4, 1])], [1, 1]),
    "circle": ([[0, 0], [1, 1]], [EYE, 4 * EYE], [1, 1]),
    "ellipse": ([[0, 0], [1, 1]], [EYE, np.diag([2, 5])], [1, 1]),
    "parabola": ([[3, 6], [3, -2]], [np.diag([0.5, 2]), 2 * EYE], [1, 1]),
    "hyperbola": ([[-1, 0], [1, 0]], [EYE, np.diag([5, 0.2])], [1, 1]),
    "none": ([[0, 0], [0, 0]], [EYE, 2 * EYE], [1, 9]),
    "tie": ([[1, 2], [1, 2]], [SIMPLE[6], SIMPLE[6]], [1, 1]),
}
# Ties that win no area: at a point, and along a line.
TOUCHING = [([[0, 0], [0, 0]], [EYE, 2 * EYE], [1, 2]), ([[0, 0], [0, 0]], [EYE, np.diag([4, 1])], [1, 2])]


def rotation(angle):
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def mapped(scene, matrix, shift=(0, 0)):
    """The scene in the coordinates matrix @ x + shift."""
    means, covariances, priors = (np.array(part, float) for part in scene)
    return means @ matrix.T + shift, matrix @ covariances @ matrix.T, priors


def _covariance(random, variances):
    turn = rotation(random.uniform(0, np.pi))
    return turn @ np.diag(variances) @ turn.T


def generic(random, count):
    covariances = np.array([_covariance(random, 10 ** random.uniform(-1, 0.8, 2)) for _ in range(count)])
    return random.uniform(-4, 4, (count, 2)), covariances, random.uniform(0.1, 1, count)


def shared(random, count):
    means, covariances, priors = generic(random, count)
    return means, covariances[[0] * count], priors


def lattice(random, count):
    """Tangencies, coincident boundaries, duplicates, and many classes meeting in a point."""
    palette = random.integers(len(SIMPLE), size=random.integers(1, 4))
    reach = random.integers(1, 3)
    priors = random.choice([0.0, 1, 1, 2, 4], count) if random.random() < 0.4 else np.ones(count)
    priors[random.integers(count)] = 1
    return random.integers(-reach, reach + 1, (count, 2)) * 1.0, SIMPLE[random.choice(palette, count)], priors


def _nudged(random, scene, size):
    means, covariances, priors = (np.array(part, float) for part in scene)
    noise = [
        size * random.integers(2) * random.normal(size=part.shape) for part in (means, covariances, priors)
    ]
    return means + noise[0], covariances + noise[1] + noise[1].mT, priors * (1 + noise[2])


def nudged_lattice(random, count):
    """Coincidences that only nearly happen, between classes that stay distinct."""
    while True:
        means, covariances, priors = lattice(random, count)
        if len(np.unique(np.c_[means, covariances.reshape(-1, 4)], axis=0)) == count:
            return _nudged(random, (means, covariances, priors), 10.0 ** -random.integers(3, 15))


def nearly_degenerate(random, count):
    pairs = [scene for kind, scene in KINDS.items() if kind != "tie"] + TOUCHING
    pair = _nudged(random, pairs[random.integers(len(pairs))], 10.0 ** -random.integers(3, 15))
    return tuple(
        np.concatenate([own, extra[2:]]) for own, extra in zip(pair, generic(random, count), strict=True)
    )


def near_twins(random, count):
    scene = (generic if random.integers(2) else shared)(random, count)
    copies = min(count, random.integers(2, 4))
    twins = _nudged(random, [part[[0] * copies] for part in scene], 10.0 ** -random.integers(3, 15))
    order = random.permutation(count)
    return tuple(np.concatenate([own, rest[copies:]])[order] for own, rest in zip(twins, scene, strict=True))


def pencil(random, count):
    """Three boundaries that coincide in one line, or nearly."""
    means, covariances, priors = generic(random, max(count, 3))
    x = random.permutation([-1.0, 0, 2])
    means[:3], covariances[:3], priors[:3] = np.c_[x, 0 * x], EYE, np.exp(x * x / 2 - x * random.integers(2))
    scene = mapped((means, covariances, priors), rotation(random.integers(2) * random.random()))
    return _nudged(random, scene, 10 ** -random.uniform(10, 16))


def needles(random, count):
    means, covariances, priors = generic(random, count)
    for k in random.integers(count, size=2):
        covariances[k] = _covariance(random, [2, 10 ** -random.uniform(3, 10)])
    return means, covariances, priors


def islands(random, count):
    means, covariances, priors = generic(random, count)
    for k in random.integers(count, size=2):
        covariances[k] *= 10 ** -random.uniform(3, 12)
    return means, covariances, priors


def straddlers(random, count):
    """Islands and needles that lie on the boundaries and junctions of other classes."""
    means, covariances, priors = lattice(random, count)
    for k in random.integers(count, size=random.integers(1, 3)):
        thin = 10 ** -random.uniform(3, 10)
        means[k] = random.integers(-1, 2, 2) / 2
        covariances[k] = _covariance(random, [thin, random.choice([1, 2 * thin])])
    return means, covariances, priors


def far_apart(random, count):
    means, covariances, priors = (generic if random.integers(2) else shared)(random, count)
    means[random.integers(count, size=2)] *= 10 ** random.uniform(1, 7)
    return means, covariances, priors


def lopsided(random, count):
    means, covariances, priors = (generic if random.integers(2) else lattice)(random, count)
    return means, covariances, priors * 10 ** -random.uniform(0, random.choice([12, 200]), count)


FAMILIES = [
    generic,
    shared,
    lattice,
    nudged_lattice,
    nearly_degenerate,
    pencil,
    needles,
    islands,
    straddlers,
    far_apart,
    lopsided,
]
