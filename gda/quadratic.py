"""Quadratic discriminants: the one description of a classifier that all the geometry works from."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from gda.caching import cached_property
from gda.checks import Floats, Indices

# Heights that differ by more than this share of their size need no closer look.
CLEAR = 1e-7


class Frames(NamedTuple):
    """Local coordinates y in the plane, one set for each group of classes: x = origin + axes @ y."""

    origin: Floats  # (n, 2)
    axes: Floats  # (n, 2, 2)


class Expansion(NamedTuple):
    """Quadratics in local coordinates: yᵀ square y + linear · y + constant."""

    square: Floats  # (..., 2, 2)
    linear: Floats  # (..., 2)
    constant: Floats  # (...)

    def coefficients(self) -> Floats:
        """A to F of Ax² + Bxy + Cy² + Dx + Ey + F, shape (6, ...)."""
        square, linear = self.square, self.linear
        curved = square[..., 0, 0], 2 * square[..., 0, 1], square[..., 1, 1]
        return np.array([*curved, linear[..., 0], linear[..., 1], self.constant])


@dataclass(frozen=True, eq=False)
class Quadratics:
    """K quadratics, of which the largest decides.

    Each is kept in its own standard units z = whitener @ (x − centre), as
    level + slope · z + zᵀ bend z. Expanding about the user's origin instead would cancel
    digits whenever a class is narrow or far away. A level of −∞ marks a class that never wins.
    """

    centres: Floats  # (K, d)
    whiteners: Floats  # (K, d, d)
    levels: Floats  # (K,)
    slopes: Floats  # (K, d)
    bends: Floats  # (K, d, d), symmetric

    def __call__(self, points: Floats, origins: Floats | float = 0.0) -> Floats:
        """Every surface at origins + points, shape (n, K). The sum is not formed, to keep its digits."""
        z = ((origins - self.centres[:, None]) + points) @ self.whiteners.mT
        heights: Floats = np.einsum("kna,kna->nk", z @ self.bends + self.slopes[:, None], z)
        return heights + self.levels

    def tabulate(self, points: Floats) -> Floats:
        """Every surface at many points, shape (K, n). With the points along rows, NumPy's loops are long."""
        z = self.whiteners @ (np.ascontiguousarray(points.T) - self.centres[..., None])
        if self._gaussian:
            heights: Floats = np.einsum("kan,kan->kn", z, z) / -2
        else:
            heights = np.einsum("kan,kan->kn", self.bends @ z + self.slopes[..., None], z)
        return heights + self.levels[:, None]

    @cached_property
    def _gaussian(self) -> bool:
        """Whether every surface is its level less ½ ‖z‖²."""
        return not self.slopes.any() and bool((self.bends == np.eye(self.centres.shape[1]) / -2).all())

    def raised(self, amounts: Floats) -> Self:
        """The same surfaces, each moved up by its amount."""
        return replace(self, levels=self.levels + amounts)

    def subset(self, classes: Indices | list[int]) -> "Quadratics":
        """The surfaces of some classes, in the order given."""
        parts = self.centres, self.whiteners, self.levels, self.slopes, self.bends
        return Quadratics(*(part[classes] for part in parts))

    @cached_property
    def precisions(self) -> Floats:
        """Each class's metric, which for a Gaussian is Σ⁻¹."""
        return self.whiteners.mT @ self.whiteners

    def frames(self, groups: Indices) -> Frames:
        """For each row of classes, coordinates in which none of them is narrow or off centre.

        They are the standard units of the product of the classes' Gaussians, so they follow any
        change of the user's units, position or rotation.
        """
        precisions, centres = self.precisions[groups], self.centres[groups]
        axes = np.linalg.inv(np.linalg.cholesky(precisions.sum(1))).mT
        pull = (precisions @ (centres - centres[:, :1])[..., None]).sum(1)
        return Frames(centres[:, 0] + (axes @ (axes.mT @ pull))[..., 0], axes)

    def leads(self, pairs: Indices, frames: Frames, offsets: Floats | float = 0.0) -> Expansion:
        """gᵢ − gⱼ for pairs of shape (..., 2), in frames whose origins are moved by the offsets.

        The parameters are subtracted first, as in a² − b² = (a − b)(a + b). Subtracting heights
        would lose every digit between two classes that are much alike, and far from any two.
        """
        i, j = pairs[..., 0], pairs[..., 1]
        first, second, bend = self.whiteners[i], self.whiteners[j], self.bends[j]
        reach = ((frames.origin - self.centres[i]) + offsets)[..., None]
        z, other_z = first @ reach, second @ ((frames.origin - self.centres[j]) + offsets)[..., None]
        stretch, apart = first - second, second @ (self.centres[j] - self.centres[i])[..., None]
        # Near a narrow class the plain difference is the one with the smaller terms.
        z_gap = np.where(np.abs(apart) < np.abs(z) + np.abs(other_z), stretch @ reach + apart, z - other_z)
        axes, axes_gap = first @ frames.axes, stretch @ frames.axes
        bent_axes = bend @ (axes + second @ frames.axes)
        pull = bend @ (z + other_z) + self.slopes[j][..., None]
        bend_gap, slope_gap = self.bends[i] - bend, (self.slopes[i] - self.slopes[j])[..., None]
        bent_z = bend_gap @ z
        square = axes_gap.mT @ bent_axes + axes.mT @ bend_gap @ axes
        return Expansion(
            (square + square.mT) / 2,
            (axes_gap.mT @ pull + bent_axes.mT @ z_gap + axes.mT @ (2 * bent_z + slope_gap))[..., 0],
            (self.levels[i] - self.levels[j]) + (z_gap * pull + z * (bent_z + slope_gap)).sum((-2, -1)),
        )

    def below_best(self, points: Floats, origins: Floats | float = 0.0) -> Floats:
        """Every surface less the highest, shape (n, K). Slower than subtracting, but nothing cancels."""
        count, dimension = self.centres.shape
        frames = Frames(np.zeros(dimension) + origins, np.empty((dimension, 0)))
        margins = self(points, origins)
        leaders, unsettled = margins.argmax(1), np.ones(len(points), bool)
        for _ in range(count):
            for leader in set(leaders[unsettled].tolist()):
                rows = unsettled & (leaders == leader)
                pairs = np.column_stack([np.arange(count), np.full(count, leader)])
                margins[rows] = self.leads(pairs, frames, points[rows, None]).constant
            leaders, unsettled = margins.argmax(1), margins.max(1) > 0
            if not unsettled.any():
                break
        return np.asarray(margins - margins.max(1, keepdims=True))
