"""The models that the page compares, and their fits to one data set."""

from functools import partial
from typing import NamedTuple

import numpy as np

import gda
from gda import InputError
from gda.checks import Floats, Indices
from gda.classifier import Classifier
from gda.estimation import NAMED_MODELS, Learner, Validation
from gda.integration import ACCURACY
from gda.messages import Message
from gda.progress import steps
from gda.regression import LinearWeights, Logistic, linear_weights
from gda.simulation import EmpiricalPopulation, LearningCurves, Population, learning_curves
from gda_ui.data import MODEL_NAMES, HeldOutSet, TrainingSet
from gda_ui.memory_budget import BUDGET
from gda_ui.stage.marks import Stroke
from gda_ui.text import ROSE, VIOLET

# Refitting logistic regression in every fold on more rows than this would keep the visitor waiting.
MAX_VALIDATED_ROWS = 3000


class ModelSpec(NamedTuple):
    """A way to learn a classifier, and its look on the stage and in charts."""

    name: Message
    learn: Learner
    stroke: Stroke
    colour: str = ""  # empty for the colour of text
    short_name: Message | None = None  # for a table, if the name is long


def _gaussian(key: str, stroke: Stroke, colour: str = "") -> ModelSpec:
    return ModelSpec(MODEL_NAMES[key], partial(gda.fit, **vars(NAMED_MODELS[key])), stroke, colour)


MODELS = {
    "lda": _gaussian("lda", "solid", VIOLET),
    "qda": _gaussian("qda", "dash-dot"),
    "naive-bayes": _gaussian("naive-bayes", "dotted"),
    "logistic": ModelSpec(Message("Logistic"), gda.fit_logistic, "dashed", ROSE),
    "quadratic": ModelSpec(
        Message("Quadratic logistic"),
        partial(gda.fit_logistic, quadratic=True),
        "thin",
        short_name=Message("Quad. logistic"),
    ),
}
HEADLINE_MODELS = "lda", "logistic"


def is_generative(key: str) -> bool:
    return key in NAMED_MODELS


