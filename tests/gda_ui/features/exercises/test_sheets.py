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


def test_variants_differ_and_the_key_matches_the_sheet():
    assert (
        len({e.scene.classes for e in variants(Exercise(), MAX_SHEET_VARIANTS, mixed=False)})
        == MAX_SHEET_VARIANTS
    )
    chosen = variants(Exercise(2, 999_999_998), 4, mixed=True)
    assert [(e.case, e.seed) for e in chosen] == [(2, 999_999_998), (3, 999_999_999), (1, 0), (2, 1)]
    sheet, key = sheet_document(chosen), key_document(chosen)
    for exercise in chosen:
        answer = solution_steps(exercise.scene)[-1].paragraphs[-1].latex
        assert exercise.statement()[-1].latex in sheet
        assert exercise.statement()[-1].latex in key
        assert answer in key
        assert answer not in sheet
