"""The student's place in the lessons, and that step's stage."""

from collections.abc import Hashable
from contextlib import suppress
from html import escape

import numpy as np

from gda import InputError
from gda.checks import Floats
from gda_ui.features.lessons import marks
from gda_ui.features.lessons.demo import Demo, changeable_keys
from gda_ui.features.lessons.lesson import Lesson, LessonStep
from gda_ui.features.lessons.progress import NO_GUESS, Progress
from gda_ui.features.lessons.readouts import facts_html, likelihood_table
from gda_ui.links.query import Query, read_choice_of, read_whole
from gda_ui.scene.scene import Scene
from gda_ui.stage.board import Edit, Json
from gda_ui.stage.old_picture import old_picture  # ALIAS
from gda_ui.storage import Storage
from gda_ui.text.markup import headline

_EDITS = {"priors": ("priors",), "cards": ("mean", "cov", "prior", "name")}
_HINTS = {"mean": "a mean", "shape": "a dot on an ellipse", "probe": "the probe", "point": "a point"}


def _unturned(classes: Floats) -> Floats:
    """Each class's mean, total variance and prior. Even in a turn, these stay between a sweep's stops."""
    x, y, across, _, up, prior = np.moveaxis(classes, -1, 0)
    return np.stack([x, y, across + up, prior], -1)


