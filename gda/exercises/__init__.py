"""Problems to work by hand: generating them, solving them exactly, and grading typed answers.

- `exact_numbers`: fractions with a logarithm added.
- `exact_matrices`, `exact_quadratics`, `exact_conics`, `exact_losses`: what is built from such numbers.
- `derivation`: the discriminants and the boundary of two classes, in exact numbers.
- `exact_fit`: the estimates from labelled points, in exact numbers.
- `chooser`: random choices from a seed.
- `problems`: the boundary problem that belongs to a case and a seed.
- `thresholds`: problems with one feature.
- `shapes`: the kind of a boundary, as an answer.
- `posterior`, `least_risk`, `estimates`, `bayes_error`: problems whose answers are numbers.
- `answer_keys`: right numbers and choices, with those that mistakes lead to.
- `typed_numbers`: a typed answer as numbers.
- `tokeniser`, `parser`, `algebra`: from typed text to tokens, to expression trees, to polynomials.
- `answers`: a typed answer as conics, read with those three.
- `answer_curve`: the curve that an answer describes.
- `rounding`: comparing equations whose decimals may have been rounded.
- `grading`: whether an answer is right, and if not, which mistake it shows.
"""

from gda.exercises.answer_curve import trace_answer
from gda.exercises.answer_keys import ChoiceKey, NumberKey, NumberSetKey
from gda.exercises.answers import Answer, read_answer
from gda.exercises.bayes_error import BayesErrorProblem, generate_bayes_error_problem
from gda.exercises.derivation import Derivation, ExactGaussian
from gda.exercises.estimates import EstimatesProblem, generate_estimates_problem
from gda.exercises.exact_conics import ExactConic
from gda.exercises.exact_fit import ExactFit, ExactSample
from gda.exercises.exact_losses import miss_costs
from gda.exercises.exact_matrices import ExactMatrix, ExactVector, determinant, eigenvalues, submatrix
from gda.exercises.exact_numbers import ExactNumber, as_fraction
from gda.exercises.exact_quadratics import ExactQuadratic, Square, SumOfSquares
from gda.exercises.grading import Grade, grade_answer
from gda.exercises.least_risk import LeastRiskProblem, generate_least_risk_problem
from gda.exercises.parser import SIGNS, Node
from gda.exercises.posterior import generate_posterior_problem, point_decision_key, posterior_key
from gda.exercises.problems import generate_problem, generate_shape_problem
from gda.exercises.shapes import discriminant_key, shape_key
from gda.exercises.thresholds import generate_thresholds_problem, left_decision_key, thresholds_key
from gda.exercises.typed_numbers import read_numbers, read_one_number

__all__ = [
    "SIGNS", "Answer", "BayesErrorProblem", "ChoiceKey", "Derivation", "EstimatesProblem", "ExactConic",
    "ExactFit", "ExactGaussian", "ExactMatrix", "ExactNumber", "ExactQuadratic", "ExactSample", "ExactVector",
    "Grade", "LeastRiskProblem", "Node", "NumberKey", "NumberSetKey", "Square", "SumOfSquares", "as_fraction",
    "determinant", "discriminant_key", "eigenvalues", "generate_bayes_error_problem",
    "generate_estimates_problem", "generate_least_risk_problem", "generate_posterior_problem",
    "generate_problem", "generate_shape_problem", "generate_thresholds_problem", "grade_answer",
    "left_decision_key", "miss_costs", "point_decision_key", "posterior_key", "read_answer", "read_numbers",
    "read_one_number", "shape_key", "submatrix", "thresholds_key", "trace_answer",
]  # fmt: skip
