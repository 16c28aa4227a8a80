"""A second way to the confusion matrix, sharing no code and no method with gda.

On a line every gᵢ − gⱼ is a quadratic, so the winners' intervals and their Gaussian mass have
closed forms. One adaptive integral over parallel slices remains. Coefficients are worked out in
80-digit decimals, so that narrow and distant classes cost no accuracy.
"""

from decimal import Decimal, localcontext
from itertools import combinations

import numpy as np
from numpy.polynomial import polynomial
from scipy.special import ndtr

DIGITS = 80
exact = np.vectorize(lambda number: Decimal(float(number)), otypes=[object])
_NODES, _WEIGHTS = np.polynomial.legendre.leggauss(12)
# Slices at this angle run along no line of a symmetric scene.
_TURN = np.array([[np.cos(0.4321), -np.sin(0.4321)], [np.sin(0.4321), np.cos(0.4321)]])


def _form(square, linear, constant, centre):
    """The 3 × 3 matrix of a quadratic in x − centre, acting on (x, y, 1)."""
    form = np.block([[square, linear[:, None] / 2], [linear / 2, np.array([constant])]])
    shift = exact(np.eye(3))
    shift[:2, 2] = -centre
    return shift.T @ form @ shift


def gaussian_forms(model):
    """Each gᵢ of a model as an exact matrix, by class; classes that cannot be chosen are left out."""
    forms = {}
    with localcontext(prec=DIGITS):
        for k, weight in enumerate(exact(model.priors) * exact(model.costs)):
            if weight:
                (a, b), (_, c) = exact(model.covariances[k])
                determinant = a * c - b * b
                square = np.array([[c, -b], [-b, a]]) / (-2 * determinant)
                forms[k] = _form(
                    square, exact([0, 0]), weight.ln() - determinant.ln() / 2, exact(model.means[k])
                )
    return forms


def surface_forms(surfaces):
    """The same for general quadratic surfaces."""
    parts = surfaces.centres, surfaces.whiteners, surfaces.constant, surfaces.linear, surfaces.square
    with localcontext(prec=DIGITS):
        return {
            k: _form(whitener.T @ bend @ whitener, whitener.T @ slope, level, centre)
            for k, (centre, whitener, level, slope, bend) in enumerate(zip(*map(exact, parts), strict=True))
        }


def leads(forms, origin, axes):
    """gᵢ − gⱼ for i < j, as float matrices in the coordinates y of x = origin + axes @ y."""
    with localcontext(prec=DIGITS):
        frame = exact(np.eye(3))
        frame[:2, :2], frame[:2, 2] = axes, exact(origin)
        return {
            (i, j): (frame.T @ (forms[i] - forms[j]) @ frame).astype(float) for i, j in combinations(forms, 2)
        }


def roots(a, b, c):
    """Both roots of a t² + 2 b t + c; NaN or infinite where there is none."""
    with np.errstate(all="ignore"):
        half = -(b + np.copysign(np.sqrt(b * b - a * c), b))
        return half / a, c / half


def winners_along(classes, differences, starts, directions, reach):
    """On each line start + t · direction, |t| < reach: the ends of intervals, and who wins each."""
    starts, directions = (np.asarray(part, np.longdouble) for part in (starts, directions))
    terms = {
        pair: [
            ((u @ form) * v).sum(1)
            for u, v in ((directions, directions), (directions, starts), (starts, starts))
        ]
        for pair, form in differences.items()
    }
    limit = np.full(len(starts), reach)
    cuts = [np.fmax(np.fmin(root, reach), -reach) for term in terms.values() for root in roots(*term)]
    ends = np.sort(np.stack([-limit, *cuts, limit], 1), 1)
    t = ends[:, :-1] + 0.47 * np.diff(ends)
    winner = np.full(t.shape, classes[0])
    for (i, j), (a, b, c) in sorted(terms.items(), key=lambda item: item[0][1]):
        rows, columns = np.nonzero(winner == i)
        at = t[rows, columns]
        beaten = (a[rows] * at + 2 * b[rows]) * at + c[rows] < 0
        winner[rows[beaten], columns[beaten]] = j
    return ends.astype(float), winner


