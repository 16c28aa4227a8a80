"""Labelled rows, and the counts, means and scatter matrices that every fit is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gda.caching import cached_property
from gda.checks import Floats, Indices, Labels, as_labels, as_points
from gda.errors import InputError
from gda.name_matching import Columns, columns_of

# A spread below this share of a number's size is only its rounding, as between 0.3 and 0.1 + 0.2.
ROUNDING = float(np.finfo(float).eps)
# Rows summed at once: few enough that the work stays in the processor's cache.
_BLOCK = 4096
# Differences smaller than this have squares that underflow, so that a column would pass for a constant.
_FINEST_SPREAD = 1e-150


class Scatter(NamedTuple):
    """All that a Gaussian fit needs to know of its rows. A class with none has zeros."""

    counts: Indices  # (K,)
    means: Floats  # (K, d)
    matrices: Floats  # (K, d, d), the sums of (x − μ)(x − μ)ᵀ

    def merged(self, other: "Scatter") -> "Scatter":
        """The scatter of both sets of rows. Nothing is subtracted from a sum, so nothing cancels."""
        counts, gaps = self.counts + other.counts, other.means - self.means
        shares = other.counts / np.maximum(counts, 1)
        between = (self.counts * shares)[:, None, None] * gaps[:, :, None] * gaps[:, None]
        return Scatter(counts, self.means + shares[:, None] * gaps, self.matrices + other.matrices + between)

    def subset(self, classes: Indices) -> "Scatter":
        """The scatter of some classes."""
        return Scatter(self.counts[classes], self.means[classes], self.matrices[classes])

    def denoised(self) -> "Scatter":
        """The same, with exact zeros for each column that varies in a class only by rounding."""
        varies = self.squares > self.counts[:, None] * (ROUNDING * self.means) ** 2
        if varies.all():
            return self
        return self._replace(matrices=self.matrices * (varies[:, :, None] & varies[:, None]))

    @property
    def squares(self) -> Floats:
        """The diagonals of the matrices, shape (K, d)."""
        return self.matrices.diagonal(0, 1, 2)


@dataclass(frozen=True, eq=False)
class Sample:
    """Checked rows, each with its class."""

    points: Floats  # (n, d)
    classes: Indices  # (n,), positions in labels
    labels: Labels
    columns: Columns | None = None

    @cached_property
    def scatter(self) -> Scatter:
        """The scatter of all the rows."""
        return self.scatter_of(np.arange(len(self.points))).denoised()

    def scatter_of(self, rows: Indices) -> Scatter:
        """The scatter of some of the rows."""
        count, dimension = len(self.labels), self.points.shape[1]
        classes = self.classes[rows]
        counts = np.bincount(classes, minlength=count)
        means, matrices = np.zeros((count, dimension)), np.zeros((count, dimension, dimension))
        for k in np.flatnonzero(counts):
            means[k], matrices[k] = _moments(self.points, rows.compress(classes == k))
        return Scatter(counts, means, matrices)


def as_sample(X: ArrayLike, y: ArrayLike, feature_names: Sequence[str] | None = None) -> Sample:
    """Rows of two or more classes, which are sorted by label."""
    labels, classes = encode_labels(y)
    if len(labels) < 2:
        found = f"Every row is of class {labels[0]}" if len(labels) else "There are no rows"
        raise InputError(f"{found}. Give rows of 2 or more classes.")
    points = as_points(X)
    check_lengths(points, classes)
    _check_spreads(points)
    return Sample(np.ascontiguousarray(points), classes, labels, columns_of(X, feature_names))


def _check_spreads(points: Floats) -> None:
    # Only values near 0 can differ so little, which spares most columns the check.
    for column in np.flatnonzero(np.abs(points[0]) < _FINEST_SPREAD / ROUNDING).tolist():
        if 0 < np.ptp(points[:, column]) < _FINEST_SPREAD:
            raise InputError(
                f"The values of feature {column + 1} differ by less than {_FINEST_SPREAD:g}, "
                "which is too little to compute with. Change the units."
            )


def column_names(feature_names: Sequence[str] | None, sample: Sample) -> list[str]:
    """What messages call each column: the given name, or else its own name or its number."""
    dimension = sample.points.shape[1]
    if feature_names is None and sample.columns and all(isinstance(n, str) for n in sample.columns.names):
        feature_names = list(map(str, sample.columns.names))
    if feature_names is None:
        return [f"column {j + 1}" for j in range(dimension)]
    if len(feature_names) != dimension:
        raise InputError(f"X has {dimension} columns but {len(feature_names)} names. Give one for each.")
    return [f"“{name}”" for name in feature_names]


def check_lengths(points: Floats, classes: Indices) -> None:
    """Refuse rows and labels that do not pair up."""
    if len(points) != len(classes):
        raise InputError(f"X has {len(points)} rows but y has {len(classes)} labels. Give one for each.")


def encode_labels(y: ArrayLike) -> tuple[Labels, Indices]:
    """The distinct labels in order, and each row's position among them."""
    # As objects, so that a list of numbers and text does not all become text.
    values = np.asarray(y, dtype=object if isinstance(y, list | tuple) else None)
    if values.ndim != 1 and values.shape[1:] != (1,):
        raise InputError(f"y has shape {values.shape}. Give a flat list with one label for each row.")
    values = values.ravel()
    if values.dtype.kind in "iub":
        labels = np.unique(values)
        return labels, np.searchsorted(labels, values)
    listed = values.tolist()
    try:
        distinct = list(set(listed))
    except TypeError:
        raise InputError("y holds something that cannot be a label. Use numbers or text.") from None
    if any(map(_is_missing, distinct)):
        row = next(row for row, label in enumerate(listed, 1) if _is_missing(label))
        raise InputError(f"Row {row} has no label. Remove that row, or give it a class.")
    try:
        distinct.sort()
    except TypeError:
        distinct.sort(key=repr)
    positions = {label: k for k, label in enumerate(distinct)}
    classes = np.fromiter(map(positions.__getitem__, listed), np.intp, len(listed))
    return as_labels(distinct, len(distinct)), classes


def _is_missing(label: Any) -> bool:  # noqa: ANN401
    try:
        return label is None or bool(label != label)
    except TypeError:  # pandas' NA has no truth value.
        return True


def _moments(points: Floats, rows: Indices) -> tuple[Floats, Floats]:
    """The mean and scatter of some rows."""
    # Measured from one of the rows, a constant column is exactly 0 and a large offset costs no digits.
    anchor = points[rows[0]]
    total, scatter = np.zeros(len(anchor)), np.zeros((len(anchor), len(anchor)))
    for done in range(0, len(rows), _BLOCK):
        block = points.take(rows[done : done + _BLOCK], 0).T.copy()
        size = block.shape[1]
        block -= anchor[:, None]
        sums = block.sum(1)
        block -= sums[:, None] / size
        scatter += block @ block.T
        if done:
            gap = sums / size - total / done
            scatter += np.outer(gap, gap) * (done * size / (done + size))
        total += sums
    return anchor + total / len(rows), scatter
