"""Newton's method for the cross-entropy of a softmax, with the weights of class 0 held at zero."""

from typing import NamedTuple

import numpy as np

from gda.blocks import blocks
from gda.checks import Floats, Indices
from gda.progress import checkpoint

_MAX_STEPS, _MAX_HALVINGS = 100, 40
# The method has converged at this Newton decrement. One more step then squares the remaining error.
_TOLERANCE = 1e-12
# Keeps a step finite in directions where every posterior is nearly 0 or 1.
_DAMPING = 1e-15
# A Hessian with a larger condition number gives a step that is too inexact to prove anything.
_MAX_CONDITION = 1e9
# A margin below this share of the largest may be only rounding.
_MIN_MARGIN = 1e-11
# A product of matrices is slow with fewer rows.
_MIN_BLOCK_ROWS = 1024


class NewtonResult(NamedTuple):
    """Where the method stopped, and what it proved on the way. Both flags may be false."""

    weights: Floats  # (K, p)
    separates: bool  # the weights classify every row correctly
    overlaps: bool  # the classes overlap, so a finite minimum exists


def margins_of(scores: Floats, classes: Indices) -> Floats:
    """The score of each row's own class minus that of each class, shape (K, n) like the scores."""
    return np.asarray(scores[classes, np.arange(len(classes))] - scores)


def separates(margins: Floats) -> bool:
    """Whether every row's margin over every other class is clearly positive."""
    return bool(np.count_nonzero(margins > _MIN_MARGIN * margins.max()) == margins.size - margins.shape[1])


def minimise_cross_entropy(
    design: Floats, classes: Indices, count: int, ridge: Floats | None = None
) -> NewtonResult:
    """Minimise the cross-entropy + ½ θᵀ ridge θ, for a design matrix of shape (p, n).

    Without a ridge it stops once the weights separate the classes, because there is then no minimum.
    """
    own = classes == np.arange(count)[:, None]
    targets = own.astype(float)

    def loss_and_posteriors(weights: Floats) -> tuple[float, Floats]:
        scores = weights @ design
        scores -= scores.max(0)
        exponentials = np.exp(scores)
        totals = exponentials.sum(0)
        loss = np.log(totals).sum() - np.vdot(scores, targets)
        if ridge is not None:
            loss += weights[1:].ravel() @ ridge @ weights[1:].ravel() / 2
        return float(loss), exponentials / totals

    weights, step = np.zeros((2, count, len(design)))
    weights[:, 0] = np.log(own.sum(1) / own[0].sum())
    loss, posteriors = loss_and_posteriors(weights)
    for _ in range(_MAX_STEPS):
        checkpoint()
        # With a loss below ln 2, every row's own class has a posterior above ½.
        if ridge is None and loss < 0.5:
            break
        # As the sum of the other posteriors, 1 − p keeps its digits when p is near 1.
        others = np.where(own, 0, posteriors)
        downhill = ((targets * others.sum(0) - others)[1:] @ design.T).ravel()
        hessian = _hessian(design, posteriors)
        if ridge is not None:
            downhill -= ridge @ weights[1:].ravel()
            hessian += ridge
        np.fill_diagonal(hessian, hessian.diagonal() * (1 + len(hessian) * _DAMPING) + _DAMPING**2)
        step[1:] = np.linalg.solve(hessian, downhill).reshape(count - 1, -1)
        decrement = float(step[1:].ravel() @ downhill)
        if abs(decrement) < _TOLERANCE:
            if _proves_overlap(step @ design, hessian):
                return NewtonResult(weights + step, separates=False, overlaps=True)
            break
        # Backtracking line search, with Armijo's condition.
        for halvings in range(_MAX_HALVINGS):
            trial = weights + step / 2**halvings
            trial_loss, trial_posteriors = loss_and_posteriors(trial)
            if trial_loss <= loss * (1 + 1e-13) - decrement / 2**halvings * 1e-4:
                weights, loss, posteriors = trial, trial_loss, trial_posteriors
                break
        else:
            break
    return NewtonResult(weights, separates(margins_of(weights @ design, classes)), overlaps=False)


def _proves_overlap(score_changes: Floats, hessian: Floats) -> bool:
    """Whether a Newton step that changes the scores so little rules out any separation.

    To first order the step turns each posterior p into p(1 + δ), and those make the gradient
    exactly 0. If every |δ| < 1 they are all positive, and by Stiemke's lemma no direction then
    raises one row's margin without lowering another's.
    """
    eigenvalues = np.linalg.eigvalsh(hessian)
    is_well_conditioned = eigenvalues[0] * _MAX_CONDITION > eigenvalues[-1]
    return bool(is_well_conditioned and np.ptp(score_changes, axis=0).max() < 0.5)


def _hessian(design: Floats, posteriors: Floats) -> Floats:
    """The Hessian, built only from products pⱼpₖ of different classes so that no digits cancel."""
    (width, size), count = design.shape, len(posteriors)
    if count == 2:
        hessian, roots = np.zeros((width, width)), np.sqrt(posteriors[0] * posteriors[1])
        for rows in blocks(size, width, _MIN_BLOCK_ROWS):
            weighted = design[:, rows] * roots[rows]
            hessian += weighted @ weighted.T
        return hessian
    products = np.zeros((count * width, count * width))
    # Products of smaller posteriors would be subnormal numbers, which are slow.
    posteriors = np.where(posteriors < 1e-100, 0, posteriors)
    for rows in blocks(size, len(products), _MIN_BLOCK_ROWS):
        block = posteriors[:, None, rows] * design[:, rows]
        block = block.reshape(len(products), -1)
        products -= block @ block.T
    parts, diagonal = products.reshape(count, width, count, width), np.arange(count)
    parts[diagonal, :, diagonal] = 0
    parts[diagonal, :, diagonal] = -parts.sum(2)
    return products[width:, width:]
