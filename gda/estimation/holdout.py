"""Cross-validation of any learner, by plain refitting."""

from collections.abc import Callable

import numpy as np

from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.errors import InputError
from gda.estimation.cross_validation import split


def held_out_error(
    learn: Callable[[Floats, Indices], Classifier], points: Floats, classes: Indices, folds: int = 10
) -> float | None:
    """The share of rows decided wrongly by a fit to the other folds; None if a fold cannot be fitted."""
    everyone, errors = np.arange(len(classes)), 0
    for rows in split(classes, folds, 0) or list(everyone[:, None]):
        others = np.delete(everyone, rows)
        try:
            model = learn(points[others], classes[others])
        except InputError:
            return None
        errors += int(np.count_nonzero(model.predict(points[rows]) != classes[rows]))
    return errors / len(classes)
