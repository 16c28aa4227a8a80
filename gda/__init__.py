"""Gaussian Bayes classifiers: exact boundaries and exact errors.

The names listed here are the public API. Submodules are internal and may change.
"""

from typing import TYPE_CHECKING

from gda.decision.bounds import bhattacharyya_bound, chernoff_bound, d_prime
from gda.decision.minimax import minimax_prior
from gda.decision.rejection import reject_option
from gda.decision.risk import bayes_risk
from gda.decision.roc_curve import roc
from gda.errors import InputError
from gda.estimation.cross_validation import cross_validate
from gda.estimation.fisher import fisher_projection
from gda.estimation.gaussian_fit import fit
from gda.geometry.arcs import boundary
from gda.geometry.conics import conic
from gda.integration.confusion_matrix import confusion, error_rate
from gda.model import Model
from gda.regression.logistic import fit_logistic

if TYPE_CHECKING:
    from gda.tables import read_table
else:

    def __getattr__(name: str) -> object:
        # The table reader is the slowest part to import, and most visitors never use it.
        if name != "read_table":
            raise AttributeError(f"module 'gda' has no attribute {name!r}")
        from gda.tables import read_table

        return read_table


__all__ = [
    "InputError",
    "Model",
    "bayes_risk",
    "bhattacharyya_bound",
    "boundary",
    "chernoff_bound",
    "confusion",
    "conic",
    "cross_validate",
    "d_prime",
    "error_rate",
    "fisher_projection",
    "fit",
    "fit_logistic",
    "minimax_prior",
    "read_table",
    "reject_option",
    "roc",
]
