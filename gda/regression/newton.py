"""Newton's method for the cross-entropy of a softmax, with class 0's weights held at zero."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats, Indices

_MOST_STEPS, _MOST_HALVINGS = 100, 40
# The fall in cross-entropy that the last step promises. Taking it squares what error is left.
_CONVERGED = 1e-12
# Keeps a step finite in directions where every posterior has saturated.
_DAMPING = 1e-15
# A Hessian whose eigenvalues are further apart than this gives a step too inexact to prove anything.
_TRUSTED = 1e-9
# A lead below this share of the largest score may be only rounding.
_ROUNDED = 1e-11
# Numbers in one working array.
_BLOCK = 2**17


class Descent(NamedTuple):
    """Where the method stopped, and what it proved on the way. It may prove neither thing."""

    weights: Floats  # (K, p)
    separates: bool  # every row's own class leads
    overlaps: bool  # a finite minimum exists


def leads(scores: Floats, classes: Indices) -> Floats:
    """How far each row's own class is ahead of each class, from scores of shape (K, n)."""
    return np.asarray(scores[classes, np.arange(len(classes))] - scores)


def separates(ahead: Floats) -> bool:
    """Whether, by these leads, every row's own class is clearly ahead of all others."""
    return bool(np.count_nonzero(ahead > _ROUNDED * ahead.max()) == ahead.size - ahead.shape[1])


def descend(values: Floats, classes: Indices, count: int, ridge: Floats | None = None) -> Descent:
    """Minimise the cross-entropy + ½ θᵀ ridge θ on features of shape (p, n).

    Without a ridge it stops once the weights separate the classes, as there is then no minimum.
    """
    own = classes == np.arange(count)[:, None]
    targets = own.astype(float)

    def evaluate(weights: Floats) -> tuple[float, Floats]:
        scores = weights @ values
        scores -= scores.max(0)
        chances = np.exp(scores)
        totals = chances.sum(0)
        loss = np.log(totals).sum() - np.vdot(scores, targets)
        if ridge is not None:
            loss += weights[1:].ravel() @ ridge @ weights[1:].ravel() / 2
        return float(loss), chances / totals

    weights, step = np.zeros((2, count, len(values)))
    weights[:, 0] = np.log(own.sum(1) / own[0].sum())
    loss, chances = evaluate(weights)
    for _ in range(_MOST_STEPS):
        # Below ln 2, every row gives its own class more than half.
        if ridge is None and loss < 0.5:
            break
        # Summed from the other classes' chances, 1 − p keeps its digits as p nears 1.
        wrong = np.where(own, 0, chances)
        downhill = ((targets * wrong.sum(0) - wrong)[1:] @ values.T).ravel()
        hessian = _hessian(values, chances)
        if ridge is not None:
            downhill -= ridge @ weights[1:].ravel()
            hessian += ridge
        hessian.flat[:: len(hessian) + 1] *= 1 + len(hessian) * _DAMPING
        hessian.flat[:: len(hessian) + 1] += _DAMPING**2
        step[1:] = np.linalg.solve(hessian, downhill).reshape(count - 1, -1)
        promise = float(step[1:].ravel() @ downhill)
        if abs(promise) < _CONVERGED:
            if _proves_overlap(step @ values, hessian):
                return Descent(weights + step, False, True)
            break
        for halvings in range(_MOST_HALVINGS):
            trial = weights + step / 2**halvings
            trial_loss, trial_chances = evaluate(trial)
            if trial_loss <= loss * (1 + 1e-13) - promise / 2**halvings * 1e-4:
                weights, loss, chances = trial, trial_loss, trial_chances
                break
        else:
            break
    return Descent(weights, separates(leads(weights @ values, classes)), False)


def _proves_overlap(change: Floats, hessian: Floats) -> bool:
    """Whether a Newton step that changes the scores so little rules out any separation.

    To first order the step turns each posterior p into p(1 + δ), and those make the gradient
    exactly 0. If every |δ| < 1 they are all positive, and by Stiemke's lemma no direction then
    raises one row's lead without lowering another's.
    """
    spectrum = np.linalg.eigvalsh(hessian)
    return bool(np.ptp(change, axis=0).max() < 0.5 and spectrum[0] > _TRUSTED * spectrum[-1])


def _hessian(values: Floats, chances: Floats) -> Floats:
    """Built from the products pⱼpₖ alone, so that nothing cancels."""
    (width, size), count = values.shape, len(chances)
    if count == 2:
        weighted = values * np.sqrt(chances[0] * chances[1])
        return np.asarray(weighted @ weighted.T)
    products = np.zeros((count * width, count * width))
    rows = max(1024, _BLOCK // len(products))
    # Products of smaller chances would be subnormal numbers, which are slow.
    chances = np.where(chances < 1e-100, 0, chances)
    for start in range(0, size, rows):
        block = chances[:, None, start : start + rows] * values[:, start : start + rows]
        block = block.reshape(len(products), -1)
        products -= block @ block.T
    blocks, each = products.reshape(count, width, count, width), np.arange(count)
    blocks[each, :, each] = 0
    blocks[each, :, each] = -blocks.sum(2)
    return products[width:, width:]
