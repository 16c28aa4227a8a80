"""Several fitted boundaries on one stage."""

import math
from collections.abc import Hashable
from html import escape

from gda import InputError
from gda.classifier import Classifier
from gda.geometry.embedding import exponentiated_boundary, extruded_boundary
from gda.regression.logistic import outlying_row
from gda.regression.sigmoids import Sigmoids, sigmoids
from gda.simulation.populations import LogNormal
from gda_ui.data.class_setting import ClassSetting
from gda_ui.data.scenarios import SCENARIOS
from gda_ui.data.session import DataSession
from gda_ui.features.fit.board import FitBoard
from gda_ui.features.logistic import readouts
from gda_ui.features.logistic.models import MODELS, ModelComparison
from gda_ui.links.query import Query, read_choice_of, read_row, read_text, write_numbers
from gda_ui.scene.scene import MOST_CLASSES, Scene
from gda_ui.scene.view import View, view_around
from gda_ui.stage import drawing
from gda_ui.stage.board import Edit, Json

TABS = {"table": "Models", "sigmoid": "Sigmoids", "curves": "Learning curves"}
_USUAL = ("lda", "qda", "naive-bayes", "logistic")
STEEPER = 10
_LINEAR = ("lda", "logistic")
_FIRST_PAIR = (0, 1)


