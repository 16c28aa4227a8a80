"""Gaussian Bayes classifiers: exact boundaries and exact errors.

The names in `__all__` are the public API, which docs/api.md describes. Submodules are internal and may
change. Examples in docstrings assume `import gda` and `import numpy as np`.

- model: the Gaussian Bayes classifier, made of densities (with covariance) and a decision rule (rule).
- classifier, quadratic: what it shares with logistic regression.
- transforms, sampling: new models from a model, and the random numbers of a sample.
- checks, name_matching, errors, messages, phrases: checking the input, and saying what is wrong with it.
- full_width: reading what a Chinese keyboard types.
- geometry, integration, decision, estimation, regression, simulation: each may use those before it.
- exercises, tables: worked problems, and reading files.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from gda.classifier import Classifier
from gda.decision import (
    Minimax,
    NeymanPearson,
    Rejection,
    RejectionRisk,
    Roc,
    bayes_risk,
    bhattacharyya_bound,
    chernoff_bound,
    d_prime,
    minimax_prior,
    neyman_pearson,
    reject_option,
    reject_with_loss,
    roc,
)
from gda.errors import InputError
from gda.estimation import (
    MeanPosterior,
    Projection,
    SingularError,
    Validation,
    cross_validate,
    fisher_projection,
    fit,
    mean_posterior,
)
from gda.geometry import Arc, Conic, boundary, conic, thresholds
from gda.integration import confusion, error_rate, integration_accuracy
from gda.model import Model
from gda.regression import Logistic, fit_logistic

if TYPE_CHECKING:
    from gda.tables import Table, read_table
else:

    def __getattr__(name: str) -> object:
        # The table reader is the slowest part to import, and most visitors never use it.
        if name not in ("Table", "read_table"):
            raise AttributeError(f"module 'gda' has no attribute {name!r}")
        return getattr(import_module("gda.tables"), name)


__all__ = [
    "Arc", "Classifier", "Conic", "InputError", "Logistic", "MeanPosterior", "Minimax", "Model",
    "NeymanPearson", "Projection", "Rejection", "RejectionRisk", "Roc", "SingularError", "Table",
    "Validation", "bayes_risk", "bhattacharyya_bound", "boundary", "chernoff_bound", "confusion", "conic",
    "cross_validate", "d_prime", "error_rate", "fisher_projection", "fit", "fit_logistic",
    "integration_accuracy", "mean_posterior", "minimax_prior", "neyman_pearson", "read_table",
    "reject_option", "reject_with_loss", "roc", "thresholds",
]  # fmt: skip
