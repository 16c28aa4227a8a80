"""The Lessons page: the theory a step at a time, beside the live stage."""

import streamlit as st

from gda_ui.features.ask import lesson_ask_button
from gda_ui.features.lessons import (
    LessonBoard,
    lesson_menu,
    navigation,
    read_library,
    stage_buttons,
    step_body,
    step_picker,
)
from gda_ui.shell import PageAreas, show_stepping_page
from gda_ui.stage import storage
from gda_ui.text import escape_markdown, join_sentences, notice, tr
from gda_ui.views import ViewBoard
from gda_ui.widgets import session_object

lessons, faults = session_object("lesson-library", read_library)
if not lessons:
    advice = tr("There are no lessons. Add a file to {folder}.", folder="gda_ui/features/lessons/content")
    st.error(escape_markdown(join_sentences(advice, *faults)))
    st.stop()

board = session_object("lesson-board", lambda: LessonBoard(lessons, storage()))


def controls(areas: PageAreas) -> None:
    with areas.tools:
        lesson_menu(board)
        step_picker(board)
        stage_buttons(board)
    with areas.panel:
        # First, so that it keeps its place and the focus while the step changes.
        navigation(board)
        step_body(board)
        for fault in faults:
            st.html(notice(fault))


show_stepping_page(
    "lessons",
    ViewBoard(board, board.subject),
    lambda: board.scene,
    picture_key=board.picture_key,
    header_button=lambda: lesson_ask_button(board),
    controls=controls,
)
