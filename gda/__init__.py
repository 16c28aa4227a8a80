"""Gaussian Bayes classifiers: exact boundaries and exact errors.

The names listed here are the public API. Submodules are internal and may change.
"""

from gda.arcs import boundary
from gda.checks import InputError
from gda.conics import conic
from gda.fitting import fit
from gda.logistic import fit_logistic
from gda.masses import confusion, error_rate
from gda.model import Model
from gda.projection import fisher_projection
from gda.tables import read_table
from gda.validation import cross_validate

__all__ = [
    "InputError",
    "Model",
    "boundary",
    "confusion",
    "conic",
    "cross_validate",
    "error_rate",
    "fisher_projection",
    "fit",
    "fit_logistic",
    "read_table",
]
