"""A room as one student last fetched it. The store is read on joining and on a tap, never by itself."""

from collections.abc import Hashable
from dataclasses import replace
from html import escape

from gda import InputError
from gda.messages import Message
from gda_ui.features.room.plots import LessonPlots, Plot, ScenePlot, own_boundary_marks, starting_boundary
from gda_ui.links import Query, RoomKeys
from gda_ui.rooms import Answer, RoomStore, Round, StoreError, StudentView
from gda_ui.scene import DEFAULT_SCENE
from gda_ui.stage import Picture, Storage
from gda_ui.stage.edits import Edit, MoveSegment, MoveThreshold, ResetView, SetView
from gda_ui.text import join_sentences, tr

# What is typed goes into the address bar. This is far more than a code with its spaces.
_MAX_TYPED_LENGTH = 40
_NOT_MOVED = Message("Nothing was sent. Drag the boundary to where you think it belongs first.")


class RoomBoard:
    """Only its picture and what the page writes reach the browser. The question itself holds the answer."""

    name = "room"

    def __init__(self, store: RoomStore, storage: Storage, lesson_plots: LessonPlots) -> None:
        self._store, self._storage, self._lesson_plots = store, storage, lesson_plots
        self._taps = 0
        self.join("")

    def join(self, code: str) -> None:
        """Go to the room with this typed code, or with an empty one leave the room."""
        self.code = code.strip()[:_MAX_TYPED_LENGTH]
        self.problem = ""  # a Message on why the last tap failed
        self._view: StudentView | None = None
        self._fetched_for: str | None = None  # the id of the browser
        self._plot: Plot | None = None
        self._moved: Answer | None = None  # where the student has dragged the boundary
        self._found_nothing_new = False

    @property
    def view(self) -> StudentView | None:
        """None outside a room. The first fetch waits for the browser's id, which comes after the page."""
        if self._storage.browser_id() != self._fetched_for:
            self._fetch()
        return self._view

    @property
    def is_joining(self) -> bool:
        return bool(self.code) and self.view is None and not self.problem

    @property
    def round(self) -> Round | None:
        return self.view.round if self.view else None

    @property
    def answer(self) -> Answer | None:
        """The answer that was counted."""
        return self.view.answer if self.view else None

    @property
    def is_sent(self) -> bool:
        """Whether the answer on the screen is the one that was counted."""
        return self.answer is not None and self._boundary == self.answer

    @property
    def has_plot(self) -> bool:
        return self.view is not None and self._plot is not None

    def refresh(self) -> None:
        self._taps += 1
        before = self._progress()
        self._fetch()
        self._found_nothing_new = not self.problem and self._progress() == before

    def send(self, round_number: int, answer: Answer) -> None:
        """Answer the round that was on the screen. If that is refused, show what the room is doing now."""
        self._taps += 1
        if self.view is None or self._fetched_for is None:
            return
        self.problem, self._found_nothing_new = "", False
        try:
            self._show(self._store.answer(self.code, self._fetched_for, round_number, answer))
        except InputError as error:
            self._fetch()
            self.problem = error.message

    def send_boundary(self, round_number: int) -> None:
        # Lines that nobody moved would pile up on the projector, as if many students agreed.
        if self._boundary is None:
            self._taps += 1
            self.problem = _NOT_MOVED
        else:
            self.send(round_number, self._boundary)

    def _fetch(self) -> None:
        browser = self._storage.browser_id()
        if browser and self.code:
            self.problem, self._found_nothing_new = "", False
            try:
                self._show(self._store.visit(self.code, browser))
            except StoreError as error:
                self.problem = error.message  # The room is still there, so the question stays.
            except InputError as error:
                self.problem, self._view = error.message, None
        self._fetched_for = browser

    def _show(self, view: StudentView) -> None:
        before, now = self._view.round if self._view else None, view.round
        self._view, self.code = view, view.code
        if now is None:
            self._plot = None
        elif before is None or before.question != now.question:
            self._plot, self._moved = self._new_plot(now), None
        elif (before.state == "revealed") != (now.state == "revealed"):
            self._plot = self._new_plot(now)

    def _new_plot(self, asked: Round) -> Plot | None:
        revealed = asked.state == "revealed"
        if prediction := asked.question.prediction:
            return self._lesson_plots(prediction.lesson, prediction.step, revealed=revealed)
        return ScenePlot(asked.question, revealed=revealed)

    def _progress(self) -> Hashable:
        return (self.round.number, self.round.state, self.answer) if self.round else None

    @property
    def _is_placing(self) -> bool:
        return self.round is not None and (self.round.question.kind, self.round.state) == ("boundary", "open")

    @property
    def _boundary(self) -> Answer | None:
        """The student's own boundary, sent or not. Once the question has closed, only a sent one."""
        return self._moved if self._is_placing and self._moved is not None else self.answer

    def apply(self, edit: Edit) -> None:
        """Pan, zoom, or move the boundary. Any other edit comes late from an earlier question."""
        match edit:
            case SetView() | ResetView() if self._plot:
                self._plot.move_view(edit)
            case MoveSegment(start, end):
                self._move((start, end))
            case MoveThreshold(at=at):
                self._move(at)

    def _move(self, boundary: Answer) -> None:
        if self.round and self._is_placing:
            self._moved, self._found_nothing_new = self.round.question.checked(boundary), False
            if self.problem is _NOT_MOVED:
                self.problem = ""

    def picture(self, aspect: float, *, at_rest: bool) -> Picture:  # noqa: ARG002
        # The count makes every tap's reply differ from the last, so the browser knows that it has come.
        status = f'<p role="status" data-testid="room-status" data-taps="{self._taps}">'
        readouts = {"room-status": f"{status}{escape(self._status())}</p>"}
        if self.round is None or self._plot is None:
            return Picture(view=DEFAULT_SCENE.view, window=DEFAULT_SCENE.view, readouts=readouts)
        question, picture, boundary = self.round.question, self._plot.picture(aspect), self._boundary
        if self._is_placing and boundary is None:
            boundary = starting_boundary(question)
        if question.kind == "boundary" and boundary is not None:
            picture = picture.with_marks(*own_boundary_marks(question, boundary, draggable=self._is_placing))
        return replace(picture, readouts=readouts, revision=f"{self.code} {self.round.number}")

    def _status(self) -> str:
        """Whether the answer has been counted, and what to do next."""
        if self.view is None:
            return ""
        return join_sentences(tr("Nothing new yet.") if self._found_nothing_new else "", self._next_step())

    def _next_step(self) -> str:
        asked, has_answered = self.round, self.answer is not None
        if asked is None:
            return tr("You are in. Tap Refresh when the lecturer asks a question.")
        if asked.state == "revealed":
            return tr("Tap Refresh when the lecturer asks the next question.")
        if asked.state == "closed":
            if has_answered:
                return tr("The question has closed, and your answer counts. Tap Refresh after the reveal.")
            return tr("The question closed before you answered. Tap Refresh after the reveal.")
        if self.is_sent:
            return tr("✓ Sent. You can change it until the question closes. Tap Refresh after the reveal.")
        if has_answered:
            return tr("You have moved it. Your earlier answer counts until you send this one.")
        if self._moved is not None:
            return tr("Not sent yet.")
        if not self._is_placing:
            return tr("Tap an answer. Nobody sees who gave it.")
        if asked.question.shown_scene.dimension == 1:
            return tr("Drag the threshold by its dot, and then send it.")
        return tr("Drag the line by its three dots, and then send it.")

    def query(self) -> Query:
        """Only the code. Neither the answer nor the browser's id is ever part of a link."""
        return RoomKeys.code.write(self.code)

    def open(self, query: Query) -> None:
        code = RoomKeys.code.read(query)
        if code != self.code:
            self.join(code)

    def rerun_key(self) -> Hashable:
        return self._progress(), self.view is None, self.is_sent, self.code, self.problem
