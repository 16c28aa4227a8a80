"""The options of a Gaussian fit, with their defaults and their allowed values."""

from dataclasses import dataclass
from numbers import Real
from typing import Literal, get_args

from gda.errors import InputError
from gda.name_matching import PerClass

CovarianceForm = Literal["spherical", "diagonal", "full"]
COVARIANCE_FORMS: tuple[CovarianceForm, ...] = get_args(CovarianceForm)


@dataclass(frozen=True)
class FitOptions:
    """The options of `fit`, which describes each. Those given by class are checked later."""

    covariance: CovarianceForm = "full"
    shared: bool = True
    unbiased: bool = False
    shrinkage: float = 0.0
    priors: PerClass | None = None
    prior_counts: PerClass | None = None
    losses: PerClass | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.covariance, str) or self.covariance not in COVARIANCE_FORMS:
            raise InputError(
                "There is no covariance {name}. Use one of: {choices}.",
                name=repr(self.covariance),
                choices=COVARIANCE_FORMS,
            )
        if not isinstance(self.shrinkage, Real) or not 0 <= float(self.shrinkage) <= 1:
            raise InputError("The shrinkage is {value}. Use a number from 0 to 1.", value=str(self.shrinkage))
        if self.priors is not None and self.prior_counts is not None:
            raise InputError("Given priors are not estimated. Give priors or prior counts, not both.")

    def parameter_count(self, class_count: int, dimension: int) -> int:
        """How many free numbers a fit estimates: K − 1 priors, K means and the covariances."""
        entries = {"spherical": 1, "diagonal": dimension, "full": dimension * (dimension + 1) // 2}
        matrices = 1 if self.shared else class_count
        return class_count - 1 + class_count * dimension + matrices * entries[self.covariance]


# Every form of covariance, shared and not.
NAMED_MODELS = {
    "spherical": FitOptions("spherical", shared=True),
    "spherical-own": FitOptions("spherical", shared=False),
    "diagonal": FitOptions("diagonal", shared=True),
    "naive-bayes": FitOptions("diagonal", shared=False),
    "lda": FitOptions("full", shared=True),
    "qda": FitOptions("full", shared=False),
}
