"""Questions to work by hand, whichever page or file shows them.

- `question`: what every question offers.
- `parts`: the things that a question asks for, and checking an answer to one.
- `equation_hints`, `answer_preview`: the hint for each grade of an equation, and the equation as it was read.
- `kinds`: the table of the seeded kinds. Start here to add one.
- `boundary`, `thresholds`, `shape`, `posterior`, `least_risk`, `estimates`, `bayes_error`: the words of each
  kind. Its numbers come from `gda.exercises`.
- `dialog`: making a question of the Explorer's scene.
"""

from gda_ui.questions.boundary import BoundaryQuestion, boundary_question
from gda_ui.questions.dialog import question_button
from gda_ui.questions.equation_hints import FEEDBACK
from gda_ui.questions.kinds import KINDS, Kind, scene_kinds, scene_question
from gda_ui.questions.parts import ChoicePart, EquationPart, Feedback, NumberPart, NumberSetPart, Part
from gda_ui.questions.question import Question

__all__ = [
    "FEEDBACK",
    "KINDS",
    "BoundaryQuestion",
    "ChoicePart",
    "EquationPart",
    "Feedback",
    "Kind",
    "NumberPart",
    "NumberSetPart",
    "Part",
    "Question",
    "boundary_question",
    "question_button",
    "scene_kinds",
    "scene_question",
]  # fmt: skip
