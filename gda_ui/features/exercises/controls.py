"""The native controls of the Exercises page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from gda_ui.features.exercises.answer_preview import reading
from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.exercise import CASES, Exercise
from gda_ui.features.exercises.feedback import MESSAGES
from gda_ui.features.exercises.sheets import MOST_VARIANTS, key_document, sheet_document, variants
from gda_ui.solution.screen import show_lines, show_steps
from gda_ui.solution.steps import solution_steps
from gda_ui.storage_controls import clear_menu
from gda_ui.text.markup import notice, plain
from gda_ui.widgets import bound, quiet_button

# A form would give Enter this meaning, but it sends nothing until then, so a draft could not be kept.
_ENTER_CHECKS = """export default () => {
  globalThis.gdaEnterChecks ??= (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target.closest("[class*=st-key-answer-]"))
      setTimeout(() => document.querySelector(".st-key-check button")?.click());
  };
  document.addEventListener("keydown", globalThis.gdaEnterChecks, true);
};"""


def exercise_picker(board: ExerciseBoard) -> None:
    """The case, and the next problem in it."""
    st.segmented_control(
        "Case",
        CASES,
        format_func="Case {}".format,
        required=True,
        label_visibility="collapsed",
        **bound(
            "exercise-case",
            board.exercise.case,
            lambda case: board.choose(replace(board.exercise, case=case)),
        ),
    )
    quiet_button("Next problem", "skip_next", lambda: board.choose(board.exercise.following()))


def sheet_menu(board: ExerciseBoard) -> None:
    """A teacher's downloads. Each is written only when it is asked for."""
    first = board.exercise
    with st.popover("Sheet for a class", icon=":material/print:", type="tertiary", size="medium"):
        count = st.slider("Problems, starting with this one", 1, MOST_VARIANTS, 6)
        mixed = st.toggle("Mix the three cases")

        def written(write: Callable[[list[Exercise]], str]) -> str:
            return write(variants(first, count, mixed=mixed))

        for label, name, write in (
            ("Download the sheet", "exercises.tex", sheet_document),
            ("Download the answer key", "answer-key.tex", key_document),
        ):
            st.download_button(
                label,
                partial(written, write),
                name,
                "application/x-tex",
                icon=":material/download:",
                on_click="ignore",
                width="stretch",
            )
        st.caption("Both are LaTeX files.")


def statement(board: ExerciseBoard) -> None:
    """The question."""
    with st.container(key="statement", gap="xsmall"):
        show_lines(board.exercise.statement)


def answer_form(board: ExerciseBoard) -> None:
    """The field for the equation. Each exercise has its own."""
    exercise = board.exercise
    key = f"answer-{exercise.case}-{exercise.seed}"
    # Only a text that came from the storage is written, as a write would undo what is being typed.
    if board.text != st.session_state.get(key, ""):
        st.session_state[key] = board.text
    text = st.text_input(
        "Your equation",
        key=key,
        placeholder="such as x2 = 3/2 x1^2 - x1 + ln(2)",
        autocomplete="off",
        live=True,
        on_change=lambda: board.progress.keep_draft(exercise, st.session_state[key]),
    )
    # After a restart of the server, the browser sends its text again without a callback.
    if text != board.text:
        board.progress.keep_draft(exercise, text)
    with st.container(horizontal=True):
        st.button("Check", key="check", type="primary", on_click=lambda: board.check(st.session_state[key]))
        st.button("Show the solution", on_click=board.reveal, disabled=board.revealed)
        with st.container(key="enter-checks"):
            st.components.v2.component("gda_enter_checks", js=_ENTER_CHECKS)(key="enter-listener")


def progress_menu(board: ExerciseBoard) -> None:
    """What is solved, and the way to start again."""
    clear_menu(
        "Clear answers",
        "Your answers are kept in this browser. Which should it forget?",
        {
            "This problem’s": lambda: board.progress.forget(board.exercise),
            "All of them": board.progress.forget_all,
        },
        key="clear-answers",
    )
    if board.result.solved:
        st.badge("Solved", icon=":material/check:", color="green")
    if count := board.progress.count_solved(board.exercise.case):
        st.caption(f"Solved in Case {board.exercise.case}: {count}", width="content")


def feedback(board: ExerciseBoard) -> None:
    """How the answer was read and marked, then the solution if it is revealed."""
    with st.container(key="feedback", gap="xsmall"):
        if board.fault:
            st.html(notice(board.fault))
        elif board.attempt:
            answer, finding = board.attempt
            if finding == "right":
                st.success(f"**Right.** {MESSAGES[finding]}")
            else:
                st.warning(f"**Not yet.** {MESSAGES[finding]}")
            show_lines(reading(answer))
            for note in answer.notes:
                st.caption(plain(note))
        else:
            st.caption(
                "Any form of the equation counts. Use fractions, ln and sqrt, or round to three digits. "
                "For two lines, write “or” between them."
            )
    if board.revealed:
        # The statement above is the first step.
        show_steps(solution_steps(board.scene, probe=False)[1:])
