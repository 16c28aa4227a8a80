"""Gaussian Bayes classifiers: exact boundaries and exact errors.

The names listed here are the public API. Submodules are internal and may change.
"""

from gda.arcs import boundary
from gda.checks import InputError
from gda.conics import conic
from gda.masses import confusion, error_rate
from gda.model import Model

__all__ = ["InputError", "Model", "boundary", "confusion", "conic", "error_rate"]
