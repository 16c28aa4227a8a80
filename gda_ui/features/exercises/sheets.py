"""A sheet of variants and its answer key, as LaTeX."""

from collections.abc import Sequence
from dataclasses import replace

from gda_ui.features.exercises.exercise import CASES, Exercise
from gda_ui.solution.document import document, lines_source, steps_source
from gda_ui.solution.steps import solution_steps

MOST_VARIANTS = 60


def variants(first: Exercise, count: int, *, mixed: bool) -> list[Exercise]:
    """So many different problems, from this one on. If mixed, they take the cases in turn."""
    found = {first.scene.classes: first}
    last = first
    while len(found) < count:
        last = last.following()
        if mixed:
            last = replace(last, case=CASES[(first.case - 1 + len(found)) % len(CASES)])
        found.setdefault(last.scene.classes, last)
    return list(found.values())


def sheet_document(exercises: Sequence[Exercise]) -> str:
    """The statements. They leave out the seeds, with which the app would give the answers."""
    problems = (
        f"\\begin{{minipage}}{{\\linewidth}}\n\\subsection*{{Problem {number}}}\n"
        f"{lines_source(exercise.statement)}\\end{{minipage}}\\par\\bigskip\n"
        for number, exercise in enumerate(exercises, 1)
    )
    return document("Exercises: decision boundaries", "\\bigskip\n" + "\n".join(problems))


def key_document(exercises: Sequence[Exercise]) -> str:
    """All the answers, then each worked solution from a new page."""
    answers, workings = [], []
    for number, exercise in enumerate(exercises, 1):
        steps = solution_steps(exercise.scene, probe=False)
        title = f"Problem {number} (Case {exercise.case}, seed {exercise.seed})"
        answers.append(f"\\subsubsection*{{{title}}}\n{lines_source(steps[-1].paragraphs)}")
        workings.append(f"\\clearpage\n\\section*{{{title}}}\n{steps_source(steps)}")
    return document("Answer key: decision boundaries", "\n".join(answers + workings))