class ModelComparison:
    """All of MODELS on the same rows, each fitted when first asked for. The test rows are only classified."""

    def __init__(
        self,
        features: Floats,
        classes: Indices,
        population: Population | None = None,
        test: HeldOutSet | None = None,
    ) -> None:
        self.features, self.classes, self.population, self.test = features, classes, population, test
        self.present_classes: list[int] = np.unique(classes).tolist()
        self._models: dict[str, Classifier | None] = {}
        self._failures: dict[str, Message] = {}
        self._decisions: dict[tuple[str, bool], Indices] = {}
        self._expected_errors: dict[str, float | None] = {}
        self._validations: dict[str, Validation | None] = {}

    def fitted(self, key: str) -> Classifier | None:
        if key not in self._models:
            try:
                with BUDGET.reserving():
                    self._models[key] = MODELS[key].learn(self.features, self.classes)
            except InputError as error:
                self._models[key], self._failures[key] = None, error.message
        return self._models[key]

    def model(self, key: str) -> Classifier:
        """A model's fit, or InputError."""
        if model := self.fitted(key):
            return model
        raise InputError(self.failure(key))

    def failure(self, key: str) -> Message:
        """Why `fitted` gave None. The message of `gda.fit` would call the classes 0 and 1."""
        name = MODELS[key].name
        if len(self.present_classes) < 2:
            return Message("{model} needs points of at least two classes.", model=name)
        if is_generative(key):
            return Message("{model} cannot be fitted; the Fit page says why and offers a remedy.", model=name)
        return Message("{model} cannot be fitted. {reason}", model=name, reason=self._failures[key])

    def decisions(self, key: str, *, of_test: bool = False) -> Indices:
        """The class that a model decides for each training row, or each test row; or InputError."""
        if (key, of_test) not in self._decisions:
            features = self.test.features if of_test and self.test else self.features
            self._decisions[key, of_test] = self.model(key).predict(features).astype(np.intp)
        return self._decisions[key, of_test]

    def training_error(self, key: str) -> float:
        return float(np.mean(self.decisions(key) != self.classes))

    def test_error(self, key: str) -> float | None:
        """The error on the test rows, if there are any and the model has a fit."""
        if not (self.test and self.fitted(key)):
            return None
        return self.test.error(self.decisions(key, of_test=True))

    def expected_error(self, key: str) -> float | None:
        """The true error if the population is known, or else the cross-validated one, if there is one."""
        if key not in self._expected_errors:
            self._expected_errors[key] = self._estimate_error(key)
        return self._expected_errors[key]

    def validation(self, key: str) -> Validation | None:
        """A model's cross-validation on the training rows, if every fold can be fitted."""
        if key not in self._validations:
            self._validations[key] = self._cross_validate(key) if self.fitted(key) else None
        return self._validations[key]

    def parameter_count(self, key: str) -> int | None:
        if is_generative(key):
            class_count = max(len(self.present_classes), 2)
            return NAMED_MODELS[key].parameter_count(class_count, self.features.shape[1])
        model = self.fitted(key)
        return model.parameter_count if isinstance(model, Logistic) else None

    @property
    def separation(self) -> str | None:
        """How the classes are separable, if that leaves logistic regression without a maximum."""
        model = self.fitted("logistic")
        return model.separation if isinstance(model, Logistic) and model.separable else None

    def weights(self, pair: tuple[int, int]) -> tuple[LinearWeights, LinearWeights]:
        """The w and b that LDA implies for two classes, and logistic regression's; or InputError."""
        if not set(pair) <= set(self.present_classes):
            raise InputError("Both classes need points. Add some, or pick another pair.")
        i, j = map(self.present_classes.index, pair)
        return linear_weights(self.model("lda"), i, j), linear_weights(self.model("logistic"), i, j)

    def logistic_separates(self, pair: tuple[int, int]) -> bool:
        """Whether the logistic line makes no mistake between two classes; or InputError."""
        _, (w, b) = self.weights(pair)
        first, second = (self.features[self.classes == k] @ w + b for k in pair)
        return bool(self.separation and first.max() < 0 < second.min())

    def _estimate_error(self, key: str) -> float | None:
        if self.population and (model := self.fitted(key)):
            # An error that is too small to compute must not be shown as 0.
            return max(self.population.error_of(model), ACCURACY)
        validation = self.validation(key)
        return validation.error if validation else None

    def _cross_validate(self, key: str) -> Validation | None:
        rows = np.sort(np.random.default_rng(0).permutation(len(self.classes))[:MAX_VALIDATED_ROWS])
        X, y = self.features[rows], self.classes[rows]
        try:
            validation = gda.cross_validate(X, y, learner=MODELS[key].learn)
        except InputError:
            return None
        # Without some of the folds, it could not be compared with the other models' errors.
        return None if validation.unscored else validation


def score_models(
    comparison: ModelComparison, in_plane: ModelComparison | None, shown: tuple[str, ...], with_table: bool
) -> bool:
    """Do all the slow work of a picture, whose results the comparisons keep. It gives True."""
    for key in steps(dict.fromkeys((*HEADLINE_MODELS, *shown))):
        if not comparison.fitted(key):
            continue
        comparison.training_error(key)
        comparison.test_error(key)
        if with_table or (key in HEADLINE_MODELS and not comparison.test):
            comparison.expected_error(key)
        if in_plane and key in shown:
            in_plane.fitted(key)
    return True


def curves_of(training: TrainingSet, shown: tuple[str, ...]) -> LearningCurves | InputError:
    """The learning curves of some models, or the reason that there are none."""
    try:
        population = training.population or EmpiricalPopulation(training.features, training.classes)
        return learning_curves(population, {key: MODELS[key].learn for key in shown})
    except InputError as error:
        # A traceback would keep the rows in memory for as long as the result is kept.
        return error.with_traceback(None)