def _breaks(classes, differences):
    """The slices that touch a conic or pass through a point where three classes tie."""
    mul = np.convolve
    terms = {}
    for pair, form in differences.items():
        # Most digits of the resultant cancel where two conics nearly share a line.
        m = form.astype(np.longdouble) / (np.abs(form).max() or 1)
        terms[pair] = m[1, 1], 2 * m[1, [2, 0]], np.array([m[2, 2], 2 * m[0, 2], m[0, 0]])
    equations = [mul(b, b) - 4 * a * c for a, b, c in terms.values()]
    # A curve that runs nearly along the slices sweeps through all the mass within a few of them.
    equations += [c + np.r_[a * y * y + b[0] * y, b[1] * y, 0] for a, b, c in terms.values() for y in (-7, 7)]
    for i, j, k in combinations(classes, 3):
        (a, b, c), (d, e, f) = terms[i, j], terms[i, k]
        cross = mul(b, f) - mul(e, c)
        equations.append(mul(a * f - d * c, a * f - d * c) - mul(a * e - d * b, cross) if a or d else cross)
    trimmed = (polynomial.polytrim(equation, 1e-13 * np.abs(equation).max()) for equation in equations)
    found = np.concatenate([[], *(polynomial.polyroots(equation.astype(float)) for equation in trimmed)])
    found = found.real[(np.abs(found.imag) < 0.01) & (np.abs(found.real) < 8)]
    return np.unique(np.r_[np.linspace(-8, 8, 9), found])


def masses(forms, mean, covariance, count):
    """The mass of one Gaussian in each of the count regions."""
    with localcontext(prec=DIGITS):
        (a, b), (_, c) = exact(covariance)
        factor = np.array([[a.sqrt(), Decimal(0)], [b / a.sqrt(), (c - b * b / a).sqrt()]])
        differences = leads(forms, mean, factor @ exact(_TURN))
    classes = list(forms)
    breaks = _breaks(classes, differences)

    def integral(start, width, low, high):
        # x = start + width · sin²(πu/2) smooths the square roots at tangencies.
        u = (low + high)[:, None] / 2 + (high - low)[:, None] / 2 * _NODES
        x = (start[:, None] + width[:, None] * np.sin(np.pi * u / 2) ** 2).ravel()
        weights = ((width * (high - low))[:, None] * np.pi / 4 * np.sin(np.pi * u) * _WEIGHTS).ravel()
        starts = np.stack([x, 0 * x, 0 * x + 1], 1)
        ends, winner = winners_along(classes, differences, starts, 0 * starts + [0, 1, 0], 9.0)
        mass = np.diff(ndtr(ends)) * (weights * np.exp(-x * x / 2) / np.sqrt(2 * np.pi))[:, None]
        slots = np.repeat(np.arange(len(start)), len(_NODES))[:, None] * count + winner
        return np.bincount(slots.ravel(), mass.ravel(), len(start) * count).reshape(-1, count)

    start, width = breaks[:-1], np.diff(breaks)
    low, high, total = 0 * start, 0 * start + 1, np.zeros(count)
    whole = integral(start, width, low, high)
    while len(start):
        middle = (low + high) / 2
        left, right = integral(start, width, low, middle), integral(start, width, middle, high)
        rough = (np.abs(left + right - whole).max(1) > 1e-13) & (len(start) < 3000)
        total += (left + right)[~rough].sum(0)
        start, width, whole = (
            np.tile(start[rough], 2),
            np.tile(width[rough], 2),
            np.r_[left[rough], right[rough]],
        )
        low, high = np.r_[low[rough], middle[rough]], np.r_[middle[rough], high[rough]]
    return total


def confusion(forms, truth):
    """[i, j] = P(decide j | class i), for the rule of the forms and data from the truth."""
    classes = zip(truth.means, truth.covariances, strict=True)
    return np.array([masses(forms, mean, covariance, len(truth.means)) for mean, covariance in classes])
