"""Quadratic functions: the one description of a classifier that all the geometry works from."""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np

from gda.blocks import blocks
from gda.caching import cached_property
from gda.checks import Floats, Indices

# Two values that differ by more than this share of their size cannot be swapped by rounding.
SAFE_MARGIN = 1e-7
# Subtracting values larger than this would cost the posteriors too many digits.
_LARGE_VALUE = 1e5


class Frames(NamedTuple):
    """Local coordinates y, where x = origin + axes @ y. There is one frame for each group of classes."""

    origin: Floats  # (n, d)
    axes: Floats  # (n, d, m), for m local coordinates


class Expansion(NamedTuple):
    """Quadratics in local coordinates: yᵀ square y + linear · y + constant."""

    square: Floats  # (..., m, m)
    linear: Floats  # (..., m)
    constant: Floats  # (...)

    def coefficients(self) -> Floats:
        """One row for each monomial. In the plane, A to F of Ax² + Bxy + Cy² + Dx + Ey + F."""
        axes = range(self.linear.shape[-1])
        products = combinations_with_replacement(axes, 2)
        second_order = [self.square[..., a, b] * (1 if a == b else 2) for a, b in products]
        return np.array([*second_order, *(self.linear[..., a] for a in axes), self.constant])


class Quadratics:
    """One quadratic function for each of K classes.

    Each is kept in its own standard units z = whitener @ (x − centre), as constant + linear · z +
    zᵀ square z. Expanding about the user's origin instead would lose digits whenever a class is
    narrow or far away. A constant of −∞ marks a class that is never decided.
    """

    def __init__(
        self, centres: Floats, whiteners: Floats, constant: Floats, linear: Floats, square: Floats
    ) -> None:
        self.centres = centres  # (K, d)
        self.whiteners = whiteners  # (K, d, d)
        self.constant = constant  # (K,)
        self.linear = linear  # (K, d)
        self.square = square  # (K, d, d), symmetric

    def __call__(self, points: Floats, origins: Floats | float = 0.0) -> Floats:
        """The values at origins + points, shape (n, K). That sum is never formed, as it would lose digits."""
        z = ((origins - self.centres[:, None]) + points) @ self.whiteners.mT
        values: Floats = np.einsum("kna,kna->nk", z @ self.square + self.linear[:, None], z)
        return values + self.constant

    def evaluate_many(self, points: Floats, *, relative: bool = False) -> Floats:
        """The values at many points, shape (n, K). If relative, each row's largest is subtracted from it."""
        values = np.empty((len(points), len(self.constant)), order="F")
        for rows, block in self.evaluate_in_blocks(points, relative=relative):
            values[rows] = block
        return values

    def evaluate_in_blocks(self, points: Floats, *, relative: bool = False) -> Iterator[tuple[slice, Floats]]:
        """The rows of `evaluate_many`, a block at a time, for work that need not keep them all."""
        for rows in blocks(len(points), self.centres.size, self._min_block_rows):
            values = self._evaluate_block(points[rows]).T
            if relative:
                largest = values.max(1)
                values -= largest[:, None]
                inexact = np.abs(largest) > _LARGE_VALUE
                if inexact.any():
                    values[inexact] = self.minus_largest(points[rows][inexact])
            yield rows, values

    @property
    def _min_block_rows(self) -> int:
        return 128

    def _evaluate_block(self, points: Floats) -> Floats:
        """The values, shape (K, n). With the points along the last axis, NumPy's inner loops are long."""
        z = self.whiteners @ (np.ascontiguousarray(points.T) - self.centres[..., None])
        values: Floats = np.einsum("kan,kan->kn", self.square @ z + self.linear[..., None], z)
        return values + self.constant[:, None]

    def plus(self, amounts: Floats) -> "Quadratics":
        return Quadratics(self.centres, self.whiteners, self.constant + amounts, self.linear, self.square)

    def with_centres(self, centres: Floats) -> "Quadratics":
        return Quadratics(centres, self.whiteners, self.constant, self.linear, self.square)

    def subset(self, classes: Indices | list[int]) -> "Quadratics":
        parts = self.centres, self.whiteners, self.constant, self.linear, self.square
        return Quadratics(*(part[classes] for part in parts))

    @cached_property
    def precisions(self) -> Floats:
        """Each class's whitenerᵀ whitener, which for a Gaussian is Σ⁻¹."""
        return self.whiteners.mT @ self.whiteners

    def local_frames(self, groups: Indices) -> Frames:
        """For each row of classes, coordinates in which none of them is narrow or far from the origin.

        They are the standard units of the product of the classes' Gaussians, so they follow any
        change of the user's units, position or rotation.
        """
        precisions, centres = self.precisions[groups], self.centres[groups]
        axes = np.linalg.inv(np.linalg.cholesky(precisions.sum(1))).mT
        weighted_offsets = (precisions @ (centres - centres[:, :1])[..., None]).sum(1)
        return Frames(centres[:, 0] + (axes @ (axes.mT @ weighted_offsets))[..., 0], axes)

    def differences(self, pairs: Indices, frames: Frames, offsets: Floats | float = 0.0) -> Expansion:
        """gᵢ − gⱼ for pairs of shape (..., 2), in frames whose origins are moved by the offsets.

        The parameters are subtracted first, as in a² − b² = (a − b)(a + b). Subtracting the values would
        lose every digit between two similar classes, and far from any two. Each `_gap` is i's minus j's.
        """
        i, j = pairs[..., 0], pairs[..., 1]
        whitener_i, whitener_j, square_j = self.whiteners[i], self.whiteners[j], self.square[j]
        whitener_gap, square_gap = whitener_i - whitener_j, self.square[i] - square_j
        linear_gap = (self.linear[i] - self.linear[j])[..., None]

        # The frame's origin, in each class's standard units.
        from_centre_i = ((frames.origin - self.centres[i]) + offsets)[..., None]
        z_i = whitener_i @ from_centre_i
        z_j = whitener_j @ ((frames.origin - self.centres[j]) + offsets)[..., None]
        separation = whitener_j @ (self.centres[j] - self.centres[i])[..., None]
        # Near a narrow class the plain difference is the one with the smaller terms.
        are_close = np.abs(separation) < np.abs(z_i) + np.abs(z_j)
        z_gap = np.where(are_close, whitener_gap @ from_centre_i + separation, z_i - z_j)

        # The frame's axes, in the same units, and the (a + b) factors.
        axes_i, axes_gap = whitener_i @ frames.axes, whitener_gap @ frames.axes
        axes_sum = square_j @ (axes_i + whitener_j @ frames.axes)
        z_sum = square_j @ (z_i + z_j) + self.linear[j][..., None]

        square_gap_z = square_gap @ z_i
        square = axes_gap.mT @ axes_sum + axes_i.mT @ square_gap @ axes_i
        linear = axes_gap.mT @ z_sum + axes_sum.mT @ z_gap + axes_i.mT @ (2 * square_gap_z + linear_gap)
        constant = (z_gap * z_sum + z_i * (square_gap_z + linear_gap)).sum((-2, -1))
        return Expansion(
            (square + square.mT) / 2, linear[..., 0], (self.constant[i] - self.constant[j]) + constant
        )

    def minus_largest(self, points: Floats, origins: Floats | float = 0.0) -> Floats:
        """Each value minus the largest, shape (n, K). It is slower than subtracting, but loses no digits."""
        margins = self(points, origins)
        largest, unsettled = margins.argmax(1), np.ones(len(points), bool)
        # Rounding can hide which class is the largest, so repeat until no class exceeds the chosen one.
        for _ in range(len(self.constant)):
            for k in set(largest[unsettled].tolist()):
                rows = unsettled & (largest == k)
                margins[rows] = self._margins_over(k, points[rows], origins)
            largest, unsettled = margins.argmax(1), margins.max(1) > 0
            if not unsettled.any():
                break
        return np.asarray(margins - margins.max(1, keepdims=True))

    def _margins_over(self, k: int, points: Floats, origins: Floats | float) -> Floats:
        """Each value minus that of class k, shape (n, K)."""
        count, dimension = self.centres.shape
        frames = Frames(np.zeros(dimension) + origins, np.empty((dimension, 0)))
        pairs = np.column_stack([np.arange(count), np.full(count, k)])
        return self.differences(pairs, frames, points[:, None]).constant
