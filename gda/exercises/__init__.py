"""Problems to work by hand: generating them, solving them exactly, and grading typed answers.

- `exact_numbers`: fractions with a logarithm added.
- `derivation`: the discriminants and the boundary of two classes, in exact numbers.
- `problems`: the problem that belongs to a case and a seed.
- `tokeniser`, `parser`, `algebra`: from typed text to tokens, to expression trees, to polynomials.
- `answers`: a typed answer as conics, read with those three.
- `answer_curve`: the curve that an answer describes.
- `rounding`: comparing equations whose decimals may have been rounded.
- `grading`: whether an answer is right, and if not, which mistake it shows.
"""

from gda.exercises.answer_curve import trace_answer
from gda.exercises.answers import Answer, read_answer
from gda.exercises.derivation import Derivation, ExactConic, ExactGaussian, ExactMatrix
from gda.exercises.exact_numbers import ExactNumber, as_fraction
from gda.exercises.grading import Grade, grade_answer
from gda.exercises.parser import SIGNS, Node
from gda.exercises.problems import generate_problem

__all__ = [
    "SIGNS", "Answer", "Derivation", "ExactConic", "ExactGaussian", "ExactMatrix", "ExactNumber", "Grade",
    "Node", "as_fraction", "generate_problem", "grade_answer", "read_answer", "trace_answer",
]  # fmt: skip