class LogisticBoard:
    """The data, the models on show, and the open view."""

    name = "logistic"

    def __init__(self, session: DataSession) -> None:
        self.session = session
        self.shown: tuple[str, ...] = _USUAL
        self.tab = "table"
        self._pair = ClassSetting(session, _FIRST_PAIR)

    @property
    def field(self) -> ModelComparison:
        """The contenders on the present data."""
        plane = self.session.plane
        return self.session.remember(
            "field", plane, lambda: ModelComparison(plane.features, plane.dataset.classes, plane.population)
        )

    @property
    def unmoved(self) -> ModelComparison:
        """The contenders as they were before any point was moved."""
        rows = self.session.unmoved
        return self.session.remember(
            "unmoved field", rows, lambda: ModelComparison(rows.features, rows.classes, None)
        )

    @property
    def pair(self) -> tuple[int, int]:
        """The two classes of the sigmoid view."""
        pair = self._pair.get()
        return pair if pair[1] < len(self.session.dataset.class_names) else _FIRST_PAIR

    def choose_pair(self, pair: tuple[int, int]) -> None:
        """Pick them."""
        self._pair.set(pair)

    def show(self, keys: list[str]) -> None:
        """Pick the models on show."""
        self.shown = tuple(key for key in MODELS if key in keys)

    def start(self, scenario: str | None) -> None:
        """Open a scenario, with only the models that it is about."""
        self.session.use_source(scenario or "sample")
        self.shown = _models_for(scenario)

    def throw_a_point(self) -> None:
        """Move one correctly classified point far out on its own side, and keep it in view."""
        field = self.field
        row, point = outlying_row(field.features, field.classes, field.model("lda"))
        # Rounded beside the distance thrown, which may be tiny beside the coordinates.
        places = [2 - math.floor(math.log10(spread)) for spread in field.features.std(0)]
        self.session.apply(Edit("point", row, tuple(map(round, point.tolist(), places))))
        # A little beyond the point, so that it is not on the edge.
        view, (x, y) = self.session.view, point + 0.1 * (point - field.features.mean(0))
        wider = view_around((min(view[0], x), min(view[2], y)), (max(view[1], x), max(view[3], y)))
        self.session.apply(Edit("view", value=wider))

    def sigmoids(self) -> Sigmoids:
        """The two posteriors along LDA's normal, with the drawn points of the pair; or InputError.

        For separable classes a third, steeper one shows where logistic regression is heading.
        """
        plane = self.session.plane
        unlike = plane.stretched or plane.projection is not None
        implied, (w, b) = self.field.weights(self.pair)
        rules = [implied, (w, b), *[(STEEPER * w, STEEPER * b)] * self._splits_pair()]
        return sigmoids(rules, plane.features[plane.rows_of(self.pair)], standardise=unlike)

    def as_scene(self) -> Scene:
        """The LDA fit as a scene, or InputError with the reason that it cannot be one."""
        return FitBoard(self.session).as_scene()

    def apply(self, edit: Edit) -> None:
        """Move a point or the view."""
        self.session.apply(edit)

    def picture(self, aspect: float, *, at_rest: bool) -> Json:  # noqa: ARG002
        """The points and every boundary on show."""
        picture, field = self.session.picture(aspect), self.field
        window = picture["window"]
        if not self.session.plane.projection:
            picture["curves"] = [*self._references(window), *self._curves(field, self.shown, window)]
        picture |= {"classes": self.session.plane.legend(), "undecided": True}
        picture["wrong"] = [row for _, row in self.session.choice.moved] * self.session.has_moves
        if picture["hint"]:
            picture["hint"] = "Drag one point far away, and watch the lines"
        return picture | {
            "readouts": {"verdict": readouts.verdict(field, self._notes()), "details": self._details()}
        }

    def _curves(self, field: ModelComparison, keys: tuple[str, ...], window: View) -> list[Json]:
        curves = []
        for key in keys:
            model, look = field.fit(key), MODELS[key]
            if isinstance(model, Classifier):
                traced = (
                    drawing.arcs(model, window)
                    if field.features.shape[1] == 2
                    else drawing.packed(extruded_boundary(model, window), window)
                )
                curves.append(
                    {"arcs": traced, "stroke": look.stroke, "label": look.name, "colour": look.colour}
                )
        return curves

    def _references(self, window: View) -> list[Json]:
        """The Bayes boundary, and LDA's line before points were moved."""
        dataset, curves = self.session.dataset, []
        if not self.session.plane.population:
            return []
        if dataset.truth:
            curves.append(drawing.curve(dataset.truth, window, "wide", "Bayes"))
        elif isinstance(dataset.population, LogNormal):
            traced = exponentiated_boundary(dataset.population.logged.model, window)
            curves.append({"arcs": drawing.packed(traced, window), "stroke": "wide", "label": "Bayes"})
        if self.session.has_moves and "lda" in self.shown:
            before = self._curves(self.unmoved, ("lda",), window)
            curves += [curve | {"stroke": "thin", "label": "LDA before"} for curve in before]
        return curves

    def _notes(self) -> list[str]:
        session, plane = self.session, self.session.plane
        scenario = SCENARIOS.get(session.choice.source)
        notes = [readouts.separation(self.field), *map(escape, plane.caveats())]
        if plane.projection:
            notes.insert(
                0, f"<b>The boundaries are in {len(plane.columns)} dimensions, so none is drawn.</b>"
            )
        if isinstance(self.field.fit("lda"), InputError):
            return [escape(self.field.refusal("lda")), *notes]
        if session.has_moves and len(self.field.present) == 2:
            return [readouts.swing(self.unmoved, self.field), *notes]
        if scenario and session.choice.size == scenario.size and plane.population:
            if scenario is not SCENARIOS["separable"]:
                return [escape(scenario.notice), *notes]
            # Another sample of these classes may overlap.
            if notes[0]:
                return [escape(scenario.notice), *notes[1:]]
        if not any(notes):
            return ["LDA and logistic regression both draw straight lines, but they choose them differently."]
        return notes

    def _details(self) -> str:
        if self.tab == "table":
            return readouts.summary(self.field, self.shown)
        if self.tab != "sigmoid":
            return ""
        try:
            return readouts.weights(*self.field.weights(self.pair), self.pair, separable=self._splits_pair())
        except InputError:
            return ""

    def _splits_pair(self) -> bool:
        """Whether the logistic line makes no mistake between the pair's points."""
        field, (w, b) = self.field, self.field.weights(self.pair)[1]
        first, second = (field.features[field.classes == k] @ w + b for k in self.pair)
        return bool(first.max() < 0 < second.min() and readouts.separation(field))

    def query(self) -> Query:
        """The keys of the data, the models on show, the open view and the sigmoids' pair."""
        query = dict(self.session.query())
        if self.shown != _USUAL:
            query["show"] = [",".join(self.shown)]
        if self.tab != "table":
            query["tab"] = [self.tab]
        # While its table is not open, the pair waits in the link.
        pair = self.pair if len(self.session.dataset.classes) else self._pair.get()
        if pair != _FIRST_PAIR:
            query |= {"sigmoid": [write_numbers(k + 1 for k in pair)], **self._pair.query()}
        return query

    def open(self, query: Query) -> None:
        """Take them from a link."""
        tab, keys, pair = read_choice_of(query, "tab", TABS), _read_shown(query), self._read_pair(query)
        self.session.open(query)
        self.show(keys)
        self.tab = tab
        self._pair.open(pair, query)

    def _read_pair(self, query: Query) -> tuple[int, int]:
        numbers = read_row(query, "sigmoid", 2)
        if numbers is None:
            return _FIRST_PAIR
        spare, (i, j) = self.session.tried(query), sorted(numbers)
        count = MOST_CLASSES if spare.choice.source == "table" else len(spare.dataset.class_names)
        if i % 1 or j % 1 or not 1 <= i < j <= count:
            raise InputError(f"“sigmoid” must be two different classes from 1 to {count}, such as 1,2.")
        return int(i) - 1, int(j) - 1

    @property
    def curves_key(self) -> Hashable:
        """All that the learning curves depend on. They draw their own samples of a known population."""
        session = self.session
        if not session.plane.population:
            return session.plane, self.shown
        return session.choice.source, session.choice.logged, session.history.scene.classes, self.shown

    def rerun_key(self) -> Hashable:
        """What the controls show, and what the open chart depends on."""
        charted: Hashable = None
        if self.tab == "sigmoid":
            charted = self.session.dataset, self.pair
        elif self.tab == "curves":
            charted = self.curves_key
        return self.session.rerun_key(), charted, self.shown, self.tab


def _models_for(source: str | None) -> tuple[str, ...]:
    """The models that a scenario is about, or the usual ones for other data."""
    if source not in SCENARIOS:
        return _USUAL
    return ("lda", "qda", "logistic") if source == "unequal" else _LINEAR


def _read_shown(query: Query) -> list[str]:
    listed = read_text(query, "show")
    if listed is None:
        # A link that only names a scenario opens as its button does. One from the address bar has
        # a scene, and leaves “show” out when the usual models are on show.
        only_named = "mean" not in query and "n" not in query
        return list(_models_for(read_text(query, "data")) if only_named else _USUAL)
    keys = list(filter(None, listed.split(",")))
    if not set(keys) <= set(MODELS):
        raise InputError(f"“show” can list only these: {', '.join(MODELS)}.")
    return keys
