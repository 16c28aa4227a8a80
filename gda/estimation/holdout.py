"""Holding rows out of a fit, and counting the decisions that are made on them."""

import numpy as np
from numpy.typing import NDArray

from gda.checks import Indices, is_whole
from gda.errors import InputError


def stratified_holdout(classes: Indices, percent: int, seed: int) -> NDArray[np.bool_]:
    """Which rows to hold out: this percentage of each class, to the nearest row, but never a whole class.

    A seed gives the same rows in every version. A larger percentage only adds rows.

    >>> held_out = stratified_holdout(np.array([0] * 10 + [1] * 5), 30, seed=0)
    >>> int(held_out[:10].sum()), int(held_out[10:].sum())
    (3, 2)
    """
    if not is_whole(percent, 1) or percent > 99:
        raise InputError("The share is {percent}%. Use a whole number from 1 to 99.", percent=str(percent))
    if not is_whole(seed):
        raise InputError("The seed is {seed}. Use a whole number, 0 or more.", seed=str(seed))
    # NumPy promises that PCG64's raw stream never changes, but does not promise this of `permutation`.
    shuffled = np.random.PCG64(seed).random_raw(len(classes)).argsort(kind="stable")
    held_out = np.zeros(len(classes), bool)
    for k in np.unique(classes):
        rows = shuffled[classes[shuffled] == k]
        count = min((percent * len(rows) + 50) // 100, len(rows) - 1)
        held_out[rows[:count]] = True
    return held_out


def confusion_counts(classes: Indices, decisions: Indices, class_count: int) -> Indices:
    """How many rows of each true class (down) get each decision (across).

    A further decision, such as to reject, gets a further column if it is ever made.

    >>> confusion_counts(np.array([0, 0, 1]), np.array([0, 1, 1]), 2).tolist()
    [[1, 1], [0, 1]]
    """
    counts = np.zeros((class_count, max(class_count, decisions.max(initial=0) + 1)), np.intp)
    np.add.at(counts, (classes, decisions), 1)
    return counts
