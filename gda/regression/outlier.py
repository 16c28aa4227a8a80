"""An outlier that turns LDA's line, but hardly affects logistic regression."""

import numpy as np
from numpy.typing import ArrayLike

from gda.checks import Floats, Indices, check_two_features
from gda.classifier import Classifier
from gda.errors import InputError
from gda.estimation import as_sample, fit
from gda.regression.log_odds import angle_between, linear_weights

# How far the outlier is from its class's mean, in pooled standard deviations.
_DISTANCE = 9.0
# At these log-odds a row has almost no influence on logistic regression.
_CERTAIN_LOG_ODDS = 8.0


def influential_outlier(X: ArrayLike, y: ArrayLike, model: Classifier) -> tuple[int, Floats]:
    """A row that a 2-D model classifies correctly, and a far point on the same side to move it to.

    Of several such moves it is the one that turns LDA's line most. Logistic regression is almost
    certain of the row both before and after, so its line stays.
    """
    check_two_features(model.dimension)
    sample = as_sample(X, y)
    points, classes = sample.points, sample.classes
    lda, positions = fit(points, classes), model.class_indices(sample.labels)
    row_margins = _margins(model, points, positions[classes])
    axes = lda.covariance_of(0).colourise(np.eye(2))
    angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
    ring = _DISTANCE * np.c_[np.cos(angles), np.sin(angles)] @ axes
    moves = []
    for k, mean in enumerate(lda.means):
        row = int(np.where(classes == k, row_margins, -np.inf).argmax())
        margins = _margins(model, mean + ring, np.full(len(ring), positions[k]))
        if min(row_margins[row], margins.max()) <= 0:
            continue
        neighbour = int(np.argsort(lda.log_densities(mean[None])[0])[-2])
        pair = (k, neighbour if neighbour != k else (k + 1) % len(lda.means))
        before = linear_weights(lda, *pair)[0]
        certain = margins >= np.clip(_CERTAIN_LOG_ODDS, 0.5 * margins.max(), 0.8 * margins.max())
        for target in mean + ring[certain]:
            moved = points.copy()
            moved[row] = target
            after = linear_weights(fit(moved, classes), *pair)[0]
            whitened_angle = angle_between((axes @ before, 0), (axes @ after, 0))
            # Positive data stay positive if they can, so that their logarithms can still be taken.
            keeps_sign = points.min() <= 0 or target.min() > 0
            moves.append(((keeps_sign, whitened_angle), row, target))
    if not moves:
        raise InputError("No class has a side of its own to move a point into. Use classes further apart.")
    return max(moves, key=lambda move: move[0])[1:]


def _margins(model: Classifier, points: Floats, classes: Indices) -> Floats:
    """The log-odds of each point's own class against the likeliest other class."""
    scores = model.predict_log_proba(points)
    own = classes[:, None] == np.arange(len(model.labels))
    return np.asarray(scores[own] - np.where(own, -np.inf, scores).max(1))
