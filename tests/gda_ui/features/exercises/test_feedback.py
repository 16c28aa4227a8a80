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


def test_every_grade_has_a_message():
    assert set(FEEDBACK) == set(get_args(Grade))
