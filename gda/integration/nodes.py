"""Quadrature rules on [0, 1]. Their nodes include both ends, so no corner can hide between two panels."""

from typing import NamedTuple

import numpy as np
from numpy.polynomial import chebyshev, legendre

from gda.checks import Floats


class QuadratureRule(NamedTuple):
    """The integral of f from 0 to 1 is about weights @ f(nodes)."""

    nodes: Floats  # (n,)
    weights: Floats  # (n,)
    to_coefficients: Floats  # (n, n): from f(nodes) to the series of the polynomial through those values


def clenshaw_curtis(count: int) -> QuadratureRule:
    """The rule whose series is in Chebyshev polynomials."""
    points = -np.cos(np.linspace(0, np.pi, count))
    to_coefficients = np.linalg.inv(chebyshev.chebvander(points, count - 1))
    weights = chebyshev.chebval(1.0, chebyshev.chebint(to_coefficients, lbnd=-1)) / 2
    return QuadratureRule((points + 1) / 2, np.asarray(weights), np.asarray(to_coefficients, float))


def gauss_lobatto(count: int) -> QuadratureRule:
    """The rule whose series is in Legendre polynomials."""
    points = np.concatenate([[-1.0], legendre.Legendre.basis(count - 1).deriv().roots(), [1.0]])
    to_coefficients = np.linalg.inv(legendre.legvander(points, count - 1))
    return QuadratureRule((points + 1) / 2, to_coefficients[0], to_coefficients)
