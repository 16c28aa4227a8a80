"""The log-likelihood ratio ln p(x | first) − ln p(x | second), which every two-class rule thresholds."""

from typing import NamedTuple

import numpy as np

from gda.checks import Floats
from gda.errors import InputError
from gda.integration.generalised_chi_square import GeneralisedChiSquare
from gda.model import Model, _log
from gda.quadratic import Frames

# A ratio that varies less than this is rounding error between identical classes.
_CONSTANT = 1e-14


class Ratio(NamedTuple):
    """The ratio's distribution on data from each class."""

    first: GeneralisedChiSquare
    second: GeneralisedChiSquare

    @property
    def identical(self) -> bool:
        """Whether the classes have one distribution."""
        return not self.first.deviation

    def misses(self, thresholds: Floats) -> tuple[Floats, Floats]:
        """The share of each class that is missed, if the first is decided from each threshold up."""
        return self.first.tails(thresholds)[0], self.second.tails(thresholds)[1]


def check_two_classes(model: Model) -> None:
    """Refuse anything but a Model of two classes."""
    if not isinstance(model, Model):
        raise InputError("This model does not say how the data are distributed. Pass a gda.Model.")
    if len(model.labels) != 2:
        raise InputError(f"This needs 2 classes, not {len(model.labels)}. Pick a pair of them.")


def log_ratio(model: Model) -> Ratio:
    """The ratio of a two-class model in any dimension."""
    check_two_classes(model)
    parts = []
    for mean, factor in zip(model.means, model._factors, strict=True):
        lead = model.log_densities.leads(np.array([0, 1]), Frames(mean, factor))
        square, turn = np.linalg.eigh(lead.square)
        parts.append(GeneralisedChiSquare(square, lead.linear @ turn, float(lead.constant)))
    if min(part.deviation for part in parts) < _CONSTANT:
        parts = [GeneralisedChiSquare(np.zeros(1), np.zeros(1), 0.0)] * 2
    return Ratio(*parts)


def threshold_for(priors: Floats, costs: Floats) -> Floats:
    """The least-risk threshold for each row of priors, shape (n, 2)."""
    first, second = (_log(priors) + _log(costs)).T
    # Where the second class counts for nothing the first is decided, whatever it counts for.
    return np.asarray(second - np.where(np.isfinite(second), first, 0))
