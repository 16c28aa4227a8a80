"""The fitted model on the stage."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from gda import InputError, Model
from gda_ui.data.class_setting import ClassSetting
from gda_ui.data.scatter_plot import Plane
from gda_ui.data.session import DataSession
from gda_ui.editor.board import edited
from gda_ui.features.fit import readouts
from gda_ui.features.fit.options import Options, options_query, read_options
from gda_ui.features.fit.other_samples import fan
from gda_ui.features.fit.predictions import predictions_csv
from gda_ui.features.fit.result import FitResult
from gda_ui.links.query import Query, read_choice_of, read_rows, read_text, write_numbers
from gda_ui.scene.edits import with_parameters
from gda_ui.scene.scene import LONGEST_NAME, Gaussian, Scene, classes_of, clean_name, default_name, probe_in
from gda_ui.scene.view import View
from gda_ui.stage import drawing
from gda_ui.stage.board import Edit, Json
from gda_ui.text.markup import plain

TABS = {"estimates": "Estimates", "confusion": "Confusion", "compare": "Compare", "beat": "Beat the maximum"}
_SHRINKAGE = 0.1


class _Dragged(NamedTuple):
    """Parameters that the user has moved away from the maximum of one model on some data."""

    plane: Plane
    model: str
    classes: tuple[Gaussian, ...]


class FitBoard:
    """The data, the fit's options, and the parameters that the user has dragged away from it."""

    name = "fit"

    def __init__(self, session: DataSession) -> None:
        self.session = session
        self._options = Options()
        self._priors = ClassSetting[tuple[str, tuple[float, ...]]](session, ("shares", ()))
        self.tab = "estimates"
        self.fan = False
        self._dragged: _Dragged | None = None
        self._fan_window: View | None = None

    @property
    def options(self) -> Options:
        """The fit's settings. Priors that were typed for other classes are no part of them."""
        rule, values = self._priors.get()
        if len(values) not in (0, len(self.session.dataset.class_names)):
            rule, values = "shares", ()
        return replace(self._options, prior_rule=rule, prior_values=values)

    @options.setter
    def options(self, options: Options) -> None:
        self._options = options
        self._priors.set((options.prior_rule, options.prior_values))

    @property
    def fit(self) -> FitResult:
        """The fit that is shown. To be beaten it must be the maximum, whatever the options say."""
        parts = self.session.plane, self.options
        chosen = self.session.remember("fit", parts, lambda: FitResult(*parts))
        return chosen.maximum if self.tab == "beat" else chosen

    def set(self, **changes: object) -> None:
        """Change some of the options."""
        self.options = replace(self.options, **changes)  # type: ignore[arg-type]

    def as_scene(self) -> Scene:
        """The fit as a scene, or InputError with the reason that it cannot be one."""
        fit = self.fit
        if not fit.model:
            raise InputError("There is no fit yet.")
        if len(fit.plane.columns) != 2:
            raise InputError("This needs a fit to exactly two features.")
        names = [clean_name(name[:LONGEST_NAME], k) for k, name in enumerate(fit.names)]
        if len({name or default_name(k) for k, name in enumerate(names)}) < len(names):
            names = [clean_name(f"{k + 1}. {name}"[:LONGEST_NAME], k) for k, name in enumerate(fit.names)]
        classes = tuple(c._replace(name=name) for c, name in zip(classes_of(fit.model), names, strict=True))
        family = fit.options.family
        scene = Scene.framing(
            classes, 3 if not family.shared else 1 if family.covariance == "spherical" else 2
        )
        return (
            scene
            if fit.plane.stretched
            else replace(scene, view=self.session.view, probe=probe_in(self.session.view, classes))
        )

    @property
    def attempt(self) -> Scene:
        """The user's parameters, which start at the maximum of the present data."""
        scene, classes = self.as_scene(), self._dragged_classes()
        return replace(scene, classes=classes) if classes else scene

    def _dragged_classes(self) -> tuple[Gaussian, ...]:
        """The user's parameters, if they have moved any for this model and these data."""
        dragged = self._dragged
        if dragged and dragged.plane is self.session.plane and dragged.model == self._options.model:
            return dragged.classes
        return ()

    def _keep_attempt(self, scene: Scene) -> None:
        form = self.options.family.covariance
        # A freer shape belongs to another model, whose maximum is higher.
        if form != "full" and any(b or (form == "spherical" and a != c) for a, b, c in scene.covs):
            raise InputError(f"In this model Σ stays {form}. Choose another model to free it.")
        self._dragged = _Dragged(self.session.plane, self._options.model, scene.classes)

    def return_to_maximum(self) -> None:
        """Forget the user's parameters."""
        self._dragged = None

    def scene_on_show(self) -> Scene:
        """What the stage shows, as a scene; or InputError."""
        return self.attempt if self.tab == "beat" else self.as_scene()

    def model_on_show(self) -> Model | None:
        """The model that decides on the stage: the fit, or the parameters dragged away from it."""
        return self.attempt.model if self.tab == "beat" and self._dragged_classes() else self.fit.model

    def predictions(self) -> bytes:
        """The decisions of the model on show, as a CSV file."""
        model = self.model_on_show()
        return predictions_csv(self.session.plane, model) if model else b""

    def obstacle(self) -> str:
        """Why the parameters cannot be dragged or opened in the Explorer, if they cannot."""
        try:
            self.as_scene()
        except InputError as error:
            return str(error)
        return ""

    def remedies(self) -> dict[str, Callable[[], None]]:
        """The one-click changes that would let the model be fitted, by their Markdown labels."""
        plane, choice = self.session.plane, self.session.choice
        found: dict[str, Callable[[], None]] = {}

        def attempt(plane: Plane, options: Options) -> FitResult:
            return FitResult(plane, options).maximum if self.tab == "beat" else FitResult(plane, options)

        for label, options in (
            ("Share one Σ (LDA)", replace(self.options, model="lda")),
            (f"Use shrinkage {_SHRINKAGE}", replace(self.options, shrinkage=_SHRINKAGE)),
        ):
            if attempt(plane, options).model:
                found[label] = partial(self.set, **vars(options))
        # Last, because with too few rows it would throw real features away.
        trial, columns = self.fit, list[int]()
        unused = frozenset(range(plane.dataset.features.shape[1])) - set(plane.kept)
        while droppable := getattr(trial.failure, "droppable", ()):
            # A feature that takes a dropped one's place on an axis may be just as bad.
            columns += [trial.plane.columns[k] for k in droppable]
            trial = attempt(Plane(plane.dataset, choice.axes, unused.union(columns)), self.options)
        if columns and trial.model:
            names = ", ".join(plane.dataset.feature_names[k] for k in columns[:3])
            more = f" and {len(columns) - 3} more" * (len(columns) > 3)
            found[f"Leave out {plain(names)}{more}"] = partial(
                self.session.choose, left_out=unused.union(columns)
            )
        return found

    def apply(self, edit: Edit) -> None:
        """Move a parameter, a point or the view."""
        if edit.kind in ("mean", "cov", "priors") and self.tab == "beat":
            self._keep_attempt(edited(self.attempt, edit))
        else:
            self.session.apply(edit)

    def picture(self, aspect: float, *, at_rest: bool) -> Json:
        """The points, the fitted classes and their boundary, and the open table."""
        fit, picture = self.fit, self.session.picture(aspect)
        window, truth = picture["window"], fit.plane.dataset.truth
        picture["readouts"] = self._readouts()
        if truth and len(fit.plane.columns) == 2:
            picture["curves"].append(drawing.curve(truth, window, "wide", "Bayes"))
        if not fit.model:
            return picture
        shown, wrong = fit.plane.flattened(fit.model), fit.wrong[fit.plane.rows]
        picture["label"] = "fitted" * bool(picture["curves"])
        if self.tab == "beat" and not self.obstacle():
            best, shown, family = shown, self.attempt.model, fit.options.family
            wrong = shown.predict_indices(fit.plane.points) != fit.classes[fit.plane.rows]
            moved = not np.array_equal(best.discriminants(best.means), shown.discriminants(best.means))
            picture |= {"handles": ["mean", "shape"], "tied": family.shared, "form": family.covariance}
            picture |= {"label": "yours" * moved, "hint": "Drag a mean or an ellipse"}
            picture["curves"] = [drawing.curve(best, window, "dotted", "maximum")] * moved
        elif self.fan and truth and fit.plane.population:
            self._fan_window = window if at_rest or not self._fan_window else self._fan_window
            picture["fan"] = fan(self.session.unmoved, fit.plane.population, self.options, self._fan_window)
        classes = zip(drawing.gaussians(shown), fit.counts.tolist(), strict=True)
        picture["classes"] = [
            c | {"unseen": not count, "flat": len(fit.plane.columns) == 1} for c, count in classes
        ]
        picture["wrong"] = np.flatnonzero(wrong).tolist()
        picture["arcs"] = drawing.arcs(shown, window) if fit.shows_boundary else []
        picture["undecided"] = not fit.shows_boundary
        return picture

    def _readouts(self) -> dict[str, str]:
        fit, details = self.fit, ""
        if not fit.model or self.tab == "compare":
            details = readouts.comparison(fit)
        elif self.tab == "estimates":
            details = readouts.estimates(fit, fit.model)
        elif self.tab == "confusion":
            details = readouts.confusion(fit)
        elif not self.obstacle():
            return readouts.likelihood(fit, fit.model, self.attempt.model)
        return {"verdict": readouts.verdict(fit), "details": details}

    def query(self) -> Query:
        """The keys of the data and of the options."""
        shown = {"tab": [self.tab] * (self.tab != "estimates"), "fan": ["1"] * self.fan}
        options = options_query(self.options, len(self.session.dataset.class_names))
        # Means and covariances would tell of a table's contents, which stay out of links.
        if self.session.choice.source != "table":
            shown["try"] = [write_numbers((*c.mean, *c.cov, c.prior)) for c in self._dragged_classes()]
        if self.options.prior_rule != "shares":
            options = {**options, **self._priors.query()}
        return {**self.session.query(), **options, **{key: value for key, value in shown.items() if value}}

    def open(self, query: Query) -> None:
        """Take the data, the options and the dragged parameters from a link."""
        options, tab = read_options(query), read_choice_of(query, "tab", TABS)
        with_fan, spare = read_text(query, "fan") == "1", self.session.tried(query)
        given, count = len(options.prior_values), len(spare.dataset.class_names)
        # Priors that name their table are simply not applied to another.
        if given not in (0, count) and not (spare.choice.source == "table" and "classes" in query):
            raise InputError(
                f"It gives {given} numbers for the priors of {count} classes. Give one for each."
            )
        dragged = _read_dragged(query, spare, options.model)
        self.session.open(query)
        self._options, self.tab, self.fan = options, tab, with_fan
        self._priors.open((options.prior_rule, options.prior_values), query)
        if dragged or self.session.choice.source != "table":
            self._dragged = _Dragged(self.session.plane, options.model, dragged)

    def rerun_key(self) -> Hashable:
        """What the controls show."""
        return (
            self.session.rerun_key(),
            str(self.fit.failure),
            self.obstacle(),
            self.options,
            self.tab,
            self.fan,
        )


def _read_dragged(query: Query, session: DataSession, model: str) -> tuple[Gaussian, ...]:
    """The dragged parameters in a link, checked on a spare desk as if they had been dragged there."""
    rows = read_rows(query, "try", 6)
    if not rows:
        return ()
    board = FitBoard(session)
    board.options, board.tab = Options(model), "beat"
    best = board.as_scene()
    if len(rows) != len(best.classes):
        raise InputError(f"It has {len(rows)} of “try” for {len(best.classes)} classes. Give one for each.")
    board._keep_attempt(with_parameters(best, [number for row in rows for number in row]))
    return board._dragged_classes()