class LessonBoard:
    """One step at a time, with only the controls that it offers."""

    name = "lessons"

    def __init__(self, lessons: tuple[Lesson, ...], storage: Storage | None = None) -> None:
        self.lessons = lessons
        self.progress = Progress(storage or Storage())
        self._path = [(lesson, step) for lesson in lessons for step in lesson.steps]
        self._begin(*self._path[0])

    def _begin(self, lesson: Lesson, step: LessonStep) -> None:
        self.lesson, self.step = lesson, step
        # What the link says. Progress fills in the rest, so its late arrival does not change the address.
        self._guess: int | None = None
        self._lines: int | None = None
        self.reset()

    def go(self, lesson: Lesson, step: LessonStep) -> None:
        """Leave this step, and take up another where the student left it."""
        self._record()
        self._begin(lesson, step)
        self._guess, self._lines = self.guess, self.lines
        if not self.neighbour(1):
            # There is no Next to finish the very last step with.
            self.progress.record_reading(lesson, step)

    def clear_progress(self, lesson: Lesson | None = None) -> None:
        """Forget what was done in one lesson, or in all, and go to the start of this one."""
        self.progress.clear(lesson)
        self._begin(self.lesson, self.lesson.steps[0])

    def _record(self) -> None:
        self.progress.record(self.lesson, self.step, self.guess, self.lines, solved=self.solved)

    def reset(self) -> None:
        """Put the stage back as the step began."""
        self._show(self.step.new_demo())
        self._start = self.demo.query()

    def _show(self, demo: Demo) -> None:
        self.demo = demo
        # The pages for data frame their points themselves, whatever a link's view says.
        if demo.stage != "scene" and "view" in self.step.scene:
            with suppress(InputError):
                demo.board.apply(Edit("view", value=demo.history.scene.view))

    def neighbour(self, offset: int) -> tuple[Lesson, LessonStep] | None:
        """The step so far ahead, across lessons."""
        at = self._path.index((self.lesson, self.step)) + offset
        return self._path[at] if 0 <= at < len(self._path) else None

    @property
    def guess(self) -> int | None:
        """The prediction made, if any."""
        return self.progress.guess(self.lesson, self.step) if self._guess is None else self._guess

    @property
    def lines(self) -> int:
        """How many lines of the derivation are shown."""
        return self.progress.lines(self.lesson, self.step) if self._lines is None else self._lines

    @property
    def place(self) -> str:
        """The step and how far it has got. Next changes it."""
        return f"{self.lesson.id}-{self.step.id}-{self.guess}-{self.lines}"

    @property
    def predicting(self) -> bool:
        """Whether the answer is still hidden."""
        return self.step.prediction is not None and self.guess is None

    @property
    def unfolding(self) -> bool:
        """Whether the derivation has more lines."""
        return self.lines < len(self.step.derivation)

    @property
    def solved(self) -> bool:
        """Whether the stage meets the challenge."""
        challenge = self.step.challenge
        return challenge is not None and all(claim.holds(self.demo) for claim in challenge.goal)

    @property
    def scene(self) -> Scene:
        """The classes on the stage, or InputError."""
        return self.demo.scene

    def choose(self, guess: int) -> None:
        """Commit to a prediction."""
        if self.predicting:
            self._guess = guess
            self._record()

    def forward(self) -> None:
        """As a slide does: show the answer, or the next line, or else the next step."""
        if self.predicting:
            self.choose(NO_GUESS)
        elif self.unfolding:
            self._lines = self.lines + 1
            self._record()
        elif ahead := self.neighbour(1):
            self.progress.record_reading(self.lesson, self.step)
            self.go(*ahead)

    def back(self) -> None:
        """Go to the step before."""
        if behind := self.neighbour(-1):
            self.go(*behind)

    def apply(self, edit: Edit) -> None:
        """Make an edit. One that is not on offer is a straggler from the last step, and is dropped."""
        if edit.kind in ("view", "fit") or (not self.predicting and self._offers(edit)):
            self.demo.board.apply(edit)
            if edit.final:
                self._record()

    def _offers(self, edit: Edit) -> bool:
        step = self.step
        if edit.kind == "classes" and step.sweep:
            stops = np.array(step.sweep.stops)
            if len(edit.value) != stops[0].size:
                return False
            ends = _unturned(stops)
            now = _unturned(np.reshape(edit.numbers(stops[0].size), stops[0].shape))
            return np.allclose(np.clip(now, ends.min(0), ends.max(0)), now)
        handle = "shape" if edit.kind == "cov" else edit.kind
        in_slot = any(edit.kind in _EDITS.get(slot, ()) for slot in step.slots)
        return in_slot or handle in step.handles or f"{handle}-{edit.k}" in step.handles

    def picture(self, aspect: float, *, at_rest: bool) -> Json:
        """The demo, less what the step hides."""
        step, picture = self.step, old_picture(self.demo.board.picture(aspect, at_rest=at_rest))
        kinds = dict.fromkeys(_HINTS[handle.partition("-")[0]] for handle in step.handles)
        picture |= {"handles": step.handles, "hint": f"Drag {' or '.join(kinds)}" * bool(kinds)}
        if step.stage == "scene":
            if len(set(self.scene.priors)) == 1:
                # The ghost of equal priors would lie under the boundary.
                picture.pop("ghost", None)
            if not self.predicting:
                picture |= marks.least_risk(self.scene, picture["window"])
        if "rings" in picture:
            picture["rings"] = marks.named_rings(masses=not self.predicting)
        picture["classes"] = [
            c | {"unseen": True} if k in (set(range(self.demo.class_count)) - step.shown_classes) else c
            for k, c in enumerate(picture["classes"])
        ]
        if not {"probe", "likelihoods"} & {*step.handles, *step.slots}:
            picture.pop("probe", None)
        if self.demo.class_count > 2 and "pair" not in step.scene and "construction" not in picture["layers"]:
            picture["pair"] = []
        if not step.shows_boundary:
            picture["undecided"] = True
            picture["readouts"]["probe-label"] = "probe"
        if self.predicting:
            return self._concealed(picture)
        picture["curves"] += marks.curves(step, self.demo, picture["window"])
        if "likelihoods" in step.slots:
            picture["readouts"]["likelihoods"] = likelihood_table(self.scene)
        if step.sweep:
            picture["sweep"] = step.sweep._asdict()
        verdict = (
            facts_html(step.facts, self.demo, picture) if step.facts else self._banner(self.lesson.title)
        )
        picture["readouts"] |= {"verdict": verdict, "challenge": self._challenge_status()}
        return picture

    def _concealed(self, picture: Json) -> Json:
        """The picture without anything that would give the answer away."""
        picture |= {"handles": [], "hint": ""}
        picture["readouts"] = {"verdict": self._banner("Predict, then look")}
        if self.step.prediction and self.step.prediction.keep_boundary:
            return picture
        picture = {
            key: part for key, part in picture.items() if key not in ("ghost", "rings", "wrong", "fan")
        }
        picture |= {"undecided": True, "arcs": [], "curves": [], "layers": [], "label": ""}
        return picture if self.step.stage == "scene" else picture | {"classes": []}

    def _banner(self, text: str) -> str:
        return headline((f"Lesson {self.lessons.index(self.lesson) + 1}", escape(text), "banner"))

    def _challenge_status(self) -> str:
        if not self.step.challenge:
            return ""
        if self.solved:
            solved, words = "true", "✓ Solved. Well done!"
        elif self.progress.solved(self.lesson, self.step):
            solved, words = "earlier", "✓ Solved earlier. You can try it again."
        else:
            solved, words = "false", "Not there yet"
        return f'<p role="status" data-testid="challenge" data-solved="{solved}">{words}</p>'

    def changes(self) -> Query:
        """What the student has changed on the stage."""
        now = changeable_keys(self.demo.query())
        return {key: values for key, values in now.items() if values != self._start.get(key)}

    def query(self) -> Query:
        """The step, how far it has got, and any changes."""
        query = {"lesson": [self.lesson.id], "step": [self.step.id]}
        if self._guess is not None:
            query["guess"] = [str(self._guess)]
        if self._lines is not None and self._lines > 1:
            query["line"] = [str(self._lines)]
        return {**query, **self.changes()}

    def open(self, query: Query) -> None:
        """Go to a link's step."""
        lessons = {lesson.id: lesson for lesson in self.lessons}
        lesson = lessons[read_choice_of(query, "lesson", lessons)]
        steps = {step.id: step for step in lesson.steps}
        step = steps[read_choice_of(query, "step", steps)]
        guess, lines = read_whole(query, "guess", -1), read_whole(query, "line", 1)
        demo = step.new_demo().changed(changeable_keys(query))
        self._begin(lesson, step)
        self._show(demo)
        if "line" in query:
            self._lines = max(1, min(lines, len(step.derivation)))
        if step.prediction and NO_GUESS <= guess <= len(step.prediction.choices):
            self._guess = guess

    def rerun_key(self) -> Hashable:
        """What the panel shows."""
        charted = self.demo.session.data.dataset if "sigmoids" in self.step.slots else None
        return self.place, self.progress.finished(self.lesson, self.step), charted
