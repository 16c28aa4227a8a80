"""The words and the native controls of a step."""

from collections.abc import Callable

import streamlit as st

from gda import InputError
from gda_ui.editor.controls import resample_button, shared_history
from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.lesson import Challenge, Lesson, Prediction
from gda_ui.features.lessons.progress import LOOKED
from gda_ui.features.logistic.board import LogisticBoard
from gda_ui.features.logistic.charts import sigmoid_view
from gda_ui.stage.mount import follow_lesson, slot
from gda_ui.text.markup import plain
from gda_ui.text.palette import ROSE
from gda_ui.widgets import bound, quiet_button

# \gone{…} strikes a term out, in a colour that reads on both themes.
_MACROS = r"\def\gone#1{\textcolor{" + ROSE[1:] + r"}{\cancel{#1}}}"


def _lesson_label(board: LessonBoard, lesson: Lesson, *, with_count: bool) -> str:
    title = plain(f"{board.lessons.index(lesson) + 1}. {lesson.title}")
    finished, total = board.progress.count_finished(lesson), len(lesson.steps)
    if finished == total:
        return f"{title} ✓"
    return f"{title} ({finished} of {total} done)" if finished and with_count else title


def pickers(board: LessonBoard) -> None:
    """A choice of lesson, and of its steps. Those that are finished have a tick."""
    lessons, lesson = board.lessons, board.lesson
    titles = [_lesson_label(board, each, with_count=True) for each in lessons]
    titles.append(":material/delete_sweep: Clear progress…")
    numbers = [
        f"{number}✓" if board.progress.finished(lesson, step) else str(number)
        for number, step in enumerate(lesson.steps, 1)
    ]

    def begin() -> None:
        if (number := st.session_state["lesson-picker"]) < len(lessons):
            board.go(lessons[number], lessons[number].steps[0])

    chosen = st.menu_button(
        _lesson_label(board, lesson, with_count=False),
        range(len(titles)),
        format_func=titles.__getitem__,
        key="lesson-picker",
        on_click=begin,
        width=290,
    )
    st.segmented_control(
        "Step",
        range(len(lesson.steps)),
        format_func=numbers.__getitem__,
        required=True,
        label_visibility="collapsed",
        # A key for each step, or a message from mid-sweep would bring the last step's value back.
        # The labels are in it too, because the browser reports a choice by its label.
        **bound(
            f"step-picker-{lesson.id}-{board.step.id}-{'-'.join(numbers)}",
            lesson.steps.index(board.step),
            lambda n: board.go(lesson, lesson.steps[n]),
        ),
    )
    if chosen == len(lessons):
        _confirm_clearing(board)


@st.dialog("Clear progress?")
def _confirm_clearing(board: LessonBoard) -> None:
    st.markdown(
        "This browser keeps your predictions, solved challenges and ticks. "
        "Clear them to start afresh. That cannot be undone."
    )
    with st.container(horizontal=True):
        one = st.button("Clear this lesson", on_click=board.start_afresh, args=(board.lesson,))
        every = st.button("Clear all lessons", on_click=board.start_afresh)
        cancel = st.button("Cancel", type="tertiary")
    if one or every or cancel:
        st.rerun()


def stage_buttons(board: LessonBoard) -> None:
    """Start the step's stage again, or carry it to the Explorer."""
    quiet_button("Reset", "restart_alt", board.reset)
    if quiet_button("Open in Explorer", "open_in_new"):
        try:
            shared_history().open(board.scene)
        except InputError as error:
            st.toast(plain(str(error)))
        else:
            st.switch_page("app.py")


def step_body(board: LessonBoard) -> None:
    """The step's text, and whatever it asks of the student."""
    step = board.step
    follow_lesson(f"{board.lesson.id}/{step.id}", 0 if board.predicting else board.lines)
    with st.container(key="lesson-text"):
        st.subheader(step.title, anchor=False)
        st.markdown(step.text)
    if step.prediction:
        _prediction(board, step.prediction)
    if board.predicting:
        return
    if step.derivation:
        with st.container(key="derivation"):
            for line in step.derivation[: board.lines]:
                # Inline, because KaTeX then wraps a long line between its terms.
                st.markdown(f"{line.why}\n\n${_MACROS}{line.math}$")
    if step.challenge:
        _challenge(step.challenge, f"{board.lesson.id}-{step.id}")
    if step.sweep:
        slot("play")
    for name in step.slots:
        if name == "resample":
            resample_button(board.exhibit.session.resample)
        elif name == "sigmoids" and isinstance(board.exhibit.board, LogisticBoard):
            sigmoid_view(board.exhibit.board)
        else:
            slot(name)


def _prediction(board: LessonBoard, prediction: Prediction) -> None:
    right = board.guess == prediction.answer
    with st.container(key="prediction-right" if right else "prediction", gap="xsmall"):
        st.markdown(prediction.question)
        if board.predicting:
            for number, choice in enumerate(prediction.choices, 1):
                st.button(
                    choice, key=f"choice-{number}", on_click=board.choose, args=(number,), width="stretch"
                )
            return
        opening = (
            "**✓ Right.**"
            if right
            else "**Answer:**"
            if board.guess == LOOKED
            else "**Not quite.** The answer:"
        )
        st.markdown(f"{opening} {prediction.choices[prediction.answer - 1]}.\n\n{prediction.explanation}")


def _challenge(challenge: Challenge, place: str) -> None:
    with st.container(key="challenge", gap="xsmall"):
        st.markdown(f"**Challenge.** {challenge.task}")
        slot("challenge")
        # It opens in place, because a popover would cover the controls that it names.
        with st.expander("Hint", icon=":material/lightbulb:", type="compact", key=f"hint-{place}"):
            st.markdown(challenge.hint)


def _once(board: LessonBoard, move: Callable[[], None]) -> Callable[[], None]:
    """A callback that does nothing if the lesson has moved on since its button was drawn."""
    place = board.place

    def run() -> None:
        if board.place == place:
            move()

    return run


def navigation(board: LessonBoard) -> None:
    """Back, Next and the step counter. The page keys are what a presenter's clicker sends."""
    steps, ahead = board.lesson.steps, board.neighbour(1)
    if board.predicting:
        label = "Just show me"
    elif board.unfolding:
        label = "Next line"
    else:
        label = "The end" if not ahead else "Next" if ahead[0] is board.lesson else "Next lesson"
    with st.container(key="lesson-nav", horizontal=True, wrap=False, vertical_alignment="center"):
        # Each place has buttons of its own, so a late second click cannot count for the next place.
        st.container(key="back", width="content").button(
            "Back",
            key=f"back-from-{board.place}",
            on_click=_once(board, board.back),
            shortcut="PageUp",
            disabled=not board.neighbour(-1),
        )
        st.container(key="next").button(
            label,
            key=f"next-from-{board.place}",
            on_click=_once(board, board.forward),
            shortcut="PageDown",
            type="secondary" if board.predicting else "primary",
            disabled=not (ahead or board.predicting or board.unfolding),
            width="stretch",
        )
        st.html(
            f'<span data-testid="step-counter">Step {steps.index(board.step) + 1} of {len(steps)}</span>',
            width="content",
        )
