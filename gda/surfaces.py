"""Quadratic discriminants: the one description of a classifier that all the geometry works from."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from gda.checks import Floats, Indices


class Frames(NamedTuple):
    """Local coordinates y in the plane, one set for each group of classes: x = origin + axes @ y."""

    origin: Floats  # (n, 2)
    axes: Floats  # (n, 2, 2)


class Expansion(NamedTuple):
    """Quadratics in local coordinates: yᵀ square y + linear · y + constant."""

    square: Floats  # (..., 2, 2)
    linear: Floats  # (..., 2)
    constant: Floats  # (...)

    def lead_over(self, member: int) -> "Expansion":
        """The first member of each group less another member."""
        return Expansion(*(part[:, 0] - part[:, member] for part in self))


@dataclass(frozen=True, eq=False)
class Surfaces:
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

    def raised(self, amounts: Floats) -> Self:
        """The same surfaces, each moved up by its amount."""
        return replace(self, levels=self.levels + amounts)

    def subset(self, classes: Indices | list[int]) -> "Surfaces":
        """The surfaces of some classes, in the order given."""
        parts = self.centres, self.whiteners, self.levels, self.slopes, self.bends
        return Surfaces(*(part[classes] for part in parts))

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

    def expand(self, groups: Indices, frames: Frames) -> Expansion:
        """Each member of each group in that group's frame; the parts lead with shape (n, members)."""
        whiteners, slopes, bends = self.whiteners[groups], self.slopes[groups][..., None], self.bends[groups]
        z = whiteners @ (frames.origin[:, None] - self.centres[groups])[..., None]
        axes = whiteners @ frames.axes[:, None]
        bent = bends @ z
        return Expansion(
            axes.mT @ bends @ axes,
            (axes.mT @ (slopes + 2 * bent))[..., 0],
            self.levels[groups] + ((slopes + bent) * z).sum((-2, -1)),
        )
