"""A solution that starts from labelled points."""

from collections.abc import Sequence
from dataclasses import dataclass

from gda.exercises import ExactFit, determinant
from gda_ui.scene import Scene, default_name, subscript
from gda_ui.scene.changes import with_parameters
from gda_ui.solution.content import NAME_PLACEHOLDER, Paragraph, Sentence, SolutionStep
from gda_ui.solution.estimates import covariance_symbols, estimate_steps, listed_points
from gda_ui.solution.formatter import formula, omega
from gda_ui.solution.losses import loss_table
from gda_ui.solution.problem import Problem, exact_losses
from gda_ui.solution.steps import notes_on_problem, solving_steps
from gda_ui.text import tr, translate


@dataclass(frozen=True)
class PointProblem:
    """Fit Gaussians to some points, and find their rule."""

    fit: ExactFit
    class_names: Sequence[str]
    feature_names: Sequence[str]

    def steps(self, scene: Scene, *, probe: bool, losses: bool) -> list[SolutionStep]:
        """The whole solution. `scene` is the same fit in floats, and has the probe and the losses."""
        problem = Problem(
            self._without_rounding(scene),
            self.fit.classes,
            exact_losses(scene) if losses else (),
            is_fitted=True,
        )
        given = self._given() + notes_on_problem(problem) + (loss_table(problem.losses) if losses else [])
        return [
            SolutionStep(tr("Given"), given),
            *estimate_steps(self.fit),
            *solving_steps(problem, probe=probe),
        ]

    def steps_until_failure(self, reason: str) -> list[SolutionStep]:
        """The estimates, and why no boundary follows from them."""
        fit, paragraphs = self.fit, list[Paragraph]()
        singular = [
            symbol if fit.dimension == 1 else f"|{symbol}|"
            for symbol, covariance in zip(covariance_symbols(fit), fit.covariances, strict=True)
            if not determinant(covariance)
        ]
        if singular:
            text = tr("A singular covariance has no inverse, so there is no density and no boundary.")
            paragraphs += [formula(*(f"{symbol} = 0" for symbol in singular)), Sentence(text)]
        # The reason can hold a user's names, so it is escaped as a name is.
        paragraphs.append(Sentence(NAME_PLACEHOLDER, translate(reason)))
        return [
            SolutionStep(tr("Given"), self._given()),
            *estimate_steps(fit),
            SolutionStep(tr("Why the solution stops here"), paragraphs),
        ]

    def _given(self) -> list[Paragraph]:
        names: list[Paragraph] = []
        for k, name in enumerate(map(translate, self.class_names)):
            if name != default_name(k):
                text = tr("Class {symbol} is “{name}”.", symbol=omega(k), name=NAME_PLACEHOLDER)
                names.append(Sentence(text, name))
        for j, name in enumerate(map(translate, self.feature_names), 1):
            if name not in ("x", f"x{subscript(j - 1)}"):
                symbol = "$x$" if self.fit.dimension == 1 else f"$x_{j}$"
                text = tr("Feature {symbol} is “{name}”.", symbol=symbol, name=NAME_PLACEHOLDER)
                names.append(Sentence(text, name))
        return names + listed_points(self.fit)

    def _without_rounding(self, scene: Scene) -> Scene:
        """The scene with the floats nearest the exact estimates, so that equal estimates are equal there."""
        numbers: list[float] = []
        for gaussian in self.fit.classes:
            upper_triangle = (entry for i, row in enumerate(gaussian.covariance) for entry in row[i:])
            numbers += map(float, (*gaussian.mean, *upper_triangle, gaussian.prior))
        return with_parameters(scene, numbers)
