"""The random numbers that a sample is made from. They do not depend on the model."""

import numpy as np

from gda.checks import Floats, is_whole
from gda.errors import InputError

__all__ = ["draw_noise"]


def draw_noise(n: int, dimension: int, seed: int | np.random.Generator | None) -> tuple[Floats, Floats]:
    """Uniform numbers (n,) that pick the points' classes, and standard normal vectors (n, d).

    They come from separate streams, so with one seed a larger draw extends a smaller one.
    """
    if not is_whole(n):
        raise InputError("The sample size is {size}. Use a whole number, 0 or more.", size=n)
    try:
        for_classes, for_points = np.random.default_rng(seed).spawn(2)
    except (TypeError, ValueError):
        raise InputError("The seed is {seed}. Use a whole number, 0 or more.", seed=seed) from None
    return for_classes.random(n), for_points.standard_normal((n, dimension))
