"""The stage "mean": points of one feature arrive, and a belief about their mean follows them."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import gda
from gda import InputError
from gda.messages import Message
from gda_ui.links import Key, MeanKeys, Query, SceneKeys, read_fields, read_view, write_fields
from gda_ui.scene import View, axis_view, check_point, check_view, view_around
from gda_ui.stage import Axes, Picture, ShownClass, edits, marks
from gda_ui.text import format_number, headline, tr, translate

# By their words in a link. Each is drawn as a class, and its place here gives it its colour.
_CURVE_NAMES = {
    "prior": Message("prior p(μ)"),
    "posterior": Message("posterior p(μ|D)"),
    "predictive": Message("predictive p(x|D)"),
}
_FIELDS: dict[str, Key[Any]] = {
    "values": MeanKeys.values,
    "seen": MeanKeys.seen,
    "variance": MeanKeys.variance,
    "prior_mean": MeanKeys.prior_mean,
    "prior_variance": MeanKeys.prior_variance,
    "curves": MeanKeys.curves,
}


@dataclass(frozen=True)
class UnknownMean:
    """Points of a known variance, of which the first few have been seen, and a prior on their mean."""

    values: tuple[float, ...]
    seen: int
    variance: float
    prior_mean: float
    prior_variance: float
    curves: tuple[str, ...]  # those that are drawn

    def __post_init__(self) -> None:
        check_point(self.values, Message("A point"))
        if self.seen > len(self.values):
            raise InputError(
                "“{key}” must be from {low:,} to {high:,}.",
                key=MeanKeys.seen.name,
                low=0,
                high=len(self.values),
            )

    @property
    def average(self) -> float:
        """The maximum-likelihood estimate, or InputError."""
        if not self.seen:
            raise InputError("No point has arrived yet, so there is no average.")
        return fmean(self.values[: self.seen])

    def gaussian(self, curve: str) -> tuple[float, float]:
        """The mean and variance of the "prior", the "posterior" or the "predictive" density."""
        if curve == "prior":
            return self.prior_mean, self.prior_variance
        points = self.values[: self.seen]
        posterior = gda.mean_posterior(points, self.variance, self.prior_mean, self.prior_variance)
        variance = posterior.covariance if curve == "posterior" else posterior.predictive_covariance
        return posterior.mean.item(), variance.item()

    def deviation(self, curve: str) -> float:
        return math.sqrt(self.gaussian(curve)[1])


class MeanBoard:
    """The visitor lets the points arrive, and moves and widens the prior."""

    name = "mean"

    def __init__(self) -> None:
        self.open({})

    def open(self, query: Query) -> None:
        problem = UnknownMean(**read_fields(query, _FIELDS))
        view = read_view(query, 1) or _fitted_view(problem)
        check_view(view)
        self.problem, self.view = problem, view

    def query(self) -> Query:
        return write_fields(self.problem, _FIELDS) | SceneKeys.view.write(self.view[:2])

    def apply(self, edit: edits.Edit) -> None:
        """An edit goes through its link key, which checks its limits."""
        match edit:
            case edits.SetPointCount(count):
                change = MeanKeys.seen.write(count)
            case edits.SetMean(0, (mean,)):
                change = MeanKeys.prior_mean.write(mean)
            case edits.SetCovariance(0, (variance,)):
                change = MeanKeys.prior_variance.write(variance)
            case edits.SetView(view):
                change = SceneKeys.view.write(view[:2])
            case edits.ResetView():
                change = SceneKeys.view.write(_fitted_view(self.problem)[:2])
            case _:
                return
        self.open({**self.query(), **change})

    def picture(self, aspect: float, *, at_rest: bool) -> Picture:  # noqa: ARG002
        problem = self.problem
        # A class that no mark draws still counts for the vertical scale, which so stays while points arrive.
        last = replace(problem, seen=len(problem.values))
        classes = (*(_shown(problem, curve) for curve in _CURVE_NAMES), _shown(last, "posterior"))
        return Picture(
            view=self.view,
            window=self.view,
            axes=Axes(("x, μ",), density_name=tr("density")),
            classes=classes,
            marks=self.curve_marks(problem.curves),
            readouts={"verdict": f'<div class="gda-mean-figures">{self._verdict()}</div>'},
        )

    def curve_marks(self, curves: tuple[str, ...]) -> tuple[marks.Mark, ...]:
        """The points and these curves. The two estimates come with the posterior."""
        problem = self.problem
        drawn = tuple(k for k, curve in enumerate(_CURVE_NAMES) if curve in curves)
        points = marks.ArrivingPoints(problem.values, problem.seen)
        shown = [marks.Bells(drawn), marks.BellNames(drawn), points]
        if "posterior" in curves:
            shown.append(marks.Estimate(problem.gaussian("posterior")[0], tr("MAP"), "thin"))
            if problem.seen:
                shown.append(marks.Estimate(problem.average, tr("ML"), "dashed"))
        return tuple(shown)

    def _verdict(self) -> str:
        problem = self.problem
        if "posterior" not in problem.curves:
            return headline(
                (tr("Prior mean μ₀"), format_number(problem.prior_mean), "prior-mean"),
                (tr("Prior spread σ₀"), format_number(problem.deviation("prior"), 3), "prior-spread"),
            )
        widest = "predictive" if "predictive" in problem.curves else "posterior"
        title = tr("Predictive spread") if widest == "predictive" else tr("Posterior spread")
        return headline(
            ("<i>N</i>", str(problem.seen), "seen"),
            (tr("ML"), format_number(problem.average) if problem.seen else "–", "ml-estimate"),
            (tr("MAP"), format_number(problem.gaussian("posterior")[0]), "map-estimate"),
            (title, format_number(problem.deviation(widest), 3), "spread"),
        )

    def rerun_key(self) -> Hashable:
        return None


def _shown(problem: UnknownMean, curve: str) -> ShownClass:
    mean, variance = problem.gaussian(curve)
    return ShownClass(translate(_CURVE_NAMES[curve]), (mean,), (variance,), prior=1, cost=1)


def _fitted_view(problem: UnknownMean) -> View:
    """A view of all the points, and of every curve from the first point to the last."""
    widest = "predictive" if "predictive" in problem.curves else "prior"
    reach = 3 * replace(problem, seen=0).deviation(widest)
    places = (problem.prior_mean - reach, problem.prior_mean + reach, *problem.values)
    return axis_view(*view_around((min(places), 0), (max(places), 1))[:2])
