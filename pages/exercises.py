"""The Exercises page: find a boundary by hand, have it checked, and see it worked."""

from gda_ui.features.exercises import (
    ExerciseBoard,
    answer_form,
    exercise_picker,
    progress_menu,
    sheet_menu,
    show_feedback,
    statement,
)
from gda_ui.shell import open_page
from gda_ui.stage import storage
from gda_ui.widgets import session_object

board = session_object("exercise-board", lambda: ExerciseBoard(storage()))
tools, panel = open_page("exercises", board, lambda: board.scene, keep_panel=True)

with tools:
    exercise_picker(board)
    sheet_menu(board)
    progress_menu(board)

with panel:
    statement(board)
    answer_form(board)
    show_feedback(board)
