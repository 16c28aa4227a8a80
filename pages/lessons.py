"""The Lessons page: the theory a step at a time, beside the live stage."""

import streamlit as st

from gda_ui.features.lessons import panel as parts
from gda_ui.features.lessons.board import LessonBoard
from gda_ui.features.lessons.library import read_library
from gda_ui.shell.page import open_page
from gda_ui.stage.mount import storage
from gda_ui.text.markup import notice, plain
from gda_ui.widgets import session_object

lessons, faults = session_object("lesson-library", read_library)
if not lessons:
    st.error(
        plain(" ".join(["There are no lessons. Add a file to gda_ui/features/lessons/content.", *faults]))
    )
    st.stop()

board = session_object("lesson-board", lambda: LessonBoard(lessons, storage()))
tools, panel = open_page("Lessons", board, lambda: board.scene, keep_panel=True)

with tools:
    parts.pickers(board)
    parts.stage_buttons(board)

with panel:
    # First, so that it keeps its place and the focus while the step changes.
    parts.navigation(board)
    parts.step_body(board)
    for fault in faults:
        st.html(notice(fault))
