"""The random numbers behind a sample, apart from the model that shapes them."""

import numpy as np

from gda.checks import Floats
from gda.errors import InputError


def draw_noise(n: int, dimension: int, seed: int | np.random.Generator | None) -> tuple[Floats, Floats]:
    """A uniform number that picks each point's class, and standard normal ones that place it.

    They come from separate streams, so with one seed a larger draw extends a smaller one.
    """
    if not np.issubdtype(type(n), np.integer) or n < 0:
        raise InputError(f"The sample size is {n}. Use a whole number, 0 or more.")
    try:
        for_classes, for_places = np.random.default_rng(seed).spawn(2)
    except (TypeError, ValueError):
        raise InputError(f"The seed is {seed}. Use a whole number, 0 or more.") from None
    return for_classes.random(n), for_places.standard_normal((n, dimension))
