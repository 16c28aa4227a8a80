"""The Exercises page: find a boundary by hand, have it checked, and see it worked."""

from gda_ui.features.exercises import controls
from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.shell.page import open_page
from gda_ui.stage.mount import storage
from gda_ui.widgets import session_object

board = session_object("exercise-board", lambda: ExerciseBoard(storage()))
tools, panel = open_page("exercises", board, lambda: board.scene, keep_panel=True)

with tools:
    controls.exercise_picker(board)
    controls.sheet_menu(board)
    controls.progress_menu(board)

with panel:
    controls.statement(board)
    controls.answer_form(board)
    controls.feedback(board)
