"""A sheet of problems and its answer key, as LaTeX documents."""

from collections.abc import Sequence
from dataclasses import replace

from gda_ui.features.exercises.exercise import CASES, Exercise
from gda_ui.solution import latex_document, paragraphs_latex, solution_steps, steps_latex
from gda_ui.text import tr


def variants(first: Exercise, count: int, *, mixed: bool) -> list[Exercise]:
    """`count` different exercises, starting with this one. If mixed, they take the cases in turn."""
    by_classes = {first.scene.classes: first}
    exercise = first
    while len(by_classes) < count:
        exercise = exercise.next()
        if mixed:
            exercise = replace(exercise, case=CASES[(first.case - 1 + len(by_classes)) % len(CASES)])
        by_classes.setdefault(exercise.scene.classes, exercise)
    return list(by_classes.values())


def sheet_document(exercises: Sequence[Exercise]) -> str:
    """The statements. The seeds are left out, because with a seed the app would give the answer."""
    problems = []
    for number, exercise in enumerate(exercises, 1):
        title = tr("Problem {number}", number=number)
        problem = f"\\subsection*{{{title}}}\n{paragraphs_latex(exercise.statement())}"
        problems.append(f"\\begin{{minipage}}{{\\linewidth}}\n{problem}\\end{{minipage}}\\par\\bigskip\n")
    return latex_document(tr("Exercises: decision boundaries"), "\\bigskip\n" + "\n".join(problems))


def key_document(exercises: Sequence[Exercise]) -> str:
    """All the answers, then each worked solution on a new page."""
    answers, solutions = [], []
    for number, exercise in enumerate(exercises, 1):
        steps, case, seed = solution_steps(exercise.scene, probe=False), exercise.case, exercise.seed
        title = tr("Problem {number} (Case {case}, seed {seed})", number=number, case=case, seed=seed)
        answers.append(f"\\subsubsection*{{{title}}}\n{paragraphs_latex(steps[-1].paragraphs)}")
        solutions.append(f"\\clearpage\n\\section*{{{title}}}\n{steps_latex(steps)}")
    return latex_document(tr("Answer key: decision boundaries"), "\n".join(answers + solutions))
