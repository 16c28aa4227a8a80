"""The Streamlit widgets of the Exercises page."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import streamlit as st

from gda_ui.editor import segments, titled_options
from gda_ui.features.exercises.board import Attempt, ExerciseBoard
from gda_ui.features.exercises.exercise import CASES, Exercise
from gda_ui.features.exercises.sheets import key_document, sheet_document, variants
from gda_ui.limits import MAX_SHEET_VARIANTS
from gda_ui.questions import FEEDBACK, answer_preview
from gda_ui.solution import show_paragraphs, show_solution, solution_steps
from gda_ui.text import escape_markdown, in_current_language, notice, tr, translate
from gda_ui.widgets import bound, clear_menu, quiet_button

# Enter presses the Check button. A form would do that too, but it sends no text until it is submitted,
# so a draft could not be saved.
_ENTER_CHECKS = """export default () => {
  globalThis.gdaEnterChecks ??= (event) => {
    if (event.key === "Enter" && event.target.closest("[class*=st-key-answer-]"))
      setTimeout(() => document.querySelector(".st-key-check button")?.click());
  };
  document.addEventListener("keydown", globalThis.gdaEnterChecks, true);
};"""


def exercise_picker(board: ExerciseBoard) -> None:
    def choose_case(case: int) -> None:
        board.choose(replace(board.exercise, case=case))

    titles = {case: tr("Case {case}", case=case) for case in CASES}
    binding = bound("exercise-case", board.exercise.case, choose_case)
    segments(tr("Case"), **titled_options(titles), **binding)
    quiet_button(tr("Next problem"), "skip_next", lambda: board.choose(board.exercise.next()))


def sheet_menu(board: ExerciseBoard) -> None:
    """A teacher's downloads. Each is written only when it is asked for."""
    first = board.exercise
    with st.popover(tr("Sheet for a class"), icon=":material/print:", type="tertiary", size="medium"):
        count = st.slider(tr("Problems, starting with this one"), 1, MAX_SHEET_VARIANTS, 6)
        mixed = st.toggle(tr("Mix the three cases"))

        def document(write: Callable[[list[Exercise]], str]) -> str:
            return write(variants(first, count, mixed=mixed))

        for label, name, write in (
            (tr("Download the sheet"), "exercises.tex", sheet_document),
            (tr("Download the answer key"), "answer-key.tex", key_document),
        ):
            st.download_button(
                label,
                partial(in_current_language(document), write),
                name,
                "application/x-tex",
                icon=":material/download:",
                on_click="ignore",
                width="stretch",
            )
        st.caption(tr("Both are LaTeX files."))


def statement(board: ExerciseBoard) -> None:
    with st.container(key="statement", gap="xsmall"):
        show_paragraphs(board.exercise.statement())


def answer_form(board: ExerciseBoard) -> None:
    """The field for the equation. Each exercise has its own."""
    exercise = board.exercise
    key = f"answer-{exercise.case}-{exercise.seed}"
    # Write only a text that came from the storage, because a write would undo what is being typed.
    if board.draft != st.session_state.get(key, ""):
        st.session_state[key] = board.draft
    text = st.text_input(
        tr("Your equation"),
        key=key,
        placeholder=tr("such as x2 = 3/2 x1^2 - x1 + ln(2)"),
        autocomplete="off",
        live=True,
        on_change=lambda: board.progress.save_draft(exercise, st.session_state[key]),
    )
    # After a restart of the server, the browser sends its text again without a callback.
    if text != board.draft:
        board.progress.save_draft(exercise, text)
    with st.container(horizontal=True):
        label = tr("Check")
        st.button(label, key="check", type="primary", on_click=lambda: board.check(st.session_state[key]))
        st.button(tr("Show the solution"), on_click=board.reveal, disabled=board.revealed)
        with st.container(key="enter-checks"):
            st.components.v2.component("gda_enter_checks", js=_ENTER_CHECKS)(key="enter-listener")


def progress_menu(board: ExerciseBoard) -> None:
    clear_menu(
        tr("Clear answers"),
        tr("Your answers are stored in this browser. Which do you want to clear?"),
        {
            tr("This problem’s"): lambda: board.progress.forget(board.exercise),
            tr("All of them"): board.progress.forget_all,
        },
        key="clear-answers",
    )
    if board.result.solved:
        st.badge(tr("Solved"), icon=":material/check:", color="green")
    case = board.exercise.case
    if count := board.progress.count_solved(case):
        st.caption(tr("{count} solved in Case {case}", case=case, count=count), width="content")


def show_feedback(board: ExerciseBoard) -> None:
    """How the answer was read and graded, then the solution if it is revealed."""
    with st.container(key="feedback", gap="xsmall"):
        if isinstance(attempt := board.attempt, Attempt):
            answer, grade = attempt
            if grade == "right":
                st.success(tr("**Right.** {feedback}", feedback=FEEDBACK[grade]))
            else:
                st.warning(tr("**Not yet.** {feedback}", feedback=FEEDBACK[grade]))
            show_paragraphs(answer_preview(answer))
            for note in answer.notes:
                st.caption(escape_markdown(translate(note)))
        elif attempt is not None:
            st.html(notice(attempt))
        else:
            instructions = tr(
                "Any form of the equation counts. Use fractions, ln and sqrt, or round to three digits. "
                "For two lines, write “or” between them."
            )
            st.caption(instructions)
    if board.revealed:
        # The first step is left out, because it repeats the statement.
        show_solution(solution_steps(board.scene, probe=False)[1:])
