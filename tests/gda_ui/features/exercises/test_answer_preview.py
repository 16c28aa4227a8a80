from pathlib import Path
from typing import get_args

import numpy as np
import pytest

from gda import InputError
from gda.exercises.answers import read_answer
from gda.exercises.grading import Grade
from gda_ui.features.exercises.answer_preview import answer_preview
from gda_ui.features.exercises.board import ExerciseBoard
from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.feedback import FEEDBACK
from gda_ui.features.exercises.sheets import key_document, sheet_document, variants
from gda_ui.limits import MAX_SHEET_VARIANTS
from gda_ui.links.query import split_query
from gda_ui.solution.content import Formula
from gda_ui.solution.steps import solution_steps
from gda_ui.stage.browser_storage import Storage
from gda_ui.stage.edits import SetMean
from gda_ui.stage.marks import Boundary, Curve, Ellipses, Means, Regions


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("y = ln 1/3 - 1/2x", r"x_2 = \ln\left(\frac{1}{3}\right) - \frac{1}{2} x_1"),
        ("y = -(x-1)^2 +- √2", r"x_2 = - \left(x_1 - 1\right)^{2} \pm \sqrt{2}"),
        ("centre (-4, 6), r = 2", r"\left(x_1 + 4\right)^{2} + \left(x_2 - 6\right)^{2} = 2^{2}"),
    ],
)
def test_an_answer_is_shown_as_it_was_read(text, shown):
    assert answer_preview(read_answer(text))[1].latex == shown
