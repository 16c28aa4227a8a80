"""The Exercises page: problems to work by hand, their grading, and sheets of them for a teacher.

- `exercise`: one exercise, with its scene and its statement.
- `progress`: what the browser remembers of a student's work.
- `board`: the exercise on the stage, and checking an answer.
- `sheets`: a problem sheet and its answer key, as LaTeX.
- `controls`: the page's widgets.
"""

from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.controls import (
    answer_form,
    exercise_picker,
    progress_menu,
    sheet_menu,
    show_feedback,
    statement,
)

__all__ = [
    "ExerciseBoard", "answer_form", "exercise_picker", "progress_menu", "sheet_menu", "show_feedback",
    "statement",
]  # fmt: skip
