"""The models that the page compares, and their fits to one data set."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

import gda
from gda import InputError
from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.estimation.cross_validation import parameter_count
from gda.estimation.holdout import held_out_error
from gda.integration.confusion_matrix import ACCURACY
from gda.regression.logistic import Logistic, linear_weights
from gda.regression.sigmoids import Weights
from gda.simulation.populations import Population
from gda_ui.stage.drawing import Stroke
from gda_ui.text.palette import ROSE, VIOLET

# Refitting logistic regression ten times on more rows than this would keep the visitor waiting.
MOST_VALIDATED = 3000


class ModelSpec(NamedTuple):
    """A way to learn a classifier, and its look on the stage and in charts."""

    name: str
    learn: Callable[[Floats, Indices], Classifier]
    stroke: Stroke
    colour: str = ""  # the colour of text, if empty
    gaussian: tuple[str, bool] | None = None  # its covariance, and whether that is shared


def _gaussian(name: str, covariance: str, shared: bool, stroke: Stroke, colour: str = "") -> ModelSpec:
    learn = partial(gda.fit, covariance=covariance, shared=shared)
    return ModelSpec(name, learn, stroke, colour, (covariance, shared))


MODELS = {
    "lda": _gaussian("LDA", "full", True, "solid", VIOLET),
    "qda": _gaussian("QDA", "full", False, "dash-dot"),
    "naive-bayes": _gaussian("Naive Bayes", "diagonal", False, "dotted"),
    "logistic": ModelSpec("Logistic", gda.fit_logistic, "dashed", ROSE),
    "quadratic": ModelSpec("Quadratic logistic", partial(gda.fit_logistic, quadratic=True), "thin"),
}


class ModelComparison:
    """Every contender on the same rows, each fitted when first asked for."""

    def __init__(self, features: Floats, classes: Indices, population: Population | None) -> None:
        self.features, self.classes, self.population = features, classes, population
        self.present: list[int] = np.unique(classes).tolist()
        self._fits: dict[str, Classifier | InputError] = {}
        self._errors: dict[str, tuple[float, float | None]] = {}

    def fit(self, key: str) -> Classifier | InputError:
        """A contender's model, or why it has none."""
        if key not in self._fits:
            try:
                self._fits[key] = MODELS[key].learn(self.features, self.classes)
            except InputError as error:
                self._fits[key] = error.with_traceback(None)
        return self._fits[key]

    def refusal(self, key: str) -> str:
        """Why a contender has no model. The fit's own words would call the classes 0 and 1."""
        name = MODELS[key].name
        if len(self.present) < 2:
            return f"{name} needs points of at least two classes."
        if MODELS[key].gaussian:
            return f"{name} cannot be fitted; the Fit page says why and offers a remedy."
        return f"{name} cannot be fitted. {self.fit(key)}"

    def model(self, key: str) -> Classifier:
        """A contender's model, or InputError."""
        model = self.fit(key)
        if isinstance(model, InputError):
            raise InputError(self.refusal(key))
        return model

    def errors(self, key: str) -> tuple[float, float | None] | None:
        """The training error, and the true error if it is known or else the cross-validated one."""
        model = self.fit(key)
        if isinstance(model, InputError):
            return None
        if key not in self._errors:
            training = float(np.mean(model.predict(self.features) != self.classes))
            self._errors[key] = training, self._unseen_error(key, model)
        return self._errors[key]

    def _unseen_error(self, key: str, model: Classifier) -> float | None:
        if self.population:
            # Too small to compute is not the same as none.
            return max(self.population.error_of(model), ACCURACY)
        rows = np.sort(np.random.default_rng(0).permutation(len(self.classes))[:MOST_VALIDATED])
        return held_out_error(MODELS[key].learn, self.features[rows], self.classes[rows])

    def parameters(self, key: str) -> int | None:
        """How many numbers a contender estimates."""
        model, form = self.fit(key), MODELS[key].gaussian
        if form:
            return parameter_count(max(len(self.present), 2), self.features.shape[1], *form)
        return model.parameter_count if isinstance(model, Logistic) else None

    def weights(self, pair: tuple[int, int]) -> tuple[Weights, Weights]:
        """LDA's implied w and b for two classes, and logistic regression's; or InputError."""
        if not set(pair) <= set(self.present):
            raise InputError("Both classes need points. Add some, or pick another pair.")

        def of(key: str) -> Weights:
            return linear_weights(self.model(key), *map(self.present.index, pair))

        return of("lda"), of("logistic")
