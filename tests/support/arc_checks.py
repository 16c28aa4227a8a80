"""Hold drawn arcs against the exact discriminants."""

import numpy as np

from tests.support.slices import exact, leads, winners_along

# As shares of the view's sides.
POINT, CHORD = 1e-7, 2e-4


def check_arcs(forms, arcs, view, landmarks=()):
    """The arcs are in view, on their curves, only where they decide, and miss nothing.

    Lines through the landmarks are searched too, as a tiny island slips between random ones.
    """
    low, high = np.array(view[::2], float), np.array(view[1::2], float)
    sides = high - low
    differences = leads(forms, low, exact(np.diag(sides)))
    # Far from the origin, floats themselves are coarse.
    grain = 4 * (np.spacing(np.maximum(np.abs(low), np.abs(high))) / sides).max()
    lines = []
    for arc in arcs:
        (i, j), points = arc.classes, (arc.points - low) / sides
        assert i < j, "an arc's classes are out of order"
        assert len(points) > 1, "an arc has no length"
        assert ((points >= 0) & (points <= 1)).all(), "an arc leaves the view"
        chords = np.concatenate(
            [points[:-1] + share * np.diff(points, axis=0) for share in (0.25, 0.5, 0.75)]
        )
        for where, tolerance, what in ((points, POINT, "point"), (chords, CHORD, "chord")):
            height, slack = _height(differences[i, j], where, tolerance + grain)
            assert (np.abs(height) <= slack).all(), f"a {what} of arc {i}|{j} is off the curve"
            for k in forms.keys() - {i, j}:
                over = [differences[own, k] if own < k else -differences[k, own] for own in (i, j)]
                beaten = [sum(_height(lead, where, 10 * tolerance + grain)) < 0 for lead in over]
                assert not (beaten[0] & beaten[1]).any(), f"arc {i}|{j} runs through class {k}"
        lines.append(points)
    changes = _changes(list(forms), differences, (np.reshape(landmarks, (-1, 2)) - low) / sides)
    if len(changes):
        assert lines, "no arcs, but the boundary is in view"
        assert distances(changes, lines).max() <= CHORD + grain, "a piece of the boundary is missing"


def distances(points, lines):
    """From each point to the nearest of the polylines."""
    starts = np.concatenate([line[:-1] for line in lines]) @ [1, 1j]
    steps = np.concatenate([np.diff(line, axis=0) for line in lines]) @ [1, 1j]
    offsets = (np.asarray(points) @ [1, 1j])[:, None] - starts
    along = np.clip((offsets * steps.conj()).real / (np.abs(steps) ** 2 + 1e-300), 0, 1)
    return np.abs(offsets - along * steps).min(1)


def _height(form, points, distance):
    """A quadratic at the points, and the most that it can change within that distance of them."""
    points = np.c_[points, np.ones(len(points))]
    slope = 2 * np.linalg.norm(points @ form[:, :2], axis=1)
    rounding = 1e-14 + 1e-15 * ((np.abs(points) @ np.abs(form)) * np.abs(points)).sum(1)
    return ((points @ form) * points).sum(1), distance * slope + distance**2 * np.abs(
        form[:2, :2]
    ).sum() + rounding


def _changes(classes, differences, landmarks):
    """Points of the unit square at which the winner changes, found along lines across it."""
    random = np.random.default_rng(0)
    starts = np.r_[random.random((60, 2)), np.repeat(landmarks[(np.abs(landmarks - 0.5) < 0.5).all(1)], 4, 0)]
    angles = random.uniform(0, np.pi, len(starts))
    directions = np.c_[np.cos(angles), np.sin(angles)]
    ends, winner = winners_along(
        classes, differences, np.c_[starts, 1 + 0 * angles], np.c_[directions, 0 * angles], 1.5
    )
    found = [np.empty((0, 2))]
    for start, direction, t, classes_met in zip(starts, directions, ends, winner, strict=True):
        # Rounding alone can open an interval this short.
        wide = np.flatnonzero(np.diff(t) > 1e-7)
        found.append(start + t[wide[1:][np.diff(classes_met[wide]) != 0], None] * direction)
    points = np.concatenate(found)
    return points[(np.abs(points - 0.5) < 0.5 - 1e-6).all(1)]
