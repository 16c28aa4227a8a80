"""Turn array-likes into checked NumPy arrays, or say what is wrong with them."""

from collections.abc import Hashable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gda.errors import InputError

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
Labels: TypeAlias = NDArray[Any]

# Below this, an eigenvalue of a correlation matrix cannot be told from rounding error.
SINGULAR = 1e-13
# Squares and products of accepted numbers stay far from overflow.
LARGEST = 1e100
# The same for variances and their inverses, which multiply those squares.
_WIDEST = 1e80


def as_floats(values: ArrayLike, what: str) -> Floats:
    """The values as an array of floats, which may share memory with them."""
    try:
        array = np.asarray(values)
        if array.dtype.kind != "c":
            return array.astype(float, copy=False)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(f"{what} must be real numbers, in rows of equal length.")


def as_points(X: ArrayLike, dimension: int | None = None) -> Floats:
    """Finite points of shape (n, d). When d is known, a flat list is one point (or n, if d is 1)."""
    points = as_floats(X, "X")
    if points.ndim == 1 and dimension in (1, len(points)):
        points = points.reshape(-1, dimension or 1)
    if points.ndim != 2 or dimension not in (None, points.shape[1]) or not points.shape[1]:
        raise InputError(
            f"X has shape {points.shape}. Give one row for each point and "
            f"{dimension or 'one or more'} columns of features."
        )
    if points.size and not -LARGEST <= points.min() <= points.max() <= LARGEST:
        row, column = np.argwhere(~(np.abs(points) <= LARGEST))[0]
        raise InputError(
            f"Row {row + 1}, column {column + 1} of X is {points[row, column]}. "
            f"Remove that row, or give it a finite value within ±{LARGEST:g}."
        )
    return points


def as_labels(labels: ArrayLike | None, count: int) -> Labels:
    """One distinct label for each class."""
    if labels is None:
        return np.arange(count)
    names = np.array(labels, dtype=object)
    if names.shape != (count,):
        raise InputError(f"There are {count} classes, so give a list of {count} labels.")
    listed = names.tolist()
    for position, name in enumerate(listed):
        if not isinstance(name, Hashable) or (isinstance(name, float | np.floating) and np.isnan(name)):
            raise InputError(f"Class {position} cannot be called {name}. Use a number or text as its label.")
    # NumPy would turn a mixture of numbers and text into text.
    if all(map(np.isscalar, listed)) and np.array(listed).tolist() == listed:
        names = np.array(listed)
    if len(set(listed)) < count:
        repeated = next(name for name in listed if listed.count(name) > 1)
        raise InputError(f"Two classes are both called {repeated}. Give each class its own label.")
    return names


def as_weights(values: ArrayLike, labels: Labels, what: str) -> Floats:
    """One non-negative number for each class, not all zero: priors or costs."""
    weights = as_floats(values, f"The {what}s").copy()
    if weights.shape != labels.shape:
        raise InputError(f"There are {len(labels)} classes, so give a list of {len(labels)} {what}s.")
    for label, weight in zip(labels, weights.tolist(), strict=True):
        if not 0 <= weight <= LARGEST:
            raise InputError(f"The {what} of class {label} is {weight:g}. Use a finite number, 0 or more.")
    if not weights.any():
        raise InputError(f"Every {what} is 0. Make at least one of them positive.")
    return weights


def check_covariance(covariance: Floats, subject: str) -> None:
    """Refuse a matrix that is not symmetric and positive definite, in whatever units it comes."""
    if len(covariance) == 2:
        # Every step of a drag comes through here, so a plainly sound matrix is passed without NumPy.
        (a, b), (c, d) = covariance.tolist()
        if b == c and 1 / _WIDEST < a < _WIDEST and 1 / _WIDEST < d < _WIDEST and b * b < 0.999 * a * d:
            return
    if not np.isfinite(covariance).all():
        raise InputError(f"{subject} has an entry that is not a finite number. Fill in every entry.")
    variances = covariance.diagonal()
    if variances.min() <= 0:
        raise InputError(f"{subject} has the variance {variances.min():g}. Variances must be above 0.")
    if not 1 / _WIDEST <= variances.min() <= variances.max() <= _WIDEST:
        raise InputError(f"{subject} needs variances from {1 / _WIDEST:g} to {_WIDEST:g}. Change the units.")
    deviations = np.sqrt(variances)
    limits = deviations * deviations[:, None]
    if (np.abs(covariance / 2 - covariance.T / 2) > 5e-10 * limits).any():
        raise InputError(f"{subject} is not symmetric. Make the entries across the diagonal equal.")
    if (np.abs(covariance) <= 2 * limits).all() and np.linalg.eigvalsh(covariance / limits)[0] > SINGULAR:
        return
    if len(covariance) == 2:
        raise InputError(
            f"{subject} is not positive definite: variances {variances[0]:g} and {variances[1]:g} "
            f"need |σ₁₂| < {limits[0, 1]:.6g}."
        )
    raise InputError(
        f"{subject} is not positive definite. Raise its variances or bring its other entries nearer to 0."
    )


def check_pair(pair: Sequence[int], count: int) -> None:
    """Refuse anything but the positions of two different classes."""
    i, j = pair
    if not all(np.issubdtype(type(k), np.integer) and 0 <= k < count for k in pair) or i == j:
        raise InputError(
            f"Classes {i} and {j} are not a pair. Pick two different ones from 0 to {count - 1}."
        )


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    """The same array, made read-only."""
    array.flags.writeable = False
    return array
