from typing import get_args

from gda.exercises.grading import Grade
from gda_ui.questions.equation_hints import FEEDBACK


def test_every_grade_has_a_message():
    assert set(FEEDBACK) == set(get_args(Grade))
