from gda_ui.features.exercises.exercise import Exercise
from gda_ui.features.exercises.sheets import key_document, sheet_document, variants
from gda_ui.limits import MAX_SHEET_VARIANTS
from gda_ui.solution.steps import solution_steps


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
