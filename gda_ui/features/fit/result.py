"""One fit and its scores, each computed when first asked for."""

from dataclasses import replace
from typing import Any

import numpy as np

import gda
from gda import InputError
from gda.caching import cached_property
from gda.checks import Indices, Labels
from gda.estimation.cross_validation import Scored, Validation, compare_models, cross_validate
from gda.estimation.gaussian_fit import fit_sample
from gda.estimation.options import as_fit_options
from gda.estimation.scatter import as_sample
from gda.geometry.embedding import completed
from gda_ui.data.scatter_plot import Plane
from gda_ui.features.fit.options import FAMILIES, Options

FOLDS = 10


class FitResult:
    """The model of some options on some data, or the reason that there is none."""

    def __init__(self, plane: Plane, options: Options) -> None:
        self.plane, self.options = plane, options
        self.names, self.classes = plane.dataset.class_names, plane.dataset.classes
        self.counts = np.bincount(self.classes, minlength=len(self.names))
        self.present: list[int] = np.flatnonzero(self.counts).tolist()
        self.model: gda.Model | None = None
        self.failure: InputError | None = None
        try:
            self.model = self._fit()
        except InputError as error:
            # Without its traceback, which would keep every array of the attempt alive.
            self.failure = error.with_traceback(None)

    def _arguments(self, options: Options) -> dict[str, Any]:
        return options.arguments(len(self.names), self.present)

    def _fit(self) -> gda.Model:
        if len(self.present) < 2:
            raise InputError(
                "Fitting needs points of at least two classes. Add some, or draw a larger sample."
            )
        # Fitted by number, which is quick and keeps the order, but under names, for the messages.
        sample = replace(
            as_sample(self.plane.features, self.classes), labels=np.array(self.names)[self.present]
        )
        recipe = as_fit_options(sample.labels, **self._arguments(self.options))
        return completed(fit_sample(sample, recipe, self.plane.feature_names), self.names, self.present)

    @cached_property
    def decisions(self) -> Indices:
        """The class decided for each row."""
        return self.model.predict_indices(self.plane.features) if self.model else self.classes

    @property
    def wrong(self) -> Labels:
        """Whether each row is misclassified."""
        return np.asarray(self.decisions != self.classes)

    @property
    def folds(self) -> int | None:
        """The number of folds, or None to leave one out."""
        return None if self.options.leave_one_out else FOLDS

    @cached_property
    def validation(self) -> Validation | None:
        """The cross-validated error, if any fold can be fitted."""
        try:
            arguments = self._arguments(self.options)
            return cross_validate(self.plane.features, self.classes, folds=self.folds, **arguments)
        except InputError:
            return None

    @cached_property
    def comparison(self) -> dict[str, Scored | InputError]:
        """Every covariance model, with the other options as they are."""
        every = [self._arguments(replace(self.options, model=model)) for model in FAMILIES]
        try:
            scores = compare_models(self.plane.features, self.classes, every, folds=self.folds)
        except InputError as error:
            return dict.fromkeys(FAMILIES, error.with_traceback(None))
        return dict(zip(FAMILIES, scores, strict=True))

    @cached_property
    def maximum(self) -> "FitResult":
        """The maximum-likelihood fit of the same covariance model."""
        plain = Options(self.options.model, leave_one_out=self.options.leave_one_out)
        return self if plain == self.options else FitResult(self.plane, plain)

    @property
    def shows_boundary(self) -> bool:
        """Whether the drawn plane holds the model's whole boundary.

        Fisher's plane does so only for plain LDA with up to three classes, whose means span it.
        """
        plain_lda = self.options.model == "lda" and not self.options.shrinkage
        return self.plane.projection is None or (plain_lda and len(self.present) <= 3)

    def true_error(self, model: gda.Model) -> float | None:
        """A model's exact error on the distribution behind the data, if that is known."""
        truth = self.plane.dataset.truth
        return gda.error_rate(model, truth) if truth and len(self.plane.columns) == 2 else None
